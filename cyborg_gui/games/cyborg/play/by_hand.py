"""Changes to a figure by the GM's hand. The log says that they were."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.engine.records import Outcome
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.rules import deeds, harm
from cyborg_gui.games.cyborg.rules.book import Poison, Weapon
from cyborg_gui.games.cyborg.rules.corrections import corrections
from cyborg_gui.games.cyborg.rules.fighters import Fighter
from cyborg_gui.games.cyborg.rules.poison import Dosed, cured, poisoned
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.play.action import Reader
from cyborg_gui.play.manual_edits import ManualEdits
from cyborg_gui.play.moves import BaseMove, make_move
from cyborg_gui.store.campaign import Campaign

MANUAL_EDITS = ManualEdits(
    FIGHTS, lambda campaign, before, after: corrections(book_of(campaign), before, after)
)


class Heal(BaseMove, frozen=True, tag="cyborg.heal"):
    who: tuple[str, ...]
    amount: int

    def outcome(self, reader: Reader) -> Outcome:
        restored = [harm.restore(FIGHTS.figure(reader, id_), self.amount) for id_ in self.who]
        healed, facts = zip(*restored, strict=True)
        return replace(FIGHTS.scene_of(reader, self.who), records=healed, facts=facts)


class Reload(BaseMove, frozen=True, tag="cyborg.reload"):
    """From a sheet, so it takes no action."""

    who: str
    weapon: str

    def outcome(self, reader: Reader) -> Outcome:
        fighter = FIGHTS.figure(reader, self.who)
        weapons = {weapon.id: weapon for weapon in fighter.weapons}
        filled, fact = deeds.reloaded(fighter, weapons[self.weapon])
        return replace(FIGHTS.scene_of(reader, (self.who,)), records=(filled,), facts=(fact,))


class GiveDose(BaseMove, frozen=True, tag="cyborg.dose"):
    """Of a poison, or of its antidote."""

    who: tuple[str, ...]
    poison: Poison
    penalty: int = 0
    antidote: bool = False

    def outcome(self, reader: Reader) -> Outcome:
        figures = [FIGHTS.figure(reader, id_) for id_ in self.who]
        dosed = tuple(new for old in figures if (new := self._dosed(old)) != old)
        facts = tuple(Dosed(figure.who, self.poison.name, self.antidote) for figure in dosed)
        return replace(FIGHTS.scene_of(reader, self.who), records=dosed, facts=facts)

    def _dosed(self, fighter: Fighter) -> Fighter:
        if self.antidote:
            return cured(fighter, self.poison)
        return poisoned(fighter, self.poison, self.penalty)


def heal(campaign: Campaign, ids: Sequence[str], amount: int) -> None:
    make_move(campaign, Heal(tuple(ids), amount))


def reload(campaign: Campaign, fighter: Fighter, weapon: Weapon) -> None:
    make_move(campaign, Reload(fighter.id, weapon.id))


def poison(campaign: Campaign, figures: Sequence[Fighter], which: Poison, penalty: int) -> None:
    make_move(campaign, GiveDose(tuple(figure.id for figure in figures), which, penalty))


def give_antidote(campaign: Campaign, fighter: Fighter, which: Poison) -> None:
    make_move(campaign, GiveDose((fighter.id,), which, antidote=True))
