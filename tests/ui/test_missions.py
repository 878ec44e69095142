import pytest

from cyborg_gui.core.locales import long_date
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from cyborg_gui.story.records import Mission
from tests.support.cyborg import Skirmish, recruit


@pytest.fixture
def screen(gm, campaign):
    fight = Skirmish(campaign, recruit("Véga"), recruit("Kessler"), guard=1)
    fight.attack("Véga", "Guard", {"attack": [99]})
    fight.attack("Kessler", "Guard", {"attack": [98]})
    gm.start(campaign.path).click("Missions")
    gm.click("Log")
    return gm.screen


def shown(screen):
    return [line.account.sentence for line in screen.browser.view.lines.rows if line.entry]


def test_a_mission_from_briefing_to_outcome(gm, screen):
    gm.click("New mission")
    gm.type("Kyoto")
    gm.fill("Briefing", "Go north")
    gm.fill("For the GM alone", "A trap")
    gm.click("Kessler")
    gm.click("Play this mission")
    gm.fill("Outcome", "Won")
    assert missions.current_mission(gm.campaign).title == "Kyoto"
    gm.choose("Status", "Accomplished")
    mission = gm.restart().campaign.all(Mission)[-1]
    assert (mission.briefing, mission.secrets, mission.outcome) == ("Go north", "A trap", "Won")
    assert (mission.status, len(mission.squad)) == ("accomplished", 1)
    assert shown(gm.screen) == ["Mission “Kyoto”: under way.", "Mission “Kyoto”: accomplished."]


def test_the_log_stands_under_its_evening_and_is_searched_and_filtered(gm, screen):
    heading, first = screen.browser.view.lines.rows[:2]
    assert heading.account.sentence == long_date(first.entry.evening)
    gm.fill("Search the log", "VEGA")
    assert len(shown(screen)) == 1
    gm.click("All missions")
    assert len(shown(screen)) == 2
    gm.choose("Kind", "Fights")
    gm.choose("Character", "Kessler")
    assert shown(screen) == [] and "Nothing matches." in gm.words()


def test_notes_are_added_between_entries_edited_and_made_secret(gm, screen):
    view = screen.browser.view
    gm.right_click(view, view.lines.index(3), "Add a note after this")
    gm.type("She is nervous")
    gm.click("Add")
    assert shown(screen)[3] == "She is nervous"
    gm.right_click(view, view.lines.index(4), "Edit the note")
    gm.fill("Note", "She is calm")
    gm.click("Done")
    gm.right_click(view, view.lines.index(4), "Secret")
    (note,) = gm.campaign.log.latest(Search(secret_only=True))
    assert note.fact.text == "She is calm"
    gm.right_click(view, view.lines.index(4), "Delete the note")
    gm.press("Ctrl+Z")
    assert shown(screen)[3] == "She is calm"


def test_a_half_typed_note_is_there_after_a_restart(gm, screen):
    gm.click("Secret")
    gm.fill("Add a note…", "The doctor is")
    gm.restart().press("Ctrl+J", "End")
    gm.type(" lying\n")
    (note,) = gm.campaign.log.latest(Search(secret_only=True))
    assert note.fact.text == "The doctor is lying"
    assert gm.restart().field("Add a note…").text() == ""


def test_the_oldest_entry_of_a_long_log_can_be_read(gm, screen):
    with gm.campaign.change() as change:
        change.log(*(missions.Note(f"Note {number}") for number in range(300)))
    gm.settle()
    gm.click("Show earlier entries")
    assert shown(screen)[0] == "Mission “Mission 1”: under way."


def test_back_from_a_fight_prepared_for_a_mission_returns_to_the_mission(gm, screen):
    gm.click("Mission")
    gm.click("Prepare")
    gm.pick("Prepare a fight")
    assert gm.window.workspace.current == "fight"
    gm.click("Back")
    assert gm.window.workspace.current == "missions"


def test_the_menu_makes_a_mission_ready_to_play(gm):
    gm.start(demo=True).click("Missions")
    gm.menu("Missions", "Make ready to play")
    assert "No mission is under way" in gm.words()
