"""What answering an event leaves alone, and what it puts away."""

from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.engine import event_rules, lineup
from cyborg_gui.engine import events as e
from cyborg_gui.play.events import add_event
from cyborg_gui.play.replaying import make_ready
from cyborg_gui.play.tray import Throw
from cyborg_gui.store.log import Search
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.playing import go_to
from cyborg_gui.ui.presenters.event_editor.prepared import PreparedEvents
from tests.play.test_events import DOCKERS, table  # noqa: F401 (a fixture)

# ruff: noqa: F811


def test_the_absent_and_those_yet_to_appear_do_nothing(table):
    lurker = event_rules.members(table.arena, DOCKERS)[0]
    table.move(lineup.show, [lurker], "hidden")
    varga = e.Group(figure=table.arena.reserves["boss"].id)
    leaving = e.FoesLeave("fled", DOCKERS), e.FoesLeave("surrendered", varga)
    add_event(table.campaign, table.arena.fight, e.Event("a", e.RoundBegins(1), leaving))
    add_event(table.campaign, table.arena.fight, e.Event("b", then=(e.FoesRevealed(),)))
    table.start()
    assert "Varga" not in table.coming().offer().then
    table.do("apply", "a")
    fired = table.campaign.log.latest(Search(step=table.last_step()))[0].fact
    assert "Varga" not in local(fired.words)
    assert table.arena.able(table.arena.foes()) == [lurker]


def test_an_ignored_event_comes_back_by_undo_or_for_the_next_play(table):
    table.start()
    table.set_round(4)
    table.do("put_off", "1")
    assert table.coming().to_answer().event.id == "1"
    table.do("ignore", "1")
    assert "1" not in table.states()
    table.campaign.undo()
    assert table.states()["1"] == "put_off"
    table.do("ignore", "1")
    make_ready(table.campaign, table.game, table.mission)
    assert table.states()["1"] == "coming"


def test_the_last_roll_can_be_corrected_after_any_answer(table):
    referee = table.referee
    add_event(table.campaign, table.arena.fight, e.Event("a", then=(e.Reminder("Rain."),)))
    table.start()
    table.set_round(4)
    referee.start(Throw("1d6"), (5,))
    for verb, id_ in ("put_off", "1"), ("apply", "1"), ("apply", "a"), ("dismiss", "a"):
        table.do(verb, id_)
    table.do("ignore", "2")
    for die in (2, 3):
        referee.answer(referee.correctable()[0].key, (die,))
        assert referee.correctable()[0].answer == (die,)
    assert (table.arena.fight.foe_count, list(table.states())) == (6, ["3"])
    table.set_round(5)
    assert referee.correctable() == ()


def test_an_event_that_awaits_its_die_takes_no_other_answer(table):
    table.start()
    table.do("apply", "3")
    assert table.coming().offer().is_rolling
    assert table.coming().to_answer() is None


def test_the_newest_reminder_is_first_and_each_goes_with_its_fight_or_scene(table):
    def told(**where):
        return [each.texts[0] for each in table.coming(**where).told()]

    def remind(holder, id_, **where):
        add_event(table.campaign, holder, e.Event(id_, then=(e.Reminder(id_),)))
        table.do("apply", id_, **where)

    remind(table.mission, "scene", in_the_scene=True)
    table.start()
    remind(table.arena.fight, "old")
    remind(table.mission, "mission", in_the_scene=True)
    remind(table.arena.fight, "new")
    assert told() == ["new", "mission", "old", "scene"]
    table.fights.end(table.campaign, table.fight_id)
    assert (told(), told(in_the_scene=True)) == ([], ["scene"])
    for scene in (1, 0):
        go_to(table.campaign, table.mission, table.mission.parts[scene])
        assert told(in_the_scene=True) == []


def test_the_lists_warn_of_a_deleted_subject(table):
    event = e.Event("a", then=(e.ClockMoves("war"), e.Reminder("Drums.")))
    table.put(replace(table.mission, events=(event,)))
    with table.campaign.change(lambda: "Delete") as change:
        change.delete(table.campaign.get(Clock, "war"))
    rows = PreparedEvents(table.campaign, table.game, table.mission).rows()
    assert [row.id for row in rows if row.outline == "warning"] == ["dock/a"]
    assert table.coming(in_the_scene=True).rows()[0].paragraphs[-1].tone == "warning"
