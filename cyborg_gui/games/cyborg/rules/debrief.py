"""The end of a mission for one cyborg: surgery, healing, hardening, promotion, elimination."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Choice, Roll, Rule, one_die
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.games.cyborg.rules import promotion, sheet
from cyborg_gui.games.cyborg.rules.book import STATS, Book
from cyborg_gui.games.cyborg.rules.fighters import (
    Chapter,
    Condition,
    Cyborg,
    Ending,
    State,
    Wound,
    with_states,
)
from cyborg_gui.games.cyborg.rules.promotion import Promoted
from cyborg_gui.games.cyborg.rules.wounds import LOCATIONS, with_wound

Result: TypeAlias = Literal["dead", "lost", "restored", "improved"]
WARNED_FROM = 22
"""The number of missions from which a debrief warns of the elimination to come."""
_LIMB_SURGERY: tuple[Result, ...] = ("dead", "lost", "lost", "restored", "restored", "improved")
"""By the face of the D6."""
_LIMBS = tuple(place.id for place in LOCATIONS if place.role == "limb")


class Wishes(Value, frozen=True):
    """What the GM decides for one cyborg before any die is rolled."""

    operate_again: bool = False
    choose_skills: bool = False
    sacrifice: bool = False


class Operation(Value, frozen=True):
    location: str
    die: int
    result: Result


class Shift(Value, frozen=True):
    """A number before and after. ``name`` is set for a skill."""

    key: str
    before: int
    after: int
    name: Text = ""


class Debriefed(Fact, frozen=True, tag="cyborg.debrief"):
    TOPIC = "debrief"
    who: Who
    chapter: Chapter
    shifts: tuple[Shift, ...] = ()
    antidote: bool = False
    operations: tuple[Operation, ...] = ()
    hardening: int = 0
    promoted: Promoted | None = None
    missions: int = 0
    healed: dict[str, Wound] = {}
    """The wounds that needed no surgery, by location."""
    states_ended: tuple[State, ...] = ()
    lifted: tuple[Condition, ...] = ()


def was_paid(cyborg: Cyborg, mission: str) -> bool:
    """Whether it has already had this mission's debrief."""
    return any(chapter.mission == mission for chapter in cyborg.career)


def for_surgery(book: Book, cyborg: Cyborg, operate_again: bool = False) -> list[str]:
    """The trunk first, then the limbs in the table's order."""
    grave = ("severed", "pierced") if book.rulings.pierced_limb == "surgery" else ("severed",)
    limbs = [
        limb
        for limb in _LIMBS
        if (operate_again if limb in cyborg.lost else cyborg.wounds.get(limb) in grave)
    ]
    return ["trunk", *limbs] if cyborg.wounds.get("trunk") == "severed" else limbs


def debrief(
    book: Book,
    cyborg: Cyborg,
    mission: str,
    title: Text,
    accomplished: bool,
    wishes: Wishes = Wishes(),
) -> Rule[tuple[Cyborg, Debriefed]]:
    """In the book's order. A death at any stage ends it, and closes the career."""
    before = cyborg
    slot = mission
    fresh = {place: wound for place, wound in cyborg.wounds.items() if place not in cyborg.lost}
    kills = cyborg.kills - sum(chapter.kills for chapter in cyborg.career)
    fact = Debriefed(cyborg.who, Chapter(mission, title, accomplished, kills, fresh))
    ending: Ending | None = None
    if cyborg.dead:
        ending = "fallen"
    elif wishes.sacrifice:
        ending = "sacrificed"
    if cyborg.doses and not ending:
        in_time = (yield Choice("antidote", ("in_time", "too_late"), cyborg.who, slot)) == "in_time"
        fact = replace(fact, antidote=in_time)
        ending = None if in_time else "poisoned"
    for location in [] if ending else for_surgery(book, cyborg, wishes.operate_again):
        cyborg, operation = yield from _operate(cyborg, location, slot)
        fact = replace(fact, operations=(*fact.operations, operation))
        if operation.result == "dead":
            ending = "surgery"
            break
    if not ending:
        hardening = yield from one_die(Roll("health", 6, who=cyborg.who, slot=slot))
        fact = replace(
            fact,
            hardening=hardening,
            healed={
                place: wound for place, wound in cyborg.wounds.items() if place not in cyborg.lost
            },
            states_ended=cyborg.states,
            lifted=cyborg.conditions,
        )
        cyborg = _recovered(cyborg, hardening)
    if accomplished and ending in (None, "sacrificed"):
        cyborg = replace(cyborg, missions=cyborg.missions + 1)
    if accomplished and not ending and (rank := promotion.earned_at(book, cyborg, cyborg.missions)):
        cyborg, promoted = yield from promotion.promote(book, cyborg, rank, wishes.choose_skills)
        fact = replace(fact, promoted=promoted)
    if not ending and cyborg.missions >= sheet.LAST_MISSION:
        ending = "eliminated"
    if ending:
        cyborg = with_states(cyborg, "eliminated" if ending == "eliminated" else "dead")
    chapter = replace(
        fact.chapter,
        grafts=cyborg.grafts[len(before.grafts) :],
        rank=fact.promoted.rank if fact.promoted else "",
        ending=ending,
    )
    cyborg = replace(cyborg, career=(*cyborg.career, chapter))
    return cyborg, replace(
        fact, chapter=chapter, shifts=_shifts(book, before, cyborg), missions=cyborg.missions
    )


