"""Clocks and deadlines, without a window."""

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import speaking
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.engine import lineup
from cyborg_gui.engine.game_time import DAY, HOUR, MINUTE, Moment
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.play.clock import move_clock
from cyborg_gui.play.corrections.correction import Correction
from cyborg_gui.play.names import names_of
from cyborg_gui.play.new_campaign import blank_campaign
from cyborg_gui.play.replaying import make_ready
from cyborg_gui.reports.audience import Players
from cyborg_gui.reports.players_view import players_view
from cyborg_gui.reports.story import story_of
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from cyborg_gui.story.clock_edits import save_clock
from cyborg_gui.story.clocks import Clock, is_full, time_of
from cyborg_gui.story.deadlines import deadline_in_words, moment_as_typed, read_moment, read_span
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.presenters.clocks import ClockForm, ClocksPresenter
from tests.support.fight_scripts import begin

NOW = 22 * HOUR + 20 * MINUTE
RULES = load_game("cyborg")


@pytest.fixture
def table():
    campaign = blank_campaign(RULES, "Test")
    missions.add_mission(campaign, ())
    return campaign


def add(campaign, id_, name, **fields):
    save_clock(campaign, Clock(id_, name, **{"mission": campaign.info.mission, **fields}))
    return campaign.get(Clock, id_)


def test_a_time_is_read_as_a_gm_types_it():
    understood = {
        23 * HOUR: "23:00|23h|à 23 heures|11 PM|at 11pm|in 40 minutes|dans 40 min|+40m|40 minutes",
        DAY: "minuit|midnight|24h|jour 2|dans 1h40|in an hour and 40 minutes",
        DAY + 6 * HOUR: "6:00|6 h 00|demain à 6h|day 2, 06:00|6 am tomorrow|J2 6h|à l’aube",
        NOW + 2 * DAY: "dans 2 jours|2 days|in 48 hours",
    }
    for seconds, texts in understood.items():
        for text in texts.split("|"):
            assert read_moment(text, NOW, None) == Moment(seconds), text
    for text in ("", "soon", "25:00", "23:60", "13 pm", "day 0", "dans", "in 3", "9" * 5000):
        assert read_moment(text, NOW, None) is None, text


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_moment_reads_back_from_its_own_words(language):
    planned = Mission("m", "Raid")
    begun = replace(planned, status="under_way", began=8 * HOUR)
    with speaking(language):
        for mission in (planned, begun):
            for seconds in (0, 40 * MINUTE, 90 * MINUTE, 3 * DAY):
                moment = Moment(seconds, after_start=True)
                assert read_moment(moment_as_typed(moment, mission), NOW, mission) == moment


def test_a_deadline_says_how_long_is_left():
    def words(seconds):
        return deadline_in_words(Moment(seconds), NOW, None)

    assert words(23 * HOUR) == "at 23:00, in 40 minutes"
    assert words(DAY + HOUR) == "tomorrow at 01:00, in 2 h 40 min"
    assert words(4 * DAY) == "on day 5 at 00:00, in 3 days"
    assert words(NOW) == "at 22:20: time is up"


def test_a_planned_deadline_counts_from_the_start_each_time_that_its_mission_is_played(table):
    mission = missions.add_mission(table, ())
    form = ClockForm(table, None, mission.id)
    form.has_deadline = True
    form.deadline.text = "in 2 hours"
    form.save()
    (deadline,) = table.all(Clock)
    add(table, "alarm", "Alarm", mission=mission.id, filled=3)
    add(table, "war", "War", mission="", filled=3)
    for _run in range(2):
        move_clock(table, DAY)
        assert not is_full(table, deadline)
        missions.play_mission(table, table.get(Mission, mission.id))
        move_clock(table, 2 * HOUR - 1)
        assert not is_full(table, deadline)
        move_clock(table, 1)
        assert is_full(table, deadline)
        make_ready(table, RULES, table.get(Mission, mission.id))
    assert [table.get(Clock, id_).filled for id_ in ("alarm", "war")] == [0, 3]


