"""Events beside a fight and a scene, with real clicks and keys."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from cyborg_gui.engine import events as e
from cyborg_gui.engine import lineup
from cyborg_gui.engine.game_time import Moment
from cyborg_gui.games import GAMES
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.play.events import add_event
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.missions import current_mission
from cyborg_gui.story.records import MissionPart
from tests.support.cyborg import Skirmish, recruit
from tests.support.layout import faults, is_in_view
from tests.ui.test_correction_window import click_first_die, open_line, saying

SURRENDER = e.Event("surrender", e.Fallen(), (e.FoesLeave("surrendered"),))
WAVE = e.Event("wave", e.RoundBegins(4), (e.FoesArrive("guard", 2), e.Reminder("Roll 1d6.")))


def begin(gm, campaign, guards, *events):
    Skirmish(campaign, recruit(), recruit("Bo"), guard=guards).end_phase()
    for event in events:
        add_event(campaign, campaign.get(FIGHTS.kind, campaign.info.fight), event)
    gm.start(campaign.path).session.set_typist("everybody")


def fell_the_first_guard(gm):
    gm.dice(30)
    while gm.session.referee.in_progress:
        gm.dice(99)


def test_an_event_offers_itself_and_a_corrected_die_takes_it_back(gm, campaign):
    begin(gm, campaign, 10, SURRENDER, WAVE)
    die = QApplication.focusWidget()
    fell_the_first_guard(gm)
    assert "A foe falls.\nThe foes surrender." in gm.words()
    assert QApplication.focusWidget() is die
    assert not any(cards.verticalScrollBar().maximum() for cards in gm.screen.tracker.lists)
    assert not faults(gm.window)
    gm.press("Alt+P")
    assert "Due · A foe falls: the foes surrender" in gm.words()
    gm.click("Apply")
    assert "No foe is left standing, but more were to come." in gm.words()
    gm.press("Alt+A")
    assert gm.card("Guard 12")
    assert "1d6" in gm.links()
    assert QApplication.focusWidget() is die
    gm.restart(path=campaign.path)
    gm.click("Got it")
    assert "COMING UP" not in gm.words()

    open_line(gm, saying("Kessler attacks Guard 1"))
    click_first_die(gm)
    gm.dice(99)
    assert "This event is no longer due." in gm.words()
    assert gm.button("Keep it anyway")
    gm.click("Apply")
    arena = gm.screen.tracker.arena
    assert len(arena.able(arena.foes())) == 10
    assert "Round 4: two Guards arrive. Roll 1d6" in gm.words()


def test_a_mission_event_shows_on_the_rail_and_gives_its_handout(gm, campaign):
    begin(gm, campaign, 1)
    assert "COMING UP" not in gm.words()
    FIGHTS.pause(gm.campaign)
    gm.press("F2")
    parts = MissionPart("s", "scene", "Quay"), MissionPart("h", "handout", "Letter", "Come alone.")
    event = e.Event("a", e.SceneEntered("s"), (e.HandoutShown("h"),))
    with gm.campaign.change(lambda: "Given") as change:
        change.put(replace(current_mission(gm.campaign), parts=parts, events=(event,)))
    sign = gm.window.workspace.rail["scene"]
    assert sign.accessibleDescription() == "1 event is due"
    gm.press("F6", "Alt+A")
    assert "Come alone." in gm.words()
    gm.press("Escape", "Ctrl+Z")
    assert not current_mission(gm.campaign).parts[1].done
    assert "As the scene “Quay” begins." in gm.words()


def test_darkness_is_set_and_lifted_by_hand_in_simulacres(gm):
    gm.start(demo=True, game="simulacres")
    gm.session.go("fight")
    gm.click("More…")
    gm.pick("Lasting difficulty…", "Darkness")
    assert gm.screen.tracker.arena.fight.hindrances == ("darkness",)
    gm.click("Darkness −2")
    gm.pick("Darkness")
    assert "Darkness" not in gm.words()


@pytest.mark.parametrize("game", GAMES)
def test_whoever_leaves_is_no_longer_selected(gm, game):
    gm.start(demo=True, game=game).session.go("fight")
    presenter = gm.screen.tracker.presenter
    selection = presenter.selection
    fights = gm.session.game.rules.fights
    for role in ("targets", "actors"):
        selection.select(presenter.arena.able(presenter.arena.foes())[:1])
        leaver = getattr(selection, role)[0]
        fights.move(gm.campaign, presenter.arena.fight.id, lineup.leave, [leaver], "fled")
        gm.settle()
        assert leaver not in (*selection.actors, *selection.targets)
        assert presenter.arena.able(selection.actors)


def test_with_no_room_the_offer_takes_a_line_and_the_rest_unfolds(gm, campaign):
    begin(gm, campaign, 12, replace(WAVE, when=e.RoundBegins(1)), SURRENDER)
    gm.window.resize(1024, 600)
    gm.settle()
    assert is_in_view(gm.button("Later"))
    assert not faults(gm.window)
    gm.click(gm.screen.tracker.events.count)
    assert "A foe falls: the foes surrender" in gm.words()
    gm.click("Ignore")
    assert gm.front is gm.window
    assert "Later" not in gm.words()


def test_a_deadline_leaves_its_event_to_speak_and_no_message_covers_that(gm, campaign):
    begin(gm, campaign, 1)
    FIGHTS.pause(gm.campaign)
    with gm.campaign.change(lambda: "Given") as change:
        mission = current_mission(gm.campaign)
        change.put(Clock("c", "Lorry", deadline=Moment(gm.campaign.info.time + 60)))
        change.put(replace(mission, events=(e.Event("a", e.ClockFills("c")),)))
    gm.press("F6", "Ctrl+Shift+C", "Return")
    assert "Lorry" not in gm.message
    gm.session.warned.emit("Something else.")
    gm.settle()
    offer = gm.screen.events.offer
    assert gm.window.banner.geometry().bottom() < offer.mapTo(gm.window, QPoint()).y()