def _operate(cyborg: Cyborg, location: str, slot: str) -> Rule[tuple[Cyborg, Operation]]:
    die = yield from one_die(
        Roll("surgery", 6, who=cyborg.who, subject=location, slot=f"{slot}.{location}")
    )
    result = surgery_result(location, die)
    if result == "lost":
        cyborg = replace(cyborg, lost=tuple(dict.fromkeys([*cyborg.lost, location])))
    elif result != "dead":
        cyborg = with_wound(cyborg, location, None)
    if result == "improved":
        cyborg = replace(
            cyborg, grafts=(*cyborg.grafts, "strength" if location.endswith("arm") else "speed")
        )
    return cyborg, Operation(location, die, result)


def surgery_result(location: str, die: int) -> Result:
    if location == "trunk":
        return "restored" if die >= 5 else "dead"
    return _LIMB_SURGERY[die - 1]


def _recovered(cyborg: Cyborg, hardening: int) -> Cyborg:
    """Fully healed and rearmed, with ``hardening`` more health for good."""
    health = cyborg.max_health + hardening
    return replace(
        cyborg,
        health=health,
        max_health=health,
        wounds={place: wound for place, wound in cyborg.wounds.items() if place in cyborg.lost},
        states=(),
        turns_left=None,
        doses=(),
        conditions=(),
        weapons=tuple(replace(weapon, spent=0) for weapon in cyborg.weapons),
    )


def _shifts(book: Book, before: Cyborg, after: Cyborg) -> tuple[Shift, ...]:
    skills = sheet.skills_of(book, after)
    shifts = [
        Shift("health", before.health, after.health),
        Shift("max_health", before.max_health, after.max_health),
        Shift("missions", before.missions, after.missions),
        Shift("followers", before.followers, after.followers),
    ]
    old, new = (sheet.resistance(book, cyborg).value for cyborg in (before, after))
    shifts.append(Shift("resistance", old, new))
    for key in (*STATS, *(skill for skill in after.owned if skill in skills)):
        old, new = (sheet.stat_or_skill(book, cyborg, key).value for cyborg in (before, after))
        shifts.append(Shift(key, old, new, skills[key].name if key in skills else ""))
    return tuple(shift for shift in shifts if shift.before != shift.after)


def past_missions(
    book: Book, cyborg: Cyborg, missions: int
) -> Rule[list[tuple[Cyborg, Debriefed]]]:
    """So many missions accomplished, unhurt, before the campaign began: the cyborg after each."""
    past = []
    for number in range(1, missions + 1):
        cyborg, fact = yield from debrief(book, cyborg, f"past-{number}", "", accomplished=True)
        past.append((cyborg, fact))
    return past


def serve(book: Book, cyborg: Cyborg, missions: int) -> Rule[Cyborg]:
    """The veteran that its past missions make."""
    past = yield from past_missions(book, cyborg, missions)
    return past[-1][0] if past else cyborg
