"""This game's fights, and corrections by hand."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from cyborg_gui.core.language import _
from cyborg_gui.games.simulacres.fields.readings import readings
from cyborg_gui.games.simulacres.play.party import ROSTER, self_contained
from cyborg_gui.games.simulacres.rules import body, passes
from cyborg_gui.games.simulacres.rules.beings import Being
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.play.fights import Fights
from cyborg_gui.play.manual_edits import ManualEdits, retouches
from cyborg_gui.store.campaign import Campaign


class _Fights(Fights[Battlefield, Being]):
    def conclude(self, arena: Battlefield) -> None:
        passes.end_fight(arena)


FIGHTS = _Fights(Battlefield, Being, ROSTER, book_of)


def _settle(campaign: Campaign, after: Being) -> Being:
    book = book_of(campaign)
    return self_contained(book, body.settled(book, after))


MANUAL_EDITS = ManualEdits(FIGHTS, partial(retouches, readings, book_of), _settle)


def declare(campaign: Campaign, fight_id: str, ids: Sequence[str], **choices: Any) -> None:
    """Declarations in a row are one step to undo."""
    with FIGHTS.in_arena(
        campaign, fight_id, lambda: _("Declarations"), f"{fight_id}.declare"
    ) as arena:
        passes.declare(arena, ids, **choices)
