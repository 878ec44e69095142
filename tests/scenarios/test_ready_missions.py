"""The missions that ship with the program."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import LANGUAGES, speaking
from cyborg_gui.core.markdown.links import CheckButton
from cyborg_gui.core.markdown.model import runs_in
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.game_time import DAY, HOUR
from cyborg_gui.engine.telling import tell
from cyborg_gui.exchange.importing import plan_import
from cyborg_gui.forecast.following_party import fit_mission, start_fight
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.play.mission_warnings import warnings_of
from cyborg_gui.play.names import names_of
from cyborg_gui.play.new_campaign import blank_campaign
from cyborg_gui.play.opening import open_mission
from cyborg_gui.play.people import figure_of
from cyborg_gui.scenarios.ready import add_ready, ready_missions
from cyborg_gui.store.log import Search
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.dossier import parts_of
from cyborg_gui.story.records import Mission, NotebookEntry
from tests.support.playing import stored

CYBORG = load_game("cyborg")


def added(campaign, game, number=0, recruits=0):
    ready = ready_missions(game)[number]
    return campaign.get(Mission, add_ready(campaign, game, ready, Dice(1), recruits))


def foe_counts(campaign, mission):
    return [fight.foe_count for fight in CYBORG.rules.fights.of_mission(campaign, mission.id)]


@pytest.mark.parametrize("game_id", GAMES)
def test_what_ships_is_what_the_sources_give(game_id, monkeypatch, capsys):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "packaging")
    from make_missions import exports

    built = dict(exports(game_id))
    assert len(built) == (3 if game_id == "cyborg" else 1)
    assert [path.name for path, content in built.items() if path.read_bytes() != content] == []
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("game_id", GAMES)
def test_each_imports_alone_as_any_export_and_fills_an_evening(game_id):
    game = load_game(game_id)
    for ready in ready_missions(game):
        campaign = blank_campaign(game, "Test")
        plan = plan_import(campaign, game, [ready.path])
        assert (plan.undecided(), plan.remarks()) == ([], [])
        plan.apply()
        (mission,) = campaign.all(Mission)
        scenes = parts_of(mission, "scene")
        assert len(scenes) >= 5 and parts_of(mission, "handout") and campaign.all(Clock)
        assert all(fight.events for fight in ready.fights if fight.screen == "fight")
        tests = set()
        for language in LANGUAGES:
            with speaking(language):
                assert warnings_of(campaign, game, mission) == []
                assert all(scene.text[language] for scene in scenes)
                texts = (names_of(campaign, game).linked(s.secrets, mission.id) for s in scenes)
                links = [run.link for text in texts for run in runs_in(text)]
                tests.add(frozenset(link for link in links if isinstance(link, CheckButton)))
        assert len(tests) == 1, f"{ready.path.name} has other tests in each language"


def test_a_later_episode_keeps_what_play_made_of_the_people_and_the_campaign_s_clock(campaign):
    first = added(campaign, CYBORG)
    (clock,) = (each for each in campaign.all(Clock) if not each.mission)
    enemy = next(entry for entry in campaign.all(NotebookEntry) if entry.figure)
    played = replace(clock, filled=2), replace(enemy, secrets="He lost an eye.")
    with campaign.change(lambda: "") as change:
        change.put(*played)
    before = stored(campaign)
    second = added(campaign, CYBORG, 1)
    assert enemy.id in second.entries
    assert (campaign.get(Clock, clock.id), campaign.get(NotebookEntry, enemy.id)) == played
    assert campaign.all(Mission) == [first, second]
    campaign.undo()
    assert stored(campaign) == before


def test_adding_it_again_gives_fights_and_clocks_of_its_own(campaign):
    first = added(campaign, CYBORG)
    again = added(campaign, CYBORG)
    assert foe_counts(campaign, first) == foe_counts(campaign, again) != []
    assert {clock.mission for clock in campaign.all(Clock)} == {"", first.id, again.id}


def test_the_fights_follow_the_party_until_the_first_starts_or_the_gm_sets_them(campaign):
    mission = added(campaign, CYBORG)
    written = foe_counts(campaign, mission)
    rules = CYBORG.rules
    first, second = rules.fights.of_mission(campaign, mission.id)
    rules.fights.add_foes(campaign, first.id, rules.bestiary.usual(campaign, "guard"), 1)
    rules.roster.enlist(campaign, rules.roster.random_squad(campaign, Dice(1), 2))
    start_fight(campaign, CYBORG, first.id)
    by_hand, fitted = foe_counts(campaign, mission)
    assert by_hand == written[0] + 1
    assert fitted < written[1]
    rules.roster.enlist(campaign, rules.roster.random_squad(campaign, Dice(2), 4))
    start_fight(campaign, CYBORG, second.id)
    assert foe_counts(campaign, mission) == [by_hand, fitted]


@pytest.mark.parametrize(("game_id", "hour"), [("cyborg", 22), ("anarchy", 22), ("simulacres", 11)])
def test_a_campaign_s_first_mission_opens_at_its_hour_on_the_first_day(game_id, hour):
    game = load_game(game_id)
    campaign = blank_campaign(game, "Test")
    mission = added(campaign, game)
    game.rules.roster.enlist(campaign, game.rules.roster.random_squad(campaign, Dice(1), 1))
    open_mission(campaign, game, mission)
    assert campaign.info.time == campaign.get(Mission, mission.id).began == hour * HOUR


@pytest.mark.parametrize("game_id", GAMES)
def test_no_random_character_is_named_like_one_of_the_mission_s_people(game_id):
    game = load_game(game_id)
    campaign = blank_campaign(game, "Test")
    roster = game.rules.roster
    offered = {roster.suggest_name(campaign, Dice(seed), ()) for seed in range(600)}
    for number in range(len(ready_missions(game))):
        added(campaign, game, number)
    assert not offered & roster.names_taken(campaign)
    first = roster.random_squad(campaign, Dice(1), 1)[0].name
    with campaign.change(lambda: "") as change:
        change.put(NotebookEntry(id="namesake", name=f"Dr {first}", kind="person"))
    assert roster.random_squad(campaign, Dice(1), 1)[0].name != first


def after_the_first_episode(campaign, **uncle):
    """Gives the second, and the enemy's figures as the first left them."""
    open_mission(campaign, CYBORG, added(campaign, CYBORG))
    second = added(campaign, CYBORG, 1)
    entry = campaign.get(NotebookEntry, "ready-entry-uncle")
    figure = replace(figure_of(campaign, CYBORG, entry), visibility="revealed", **uncle)
    with campaign.change(lambda: "") as change:
        change.put(figure)
    return second, figure


