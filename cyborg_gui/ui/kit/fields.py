"""Fields that save as the GM goes. Each has ``show_value``, and an ``edited`` signal."""

import re
from collections.abc import Callable, Mapping
from typing import Generic, TypeVar, cast, overload

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QTextCursor,
    QTextDocument,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
)

from cyborg_gui.core.language import _, as_typed
from cyborg_gui.core.text import Text, capitalised, without_controls
from cyborg_gui.engine.shortlist import folded_in
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.keys import ENTER_KEYS, is_window_shortcut
from cyborg_gui.ui.kit.labels import draw_text, elided, literal, text_width
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.kit.unsaved import UNSAVED, settle_fields

_PAUSE = 500
"""Milliseconds without a key, after which typing is saved."""
_LONGEST_LINE = 2**31 - 1
"""All that Qt can count. By default it cuts a line at 32,767 characters, and says nothing."""
V = TypeVar("V")
_AROUND_A_CHOICE = 34
"""The width of the border, the padding and the arrow of a drop-down list."""


def _pause_timer(field: QObject, save: Callable[[], None]) -> QTimer:
    timer = QTimer(field, singleShot=True, interval=_PAUSE)
    timer.timeout.connect(save)
    return timer


class LineField(QLineEdit):
    """One line of text.

    ``draft``: its text is outside the campaign's undo, so Ctrl+Z first undoes the typing.
    ``patient``: it is saved when the GM leaves it, not at each pause, as each save is logged.
    """

    edited = Signal(object)

    def __init__(
        self, hint: str = "", draft: bool = False, role: str = "", patient: bool = False
    ) -> None:
        super().__init__()
        self.is_draft = draft
        self._patient = patient
        self._is_required = False
        self._before_typing = ""
        self._saved = ""
        self.setAcceptDrops(False)  # A dropped file is for the window.
        self.setMaxLength(_LONGEST_LINE)
        self.setPlaceholderText(hint)
        self.setAccessibleName(hint)
        self.setProperty("role", role)
        self._timer = _pause_timer(self, self._save)
        self.textEdited.connect(self._typed)
        self.editingFinished.connect(self.settle)

    def required(self) -> "LineField":
        """For a name: left empty, it takes back the text that it had."""
        self._is_required = True
        return self

    def show_value(self, value: Text) -> None:
        if self not in UNSAVED and self.text() != as_typed(value):
            self._before_typing = self._saved = as_typed(value)
            self.setText(as_typed(value))
            self.setCursorPosition(0)

    def value(self) -> str:
        return self.text()

    def resume(self, text: str) -> None:
        """As if the GM had just typed it."""
        self.setText(text)
        self.edited.emit(text)

    def settle(self) -> None:
        self._save()
        self._before_typing = self.text()

    def _save(self) -> None:
        if self not in UNSAVED:
            return
        UNSAVED.discard(self)
        if self._is_emptied():
            self.setText(self._before_typing)
            if self._saved == self._before_typing:
                return
        self._saved = self.text()
        self.edited.emit(self.text())

    def _is_emptied(self) -> bool:
        return self._is_required and not self.text().strip()

    def _typed(self) -> None:
        lines = self.text().splitlines()
        if lines and lines != [self.text()]:  # Only a paste brings a line break.
            self.setText(" ".join(line.strip() for line in lines if line.strip()))
        UNSAVED.add(self)
        if self._patient or self._is_emptied():
            self._timer.stop()
        else:
            self._timer.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A title that is too long ends in an ellipsis, until it is typed in."""
        room = self.rect().adjusted(px(5), 0, -px(8), 0)
        is_title = self.property("role") == "name" and not self.hasFocus()
        if is_title and text_width(self.text(), self.font()) > room.width():
            with QPainter(self) as painter:
                draw_text(painter, room, without_controls(self.text()), self.font(), "plain")
        else:
            super().paintEvent(event)

    def event(self, event: QEvent) -> bool:
        if is_window_shortcut(event, self.is_draft and bool(self.text())):
            event.ignore()
            return True
        return super().event(event)


def search_field(hint: str) -> LineField:
    field = LineField(hint)
    field.addAction(icon("search", "muted"), QLineEdit.ActionPosition.LeadingPosition)
    field.setClearButtonEnabled(True)
    return field


class TextField(QPlainTextEdit):
    """Several lines of text, saved at each pause."""

    edited = Signal(object)

    def __init__(
        self, hint: str = "", lines: int = 3, document: QTextDocument | None = None
    ) -> None:
        super().__init__()
        if document is not None:  # First, as Qt tells of a new document as of a new text.
            document.setParent(self)
            self.setDocument(document)
        self.setPlaceholderText(hint)
        self.setAcceptDrops(False)
        self.setTabChangesFocus(True)
        self.setMinimumHeight(px(17 * lines + 18))
        self._showing = False
        self._timer = _pause_timer(self, self.settle)
        self.textChanged.connect(self._typed)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSizeHint(self) -> QSize:
        return self.minimumSize()

    def show_value(self, value: Text) -> None:
        if self not in UNSAVED and self.value() != as_typed(value):
            self._showing = True
            self.setPlainText(as_typed(value))
            self._showing = False

    def value(self) -> str:
        # toPlainText would turn French no-break spaces into plain ones.
        return re.sub("[\u2028\u2029]", "\n", self.document().toRawText())

    def resume(self, text: str) -> None:
        """As if the GM had just typed it."""
        self.show_value(text)
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.edited.emit(text)

    @property
    def is_unsaved(self) -> bool:
        return self in UNSAVED

    def settle(self) -> None:
        if self.is_unsaved:
            UNSAVED.discard(self)
            self.edited.emit(self.value())

    def _typed(self) -> None:
        if not self._showing:
            UNSAVED.add(self)
            self._timer.start()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.settle()

    def event(self, event: QEvent) -> bool:
        if is_window_shortcut(event):
            event.ignore()
            return True
        return super().event(event)


class ChoiceField(QComboBox, Generic[V]):
    """One value of a list that drops down. With no options at first, its values are strings."""

    edited = Signal(object)
    closed = Signal()
    """Its list was open, and no longer is."""

    @overload
    def __init__(self: "ChoiceField[str]", *, name: str = "") -> None: ...
    @overload
    def __init__(self, options: Mapping[V, str], name: str = "") -> None: ...
    def __init__(self, options: Mapping[V, str] | None = None, name: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(20)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._offered: Mapping[V, str] = {}
        self._unfolded = False
        self._options: list[tuple[V, str]] = []
        """Those that are listed. One more line, if there is one, unfolds the others."""
        self._shown = -1
        self._is_open = False
        self.offer(options or {})
        self.activated.connect(self._chosen)

    def offer(self, options: Mapping[V, str]) -> None:
        self._offered = options
        self._list(self.value())

    def _list(self, chosen: object) -> None:
        """Of a shortlist, what is folded away is listed only while it is the one chosen."""
        folded = frozenset() if self._unfolded else folded_in(self._offered) - {chosen}
        listed = [option for option in self._offered.items() if option[0] not in folded]
        texts = [text for _value, text in listed]
        if len(listed) < len(self._offered):
            texts.append(_("Other settings…"))
        if listed != self._options or len(texts) != self.count():
            self._options = listed
            self.clear()
            self.addItems(texts)
            self.setMinimumContentsLength(min(11, max(map(len, texts), default=0)))
            self._select(chosen)

    def show_value(self, value: object) -> None:
        if folded_in(self._offered):
            self._list(value)
        self._select(value)

    def _select(self, value: object) -> None:
        values = [option for option, _text in self._options]
        self._shown = values.index(value) if value in values else -1
        self.setCurrentIndex(max(0, self._shown))

    def value(self) -> V:
        row = self.currentIndex()
        if row == len(self._options):  # The line that unfolds is no choice.
            row = max(0, self._shown)
        return self._options[row][0] if self._options else cast(V, None)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would cut a long choice in the middle of a letter."""
        room = self.width() - px(_AROUND_A_CHOICE)
        if text_width(self.currentText(), self.font()) <= room:
            super().paintEvent(event)
            return
        # Imported late: PySide builds all of QStyle's enums on first use, which slows the start.
        from PySide6.QtWidgets import QStyle, QStyleOptionComboBox, QStylePainter

        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        option.currentText = elided(self.currentText(), self.font(), room)
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def showPopup(self) -> None:
        widest = max((text_width(text, self.font()) for _value, text in self._options), default=0)
        self.view().setMinimumWidth(min(px(420), widest + px(48)))
        self._is_open = True
        self.view().installEventFilter(self)
        super().showPopup()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Qt picks as soon as Enter is announced, and the key itself then reaches the form."""
        if not (self._is_open and isinstance(event, QKeyEvent) and event.key() in ENTER_KEYS):
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress:
            row = self.view().currentIndex().row()
            self.hidePopup()
            if row >= 0:
                self.setCurrentIndex(row)
                self.activated.emit(row)
        return True

    def hidePopup(self) -> None:
        was_open = self._is_open  # Qt also calls this whenever the field is hidden or disabled.
        self._is_open = False
        super().hidePopup()
        if was_open:
            self.closed.emit()

    def _chosen(self, index: int) -> None:
        """Picking the same option again is no edit."""
        if index == len(self._options):
            chosen = self.value()
            self._unfolded = True
            self._list(chosen)
            self.showPopup()
        elif index != self._shown:
            self._shown = index
            self.edited.emit(self.value())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class CheckField(QCheckBox):
    edited = Signal(object)

    def __init__(self, text: str) -> None:
        super().__init__(literal(text))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._clicked)

    def show_value(self, value: bool) -> None:
        self.setChecked(value)

    def _clicked(self) -> None:
        ticked = self.isChecked()
        settle_fields()
        self.setChecked(ticked)
        self.edited.emit(ticked)


class SliderField(QSlider):
    edited = Signal(object)

    def __init__(self, highest: int, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setRange(0, highest)
        self.setPageStep(5)
        self.setAccessibleName(name)
        self.valueChanged.connect(self.edited.emit)

    def show_value(self, value: int) -> None:
        self.blockSignals(True)
        self.setValue(value)
        self.blockSignals(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def options(labels: Mapping[V, str]) -> dict[V, str]:
    """Untranslated labels, made ready for a ``ChoiceField``."""
    return {value: capitalised(_(label)) for value, label in labels.items()}
