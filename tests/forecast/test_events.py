"""A forecast plays a fight's events, and balancing scales them."""

import pytest
from msgspec.structs import replace

from cyborg_gui.engine.asking import run
from cyborg_gui.engine.events import (
    ClockFills,
    Event,
    Fallen,
    FoesArrive,
    FoesLeave,
    Group,
    HealthBelow,
    InWords,
    ModifierChanges,
    PersonArrives,
    RoundBegins,
)
from cyborg_gui.engine.fight import PARTY
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.forecast import wording
from cyborg_gui.forecast.fitting import find_fit, fit
from cyborg_gui.forecast.numbers import Numbers
from cyborg_gui.forecast.simulation import Dice
from cyborg_gui.games import GAMES
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.presenters.forecast import BalancePresenter
from tests.support.forecast import Party

every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def party(game):
    made = Party(game, size=4)
    yield made
    made.campaign.close()


def played_once(party, fight):
    tactics = party.tactics(fight)
    arena = tactics.start.copy()
    verdict, rounds = run(tactics.play(arena, list(arena.places)), Dice(1).answer)
    return verdict, rounds, arena


def numbers_of(party, fight):
    return Numbers(party.campaign, party.game, party.arena(fight))


@every_game
def test_a_fight_waits_for_its_wave_and_for_the_person_who_comes_with_it(party):
    boss = party.person("Amano")
    fight = party.prepare(1, (RoundBegins(9), FoesArrive(party.guard), PersonArrives(boss.id)))
    verdict, rounds, arena = played_once(party, fight)
    assert verdict == "won" and rounds >= 9
    assert len(arena.foes()) == 3 and party.figure(boss).id in arena.foes()
    assert not arena.able(arena.foes())


@every_game
def test_the_last_to_fall_calls_a_wave_but_a_count_out_of_reach_holds_nothing_up(party):
    wave = FoesArrive(party.guard)
    fight = party.prepare(1, (Fallen(Group(), 1), wave), (Fallen(Group(), 3), wave))
    verdict, _rounds, arena = played_once(party, fight)
    assert verdict == "won" and len(arena.foes()) == 2


@every_game
def test_those_who_leave_are_left_alone(party):
    boss = party.person("Amano")
    figure = party.figure(boss)
    flight = RoundBegins(1), FoesLeave("fled", Group(figure=figure.id))
    verdict, _rounds, arena = played_once(party, party.prepare(1, flight, people=[boss]))
    assert verdict == "won" and arena.health_points(figure.id) == (
        party.arena(arena.fight.id).health_points(figure.id)
    )


def test_a_surrender_stops_the_blows_in_mid_phase(party):
    fight = party.prepare(5, (Fallen(Group(), 1), FoesLeave("surrendered")))
    verdict, _rounds, arena = played_once(party, fight)
    assert verdict == "won"
    assert [arena.places[id_].exit for id_ in arena.foes()].count("surrendered") == 4


def test_a_modifier_counts_from_the_round_in_which_it_sets_in(party):
    lit = party.forecast(party.prepare(4))
    dark = party.forecast(party.prepare(4, (RoundBegins(2), ModifierChanges("darkness"))))
    too_late = party.forecast(party.prepare(4, (RoundBegins(99), ModifierChanges("darkness"))))
    assert dark.mean("rounds") > lit.mean("rounds") and too_late == lit


def test_allies_who_arrive_fight_for_the_party(party):
    alone = party.forecast(party.prepare(12), 6)
    helped = party.forecast(
        party.prepare(12, (RoundBegins(1), FoesArrive("trooper", 12, PARTY))), 6
    )
    assert helped.mean("won") > alone.mean("won")


def test_what_it_cannot_judge_or_find_changes_nothing_and_is_told(party):
    wave = FoesArrive(party.guard, 9)
    gone = RoundBegins(50), FoesArrive("deleted"), PersonArrives("deleted")
    fight = party.prepare(2, (InWords("The alarm rings"), wave), (ClockFills("x"), wave), gone)
    assert party.forecast(fight) == party.forecast(party.prepare(2))
    arena = party.arena(fight)
    assert (
        wording.events_counted(party.campaign, arena.fight) == "1 event played, 2 events left out"
    )
    lines = wording.events_in_words(party.campaign, party.game, arena)
    assert lines[1].startswith("Event left out · The alarm rings: nine ")
    named = wording.events_left_out(party.campaign, party.game, arena.fight)
    assert named.startswith("Not played: The alarm rings · ")


