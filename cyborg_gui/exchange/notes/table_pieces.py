"""The tables of a file as pieces of an import, and the records that those make."""

import re
from collections.abc import Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, as_typed, local
from cyborg_gui.core.text import every_form, fold
from cyborg_gui.exchange.files import refusal
from cyborg_gui.exchange.notes.findings import LEFT_OUT, TOO_MANY_ROWS, Findings
from cyborg_gui.exchange.notes.source import joined
from cyborg_gui.exchange.notes.table_scan import TableScan, may_be_rolled
from cyborg_gui.exchange.notes.tables_out import rows_in_markdown
from cyborg_gui.exchange.pieces import TABLE_KINDS, Notes, Piece, PieceKind, stable_id
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.found_table import FoundTable
from cyborg_gui.story.random_tables import MOST_ROWS, RandomTable, TableRow
from cyborg_gui.story.table_ranges import die_in

_SAYS_GENERATOR = re.compile(r"\bgenerat(?:or|eur)")


def pieces_of_tables(
    tables: Sequence[tuple[FoundTable, str]], title: str, findings: Findings
) -> list[Piece]:
    """Of a file that holds little else. Each comes with its text, should it be no table."""
    pieces = []
    for table, text in tables:
        if len(table.rows) > MOST_ROWS:
            findings.add(LEFT_OUT, table.name)
            continue
        whole = RandomTable("", "", table.die, table.rows)
        body = text or joined([table.notes, rows_in_markdown(whole)])
        pieces.append(
            Piece(_kind_of(table, title, text), table.name, body, group=title, table=table)
        )
    if not pieces:
        raise too_many_rows(findings.source, tables[0][0].name)
    return pieces


def too_many_rows(source: str, name: str) -> UserError:
    return refusal(source, "", _("the table “{name}” has over 10,000 rows", name=name))


def _kind_of(table: FoundTable, title: str, text: str) -> PieceKind:
    """A row stays whole, unless it is a generator's or Obsidian has a button for each column."""
    is_called_so = _SAYS_GENERATOR.search(fold(f"{title} {table.name}"))
    has_buttons = all(f"]]|{head}`" in text for head, _rows in table.columns)
    return "columns" if table.has_ingredients and (is_called_so or has_buttons) else "table"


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
                piece.kind = _kind_of(table, piece.title, piece.body)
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
        kind = _kind_of(table, holder.title, holder.body) if holder else _kind_of(table, "", "")
        piece = Piece(kind, table.name, "", table=replace(table, notes=""))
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
        tables = [RandomTable(found.id, found.name, found.die, found.rows, found.notes)]
        if piece.kind == "columns" and found.columns:
            tables = [
                RandomTable("", name, found.die, rows, found.notes)
                for name, (_head, rows) in zip(_column_names(found), found.columns, strict=True)
            ]
        elif piece.file_names:
            tables = [replace(tables[0], former_names=piece.file_names)]
        piece.tables = tuple(self._placed(table, owner) for table in tables)
        piece.entry = piece.tables[0].id
        return list(piece.tables)

    def _keeps_its_id(self, table: RandomTable) -> bool:
        """One that we exported does, unless it is a copy, or the campaign has its own namesake."""
        if not table.id or table.id in self._taken:
            return False
        return table.id in self._stored or fold(local(table.name)) not in self._ids

    def _placed(self, table: RandomTable, owner: str) -> RandomTable:
        if self._keeps_its_id(table):
            self._taken[table.id] = over_table(self._stored.get(table.id), table)
            return self._taken[table.id]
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


def _column_names(table: FoundTable) -> list[str]:
    """“Origin” under “Condition and origin”, but “Patrons – Behaviour”."""
    heads = [head for head, _rows in table.columns]
    if all(fold(head) in fold(table.name) for head in heads):
        return heads
    return [f"{table.name} – {head}" for head in heads]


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
