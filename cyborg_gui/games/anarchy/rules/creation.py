"""The budgets of a new runner, what departs from them, and the quick NPC."""

from collections.abc import Iterable

from cyborg_gui.core.text import Text
from cyborg_gui.games.anarchy.rules import advancement, sheet
from cyborg_gui.games.anarchy.rules.advancement import SPECIALISED_FROM
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, Book, Level
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Npc, Runner

GOOD_QUALITIES = 2
BAD_QUALITIES = 1


def level_of(book: Book, runner: Runner) -> Level:
    return book.levels.get(runner.level) or book.levels["runner"]


def points_left(book: Book, runner: Runner) -> dict[str, int]:
    """In each budget. Edge is bought with the points for amps, and karma counts in none."""
    runner = advancement.as_created(runner)
    level = level_of(book, runner)
    edge = runner.points.get("edge", 0)
    skills = level.skills + sheet.metatype(book, runner).skill_points
    return {
        "attributes": level.attributes - sum(runner.points.values()) + edge,
        "skills": skills - sum(runner.skills.values()) - len(runner.specialisations),
        "amps": level.amps
        - edge
        - sum(entry.cost for entry in runner.entries if entry.kind == "amp"),
    }


def most_points(book: Book, fighter: Fighter) -> int:
    """In one attribute."""
    return sheet.metatype(book, fighter).highest_attribute - 1


def problems(book: Book, runner: Runner) -> list[str]:
    if runner.from_paper:
        return []
    runner = advancement.as_created(runner)
    left = points_left(book, runner)
    found = {f"{budget}_overspent": n < 0 for budget, n in left.items()} | {
        "attributes_unspent": left["attributes"] > 0,
        "skills_unspent": left["skills"] > 0,
        "attribute_over_max": any(n > most_points(book, runner) for n in runner.points.values()),
        "skill_over_max": any(
            n > level_of(book, runner).highest_skill for n in runner.skills.values()
        ),
        "weak_specialisation": any(
            runner.skills.get(each.skill, 0) < SPECIALISED_FROM for each in runner.specialisations
        ),
    }
    return sorted(problem for problem, applies in found.items() if applies)


def quick_npc(
    id_: str, name: Text, grade: int = 6, skills: Iterable[str] = (), metatype: str = "human"
) -> Npc:
    """``grade`` is the pool of its ticked skills."""
    points = dict.fromkeys(ATTRIBUTES, grade // 2 - 1)
    points["edge"] = -1
    return Npc(
        id=id_,
        name=name,
        metatype=metatype,
        points=points,
        skills=dict.fromkeys(skills, grade // 2),
    )
