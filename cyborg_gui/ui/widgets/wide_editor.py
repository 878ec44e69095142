"""Room to write: a field's text, over the whole window."""

from PySide6.QtCore import QEvent, QObject, QRect, Qt, Signal
from PySide6.QtGui import (
    QHideEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import Text
from cyborg_gui.ui.kit.buttons import button, entry_with_key, icon_button
from cyborg_gui.ui.kit.labels import ElidedLabel, caption, tip
from cyborg_gui.ui.kit.layout import Panel, row
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.markdown_field import MarkdownField

ENLARGE_KEY = "Shift+F11"
_WIDEST = 940


class EnlargeableField(MarkdownField):
    """While it is enlarged, the wide editor writes through it."""

    def __init__(self, session: Session, hint: str = "", lines: int = 3) -> None:
        super().__init__(session, hint, lines)
        self.wide: WideEditor | None = None
        self.commands[ENLARGE_KEY] = self.enlarge
        self._corner = icon_button("enlarge", _("Enlarge"), self.enlarge)
        self._corner.setToolTip(tip(f"{_('Enlarge')}  {_native(ENLARGE_KEY)}"))
        self._corner.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._corner.setParent(self)
        self._corner.setFixedSize(px(22), px(22))
        self._corner.setCursor(Qt.CursorShape.ArrowCursor)
        self.setViewportMargins(0, 0, px(16), 0)

    def show_value(self, value: Text) -> None:
        super().show_value(value)
        if self.wide:
            self.wide.field.show_value(value)

    def enlarge(self) -> None:
        self.settle()
        self.wide = WideEditor(self._session, self)
        self.wide.field.edited.connect(self._take_text)
        self.wide.closed.connect(self._shrink)
        self.wide.open()

    def fill_menu(self, menu: QMenu) -> None:
        super().fill_menu(menu)
        menu.addSeparator()
        entry_with_key(menu, _("Enlarge"), self.enlarge, ENLARGE_KEY)

    def _take_text(self, text: str) -> None:
        super().show_value(text)
        self.edited.emit(text)

    def _shrink(self) -> None:
        assert self.wide
        self.put_cursor(self.wide.field.textCursor().position())
        if self.wide.isAncestorOf(self.window().focusWidget() or self):
            self.setFocus()
        self.wide = None

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._corner.move(self.viewport().geometry().right() - px(3), px(3))

    def hideEvent(self, event: QHideEvent) -> None:
        if self.wide and not event.spontaneous():
            self.wide.finish()
        super().hideEvent(event)


class WideEditor(QWidget):
    """It is no dialog, so the window's keys still work. It closes when they take the keyboard."""

    closed = Signal()

    def __init__(self, session: Session, small: MarkdownField) -> None:
        super().__init__(small.window())
        self._is_open = False
        self.field = MarkdownField(session, small.placeholderText())
        self.field.presenter.mission = small.presenter.mission
        self.field.setAccessibleName(small.accessibleName())
        self.field.setFont(font(15))
        self.field.setViewportMargins(px(14), px(10), px(10), px(10))
        self.field.show_value(small.value())
        self.field.put_cursor(small.textCursor().position())
        self.field.commands[ENLARGE_KEY] = self.finish
        self.field.commands["Esc"] = self.finish
        title = ElidedLabel(small.accessibleName().upper(), "muted", font(15, title=True))
        tools = []
        for name, command, key in self.field.tools():
            tools.append(button(name, command, "chip"))
            tools[-1].setToolTip(tip(_native(key)))
            tools[-1].setFocusPolicy(Qt.FocusPolicy.NoFocus)
        legend = _("# Heading    - list    > read aloud    [[name]]    2d6+1    | table |")
        self._page = Panel(
            row((title, 1), *tools, gap=5),
            (self.field, 1),
            row((caption(legend, wrap=True), 1), button(_("Done"), self.finish, "primary")),
            role="sheet",
            margin=14,
        )
        self._page.setParent(self)

    def open(self) -> None:
        self._is_open = True
        self.window().installEventFilter(self)
        self._cover()
        self.show()
        self.field.setFocus()
        self.field.centerCursor()
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._focus_changed)

    def finish(self) -> None:
        if self._is_open:
            self.field.settle()
            self._is_open = False
            self.closed.emit()
            self.hide()
            self.deleteLater()

    def _focus_changed(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new is None or new.window() is not self.window() or new.inherits("QMenuBar"):
            return
        if not self.isAncestorOf(new):
            self.finish()

    def _cover(self) -> None:
        self.setGeometry(self.window().rect())
        page = QRect(0, 0, min(px(_WIDEST), self.width() - px(32)), self.height() - px(72))
        page.moveCenter(self.rect().center())
        self._page.setGeometry(page)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._cover()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.finish()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._page.geometry().contains(event.position().toPoint()):
            self.finish()

    def paintEvent(self, event: QPaintEvent) -> None:
        veil = colour("window")
        veil.setAlpha(215)
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), veil)


def _native(key: str) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
