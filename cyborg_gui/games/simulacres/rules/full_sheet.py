"""Giving a quick NPC a whole sheet on which it tests as it did, as far as the rules allow."""

from itertools import product

from msgspec.structs import replace

from cyborg_gui.games.simulacres.rules import creation, sheet
from cyborg_gui.games.simulacres.rules.advancement import HIGHEST, MOST_RESERVE
from cyborg_gui.games.simulacres.rules.beings import Npc
from cyborg_gui.games.simulacres.rules.book import (
    COMPONENTS,
    DOMAINS,
    ENERGIES,
    LEVELS,
    MEANS,
    Book,
    Formula,
    Quick,
)

_BLOW = Formula("body", "action", "material")
_USUAL = (4.5, 2.5, 1)
"""A character's mean component, means and domain."""
_HIGHEST = tuple(HIGHEST[keys[0]] for keys in (COMPONENTS, MEANS, DOMAINS))


def with_full_sheet(book: Book, npc: Npc) -> Npc:
    """It keeps its value, talents, PS and EP, within the maxima of a character.

    One that had a sheet of its own before it was made quick gets that sheet back.
    """
    quick = npc.quick
    if quick is None:
        return npc
    full = replace(npc, quick=None)
    if has_own_scores(npc):
        return full
    full = replace(
        full,
        stats=_scores(full, quick),
        most_ps=min(quick.ps, MOST_RESERVE),
        most_ep=min(quick.ep, MOST_RESERVE),
        all_rounder=True,
    )
    return _trained_by(book, full, quick.value - physical_value(full))


def has_own_scores(npc: Npc) -> bool:
    """Those that were only spread from a value are even, but for Body."""
    groups = COMPONENTS[1:], MEANS, DOMAINS
    return any(len({npc.stats.get(key, 0) for key in keys}) > 1 for keys in groups)


def physical_value(full: Npc) -> int:
    """Of a test of Body, under the weight of its armour."""
    keys = _BLOW.component, _BLOW.means, _BLOW.domain
    return sum(sheet.score(full, key) for key in keys) + sheet.hindrance(full, _BLOW)


def _scores(full: Npc, quick: Quick) -> dict[str, int]:
    hindrance = sheet.hindrance(full, _BLOW)
    component, means, domain = _spread(quick, hindrance)
    return {
        **dict.fromkeys(COMPONENTS, component),
        **dict.fromkeys(MEANS, means),
        **dict.fromkeys(DOMAINS, domain),
        **{key: full.stats.get(key, 0) for key in ENERGIES},
        # A quick NPC is never hindered: more Body makes up for the armour that now weighs on it.
        "body": min(component - hindrance, HIGHEST["body"]),
    }


def _spread(quick: Quick, hindrance: int) -> tuple[int, ...]:
    """The component, means and domain that make its value and come nearest to a character's."""

    def oddness(scores: tuple[int, ...]) -> tuple[int, int, int, float]:
        body = scores[0] - hindrance
        beyond = sum(
            max(group.lowest - score, score - group.highest, 0)
            for score, group in zip(scores, creation.GROUPS, strict=True)
        )
        build = next(each for each in sheet.BUILDS if body + scores[1] <= each.up_to)
        distance = sum((score - usual) ** 2 for score, usual in zip(scores, _USUAL, strict=True))
        return max(0, body - HIGHEST["body"]), beyond, abs(build.pool - quick.pv), distance

    value = min(quick.value, sum(_HIGHEST))
    spreads = product(*(range(highest + 1) for highest in _HIGHEST))
    return min((scores for scores in spreads if sum(scores) == value), key=oddness)


def _trained_by(book: Book, full: Npc, missing: int) -> Npc:
    """Its weapons' talents make up for the points that its scores could not hold."""
    bought = dict(full.bought)
    for weapon in sheet.arms(book, full):
        key = sheet.talent_for(book, full, weapon)
        now = sheet.level(book, full, key)
        if key and now is not None:
            higher = [level for level in LEVELS if now < level <= now + missing]
            bought |= {key: higher[-1]} if higher else {}
    return replace(full, bought=bought)
