import shutil

import pytest
from PIL import Image
from PySide6.QtWidgets import QLabel

from cyborg_gui.core.language import enumerated, local
from cyborg_gui.core.markdown.links import CheckButton
from cyborg_gui.engine.lineup_in_words import together
from cyborg_gui.story import dossier, missions
from cyborg_gui.story.records import Lead, NotebookEntry
from tests.support.cyborg import recruit
from tests.support.frozen import FROZEN
from tests.support.layout import is_in_view
from tests.support.prepared import prepare_mission


def titles(gm, kind):
    return [
        local(part.title) for part in dossier.parts_of(missions.current_mission(gm.campaign), kind)
    ]


def test_a_mission_is_prepared_with_ordered_scenes_and_a_picture(
    gm, campaign, choose_file, tmp_path
):
    gm.start(campaign.path).press("F7", "Ctrl+N")
    gm.click("Scenes")
    for title in ("The docks", "The morgue"):
        gm.click("New scene")
        gm.type(title)
    gm.click("Move up")
    assert titles(gm, "scene") == ["The morgue", "The docks"]
    gm.click("Add a fight")
    gm.pick("Prepare a chase")
    assert gm.window.workspace.current == "chase"
    gm.press("F7")
    gm.click("Handouts")
    gm.click("New handout")
    gm.type("The map")
    gm.fill("For the GM alone", "A forgery")
    Image.new("RGB", (3000, 1500), "red").save(tmp_path / "map.png")
    choose_file(tmp_path / "map.png")
    gm.click("Picture")

    gm.press("F6")
    assert lines_of(gm.screen.page.fights) == [["The morgue", "prepared · 0 foes"]]
    gm.click("Show")
    assert "A forgery" not in gm.words()
    assert any(not label.pixmap().isNull() for label in gm.visible(QLabel))
    assert gm.log()[-1] == "Handout given: The map."


def test_the_scene_is_one_key_from_the_fight_and_back(gm):
    gm.start(demo=True).press("F6")
    assert "Six pumps beat like hearts." in gm.words()
    gm.press("F6")
    assert "ROUND 2" in gm.words()


def test_clues_are_ticked_off_and_the_recap_lists_the_open_ones(gm):
    gm.start(demo=True).press("F6")
    gm.click("The sedative kills the eggs")
    assert gm.log()[-1] == "Clue found: The sedative kills the eggs."
    gm.menu("Go", "Recap")
    open_clues = [row.lines[0] for row in gm.field("Open clues").texts.rows]
    assert open_clues == ["Nobody on the night shift has gone home in a month"]
    assert "Arsenic, 8 h left" in gm.words() and "right arm broken" in gm.words()


def test_the_next_scene_starts_its_chase_and_pauses_the_fight(gm):
    gm.start(demo=True).press("F6")
    gm.click("After the engine › The tanker")
    gm.click("Start")
    assert gm.window.workspace.current == "chase" and "PURSUER" in gm.words()
    gm.press("F4")
    assert "Paused" in gm.words()


@pytest.fixture
def released(gm, tmp_path):
    """The first release put no clue in any scene."""
    return gm.start(shutil.copy(FROZEN / "1.cyborg", tmp_path / "1.cyborg"))


def test_a_clue_is_ticked_from_the_keyboard_and_not_by_a_click_on_its_words(gm, released):
    before = gm.log()
    gm.press("F6")
    clues = gm.screen.at_hand.clues.others
    gm.click(clues.viewport(), clues.visualRect(clues.texts.index(2)).center())
    assert gm.log() == before
    gm.press("Esc")
    clues.setFocus()
    gm.press("Down", "Space")
    assert gm.log() == [*before, "Clue found: The sedative kills the eggs."]


def test_the_last_clue_stays_whole_in_a_narrow_window(gm, released):
    gm.press("F6")
    clues = gm.screen.at_hand.clues.others
    roomy = clues.height()
    gm.window.resize(900, 500)
    gm.settle()
    last = clues.visualRect(clues.texts.index(3))
    assert clues.height() > roomy and last.bottom() + 1 - clues.gap == clues.height()


