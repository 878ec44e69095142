"""What the forecast's panel shows."""

import time
from collections import Counter

from cyborg_gui.engine.tactics import Fire
from cyborg_gui.forecast.simulation import Results
from cyborg_gui.games.cyborg.game import GAME
from cyborg_gui.ui.presenters.forecast import (
    BalancePresenter,
    ForecastPresenter,
    RisksGrid,
    band_lines,
)
from tests.support.cyborg import Skirmish, recruit


def test_a_risk_is_coloured_from_one_in_twenty_and_again_from_one_in_four():
    grid = RisksGrid()
    grid.party = [("a", "Véga"), ("b", "Kessler")]
    assert [cell.text for cell in grid.cells(0)] == ["Véga", "…", "…", "…", ""]
    counts = {("dead", "a"): 25, ("maimed", "a"): 5, ("dead", "b"): 4, ("health", "a"): 6000}
    grid.tally = Results(Counter({"fights": 100, ("dying", "a"): 40, **counts}))
    _name, death, dying, injury, health = grid.cells(0)
    assert dying.text == "40\u00a0%"
    assert (death.text, death.tone, injury.tone) == ("25\u00a0%", "bad", "warning")
    assert health.gauge == 0.6 and grid.cells(1)[1].tone == "muted"


def test_the_chart_is_told_without_its_empty_bands():
    assert band_lines([0, 0.25, 0, 0.75]) == ["25–50\u00a0%: 25\u00a0%", "75–100\u00a0%: 75\u00a0%"]


def test_it_starts_again_only_when_the_fight_changed_and_says_why_there_is_none(campaign):
    fight = Skirmish(campaign, recruit(), start=False)
    presenter = ForecastPresenter(campaign, GAME)
    assert presenter.follow(fight.arena) and not presenter.follow(fight.arena)
    presenter.start(fight.arena)
    assert presenter.forecast is None and presenter.excuse.startswith("No foe can fight")
    assert (presenter.odds().value, presenter.length()) == ("…", "")
    fight.add("guard")
    assert presenter.follow(fight.arena)


def test_the_choice_of_fire_is_remembered(campaign):
    ForecastPresenter(campaign, GAME).set_fire(party=False, foes=True)
    assert ForecastPresenter(campaign, GAME).fire == Fire(party=False, foes=True)


def test_a_deadly_fight_takes_more_than_one_guard(campaign):
    fight = Skirmish(campaign, recruit(), recruit("Véga"), start=False, guard=1)
    balance = BalancePresenter(campaign, GAME, fight.arena, Fire())
    balance.search("deadly")
    while not (proposal := balance.advance()).final:
        assert proposal.text.startswith("Trying") and not proposal.changes_the_fight
        time.sleep(0.02)
    balance.apply()
    guards = len(fight.arena.foes())
    assert guards > 1 and proposal.changes_the_fight
    assert proposal.foes == f"{guards} × Guard"
