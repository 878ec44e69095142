from collections import Counter
from itertools import product

import icepool
from hypothesis import given
from hypothesis import strategies as st

from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.cyborg.play.roster import ROSTER, random_cyborg
from cyborg_gui.games.cyborg.rules import creation, sheet
from cyborg_gui.games.cyborg.tables import printed_book
from tests.support.cyborg import recruit

BOOK = printed_book()


@given(st.integers())
def test_a_random_cyborg_is_legal_and_sensibly_spent(seed):
    cyborg = random_cyborg(BOOK, Dice(seed), "id", "Name")
    assert creation.problems(BOOK, cyborg) == []
    assert len(set(cyborg.owned)) == 6
    assert all(3 <= stat <= 18 for stat in cyborg.stats.values())
    assert 20 <= cyborg.health == cyborg.max_health <= 50
    assert [w.id for w in cyborg.weapons] == ["chainsaw", "sawn_off_shotgun", "grenade_launcher"]
    assert sheet.skill(BOOK, cyborg, "dodge").value == 40 or cyborg.credit["dodge"] == 20
    assert sheet.skill(BOOK, cyborg, "firearms").value >= 40


def test_dropping_a_die_gives_the_exact_odds_of_the_best_three():
    totals = Counter(
        sum(dice) - dice[creation.dropped_die(dice)] for dice in product(range(1, 7), repeat=4)
    )
    assert totals == dict(icepool.d6.highest(4, 3).items())


@given(st.sampled_from(sorted(BOOK.skills)), st.integers(0, 150))
def test_a_percentage_copied_from_paper_is_the_one_shown(skill, wanted):
    cyborg = creation.with_percentage(BOOK, recruit(), skill, wanted)
    assert sheet.uncapped_skill(BOOK, cyborg, skill).value == wanted
    assert "credit_on_unowned_skill" not in creation.problems(BOOK, cyborg)


def test_a_wound_does_not_make_a_legal_sheet_illegal():
    assert creation.problems(BOOK, recruit(wounds={"left_leg": "severed"})) == []


def test_names_never_run_out(campaign):
    dice, taken = Dice(1), set()
    for _name in range(300):
        taken.add(ROSTER.suggest_name(campaign, dice, taken))
    assert len(taken) == 300