@pytest.fixture
def scene(gm, campaign):
    prepare_mission(campaign)
    gm.start(campaign.path).click("Scene")
    gm.clicks = 0
    return gm.screen


def current(gm):
    return dossier.current_scene(missions.current_mission(gm.campaign))


def lines_of(rows):
    return [row.lines for row in rows.texts.rows]


@pytest.mark.parametrize(
    "game, test",
    [("cyborg", "Spot"), ("simulacres", "Climbing"), ("anarchy", "Perception")],
)
def test_one_click_tests_the_party_and_one_more_gives_the_clue(gm, demo, game, test):
    missions.set_status(demo, missions.current_mission(demo), "failed")
    prepare_mission(demo, f"[[{test}]]")
    gm.start(demo.path).click("Scene")
    gm.session.set_typist("nobody")
    while not gm.screen.check.succeeded:
        gm.clicks = 0
        gm.click_link(test, 1)
    names = enumerated([local(who.name) for who in gm.screen.check.succeeded])
    winners = together(gm.screen.check.succeeded)
    put_forward = [row.lines for row in gm.screen.at_hand.clues.here.texts.rows if row.outline]
    assert put_forward == [["The night shift is missing", f"{winners} succeeded"]]
    gm.click("Found")
    assert gm.log()[-1] == f"Clue found by {names}: The night shift is missing." and gm.clicks == 2
    gm.click("The filters are alive")
    assert gm.log()[-1] == f"Clue found by {names}: The filters are alive."


def test_a_fight_read_ahead_starts_in_one_click_and_ends_in_its_scene(gm):
    gm.start(demo=True).press("F6")
    gm.click_card("Cistern C")
    gm.click("Start")
    assert gm.window.workspace.current == "fight" and local(current(gm).title) == "Cistern C"
    gm.press("Ctrl+Shift+E")
    gm.click("Back to the scene")
    assert local(gm.screen.presenter.scene.title) == "Cistern C"


def test_several_leads_are_offered_by_key_too(gm, scene):
    gm.press("Ctrl+E")
    gm.pick("They wait › The tanker")
    assert current(gm).id == "tanker" and gm.card("The spillway")[2].done


def test_a_scene_is_edited_without_leaving(gm, scene):
    gm.click("Edit")
    gm.fill("To read aloud", "It is *dark*.")
    gm.fill("When it leads to The tanker", "By lorry")
    gm.click("Remove The pump room")
    gm.click("Remove The water tastes of the sea")
    gm.click(scene.editor.scene.contents.clues.add)
    gm.pick("Cold kills the eggs")
    gm.click("Edit")
    assert current(gm).leads == (Lead("tanker", "By lorry"),)
    assert current(gm).holds == ("letter", "eggs")
    assert "It is dark." in gm.words() and "By lorry › The tanker" in gm.words()


def test_the_briefing_takes_the_place_of_the_scene_and_gives_it_back(gm, scene):
    gm.click("Briefing")
    assert "Find out what is in the water." in gm.words() and "canal" not in gm.words()
    gm.click_card("The spillway")
    assert "The canal steams" in gm.words()


def test_two_clicks_invent_a_person_who_can_be_drawn_again(gm, scene):
    gm.click("Improvise…")
    gm.pick("Someone")
    first = gm.campaign.get(NotebookEntry, current(gm).entries[-1])
    assert all(local(text) in gm.words() for text in (first.name, first.secrets))
    gm.click("Someone else")
    second = gm.campaign.get(NotebookEntry, first.id)
    assert second.met and gm.log()[-1] == f"Met: {local(second.name)}."
    assert local(first.name) not in gm.words() + str(gm.log())


