"""The bands of a generated foe, in the order in which a search for a difficulty climbs them."""

from typing import NamedTuple

from cyborg_gui.play.bestiary import F
from cyborg_gui.play.foe_generator import FoeRecipes

MOST_IN_A_BAND = 24
_FEWEST_WITH_A_LEADER = 3


class Band(NamedTuple):
    size: int
    """With the leader."""
    rung: int
    leader_rung: int = 0
    """0 if it has none."""


def bands_of(recipes: FoeRecipes[F], count: int) -> list[Band]:
    """So many, all alike, from the weakest to the strongest."""
    return [Band(count, rung) for rung in range(1, recipes.RUNGS + 1)]


def bands_against(recipes: FoeRecipes[F], party: int) -> list[Band]:
    """Ordinary foes in growing numbers; then, once they are a crowd, better ones; then more.

    Each number overlaps the next, so that a search ends between two bands that differ little.
    """
    usual = recipes.RANK_AND_FILE
    crowd = min(2 * party + 1, MOST_IN_A_BAND)
    best = range(recipes.RUNGS - len(usual) + 1, recipes.RUNGS + 1)
    steps = [(1, rung) for rung in range(1, usual.start)]
    steps += [(size, rung) for size in range(1, crowd + 1) for rung in usual]
    steps += [(crowd, rung) for rung in range(usual.stop, best.stop)]
    steps += [(size, rung) for size in range(crowd + 1, MOST_IN_A_BAND + 1) for rung in best]
    return [
        Band(size, rung, min(rung + recipes.LEAD, recipes.RUNGS))
        if size >= _FEWEST_WITH_A_LEADER
        else Band(size, rung)
        for size, rung in steps
    ]
