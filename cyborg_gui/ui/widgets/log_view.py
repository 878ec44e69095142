"""The log as a list of sentences, under the dates of their evenings."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QGuiApplication, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QMenu, QStyledItemDelegate, QStyleOptionViewItem

from cyborg_gui.core.language import _, local
from cyborg_gui.core.locales import long_date
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.store.change import NewEntry
from cyborg_gui.store.log import Entry
from cyborg_gui.story import missions
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.kit.buttons import entry, pop_menu
from cyborg_gui.ui.kit.fields import CheckField, TextField
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.labels import draw_text, tip
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.models.rows import Index, RowsModel
from cyborg_gui.ui.session import Session

_GUTTER, _LINE = 46, 21
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop


class Line(Struct, frozen=True):
    """With no entry, it is a heading."""

    account: Account
    entry: Entry | None = None


class LogModel(RowsModel[Line]):
    def describe(self, row: Line, role: int) -> str | None:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return row.account.sentence
        if role == Qt.ItemDataRole.ToolTipRole and row.entry:
            steps = [f"{step.label} – {step.text}" for step in row.account.steps]
            return tip(_("Secret") if row.entry.secret else "", *(steps or [row.account.sentence]))
        return None


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, view: "LogView") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line = self._view.lines.rows[index.row()]
        if line.entry is None or self._view.brief:
            return QSize(px(100), px(_LINE if line.entry else 32))
        indent = px(_GUTTER + 18 * line.entry.secret)
        room = QRect(0, 0, self._view.viewport().width() - indent - px(6), 1 << 20)
        text = QFontMetrics(font()).boundingRect(room, _WRAPPED, line.account.sentence)
        return QSize(px(100), text.height() + px(7))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, rect = self._view.lines.rows[index.row()], option.rect
        sentence, tone = line.account.sentence, line.account.tone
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
        if self._view.selectionModel().isSelected(index):
            painter.fillRect(rect, colour("card"))
        first = QRect(rect.x(), rect.y(), px(_GUTTER), px(_LINE))
        when = (
            _(self._view.round_mark, n=line.entry.turn)
            if line.entry.turn
            else f"{line.entry.at:%H:%M}"
        )
        draw_text(painter, first, when, font(12), "muted")
        text = rect.adjusted(px(_GUTTER), 0, -px(6), 0)
        if line.entry.secret:
            icon("lock", tone).paint(painter, QRect(text.x(), text.y() + px(3), px(14), px(14)))
            text.adjust(px(18), 0, 0, 0)
        if self._view.brief:
            draw_text(painter, text, sentence, font(), tone)
        else:
            painter.setFont(font())
            painter.setPen(colour(tone))
            painter.drawText(text.adjusted(0, px(3), 0, 0), _WRAPPED, sentence)
        painter.restore()


class LogView(QListView):
    """``brief``: one line each, the newest first, with no headings."""

    def __init__(self, session: Session, brief: bool = False) -> None:
        super().__init__()
        self._campaign, self.brief = session.campaign, brief
        self.round_mark, self.lines = session.game.words.round_mark, LogModel()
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

    def show_entries(self, entries: Sequence[Entry], name_missions: bool = False) -> None:
        told = {line.entry.id: line for line in self.lines.rows if line.entry}
        lines: list[Line] = []
        section = None
        for each in reversed(entries) if self.brief else entries:
            if not self.brief and section != (
                section := (each.evening, name_missions and each.mission)
            ):
                mission = self._campaign.find(Mission, each.mission) if name_missions else None
                title = dotted(
                    capitalised(long_date(each.evening)), local(mission.title) if mission else ""
                )
                lines.append(Line(Account(title)))
            known = told.get(each.id)
            lines.append(known if known and known.entry == each else Line(tell(each.fact), each))
        self.lines.set_rows(lines)

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(_LINE * 2)) if self.brief else super().sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.brief:  # No half line at the foot.
            self.setViewportMargins(0, 0, 0, self.height() % px(_LINE))
        super().resizeEvent(event)

    def _pop_menu(self, at: QPoint) -> None:
        index = self.indexAt(at)
        line = self.lines.rows[index.row()] if index.isValid() else None
        if line and line.entry:
            fill = partial(self._fill_menu, line.entry, line.account.sentence)
            pop_menu(self, fill, self.viewport().mapToGlobal(at))

    def _fill_menu(self, chosen: Entry, sentence: str, menu: QMenu) -> None:
        campaign = self._campaign
        entry(menu, _("Add a note after this…"), lambda: self._note_after(chosen))
        if isinstance(note := chosen.fact, missions.Note):
            entry(menu, _("Edit the note…"), lambda: self._edit_note(chosen, local(note.text)))
            entry(menu, _("Delete the note"), lambda: missions.delete_note(campaign, chosen))
        entry(
            menu,
            _("Secret"),
            lambda: missions.set_secret(campaign, chosen, not chosen.secret),
            chosen.secret,
        )
        entry(menu, _("Copy"), lambda: QGuiApplication.clipboard().setText(sentence))

    def _note_after(self, chosen: Entry) -> None:
        text, secret = TextField(), CheckField(_("Secret"))
        text.setAccessibleName(_("Note"))

        def add() -> None:
            if written := text.value().strip():
                where = chosen.scene, chosen.turn, chosen.mission, chosen
                missions.add_note(
                    self._campaign, NewEntry(missions.Note(written), secret.isChecked(), *where)
                )

        Popover(self, _("Note"), text, secret, verb=_("Add"), command=add)

    def _edit_note(self, chosen: Entry, written: str) -> None:
        text = TextField()
        text.setAccessibleName(_("Note"))
        text.show_value(written)
        text.edited.connect(lambda typed: missions.rewrite_note(self._campaign, chosen, typed))
        Popover(self, _("Note"), text, verb=_("Done"))
