from pathlib import Path

import pypdfium2
import pytest
from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from cyborg_gui.games.cyborg.play import roster
from tests.support.cyborg import recruit
from tests.support.paper import pages_of


@pytest.fixture
def screen(gm, campaign):
    roster.enlist(campaign, [recruit("AC/DC: 🦑?"), recruit("Véga"), recruit("Old", retired=True)])
    gm.start(campaign.path).press("F9")
    return gm.screen


def test_the_squad_or_one_cyborg_on_either_paper_in_either_language(
    gm, screen, choose_file, tmp_path
):
    assert screen.preview.pdf.pageCount() == 2 and "printed as “?”: 🦑" in gm.words()
    for text in ("Véga", "US Letter", "Français"):
        gm.click(text)
    proposed = choose_file(tmp_path / "sheet")
    gm.click("Save as PDF…")
    assert Path(proposed[0]).name == "AC DC 🦑.pdf"
    pdf = (tmp_path / "sheet.pdf").read_bytes()
    assert "COMPÉTENCES" in pages_of(pdf)[0]
    assert [page.get_size() for page in pypdfium2.PdfDocument(pdf)] == [(612, 792)]


def test_printing_under_the_dark_theme_is_black_on_white(gm, screen, monkeypatch, tmp_path):
    def print_to_file(dialog):
        dialog.printer().setOutputFormat(QPrinter.OutputFormat.PdfFormat)
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return QPrintDialog.DialogCode.Accepted

    monkeypatch.setattr(QPrintDialog, "exec", print_to_file)
    gm.menu("View", "Theme", "Dark")
    gm.click("Print…")
    pages = pypdfium2.PdfDocument(tmp_path / "printed.pdf")
    levels = pages[1].render().to_pil().convert("L").histogram()
    assert len(pages) == 2
    assert sum(levels[240:]) / sum(levels) > 0.75 and sum(levels[:80]) > 1000
