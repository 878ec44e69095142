"""A mission's fights, forecast one after another."""

import pytest
from msgspec.structs import replace

from cyborg_gui.cli import main
from cyborg_gui.engine.asking import run
from cyborg_gui.engine.events import Fallen, FoesLeave, Group, PersonArrives, RoundBegins
from cyborg_gui.engine.game_time import HOUR
from cyborg_gui.forecast.itinerary import Itinerary, Stage, stage_results, worst_stage
from cyborg_gui.forecast.simulation import Dice
from cyborg_gui.games import GAMES
from cyborg_gui.games.anarchy.rules.fight import arena_without_fight
from cyborg_gui.story import dossier, missions
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.presenters.mission_forecast import MissionForecastPresenter
from cyborg_gui.ui.presenters.missions.encounters import EncountersPresenter
from tests.support.anarchy import BOOK, runner
from tests.support.forecast import Party

every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def party(game):
    made = Party(game, size=3)
    yield made
    made.campaign.close()


def through(party, *fights, care="none", times=8):
    stages = [Stage(party.tactics(fight), care) for fight in fights]
    return Itinerary(stages, today=1).simulate(range(times))


def arenas_entered(party, *fights, care="none"):
    """Each fight as the party comes into it, in one mission."""
    stages = [Stage(party.tactics(fight), care) for fight in fights]
    entered = []
    for tactics, _care in stages:

        def play(arena, order, play_on=tactics.play):
            entered.append(arena.copy())
            return play_on(arena, order)

        tactics.play = play
    Itinerary(stages, today=1).simulate([0])
    return entered


@every_game
def test_a_mission_of_one_fight_is_that_fight(party):
    fight = party.prepare(3)
    alone = party.forecast(fight, 8)
    mission = through(party, fight)
    assert mission.mean("won") == alone.mean("won")
    for character in party.characters:
        later, at_once = mission.risk(character.id), alone.risk(character.id)
        assert later.death + later.dying == at_once.death + at_once.dying
        assert later == at_once if later.death == at_once.death else later.death > at_once.death


@pytest.mark.parametrize("game", ["simulacres"])
def test_the_dying_whom_nobody_can_tend_die_with_no_rest_too(party):
    fight = party.prepare(12)
    alone = party.forecast(fight, 4)
    mission = through(party, fight, times=4)
    assert alone.mean("won") == 0 and alone.mean("one dying")
    deaths = [sum(t.risk(each.id).death for each in party.characters) for t in (alone, mission)]
    assert deaths[0] < deaths[1]


@every_game
def test_wounds_are_carried_and_more_care_heals_more(party):
    fights = party.prepare(3), party.prepare(1)
    cares = "none", "first_aid", "week"
    health = [stage_results(through(party, *fights, care=c), 1).health for c in cares]
    assert health[0] < health[1] < health[2] <= 1


def test_it_goes_wrong_where_the_party_is_beaten_and_goes_no_further(party):
    tally = through(party, party.prepare(1), party.prepare(25), party.prepare(1), times=3)
    assert tally.mean("won") == 0 and worst_stage(tally, 3) == 1
    shares = [stage_results(tally, rank)[:2] for rank in range(3)]
    assert shares == [(1, 0), (1, 1), (0, 0)]


def test_rounds_stay_spent_unless_there_is_time_to_reload(party):
    gun = party.foe().weapons[0]
    with party.campaign.change(lambda: "Arm") as change:
        change.put(*(replace(each, weapons=(gun,)) for each in party.characters))
    fights = party.prepare(2), party.prepare(1)
    shooter = party.characters[0].id
    for care, is_spent in (("none", True), ("first_aid", False)):
        _first, second = arenas_entered(party, *fights, care=care)
        assert bool(second.figures[shooter].weapons[0].spent) == is_spent


