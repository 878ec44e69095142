"""Formatted texts in the window: following links, the card, and the panel beside the screen."""

import io

import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from cyborg_gui.core.language import local
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.markdown.pictures import picture_markup
from cyborg_gui.games import GAMES
from cyborg_gui.play.names import names_of
from cyborg_gui.story import dossier, notebook
from cyborg_gui.story.missions import current_mission
from cyborg_gui.story.records import NotebookEntry
from cyborg_gui.ui.beside.panel import BesidePanel
from cyborg_gui.ui.kit.layout import STRETCH, column, holder
from cyborg_gui.ui.kit.markdown_view import MarkdownView
from cyborg_gui.ui.kit.theme import apply_theme
from cyborg_gui.ui.widgets.link_card import LinkCard
from cyborg_gui.ui.widgets.linked_text import LinkedText
from tests.support.roll_panel import panel_of


def open_beside(gm, target):
    gm.session.beside_wanted.emit(target)
    gm.settle()


def note_beside_the_fight(gm, text):
    gm.start(demo=True).session.go("fight")
    note = replace(notebook.blank_entry("note", "Jottings"), secrets=text)
    notebook.add_entry(gm.campaign, note)
    open_beside(gm, Target("entry", note.id))


def labels_of(widget):
    return [label.text() for label in widget.findChildren(QLabel) if label.isVisible()]


def name_beside(gm):
    return next((labels_of(panel)[0] for panel in gm.visible(BesidePanel)), None)


def test_links_open_beside_a_waiting_roll_and_back_returns(gm):
    note_beside_the_fight(gm, "Ask kessler.")
    gm.session.set_typist("everybody")
    gm.dice(5)
    asked = gm.session.referee.in_progress
    assert asked
    gm.type("4")
    gm.click_link("kessler")
    assert name_beside(gm) == "Kessler"
    assert "66" in gm.words()
    gm.press("Alt+Left")
    assert name_beside(gm) == "Jottings"
    gm.press("Esc")
    assert name_beside(gm) is None
    assert gm.session.referee.in_progress == asked
    assert panel_of(gm).field.hasFocus() and panel_of(gm).field.text() == "4"


def test_back_is_the_panels_key_even_where_the_fight_has_one(gm):
    note_beside_the_fight(gm, "")
    prepared = next(f for f in gm.campaign.all(gm.session.game.rules.fights.kind) if not f.round)
    gm.session.go(prepared.screen, prepared.id)
    open_beside(gm, Target("fight", prepared.id))
    before = gm.screen.title.text()
    while name_beside(gm):
        gm.press("Alt+Left")
    assert gm.screen.title.text() == before


def test_a_click_creates_what_a_dead_link_names_and_undo_takes_it_back(gm):
    note_beside_the_fight(gm, "Go to [[Places/The old lock#Cellar|the lock]].")
    gm.click_link("the lock")
    gm.pick("New place")
    assert gm.named(NotebookEntry, "The old lock").kind == "place"
    assert name_beside(gm) == "The old lock"
    gm.click(gm.field("Write here, for the GM alone…"))
    gm.type("Rusty")
    gm.press("Esc")
    assert name_beside(gm) == "The old lock"
    assert gm.named(NotebookEntry, "The old lock").secrets == "Rusty"
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert name_beside(gm) == "Jottings"
    assert "Go to the lock." in gm.words()


def test_the_mouse_on_a_link_shows_its_card_until_it_leaves(gm, qtbot):
    note_beside_the_fight(gm, "Ask Kessler.")
    view, point = gm.link("Kessler")
    QTest.mouseMove(gm.window.windowHandle(), view.mapTo(gm.window, point))
    qtbot.waitUntil(lambda: bool(gm.visible(LinkCard)))
    name, about, state = labels_of(gm.visible(LinkCard)[0])[:3]
    assert (name, about.split(" · ")[0], "66" in state) == ("Kessler", "character", True)
    QTest.mouseMove(gm.window.windowHandle(), gm.window.rect().center())
    gm.settle()
    assert not gm.visible(LinkCard)


def test_the_keyboard_follows_links_and_the_web_opens_only_when_asked(gm, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toString()))
    note_beside_the_fight(gm, "<b>R&D</b> ![map](https://example.org/a.png), then Kessler")
    (text,) = gm.visible(BesidePanel)[0].findChildren(LinkedText)[:1]
    assert text.toPlainText() == "<b>R&D</b> map, then Kessler  \ufffc"  # With its eye.
    gm.button("Show to the players").setFocus()
    gm.press("Tab")
    assert opened == []
    gm.press("Return")
    assert opened == ["https://example.org/a.png"]
    gm.press("Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text() == "<b>R&D</b> map, then Kessler"
    gm.press("Tab", "Return")
    assert name_beside(gm) == "Kessler"


def test_the_panel_shows_an_entry_to_the_players_without_its_secrets(gm):
    note_beside_the_fight(gm, "A secret.")
    notebook.edit_entry(gm.campaign, gm.named(NotebookEntry, "Jottings").id, "text", "A rumour.")
    gm.click("Show to the players")
    assert "A rumour." in gm.words() and "secret" not in gm.words()
    gm.press("Esc")
    gm.click_link("Reveal to the players")
    assert [told.text for told in gm.named(NotebookEntry, "Jottings").revealed] == ["A secret."]


def test_a_clue_is_given_and_a_fight_started_from_the_panel(gm):
    gm.start(demo=True).session.go("missions")
    mission = current_mission(gm.campaign)
    clue = dossier.open_clues(mission)[0]
    open_beside(gm, Target("clue", clue.id, mission.id))
    gm.click("Give the clue")
    assert gm.log()[-1] == f"Clue found: {local(clue.title)}."
    fights = gm.campaign.all(gm.session.game.rules.fights.kind)
    prepared = next(fight for fight in fights if fight.status == "prepared")
    open_beside(gm, Target("fight", prepared.id))
    gm.click("Start")
    assert gm.campaign.info.fight == prepared.id
    assert (gm.window.workspace.current, name_beside(gm)) == (prepared.screen, None)


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_opens_beside_the_fight(gm, game):
    gm.start(demo=True, game=game).session.go("fight")
    one_of_each = {n.kind: n for n in names_of(gm.campaign, gm.session.game).everything()}
    for named in one_of_each.values():
        open_beside(gm, named.target)
        assert name_beside(gm) == local(named.name)
    assert (gm.window.workspace.current, gm.window.width()) == ("fight", 1366)


def test_the_panel_leads_to_the_notebook_where_a_link_turns_the_page(gm):
    note_beside_the_fight(gm, "Ask Mme Endo.")
    gm.click("Open its page")
    gm.click_link("Mme Endo")
    assert (gm.window.workspace.current, name_beside(gm)) == ("notebook", None)
    assert "Mrs Endo" in labels_of(gm.screen)


def test_the_height_and_the_pictures_follow_the_width(qtbot):
    apply_theme("dark")
    content = io.BytesIO()
    Image.new("RGB", (1200, 300)).save(content, "JPEG")
    view = MarkdownView(pictures={"a" * 24: content.getvalue()}.get)
    page = holder(column(view, STRETCH))
    qtbot.addWidget(page)
    page.show()

    def height_at(width, text):
        view.show_blocks(parse(text))
        page.resize(width, 600)
        QApplication.processEvents()
        assert view.document().size().width() <= width
        return view.height()

    assert height_at(200, "word " * 60) > 2 * height_at(800, "word " * 60)
    assert height_at(200, picture_markup("a" * 24)) < 60 < height_at(800, picture_markup("a" * 24))
    assert height_at(800, "") == 0
