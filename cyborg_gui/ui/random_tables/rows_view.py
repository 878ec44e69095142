"""A table's rows with their results and chances. Only those in view are ever laid out."""

from functools import lru_cache

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from cyborg_gui.core.language import _
from cyborg_gui.core.text import dotted
from cyborg_gui.play.names import names_of
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.ui.kit.input_guard import PaintsButtons
from cyborg_gui.ui.kit.labels import CENTRE, RIGHT, draw_text, shortened, text_width
from cyborg_gui.ui.kit.markdown_document import Spot
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.models.rows import Index, RowsModel
from cyborg_gui.ui.presenters.random_tables import RowLine, chance_in_words, last_row, lines_of
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.linked_text import LinkedText
from cyborg_gui.ui.widgets.log_notes import PaintedNote

_LINE = 28
_SHORT_TABLE = 24
_TALLEST = 400
_LONGEST_ROW = 1500
"""In characters. The editor and the roll have all of a longer one."""


class _LinesModel(RowsModel[RowLine]):
    def describe(self, row: RowLine, role: int) -> str | None:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return dotted(row.results, row.text, chance_in_words(row.chance))
        return None


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, view: "RowsView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self._view.paint_line(painter, option.rect, index.row())


class RowsView(QTableView, PaintsButtons):
    """A table of one column: a ``QListView`` would ask for the height of every row."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._table: RandomTable | None = None
        self.lit: int | None = None
        """The place of the last result."""
        self.is_in_a_page = False
        """One that scrolls: a short table then takes its whole height."""
        self._results_width = 0
        self._chances_width = 0
        self._painted = lru_cache(maxsize=100)(self._lay_out)
        self._opener = LinkedText(session)
        """Never shown: a link of a row does what it does in any other text."""
        self._opener.setParent(self)
        self._opener.hide()
        self.lines = _LinesModel()
        self.lines.setParent(self)
        self.setModel(self.lines)
        self.setItemDelegate(_LineDelegate(self))
        self.setAccessibleName(_("Rows"))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(px(_LINE))

    def show_table(self, table: RandomTable) -> None:
        """Call it at each refresh: a name may have come or gone."""
        self._painted.cache_clear()
        is_another = self._table is None or self._table.id != table.id
        if table is not self._table:
            self._table = table
            self.lines.set_rows(lines_of(table))
            self._measure_columns()
        if is_another:
            self.scrollToTop()
        lit_before = None if is_another else self.lit
        self.lit = last_row(self._session.campaign, table)
        self._fit_rows_in_view()
        if self.lit != lit_before:
            self._bring_lit_into_view()
        self.viewport().update()

    def _measure_columns(self) -> None:
        rows = self.lines.rows
        results = max((row.results for row in rows), key=len, default="")
        chances = max(map(chance_in_words, {row.chance for row in rows}), key=len, default="")
        self._results_width = text_width(results, font(16, title=True)) + px(24)
        self._chances_width = text_width(chances, font(12)) + px(20)

    def _bring_lit_into_view(self) -> None:
        """The rows above it take their heights first, or they would push it out again."""
        if self.lit is None or self.lit >= len(self.lines.rows):
            return
        most_in_view = self.viewport().height() // px(_LINE) + 1
        for place in range(max(0, self.lit - most_in_view), self.lit + 1):
            self._fit_row(place)
        self.updateGeometries()
        self.scrollTo(self.lines.index(self.lit))

    def _fit_row(self, place: int) -> None:
        words = self._painted(self.lines.rows[place].text)
        height = words.height(self._words_in(self.viewport().rect()).width()) + px(6)
        self.setRowHeight(place, max(px(_LINE), height))

    def _lay_out(self, text: str) -> PaintedNote:
        campaign = self._session.campaign
        names = names_of(campaign, self._session.game)
        blocks = names.linked(shortened(text, _LONGEST_ROW), campaign.info.mission)
        return PaintedNote(blocks, on_one_line=False, tone="plain")

    def _words_in(self, line: QRect) -> QRect:
        return line.adjusted(self._results_width, px(3), -self._chances_width, -px(3))

    def _fit_rows_in_view(self) -> None:
        room = self.viewport().rect()
        count = len(self.lines.rows)
        is_whole = self.is_in_a_page and count <= _SHORT_TABLE
        place = 0 if is_whole else max(0, self.rowAt(0))
        while place < count and (is_whole or self.rowViewportPosition(place) < room.height()):
            self._fit_row(place)
            place += 1
        if self.is_in_a_page:
            policies = Qt.ScrollBarPolicy
            bar = policies.ScrollBarAlwaysOff if is_whole else policies.ScrollBarAlwaysOn
            self.setVerticalScrollBarPolicy(bar)
            self.setFixedHeight(self.verticalHeader().length() if is_whole else px(_TALLEST))

    def paint_line(self, painter: QPainter, rect: QRect, place: int) -> None:
        line = self.lines.rows[place]
        is_lit = place == self.lit
        is_current = self.hasFocus() and place == self.currentIndex().row()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(colour("card" if is_lit or place % 2 == 0 else "panel"))
        painter.setPen(Qt.PenStyle.NoPen)
        if is_lit or is_current:
            painter.setPen(colour("accent" if is_lit else "edge"))
        painter.drawRoundedRect(rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), px(5), px(5))
        first = QRect(rect.left(), rect.top(), rect.width() - px(10), px(_LINE))
        results = QRect(first.topLeft(), QSize(self._results_width, first.height()))
        if is_lit:
            painter.setBrush(colour("accent"))
            painter.drawRoundedRect(results.adjusted(px(4), px(4), -px(7), -px(4)), px(4), px(4))
        tone = "ink" if is_lit else "accent"
        results.adjust(0, 0, -px(3), 0)
        draw_text(painter, results, line.results, font(16, title=True), tone, CENTRE)
        tone = "muted" if line.chance else "warning"
        draw_text(painter, first, chance_in_words(line.chance), font(12), tone, RIGHT)
        self._painted(line.text).paint(painter, self._words_in(rect))

    def _spot_at(self, point: QPoint) -> Spot | None:
        index = self.indexAt(point)
        if not index.isValid():
            return None
        words = self._painted(self.lines.rows[index.row()].text)
        return words.spot_at(point, self._words_in(self.visualRect(index)))

    def has_button_at(self, point: QPoint) -> bool:
        return self._spot_at(point) is not None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes = Qt.CursorShape
        is_on_link = self.has_button_at(event.position().toPoint())
        self.viewport().setCursor(shapes.PointingHandCursor if is_on_link else shapes.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        spot = self._spot_at(event.position().toPoint())
        if spot and event.button() == Qt.MouseButton.LeftButton:
            self._opener.follow(spot)

    def keyboardSearch(self, search: str) -> None:
        """Qt's would word every row."""

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._fit_rows_in_view()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The rolls' panel, as it comes up, must not hide the row that it tells."""
        super().resizeEvent(event)
        self._fit_rows_in_view()
        self._bring_lit_into_view()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(3 * _LINE))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()
