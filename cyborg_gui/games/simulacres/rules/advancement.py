"""Adventure points: earning them, and what they buy."""

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.games.simulacres.rules import creation, sheet
from cyborg_gui.games.simulacres.rules.beings import Advance, Adventure, Hero
from cyborg_gui.games.simulacres.rules.book import (
    COMPONENTS,
    DOMAINS,
    ENERGIES,
    LEVELS,
    MEANS,
    Book,
)

PAY = 3
PAY_IF_FAILED = 1
HEROISM = 1
MOST_RESERVE = 8
RESERVE_COST = 30
_SCORE_COSTS: dict[tuple[str, ...], dict[int, int]] = {
    COMPONENTS: dict.fromkeys(range(1, 8), 20),
    MEANS: dict.fromkeys(range(1, 6), 10),
    (*DOMAINS, *ENERGIES): {1: 5, 2: 10, 3: 20},
}
"""By the score that is reached."""
HIGHEST = {key: max(costs) for keys, costs in _SCORE_COSTS.items() for key in keys}
"""No score is ever raised above this."""


class Awarded(Fact, frozen=True, tag="simulacres.award"):
    TOPIC = "debrief"
    who: Who
    accomplished: bool
    heroic: bool
    points: int
    purse: int


class Advanced(Fact, frozen=True, tag="simulacres.advance"):
    TOPIC = "debrief"
    who: Who
    advance: Advance
    purse: int
    name: Text = ""


def purse(book: Book, hero: Hero) -> int:
    """What it has to spend, with what was left from creation."""
    earned = sum(adventure.points for adventure in hero.career) + hero.gift
    kept = 0 if hero.from_paper else max(0, creation.POINTS - creation.spent(book, hero))
    return kept + earned - sum(advance.cost for advance in hero.advances)


def award(
    book: Book, hero: Hero, mission: str, title: Text, accomplished: bool, heroic: bool = False
) -> tuple[Hero, Awarded]:
    points = (PAY if accomplished else PAY_IF_FAILED) + HEROISM * heroic
    hero = replace(hero, career=(*hero.career, Adventure(mission, title, points)))
    return hero, Awarded(hero.who, accomplished, heroic, points, purse(book, hero))


def talent_offers(book: Book, hero: Hero, key: str) -> list[Advance]:
    """Each higher level up to 0; from there, the next one alone."""
    now = sheet.level(book, hero, key)
    goals = [goal for goal in LEVELS if now is None or goal > now]
    goals = [goal for goal in goals if goal <= 0] or goals[:1]
    return [Advance("talent", key, goal, creation.talent_cost(now, goal)) for goal in goals]


def offers(book: Book, hero: Hero) -> list[Advance]:
    """Whatever it could buy next, at any price."""
    found = []
    for key in sheet.talents_of(book, hero):
        found += talent_offers(book, hero, key)
    for keys, costs in _SCORE_COSTS.items():
        raised = ((key, sheet.score(hero, key) + 1) for key in keys)
        found += [Advance("score", key, to, costs[to]) for key, to in raised if to in costs]
    reserves = ((key, sheet.reserve(hero, key) + 1) for key in ("ps", "ep"))
    return found + [
        Advance("reserve", key, to, RESERVE_COST) for key, to in reserves if to <= MOST_RESERVE
    ]


def hobby(name: str) -> Advance:
    return Advance("hobby", name, 0, creation.HOBBY)


def buy(book: Book, hero: Hero, advance: Advance) -> tuple[Hero, Advanced]:
    hero = replace(hero, advances=(*hero.advances, advance))
    talent = sheet.find_talent(book, hero, advance.key) if advance.kind == "talent" else None
    return hero, Advanced(hero.who, advance, purse(book, hero), talent.name if talent else "")


def taken_back(hero: Hero, place: int) -> Hero:
    """Without one of its purchases, nor the later steps of the same score or talent."""
    undone = hero.advances[place]
    later = hero.advances[place + 1 :]
    kept = (each for each in later if (each.kind, each.key) != (undone.kind, undone.key))
    return replace(hero, advances=(*hero.advances[:place], *kept))


def with_score(hero: Hero, key: str, score: int) -> Hero:
    """As the GM corrects it. What was bought stays: the score of its creation takes the change."""
    bought = sheet.score(hero, key) - hero.stats.get(key, 0)
    return replace(hero, stats=hero.stats | {key: max(0, score - bought)})


def with_level(book: Book, hero: Hero, key: str, level: int | None) -> Hero:
    """As the GM corrects a talent, or strikes it out. Points spent above that level come back."""
    above = [
        place
        for place, each in enumerate(hero.advances)
        if (each.kind, each.key) == ("talent", key) and (level is None or each.to > level)
    ]
    if above:
        hero = taken_back(hero, above[0])
    if level is None:
        return replace(hero, bought={id_: to for id_, to in hero.bought.items() if id_ != key})
    now = sheet.level(book, hero, key)
    if above and now == level:
        return hero
    if above and (cost := creation.talent_cost(now, level)):
        return replace(hero, advances=(*hero.advances, Advance("talent", key, level, cost)))
    return replace(hero, bought=hero.bought | {key: level})
