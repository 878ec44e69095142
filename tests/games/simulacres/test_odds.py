"""The odds that the window shows, against icepool's."""

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d6
from msgspec.structs import replace

from cyborg_gui.engine.totals import Total
from cyborg_gui.games.simulacres.rules import trials
from cyborg_gui.games.simulacres.rules.beings import Point
from cyborg_gui.games.simulacres.rules.book import LEVELS, Rulings
from cyborg_gui.games.simulacres.rules.trials import Stake
from tests.support.simulacres import BOOK, Brawl, hero


def margins(value, talent=0, precision=0, power=0, criticals=True):
    """The MR, or −1 for a failure, written again from the book."""
    skill = max(0, talent)

    def of(total):
        if criticals and total == 12:
            return -1
        if total >= value:
            return 0 if criticals and total == 2 else -1
        dice = power + (1 + skill) * (criticals and total <= 2 + skill + precision)
        return value - total + (dice @ d6 if dice else 0)

    return (2 @ d6).map(of)


def at_stake(value, talent=0, precision=0, power=0, speed=0):
    points = (
        [Point("precision", "critical")] * precision
        + [Point("power", "margin")] * power
        + [Point("speed", "tie")] * speed
    )
    return Stake(Total(value, ()), talent, tuple(points))


SIDES = st.tuples(
    st.integers(-2, 16), st.sampled_from(LEVELS), st.integers(0, 2), st.integers(0, 2)
)


@pytest.mark.parametrize("criticals", ["on", "off"])
@pytest.mark.parametrize("value", range(16))
def test_a_test(value, criticals):
    book = replace(BOOK, rulings=Rulings(criticals=criticals))
    exact = (margins(value, criticals=criticals == "on") >= 0).probability(True)
    assert trials.chance(book, at_stake(value)) == pytest.approx(float(exact))


@given(SIDES, SIDES, st.integers(0, 1))
def test_a_duel(ours, theirs, speed):
    wins = icepool.map(
        lambda a, b: a >= 0 and (a > b or (a == b and bool(speed))),
        margins(*ours),
        margins(*theirs),
    )
    assert trials.chance(BOOK, at_stake(*ours, speed), at_stake(*theirs)) == pytest.approx(
        float(wins.probability(True))
    )


def test_the_tracker_shows_them_for_each_fighter(gm, campaign):
    Brawl(campaign, hero(), thug=2)
    gm.start(campaign.path)

    def chance(one, other):
        return round(
            100 * float(icepool.map(lambda a, b: a >= 0 and a > b, one, other).probability(True))
        )

    lone, foe = margins(10, 1), margins(7)
    risk = chance(foe.pool(2).highest(1).sum(), lone)
    assert f"{chance(lone, foe)} % to hit · {risk} % to be hit at least once" in gm.words()
    assert gm.button("Thug 2").value.split() == [str(chance(foe, lone)), "%"]
