"""This game's fights: a chase is one too."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

from cyborg_gui.core.language import _, in_every_language
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.engine.objections import Objection
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules import chase, deeds, orders, promotion, revelation, turns
from cyborg_gui.games.cyborg.rules.fight import Battlefield, Fight
from cyborg_gui.games.cyborg.rules.fighters import Fighter
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.play.action import Reader
from cyborg_gui.play.fight_moves import FightMove, GameFights, MoveRule
from cyborg_gui.play.fights import Fights
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Mission


class Move(FightMove, frozen=True, tag="cyborg.move"):
    RULES: ClassVar[Mapping[str, MoveRule]] = {
        "end_phase": turns.end_phase,
        "set_lasting": orders.set_lasting,
        "set_acted": deeds.set_acted,
        "board": deeds.board,
        "break_cover": deeds.break_cover,
        "reveal_to_all": revelation.reveal_to_all,
        "set_gap": chase.set_gap,
        "set_on_foot": chase.set_on_foot,
        "set_road": chase.set_road,
        "swap_roles": chase.swap_roles,
        "set_vehicle": chase.set_vehicle,
        "set_leader": chase.set_leader,
        "set_structure": chase.set_structure,
        "turn_to_fight": chase.turn_to_fight,
    }
    DEEDS: ClassVar[Mapping[str, MoveRule]] = {
        "reload": deeds.reload,
        "pick_up": deeds.pick_up,
    }

    @property
    def fights(self) -> GameFights:
        return FIGHTS

    def objections(self, reader: Reader) -> list[Objection]:
        """A correction may leave a chase where there was a fight, or the other way round."""
        rule = self.rules().get(self.rule)
        is_a_chase = reader.get(Fight, self.fight).chase is not None
        needs_a_chase = rule is not None and rule.__module__ == chase.__name__
        if (rule is turns.end_phase and is_a_chase) or (needs_a_chase and not is_a_chase):
            return [Objection("stopped")]
        return super().objections(reader)


class _Fights(Fights[Battlefield, Fighter]):
    def blank(self, campaign: Campaign, mission: Mission, screen: str, number: int) -> BaseFight:
        fight = super().blank(campaign, mission, screen, number)
        if screen != "chase":
            return fight
        book = book_of(campaign)
        issued = (promotion.issued_vehicle(book, c) for c in ROSTER.squad_of(campaign, mission.id))
        ours = next(filter(None, issued), book.vehicles["car"])
        name = in_every_language(lambda: _("Chase {n}", n=number))
        return replace(fight, name=name, chase=chase.new_chase(ours, book.vehicles["van"]))

    def begin(self, arena: Battlefield) -> None:
        (chase.begin if arena.fight.chase else turns.begin)(arena)

    def conclude(self, arena: Battlefield) -> None:
        (chase.end if arena.fight.chase else turns.end_fight)(arena)


FIGHTS = _Fights(Battlefield, Fighter, ROSTER, book_of, Move)
