"""Long texts at the window: read formatted, edited in place, pasted into and dropped on."""

import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QUrl
from PySide6.QtGui import QGuiApplication, QImage

from cyborg_gui.core.markdown.parse import LONGEST_TEXT
from cyborg_gui.core.markdown.pictures import pictures_named
from cyborg_gui.games.cyborg.presenters.catalogue import foe_card
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe, Opponent
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.ui.kit.suggestions import Suggestions
from cyborg_gui.ui.presenters.cards import CardSearch
from cyborg_gui.ui.presenters.log import NotePresenter
from cyborg_gui.ui.widgets.portrait import Portrait
from tests.support.drops import drop
from tests.support.playing import stored
from tests.support.tour import go


@pytest.fixture
def notes(gm):
    """Kessler's, which are empty, with the editor open."""
    gm.start(demo=True).press("F2")
    gm.click_card("Kessler")
    writing = gm.field("Notes")
    gm.click(writing)
    yield writing
    QGuiApplication.clipboard().clear()


def kessler(gm):
    return gm.named(Cyborg, "Kessler")


def copy(text="", html="", picture=None):
    data = QMimeData()
    if text:
        data.setText(text)
    if html:
        data.setHtml(html)
    if picture:
        data.setImageData(picture)
    QGuiApplication.clipboard().setMimeData(data)


def red_square():
    picture = QImage(40, 40, QImage.Format.Format_RGB32)
    picture.fill("red")
    return picture


def test_what_is_typed_is_stored_as_it_is_and_shown_formatted(gm, notes):
    gm.type("🎲 <b> ")
    gm.press("Ctrl+B")
    gm.type("owes")
    gm.press("Ctrl+B")
    gm.type("\n1. [[molo\n\n")
    gm.press("Tab")
    gm.type("[[psych")
    gm.press("Tab")
    gm.type("\n\n\nend")
    bold = notes.field.document().begin().layout().formats()
    assert [(each.start, each.length) for each in bold if each.format.font().bold()] == [(9, 4)]
    gm.press("Esc")
    assert kessler(gm).notes == "🎲 <b> **owes**\n1. [[Moloch]]\n   1. [[Psychology]]\n\nend"
    assert notes.view.isVisible() and not notes.field.isVisible()
    assert notes.view.words() == "🎲 <b> owes\n1. Moloch\n1. Psychology\nend"


def test_escape_closes_the_suggestions_before_the_editor(gm, notes):
    gm.type("[[")
    assert gm.visible(Suggestions)
    gm.press("Esc")
    assert notes.is_editing and not gm.visible(Suggestions)
    gm.type("mol")
    (names,) = gm.visible(Suggestions)
    gm.click(names.viewport(), QPoint(20, 8))
    gm.type("!")
    assert notes.value() == "[[Moloch]]!"


def test_a_click_follows_a_link_or_edits_where_it_lands(gm, notes):
    gm.type("Ask Moloch.\n\nA **big** debt")
    gm.click(gm.screen.title)
    assert not notes.is_editing
    wanted = []
    gm.session.beside_wanted.connect(wanted.append)
    view = notes.view
    cursor = view.document().find("debt")
    cursor.setPosition(cursor.selectionStart())
    gm.click(view.viewport(), view.cursorRect(cursor).center())
    gm.type("old ")
    gm.press("Tab")
    assert kessler(gm).notes == "Ask Moloch.\n\nA **big** old debt" and not notes.is_editing
    gm.click(view.viewport(), view.rect_of(view.spots[0]).center())
    assert [each.id for each in wanted] == [gm.named(Cyborg, "Moloch").id]
    assert not notes.is_editing


def test_tab_goes_from_text_to_text_and_back(gm, notes):
    gm.type("one")
    gm.press("Tab")
    gm.type("two")
    gm.press("Shift+Tab", "Return")
    gm.type(" more")
    gm.press("Shift+Tab")
    assert kessler(gm).notes == "one more" and kessler(gm).secrets.endswith("two")


def test_a_text_that_is_only_opened_is_not_rewritten(gm, notes):
    gm.press("Esc")
    notes.edited.emit({"en": "a\r\n*b*\u00a0\u2028", "fr": "c"})
    before = stored(gm.campaign)
    gm.press("Return", "Left", "Shift+F11", "Up", "Esc", "Esc")
    assert stored(gm.campaign) == before and not notes.is_editing


def test_the_wide_editor_writes_the_same_text(gm, notes):
    gm.type("one")
    gm.click("Enlarge")
    assert gm.window.focusWidget().width() > 800
    gm.type(" two")
    gm.click("Done")
    gm.type(" three")
    gm.press("Shift+F11")
    gm.type(" four")
    gm.press("F3")
    assert kessler(gm).notes == "one two three four"
    assert notes.field.wide is None and not notes.is_editing


