"""A duel, forecast, against its exact odds."""

from functools import cache

import icepool
import pytest
from msgspec.structs import replace

from cyborg_gui.engine import lineup
from cyborg_gui.engine.fight import FOES, PARTY
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.forecast.simulation import simulate
from cyborg_gui.games.simulacres.rules.beings import Npc
from cyborg_gui.games.simulacres.rules.book import Quick, Rulings, Weapon
from cyborg_gui.games.simulacres.rules.fight import Battlefield, Fight
from cyborg_gui.games.simulacres.rules.tactics import SimulacresTactics
from cyborg_gui.games.simulacres.tables import printed_book

BOOK = replace(printed_book(), rulings=Rulings(criticals="off"))
OURS, THEIRS, PV = 9, 8, 4


def margin(value):
    return (2 @ icepool.d6).map(lambda total: max(0, value - total))


def column_d(total):
    row = max(n for n, lowest in enumerate(BOOK.damage.lowest) if total >= lowest)
    return BOOK.damage.rows[row][3]


def one_pass(ours, theirs):
    """The higher margin strikes: PV that they lose, or, under 0, that we do."""
    if ours == theirs:
        return 0
    return (2 @ icepool.d6 + max(ours, theirs)).map(column_d) * (1 if ours > theirs else -1)


PASS = icepool.map(one_pass, margin(OURS), margin(THEIRS)).reroll([0], depth="inf")


@cache
def we_win(ours, theirs):
    if min(ours, theirs) <= 0:
        return float(ours > 0)
    return sum(
        float(PASS.probability(n)) * we_win(ours + min(0, n), theirs - max(0, n)) for n in PASS
    )


def test_a_duel_agrees_with_its_exact_odds():
    arena, sword = Battlefield(BOOK, Fight("", "", ""), {}), Weapon("sword", "Sword", pv="D")
    for side, value in ((PARTY, OURS), (FOES, THEIRS)):
        duellist = Npc(
            id=side, name=side, quick=Quick(value, PV, 99, 4), weapons=(replace(sword, bare=True),)
        )
        lineup.join(arena, [duellist], side)
    tally = simulate(SimulacresTactics(arena, Fire()), range(5000))
    assert 0.6 < we_win(PV, PV) < 0.9
    assert tally.mean("won") == pytest.approx(we_win(PV, PV), abs=0.02)
