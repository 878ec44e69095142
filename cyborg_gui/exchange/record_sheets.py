"""Foes and weapons as the rows of a spreadsheet, for a game that only lists its columns.

The last column, ``internal``, holds what a round trip needs. A cell that was edited wins over it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Generic, TypeVar

from msgspec import Struct

from cyborg_gui.core.errors import Invalid
from cyborg_gui.core.language import _, in_every_language, local
from cyborg_gui.core.progress import tracked
from cyborg_gui.core.text import sort_key
from cyborg_gui.engine.book import BaseBook, CatalogueEntry
from cyborg_gui.engine.fields import NAME, Named
from cyborg_gui.engine.people import BaseFoe
from cyborg_gui.engine.stored import RecordFields
from cyborg_gui.exchange import remarks
from cyborg_gui.exchange.cells import INTERNAL, Row, Vocabulary, bare_header
from cyborg_gui.exchange.columns import SheetColumn, text_column
from cyborg_gui.exchange.formats.cell_text import still_says
from cyborg_gui.exchange.internal_cell import WholeRecord, read_cell, write_cell
from cyborg_gui.exchange.sheet import Table
from cyborg_gui.exchange.spreadsheet import RecordSheets, RowReader
from cyborg_gui.play.material import Material
from cyborg_gui.store.campaign import Campaign

B = TypeVar("B", bound=BaseBook)
R = TypeVar("R", bound=BaseFoe | CatalogueEntry)
F = TypeVar("F", bound=BaseFoe)
W = TypeVar("W", bound=CatalogueEntry)
N = TypeVar("N", bound=Named)

NAME_COLUMN = text_column(NAME, "nom")


def by_name(records: Iterable[N]) -> list[N]:
    return sorted(records, key=lambda record: sort_key(local(record.name)))


def bad_internal_cell(row: Row) -> Exception:
    return row.refuse(INTERNAL, _("what the export wrote, or nothing"))


class SheetLayout(Struct, Generic[B, R], frozen=True, kw_only=True):
    """The columns of a sheet of one kind of record, all of which is in its ``internal`` cell."""

    kind: type[R]
    cell: type[WholeRecord[R]]
    fields: RecordFields
    blank: Callable[[B], R]
    """What a row starts from, when no export wrote it."""
    known_by: tuple[str, ...]
    """A sheet is of this kind if it has any of these columns."""
    columns: Sequence[SheetColumn[B, R]]

    def lines(self, game_id: str, book: B, records: Iterable[R]) -> Iterator[Sequence[object]]:
        for record in tracked(by_name(records)):
            cells = (column.write(book, record) for column in self.columns)
            yield [*cells, write_cell(self.cell(game=game_id, record=record))]

    def read(self, game_id: str, book: B, table: Table, row: Row) -> R:
        columns = [column for column in self.columns if column.key in table.columns]
        exported = self._exported(game_id, row)
        if not (exported or row.text(NAME.key)):
            raise row.refuse(NAME.key, _("a name"))
        record = exported or self.blank(book)
        typed = {each.key: each for each in columns if _was_typed(each, book, exported, row)}
        for column in typed.values():
            record = column.read(book, record, row)
        if not exported and len(typed) == 1:
            row.remark(remarks.ONLY_A_NAME, NAME.key)
        for column in columns:
            if column.key in typed:
                outweighed = bool(column.stands_for) and typed.keys() >= set(column.stands_for)
                overridden = outweighed and column.read(book, record, row) != record
            else:
                # The cell is as it was exported, but an edit of another has changed its value.
                overridden = bool(exported and typed) and _was_typed(column, book, record, row)
            if overridden:
                row.remark(remarks.OVERRIDDEN, column.key)
        return record

    def _exported(self, game_id: str, row: Row) -> R | None:
        if not row.text(INTERNAL):
            return None
        try:
            record = read_cell(row.text(INTERNAL), self.cell, game_id, self.kind).record
            self.fields.check(record)
        except (ValueError, Invalid) as error:
            raise bad_internal_cell(row) from error
        return record


def _was_typed(column: SheetColumn[B, R], book: B, exported: R | None, row: Row) -> bool:
    """Whether the GM filled this cell, or changed what an export wrote in either language."""
    if exported is None:
        return row.filled(column.key) or column.key == NAME.key
    written = in_every_language(lambda: str(column.write(book, exported)))
    return not any(map(partial(still_says, row.text(column.key)), written.values()))


class DerivedSheets(RecordSheets, Generic[B, F, W]):
    """The spreadsheets of a game that only lists its columns."""

    def __init__(
        self,
        game_id: str,
        material: Material[B],
        foes: SheetLayout[B, F],
        weapons: SheetLayout[B, W],
    ) -> None:
        super().__init__(game_id)
        self._material = material
        self._foes = foes
        self._weapons = weapons
        headers = {column.key: column.headers for column in weapons.columns}
        headers |= {column.key: column.headers for column in foes.columns}
        self._headers = Vocabulary(headers | {INTERNAL: (INTERNAL, "interne")})

    def recognise(self, header: str) -> str | None:
        return self._headers.read(bare_header(header))

    def write(self, campaign: Campaign, group: str) -> list[Sequence[object]]:
        if group == "foes":
            return self._lines(campaign, self._foes, campaign.all(self._foes.kind))
        weapons = self._material.entries(campaign, self._weapons.kind)
        return self._lines(campaign, self._weapons, weapons.values())

    def _lines(
        self, campaign: Campaign, layout: SheetLayout[B, R], records: Iterable[R]
    ) -> list[Sequence[object]]:
        keys = [*(column.key for column in layout.columns), INTERNAL]
        lines = layout.lines(self.game_id, self._material.book_of(campaign), records)
        return [[self._headers.write(key) for key in keys], *lines]

    def reader_of(self, campaign: Campaign, table: Table) -> RowReader | None:
        book = self._material.book_of(campaign)
        for layout in (self._foes, self._weapons):
            if table.columns.keys() & layout.known_by:
                return partial(layout.read, self.game_id, book, table)
        return None

    def telling_columns(self) -> list[str]:
        return [self._headers.write(key) for key in self._foes.known_by + self._weapons.known_by]
