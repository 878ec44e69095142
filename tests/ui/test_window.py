import json
import sys
from datetime import datetime, timedelta

import pytest
from PySide6.QtCore import QByteArray, QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from cyborg_gui.app import open_window
from cyborg_gui.core.language import local
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.store.change import NewEntry
from cyborg_gui.story import missions
from tests.support.cyborg import recruit
from tests.support.playing import stored


def test_the_first_launch_offers_a_new_campaign_or_the_demo(gm, home):
    gm.start()
    assert {"Create the campaign", "Open the demo"} <= set(gm.words().splitlines())
    gm.type("A/B: c?\n")
    assert gm.campaign.path == (home / "campaigns" / "A B c.cyborg").resolve()
    assert gm.window.windowTitle().startswith("A/B: c?") and "Random cyborg" in gm.words()


def test_the_demo_is_a_fresh_copy_in_mid_fight(gm):
    gm.start(demo=True).click("Attack")
    played, entries = gm.campaign.path, len(gm.log())
    gm.restart(demo=True)
    assert "ROUND" in gm.words() and len(gm.log()) == entries - 1
    assert played.exists() and played != gm.campaign.path


def test_open_and_recent(gm, campaign, choose_file):
    gm.start(demo=True)
    demo = gm.campaign.path
    choose_file(campaign.path)
    gm.press("Ctrl+O")
    assert local(gm.campaign.info.name) == "Test"
    gm.menu("Campaign", "Recent campaigns", "Demo")
    assert gm.campaign.path == demo
    gm.menu("Campaign", "New")
    gm.click_card("test")
    assert local(gm.campaign.info.name) == "Test"


def test_an_unwritable_folder_is_named(gm, choose_file, tmp_path):
    (tmp_path / "file").touch()
    choose_file(tmp_path / "file" / "folder")
    gm.start().click("Change the folder…")
    gm.click("Create the campaign")
    assert "Cannot write" in gm.message and "folder" in gm.message and gm.session is None


def test_a_foreign_file_leaves_the_open_campaign_open(gm, choose_file, tmp_path):
    (tmp_path / "recipes.cyborg").write_text("Flour, eggs")
    choose_file(tmp_path / "recipes.cyborg")
    gm.start(demo=True).press("Ctrl+O")
    assert "recipes.cyborg” is not a Cyborg GM campaign" in gm.message and "ROUND" in gm.words()


def test_it_starts_when_the_last_campaign_was_truncated(gm):
    path = gm.start(demo=True).campaign.path
    gm.quit()
    path.write_bytes(cut := path.read_bytes()[:9000])
    gm.start()
    assert f"{path.name}” is damaged" in gm.message and "Create the campaign" in gm.words()
    assert path.read_bytes() == cut


def test_it_starts_when_the_settings_were_truncated(gm, home):
    gm.start().click("Français")
    gm.quit()
    (home / "settings.json").write_bytes(cut := (home / "settings.json").read_bytes()[:20])
    gm.start()
    assert "settings.json" in gm.message
    gm.click("Français")
    gm.restart()
    assert "Créer la campagne" in gm.words() and not gm.message
    assert (home / "settings.json").read_bytes() == cut


def test_a_campaign_is_not_opened_twice(gm, campaign):
    gm.start(campaign.path)
    second = open_window(campaign.path)
    assert "already open" in second.banner.message.text() and second.workspace is None
    second.close()
    second.deleteLater()


def test_the_screen_never_shows_what_was_not_saved(gm, campaign):
    ROSTER.enlist(campaign, [recruit()])
    gm.start(campaign.path).campaign._database.rows("PRAGMA query_only = ON")
    gm.fill(gm.screen.sheet.body.health, "3\n")
    assert "read-only" in gm.message and gm.screen.sheet.body.health.text() == "35"


def test_an_unexpected_error_is_logged_and_shown_and_play_goes_on(gm, campaign, home, monkeypatch):
    gm.start(campaign.path)
    with monkeypatch.context() as broken:
        broken.setattr(sys, "excepthook", gm.report)
        broken.setattr(ROSTER, "random_squad", lambda *_given: 1 / 0)
        gm.click("Random cyborg")
    assert "ZeroDivisionError" in gm.message and "errors.log" in gm.message
    assert "Traceback" in (home / "errors.log").read_text(encoding="utf-8")
    gm.click("Random cyborg")
    assert len(gm.campaign.all(Cyborg)) == 1


def test_saved_in_one_language_it_opens_in_the_other(gm):
    gm.start(demo=True, language="en")
    before, english = stored(gm.campaign), gm.card("Guard 1")[2]
    gm.menu("View", "Language", "Français")
    french = gm.restart().card("Garde 1")[2]
    assert (french.value, stored(gm.campaign)) == (english.value, before)
    assert "Pistolet-mitrailleur" in french.left and "Annuler : " in gm.words()
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert buttons.buttons()[0].text().replace("&", "") == "Annuler"


def test_the_theme_and_the_text_size_switch_at_once(gm, campaign):
    gm.start(campaign.path)
    lightness = []
    for theme in ("Light", "Dark"):
        gm.menu("View", "Theme", theme)
        lightness.append(gm.window.grab().toImage().pixelColor(700, 690).lightness())
    assert lightness[0] > 200 and lightness[1] < 50
    gm.menu("View", "Text size", "150")
    assert QApplication.font().pixelSize() == 20


def test_a_window_left_on_a_lost_screen_comes_back_in_view(gm, home):
    gm.start().window.move(QPoint(5000, 3000))
    gm.settle()
    gm.quit()
    assert QByteArray.fromBase64(
        json.loads((home / "settings.json").read_text())["geometry"].encode()
    ).size()
    gm.window = open_window()
    assert QGuiApplication.primaryScreen().geometry().contains(gm.window.geometry().topLeft())


@pytest.mark.parametrize(("days", "recap"), [(0, False), (7, True)])
def test_reopening_on_a_later_day_shows_a_recap_once(gm, campaign, days, recap):
    campaign.clock = lambda: datetime.now() - timedelta(days=days)
    ROSTER.enlist(campaign, [recruit(health=4)])
    missions.add_mission(campaign, (campaign.all(Cyborg)[0].id,))
    missions.add_note(campaign, NewEntry(missions.Note("The doctor got away")))
    gm.start(campaign.path)
    assert ("LAST TIME" in gm.words()) == recap
    if recap:
        assert "Kessler · 4 / 35" in gm.words()
        assert gm.screen.story[-1].words().endswith("begins.\nThe doctor got away")
        gm.click("Blow by blow")
        assert gm.screen.log.lines.rows[-1].account.sentence == "The doctor got away"
        gm.click("Carry on")
        assert "LAST TIME" not in gm.restart().words()
