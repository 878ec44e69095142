"""Events in play: when they are due, what they do, and how undo and corrections treat them."""

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import local, speaking
from cyborg_gui.engine import event_rules, lineup
from cyborg_gui.engine import events as e
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.game_time import HOUR, Moment
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.play.clock import move_clock
from cyborg_gui.play.corrections.correction import Correction
from cyborg_gui.play.event_words import EventWords
from cyborg_gui.play.events import add_event, edit_event
from cyborg_gui.play.mission_warnings import warnings_of
from cyborg_gui.play.referee import Referee
from cyborg_gui.play.replaying import make_ready
from cyborg_gui.play.tray import Throw
from cyborg_gui.reports.audience import Players
from cyborg_gui.store.log import Search
from cyborg_gui.story.clocks import Clock, DeadlinePassed
from cyborg_gui.story.missions import play_mission
from cyborg_gui.story.playing import find_clue, go_to
from cyborg_gui.story.records import Mission, MissionPart, NotebookEntry
from cyborg_gui.ui.presenters.coming_up import ComingUp
from cyborg_gui.ui.presenters.event_editor.choices import Choices
from cyborg_gui.ui.presenters.in_place.rolls import RollsInPlace
from cyborg_gui.ui.presenters.in_place.table_result import TableResultPresenter
from tests.support.demo import demo_copy
from tests.support.eventful import stock_eventful_mission
from tests.support.playing import stored

DOCKERS = e.Group(foe="docker")
in_each_game = pytest.mark.parametrize("game", GAMES)


class Table:
    """The eventful mission, with the demo's party."""

    def __init__(self, campaign):
        self.campaign = campaign
        self.game = load_game(campaign.info.game)
        self.fights = self.game.rules.fights
        self.referee = Referee(campaign, Dice(1), "everybody")
        self.fights.pause(campaign)
        mission, fight, _guard, _wave = stock_eventful_mission(campaign)
        self.fight_id = fight.id
        parts = (
            *mission.parts,
            MissionPart("hold", "scene", "La cale"),
            MissionPart("key", "clue", "La clé"),
            MissionPart("map", "handout", "Le plan"),
        )
        self.put(replace(mission, parts=parts, events=()))
        play_mission(campaign, self.mission)

    @property
    def mission(self):
        return self.campaign.get(Mission, "dock")

    @property
    def arena(self):
        return self.fights.load(self.campaign, self.fight_id)

    def put(self, *records):
        with self.campaign.change(lambda: "Given") as change:
            change.put(*records)

    def start(self):
        self.fights.play(self.campaign, self.fight_id)

    def move(self, rule, *arguments):
        self.fights.move(self.campaign, self.fight_id, rule, *arguments)

    def set_round(self, number):
        self.fights.edit(self.campaign, self.fight_id, "round", number)

    def fell(self, count):
        arena = self.arena
        for id_ in arena.able(event_rules.members(arena, DOCKERS))[:count]:
            figure = arena.figures[id_]
            if self.game.id == "cyborg":
                self.put(replace(figure, states=("out",)))
            elif self.game.id == "simulacres":
                self.put(replace(figure, health=replace(figure.health, dead=True)))
            else:
                self.put(replace(figure, physical=30))

    def coming(self, in_the_scene=False):
        coming = ComingUp(self.campaign, self.game, self.referee)
        if in_the_scene:
            coming.read_scene(self.mission, self.mission.scene or "quay")
        else:
            coming.read_fight(self.arena)
        return coming

    def states(self, **where):
        return {each.event.id: each.state for each in self.coming(**where).listed}

    def do(self, verb, event_id, **where):
        coming = self.coming(**where)
        id_ = next(each.id for each in coming.listed if each.event.id == event_id)
        return getattr(coming, verb)(id_)

    def last_step(self):
        return self.campaign.history.to_undo().id


@pytest.fixture
def table(tmp_path, game):
    with demo_copy(tmp_path, game) as campaign:
        yield Table(campaign)


@in_each_game
def test_a_wave_is_offered_put_off_and_applied_once_in_one_step(table):
    table.start()
    assert table.coming().offer() is None
    table.set_round(4)
    assert table.coming().offer().when.endswith(" 4.")
    assert table.arena.fight.foe_count == 3
    table.do("put_off", "1")
    assert table.states()["1"] == "put_off"
    table.set_round(5)
    assert table.states()["1"] == "offered"
    before = stored(table.campaign)
    table.do("apply", "1")
    names = [local(foe.name) for foe in table.arena.foes().values()]
    assert {"Molosse 1", "Molosse 2", "Varga"} <= set(names)
    assert "1" not in table.states()
    logged = table.campaign.log.latest(Search(step=table.last_step()))
    known = Players(table.campaign, table.game).among(logged)
    assert logged[0].secret
    assert [entry.fact.move for entry in known] == ["joined", "joined"]
    table.campaign.undo()
    assert stored(table.campaign) == before


