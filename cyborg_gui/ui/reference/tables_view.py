"""The book's tables on one page, in two columns where there is room."""

from collections.abc import Sequence
from html import escape

from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTextBrowser

from cyborg_gui.core.blocks import Table
from cyborg_gui.core.language import _
from cyborg_gui.core.text import matches
from cyborg_gui.ui.kit.theme import colour, font, px


def narrowed(tables: Sequence[Table], query: str) -> list[Table]:
    """A table whose title or note matches stays whole; of the others, the rows that match."""
    found = []
    for table in tables:
        if matches(query, f"{table.title} {table.note}"):
            found.append(table)
        elif rows := tuple(
            row for row in table.rows if matches(query, " ".join((table.title, *row)))
        ):
            found.append(replace(table, rows=rows))
    return found


def _html(table: Table, anchor: int) -> str:
    def line(cells: Sequence[str], style: str, ground: str) -> str:
        short = (
            ' align="center"' * (max(map(len, each)) <= 4) for each in zip(*table.rows, strict=True)
        )
        inner = "".join(
            f'<td{align} style="{style}">{escape(cell)}</td>'
            for align, cell in zip(short, cells, strict=True)
        )
        return f'<tr bgcolor="{colour(ground).name()}">{inner}</tr>'

    muted = f"color: {colour('muted').name()}; font-size: {px(12)}px"
    title = f"font: 700 {px(18)}px Rajdhani; color: {colour('accent').name()}"
    heads = line(table.heads, muted, "panel") if table.heads else ""
    rows = "".join(line(row, "", "panel" if n % 2 else "card") for n, row in enumerate(table.rows))
    note = (
        f'<p style="{muted}; margin: {px(4)}px 0 0 0">{escape(table.note)}</p>'
        if table.note
        else ""
    )
    return (
        f'<p style="{title}; margin: {px(14)}px 0 {px(3)}px 0">'
        f'<a name="t{anchor}">{escape(table.title.upper())}</a></p>'
        f'<table width="100%" cellspacing="0" cellpadding="{px(3)}">{heads}{rows}</table>{note}'
    )


class TablesView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Tables"))
        self.setFont(font())
        self.tables: Sequence[Table] = ()
        self._columns = 0
        """None until it has a size: each layout of so many tables is slow."""

    def show_tables(self, tables: Sequence[Table]) -> None:
        if tables != self.tables or not tables:
            self.tables = tables
            self._lay_out()

    def scroll_to(self, index: int) -> None:
        self.scrollToAnchor(f"t{index}")

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._columns != (columns := 2 if self.width() > px(860) else 1):
            self._columns = columns
            self._lay_out()

    def _lay_out(self) -> None:
        if not self._columns:
            return
        across, columns, heights = "", [""] * self._columns, [0.0] * self._columns
        for index, table in enumerate(self.tables):
            if table.wide:
                across += _html(table, index)
                continue
            shortest = heights.index(min(heights))
            columns[shortest] += _html(table, index)
            heights[shortest] += 3 + sum(
                1 + len("".join(row)) // 70 * 0.7 for row in (*table.rows, table.note)
            )
        gutter = f'<td width="{px(20)}"></td>'
        beside = gutter.join(f'<td width="{98 // len(columns)}%">{each}</td>' for each in columns)
        across += "<br>" if across else ""
        page = f'{across}<table width="100%" cellspacing="0"><tr>{beside}</tr></table>'
        self.setHtml(page if self.tables else escape(_("Nothing matches.")))