def test_undo_takes_back_a_paste_and_not_the_hour_of_typing_before_it(gm, notes):
    gm.type("Mine.")
    copy("Quay\nA crane", "<h2>Quay</h2><p>A <b>crane</b></p>")
    gm.press("Ctrl+V")
    assert kessler(gm).notes == "Mine.\n\n## Quay\n\nA **crane**"
    gm.press("Ctrl+Z")
    assert kessler(gm).notes == "Mine."
    gm.press("Ctrl+Shift+V")
    assert kessler(gm).notes == "Mine.Quay\nA crane"
    gm.session.game.rules.manual_edits.correct(gm.campaign, replace(kessler(gm), health=1))
    gm.press("Ctrl+Z")
    assert kessler(gm).health != 1 and kessler(gm).notes == "Mine.Quay\nA crane"


def test_undo_goes_word_by_word_and_stops_at_the_text(gm, notes):
    before = stored(gm.campaign)
    gm.type("one two three")
    gm.press("Ctrl+Z")
    assert kessler(gm).notes == "one two"
    gm.press(*["Ctrl+Z"] * 5)
    assert stored(gm.campaign) == before and "Nothing more to undo" in gm.words()


def test_a_text_over_the_limit_is_refused_and_nothing_is_lost(gm, notes):
    gm.type("Mine")
    gm.press("Ctrl+A")
    copy("é" * (LONGEST_TEXT // 2 + 1))
    gm.press("Ctrl+V")
    assert "1 MB at most" in gm.message and kessler(gm).notes == notes.value() == "Mine"


def test_a_picture_is_pasted_or_dropped_in_a_text(gm, notes, tmp_path):
    copy("https://x.org/a.png", '<img src="https://x.org/a.png">', red_square())
    gm.press("Ctrl+V")
    copy("cell", "<p><b>cell</b></p>", red_square())
    gm.press("Return", "Ctrl+V", "Esc")
    files = [tmp_path / "green.png", tmp_path / "blue.png"]
    for file in files:
        Image.new("RGB", (30, 30), file.stem).save(file)
    drop(gm, *files, on=notes)
    ids = pictures_named(kessler(gm).notes)
    assert len(set(ids)) == 3 and all(map(gm.campaign.pictures.get, ids))
    assert [block.kind for block in notes.view.blocks].count("picture") == 3
    assert "**cell**" in kessler(gm).notes


def test_a_portrait_takes_a_paste_and_a_picture_dragged_from_a_browser(gm, notes):
    (portrait,) = gm.visible(Portrait)
    first = kessler(gm).portrait
    portrait.setFocus()
    copy("only words")
    gm.press("Ctrl+V")
    assert "no picture to paste" in gm.message and kessler(gm).portrait == first
    copy(picture=red_square())
    gm.press("Ctrl+V")
    red = kessler(gm).portrait
    assert QImage.fromData(gm.campaign.pictures.get(red)).pixelColor(9, 9).red() > 240
    gm.press("Ctrl+Z")
    gm.click(portrait)
    gm.pick("Paste the picture")
    assert kessler(gm).portrait == red
    gm.press("Ctrl+Z")
    drop(gm, QUrl("https://x.org/a.png"), picture=red_square(), on=portrait)
    assert kessler(gm).portrait == red != first


def test_a_note_of_the_log_is_formatted_and_its_links_are_alive(gm):
    gm.start(demo=True)
    NotePresenter(gm.campaign, "test").add("[[Moloch]] **lies**", False)
    view = go(gm, "missions", gm.campaign.info.mission, "log").browser.view
    index = view.lines.index(view.lines.rowCount() - 1)
    assert index.data() == "Moloch lies"
    wanted = []
    gm.session.beside_wanted.connect(wanted.append)
    view.scrollTo(index)
    gm.click(view.viewport(), view.visualRect(index).topLeft() + QPoint(60, 10))
    assert [each.id for each in wanted] == [gm.named(Cyborg, "Moloch").id]


def test_a_foe_s_markup_is_not_shown_in_its_tooltip_and_is_still_searched(demo):
    foe = replace(demo.all(Foe)[0], true_form="A **crab**", notes="Fears [[Kessler|the saw]]")
    card = foe_card(book_of(demo), foe)
    assert card.tip_lines[-2:] == ("A crab", "Fears the saw")
    assert CardSearch("crab saw").finds(card)


def test_a_start_in_mid_fight_shows_the_note_on_the_foe_that_acts(gm, demo):
    with demo.change(lambda: "Notes") as change:
        for foe in demo.all(Opponent):
            change.put(replace(foe, notes="Flees **at once**"))
    gm.start(demo.path).press("Return", "Ctrl+E")
    assert "Flees at once" in gm.words()
    assert "Flees at once" in gm.restart().words()


def test_a_name_is_styled_at_its_last_letter_and_styling_is_no_edit(gm, notes):
    saved = []
    notes.edited.connect(saved.append)
    gm.type("Ask Moloch")
    notes.field.settle()
    line = notes.field.document().begin().layout()
    gm.qtbot.waitUntil(lambda: [(each.start, each.length) for each in line.formats()] == [(4, 6)])
    gm.press("Esc")
    assert saved.count("Ask Moloch") == 1