def problems(campaign, mission):
    return [warning.problem for warning in warnings_of(campaign, CYBORG, mission)]


@pytest.mark.parametrize("by_a_fight", [False, True])
def test_days_go_by_before_the_next_episode_and_its_people_recover(campaign, by_a_fight):
    second, uncle = after_the_first_episode(campaign, health=32)
    assert problems(campaign, second) == []
    before = stored(campaign)
    if by_a_fight:
        start_fight(campaign, CYBORG, CYBORG.rules.fights.of_mission(campaign, second.id)[0].id)
        campaign.undo()
    else:
        open_mission(campaign, CYBORG, second)
    assert campaign.info.time == campaign.get(Mission, second.id).began == 11 * DAY + 9 * HOUR
    assert campaign.get(type(uncle), uncle.id) == replace(uncle, health=60, visibility="disguised")
    (line,) = campaign.log.latest(Search(mission=second.id), 1)
    assert line.secret
    told = tell(line.fact).sentence
    assert told == "Uncle Goodnight has had time to heal, and is back under cover."
    campaign.undo()
    campaign.undo()
    assert stored(campaign) == before


def test_the_dead_stay_dead_and_the_gm_is_warned(campaign):
    second, uncle = after_the_first_episode(campaign, health=0, states=("dead",))
    assert problems(campaign, second) == ["dead_person"]
    open_mission(campaign, CYBORG, second)
    assert campaign.get(type(uncle), uncle.id) == uncle


def test_the_gm_s_own_mission_heals_nobody_but_warns_of_wounds(campaign):
    second, uncle = after_the_first_episode(campaign, health=32)
    own = replace(second, supplied=False)
    assert problems(campaign, own) == ["wounded_person"]
    open_mission(campaign, CYBORG, own)
    assert campaign.get(type(uncle), uncle.id) == uncle


def test_fitting_a_planned_episode_changes_neither_the_clock_nor_anyone(campaign):
    second, uncle = after_the_first_episode(campaign, health=32)
    roster = CYBORG.rules.roster
    roster.enlist(campaign, roster.random_squad(campaign, Dice(1), 1))
    before = campaign.info, campaign.all(roster.kind), campaign.all(Mission)
    fit_mission(campaign, CYBORG, second.id)
    assert (campaign.info, campaign.all(roster.kind), campaign.all(Mission)) == before
    assert campaign.get(type(uncle), uncle.id) == uncle


def test_uncle_takes_no_part_in_the_chase_until_someone_goes_for_him(campaign):
    mission = added(campaign, CYBORG, 1)
    fights = CYBORG.rules.fights
    race = fights.load(campaign, fights.of_mission(campaign, mission.id)[-1].id)
    assert [figure.weapons[0].id for figure in race.figures.values()] == ["pistol", "sting"]
    assert race.fight.chase.crews["foes"].structure == 38