@in_each_game
def test_the_fallen_count_even_cleared_away_and_the_rest_surrender(table):
    table.start()
    table.fell(1)
    table.move(lineup.remove, event_rules.members(table.arena, DOCKERS)[:1])
    assert table.states()["2"] == "coming"
    table.fell(1)
    table.do("apply", table.coming().offered()[0].event.id)
    arena = table.arena
    exits = [arena.places[id_].exit for id_ in event_rules.members(arena, DOCKERS)]
    assert exits == [None, "surrendered"]


@in_each_game
def test_health_a_reveal_and_a_lasting_modifier(table):
    arena = table.arena
    first = event_rules.members(arena, DOCKERS)[0]
    full = arena.health_points(first)
    one = e.Group(figure=first)
    assert not event_rules.is_due(arena, e.HealthBelow(one, full))
    table.move(lineup.show, [first], "hidden")
    thens = e.FoesRevealed(one), e.ModifierChanges("darkness")
    add_event(table.campaign, arena.fight, e.Event("4", e.HealthBelow(one, full + 1), thens))
    add_event(
        table.campaign, arena.fight, e.Event("5", then=(e.ModifierChanges("darkness", True),))
    )
    table.start()
    assert (table.states()["4"], table.states()["5"]) == ("offered", "idle")
    table.do("apply", "4")
    assert table.arena.has_modifier("darkness")
    assert table.arena.figures[first].visibility == "revealed"
    table.do("apply", "5")
    assert not table.arena.has_modifier("darkness")


@pytest.mark.parametrize("game", ["simulacres"])
def test_darkness_is_a_difficulty_on_everyone(table):
    from cyborg_gui.games.simulacres.rules.engagement import Engagement

    arena = table.arena
    clear = [Engagement(arena).stake(id_).value.value for id_ in arena.able(arena.places)]
    arena.set_modifier("darkness", True)
    dark = [Engagement(arena).stake(id_).value.value for id_ in arena.able(arena.places)]
    assert dark == [value - 2 for value in clear]


def test_what_can_no_longer_happen_or_act_is_not_offered(table):
    table.start()
    table.move(lineup.leave, event_rules.members(table.arena, DOCKERS)[:2], "fled")
    assert table.states()["2"] == "out_of_reach"
    table.move(lineup.leave, event_rules.members(table.arena, DOCKERS), None)
    table.fell(3)
    assert table.states()["2"] == "idle"


def test_the_last_foe_falls_with_a_wave_to_come(table):
    table.start()
    table.fell(3)
    assert table.coming().offer().when == "No foe is left standing, but more were to come."
    table.fights.end(table.campaign, table.fight_id)
    assert [row.button for row in table.coming().rows()] == ["Now"]
    sequel = table.fights.load(table.campaign, table.do("apply", "1"))
    assert (sequel.fight.status, sequel.fight.foe_count) == ("prepared", 3)
    assert table.coming().rows() == []


def test_the_story_makes_events_due_and_one_sets_off_the_next(table):
    campaign = table.campaign
    events = (
        e.Event("a", e.SceneEntered("hold"), (e.ClockMoves("alarm", 2), e.ClockMoves("alarm", 2))),
        e.Event("b", e.ClockFills("alarm"), (e.HandoutShown("map"), e.Reminder("Les *sirènes*."))),
        e.Event("c", e.ClueFound("key")),
        e.Event("d", e.TimeComes(Moment(HOUR, after_start=True))),
    )
    table.put(replace(table.mission, events=events))
    assert set(table.states(in_the_scene=True).values()) == {"coming"}
    go_to(campaign, table.mission, table.mission.parts[1])
    table.do("apply", "a", in_the_scene=True)
    assert campaign.get(Clock, "alarm").filled == 6
    assert table.states(in_the_scene=True)["b"] == "offered"
    table.do("apply", "b", in_the_scene=True)
    assert table.mission.parts[3].done
    assert table.coming(in_the_scene=True).told()[0].texts == ("Les *sirènes*.",)
    table.do("dismiss", "b", in_the_scene=True)
    find_clue(campaign, table.mission, table.mission.parts[2])
    move_clock(campaign, HOUR, ())
    assert table.states(in_the_scene=True) == {"c": "offered", "d": "offered"}
    table.start()
    assert table.states()["c"] == "offered"


@in_each_game
def test_foes_who_arrive_outside_a_fight_get_one_in_the_scene(table):
    table.put(NotebookEntry("ana", "person", "Ana"))
    thens = e.FoesArrive("molosse", 2), e.PersonArrives("ana")
    add_event(table.campaign, table.mission, e.Event("a", then=thens))
    fight_id = table.do("apply", "a", in_the_scene=True)
    arena = table.fights.load(table.campaign, fight_id)
    assert fight_id in table.mission.parts[0].encounters
    assert arena.fight.foe_count == 3
    assert table.campaign.get(NotebookEntry, "ana").figure in arena.places
    make_ready(table.campaign, table.game, table.mission)
    assert table.campaign.find(table.fights.kind, fight_id) is None
    assert not table.mission.events[0].fired


