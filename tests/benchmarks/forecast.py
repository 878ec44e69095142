"""The forecast, on four cyborgs against six foes."""

import statistics
import time
from unittest.mock import patch

from cyborg_gui.engine.events import Fallen, FoesArrive, FoesLeave, Group, RoundBegins
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.forecast.itinerary import Itinerary, Stage
from cyborg_gui.forecast.simulation import Dice, simulate
from cyborg_gui.forecast.workers import Forecast
from cyborg_gui.games import load_game
from cyborg_gui.games.cyborg.rules.tactics import CyborgTactics
from cyborg_gui.play.new_campaign import blank_campaign
from tests.support.cyborg import Skirmish, recruit
from tests.support.forecast import Party

FOES = {"guard": 3, "convert": 3}


def encounter():
    campaign = blank_campaign(load_game("cyborg"), "Benchmark")
    fight = Skirmish(campaign, *(recruit(name) for name in "ABCD"), start=False, **FOES)
    return CyborgTactics(fight.arena, Fire())


def rolls(tactics, fights=500):
    """How many a fight takes, as the forecast plays it."""
    with patch.object(Dice, "answer", autospec=True, side_effect=Dice.answer) as answer:
        simulate(tactics, range(fights))
    return answer.call_count / fights


def _seconds(tactics, fights, workers):
    began = time.perf_counter()
    Forecast(tactics, fights, workers=workers).is_over(wait=None)
    return time.perf_counter() - began


def _first_figure(tactics):
    began, forecast = time.perf_counter(), Forecast(tactics, workers=2)
    while not forecast.tally.fights:
        time.sleep(0.002)
    forecast.cancel()
    return (time.perf_counter() - began) * 1000


def rates():
    """Its ceilings are the floors of the rates, turned over."""
    tactics = encounter()
    runs = [[_seconds(tactics, 2000, workers) for workers in (1, 2)] for _run in range(6)][1:]
    one, two = (statistics.median(each) / 2 for each in zip(*runs, strict=True))
    what = f"a fight of {rolls(tactics):.0f} rolls on one core ({1000 / one:.0f} a second)"
    yield what, one * 1000, 2000, "µs", 1
    yield f"on two cores ({one / two:.2f}× the rate)", two * 1000, one * 1000, "µs", 1 / 1.6
    # Each starts as the last is cancelled, as when an encounter changes.
    firsts = [_first_figure(encounter()) for _run in range(9)]
    yield "a forecast's first figure", statistics.median(firsts), 300, "ms", 1


def _medians(*works):
    """In milliseconds of this process. They take turns, so that a slow spell weighs on each."""

    def timed(work):
        began = time.process_time()
        work()
        return (time.process_time() - began) * 1000

    runs = [[timed(work) for work in works] for _run in range(6)][1:]
    return map(statistics.median, zip(*runs, strict=True))


def events_and_missions():
    party = Party("cyborg", size=4)
    seeds = range(200)
    wave = RoundBegins(2), FoesArrive(party.guard, 2)
    surrender = Fallen(Group(), 5), FoesLeave("surrendered")
    eventful = party.tactics(party.prepare(4, wave, surrender))
    plain = party.tactics(party.prepare(6))
    times = _medians(lambda: simulate(eventful, seeds), lambda: simulate(plain, seeds))
    yield "200 fights with a wave and a surrender, against none", *times, "ms", 2
    fights = [party.tactics(party.prepare(guards)) for guards in (3, 4, 4)]
    mission = Itinerary([Stage(tactics, "first_aid") for tactics in fights], today=1)
    times = _medians(
        lambda: mission.simulate(seeds), lambda: [simulate(each, seeds) for each in fights]
    )
    yield "200 missions of three fights, against those fights apart", *times, "ms", 2
