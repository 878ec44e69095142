"""A duel, forecast, against its exact odds."""

from functools import cache

import icepool
import pytest

from cyborg_gui.engine import lineup
from cyborg_gui.engine.fight import FOES, PARTY
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.forecast.simulation import simulate
from cyborg_gui.games.anarchy.rules.fight import Battlefield, Fight
from cyborg_gui.games.anarchy.rules.tactics import AnarchyTactics
from tests.support.anarchy import BOOK, runner

BOXES, DAMAGE, SHOOTS, DEFENDS = 10, 6, 9, 7


def hits(dice):
    return dice @ (icepool.d6 >= 5)


@cache
def wounds(shooter, target):
    """Each three boxes cost a die. As many hits as the defence are enough."""
    net = hits(SHOOTS - shooter // 3) - hits(DEFENDS - target // 3)
    dealt = net.map(lambda n: DAMAGE + n if n >= 0 else 0)
    return {n: float(dealt.probability(n)) for n in dealt}


@cache
def first_wins(ours, theirs):
    """With these boxes filled, as the first is about to shoot."""
    won = nothing = 0
    for dealt, chance in wounds(ours, theirs).items():
        if theirs + dealt >= BOXES:
            won += chance
            continue
        for taken, other in wounds(theirs + dealt, ours).items():
            if not (dealt or taken):
                nothing = chance * other
            elif ours + taken < BOXES:
                won += chance * other * first_wins(ours + taken, theirs + dealt)
    return won / (1 - nothing)


def test_a_duel_agrees_with_its_exact_odds():
    first, second = runner("First", armour=0), runner("Second", armour=0)
    arena = Battlefield(BOOK, Fight("", "", ""), {})
    for duellist, side, score in ((first, PARTY, 20), (second, FOES, 10)):
        lineup.join(arena, [duellist], side)
        arena.mark(duellist.id, initiative=Total.of(Term("dice", score)))
    tally = simulate(AnarchyTactics(arena, Fire()), range(5000))
    assert 0.6 < first_wins(0, 0) < 0.8
    assert tally.mean("won") == pytest.approx(first_wins(0, 0), abs=0.02)
