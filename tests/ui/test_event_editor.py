"""Building an event."""

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import speaking
from cyborg_gui.engine import events
from cyborg_gui.engine.events import Event, Group, InWords, Reminder
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.missions import add_mission, current_mission
from cyborg_gui.ui.presenters.event_editor.form import EventForm
from tests.support.tour import go


def running_fight(campaign):
    return campaign.get(load_game(campaign.info.game).rules.fights.kind, campaign.info.fight)


def form_of(campaign, holder, event=None):
    return EventForm(campaign, load_game(campaign.info.game), holder, event, "")


@pytest.mark.parametrize("game", GAMES)
def test_every_when_and_then_has_a_sentence_and_comes_back_as_it_was_saved(demo, game):
    built = set()
    for kind in form_of(demo, running_fight(demo)).when_kinds():
        form = form_of(demo, running_fight(demo))
        form.choose_when(kind)
        form.when.time.text = "in 2 hours"
        form.add_then("arrive")
        for then in form.then_kinds():
            form.add_then(then)
        form.thens[-1].fill("text", "Sirens")
        for language in ("en", "fr"):
            with speaking(language):
                for line in (form.when, *form.thens):
                    sentence = line.sentence(form.then_values)
                    assert {name for _words, name in sentence.pieces() if name} == {
                        *sentence.blanks
                    }
        form.save()
        event = running_fight(demo).events[-1]
        built |= {type(event.when), *map(type, event.then)}
        form_of(demo, running_fight(demo), event).save()
        assert running_fight(demo).events[-1] == event
    assert built >= {*events.When.__args__, *events.Then.__args__}


def test_a_mission_is_offered_only_what_it_has(campaign):
    form = form_of(campaign, add_mission(campaign, ()))
    assert list(form.when_kinds()) == ["words", "clock", "time"]
    assert not {"person", "handout"} & {*form.then_kinds()}
    assert form.lacking() is form.when
    form.when.fill("text", "The lights fail at some point")
    form.save()
    (event,) = current_mission(campaign).events
    assert (event.when, event.then) == (InWords(), (Reminder("The lights fail at some point"),))


def test_a_clock_made_on_the_spot_is_undone_with_its_event(demo):
    before = demo.all(Clock), current_mission(demo)
    form = form_of(demo, current_mission(demo))
    form.choose_when("clock")
    for blank, value in {"clock": "new", "name": "Flood", "segments": 8}.items():
        form.when.fill(blank, value)
    assert form.lacking() is form.thens[0]
    form.add_then("fled")
    form.save()
    clock = demo.get(Clock, current_mission(demo).events[-1].when.clock)
    assert (clock.name, clock.segments, clock.mission) == ("Flood", 8, demo.info.mission)
    demo.undo()
    assert (demo.all(Clock), current_mission(demo)) == before


def test_what_was_deleted_stays_in_its_blank_until_something_else_is_chosen(demo):
    thens = events.FoesArrive("x"), events.PersonArrives("x"), events.ClockMoves("x", -2)
    event = Event("e", events.ClueFound("x"), thens, fired=True)
    with demo.change(lambda: "Given") as change:
        change.put(replace(current_mission(demo), events=(event,)))
    form = form_of(demo, current_mission(demo), event)
    for line in (form.when, *form.thens):
        blanks = line.sentence(thens).blanks.values()
        assert [blank.options["x"] for blank in blanks if blank.value == "x"] == ["(deleted)"]
    form.thens[2].fill("steps", 3)
    form.save()
    assert current_mission(demo).events == (
        replace(event, then=(*thens[:2], events.ClockMoves("x", -3))),
    )


def test_the_usual_events_take_five_clicks_and_are_edited_with_their_mission(gm):
    gm.start(demo=True)
    go(gm, "fight")
    guards = Group(foe="guard")

    def add():
        gm.menu("Fight", "Events", "Add an event")
        gm.clicks = 0

    add()
    gm.click("Round")
    gm.type("4")
    gm.click("+ Reinforcements")
    gm.click("Add the event")
    wave = running_fight(gm.campaign).events[-1]
    assert (wave.when, wave.then) == (events.RoundBegins(4), (events.FoesArrive("guard", 2),))
    assert gm.clicks == 3

    add()
    gm.click("Losses")
    gm.click("+ Surrender")
    gm.front.close()  # As a click elsewhere does.
    add()
    gm.click("Add the event")
    last = running_fight(gm.campaign).events[-1]
    assert (last.when.group, last.then) == (guards, (events.FoesLeave("surrendered", guards),))

    listed = go(gm, "missions", gm.campaign.info.mission, "event").events.events
    index = listed.texts.index(len(listed.texts.rows) - 1)
    gm.right_click(listed, index, "Edit")
    gm.choose("What they do", "flee")
    gm.fill("How many have fallen", "5\n")
    edited = replace(last, when=events.Fallen(guards, 5), then=(events.FoesLeave("fled", guards),))
    assert running_fight(gm.campaign).events[-1] == edited
    gm.right_click(listed, index, "Delete")
    assert running_fight(gm.campaign).events[-1] == wave
