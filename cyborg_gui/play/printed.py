"""Which sheets were printed, and what has changed on them since. Outside undo."""

from collections.abc import Iterable

from cyborg_gui.core.language import LANGUAGES, _, language, speaking
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign

_Lines = dict[str, tuple[str, str]]
_LONGEST_VALUE = 18


def mark_printed(campaign: Campaign, game: AnyGame, ids: Iterable[str]) -> None:
    def in_language(id_: str, code: str) -> _Lines:
        with speaking(code):
            return game.paper.sheet_lines(campaign, id_)

    campaign.drafts.keep_all(
        {f"printed.{id_}": {code: in_language(id_, code) for code in LANGUAGES} for id_ in ids}
    )


def changes_since_printed(campaign: Campaign, game: AnyGame, id_: str) -> list[str] | None:
    """``None`` if it was never printed."""
    printed = campaign.drafts.get(f"printed.{id_}", dict[str, _Lines])
    if printed is None:
        return None
    then, now = printed[language()], game.paper.sheet_lines(campaign, id_)
    changes = []
    for key, (label, _value) in (then | now).items():
        before, after = (lines.get(key, ("", ""))[1] or "–" for lines in (then, now))
        if before != after:
            short = max(len(before), len(after)) <= _LONGEST_VALUE
            changes.append(
                _("{what} from {before} to {after}", what=label, before=before, after=after)
                if short
                else label
            )
    return changes
