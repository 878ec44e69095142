"""Bringing the GM's writing in, and sending it out, from the window."""

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.records import Mission
from tests.support.drops import drop
from tests.support.notes import MISSION, adds_nothing, entries, last_mission, unzipped, write


def test_the_preview_shows_the_split_and_changes_a_kind(gm, campaign, tmp_path):
    path = write(tmp_path, {"notes.md": MISSION}) / "notes.md"
    campaign.close()
    gm.start(campaign.path)
    drop(gm, path)
    assert "2 scenes · 2 clues · 3 entries" in gm.card("Le phare éteint")[2].left
    gm.click_card("La tempête")
    gm.click("Mission’s text")
    gm.click_card("Yann Le Goff")
    gm.click("Group")
    gm.click("The same for all 2 of “PNJ notables”")
    gm.click_card("La lanterne")
    gm.click("Scene")
    gm.press("Ctrl+Return")
    mission = last_mission(gm.campaign)
    scenes = [part.title for part in mission.parts if part.kind == "scene"]
    assert scenes == ["Le quai", "La lanterne"]
    assert gm.screen.head.title.text() == "Le phare éteint"
    assert mission.secrets.endswith("### La tempête\n\nTout finit ici.")
    assert [entry.kind for entry in entries(gm.campaign).values()] == ["group", "group"]
    assert adds_nothing(gm.campaign, path)
    gm.press("Ctrl+Z")
    assert not gm.campaign.all(Mission)
    assert not entries(gm.campaign)


def test_dropped_tables_are_previewed_with_their_faults_and_opened(gm, campaign, tmp_path):
    sheet = "d6;Mood;Trade\n1-3;Sour;Eeler\n5-6;Sly;Guide\n"
    path = write(tmp_path, {"Folk.csv": sheet}) / "Folk.csv"
    campaign.close()
    gm.start(campaign.path)
    drop(gm, path)
    assert "D6 · 2 rows · To check" in gm.card("Folk")[2].left
    gm.click("A table for each column")
    assert "D6 · 2 rows · To check" in gm.card("Folk – Trade")[2].left
    gm.click("Random table")
    gm.press("Ctrl+Return")
    (table,) = gm.campaign.all(RandomTable)
    assert table.rows[0].text == "Sour · Trade: Eeler"
    assert gm.card("Folk")


def test_a_mission_is_pasted_into_a_new_campaign_and_exported(gm, choose_file, tmp_path):
    gm.start()
    QApplication.clipboard().setText(" ")
    gm.menu("Campaign", "Paste a mission")
    assert "Copy the text of a mission first" in gm.message
    copied = QMimeData()
    copied.setText("Thaw Ice It cracks.")
    copied.setHtml("<h1>Thaw</h1><h2>Ice</h2><blockquote>It <b>cracks</b>.</blockquote>")
    QApplication.clipboard().setMimeData(copied)
    gm.menu("Campaign", "Paste a mission")
    QApplication.clipboard().clear()
    gm.press("Ctrl+Return")
    assert last_mission(gm.campaign).parts[0].text == "It **cracks**."

    choose_file(write(tmp_path / "NPCs", {"Ana.md": "A spy."}))
    gm.menu("Campaign", "Import a folder")
    gm.press("Ctrl+Return")
    assert entries(gm.campaign)["Ana"].kind == "person"
    assert gm.screen.presenter.entry.name == "Ana"

    for what, kind, name in (
        ("Notebook", "Markdown for Obsidian (zip)", "out.zip"),
        ("Mission: Thaw", "Markdown", "out.md"),
    ):
        choose_file(tmp_path / name)
        gm.menu("Campaign", "Export")
        gm.choose("What", what)
        gm.choose("Format", kind)
        gm.click("Export…")
        assert adds_nothing(gm.campaign, tmp_path / name)
    assert "People/Ana.md" in unzipped((tmp_path / "out.zip").read_bytes())
