"""Making a cyborg, and saying where a sheet departs from the rules."""

from collections.abc import Mapping

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Choice, Roll, Rule, one_die
from cyborg_gui.engine.records import Value, Who
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import COMBAT_SKILLS, STATS, Book
from cyborg_gui.games.cyborg.rules.fighters import CYBORG_RESISTANCE, Cyborg, armed_with

CREDIT = 80
DRAWN_SKILLS = 3
PLAYERS_CHOICE = 25
BASE_HEALTH = 10
STARTING_WEAPONS = ("chainsaw", "sawn_off_shotgun", "grenade_launcher")


class Draw(Value, frozen=True):
    """One draw in the table of skills. It is not ``kept`` if the skill is already owned."""

    slot: str
    d20: int
    d6: int
    number: int
    skill: str
    kept: bool
    name: Text
    """Of the skill."""


def dropped_die(dice: tuple[int, ...]) -> int:
    """Which of a stat's four dice does not count."""
    return dice.index(min(dice))


def blank_cyborg(book: Book, id_: str, name: str = "") -> Cyborg:
    cyborg = Cyborg(
        id=id_,
        name=name,
        stats=dict.fromkeys(STATS, 10),
        health=30,
        max_health=30,
        resistance=CYBORG_RESISTANCE,
        owned=COMBAT_SKILLS,
    )
    for weapon in STARTING_WEAPONS:
        cyborg = armed_with(cyborg, book.weapons[weapon])
    return cyborg


def roll_cyborg(book: Book, cyborg: Cyborg) -> Rule[tuple[Cyborg, tuple[Draw, ...]]]:
    """Stats, health and skills for a blank cyborg, with every skill draw, kept or not."""
    stats = {}
    for stat in STATS:
        dice: tuple[int, ...] = yield Roll("stats", 6, 4, subject=stat, slot=stat)
        stats[stat] = sum(dice) - dice[dropped_die(dice)]
    health = BASE_HEALTH + sum((yield Roll("health", 4, 10, summed=True)))
    cyborg = replace(cyborg, stats=stats, health=health, max_health=health)
    draws: list[Draw] = []
    for number in range(DRAWN_SKILLS):
        draws += yield from draw_skill(book, cyborg, str(number))
        cyborg = replace(cyborg, owned=(*cyborg.owned, draws[-1].skill))
    return cyborg, tuple(draws)


def learnable(book: Book, cyborg: Cyborg) -> tuple[str, ...]:
    return tuple(id_ for id_ in sheet.skills_of(book, cyborg) if id_ not in cyborg.owned)


def draw_skill(book: Book, cyborg: Cyborg, slot: str, who: Who | None = None) -> Rule[list[Draw]]:
    """Draw until a new skill comes up: it is the last of the list."""
    numbered = {skill.number: skill.id for skill in book.skills.values()}
    draws: list[Draw] = []
    while not (draws and draws[-1].kept):
        attempt = f"{slot}.{len(draws)}"
        d20 = yield from one_die(Roll("skill_d20", 20, who=who, slot=attempt))
        d6 = yield from one_die(Roll("skill_d6", 6, who=who, slot=attempt))
        number = d20 + d6 - 1
        if number == PLAYERS_CHOICE:
            skill: str = yield Choice("skill", learnable(book, cyborg), who, attempt)
        else:
            skill = numbered[number]
        kept = skill not in cyborg.owned and skill not in COMBAT_SKILLS
        name = sheet.skills_of(book, cyborg)[skill].name
        draws.append(Draw(attempt, d20, d6, number, skill, kept, name))
    return draws


def points_left(cyborg: Cyborg) -> int:
    return CREDIT - sum(cyborg.credit.values())


def dodge_room(book: Book, cyborg: Cyborg) -> int:
    """The most credit that dodge can take, judged on the stats as they were rolled."""
    recruit = replace(blank_cyborg(book, cyborg.id), stats=cyborg.stats)
    return max(0, sheet.DODGE_CAP - sheet.base(recruit, book.skills["dodge"]))


def problems(book: Book, cyborg: Cyborg) -> list[str]:
    # A veteran typed in from paper has its promotions mixed into its credit: nothing to judge.
    if any(0 < rank.missions <= cyborg.paper_missions for rank in book.ranks.values()):
        return []
    found = {
        "credit_on_unowned_skill": any(
            p and s not in cyborg.owned for s, p in cyborg.credit.items()
        ),
        "credit_overspent": points_left(cyborg) < 0,
        "credit_unspent": points_left(cyborg) > 0,
        "dodge_over_cap": cyborg.credit.get("dodge", 0) > dodge_room(book, cyborg),
    }
    return [problem for problem, present in found.items() if present]


def with_credit(cyborg: Cyborg, credit: Mapping[str, int]) -> Cyborg:
    """Points on a skill that it no longer owns go back to the budget."""
    return replace(cyborg, credit={s: credit[s] for s in cyborg.owned if credit.get(s)})


def with_skill(cyborg: Cyborg, owned: bool, skill: str) -> Cyborg:
    others = tuple(other for other in cyborg.owned if other != skill)
    return with_credit(replace(cyborg, owned=(*others, skill) if owned else others), cyborg.credit)


def with_percentage(book: Book, cyborg: Cyborg, skill: str, wanted: int) -> Cyborg:
    """Match a figure read off a paper sheet: by credit if the skill is owned, else by hand."""
    gap = wanted - sheet.uncapped_skill(book, cyborg, skill).value
    credit = cyborg.credit.get(skill, 0)
    spent = max(0, credit + gap) if skill in cyborg.owned else 0
    cyborg = with_credit(cyborg, {**cyborg.credit, skill: spent})
    return with_adjustment(cyborg, skill, cyborg.adjustments.get(skill, 0) + gap - (spent - credit))


def with_percentages(book: Book, cyborg: Cyborg, wanted: Mapping[str, int]) -> Cyborg:
    """Match each figure afresh, so that what was typed before it leaves no trace."""
    credit = {skill: n for skill, n in cyborg.credit.items() if skill not in wanted}
    adjustments = {what: n for what, n in cyborg.adjustments.items() if what not in wanted}
    cyborg = replace(cyborg, credit=credit, adjustments=adjustments)
    for skill, percentage in wanted.items():
        cyborg = with_percentage(book, cyborg, skill, percentage)
    return cyborg


def with_adjustment(cyborg: Cyborg, what: str, value: int) -> Cyborg:
    """With the GM's own bonus or penalty to a stat or a skill."""
    adjustments = {**cyborg.adjustments, what: value}
    return replace(cyborg, adjustments={key: n for key, n in adjustments.items() if n})


def spend_sensibly(book: Book, cyborg: Cyborg) -> Cyborg:
    """Dodge up to its cap, then each point where it is most lacking, weapons first."""
    credit = dict.fromkeys(cyborg.owned, 0) | {"dodge": min(dodge_room(book, cyborg), CREDIT // 4)}
    aims = {"firearms": 72, "melee": 62}
    formulas = sheet.skills_of(book, cyborg)
    lacking = {
        skill: aims.get(skill, 50) - sheet.base(cyborg, formulas[skill])
        for skill in cyborg.owned
        if skill != "dodge"
    }
    for _point in range(CREDIT - credit["dodge"]):
        credit[max(lacking, key=lambda skill: lacking[skill] - credit[skill])] += 1
    return with_credit(cyborg, credit)
