"""The budgets of a new character, and what departs from them."""

from typing import NamedTuple

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.games.simulacres.rules import professions, sheet
from cyborg_gui.games.simulacres.rules.beings import Being, Hero
from cyborg_gui.games.simulacres.rules.book import (
    COMPONENTS,
    DOMAINS,
    ENERGIES,
    MEANS,
    Book,
    Profession,
)

POINTS = 15
HOBBY = 2
TRADE = 4
_TO_ZERO: dict[int | None, dict[int, int]] = {
    None: {-4: 2, -2: 3, 0: 5},
    -4: {-2: 1, 0: 4},
    -2: {0: 3},
}
_PAST_ZERO = {1: 5, 2: 20, 3: 40}


class Group(NamedTuple):
    """Scores that share one budget, each within the same bounds."""

    id: str
    scores: tuple[str, ...]
    lowest: int
    highest: int
    total: int


GROUPS = (
    Group("components", COMPONENTS, 3, 6, 18),
    Group("means", MEANS, 0, 4, 10),
    Group("domains", (*DOMAINS, *ENERGIES), 0, 2, 8),
)


def blank_hero(id_: str, name: Text = "") -> Hero:
    """With each score at its lowest."""
    return Hero(
        id=id_, name=name, stats={key: group.lowest for group in GROUPS for key in group.scores}
    )


def left_in(being: Being, group: Group) -> int:
    return group.total - sum(being.stats.get(key, 0) for key in group.scores)


def talent_cost(start: int | None, goal: int) -> int:
    if start is not None and goal <= start:
        return 0
    past_zero = sum(cost for level, cost in _PAST_ZERO.items() if (start or 0) < level <= goal)
    return _TO_ZERO.get(start, {}).get(min(0, goal), 0) + past_zero


def spent(book: Book, hero: Hero) -> int:
    """The adventure points that its talents and hobbies cost at creation."""
    costs = (talent_cost(_priced_from(book, hero, key), goal) for key, goal in hero.bought.items())
    return sum(costs) + HOBBY * len(hero.hobbies)


def _priced_from(book: Book, hero: Hero, key: str) -> int | None:
    now = sheet.starting_level(book, hero, key)
    return now if key in hero.trade else hero.paid_from.get(key, now)


def bases_paid(book: Book, hero: Hero) -> dict[str, int | None]:
    """To keep as its ``paid_from``."""
    return {key: _priced_from(book, hero, key) for key in hero.bought if key not in hero.trade}


def with_trade(book: Book, hero: Hero, profession: Profession) -> Hero:
    """A bought talent that the profession gives costs nothing, and is back if it is given up."""
    name = professions.name_for(book, profession, hero)
    return replace(hero, profession=name, trade=profession.talents)


def without_needless_talents(book: Book, hero: Hero) -> Hero:
    """Once its profession is settled, it no longer buys what that gives."""
    bought = {
        key: level
        for key, level in hero.bought.items()
        if key not in hero.trade or level > (sheet.starting_level(book, hero, key) or 0)
    }
    return replace(hero, bought=bought)


def problems(book: Book, hero: Hero) -> list[str]:
    if hero.from_paper:
        return []
    found = {f"{group.id}_total": left_in(hero, group) != 0 for group in GROUPS} | {
        "out_of_range": any(
            not g.lowest <= hero.stats.get(key, 0) <= g.highest for g in GROUPS for key in g.scores
        ),
        "profession_incomplete": not hero.profession
        or len(hero.trade) != TRADE
        or len(set(hero.trade) - {""}) != TRADE,
        "talent_over_zero": any(
            goal > max(0, sheet.starting_level(book, hero, key) or 0)
            for key, goal in hero.bought.items()
        ),
        "points_overspent": spent(book, hero) > POINTS,
    }
    return sorted(problem for problem, applies in found.items() if applies)
