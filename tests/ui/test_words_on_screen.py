"""On no screen does a word escape translation, or a name act as markup or reverse a line.

The three checks share one tour, as each tour takes seconds.
"""

import re

import pytest
from msgspec import Struct, structs
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QTextDocument
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QComboBox, QLabel, QMenu

from cyborg_gui.core import language
from cyborg_gui.core.text import Text
from cyborg_gui.games import GAMES
from cyborg_gui.store.records import Info
from cyborg_gui.story.records import Mission, NotebookEntry
from cyborg_gui.ui.event_editor.sentence import SentenceView
from tests.support.gm import plain, shown_in
from tests.support.tour import tour_of

MARKUP = "<b>R&D</b><img src=x>"
REVERSE = "\u202e"
CONTROLS = f"{REVERSE}\u2067\x00\uffff"
ENGLISH = re.compile(r"\b(the|of|and|with|add|new|for|is|to|not|from|all|no|at)\b", re.IGNORECASE)


class Bracketed:
    """A language whose every message is in brackets."""

    def gettext(self, message):
        return (
            f"⟦{message}⟧"
            if len(message.split()) not in (7, 12)
            else f"⟦{'⟧ ⟦'.join(message.split())}⟧"
        )

    def ngettext(self, one, many, n):
        return self.gettext(many)

    def pgettext(self, _context, message):
        return self.gettext(message)


def planted(value):
    """With control characters before each of its texts, at any depth."""
    if isinstance(value, tuple):
        return tuple(map(planted, value))
    if not isinstance(value, Struct):
        return value
    changes = {}
    for field in structs.fields(value):
        held = getattr(value, field.name)
        if field.type != Text and field.name != "player":
            changes[field.name] = planted(held)
        elif isinstance(held, dict):
            changes[field.name] = {code: CONTROLS + words for code, words in held.items()}
        elif held and isinstance(held, str):
            changes[field.name] = CONTROLS + held
    return structs.replace(value, **changes)


def plant_odd_names(campaign, rules):
    figures = rules.roster.kind, rules.fights.arena_kind.OPPONENT, rules.bestiary.kind
    for kind in figures:
        renamed = (structs.replace(figure, name=MARKUP) for figure in campaign.all(kind))
        rules.manual_edits.correct(campaign, *renamed)
    with campaign.change(lambda: "Plant") as change:
        for kind in (*figures, Mission, NotebookEntry, Info):
            change.put(*map(planted, campaign.all(kind)))


@pytest.fixture
def painted(monkeypatch):
    """The texts that have been drawn."""
    texts = []
    draw = QPainter.drawText

    def watched(painter, *arguments):
        texts.extend(each for each in arguments if isinstance(each, str))
        return draw(painter, *arguments)

    monkeypatch.setattr(QPainter, "drawText", watched)
    return texts


def tooltips(gm):
    yield from (widget.toolTip() for widget in gm.visible())
    for model in (view.model() for view in gm.visible(QAbstractItemView)):
        for row in range(model.rowCount()):
            yield model.index(row, 0).data(Qt.ItemDataRole.ToolTipRole) or ""


def texts_around(gm):
    """All that the window says, apart from the fields in which a text is edited."""
    yield gm.window.windowTitle()
    yield from gm.words().splitlines()
    yield from tooltips(gm)
    for box in gm.visible(QComboBox):
        yield from map(box.itemText, range(box.count()))
    for menu in gm.window.findChildren(QMenu):
        yield from (action.text() for action in menu.actions())


def check_that_no_english_is_outside_brackets(gm, stop):
    texts = gm.words().splitlines()
    for sentence in gm.visible(SentenceView):  # Its blanks cut one message into several labels.
        pieces = [plain(label.text()) for label in shown_in(sentence, QLabel)]
        for piece in pieces:
            texts.remove(piece)
        texts.append(" ".join(pieces))
    for widget in gm.visible():
        texts += [widget.toolTip(), widget.accessibleName()]
    for text in texts:
        assert not ENGLISH.search(re.sub(r"(?s)⟦.*(⟧|…$)", "", text)), (stop, text)


def places_with_markup_as_typed(gm, stop):
    places = {"words"} if MARKUP in gm.words() else set()
    for label in gm.visible(QLabel):
        assert label.textFormat() == Qt.TextFormat.PlainText, stop
    for button in gm.visible(QAbstractButton):
        if "R&" in button.text():
            assert "R&&" in button.text(), stop
            places.add("button")
    for tip in tooltips(gm):
        if "src=x" in tip.lower():
            document = QTextDocument()
            document.setHtml(tip)
            assert MARKUP in document.toPlainText().replace(MARKUP.upper(), MARKUP), stop
            places.add("tooltip")
    return places


@pytest.mark.parametrize("game", GAMES)
def test_every_word_is_translated_and_every_name_is_only_text(gm, game, painted, monkeypatch):
    monkeypatch.setattr(language, "_catalogue", lambda code: Bracketed())
    gm.start(demo=True, game=game, language="fr")
    plant_odd_names(gm.campaign, gm.session.game.rules)
    gm.restart(language="fr")
    gm.press("F11")
    with_markup = set()
    reversed_lines = set()
    for stop in tour_of(gm):
        check_that_no_english_is_outside_brackets(gm, stop)
        with_markup |= places_with_markup_as_typed(gm, stop)
        gm.window.grab()
        gm.session.players.grab()
        assert painted and gm.window.width() == 1366
        reversed_lines |= {(stop, t) for t in (*texts_around(gm), *painted) if REVERSE in t}
        painted.clear()
    assert with_markup == {"button", "tooltip", "words"}
    assert not reversed_lines, "\n".join(ascii(x)[:150] for x in sorted(reversed_lines))
