"""What a new rank brings."""

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.asking import Choice, Roll, Rule, one_die
from cyborg_gui.engine.records import Value
from cyborg_gui.games.cyborg.rules import creation, sheet
from cyborg_gui.games.cyborg.rules.book import STATS, Book, Rank, Stat, Vehicle
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Promotion, armed_with


class Promoted(Value, frozen=True):
    rank: str
    skills: tuple[Text, ...] = ()
    stats: tuple[Stat, ...] = ()
    weapons: tuple[Text, ...] = ()
    followers: int = 0
    draws: tuple[creation.Draw, ...] = ()
    """None if the skills were chosen."""


def earned_at(book: Book, cyborg: Cyborg, missions: int) -> Rank | None:
    """The lowest promotion that it is owed with that many missions."""
    held = {promotion.rank for promotion in cyborg.promotions}
    due = (
        rank
        for rank in book.ranks.values()
        if cyborg.paper_missions < rank.missions <= missions and rank.id not in held
    )
    return next(due, None)


def issued_vehicle(book: Book, cyborg: Cyborg) -> Vehicle | None:
    ranks = (
        rank for rank in book.ranks.values() if rank.vehicle and rank.missions <= cyborg.missions
    )
    return next((book.vehicles[rank.vehicle] for rank in ranks), None)


def promote(
    book: Book, cyborg: Cyborg, rank: Rank, choose_skills: bool = False
) -> Rule[tuple[Cyborg, Promoted]]:
    who = cyborg.who
    known = len(cyborg.owned)
    armed = len(cyborg.weapons)
    draws: list[creation.Draw] = []
    for number in range(min(rank.new_skills, len(creation.learnable(book, cyborg)))):
        slot = f"{rank.id}.{number}"
        if choose_skills:
            skill: str = yield Choice("skill", creation.learnable(book, cyborg), who, slot)
        else:
            draws += yield from creation.draw_skill(book, cyborg, slot, who)
            skill = draws[-1].skill
        cyborg = replace(cyborg, owned=(*cyborg.owned, skill))
    stats: tuple[Stat, ...] = STATS if rank.stats >= len(STATS) else ()
    while len(stats) < rank.stats:
        left = tuple(stat for stat in STATS if stat not in stats)
        stats += ((yield Choice("stat", left, who, f"{rank.id}.{len(stats)}")),)
    for number, skill in enumerate(["melee"] * rank.melee_weapons + ["firearms"] * rank.firearms):
        # A thrown weapon is in the book's ranged table, and uses melee: it counts as either.
        reach = ("melee" if skill == "melee" else "ranged", "thrown")
        shelf = tuple(weapon.id for weapon in book.weapons.values() if weapon.reach in reach)
        cyborg = armed_with(
            cyborg, book.weapons[(yield Choice("weapon", shelf, who, f"{rank.id}.{number}"))]
        )
    followers = (
        (yield from one_die(Roll("followers", 6, who=who, slot=rank.id))) if rank.followers else 0
    )
    cyborg = replace(
        cyborg,
        promotions=(
            *cyborg.promotions,
            Promotion(rank.id, stats, cyborg.owned if rank.skill_bonus else ()),
        ),
        followers=cyborg.followers + followers,
    )
    names = sheet.skills_of(book, cyborg)
    learnt = tuple(names[skill].name for skill in cyborg.owned[known:])
    weapons = tuple(weapon.name for weapon in cyborg.weapons[armed:])
    return cyborg, Promoted(rank.id, learnt, stats, weapons, followers, tuple(draws))
