"""A spreadsheet of records, from a list of its columns.

The last column holds the whole record, so that a round trip loses nothing. A cell that was
edited wins over it.
"""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.errors import Invalid
from cyborg_gui.core.language import _, in_every_language, local
from cyborg_gui.core.text import every_form
from cyborg_gui.engine.records import Record
from cyborg_gui.exchange.cells import Row, Vocabulary, squeezed, still_says
from cyborg_gui.exchange.files import refusal
from cyborg_gui.exchange.spreadsheet import Sheet
from cyborg_gui.play.game import Spreadsheets
from cyborg_gui.store.campaign import Campaign

_INTERNAL = "internal"


class Column(Struct, frozen=True):
    """``words``: the English header, the French one, then any others."""

    words: tuple[str, ...]
    write: Callable[[Any, Any], object]
    """From the book and a record."""
    read: Callable[[Any, Any, Row, str], Any]
    """From the book, the record so far, a row and this column's key."""


class Ledger(Struct, frozen=True):
    kind: type[Any]
    blank: Callable[[Any], Any]
    required: tuple[str, ...]
    """A sheet of these has at least one of these columns."""
    columns: tuple[Column, ...]


def text_column(key: str, *words: str) -> Column:
    return Column(
        (key, *words),
        lambda _book, record: local(getattr(record, key)).replace("\0", ""),
        lambda _book, record, row, column: replace(record, **{key: row.text(column)}),
    )


def number_column(key: str, limit: tuple[int, int], *words: str) -> Column:
    return Column(
        (key, *words),
        lambda _book, record: getattr(record, key),
        lambda _book, record, row, column: replace(
            record, **{key: row.number_in(column, limit, 0)}
        ),
    )


def word_column(key: str, values: Vocabulary[Any], *words: str) -> Column:
    return Column(
        (key, *words),
        lambda _book, record: values.write(getattr(record, key)),
        lambda _book, record, row, column: replace(record, **{key: row.word_in(column, values)}),
    )


def item_column(table: str, key: str, limit: tuple[int, int], *words: str) -> Column:
    """One entry of a dictionary of figures. An empty cell takes it out."""

    def read(_book: Any, record: Any, row: Row, column: str) -> Any:
        others = {k: n for k, n in getattr(record, table).items() if k != key}
        given = {key: row.number_in(column, limit)} if row.filled(column) else {}
        return replace(record, **{table: others | given})

    return Column(words, lambda _book, record: getattr(record, table).get(key, ""), read)


def in_both_languages(labels: Mapping[Any, str]) -> Vocabulary[Any]:
    """From untranslated labels. Each value's own id is read too."""
    worded = {value: in_every_language(partial(_, label)) for value, label in labels.items()}
    return Vocabulary(
        {value: (words["en"], words["fr"], str(value)) for value, words in worded.items()}
    )


def looked_up(shelf: Mapping[str, Any], name: str, row: Row, column: str) -> Any:
    wanted = squeezed(name)
    for id_, thing in shelf.items():
        if wanted in map(squeezed, (id_, *every_form(thing.name))):
            return thing
    raise row.refuse(
        column, _("names from the campaign’s catalogue, which has no “{name}”", name=name[:40])
    )


def parts_in(row: Row, column: str) -> list[str]:
    parts = re.split(r"[;\n]", row.text(column)) if row.filled(column) else []
    return [part.strip() for part in parts if part.strip()]


def ranks_in(
    shelf: Mapping[str, Any], row: Row, column: str, limit: tuple[int, int]
) -> dict[str, int]:
    """Such as “stealth +1; riding 0”."""
    ranks = {}
    for part in parts_in(row, column):
        found = re.fullmatch(r"(.*?)[\s:=]+([-+]?[0-9]{1,2})", part[:200].replace("−", "-"))
        if not found or not limit[0] <= int(found[2]) <= limit[1]:
            raise row.refuse(
                column,
                _(
                    "names with figures from {low} to {high}, such as “stealth 1; riding 0”",
                    low=limit[0],
                    high=limit[1],
                ),
            )
        ranks[looked_up(shelf, found[1], row, column).id] = int(found[2])
    return ranks


class Ledgers:
    """A game's foes and its weapons."""

    def __init__(
        self,
        game: str,
        book_of: Callable[[Campaign], Any],
        check: Callable[[Record], None],
        foes: Ledger,
        weapons: Ledger,
    ) -> None:
        self._game, self._book_of, self._check = game, book_of, check
        self._foes, self._weapons = foes, weapons
        columns = {c.words[0]: c.words for c in (*weapons.columns, *foes.columns)}
        self._headers = Vocabulary(columns | {_INTERNAL: (_INTERNAL, "interne")})

    def spreadsheets(self) -> Spreadsheets:
        return Spreadsheets(
            lambda header: self._headers.read(re.sub(r"\(\D*\)", "", header[:80])),
            self._read,
            self._write,
        )

    def _write(self, campaign: Campaign, group: str) -> list[Sequence[object]]:
        book, ledger = self._book_of(campaign), self._foes if group == "foes" else self._weapons
        records = campaign.all(ledger.kind) if group == "foes" else book.weapons.values()
        lines: list[Sequence[object]] = [
            [*map(self._headers.write, [*(c.words[0] for c in ledger.columns), _INTERNAL])]
        ]
        for record in records:
            # In ASCII, which neither a spreadsheet nor our reading of a cell alters.
            whole = json.dumps(
                {"game": self._game, "record": msgspec.to_builtins(record)}, separators=(",", ":")
            )
            lines.append([*(column.write(book, record) for column in ledger.columns), whole])
        return lines

    def _read(self, campaign: Campaign, sheet: Sheet) -> list[Record]:
        book, ledgers = self._book_of(campaign), (self._foes, self._weapons)
        ledger = next((each for each in ledgers if sheet.columns.keys() & each.required), None)
        if ledger is None:
            next(sheet.rows(), None)  # It may name another game.
            wanted = ", ".join(
                self._headers.write(key) for each in ledgers for key in each.required
            )
            raise refusal(
                sheet.source, "", _("it has none of this game’s columns ({list})", list=wanted)
            )
        records, ids = [], {""}
        for row in sheet.rows():
            record = self._record(book, ledger, sheet, row)
            # A row copied in the spreadsheet brings the id of its model.
            records.append(replace(record, id="") if record.id in ids else record)
            ids.add(record.id)
        return records

    def _record(self, book: Any, ledger: Ledger, sheet: Sheet, row: Row) -> Any:
        try:
            kept = row.text(_INTERNAL) and msgspec.convert(
                json.loads(row.text(_INTERNAL))["record"], ledger.kind
            )
            self._check(record := kept or ledger.blank(book))
        except (ValueError, LookupError, TypeError, RecursionError, Invalid) as error:
            raise row.refuse(_INTERNAL, _("what the export wrote, or nothing")) from error
        if not (kept or row.text("name")):
            raise row.refuse("name", _("a name"))
        for column in (each for each in ledger.columns if each.words[0] in sheet.columns):
            key = column.words[0]
            if kept:
                written = in_every_language(partial(_written, column, book, kept)).values()
                if any(still_says(row.text(key), cell) for cell in written):
                    continue
            if kept or row.filled(key) or key == "name":
                record = column.read(book, record, row, key)
        return record


def _written(column: Column, book: Any, record: Any) -> str:
    return str(column.write(book, record))