def test_an_evening_begins_from_nothing(gm, campaign):
    gm.start(campaign.path).click("Scene")
    gm.click("Begin a scene")
    gm.type("The docks\n")
    for what, name in (("A place", "Pier 9"), ("A clue", "A wet badge")):
        gm.click("Improvise…")
        gm.pick(what)
        gm.type(f"{name}\n")
    gm.press("Ctrl+J")
    gm.type("They split up\n")
    assert lines_of(gm.screen.at_hand.clues.here) == [["A wet badge"]]
    assert gm.log()[1:] == ["Scene: The docks.", "Place: Pier 9.", "They split up"]


def test_two_more_clicks_bring_an_invented_person_into_the_running_fight(gm):
    gm.start(demo=True).press("F6", "Ctrl+R")
    person = current(gm).entries[-1]
    gm.click("Bring into a fight…")
    gm.front.setActiveAction(next(each for each in gm.front.actions() if each.isEnabled()))
    gm.press("Return")
    fight = gm.campaign.get(gm.session.game.rules.fights.kind, gm.campaign.info.fight)
    assert gm.campaign.get(NotebookEntry, person).figure in [place.id for place in fight.places]


def test_the_program_reopens_on_the_scene_and_the_dice_stay_in_view_when_it_is_small(gm):
    gm.start(demo=True).press("F6")
    gm.restart().window.resize(1024, 600)
    assert "Six pumps beat like hearts." in gm.words()
    gm.session.set_typist("everybody")
    gm.session.check_wanted.emit(CheckButton("spot"))
    gm.settle()
    assert is_in_view(gm.screen.check) and is_in_view(gm.screen.note)


def test_the_scene_is_laid_out_at_once_and_says_what_the_players_see(gm, campaign):
    mission = prepare_mission(campaign)
    with campaign.change(lambda: "Recruit") as change:
        change.put(cyborg := recruit())
    missions.edit_mission(campaign, mission, "squad", (cyborg.id,))
    gm.start(campaign.path).window.workspace.show_screen("scene")
    page = gm.screen.page
    at_once = page.text.height(), page.secrets.geometry()
    gm.settle()
    assert (page.text.height(), page.secrets.geometry()) == at_once
    gm.click("Secret")
    gm.fill(gm.screen.note.field, "Hush\n")
    gm.type("Rain\n")
    assert [line.secret for line in gm.screen.presenter.last_lines(2)] == [True, False]
    assert "The players see" not in gm.words()
    gm.press("F11")
    gm.click("Show")
    assert "The players see: The son’s letter" in gm.words()
    gm.click("Take it down")
    assert "The players see: the state of play" in gm.words()
    gm.press("F11")
    assert "The players see:" not in gm.words()
    gm.session.go("debrief", gm.campaign.info.mission)
    gm.click("Mission accomplished")
    assert gm.log().index("Scene: The spillway.") < gm.log().index("Hush")


def test_a_passing_notice_takes_no_click_and_leaves_the_note_in_sight(gm, scene):
    gm.press("F11")
    gm.window.activateWindow()
    gm.click("Show")
    assert gm.log()[-1].startswith("Handout given") and not gm.message
    gm.session.noticed.emit("Something was done. " * 4)
    gm.settle()
    banner = gm.window.banner
    note = scene.note.field
    assert banner.geometry().bottom() < note.mapTo(gm.window, note.rect().topLeft()).y()
    assert not banner.isAncestorOf(gm.window.childAt(banner.geometry().center()))
    banner.warn("This one stays, and can be closed.")
    assert banner.isAncestorOf(gm.window.childAt(banner.geometry().center()))


def test_both_texts_of_a_blank_clue_are_written_beside(gm, scene):
    scene.at_hand.clues.here.opened.emit("salt")
    gm.settle()
    gm.click(gm.field("Write here, for the players…"))
    gm.type("Brine")
    gm.click(gm.field("Write here, for the GM alone…"))
    gm.type("Eggs")
    gm.press("Esc")
    clue = dossier.find_part(missions.current_mission(gm.campaign), "salt")
    assert (clue.text, clue.secrets) == ("Brine", "Eggs")
