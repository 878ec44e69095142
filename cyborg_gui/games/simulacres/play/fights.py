"""This game's fights, and corrections by hand."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from cyborg_gui.core.language import _
from cyborg_gui.games.simulacres.fields.readings import readings
from cyborg_gui.games.simulacres.play.party import ROSTER, self_contained
from cyborg_gui.games.simulacres.rules import body, passes, professions, reloading, surprise
from cyborg_gui.games.simulacres.rules.beings import Being, Hero
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.play.fight_moves import FightMove, GameFights, MoveRule
from cyborg_gui.play.fights import Fights
from cyborg_gui.play.manual_edits import ManualEdits, retouches
from cyborg_gui.play.moves import make_move
from cyborg_gui.store.campaign import Campaign


class Move(FightMove, frozen=True, tag="simulacres.move"):
    RULES: ClassVar[Mapping[str, MoveRule]] = {
        "declare": passes.declare,
        "face": passes.face,
        "set_acted": passes.set_acted,
        "set_hindrance": passes.set_hindrance,
        "set_loaded": reloading.set_loaded,
        "surprise": surprise.catch,
    }

    @property
    def fights(self) -> GameFights:
        return FIGHTS


class _Fights(Fights[Battlefield, Being]):
    def begin(self, arena: Battlefield) -> None:
        super().begin(arena)
        surprise.announce(arena)

    def conclude(self, arena: Battlefield) -> None:
        passes.end_fight(arena)


FIGHTS = _Fights(Battlefield, Being, ROSTER, book_of, Move)


def _settle(campaign: Campaign, after: Being) -> Being:
    book = book_of(campaign)
    if isinstance(after, Hero) and after.gender != campaign.get(Hero, after.id).gender:
        after = professions.with_agreeing_name(book, after)
    return self_contained(book, body.settled(book, after))


MANUAL_EDITS = ManualEdits(FIGHTS, partial(retouches, readings, book_of), _settle)


def declare(campaign: Campaign, fight_id: str, ids: Sequence[str], **choices: Any) -> None:
    """Declarations in a row are one step to undo."""
    move = Move.of(fight_id, passes.declare, [ids], choices)
    make_move(campaign, move, lambda: _("Declarations"), f"{fight_id}.declare")
