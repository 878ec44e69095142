"""The log as a list of sentences, under the dates of their evenings."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QFontMetrics,
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QListView, QMenu, QStyledItemDelegate, QStyleOptionViewItem

from cyborg_gui.core.language import _
from cyborg_gui.store.log import Entry
from cyborg_gui.ui.kit.buttons import pop_menu
from cyborg_gui.ui.kit.fields import CheckField, TextField
from cyborg_gui.ui.kit.first_paint import FIRST_PAINT
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.input_guard import PaintsButtons
from cyborg_gui.ui.kit.labels import CENTRE, draw_text, text_width, tip
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.models.rows import Index, RowsModel
from cyborg_gui.ui.presenters.log import LogLine, LogPresenter, NoteForm, NotePresenter
from cyborg_gui.ui.presenters.menu import MenuEntry
from cyborg_gui.ui.session import Session

if TYPE_CHECKING:
    from cyborg_gui.ui.kit.markdown_document import Spot
    from cyborg_gui.ui.widgets.log_notes import LogNotes, PaintedNote

_GUTTER = 46
_LINE = 21
_LOCK = 18
_ARROWS = (Qt.Key.Key_Up, Qt.Key.Key_Down)
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop


class LogModel(RowsModel[LogLine]):
    def describe(self, row: LogLine, role: int) -> str | None:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return row.words
        if role == Qt.ItemDataRole.ToolTipRole and row.entry:
            return tip(*row.details)
        return None


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, view: "LogView") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line = self._view.lines.rows[index.row()]
        if line.entry is None or self._view.brief:
            return QSize(px(100), px(_LINE if line.entry else 32))
        room = _room_for_words(line, QRect(0, 0, self._view.viewport().width(), 1 << 20))
        if note := self._view.note_on(line):
            return QSize(px(100), note.height(room.width()))
        text = QFontMetrics(font()).boundingRect(room, _WRAPPED, line.account.sentence)
        return QSize(px(100), text.height() + px(7))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line = self._view.lines.rows[index.row()]
        rect = option.rect
        sentence = line.account.sentence
        tone = line.account.tone
        painter.save()
        if line.entry is None:
            draw_text(
                painter, rect.adjusted(0, px(5), 0, 0), sentence, font(16, title=True), "plain"
            )
            painter.setPen(colour("line"))
            painter.drawLine(
                rect.left(), rect.bottom() - px(3), rect.right(), rect.bottom() - px(3)
            )
            painter.restore()
            return
        button = self._view.button_on(index.row())
        if button or self._view.selectionModel().isSelected(index):
            painter.fillRect(rect, colour("card"))
        first = QRect(rect.x(), rect.y(), px(_GUTTER), px(_LINE))
        draw_text(painter, first, line.when, font(12), "muted")
        text = _room_for_words(line, rect)
        if line.entry.secret:
            lock = QRect(text.x() - px(_LOCK), text.y() + px(3), px(14), px(14))
            icon("lock", tone).paint(painter, lock)
        if line.is_note:
            if note := self._view.note_on(line):
                note.paint(painter, text)
        elif self._view.brief:
            text.setRight(button.left() - px(6) if button else text.right())
            draw_text(painter, text, sentence, font(), tone)
        else:
            painter.setFont(font())
            painter.setPen(colour(tone))
            painter.drawText(text.adjusted(0, px(3), 0, 0), _WRAPPED, sentence)
        if button:
            _paint_button(painter, button)
        painter.restore()


def _room_for_words(line: LogLine, rect: QRect) -> QRect:
    is_secret = line.entry is not None and line.entry.secret
    return rect.adjusted(px(_GUTTER + _LOCK if is_secret else _GUTTER), 0, -px(6), 0)


def _paint_button(painter: QPainter, rect: QRect) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(colour("accent"))
    painter.setBrush(colour("card"))
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), px(5), px(5))
    draw_text(painter, rect, _("Correct…"), font(12), "accent", CENTRE)


class LogView(QListView, PaintsButtons):
    """``brief``: one line each, the newest first, with no headings."""

    def __init__(self, session: Session, brief: bool = False) -> None:
        super().__init__()
        self.brief = brief
        self._session = session
        self._presenter = LogPresenter(session.campaign, session.game)
        self.lines = LogModel()
        self.lines.setParent(self)
        self.setModel(self.lines)
        self.setAccessibleName(_("Mission log"))
        self.setItemDelegate(_LineDelegate(self))
        self.setUniformItemSizes(brief)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setWordWrap(not brief)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if brief else Qt.FocusPolicy.StrongFocus)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._pop_menu)
        self.lines.reshaped.connect(self.scheduleDelayedItemsLayout)
        self.setMouseTracking(True)
        self._newest = 0
        self._pointer: QPoint | None = None
        self._correctable: dict[int, bool] = {}
        """By step, for the lines that have been pointed at since the last change."""
        self._notes: LogNotes | None = None
        FIRST_PAINT.then(self, self._show_notes)

    def show_entries(self, entries: Sequence[Entry], name_missions: bool = False) -> None:
        self._correctable = {}
        if self._notes:
            self._notes.forget()
            self.viewport().update()
        if self.brief:
            self.lines.set_rows(self._presenter.newest_first(entries))
            newest = entries[-1].id if entries else 0
            if newest != self._newest:
                self._newest = newest
                self.scrollToTop()
        else:
            self.lines.set_rows(self._presenter.by_evening(entries, name_missions))

    def note_on(self, line: LogLine) -> "PaintedNote | None":
        if FIRST_PAINT.is_awaited or not (line.entry and line.is_note):
            return None
        if self._notes is None:
            from cyborg_gui.ui.widgets.log_notes import LogNotes

            self._notes = LogNotes(self, self._session, self.brief)
        return self._notes.painted(line.account.sentence, line.entry.mission)

    def _show_notes(self) -> None:
        self.scheduleDelayedItemsLayout()

    def _link_at(self, point: QPoint) -> "Spot | None":
        index = self.indexAt(point)
        line = self.lines.rows[index.row()] if index.isValid() else None
        if line and (note := self.note_on(line)):
            return note.spot_at(point, _room_for_words(line, self.visualRect(index)))
        return None

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(_LINE * 2)) if self.brief else super().sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.brief:  # No half line at the foot.
            self.setViewportMargins(0, 0, 0, self.height() % px(_LINE))
        super().resizeEvent(event)

    def button_on(self, row: int) -> QRect | None:
        """Where “Correct…” is, on the line under the pointer or the keyboard."""
        pointed = self._pointer is not None and self.indexAt(self._pointer).row() == row
        current = self.hasFocus() and self.currentIndex().row() == row
        if not ((pointed or current) and self._can_correct(row)):
            return None
        line = self.visualRect(self.lines.index(row))
        width = text_width(_("Correct…"), font(12)) + px(16)
        return QRect(self.viewport().width() - width - px(4), line.top(), width, px(_LINE))

    def has_button_at(self, point: QPoint) -> bool:
        button = self.button_on(self.indexAt(point).row())
        return button.contains(point) if button else self._link_at(point) is not None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position().toPoint())
        super().mouseMoveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)
        super().leaveEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        self._point_at(point)
        row = self.indexAt(point).row()
        if event.button() != Qt.MouseButton.LeftButton or not self.has_button_at(point):
            super().mousePressEvent(event)
        elif self._notes and (link := self._link_at(point)):
            entry = self.lines.rows[row].entry
            self._notes.follow(link, entry.mission if entry else "")
        else:
            self._correct(row)

    def event(self, event: QEvent) -> bool:
        """While it has the keyboard, the arrows move through its lines and not through targets."""
        is_offered = event.type() == QEvent.Type.ShortcutOverride
        if is_offered and isinstance(event, QKeyEvent) and event.key() in _ARROWS:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.currentIndex().row()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._can_correct(row):
            self._correct(row)
        else:
            super().keyPressEvent(event)

    def _point_at(self, point: QPoint | None) -> None:
        self._pointer = point
        if point is not None and self._link_at(point):
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.viewport().unsetCursor()
        self.viewport().update()

    def _can_correct(self, row: int) -> bool:
        entry = self.lines.rows[row].entry if 0 <= row < len(self.lines.rows) else None
        if entry is None:
            return False
        if entry.step not in self._correctable:
            self._correctable[entry.step] = self._presenter.can_correct(entry)
        return self._correctable[entry.step]

    def _correct(self, row: int) -> None:
        self._point_at(None)
        self._session.correction_wanted.emit(self.lines.rows[row].entry)

    def _pop_menu(self, at: QPoint) -> None:
        index = self.indexAt(at)
        line = self.lines.rows[index.row()] if index.isValid() else None
        if line and line.entry:
            fill = partial(self._fill_menu, line.entry, line.account.sentence)
            pop_menu(self, fill, self.viewport().mapToGlobal(at))

    def _fill_menu(self, chosen: Entry, sentence: str, menu: QMenu) -> None:
        copy = MenuEntry(_("Copy"), lambda: QGuiApplication.clipboard().setText(sentence))
        items = [*self._presenter.menu(chosen), copy]
        if self._presenter.can_correct(chosen):
            correct = partial(self._session.correction_wanted.emit, chosen)
            items.insert(0, MenuEntry(_("Correct…"), correct))
        fill_menu(menu, items, self._open_note)

    def _open_note(self, form: NoteForm) -> None:
        from cyborg_gui.ui.widgets.markdown_field import MarkdownField

        text = MarkdownField(self._session, lines=9)
        text.presenter.mission = form.entry.mission
        text.setMinimumWidth(px(520))
        text.setAccessibleName(_("Note"))
        if form.written is None:
            self._open_new_note(form.entry, text)
        else:
            text.show_value(form.written)
            text.moveCursor(QTextCursor.MoveOperation.End)
            text.edited.connect(partial(self._presenter.rewrite_note, form.entry))
            Popover(self, _("Note"), text, verb=_("Done"))

    def _open_new_note(self, after: Entry, text: TextField) -> None:
        """Half a note is a draft: in the log, the players could read it before it is secret."""
        draft = NotePresenter(self._session.campaign, f"after.{after.id}")
        secret = CheckField(_("Secret"))
        written, is_secret = draft.draft()
        text.resume(written)
        secret.show_value(is_secret)

        def keep() -> None:
            draft.keep(text.value(), secret.isChecked())

        def add() -> None:
            self._presenter.add_note(after, text.value(), secret.isChecked())
            draft.keep("", False)

        def leave() -> None:
            if text.value().strip():
                kept = _("Your note is kept. To finish it, add a note after the same line.")
                self._session.noticed.emit(kept)

        text.edited.connect(keep)
        secret.edited.connect(keep)
        Popover(self, _("Note"), text, secret, verb=_("Add"), command=add, on_leave=leave)
