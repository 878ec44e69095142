from PIL import Image
from PySide6.QtWidgets import QLabel

from cyborg_gui.core.language import local
from cyborg_gui.story import dossier, missions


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
    gm.click(gm.screen.parts.encounters.add)
    gm.pick("Prepare a chase")
    assert gm.window.workspace.current == "chase"
    gm.press("F7")
    gm.click("Handouts")
    gm.click("New handout")
    gm.type("The map")
    gm.fill(gm.screen.parts.findChildren(type(gm.field("Briefing")))[1], "A forgery")
    Image.new("RGB", (3000, 1500), "red").save(tmp_path / "map.png")
    choose_file(tmp_path / "map.png")
    gm.click("Picture")

    gm.press("F6")
    assert "The morgue" in gm.words() and "Chase 1" in gm.words()
    gm.click("The map")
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
    assert "Nobody on the night shift" in gm.words() and "kills the eggs" not in gm.words()
    assert "Arsenic, 8 h left" in gm.words() and "right arm broken" in gm.words()


def test_the_next_scene_starts_its_chase_and_pauses_the_fight(gm):
    gm.start(demo=True).press("F6")
    gm.click("Next scene")
    gm.click("Play")
    assert gm.window.workspace.current == "chase" and "PURSUER" in gm.words()
    gm.press("F4")
    assert "Paused" in gm.words()


def test_a_clue_is_ticked_from_the_keyboard_and_not_by_a_click_on_its_words(gm):
    before = gm.start(demo=True).log()
    gm.press("F6")
    clues = gm.field("Clues")
    gm.click(clues.viewport(), clues.visualRect(clues.texts.index(2)).center())
    assert gm.log() == before
    clues.setFocus()
    gm.press("Down", "Space")
    assert gm.log() == [*before, "Clue found: The sedative kills the eggs."]


def test_the_last_clue_stays_whole_in_a_narrow_window(gm):
    gm.start(demo=True).press("F6")
    clues = gm.field("Clues")
    roomy = clues.height()
    gm.window.resize(900, 500)
    gm.settle()
    last = clues.visualRect(clues.texts.index(3))
    assert clues.height() > roomy and last.bottom() + 1 - clues.gap == clues.height()
