"""What reaches the printer, measured on one that writes a PDF."""

import pypdfium2
import pytest
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

from cyborg_gui.ui.paper import printer
from tests.support.paper import pages_of


@pytest.fixture
def print_out(gm, monkeypatch, tmp_path):
    """Clicks Print, maybe picks other paper in the dialog, and gives the printed pages."""
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Attic"])

    def print_out(paper=None):
        def accept(dialog):
            dialog.printer().setOutputFormat(QPrinter.OutputFormat.PdfFormat)
            dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
            if paper is not None:
                dialog.printer().setPageSize(QPageSize(paper))
            return QPrintDialog.DialogCode.Accepted

        monkeypatch.setattr(QPrintDialog, "exec", accept)
        gm.click("Print…")
        return pypdfium2.PdfDocument((tmp_path / "printed.pdf").read_bytes())

    return print_out


def shown(gm, document, paper="A4"):
    gm.start(demo=True).press("F9")
    gm.click(paper)
    gm.click_card(document)
    return pypdfium2.PdfDocument(gm.screen.printed.content)


def ink_box(page):
    """Left, top, right and bottom, in points."""
    return page.render().to_pil().convert("L").point(lambda level: level < 235).getbbox()


def ink_width(page):
    left, _top, right, _bottom = ink_box(page)
    return right - left


@pytest.mark.parametrize(
    ("document", "paper", "wide"),
    [
        ("GM screen", "A4", {True}),
        ("GM screen", "US Letter", {True}),
        ("Table pack", "A4", {True, False}),
    ],
)
def test_each_page_is_printed_its_own_way_round_at_full_size(gm, print_out, document, paper, wide):
    pages = shown(gm, document, paper)
    assert {page.get_width() > page.get_height() for page in pages} == wide
    for page, sheet in zip(pages, print_out(), strict=True):
        assert sheet.get_size() == pytest.approx(page.get_size(), abs=1)
        assert ink_box(sheet) == pytest.approx(ink_box(page), abs=2)


@pytest.mark.parametrize(
    ("paper", "size", "scale"),
    [(QPageSize.PageSizeId.A3, (1191, 842), 1), (QPageSize.PageSizeId.A5, (595, 420), 0.705)],
)
def test_a_page_is_only_made_smaller_for_smaller_paper(gm, print_out, paper, size, scale):
    page = shown(gm, "GM screen")[0]
    sheet = print_out(paper)[0]
    assert sheet.get_size() == pytest.approx(size, abs=1)
    assert ink_width(sheet) / ink_width(page) == pytest.approx(scale, abs=0.005)


def test_the_page_is_turned_for_a_driver_that_will_not_turn_the_paper(gm, print_out, monkeypatch):
    monkeypatch.setattr(printer, "_turn_paper", lambda *_ignored: None)
    page = shown(gm, "GM screen")[0]
    sheet = print_out()[0]
    _left, top, _right, bottom = ink_box(sheet)
    assert sheet.get_size() == pytest.approx((595, 842), abs=1)
    assert bottom - top == pytest.approx(ink_width(page), abs=2)


def test_printing_under_the_dark_theme_is_black_on_white(gm, print_out):
    pages = shown(gm, "Character sheets")
    gm.menu("View", "Theme", "Dark")
    sheets = print_out()
    levels = sheets[1].render().to_pil().convert("L").histogram()
    assert len(sheets) == len(pages)
    assert sum(levels[240:]) / sum(levels) > 0.75 and sum(levels[:80]) > 1000


def test_with_no_printer_a_pdf_is_offered(gm, choose_file, monkeypatch, tmp_path):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    shown(gm, "Character sheets")
    gm.click("Print…")
    assert "No printer is set up" in gm.message and "Up to date" not in gm.words()
    choose_file(tmp_path / "sheets.pdf")
    offer = gm.button("Save as PDF…")
    assert gm.window.banner.isAncestorOf(offer)
    gm.click(offer)
    assert "Véga" in "".join(pages_of((tmp_path / "sheets.pdf").read_bytes()))
    assert "Saved" in gm.message and "Up to date" in gm.words()
