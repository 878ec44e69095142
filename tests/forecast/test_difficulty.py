"""A fight's difficulty, in one line."""

import pytest

from cyborg_gui.forecast import wording
from cyborg_gui.forecast.difficulty import Difficulty, difficulty_from
from cyborg_gui.ui.presenters.forecast import difficulty_tone
from tests.support.forecast import Party


@pytest.mark.parametrize(
    ("death", "dying", "line", "tone"),
    [
        (0.02, 0.1, "Easy: 99 % to win", "good"),
        (0.02, 0.5, "Tense (99 %) · dying 50 %", "warning"),
        (0.06, 0.5, "Tense (99 %) · death 6 %", "warning"),
        (0.3, 0, "Tense (99 %) · death 30 %", "bad"),
    ],
)
def test_a_fight_that_may_cost_a_life_says_so_and_is_not_green(death, dying, line, tone):
    known = Difficulty(0.99, death, dying)
    assert wording.difficulty(known).replace("\u00a0", " ") == line
    assert difficulty_tone(known) == tone


def test_the_risk_is_that_of_any_character():
    party = Party("simulacres")
    tally = party.forecast(party.prepare(4), 8)
    known = difficulty_from(tally)
    risks = [tally.risk(each.id) for each in party.characters]
    assert max(r.death for r in risks) <= known.death <= sum(r.death for r in risks)
    assert 0 < max(r.dying for r in risks) <= known.dying <= sum(r.dying for r in risks)
