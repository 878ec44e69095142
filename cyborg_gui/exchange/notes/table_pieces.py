"""The tables of a file as pieces of an import, and the records that those make."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, as_typed, local
from cyborg_gui.core.text import every_form, fold
from cyborg_gui.exchange.files import refusal
from cyborg_gui.exchange.notes.findings import TOO_MANY_ROWS, Findings
from cyborg_gui.exchange.notes.source import joined
from cyborg_gui.exchange.notes.table_scan import TableScan, may_be_rolled
from cyborg_gui.exchange.notes.tables_out import rows_in_markdown
from cyborg_gui.exchange.pieces import TABLE_KINDS, Notes, Piece, stable_id
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.random_tables import MOST_ROWS, RandomTable, TableRow
from cyborg_gui.story.table_grid import FoundTable
from cyborg_gui.story.table_ranges import die_in


def pieces_of_tables(
    tables: Iterable[tuple[FoundTable, str]], title: str, source: str
) -> list[Piece]:
    """Of a file that holds little else. Each comes with its text, should it be no table."""
    pieces = []
    for table, text in tables:
        if len(table.rows) > MOST_ROWS:
            raise too_many_rows(source, table.name)
        whole = RandomTable("", "", table.die, table.rows)
        pieces.append(_piece(table, text or joined([table.notes, rows_in_markdown(whole)])))
        pieces[-1].group = title
    return pieces


def too_many_rows(source: str, name: str) -> UserError:
    return refusal(source, "", _("the table “{name}” has over 10,000 rows", name=name))


def _piece(table: FoundTable, body: str) -> Piece:
    return Piece("columns" if table.is_a_generator else "table", table.name, body, table=table)


def with_inner_tables(notes: Notes, findings: Findings) -> Notes:
    """A scene or an entry keeps its whole text, and each table in it is one more piece."""
    pieces = _inner(TableScan(notes.background, notes.title or ""), None, findings)
    for piece in notes.pieces:
        pieces.append(piece)
        if piece.table or (notes.title is None and not may_be_rolled(piece.body, piece.title)):
            continue
        scan = TableScan(piece.body, piece.title)
        if len(scan.spots) == 1 and len(scan.spots[0].tables) == 1:
            # The GM may take it for a table, as one with a die in its heading already is.
            table = scan.as_one_table()
            is_short = len(table.rows) <= MOST_ROWS
            if is_short and piece.kind == "scene" and table.is_sure and die_in(piece.title):
                piece.table = table
                piece.kind = _piece(table, "").kind
                continue
            if is_short and not table.is_sure:
                piece.table = table
        pieces += _inner(scan, piece, findings)
    return replace(notes, pieces=pieces)


def _inner(scan: TableScan, holder: Piece | None, findings: Findings) -> list[Piece]:
    pieces = []
    for table in scan.sure_tables():
        if len(table.rows) > MOST_ROWS:
            findings.add(TOO_MANY_ROWS, table.name)
            continue
        piece = _piece(replace(table, notes=""), "")
        piece.is_inner = True
        piece.holder = holder
        piece.path = holder.path if holder else ""
        pieces.append(piece)
    return pieces


class TableMatcher:
    """Makes the records of an import's tables, over those that the campaign has."""

    def __init__(self, campaign: Campaign) -> None:
        self._stored = {table.id: table for table in campaign.all(RandomTable)}
        self._ids = {
            fold(form): table.id
            for table in self._stored.values()
            for form in every_form(table.name)
        }
        self._taken: dict[str, RandomTable] = {}

    def records(self, piece: Piece, owner: str = "") -> list[RandomTable]:
        """A table of its own is the campaign's namesake. That of an ``owner`` never is."""
        found = piece.table
        piece.tables = ()
        piece.entry = ""
        if found is None or piece.kind not in TABLE_KINDS:
            return []
        tables = [RandomTable("", found.name, found.die, found.rows, found.notes)]
        if piece.kind == "columns" and found.columns:
            tables = [
                RandomTable("", _column_name(found.name, head), found.die, rows, found.notes)
                for head, rows in found.columns
            ]
        elif piece.file_names:
            tables = [replace(tables[0], former_names=piece.file_names)]
        piece.tables = tuple(self._placed(table, owner) for table in tables)
        piece.entry = piece.tables[0].id
        return list(piece.tables)

    def _placed(self, table: RandomTable, owner: str) -> RandomTable:
        plain = re.sub(r"[\[\]|]", "", local(table.name))  # No link could hold these.
        for name in _names_for(plain, owner):
            own = stable_id("table", owner, name)
            id_ = self._ids.get(fold(name), own)
            earlier = self._taken.get(id_) or self._stored.get(id_)
            is_free = id_ not in self._taken and (id_ == own or not owner)
            if is_free or (earlier and _says_the_same(earlier, table)):
                break
        table = self._taken.get(id_) or over_table(
            self._stored.get(id_), replace(table, id=id_, name=name)
        )
        self._ids[fold(name)] = id_
        self._taken[id_] = table
        return table


def calls_to(pieces: Sequence[Piece], holder: Piece | None) -> str:
    """Links that roll the tables found in a text. The mission's text calls the loose ones too."""
    tables = (table for piece in pieces if piece.holder is holder for table in piece.tables)
    return " · ".join(dict.fromkeys(f"[[{local(table.name)}]]" for table in tables))


def _names_for(name: str, owner: str) -> Iterator[str]:
    """“Rumours”, then “Rumours (The Docks)”, then with a number."""
    yield name
    owner = re.sub(r"[\[\]|]", "", owner)
    if owner and fold(owner) != fold(name):
        name = f"{name} ({owner})"
        yield name
    yield from (f"{name} {number}" for number in count(2))


def _column_name(title: str, head: str) -> str:
    """“Origin” under “Condition and origin”, but “Patrons – Behaviour”."""
    return head if fold(head) in fold(title) else f"{title} – {head}"


def _says_the_same(stored: RandomTable, table: RandomTable) -> bool:
    rows = tuple(TableRow(as_typed(row.text), row.low, row.high) for row in stored.rows)
    return (stored.die, rows) == (table.die, table.rows)


def over_table(stored: RandomTable | None, table: RandomTable) -> RandomTable:
    """The GM's name for it is kept, and so are its translations where the file changes nothing."""
    if stored is None:
        return table
    if not _says_the_same(stored, table):
        stored = replace(stored, die=table.die, rows=table.rows, typed="")
    has_other_notes = table.notes and table.notes != as_typed(stored.notes).strip()
    return replace(stored, notes=table.notes) if has_other_notes else stored
