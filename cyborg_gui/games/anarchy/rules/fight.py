"""A fight in rolled order, as it is stored, and the working copy on which its rules act."""

from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.fight import PARTY, Arena, BaseFight, BasePlace
from cyborg_gui.engine.records import Outcome
from cyborg_gui.engine.totals import Total
from cyborg_gui.games.anarchy.rules import sheet
from cyborg_gui.games.anarchy.rules.book import Book, World
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Opponent, Pot, Runner


class Place(BasePlace, frozen=True):
    world: World | None = None
    """Whose initiative it rolls in this fight, if not its own."""
    lower: bool = False
    """Its physical initiative takes the lower of logic and agility."""
    initiative: Total | None = None
    surprised: bool = False
    narrated: bool = False
    """Its narration has begun in this turn."""
    moved: int = 0
    running: bool = False
    defences: int = 0
    total_dodge: bool = False
    prepared: Text = ""
    interrupting: bool = False
    melee: tuple[str, ...] = ()
    """Those with whom it is at close quarters."""
    held_by: tuple[str, ...] = ()
    covered: dict[str, int] = {}
    """Dice for its physical defence, by the shooter who gives them."""
    covering: int = 0
    """The hits of its own covering fire."""
    broke_away: bool = False
    """It has just disengaged, and an Anarchy point would buy it an action."""
    cover: int = 0
    distance: int = 5
    tended: bool = False
    """Someone is at work on it in this turn, so its dying test waits."""


class Fight(BaseFight, frozen=True):
    places: tuple[Place, ...] = ()
    surprise: str = ""
    """The side that lies in ambush."""
    narrator: str = ""
    gloom: str = ""
    """The id of the poor visibility, if any."""

    def unplayed(self) -> Self:
        return replace(super().unplayed(), narrator="")


class Battlefield(Arena[Book, Fight, Place, Fighter]):
    """It also holds the GM's Anarchy points."""

    FIGHT = Fight
    PLACE = Place
    OPPONENT = Opponent
    pot = Pot("gm")

    def can_act(self, id_: str) -> bool:
        return not sheet.states(self.book, self.figures[id_])

    def is_dead(self, id_: str) -> bool:
        return self.figures[id_].dead

    def health_points(self, id_: str) -> int:
        return sheet.free_boxes(self.book, self.figures[id_])

    def lasting_modifiers(self) -> dict[str, Text]:
        return {key: gloom.name for key, gloom in self.book.glooms.items()}

    def has_modifier(self, modifier: str) -> bool:
        return self.fight.gloom == modifier

    def set_modifier(self, modifier: str, on: bool) -> None:
        """A fight has one poor visibility at a time."""
        if on or self.has_modifier(modifier):
            self.set(gloom=modifier if on else "")

    def is_dying(self, id_: str) -> bool:
        fighter = self.figures[id_]
        return "dying" in sheet.states(self.book, fighter) and not fighter.stabilised

    def is_stabilised(self, id_: str) -> bool:
        fighter = self.figures[id_]
        return "dying" in sheet.states(self.book, fighter) and fighter.stabilised

    def is_machine(self, id_: str) -> bool:
        return self.figures[id_].is_machine

    def world(self, id_: str) -> World:
        """Whose initiative it rolls."""
        own = "physical" if self.book.as_released else sheet.world_of(self.figures[id_])
        return self.places[id_].world or own

    def still_there(self, ids: Iterable[str]) -> list[str]:
        """Those of them who have not fallen, left or been removed."""
        return self.able(id_ for id_ in ids if id_ in self.places)

    def at_close_quarters(self, id_: str) -> list[str]:
        """Its opponents in melee who can still fight."""
        return self.still_there(self.places[id_].melee)

    def holders(self, id_: str) -> list[str]:
        return self.still_there(self.places[id_].held_by)

    def covering_dice(self, id_: str) -> int:
        """What covering fire adds to its defence. A shooter taken off the fight gives none."""
        return sum(n for by, n in self.places[id_].covered.items() if by in self.places)

    def payer(self, id_: str) -> str:
        """Who spends Anarchy points for it: itself, or a spirit's summoner."""
        fighter = self.figures[id_]
        summoner = fighter.summoner if isinstance(fighter, Opponent) else ""
        return summoner if summoner in self.figures else id_

    def anarchy(self, id_: str) -> int:
        """An NPC draws on the GM's points."""
        fighter = self.figures[self.payer(id_)]
        return fighter.anarchy if isinstance(fighter, Runner) else self.pot.points

    def spend_anarchy(self, id_: str) -> None:
        """A player's point goes to the GM. With none left the GM has let it go."""
        fighter = self.figures[self.payer(id_)]
        if self.anarchy(id_) and isinstance(fighter, Runner):
            self.put(replace(fighter, anarchy=fighter.anarchy - 1))
            self.pot = replace(self.pot, points=self.pot.points + 1)
        elif self.anarchy(id_):
            self.pot = replace(self.pot, points=self.pot.points - 1)

    def copy(self) -> Self:
        copy = super().copy()
        copy.pot = self.pot
        return copy

    def outcome(self) -> Outcome:
        outcome = super().outcome()
        return replace(outcome, records=(*outcome.records, self.pot))


def arena_without_fight(book: Book, fighters: Iterable[Fighter]) -> Battlefield:
    """An arena for those who are in no fight, since their tests need one."""
    figures = {fighter.id: fighter for fighter in fighters}
    return Battlefield(
        book, Fight("", "", "", places=tuple(Place(id_, PARTY) for id_ in figures)), figures
    )
