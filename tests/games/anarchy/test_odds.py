"""The odds that the window shows, against icepool's."""

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from cyborg_gui.engine.totals import Total
from cyborg_gui.games.anarchy.rules import pools
from cyborg_gui.games.anarchy.rules.book import Rulings
from cyborg_gui.games.anarchy.rules.pools import Pool
from tests.support.anarchy import BOOK, Skirmish, runner


def hits(dice, rerolls=0, edge="", dodging=False):
    die = icepool.d6 >= (4 if edge == "before" else 5)
    most = dice if dodging or edge == "after" else min(3, rerolls)

    def again(first):
        return first + (min(most, dice - first) @ die if min(most, dice - first) else 0)

    return (dice @ die).map(again) if dice else icepool.Die([0])


POOLS = st.tuples(
    st.integers(0, 14), st.integers(0, 5), st.sampled_from(["", "before", "after"]), st.booleans()
)


@given(POOLS, POOLS, st.sampled_from(["succeeds", "fails"]))
def test_one_pool_against_another(ours, theirs, zero):
    book = replace(BOOK, rulings=Rulings(zero_hits=zero))
    first, second = (Pool(Total(dice, ()), *rest) for dice, *rest in (ours, theirs))
    lands = icepool.map(
        lambda a, b: ours[0] > 0 and a >= b and (a > 0 or zero == "succeeds"),
        hits(*ours),
        hits(*theirs),
    )
    assert pools.chance(book, first, second) == pytest.approx(float(lands.probability(True)))
    escapes = (hits(*ours) > hits(*theirs)).probability(True)
    assert pools.chance(book, first, second, strictly=True) == pytest.approx(float(escapes))
    assert pools.mean_hits(first) == pytest.approx(float(hits(*ours).mean()))


@given(POOLS, st.integers(0, 6))
def test_an_awaited_roll_carries_its_chance_with_the_reroll(ours, needed):
    dice, *rest = ours
    rule = pools.roll(Pool(Total(dice + 1, ()), *rest), "defence", goal=pools.Goal(needed))
    exact = (hits(dice + 1, *rest) >= needed).probability(True)
    assert next(rule).chance == pytest.approx(float(exact))


@pytest.mark.parametrize("dice", [1, 2, 5, 12])
def test_the_dying_need_more_hits_than_ones(dice):
    balance = dice @ icepool.Die([-1, 0, 0, 0, 1, 1])
    exact = (balance > 0).probability(True)
    assert pools.chance_without_trouble(dice) == pytest.approx(float(exact))


def test_the_tracker_shows_them(gm, campaign):
    Skirmish(campaign, runner(), guard=1)
    gm.start(campaign.path)
    gm.click("Fight")
    exact = round(100 * float((hits(9) >= hits(4)).probability(True)))
    prompt = gm.screen.tracker.panel.dice.prompt
    assert prompt.question.dice == "9 dice" and prompt.stakes.text().startswith(str(exact))
