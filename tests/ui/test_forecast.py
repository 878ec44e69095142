"""The forecast, at the window and on the command line."""

import multiprocessing
import re
import shutil
from collections import Counter

import pytest
from msgspec.structs import replace

from cyborg_gui.cli import main
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import local
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.forecast.numbers import Numbers
from cyborg_gui.forecast.simulation import Results, simulate
from cyborg_gui.forecast.workers import Forecast
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.games.cyborg.play.alien_generator import AlienRecipes
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe
from cyborg_gui.play.new_campaign import create_campaign
from cyborg_gui.ui.presenters.foe_generator import FoeGenerator
from tests.support.cyborg import Skirmish, recruit
from tests.support.tour import first_figure

every_game = pytest.mark.parametrize("game", GAMES)


def tactics_of(demo, game):
    game = load_game(game)
    return game.rules.tactics(game.rules.fights.load(demo, demo.info.fight), Fire())


@every_game
def test_the_workers_give_what_one_process_would(demo, game):
    forecast = Forecast(tactics := tactics_of(demo, game), 61)
    assert forecast.is_over(wait=60)
    tally = forecast.tally
    assert tally == simulate(tactics, range(61))
    assert sum(map(tally.mean, ("won", "lost", "stalemate"))) == pytest.approx(1)
    assert sum(tally.chart) == pytest.approx(1)


@pytest.mark.parametrize(("won", "fights", "margin"), [(50, 100, 0.0962), (100, 100, 0.037)])
def test_the_margin_is_wilsons(won, fights, margin):
    assert Results(Counter(won=won, fights=fights)).margin() == pytest.approx(margin, abs=1e-4)


def test_a_worker_that_dies_is_a_plain_error_and_the_next_forecast_runs(demo, game):
    forecast = Forecast(tactics := tactics_of(demo, game), 10**6)
    for worker in multiprocessing.active_children():
        worker.kill()
    with pytest.raises(UserError, match="The forecast stopped"):
        forecast.is_over(wait=60)
    assert Forecast(tactics, 5).is_over(wait=60)


@every_game
def test_it_refines_stops_and_follows_the_fight_without_touching_it(gm, game):
    gm.start(demo=True, game=game).session.go("fight")
    before = gm.campaign.path.read_bytes(), gm.session.dice.getstate()
    gm.click("Forecast")
    first = (panel := first_figure(gm)).forecast
    assert "The party wins" in gm.words() and "points, over" in gm.words()
    gm.click("The tactics assumed")
    assert "best expected damage" in gm.words()
    gm.press("Escape")
    assert all(c.name in gm.words() for c in gm.session.game.characters(gm.campaign) if c.active)
    gm.click("Stop")
    assert first.is_over() and 0 < first.tally.fights < first.fights
    assert (gm.campaign.path.read_bytes(), gm.session.dice.getstate()) == before

    gm.press("Ctrl+E")
    gm.qtbot.waitUntil(lambda: panel.forecast is not first)
    gm.qtbot.waitUntil(lambda: panel.forecast.tally.fights > 0)
    seen = panel.forecast.tally.fights
    gm.qtbot.waitUntil(lambda: panel.forecast.tally.fights > seen)
    gm.press("F2")
    assert panel.forecast.is_over()


def test_balancing_proposes_more_foes_for_a_harder_fight_and_can_be_undone(gm):
    gm.start(demo=True).session.go("fight")
    gm.press("Ctrl+N", "Ctrl+Shift+O")
    assert "No foe can fight" in gm.words()
    gm.type("shearer\n")
    balancing, proposed = first_figure(gm).balancing, []
    for level in ("Easy", "Deadly"):
        gm.click(level)
        gm.qtbot.waitUntil(lambda: "wins about" in balancing.proposal.text(), timeout=60_000)
        proposed.append(int(balancing.proposal.text().split()[0]))
    assert 1 < proposed[0] < proposed[1]
    forecast = first_figure(gm).forecast
    seen = min(forecast.tally.fights, forecast.fights - 1)
    gm.qtbot.waitUntil(lambda: forecast.tally.fights > seen, timeout=60_000)

    def foes():
        return [f for f in gm.screen.tracker.arena.figures.values() if not f.who.player]

    gm.click("Field these")
    assert len({local(foe.name) for foe in foes()}) == proposed[1]
    gm.press("Ctrl+Z")
    assert len(foes()) == 1


def test_numbers_keep_their_proportions_and_a_leader_stays_alone(campaign):
    fight = Skirmish(campaign, recruit(), start=False, matriarch=1, guard=4, spitter=2)
    numbers = Numbers(campaign, load_game("cyborg"), fight.arena)
    shares = {n: [count for _name, count in numbers.listed(n)] for n in (3, 7, 13)}
    assert shares == {3: [1, 1, 1], 7: [1, 4, 2], 13: [1, 8, 4]}
    numbers.apply(4)
    assert len(fight.names) == 5


def test_the_generator_aims_an_alien_at_the_squad(gm):
    gm.start(demo=True).session.go("bestiary")
    known = gm.campaign.all(Foe)
    gm.press("Ctrl+R")
    gm.choose("Menace", "For the present squad: hard")
    gm.fill("How many", "1\t")
    # This alien comes in a strength that is hard; the next weaker and stronger are 0.1 away.
    gm.session.dice.seed(3)
    gm.click("Generate")
    (alien,) = (foe for foe in gm.campaign.all(Foe) if foe not in known)
    generator = FoeGenerator(gm.session.game, AlienRecipes(gm.campaign), gm.session.dice)
    tactics = generator.trial([(alien, 1)])
    announced = int(re.search(r"wins about (\d+)", gm.words())[1]) / 100
    other_fights = simulate(tactics, range(9000, 10_000))
    sampling_error = 0.03  # Of 1,000 fights, 19 times in 20: 1.96 × √(0.7 × 0.3 ÷ 1,000).
    assert other_fights.mean("won") == pytest.approx(0.7, abs=sampling_error)
    assert other_fights.mean("won") == pytest.approx(announced, abs=sampling_error)


@every_game
def test_the_command_gives_the_same_figures_for_a_seed(game, tmp_path, capsys):
    path, printed = shutil.copy(load_game(game).demo, tmp_path), []
    for seed in "112":
        assert main(["forecast", path, "--fights", "30", "--seed", seed, "--lang", "fr"]) == 0
        printed.append(capsys.readouterr().out)
    assert "sur 30 combats" in printed[0] and printed[0] == printed[1] != printed[2]


def test_the_command_says_when_there_is_no_fight(tmp_path, capsys):
    create_campaign(load_game("cyborg"), "Empty", path := tmp_path / "empty.cyborg")
    assert main(["forecast", str(path)]) == 1
    assert "has no running or prepared fight" in capsys.readouterr().err


def test_the_dead_run_no_risk_and_a_finished_fight_has_no_forecast(gm):
    gm.start(demo=True)
    vega = next(each for each in gm.campaign.all(Cyborg) if local(each.name) == "Véga")
    MANUAL_EDITS.correct(gm.campaign, replace(vega, states=("dead",)))
    gm.press("Ctrl+Shift+O")
    party = tactics_of(gm.campaign, "cyborg").party
    assert len(party) == 3 and vega.id not in party
    gm.press("Ctrl+Shift+E")
    gm.qtbot.waitUntil(lambda: "This fight is over." in gm.words())
