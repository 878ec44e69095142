"""Fitting keeps a fight's sense, and does not drift."""

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.engine import event_rules
from cyborg_gui.engine.events import Fallen, FoesArrive, FoesLeave, Group, RoundBegins
from cyborg_gui.forecast import fitting
from cyborg_gui.forecast.following_party import fit_mission
from cyborg_gui.forecast.numbers import Numbers
from cyborg_gui.story.records import Mission
from tests.support.forecast import Party

ROUT = Fallen(Group(), 2), FoesLeave("surrendered")


@pytest.fixture
def party(monkeypatch):
    monkeypatch.setattr(fitting, "_FIGHTS", 10)
    monkeypatch.setattr(fitting, "_FEWEST_FIGHTS", 10)
    made = Party("cyborg", size=5)
    yield made
    made.campaign.close()


def names(arena):
    return [local(foe.name) for foe in arena.foes().values()]


def fitted(party, fight, size):
    """Its foes, its wave and its count of the fallen, for so many characters."""
    [mission] = party.campaign.all(Mission)
    with party.campaign.change(lambda: "Choose") as change:
        change.put(replace(mission, squad=tuple(each.id for each in party.characters[:size])))
    fit_mission(party.campaign, party.game, mission.id)
    arena = party.arena(fight)
    rout, wave = arena.fight.events
    return names(arena), wave.then[0].count, rout.when.count


def test_the_same_party_gets_the_same_fight_and_several_stay_several(party):
    fight = party.prepare(3, ROUT, (RoundBegins(2), FoesArrive(party.guard, 2)), aim="skirmish")
    large = fitted(party, fight, 5)
    small = fitted(party, fight, 1)
    assert small == (["Guard 1", "Guard 2"], 1, 1) != large
    assert fitted(party, fight, 1) == small
    assert fitted(party, fight, 5) == large


def test_a_count_that_the_gm_changes_is_kept(party):
    wave = RoundBegins(2), FoesArrive(party.guard)
    fight = party.prepare(3, ROUT, wave, aim="skirmish")
    fitted(party, fight, 5)
    assert fitted(party, fight, 1)[2] == 1
    party.plan(fight, ROUT, wave)
    assert fitted(party, fight, 1)[2] == 2


def test_balancing_leaves_one_to_surrender_and_no_gap_in_the_numbers(party):
    fight = party.prepare(3, ROUT, (RoundBegins(2), FoesArrive(party.guard)))
    numbers = Numbers(party.campaign, party.game, party.arena(fight))
    numbers.apply(numbers.fewest)
    arena = party.arena(fight)
    assert arena.fight.events[0].when.count == 1
    event_rules.fire(arena, arena.fight.events[1])
    assert names(arena) == ["Guard 1", "Guard 2", "Guard 3"]
