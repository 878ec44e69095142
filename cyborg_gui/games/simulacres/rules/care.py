"""First aid, surgery, diagnosis and therapy."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Roll, Rule
from cyborg_gui.engine.game_time import DAY
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.games.simulacres.rules import body, damage, recovery, sheet, trials
from cyborg_gui.games.simulacres.rules.beings import Ailment, Being, Point, with_health, with_wound
from cyborg_gui.games.simulacres.rules.book import LIMBS, Book, Formula, Zone
from cyborg_gui.games.simulacres.rules.damage import Reading
from cyborg_gui.games.simulacres.rules.trials import Attempt, Risk, Stake, Trial

CareKind: TypeAlias = Literal["first_aid", "surgery", "diagnosis", "therapy"]
KITS = "ABCDEFJ"
"""Each is a column of the damage table."""
MACHINES = "FJ"
MEDICINE_FOR_SURGERY = -2
EASED = {"very_good": 1, "excellent": 2}


class Care(Value, frozen=True):
    """What a healer sets out to do. ``talent`` is for therapy, ``ailment`` for a diagnosis."""

    kind: Literal["wound", "diagnosis", "therapy"] = "wound"
    zone: Zone = "torso"
    kit: str = "A"
    remedy: bool = False
    ailment: int = 0
    talent: str = "psychology"
    difficulty: int = 0
    energy: tuple[Point, ...] = ()


class Treated(Fact, frozen=True, tag="simulacres.care"):
    TOPIC = "care"
    patient: Who
    kind: CareKind
    trials: tuple[Trial, ...]
    outcome: Literal["nothing", "dressed", "lost", "dead", "identified", "cured", "eased"] = (
        "nothing"
    )
    zone: Zone | None = None
    pv: tuple[int, int] | None = None
    """Before and after."""
    reading: Reading | None = None
    scarred: bool = False
    shrunk: int = 0
    ailment: Text = ""
    hours: int = 0
    taken: int | None = None
    """How far a zone that it dressed is under its maximum."""
    ended: tuple[body.State, ...] = ()
    """The states that it brought the patient out of."""


def _comparable_level(book: Book, healer: Being, talent: str) -> int:
    """A talent that cannot be used is under every level."""
    level = sheet.level(book, healer, talent)
    return -99 if level is None else level


def attempt_of(book: Book, healer: Being, patient: Being, care: Care) -> tuple[Attempt, list[Term]]:
    """The healer's test, and the terms that the patient's state adds to it."""
    formula = Formula("mind", "perception", "human", "medicine")
    terms = []
    lost = patient.health.ep_spent
    if care.kind == "therapy":
        formula = replace(formula, talent=care.talent)
        terms = [Term("ep_lost", -lost)]
    elif care.kind == "wound":
        under = min(0, body.pv(patient, care.zone))
        special, handicap = ("surgery", MEDICINE_FOR_SURGERY) if under else ("first_aid", 0)
        by_medicine = _comparable_level(book, healer, "medicine") + handicap >= _comparable_level(
            book, healer, special
        )
        talent = "medicine" if by_medicine else special
        by_machine = under and care.kit in MACHINES
        formula = (
            Formula("mind", "action", "material", talent)
            if by_machine
            else Formula("body", "perception", "human", talent)
        )
        terms = [Term("no_surgeon", handicap * by_medicine), Term("under_zero", under)]
    long = care.kind == "therapy" and lost > 1  # It takes an hour for each EP lost.
    return Attempt(formula, care.difficulty, care.energy, long), terms


def stake_of(book: Book, healer: Being, patient: Being, care: Care) -> Stake:
    attempt, terms = attempt_of(book, healer, patient, care)
    return trials.stake(book, healer, attempt, *terms)


def care_refusals(book: Book, healer: Being, patient: Being, care: Care) -> list[str]:
    if care.kind == "wound" and patient.wound(care.zone).care:
        return ["already_treated"]
    return trials.refusals(book, healer, attempt_of(book, healer, patient, care)[0])


def needs(book: Book, patient: Being) -> list[Care]:
    """All that could be tried on it, the most urgent first."""
    if body.is_dead(book, patient):
        return []
    hurt = [
        zone
        for zone in body.zones(book, patient)
        if patient.wound(zone).taken and not patient.wound(zone).care
    ]
    hurt.sort(key=lambda zone: (patient.wound(zone).clock or DAY, body.pv(patient, zone)))
    found = [Care("wound", zone) for zone in hurt]
    found += (Care("diagnosis", ailment=index) for index in range(len(patient.health.ailments)))
    if patient.health.ep_spent:
        found.append(Care("therapy"))
    return found


def too_soon(patient: Being, today: int) -> bool:
    """For another therapy."""
    return (
        patient.health.therapy_on is not None and today - patient.health.therapy_on < recovery.WEEK
    )


def treat(
    book: Book, healer: Being, patient: Being, care: Care, today: int
) -> Rule[tuple[Being, Being, Treated]]:
    """The caller has seen that it is not refused. One may treat oneself."""
    attempt, terms = attempt_of(book, healer, patient, care)
    hours = patient.health.ep_spent
    healer, trial = yield from trials.take(
        book, healer, attempt, *terms, risk=risk_of(patient, care)
    )
    patient = healer if patient.id == healer.id else patient
    if care.kind == "wound":
        untreated = patient
        patient, fact = yield from _treat_wound(book, patient, care, trial)
        fact = replace(fact, ended=recovery.endured(book, untreated, patient, ()).ended)
    elif care.kind == "therapy":
        patient, fact = yield from _therapy(
            book, with_health(patient, therapy_on=today), trial, hours
        )
    else:
        patient, fact = _diagnosis(patient, care, trial)
    return patient if patient.id == healer.id else healer, patient, fact


def kind_of(patient: Being, care: Care) -> CareKind:
    if care.kind != "wound":
        return care.kind
    return "surgery" if body.pv(patient, care.zone) < 0 else "first_aid"


def risk_of(patient: Being, care: Care) -> Risk:
    kind = kind_of(patient, care)
    if care.kind != "wound":
        return Risk(subject=kind)
    if not patient.wound(care.zone).clock:
        return Risk("one_attempt", kind)
    return Risk("limb" if care.zone in LIMBS else "patient_dies", kind)


def _treat_wound(
    book: Book, patient: Being, care: Care, trial: Trial
) -> Rule[tuple[Being, Treated]]:
    """First aid, or surgery under 0. Failing on a zone whose clock runs loses the zone."""
    zone = care.zone
    before = body.pv(patient, care.zone)
    wound = patient.wound(care.zone)
    fact = Treated(patient.who, kind_of(patient, care), (trial,), zone=zone)
    if not trial.result.success:
        if not wound.clock:
            return with_wound(patient, zone, care="failed"), fact
        return body.lose_zone(patient, zone), replace(
            fact, outcome="lost" if zone in LIMBS else "dead"
        )
    after = before + 1
    if before < 0:
        margin = trial.result.margin
        dice = yield Roll("damage", 6, 2, trial.who, subject="surgery", summed=True, cost=margin)
        total = Total.of(Term("dice", sum(dice)), Term("margin", margin))
        reading = damage.read(book, "pv", zone, care.kit, total)
        after = min(1, before + reading.amount)
        shrunk = min(-min(0, after), body.max_pv(patient, zone) - 1)
        patient = with_wound(
            patient, zone, scarred=wound.scarred or after <= 0, shrunk=wound.shrunk + shrunk
        )
        fact = replace(fact, reading=reading, scarred=after <= 0, shrunk=shrunk)
    patient = with_wound(
        patient, zone, taken=max(0, body.max_pv(patient, zone) - after), care="dressed"
    )
    change = before, body.pv(patient, zone)
    fact = replace(fact, outcome="dressed", pv=change, taken=patient.wound(zone).taken)
    return body.settled(book, patient), fact


def _diagnosis(patient: Being, care: Care, trial: Trial) -> tuple[Being, Treated]:
    ailments = list(patient.health.ailments)
    sought = ailments.pop(care.ailment) if care.ailment < len(ailments) else Ailment("", 0)
    fact = Treated(patient.who, "diagnosis", (trial,), ailment=sought.name)
    if not trial.result.success:
        return patient, replace(fact, ailment="") if sought.secret else fact
    if not care.remedy:
        if sought.secret:  # Once it is identified, it is a secret no longer.
            ailments.insert(care.ailment, replace(sought, secret=False))
            patient = with_health(patient, ailments=tuple(ailments))
        return patient, replace(fact, outcome="identified")
    return with_health(patient, ailments=tuple(ailments)), replace(fact, outcome="cured")


def _therapy(book: Book, patient: Being, trial: Trial, lost: int) -> Rule[tuple[Being, Treated]]:
    fact = Treated(patient.who, "therapy", (trial,), hours=lost)
    if not trial.result.success:
        return patient, fact
    terms = Term("ep_lost", -lost), Term("eased", min(lost, EASED.get(trial.result.quality, 0)))
    patient, response = yield from trials.take(
        book, patient, Attempt(Formula("mind", "desire")), *terms, role="patient"
    )
    patient = with_health(patient, ep_due=patient.health.ep_due + response.result.success)
    return patient, replace(
        fact, trials=(trial, response), outcome="eased" if response.result.success else "nothing"
    )
