"""Skill tests on D100 and stat tests on D20."""

from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Roll, Rule, one_die
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import STATS, Book, Rulings, Stat
from cyborg_gui.games.cyborg.rules.fighters import Fighter


class StatRoll(Value, frozen=True):
    stat: Stat
    value: int
    die: int
    success: bool
    penalty: int = 0


class SkillRoll(Value, frozen=True):
    skill: str
    name: Text
    chance: Total
    die: int
    success: bool


class Tested(Fact, frozen=True, tag="cyborg.test"):
    TOPIC = "test"
    who: Who
    stat: StatRoll | None = None
    skill: SkillRoll | None = None

    @property
    def success(self) -> bool:
        roll = self.stat or self.skill
        return roll is not None and roll.success


def highest_success(value: int, penalty: int, rulings: Rulings) -> int:
    """The highest D20 that passes."""
    return value - penalty - (rulings.stat_test_tie == "fails")


def roll_stat(
    book: Book,
    fighter: Fighter,
    stat: Stat,
    penalty: int = 0,
    purpose: str = "test",
    slot: str = "",
    secret: bool = False,
    stake: str = "",
) -> Rule[StatRoll]:
    value = sheet.stat(fighter, stat).value
    penalty -= sum(term.value for term in sheet.condition_terms(fighter, "stats"))
    needed = highest_success(value, penalty, book.rulings)
    roll = Roll(purpose, 20, 1, fighter.who, needed, stat, slot, secret, stake=stake)
    die = yield from one_die(roll)
    return StatRoll(stat, value, die, die <= needed, penalty)


def skill_chance(book: Book, fighter: Fighter, skill: str, modifier: int = 0) -> Total:
    """Its percentage, with its conditions and the GM's ``modifier``."""
    conditions = sheet.condition_terms(fighter, "percentages")
    if skill == "dodge":
        conditions += sheet.condition_terms(fighter, "dodge")
    base = Term("skill", sheet.skill(book, fighter, skill).value)
    return Total.of(base, *conditions, Term("free", modifier))


def roll_skill(
    book: Book,
    fighter: Fighter,
    skill: str,
    modifier: int = 0,
    purpose: str = "skill",
    secret: bool = False,
) -> Rule[SkillRoll]:
    chance = skill_chance(book, fighter, skill, modifier)
    known = sheet.skills_of(book, fighter).get(skill)
    name = known.name if known else skill
    die = yield from one_die(Roll(purpose, 100, 1, fighter.who, chance.value, name, "", secret))
    return SkillRoll(skill, name, chance, die, die <= chance.value)


def take_test(
    book: Book, fighter: Fighter, what: str, modifier: int = 0, secret: bool = False
) -> Rule[Tested]:
    """A stat or a skill. A negative modifier makes either harder."""
    if what in STATS:
        rolled = yield from roll_stat(book, fighter, what, -modifier, secret=secret)
        return Tested(fighter.who, stat=rolled)
    tried = yield from roll_skill(book, fighter, what, modifier, secret=secret)
    return Tested(fighter.who, skill=tried)