def test_waves_and_counts_keep_their_share(party):
    guards = Group(foe=party.guard)
    fight = party.prepare(
        3,
        (Fallen(guards, 2), FoesArrive(party.guard, 3)),
        (Fallen(guards, 6), FoesArrive("matriarch")),
        (Fallen(Group(side=PARTY), 2), FoesLeave("fled")),
    )
    numbers = numbers_of(party, fight)

    def shape(total):
        tried = numbers.tried(total)
        first, second, third = tried.fight.events
        counts = [event.when.count for event in (first, second, third)]
        return len(tried.foes()), first.then[0].count, second.then[0].count, counts

    assert shape(numbers.present) == (3, 3, 1, [2, 6, 2])
    assert shape(13) == (6, 6, 1, [4, 12, 2])
    assert shape(5) == (2, 2, 1, [1, 4, 2])
    assert numbers.fewest == 3 and shape(3) == (1, 1, 1, [1, 2, 2])
    before = party.arena(fight).fight
    numbers.apply(13)
    assert party.arena(fight).fight.events[0].then[0].count == 6
    party.campaign.undo()
    assert party.arena(fight).fight == before


def test_a_figure_that_an_event_names_is_neither_copied_nor_dropped(party):
    fight = party.prepare(3)
    last = list(party.arena(fight).foes())[-1]
    party.fights.add_foes(party.campaign, fight, party.foe("matriarch"), 1)
    party.plan(
        fight,
        (Fallen(Group(figure=last)), FoesLeave("fled")),
        (HealthBelow(Group(foe="matriarch"), 30), FoesLeave("fled")),
    )
    numbers = numbers_of(party, fight)
    assert (numbers.present, numbers.fewest) == (2, 0)
    for total in (0, 9):
        foes = numbers.tried(total).foes()
        assert last in foes and len(foes) == total + 2
        assert [foe.source for foe in foes.values()].count("matriarch") == 1


def test_a_proposal_names_its_waves(party):
    fight = party.prepare(2, (RoundBegins(4), FoesArrive(party.guard, 1)))
    presenter = BalancePresenter(party.campaign, party.game, party.arena(fight), Fire())
    assert presenter.foes_in_words(6) == "4 × Guard, then 2 × Guard (round 4)"


def test_a_proposal_says_that_it_changes_a_count_of_the_fallen(party):
    fight = party.prepare(3, (Fallen(Group(), 2), FoesLeave("surrendered")))
    presenter = BalancePresenter(party.campaign, party.game, party.arena(fight), Fire())
    assert presenter.warning_about(2) == "An event changes: 1 falls, instead of 2."
    assert presenter.warning_about(3) == ""


def test_fitting_is_repeatable_and_joins_the_step_that_asks_for_it():
    party = Party("cyborg", size=2)
    fight = party.prepare(1, (RoundBegins(2), FoesArrive(party.guard)), aim="hard")
    expected = find_fit(party.campaign, party.game, fight)
    with party.campaign.change(lambda: "Draft") as change:
        found = fit(party.campaign, party.game, fight, change)
    assert found.chance == expected.chance and found.is_near
    fitted = party.arena(fight).fight
    assert fitted.foe_count > 1 and fitted.events[0].then[0].count > 1
    party.campaign.undo()
    assert party.arena(fight).fight.foe_count == 1


def test_a_skirmish_has_half_the_foes_of_an_easy_fight():
    party = Party("cyborg", size=2)
    counts = {}
    for aim in ("easy", "skirmish"):
        fight = party.prepare(1, aim=aim)
        with party.campaign.change(lambda: "Fit") as change:
            fit(party.campaign, party.game, fight, change)
        counts[aim] = party.arena(fight).fight.foe_count
    assert counts["skirmish"] == (counts["easy"] + 1) // 2 < counts["easy"]


def test_fitting_says_how_far_a_lone_person_is_from_the_aim(party):
    fight = party.prepare(people=[party.person("Amano")], aim="deadly")
    with party.campaign.change(lambda: "Fit") as change:
        found = fit(party.campaign, party.game, fight, change)
    assert found.chance == 1 and not found.is_near
    assert party.arena(fight).fight.foe_count == 1


@every_game
def test_it_tells_of_the_wave_that_it_awaits_and_of_the_mission_s_own_arrivals(party):
    wave = FoesArrive(party.guard)
    arena = party.arena(
        party.prepare(2, (RoundBegins(4), wave), (RoundBegins(6), FoesLeave("fled")))
    )
    assert wording.wave_awaited(arena) == "No victory before the wave of round 4"
    assert wording.wave_awaited(party.arena(party.prepare(2))) == ""
    alarm = Event("1", InWords("The alarm rings"), (wave,))
    events = alarm, replace(alarm, id="2", fired=True), Event("3", InWords("Dawn"))
    with party.campaign.change(lambda: "") as change:
        change.put(Mission("raid", "Raid", events=events))
    fight = replace(arena.fight, mission="raid")
    assert wording.events_counted(party.campaign, fight) == "2 events played, 1 event left out"
    named = wording.events_left_out(party.campaign, party.game, fight)
    assert named == "Not played: The alarm rings"
