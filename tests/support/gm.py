"""Drives the real window with the mouse and the keyboard, finding things by what they say."""

import gc
from itertools import product

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QLabel,
    QMenu,
    QScrollArea,
    QTextBrowser,
    QWidget,
)

from cyborg_gui.app import open_window
from cyborg_gui.core.language import local
from cyborg_gui.engine.telling import tell
from cyborg_gui.store.log import Search
from cyborg_gui.ui.app.errors import ErrorReporter
from cyborg_gui.ui.fight.lobby import Lobby
from cyborg_gui.ui.kit.cards import CardList
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.markdown_view import MarkdownView
from cyborg_gui.ui.kit.roll_prompt import RollPrompt
from cyborg_gui.ui.kit.text_list import TextList

LEFT, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
CTRL = Qt.KeyboardModifier.ControlModifier


def plain(text):
    return text.replace("&&", "&").replace("\u00a0", " ").strip()


def shown_in(parent, kind=QWidget):
    """As ``findChildren`` lists them, without going through the hidden screens, which is slow."""
    found = []
    for child in parent.children():
        if isinstance(child, QWidget) and (child.isVisible() or child.isWindow()):
            if isinstance(child, kind) and child.isVisible():
                found.append(child)
            found += shown_in(child, kind)
    return found


class GM:
    def __init__(self, qtbot):
        self.qtbot, self.window, self.clicks = qtbot, None, 0
        self.patient = True
        """Waits for each document to be made."""

    def start(self, path=None, demo=False, language=None, game=""):
        self.window = open_window(path, demo, language, game)
        self.window.library.wait_for_backup()
        self.window.resize(1366, 700)
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        self.settle()
        if self.window.library.session:
            self.session.dice.seed(1)
        return self

    def quit(self):
        if self.window:
            while popup := QApplication.activePopupWidget():
                popup.close()
            self.window.close()
            self.window.library.release()
            self.window.deleteLater()
            self.window = None
            self.settle()

    def restart(self, **how):
        self.quit()
        return self.start(**how)

    def report(self, *error):
        ErrorReporter(self.window)(*error)

    def settle(self):
        for _round in range(3):
            QApplication.processEvents()
            # A change of size climbs one level of widgets at each pass.
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        while self.patient and self._is_making_a_document():
            QApplication.processEvents()
        # With no window manager, nobody gives the window the keyboard back after a popup.
        if self.window and not (QApplication.activePopupWidget() or self.front.isActiveWindow()):
            self.front.activateWindow()
            QApplication.processEvents()

    def _is_making_a_document(self):
        """Without a search of the whole window, which would be made after every gesture."""
        workspace = self.window and self.window.workspace
        printing = workspace and workspace._built.get("print")
        return bool(printing and printing.progress.busy)

    @property
    def session(self):
        return self.window.library.session

    @property
    def campaign(self):
        return self.session.campaign

    @property
    def screen(self):
        return self.window.workspace.current_screen

    @property
    def front(self):
        # A collection of garbage while PySide builds this list could delete a widget that is in it.
        gc.disable()
        tops = QApplication.topLevelWidgets()
        gc.enable()
        # Searching the whole window is slow, and needed only to put its dialogs in order.
        has_dialog = any(isinstance(each, QDialog) and each.isVisible() for each in tops)
        dialogs = self.window.findChildren(QDialog) if has_dialog else []
        windows = [each for each in dialogs if each.isVisible()]
        return QApplication.activePopupWidget() or [self.window, *windows][-1]

    @property
    def message(self):
        places = (self.window.trouble_bar, self.window.banner)
        return "\n".join(plain(each.message.text()) for each in places if each and each.isVisible())

    def visible(self, kind=QWidget):
        return shown_in(self.front, kind)

    def words(self):
        texts = [widget.text() for widget in self.visible(QLabel) + self.visible(QAbstractButton)]
        texts += [
            view.words() if isinstance(view, MarkdownView) else view.toPlainText()
            for view in self.visible(QTextBrowser)
        ]
        texts += [prompt.question.accessibleName() for prompt in self.visible(RollPrompt)]
        for grid in (view.grid for view in self.visible(GridView)):
            cells = product(range(grid.rowCount()), range(grid.columnCount()))
            texts += [grid.data(grid.index(row, column)) for row, column in cells]
        texts += [cell.name for _view, _index, cell in self.cells() if cell.is_button]
        texts += [line for _view, _index, row in self.text_rows() for line in row.lines]
        for fights in (lobby.fights for lobby in self.visible(Lobby)):
            texts += [fights.index(row).data() for row in range(fights.rowCount())]
        return plain("\n".join(texts))

    def log(self):
        return [plain(tell(entry.fact).sentence) for entry in self.campaign.log.latest(Search())]

    def named(self, kind, name):
        return next(r for r in reversed(self.campaign.all(kind)) if local(r.name) == name)

    def _buttons(self, text):
        buttons = self.visible(QAbstractButton)
        return [b for b in buttons if text in (plain(b.text()), b.accessibleName())]

    def button(self, text):
        buttons, found = self.visible(QAbstractButton), self._buttons(text)
        assert found, f"no button {text!r} among {[plain(b.text()) for b in buttons]}"
        return found[-1]

    def field(self, name):
        """A cell of a grid is clicked, which opens its field."""
        found = [w for w in self.visible() if plain(w.accessibleName()) == name]
        if found:
            return found[0]
        grid, index, _cell = self.cell(name)
        self.click_cell(name)
        return grid.indexWidget(index)

    def cells(self):
        for view in self.visible(GridView):
            grid = view.grid
            for row, column in product(range(grid.rowCount()), range(grid.columnCount())):
                yield view, grid.index(row, column), grid.cell(grid.index(row, column))

    def text_rows(self):
        for view in self.visible(TextList):
            for place, row in enumerate(view.texts.rows):
                yield view, view.texts.index(place), row

    def cell(self, name):
        """By its name or, if it has none, by its text."""
        for view, index, cell in sorted(self.cells(), key=lambda found: not found[2].name):
            if plain(cell.name or cell.text) == name:
                return view, index, cell
        raise AssertionError(f"no field or cell {name!r}")

    def click_cell(self, name):
        self._click_index(*self.cell(name)[:2])

    def _click_index(self, grid, index):
        grid.scrollTo(index)
        at = grid.visualRect(index)
        for area in self.visible(QScrollArea):
            if area.isAncestorOf(grid):
                there = grid.viewport().mapTo(area.widget(), at.center())
                area.ensureVisible(there.x(), there.y())
        self._click_at(grid.viewport(), QPoint(at.left() + 12, at.center().y()))

    def click(self, what, at=None, keys=NO_KEY):
        """A widget, or the last button with this text, be it a cell of a grid."""
        if isinstance(what, str) and not self._buttons(what):
            for view, index, cell in reversed(list(self.cells())):
                if cell.is_button and plain(cell.name or cell.text) == what:
                    self._click_index(view, index)
                    return
            for view, index, row in self.text_rows():
                if what == plain(row.button or row.lines[0]):
                    self.click(view.viewport(), view.control_at(index).center())
                    return
        widget = self.button(what) if isinstance(what, str) else what
        assert widget.isVisible() and widget.isEnabled(), f"{what!r} cannot be clicked"
        for area in self.visible(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        if at is None:
            at = (
                QPoint(8, widget.height() // 2)
                if widget.inherits("QCheckBox")
                else widget.rect().center()
            )
        self._click_at(widget, at, keys)

    def _click_at(self, widget, at, keys=NO_KEY):
        self.clicks += 1
        # Through the window, so that the click lands on whatever is really in front.
        top = widget.window()
        QTest.mouseClick(top.windowHandle(), LEFT, keys, widget.mapTo(top, at))
        self.settle()

    def links(self):
        """The words of each link, roll button and paragraph's button in the formatted texts."""
        return [plain(spot.words) for view in self.visible(MarkdownView) for spot in view.spots]

    def link(self, words, number=0):
        """The viewport that shows it, and a point of it there, scrolled into view."""
        spots = ((view, spot) for view in self.visible(MarkdownView) for spot in view.spots)
        found = [(view, spot) for view, spot in spots if plain(spot.words) == words]
        assert found, f"no link {words!r} among {self.links()}"
        view, spot = found[number]
        view.scroll_to(spot)
        return view.viewport(), view.rect_of(spot).center()

    def click_link(self, words, number=0):
        self._click_at(*self.link(words, number))

    def card(self, title):
        """If it is among the fallen, their line is unfolded first."""
        for cards in self.visible(CardList):
            for card in cards.shown:
                if card.id and card.title == title:
                    return cards, cards.index_of(card.id), card
        for cards in self.visible(CardList):
            for line in cards.shown:
                if line.is_fold and title in line.more.split(", "):
                    self.click_card(line.title)
                    return self.card(title)
        raise AssertionError(f"no card {title!r}")

    def click_card(self, title, keys=NO_KEY):
        cards, index, _card = self.card(title)
        cards.scrollTo(index)
        self.click(cards.viewport(), cards.visualRect(index).center(), keys)

    def right_click(self, view, index, *path):
        view.scrollTo(index)
        at = view.visualRect(index).center()
        event = QContextMenuEvent(
            QContextMenuEvent.Reason.Mouse, at, view.viewport().mapToGlobal(at)
        )
        QApplication.sendEvent(view.viewport(), event)
        self.settle()
        self.pick(*path)

    def card_menu(self, title, *path):
        self.right_click(*self.card(title)[:2], *path)

    def pick(self, *path):
        """Entries of the open menu, by how they begin."""
        for text in path:
            menu = QApplication.activePopupWidget()
            assert isinstance(menu, QMenu), f"no menu is open for {text!r}"
            entries = [a for a in menu.actions() if plain(a.text()).startswith(text)]
            assert entries and entries[0].isEnabled(), [plain(a.text()) for a in menu.actions()]
            menu.setActiveAction(entries[0])
            if QApplication.activePopupWidget() is menu:
                QTest.keyClick(menu, Qt.Key.Key_Return)
            self.settle()

    def menu(self, title, *path):
        bar = self.window.menuBar()
        heading = next(action for action in bar.actions() if action.text() == title)
        QTest.mouseClick(bar, LEFT, NO_KEY, bar.actionGeometry(heading).center())
        self.settle()
        self.pick(*path)

    def _focus(self):
        return self.front.focusWidget() or self.front

    def press(self, *shortcuts):
        for shortcut in shortcuts:
            keys = QKeySequence(shortcut)[0]
            QTest.keyClick(self._focus(), keys.key(), keys.keyboardModifiers())
            self.settle()

    def type(self, text):
        for character in text:
            if character == "\n":
                QTest.keyClick(self._focus(), Qt.Key.Key_Return)
            elif character.isascii():
                QTest.keyClicks(self._focus(), character)
            else:
                QApplication.sendEvent(
                    self._focus(), QKeyEvent(QEvent.Type.KeyPress, 0, NO_KEY, character)
                )
            self.settle()

    def fill(self, field, text):
        clicks = self.clicks
        widget = self.field(field) if isinstance(field, str) else field
        if self.clicks == clicks:
            self.click(widget)
        self.press("Ctrl+A")
        self.type(text)

    def choose(self, field, text):
        box = self.field(field) if isinstance(field, str) else field
        wanted = [plain(box.itemText(row)) for row in range(box.count())].index(text)
        view = box.view()
        if not view.isVisible():
            self.click(box)
        view.setCurrentIndex(box.model().index(wanted, 0))
        QTest.keyClick(view, Qt.Key.Key_Return)
        self.settle()

    def dice(self, *dice):
        for die in dice:
            self.type(f"{die}\n")