def test_a_deadline_given_to_the_campaign_keeps_its_time(table):
    clock = add(table, "lorry", {"en": "Lorry", "fr": "Camion"}, deadline=Moment(HOUR, True))
    form = ClockForm(table, clock, table.info.mission)
    form.set("mission", "")
    form.save()
    given = replace(clock, mission="", deadline=Moment(9 * HOUR), set_at=8 * HOUR)
    assert table.get(Clock, "lorry") == given


def test_a_mission_takes_its_clocks_with_it_and_undo_brings_them_back(table):
    own = add(table, "alarm", "Alarm")
    campaigns = add(table, "war", "War", mission="")
    missions.delete_mission(table, missions.current_mission(table))
    assert table.all(Clock) == [campaigns]
    table.undo()
    assert table.all(Clock) == [own, campaigns]


def test_only_a_shown_clock_reaches_the_players_and_never_its_stakes(table):
    add(table, "a", "Alarm", stakes="The doors close", shown=True)
    add(table, "b", "Betrayal")
    for id_ in "aab":
        ClocksPresenter(table, RULES).move(id_, 1)
    (seen,) = players_view(table, RULES).clocks
    assert seen.in_full == "Alarm · 2 of 4"
    entries = table.log.latest(Search(), 3)
    assert [entry.secret for entry in entries] == [False, False, True]
    save_clock(table, replace(table.get(Clock, "a"), name="Sirens"))
    players = Players(table, RULES)
    told = [passage.text for passage in story_of(players, players.story(entries))]
    assert told[1:] == ["The clock “Sirens” moves on to 2 of 4."]


def test_a_clock_links_under_its_old_name_too_and_the_campaigns_links_in_any_mission(table):
    clock = add(table, "a", "The alarm spreads")
    add(table, "w", "The long war", mission="")
    save_clock(table, replace(clock, name="The sirens wail"))
    text = "The alarm spreads, and so does The long war."
    names = names_of(table, RULES)
    assert names.targets_in(text, table.info.mission) == [
        Target("clock", "a"),
        Target("clock", "w"),
    ]
    assert names.targets_in(text, "another") == [Target("clock", "w")]


@pytest.mark.parametrize("game", GAMES)
def test_a_correction_keeps_the_moves_of_a_clock(campaign, game):
    rules = load_game(game)
    fights = rules.rules.fights
    fight = begin(campaign, game)
    foe = next(iter(fights.load(campaign, fight).foes()))
    add(campaign, "a", "Alarm")
    fights.move(campaign, fight, lineup.leave, [foe], "fled")
    step = campaign.history.to_undo().id
    for by in (1, 1, 1, -1):
        ClocksPresenter(campaign, rules).move("a", by)
    correction = Correction(campaign, step, lambda question: None)
    correction.rewrite(step, [])
    correction.apply()
    assert fights.load(campaign, fight).places[foe].exit is None
    assert campaign.get(Clock, "a").filled == 2
    logged = [(entry.fact.filled, entry.scene) for entry in campaign.log.latest(Search(), 4)]
    assert logged == [(1, fight), (2, fight), (3, fight), (2, fight)]


def test_a_length_of_time_is_read_with_or_without_its_unit():
    for text in ("1,5", "1.5", "1h30", "1:30", "90 min", "1,5 heure"):
        assert read_span(text, HOUR) == 90 * MINUTE, text
    for text in ("", "-1", "soon", "1,2,3", "nan"):
        assert read_span(text, HOUR) is None, text


def test_an_hour_typed_for_a_planned_mission_comes_during_it():
    planned = Mission("m", "Raid")
    moment = read_moment("23:00", NOW, planned)
    assert moment_as_typed(moment, planned) == "23:00"
    assert time_of(moment, planned) is None
    assert time_of(moment, replace(planned, began=5 * DAY + 8 * HOUR)) == 5 * DAY + 23 * HOUR


def test_a_deadline_knows_the_share_of_its_time_that_has_run(table):
    form = ClockForm(table, None, "")
    form.has_deadline = True
    form.deadline.text = "in 8 hours"
    form.save()
    add(table, "own", "Dawn", deadline=Moment(4 * HOUR, after_start=True))
    RULES.rules.pass_time(table, 2 * HOUR, ())
    clocks = ClocksPresenter(table, RULES).at_hand(table.info.mission)
    shares = [(each.share_run, each.is_the_campaigns) for each in clocks]
    assert shares == [(0.5, False), (0.25, True)]
