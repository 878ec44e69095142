"""This game's fights, the GM's Anarchy points, and corrections by hand."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from cyborg_gui.core.language import N_
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.engine.records import Fact, Outcome, Record, Who
from cyborg_gui.games.anarchy.fields.readings import readings
from cyborg_gui.games.anarchy.play import following
from cyborg_gui.games.anarchy.play.team import ROSTER, self_contained
from cyborg_gui.games.anarchy.rules import damage, deeds, sheet, spirits, turns
from cyborg_gui.games.anarchy.rules.fight import Battlefield, Fight, arena_without_fight
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Npc, Pot
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.play.action import Reader
from cyborg_gui.play.fight_moves import FightMove, GameFights, MoveRule
from cyborg_gui.play.fights import Fights, is_off_stage
from cyborg_gui.play.manual_edits import ManualEdits, Retouch, Retouched, retouches
from cyborg_gui.play.material import named
from cyborg_gui.play.moves import BaseMove, make_move
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Mission


def pot_of(campaign: Reader) -> Pot:
    return campaign.find(Pot, "gm") or Battlefield.pot


class Move(FightMove, frozen=True, tag="anarchy.move"):
    RULES: ClassVar[Mapping[str, MoveRule]] = {
        "set_marks": deeds.set_marks,
        "set_initiative": deeds.set_initiative,
        "set_turn": deeds.set_turn,
        "share_cover": deeds.share_cover,
        "release": deeds.release,
        "stabilise": deeds.stabilise,
        "spend_point": deeds.spend_point,
        "resupply": deeds.resupply,
    }
    DEEDS: ClassVar[Mapping[str, MoveRule]] = {
        "act": deeds.act,
        "move": deeds.move,
        "prepare": deeds.prepare,
        "total_dodge": deeds.total_dodge,
        "break_in": deeds.break_in,
        "act_again": deeds.act_again,
    }

    @property
    def fights(self) -> GameFights:
        return FIGHTS


class _Fights(Fights[Battlefield, Fighter]):
    def load(self, campaign: Reader, fight_id: str) -> Battlefield:
        arena = super().load(campaign, fight_id)
        arena.pot = pot_of(campaign)
        following.bring_spirits(campaign, arena)
        return arena

    def arena_of(self, campaign: Reader, fight: BaseFight) -> Battlefield:
        arena = super().arena_of(campaign, fight)
        arena.pot = pot_of(campaign)
        return arena

    def conclude(self, arena: Battlefield) -> None:
        turns.end_fight(arena)
        spirits.count_the_fight(arena)

    def close_mission(
        self, reader: Reader, mission: Mission, accomplished: bool, went: Iterable[str]
    ) -> tuple[list[Record], list[Fact], list[Fact]]:
        """The spirits of all who took part leave too."""
        team = list(went)
        records, facts, verdict = super().close_mission(reader, mission, accomplished, team)
        fought = (place.id for each in self.of_mission(reader, mission.id) for place in each.places)
        everyone = (self.find_figure(reader, id_) for id_ in dict.fromkeys([*team, *fought]))
        left = following.end_of_run(reader, filter(None, everyone), records)
        return [*records, *left.records], [*facts, *left.facts], verdict


def _settle(campaign: Campaign, fighter: Fighter) -> Fighter:
    book = book_of(campaign)
    fighter = sheet.settled(book, fighter)
    if stored := FIGHTS.find_figure(campaign, fighter.id):
        fighter = damage.open_to_care(stored, fighter)
    return self_contained(book, fighter)


FIGHTS = _Fights(Battlefield, Fighter, ROSTER, book_of, Move)
MANUAL_EDITS = ManualEdits(FIGHTS, partial(retouches, readings, book_of), _settle)


def arena_for(campaign: Reader, ids: Sequence[str]) -> Battlefield:
    """The running fight if they are all in it. An NPC of the bestiary may be among the others."""
    if running := FIGHTS.scene_of(campaign, ids).scene:
        arena = FIGHTS.load(campaign, running)
        if arena.places.keys() >= set(ids):
            return arena
    arena = arena_without_fight(
        book_of(campaign), [campaign.find(Npc, id_) or FIGHTS.figure(campaign, id_) for id_ in ids]
    )
    arena.pot = pot_of(campaign)
    return arena


def outcome_of(arena: Battlefield, secret: bool = False) -> Outcome:
    """An entry of the bestiary never changes."""
    outcome = arena.outcome()
    if arena.fight.id:
        return replace(outcome, secret=secret)
    return Outcome(
        tuple(r for r in outcome.records if type(r) not in (Fight, Npc)),
        outcome.facts,
        secret=secret or is_off_stage(arena.figures.values()),
    )


class Stabilise(BaseMove, frozen=True, tag="anarchy.stabilise"):
    """In a fight or outside any."""

    who: str

    def outcome(self, reader: Reader) -> Outcome:
        deeds.stabilise(arena := arena_for(reader, [self.who]), self.who)
        return outcome_of(arena)


class SetPot(BaseMove, frozen=True, tag="anarchy.pot"):
    """The GM's Anarchy points, by hand."""

    points: int

    def outcome(self, reader: Reader) -> Outcome:
        pot = pot_of(reader)
        if self.points == pot.points:
            return Outcome()
        retouch = Retouch(named(N_("Anarchy points")), str(pot.points), str(self.points))
        fact = Retouched(Who("", named(N_("the GM"))), (retouch,))
        return Outcome((replace(pot, points=self.points),), (fact,))


def set_pot(campaign: Campaign, points: int) -> None:
    make_move(campaign, SetPot(points))