def test_a_table_takes_a_typed_die_and_the_waiting_roll_comes_back(table):
    table.start()
    referee = table.referee
    referee.start(Throw("1d6+1d8"))
    referee.answer(referee.waiting.key, (5,))
    table.do("apply", "1")
    rolls = RollsInPlace(table.campaign, table.game, referee, lambda: None)
    results = TableResultPresenter(rolls)
    table.do("apply", "3")
    for die in ("2", "4"):
        rolls.enter(rolls.shown().awaited.key, die)
    assert results.result().text == "4 caisses"
    assert results.result().can_keep
    assert all(entry.secret for entry in table.campaign.log.latest(Search(step=table.last_step())))
    assert referee.waiting.question.sides == 8


@in_each_game
def test_a_correction_drops_an_event_that_is_no_longer_due_or_keeps_it(table):
    table.start()
    table.set_round(4)
    step = table.last_step()
    table.do("apply", "1")
    arrived = set(table.arena.places)
    table.move(lineup.leave, [list(table.arena.places)[-2]], "fled")
    correction = Correction(table.campaign, step, Dice(1).answer)
    correction.rewrite(step, ())
    skipped = correction.newly_skipped()[0]
    assert skipped.objection.in_words() == "This event is no longer due."
    assert table.fights.load(correction.replay.state, table.fight_id).fight.foe_count == 3
    correction.overrule(skipped)
    assert correction.newly_skipped() == []
    correction.apply()
    assert set(table.arena.places) == arrived
    assert table.arena.fight.round == 1


def test_a_mission_made_ready_has_its_waves_still_to_come(table):
    fight = table.arena.fight
    one = e.Group(figure=event_rules.members(table.arena, DOCKERS)[0])
    edit_event(table.campaign, fight, replace(fight.events[1], when=e.Fallen(one)))
    table.start()
    table.do("apply", "1")
    make_ready(table.campaign, table.game, table.mission)
    arena = table.arena
    assert arena.fight.foe_count == 3
    assert not arena.fight.events[0].fired
    assert event_rules.members(arena, arena.fight.events[1].when.group)


def test_an_event_whose_subject_is_gone_is_reported_and_does_nothing(table):
    add_event(table.campaign, table.mission, e.Event("a", e.ClockFills("war")))
    with table.campaign.change(lambda: "Delete") as change:
        change.delete(table.campaign.get(Clock, "war"))
        change.delete(table.campaign.get(table.game.rules.bestiary.kind, "molosse"))
    found = warnings_of(table.campaign, table.game, table.mission)
    assert [w.where.kind for w in found if w.problem == "lost_subject"] == ["mission", "fight"]
    table.start()
    table.do("apply", "1")
    assert table.arena.fight.foe_count == 4


def test_events_read_as_french_sentences(table):
    words = EventWords(table.campaign, table.game, table.arena.fight)
    event = e.Event("a", e.Fallen(count=2), (e.FoesLeave("fled"), e.PersonArrives("boss", "party")))
    with speaking("fr"):
        said = " ".join(words.event(event).split())
    assert said == "Deux adversaires tombent : les adversaires s’enfuient ; Varga arrive en renfort"


@in_each_game
def test_a_deadline_that_passes_is_logged_once_and_in_secret(table):
    campaign = table.campaign
    table.put(Clock("tide", "Tide", "dock", deadline=Moment(campaign.info.time + 30)))
    table.referee = Referee(campaign, Dice(1), "nobody")
    for _move in range(2):
        if action := table.game.rules.pass_time(campaign, 60, ()):
            table.referee.start(action)
    lines = campaign.log.latest(Search(), 50)
    assert [each.secret for each in lines if isinstance(each.fact, DeadlinePassed)] == [True]


@in_each_game
def test_reinforcements_are_first_the_missions_foes_or_else_armed(table):
    assert Choices(table.campaign, table.game, table.mission).likeliest_foe() == "docker"
    foes = {foe.id: foe for foe in table.game.rules.bestiary.everyone(table.campaign)}
    assert foes[Choices(table.campaign, table.game, Mission("new", "New")).likeliest_foe()].is_armed


@pytest.mark.parametrize("game", ["cyborg"])
def test_a_reminder_of_an_earlier_round_gives_way_to_the_next_rounds_event(table):
    table.start()
    note = e.Event("note", e.InWords(), (e.Reminder("Rain"),))
    add_event(table.campaign, table.arena.fight, note)
    table.set_round(2)
    add_event(table.campaign, table.arena.fight, replace(note, id="soon", when=e.RoundBegins(3)))
    table.do("apply", "note")
    assert table.coming().rows()[0].id.endswith("/soon")
    assert table.coming().rows_before_reminders() == 0
    table.set_round(3)
    assert table.coming().rows_before_reminders() == 1
