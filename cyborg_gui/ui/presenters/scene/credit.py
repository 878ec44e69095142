"""Who is credited with a clue: those who passed the party's test, while its result is on screen."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from cyborg_gui.core.markdown.links import CheckButton, Link, Target
from cyborg_gui.core.markdown.model import TextBlock, runs_in
from cyborg_gui.engine.records import Who
from cyborg_gui.ui.presenters.in_place.rolls import RollsInPlace


class Credit(Struct, frozen=True):
    winners: tuple[Who, ...] = ()
    clues: frozenset[str] = frozenset()
    """Those that the test was for."""


NO_CREDIT = Credit()
_AIM = "aimed_test"


class _Aim(Struct, frozen=True):
    """A draft, like the test that waits, so that both outlive a restart."""

    scene: str
    ability: str
    clues: tuple[str, ...]


class CreditPresenter:
    def __init__(self, rolls: RollsInPlace) -> None:
        self._rolls = rolls
        self._drafts = rolls.campaign.drafts

    def aim(self, scene: str, check: CheckButton, clues: Sequence[str]) -> None:
        """A test is asked for in the text of this scene, for these clues."""
        self._drafts.keep(_AIM, _Aim(scene, check.ability, tuple(clues)) if clues else None)

    def credit(self, scene: str) -> Credit:
        """A test that is no longer on screen credits nobody."""
        winners = self._rolls.succeeded
        check = self._rolls.check if winners else None
        if check is None:
            return NO_CREDIT
        aim = self._drafts.get(_AIM, _Aim)
        if aim and (aim.scene, aim.ability) == (scene, check.ability):
            return Credit(winners, frozenset(aim.clues))
        return Credit(winners)


def clues_beside(blocks: Sequence[TextBlock], check: CheckButton, rank: int) -> list[str]:
    """Those named in the passage of a button. ``rank`` is how many like it come before it."""
    for links in _passages(blocks):
        rank -= links.count(check)
        if rank < 0:
            return [link.id for link in links if isinstance(link, Target) and link.kind == "clue"]
    return []


def _passages(blocks: Sequence[TextBlock]) -> Iterator[list[Link | None]]:
    """The links of each paragraph, each row of a table, and each item with all that it holds."""
    links: list[Link | None] = []
    item_depth = 0
    for block in blocks:
        own = [run.link for run in runs_in([block])]
        has_test = any(isinstance(link, CheckButton) for link in links)
        is_inside = block.depth > item_depth or (block.depth == item_depth and not block.marker)
        starts_test = bool(block.marker) and any(isinstance(link, CheckButton) for link in own)
        if item_depth and has_test and is_inside and not (starts_test or block.rows):
            links += own
            continue
        yield links
        links = [] if block.rows else own
        item_depth = block.depth
        for row in block.rows:
            yield [run.link for cell in row for run in cell]
    yield links
