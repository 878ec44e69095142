"""First aid: one attempt for each patient and game day."""

from msgspec.structs import replace

from cyborg_gui.engine.asking import Roll, Rule
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.checks import SkillRoll, roll_skill
from cyborg_gui.games.cyborg.rules.fighters import F, Fighter
from cyborg_gui.games.cyborg.rules.harm import Healed, restore


class Treated(Fact, frozen=True, tag="cyborg.first_aid"):
    TOPIC = "test"
    healer: Who
    patient: Who
    roll: SkillRoll
    rolled: int = 0
    healed: Healed | None = None
    again: bool = False
    """The GM allowed a second attempt on the same day."""


def first_aid(
    book: Book, healer: Fighter, patient: F, day: int, modifier: int = 0
) -> Rule[tuple[F, Treated]]:
    roll = yield from roll_skill(book, healer, "first_aid", modifier)
    fact = Treated(healer.who, patient.who, roll, again=patient.treated_on == day)
    patient = replace(patient, treated_on=day)
    if roll.success:
        dice: tuple[int, ...] = yield Roll("healing", 6, 2, healer.who, summed=True)
        patient, healed = restore(patient, sum(dice))
        fact = replace(fact, rolled=sum(dice), healed=healed)
    return patient, fact
