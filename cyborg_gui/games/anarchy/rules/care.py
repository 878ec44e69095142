"""Care: stabilising, first aid and repair, which are tasks; and an Anarchy point, which is none."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.games.anarchy.rules import damage, deeds, sheet, tests
from cyborg_gui.games.anarchy.rules.book import MONITORS, Book, Monitor
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import F, Fighter, Treatment
from cyborg_gui.games.anarchy.rules.pools import Edge, Pool, PoolRoll
from cyborg_gui.games.anarchy.rules.tests import Task

Loss: TypeAlias = Literal[Monitor, "armour"]
"""What can be given back: the boxes of a monitor, or the points of worn armour."""
Need: TypeAlias = Literal["stabilise", Loss]


class Care(Value, frozen=True):
    """One attempt, as the GM sets it up."""

    healer: str
    patient: str
    need: Need
    skill: str
    difficulty: int
    specialised: bool = False
    modifier: int = 0
    edge: Edge = ""

    @property
    def task(self) -> Task:
        return Task(self.skill, None, self.specialised, self.modifier, self.edge)


class Regained(Value, frozen=True):
    """What came back to a figure. ``now`` is the boxes still taken, or the armour that it wears."""

    loss: Loss
    amount: int
    now: int = 0
    most: int = 0
    back_up: bool = False
    """It could not act, and now can."""


class Treated(Fact, frozen=True, tag="anarchy.care"):
    TOPIC = "test"
    patient: Who
    need: Need
    cast: PoolRoll
    against: PoolRoll | None
    success: bool
    regained: Regained | None = None
    machine: bool = False


class Mended(Fact, frozen=True, tag="anarchy.mended"):
    """For an Anarchy point."""

    TOPIC = "test"
    patient: Who
    payer: Who
    regained: Regained


def lost(fighter: Fighter, loss: Loss) -> int:
    return min(fighter.wear, fighter.armour) if loss == "armour" else fighter.damage_on(loss)


def needs(book: Book, fighter: Fighter) -> list[Need]:
    """What could be done for it, the most urgent first."""
    found: list[Need] = ["stabilise"] if damage.is_bleeding(book, fighter) else []
    found += sorted(
        (monitor for monitor in MONITORS if lost(fighter, monitor)),
        key=lambda monitor: sheet.boxes(book, fighter, monitor) - lost(fighter, monitor),
    )
    if lost(fighter, "armour"):
        found.append("armour")
    return found


def skills_for(book: Book, healer: Fighter, patient: Fighter, need: Need) -> list[str]:
    """Those with which this healer may try. A healing spell only stabilises."""
    if need == "armour" or patient.is_machine:
        return ["engineering"]
    spells = sheet.healing_spells(healer) if need == "stabilise" else ()
    cast_with = (sheet.skill_of(book, spell) for spell in spells)
    return list(dict.fromkeys(["biotech", *(key for key in cast_with if healer.skills.get(key))]))


def _treatment(loss: Loss) -> Treatment:
    return "repair" if loss == "armour" else "first_aid"


def why_not_tend(book: Book, patient: Fighter, need: Need) -> str:
    """What speaks against an attempt, whoever makes it. The GM may override it."""
    if need == "stabilise":
        return "" if damage.is_bleeding(book, patient) else "not_dying"
    if need != "armour" and patient.dead:
        return "beyond_repair" if patient.is_machine else "dead"
    if need != "armour" and damage.is_bleeding(book, patient):
        return "not_stabilised"
    return "already_treated" if _treatment(need) in patient.treated else ""


def pool_of(arena: Battlefield, care: Care) -> Pool:
    return tests.task_pool(arena, care.healer, care.task)


def why_not_treat(arena: Battlefield, care: Care) -> str:
    no_dice = "" if pool_of(arena, care).dice.value else "no_dice"
    return why_not_tend(arena.book, arena.figures[care.patient], care.need) or no_dice


def restore(book: Book, before: F, loss: Loss, most: int) -> tuple[F, Regained]:
    """Give back up to ``most`` boxes or points."""
    amount = min(most, lost(before, loss))
    if loss == "armour":
        after = replace(before, wear=lost(before, loss) - amount)
        return after, Regained(loss, amount, sheet.worn(after), after.armour)
    after = sheet.settled(book, replace(before, **{loss: lost(before, loss) - amount}))
    back_up = bool(sheet.states(book, before)) and not sheet.states(book, after)
    boxes = sheet.boxes(book, after, loss)
    return after, Regained(loss, amount, after.damage_on(loss), boxes, back_up)


def treat(arena: Battlefield, care: Care, on_top: bool = False) -> Rule[None]:
    """In a fight it takes the healer's action, unless it comes ``on_top`` of that."""
    if arena.fight.id and not on_top:
        deeds.take_action(arena, care.healer)
    stake = "stabilise" if care.need == "stabilise" else "care"
    test = yield from tests.attempt(arena, [care.healer], care.task, care.difficulty, stake=stake)
    patient = arena.figures[care.patient]  # Read late: it may be the healer, who has paid Edge.
    regained = None
    if care.need == "stabilise":
        arena.mark(care.patient, tended=True)
        patient = replace(patient, stabilised=patient.stabilised or bool(test.success))
    else:
        tried = dict.fromkeys([*patient.treated, _treatment(care.need)])
        patient = replace(patient, treated=tuple(tried))
        if test.success and test.against:
            net = test.cast.hits - test.against.hits
            patient, regained = restore(arena.book, patient, care.need, 1 + net)
    arena.put(patient)
    success = bool(test.success)
    arena.facts.append(
        Treated(
            patient.who, care.need, test.cast, test.against, success, regained, patient.is_machine
        )
    )


def why_not_mend(arena: Battlefield, patient: str, payer: str) -> str:
    fighter = arena.figures[patient]
    if fighter.dead:
        return "beyond_repair" if fighter.is_machine else "dead"
    return "" if arena.anarchy(payer) else "no_point"


def mend(arena: Battlefield, patient: str, loss: Loss, payer: str) -> None:
    """An Anarchy point gives back one box or one point of armour, and takes no action."""
    if not lost(arena.figures[patient], loss):  # A correction may have taken the wound away.
        return
    arena.spend_anarchy(payer)
    after, regained = restore(arena.book, arena.figures[patient], loss, 1)
    arena.put(after)
    arena.facts.append(Mended(after.who, arena.figures[payer].who, regained))