@every_game
def test_a_person_comes_back_as_the_last_fight_left_them(party):
    boss = party.person("Amano")
    figure = party.figure(boss)
    first = party.prepare(people=[boss])
    second = party.prepare(1, (RoundBegins(1), PersonArrives(boss.id)))
    third = party.prepare(1, (Fallen(Group(), 1), FoesLeave("fled")), people=[boss])
    before, between, after = arenas_entered(party, first, second, third)
    assert before.can_act(figure.id) and not after.can_act(figure.id)
    assert between.reserves[boss.id] != figure
    assert after.places[figure.id].began_down and party.figure(boss) == figure


def test_runners_stabilise_the_dying_and_sleep_off_their_stun():
    medic = runner("Doc", skills={"biotech": 6}, stun=2, treated=("first_aid",))
    patient = runner("Kit", physical=12)
    camp = arena_without_fight(BOOK, [medic, patient])
    party = Party("anarchy", size=1)
    tactics = party.tactics(party.prepare(1))
    assert camp.is_dying(patient.id)
    run(tactics.tend(camp, 1), Dice(0).answer)
    assert not camp.is_dying(patient.id) and camp.figures[medic.id].stun == 2
    run(tactics.rest(camp, 8 * HOUR), Dice(0).answer)
    assert camp.figures[medic.id].stun == 0


def test_the_order_is_the_scenes_and_the_choices_are_remembered(party):
    first, second, empty = party.prepare(1), party.prepare(2), party.prepare()
    chase = party.fights.prepare(party.campaign, screen="chase")
    [mission] = party.campaign.all(Mission)
    scene = replace(dossier.blank_part("scene", "The gate"), encounters=(second,))
    with party.campaign.change(lambda: "Write") as change:
        change.put(replace(mission, parts=(scene,)))
    presenter = MissionForecastPresenter(party.campaign, party.game)
    presenter.open(mission.id)
    assert presenter.follow() and not presenter.follow()
    ranks = {leg.id: leg.rank for leg in presenter.legs}
    assert list(ranks.items()) == [(second, 0), (first, 1), (empty, None), (chase, None)]
    listed = EncountersPresenter(party.campaign, party.game, print, presenter.mission).cards()
    assert [card.id for card in listed] == list(ranks)
    assert presenter.legs[-1].detail == "A chase is not forecast."
    presenter.move(first, -1)
    presenter.set_care(second, "night")
    presenter.toggle(first)
    again = MissionForecastPresenter(party.campaign, party.game)
    again.follow()
    told = [(leg.id, leg.rank, leg.care) for leg in again.legs[:2]]
    assert told == [(first, None, "first_aid"), (second, 0, "night")]
    party.fights.delete(party.campaign, second)
    assert again.follow() and again.excuse().startswith("Tick the fights")
    missions.delete_mission(party.campaign, party.campaign.get(Mission, mission.id))
    again.follow()
    assert again.legs == []


def test_the_command_plays_the_prepared_fights_of_a_mission(campaign, capsys):
    party = Party("cyborg", campaign=campaign)
    party.prepare(1)
    party.prepare(2)
    party.fights.prepare(campaign, screen="chase")
    missions.edit_mission(campaign, campaign.all(Mission)[0].id, "title", "Été noir")
    missions.add_mission(campaign, ())
    path = str(campaign.path)
    campaign.close()
    command = ["forecast", path, "--lang", "en", "--fights", "6"]
    assert main([*command, "--mission", "ete NOIR", "--care", "night"]) == 0
    told = capsys.readouterr().out
    assert "The party gets through" in told and "over 6 missions" in told
    assert told.index("1. Guard") < told.index("A night’s rest") < told.index("2. 2 Guards")
    assert "A chase is not forecast." in told and "\nB: death" in told
    for wrong, said in (
        (["--mission", "Mission 2"], "has no prepared fight"),
        (["--mission", "Other"], "No mission is called"),
        (["--care", "none"], "--care goes with --mission"),
    ):
        assert main([*command, *wrong]) == 1 and said in capsys.readouterr().err
