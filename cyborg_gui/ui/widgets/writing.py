"""A long text, shown formatted. A click beside its links, or Enter, edits it in place."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QTextCursor
from PySide6.QtWidgets import QApplication, QFrame, QSizePolicy, QWidget

from cyborg_gui.core.language import _, as_typed
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.text import Text
from cyborg_gui.ui.kit.drops import TakesPictures
from cyborg_gui.ui.kit.first_paint import FIRST_PAINT
from cyborg_gui.ui.kit.focus import is_passing
from cyborg_gui.ui.kit.keys import ENTER_KEYS, writes
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import STRETCH, column
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.session import Session

if TYPE_CHECKING:
    from cyborg_gui.ui.widgets.linked_text import LinkedText
    from cyborg_gui.ui.widgets.wide_editor import EnlargeableField

_BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_EDITING_KEYS = (QKeySequence.StandardKey.Paste, QKeySequence.StandardKey.SelectAll)


class Writing(QWidget, TakesPictures):
    """``framed``: among other fields, it looks like one. Otherwise it is part of a page.

    Its view and its editor are made on first use, as a sheet is the first thing that is painted.
    """

    edited = Signal(object)
    takes_several = True

    def __init__(
        self,
        session: Session,
        hint: str = "",
        size: int = 14,
        tone: str = "plain",
        framed: bool = False,
    ) -> None:
        super().__init__()
        self.mission = ""
        """The id of the one whose scenes and clues its names mean first."""
        self.skip: Target | None = None
        """What the text is about, which is no link in it."""
        self.is_editing = False
        self._session = session
        self._size = size
        self._tone = tone
        self._text = ""
        self._view: LinkedText | None = None
        self._is_tabbed_to = False
        self._hint = Label(hint, "muted", font(size), wrap=True)
        if not (hint or framed):
            self._hint.setText(_("Click to write…"))
        self._lines = column(self._hint, STRETCH, gap=0)
        self._frame = QFrame()
        self._frame.setProperty("role", "writing" if framed else "prose")
        self._frame.setLayout(self._lines)
        self._frame.setCursor(Qt.CursorShape.IBeamCursor)
        self._box = column(self._frame)
        self.setLayout(self._box)
        self.setAccessibleName(hint)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if framed:
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        FIRST_PAINT.then(self, self._show_text)

    def show_value(self, value: Text) -> None:
        self._text = as_typed(value)
        if self.is_editing:
            self.field.show_value(value)
        else:
            self._show_text()

    def value(self) -> str:
        return self.field.value() if self.is_editing else self._text

    @property
    def view(self) -> "LinkedText":
        if self._view is None:
            from cyborg_gui.ui.widgets.linked_text import LinkedText

            self._view = LinkedText(self._session, self._size, self._tone)
            self._view.clicked.connect(self._edit_at_pointer)
            self._lines.insertWidget(0, self._view)
            self.setTabOrder(self, self._view)
        return self._view

    @cached_property
    def field(self) -> "EnlargeableField":
        from cyborg_gui.ui.widgets.wide_editor import EnlargeableField

        made = EnlargeableField(self._session, self._hint.text())
        made.setFont(font(self._size))
        made.commands["Esc"] = self._escape
        made.edited.connect(self._typed)
        made.installEventFilter(self)
        made.hide()
        self._box.addWidget(made)
        self.setTabOrder(self, made)
        return made

    def edit(self) -> None:
        if not self.is_editing:
            self.is_editing = True
            self.field.presenter.mission = self.mission
            self.field.setAccessibleName(self.accessibleName())
            self.field.show_value(self._text)
            self.field.show()
            self.field.moveCursor(QTextCursor.MoveOperation.End)
            self.window().windowHandle().installEventFilter(self._clicks)
        self.field.setFocus()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Shift+Tab would come back in.
        self._frame.hide()

    def finish(self) -> None:
        """Back to the formatted text."""
        if self.is_editing and not self.field.wide:
            self.field.settle()
            self.is_editing = False
            self._show_text()
            self._frame.show()
            self.field.clearFocus()
            self.field.hide()
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            if handle := self.window().windowHandle():
                handle.removeEventFilter(self._clicks)

    def take_picture(self, picture: Path | bytes) -> None:
        was_editing = self.is_editing
        self.edit()
        try:
            self.field.take_picture(picture)
        finally:
            if not was_editing:
                self.finish()

    def _show_text(self) -> None:
        has_text = bool(self._text.strip())
        self._hint.setVisible(not has_text)
        if (has_text or self._view) and not FIRST_PAINT.is_awaited:
            self.view.show_text(self._text, self.mission, self.skip)

    def _typed(self, text: str) -> None:
        self._text = text
        self.edited.emit(text)

    def _escape(self) -> None:
        self.finish()
        self.setFocus()

    def _edit_at_pointer(self, line: int) -> None:
        self.edit()
        self.field.put_cursor_after(self.view.words_before_click(), line)

    @cached_property
    def _clicks(self) -> "_ClicksBeside":
        return _ClicksBeside(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """After a click, it waits for the release: the page must not move under the pointer."""
        if event.type() == QEvent.Type.FocusOut and isinstance(event, QFocusEvent):
            is_click = event.reason() == Qt.FocusReason.MouseFocusReason
            if not (is_click or is_passing(event)):
                QTimer.singleShot(0, self, self._finish_if_left)
        return False

    def _finish_if_left(self) -> None:
        if self.window().focusWidget() is not self.field:
            self.finish()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Accepted, or the release would go to the page."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        under = self.childAt(event.position().toPoint())
        is_on_words = bool(self._view and under and self._view.isAncestorOf(under))
        if event.button() == Qt.MouseButton.LeftButton and not is_on_words:
            self.edit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not is_passing(event):
            self._is_tabbed_to = event.reason() in _BY_TAB
        self._light(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._light(False)

    def _light(self, is_lit: bool) -> None:
        self._frame.setProperty("lit", is_lit)
        self._frame.style().polish(self._frame)
        self._frame.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Reached with Tab, it takes what is typed as any field does."""
        is_typing = writes(event) or any(map(event.matches, _EDITING_KEYS))
        if not self.hasFocus():
            event.ignore()
        elif event.key() in ENTER_KEYS:
            self.edit()
        elif is_typing and self._is_tabbed_to:
            self.edit()
            QApplication.sendEvent(self.field, event)
        else:
            event.ignore()


class _ClicksBeside(QObject):
    """On the system's window: most of a page takes no focus, so the editor would stay open."""

    def __init__(self, writing: Writing) -> None:
        super().__init__(writing)
        self._writing = writing
        self._is_beside = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            writing = self._writing
            under = writing.window().childAt(event.position().toPoint())
            self._is_beside = not (writing.field.wide or _belongs_to(writing, under))
        elif kind == QEvent.Type.MouseButtonRelease and self._is_beside:
            self._is_beside = False
            QTimer.singleShot(0, self._writing, self._writing.finish)
        return False


def _belongs_to(writing: Writing, widget: QWidget | None) -> bool:
    """Its suggestions lie over the window, and the page's scroll bar is part of writing."""
    if widget is None:
        return False
    is_suggestion = (widget.parentWidget() or widget).focusProxy() is writing.field
    is_tool = widget.inherits("QScrollBar") or widget.inherits("QMenuBar")
    return writing.isAncestorOf(widget) or is_suggestion or is_tool
