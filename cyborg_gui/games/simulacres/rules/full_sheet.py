"""Giving a quick NPC a whole sheet on which it tests as it did."""

from itertools import product

from msgspec.structs import replace

from cyborg_gui.games.simulacres.rules import creation, limits, sheet
from cyborg_gui.games.simulacres.rules.beings import Npc
from cyborg_gui.games.simulacres.rules.book import (
    COMPONENTS,
    DOMAINS,
    ENERGIES,
    MEANS,
    Book,
    Formula,
    Quick,
)

_FIGHTING_TALENTS = ("normal_weapons", "light_weapons", "shield")
_USUAL = (4.5, 2.5, 1)
"""A character's mean component, means and domain."""


def with_full_sheet(book: Book, npc: Npc) -> Npc:
    """Its scores add up to its value, and it is as good as it was with its weapons and shield.

    One that had a sheet of its own before it was made quick gets that sheet back.
    """
    if npc.quick is None:
        return npc
    full = replace(npc, quick=None)
    if _has_own_scores(npc):
        return full
    hindrance = sheet.hindrance(full, Formula("body", "action"))
    component, means, domain = _spread(npc.quick, hindrance)
    stats: dict[str, int] = {
        **dict.fromkeys(COMPONENTS, component),
        **dict.fromkeys(MEANS, means),
        **dict.fromkeys(DOMAINS, domain),
        **{key: npc.stats.get(key, 0) for key in ENERGIES},
        # A quick NPC is never hindered: more Body makes up for the armour that now weighs on it.
        "body": min(component - hindrance, limits.SCORE[1]),
    }
    bought = dict(npc.bought)
    for key in (*(weapon.talent for weapon in npc.weapons), *_FIGHTING_TALENTS):
        before = sheet.level(book, npc, key)
        if before is not None and before != sheet.level(book, full, key):
            bought[key] = before
    return replace(full, stats=stats, bought=bought)


def _has_own_scores(npc: Npc) -> bool:
    """Those that were only spread from a value are even, but for Body."""
    groups = COMPONENTS[1:], MEANS, DOMAINS
    return any(len({npc.stats.get(key, 0) for key in keys}) > 1 for keys in groups)


def _spread(quick: Quick, hindrance: int) -> tuple[int, int, int]:
    """The component, means and domain that make its value and come nearest to a character's."""

    def oddness(scores: tuple[int, int, int]) -> tuple[int, int, float]:
        beyond = sum(
            max(group.lowest - score, score - group.highest, 0)
            for score, group in zip(scores, creation.GROUPS, strict=True)
        )
        sturdiness = scores[0] - hindrance + scores[1]
        build = next(each for each in sheet.BUILDS if sturdiness <= each.up_to)
        distance = sum((score - usual) ** 2 for score, usual in zip(scores, _USUAL, strict=True))
        return beyond, abs(build.pool - quick.pv), distance

    scores = range(limits.SCORE[1] + 1)
    spreads = (
        (component, means, quick.value - component - means)
        for component, means in product(scores, scores)
        if quick.value - component - means in scores
    )
    return min(spreads, key=oddness)
