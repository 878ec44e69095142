"""A table of the book with some cells lit. It shows as much around them as fits."""

from collections.abc import Collection

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cyborg_gui.ui.kit.labels import CENTRE, draw_text
from cyborg_gui.ui.kit.painting import paint_cached
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.presenters.lit_table import Lit

CELL = QSize(27, 16)
_FOOT = 15


def _around(centre: int, wanted: int, total: int) -> range:
    count = max(1, min(wanted, total))
    first = max(0, min(centre - count // 2, total - count))
    return range(first, first + count)


class LitTable(QWidget):
    cell_clicked = Signal(int, int)
    NARROWEST = CELL.width()
    SHORTEST = CELL.height()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.table = Lit(("",), ("",), (("",),))
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(px(CELL.height() * 4 + _FOOT))

    def show_table(self, table: Lit) -> None:
        if table != self.table:
            self.table = table
            self.update()

    def heads(self) -> tuple[dict[int, QRect], dict[int, QRect]]:
        """Of the columns and of the rows in view."""
        table = self.table
        room = self.height() - px(_FOOT)
        across = int(self.width() / px(self.NARROWEST) - table.head)
        columns = _around((*table.lit_columns, 0)[0], across, len(table.columns))
        middle = table.lit_cells[0][1] if table.lit_cells else 4
        rows = _around(middle, room // px(self.SHORTEST) - 1, len(table.rows))
        width = int(self.width() / (len(columns) + table.head))
        height = room // (len(rows) + 1)
        head = int(width * table.head)
        return (
            {index: QRect(head + n * width, 0, width, height) for n, index in enumerate(columns)},
            {index: QRect(0, n * height, head, height) for n, index in enumerate(rows, 1)},
        )

    def note(self, columns: Collection[int], rows: Collection[int]) -> str:
        return self.table.note

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_cached(painter, self.rect(), self.table, self._draw)

    def _draw(self, painter: QPainter, _rect: QRect) -> None:
        table = self.table
        (columns, rows) = self.heads()
        lit_rows = {down for _across, down in table.lit_cells}
        foot = QRect(0, self.height() - px(_FOOT), self.width(), px(_FOOT))
        draw_text(painter, foot, self.note(columns, rows), font(11), "muted")
        painter.setFont(font(12, bold=True))
        for heads, words, lit, tone in (
            (columns, table.columns, table.lit_columns, "accent"),
            (rows, table.rows, lit_rows, "foe"),
        ):
            for index, rect in heads.items():
                painter.setPen(colour(tone if index in lit else "muted"))
                painter.drawText(rect, CENTRE, words[index])
        painter.setFont(font(12))
        pens = colour("muted"), colour("plain")
        for across, above in columns.items():
            for down, beside in rows.items():
                rect = above.translated(0, beside.y())
                painter.setPen(pens[across in table.lit_columns or down in lit_rows])
                if (across, down) in table.lit_cells:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(colour("accent"))
                    painter.drawRoundedRect(rect.adjusted(1, 0, -1, 0), px(4), px(4))
                    painter.setPen(colour("ink"))
                painter.drawText(rect, CENTRE, table.cells[down][across])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Outside the cells, −1."""
        (columns, rows) = self.heads()
        at = event.position().toPoint()
        across = next((n for n, r in columns.items() if r.left() <= at.x() <= r.right()), -1)
        down = next((n for n, r in rows.items() if r.top() <= at.y() <= r.bottom()), -1)
        self.cell_clicked.emit(across, down)
