"""The book's tables on one page, in two columns where there is room."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTextBrowser

from cyborg_gui.core.blocks import Table
from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.labels import escape
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.presenters.reference import in_columns

_SHORT_CELL = 4
"""A column with no longer cell holds figures, and is centred."""


def _html(table: Table, id_: str) -> str:
    aligns = [
        ' align="center"' if max(map(len, cells)) <= _SHORT_CELL else ""
        for cells in zip(*table.rows, strict=True)
    ]

    def line(cells: Sequence[str], style: str, ground: str) -> str:
        inner = "".join(
            f'<td{align} style="{style}">{escape(cell)}</td>'
            for align, cell in zip(aligns, cells, strict=True)
        )
        return f'<tr bgcolor="{colour(ground).name()}">{inner}</tr>'

    muted = f"color: {colour('muted').name()}; font-size: {px(12)}px"
    title = f"font: 700 {px(18)}px Rajdhani; color: {colour('accent').name()}"
    heads = line(table.heads, muted, "panel") if table.heads else ""
    rows = "".join(line(row, "", "panel" if n % 2 else "card") for n, row in enumerate(table.rows))
    note = f'<p style="{muted}; margin: {px(4)}px 0 0 0">{escape(table.screen_note)}</p>'
    return (
        f'<p style="{title}; margin: {px(14)}px 0 {px(3)}px 0">'
        f'<a name="t{id_}">{escape(table.title.upper())}</a></p>'
        f'<table width="100%" cellspacing="0" cellpadding="{px(3)}">{heads}{rows}</table>'
        f"{note if table.screen_note else ''}"
    )


class TablesView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Tables"))
        self.setFont(font())
        self.tables: dict[str, Table] = {}
        self._columns = 0
        """Zero until it has a size: each layout of so many tables is slow."""

    def show_tables(self, tables: dict[str, Table]) -> None:
        if tables != self.tables or not tables:
            self.tables = tables
            self._lay_out()

    def scroll_to(self, id_: str) -> None:
        self.scrollToAnchor(f"t{id_}")

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        columns = 2 if self.width() > px(860) else 1
        if columns != self._columns:
            self._columns = columns
            self._lay_out()

    def _lay_out(self) -> None:
        if not self._columns:
            return
        if not self.tables:
            self.setHtml(escape(_("Nothing matches.")))
            return
        wide = "".join(_html(table, id_) for id_, table in self.tables.items() if table.wide)
        if wide:
            wide += "<br>"
        columns = [
            "".join(_html(self.tables[id_], id_) for id_ in ids)
            for ids in in_columns(self.tables, self._columns)
        ]
        gutter = f'<td width="{px(20)}"></td>'
        beside = gutter.join(f'<td width="{98 // len(columns)}%">{each}</td>' for each in columns)
        self.setHtml(f'{wide}<table width="100%" cellspacing="0"><tr>{beside}</tr></table>')
