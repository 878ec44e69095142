from pathlib import Path

import pypdfium2
import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.play.print_job import DOCUMENTS
from cyborg_gui.printing import specimen
from cyborg_gui.story import dossier
from cyborg_gui.story.missions import current_mission
from cyborg_gui.ui.paper import progress
from tests.support.cyborg import recruit
from tests.support.held_files import held_by_a_viewer
from tests.support.paper import pages_of


@pytest.fixture
def screen(gm, campaign):
    ROSTER.enlist(campaign, [recruit("AC/DC: 🦑?"), recruit("Véga"), recruit("Old", retired=True)])
    gm.start(campaign.path).press("F9")
    return gm.screen


def test_the_squad_or_one_cyborg_on_either_paper_in_either_language(
    gm, screen, choose_file, tmp_path
):
    assert screen.preview.pdf.pageCount() == 2 and "printed as “?”: 🦑" in gm.words()
    gm.click_cell("Véga")
    for text in ("US Letter", "Français"):
        gm.click(text)
    proposed = choose_file(tmp_path / "sheet")
    gm.click("Save as PDF…")
    assert Path(proposed[0]).name == "AC DC 🦑.pdf"
    pdf = (tmp_path / "sheet.pdf").read_bytes()
    assert "COMPÉTENCES" in pages_of(pdf)[0]
    assert [page.get_size() for page in pypdfium2.PdfDocument(pdf)] == [(612, 792)]


def test_stale_sheets_say_what_changed_and_are_printed_alone(gm, screen, choose_file, tmp_path):
    assert gm.words().count("Never printed") == 3
    choose_file(tmp_path / "sheets.pdf")
    gm.click("Save as PDF…")
    assert gm.words().count("Up to date") == 2
    MANUAL_EDITS.correct(
        gm.campaign,
        replace(gm.named(Cyborg, "Véga"), health=20, notes="Hates the rain, and says so"),
    )
    assert "Health from 35 to 20, Notes" in gm.restart().words()
    gm.click("To reprint (1)")
    gm.click("Save as PDF…")
    assert ["Véga" in page for page in pages_of((tmp_path / "sheets.pdf").read_bytes())] == [True]
    gm.press("Ctrl+Z")
    assert "Health from 20 to 35" in gm.words()


def test_a_long_job_shows_its_progress_and_is_cancelled(gm, screen, monkeypatch):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_CALLS", 0)
    ROSTER.enlist(gm.campaign, [recruit(f"C{number}") for number in range(60)])
    gm.patient = False
    gm.settle()
    while screen.progress.busy and not screen.progress.bar.value():
        QApplication.processEvents()
    assert screen.progress.isVisible() and 0 < screen.progress.bar.value() < 100
    gm.click("Cancel")
    assert not screen.progress.busy and not gm.button("Print…").isEnabled()


def test_every_document_has_a_preview_and_a_report_is_saved_as_markdown(gm, choose_file, tmp_path):
    gm.start(demo=True).press("F9")
    for title in DOCUMENTS.values():
        gm.click_card(title)
        assert gm.screen.preview.pdf.pageCount() >= 1 and title in gm.screen.subtitle.text()
    gm.click_card("Mission report")
    gm.click("Players’ edition, with no secret")
    choose_file(tmp_path / "report.md")
    gm.click("Save as Markdown…")
    text = (tmp_path / "report.md").read_text("utf-8")
    assert text.startswith("# The Osaka waterworks") and "camera 3" not in text


def test_a_long_roster_is_listed_in_part_until_all_are_asked_for(gm, screen):
    gm.patient = False
    ROSTER.enlist(gm.campaign, [recruit(f"Z{number:02}") for number in range(27)])
    gm.settle()
    assert "Z26" not in gm.words() and "Z26" in screen.presenter.sheets.chosen.values()
    gm.click("Show all 30")
    gm.click_cell("Z26")
    assert "Z26" not in screen.presenter.sheets.chosen.values()


def test_the_gm_ticks_the_handouts_of_the_players_pack(gm):
    gm.start(demo=True)
    mission = current_mission(gm.campaign)
    dossier.set_done(gm.campaign, mission, dossier.parts_of(mission, "handout")[1], done=False)
    gm.press("F9")
    gm.click_card("Table pack")
    assert "Not given yet" not in gm.words()
    gm.click("Players’ edition, with no secret")

    def in_the_pack():
        text = " ".join(pages_of(gm.screen.printed.content))
        return "The son’s letter" in text, "Plan of station 4" in text

    assert "Not given yet" in gm.words() and in_the_pack() == (True, False)
    gm.click_cell("Plan of station 4")
    assert in_the_pack() == (True, True)
    gm.click_cell("Already given")
    assert in_the_pack() == (False, True)


def test_a_pdf_that_a_viewer_holds_is_not_counted_as_printed(gm, screen, choose_file, tmp_path):
    (path := tmp_path / "sheets.pdf").write_bytes(b"old")
    choose_file(path)
    with held_by_a_viewer(path):
        gm.click("Save as PDF…")
    assert "sheets.pdf”: it is open in another program" in gm.message
    assert path.read_bytes() == b"old" and "Up to date" not in gm.words()


def test_characters_that_this_computer_would_leave_blank_are_named(gm, screen, monkeypatch):
    """Which fonts a computer has varies, so here its reader is made to draw nothing for one."""
    draw = specimen.specimen
    monkeypatch.setattr(specimen, "specimen", lambda text: draw(text.replace("한", " ")))
    ROSTER.enlist(gm.campaign, [recruit("한 ♪")])
    gm.settle()
    assert "printed as “?”: ♪ 🦑" in gm.words()
    assert "which it would print as blanks: 한" in gm.words()


def test_a_box_gives_every_blow_on_the_print_screen_and_in_an_export(gm, choose_file, tmp_path):
    path = tmp_path / "story.md"

    def has_dice(button):
        choose_file(path)
        gm.click(button)
        return "41 against 60" in path.read_text(encoding="utf-8")

    gm.start(demo=True).session.go("print", section="report")
    assert not has_dice("Save as Markdown…")
    gm.click("Blow by blow, with the dice")
    assert has_dice("Save as Markdown…")
    path.unlink()
    gm.session.go("squad")
    gm.menu("Campaign", "Export")
    assert "Blow by blow" not in gm.words()
    gm.choose("Format", "Markdown")
    gm.click("Keep the log’s secrets")
    gm.click("Blow by blow, with the dice")
    assert has_dice("Export…")
