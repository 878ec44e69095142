"""The Markdown that ``tables_out`` writes, on its way back. Nothing in it has to be guessed."""

import re
from urllib.parse import unquote

from cyborg_gui.exchange.notes.source import joined
from cyborg_gui.exchange.notes.table_scan import TableScan
from cyborg_gui.story.die_columns import ANY_DIE
from cyborg_gui.story.found_table import FoundTable
from cyborg_gui.story.random_tables import TableRow
from cyborg_gui.story.table_ranges import die_in
from cyborg_gui.story.table_text import read_rows

_SECTION = re.compile(
    r"^#+ (?P<name>.*)\n+<!-- cyborg-gm table (?P<id>\S+) -->\n+"
    r"(?P<notes>(?:>.*\n)*)\n*"
    r"(?P<grid>\|(?P<die>[^|\n]*)\|.*\n\|[-:| ]+\n(?P<rows>(?:\|.*\n)*))",
    re.MULTILINE,
)
_ROW = re.compile(
    r"\| *(?P<low>-?\d{1,7})(?:–(?P<high>-?\d{1,7}))? *\|(?P<text>(?:\\\||[^|])*)\| *"
)


def exported_tables(text: str, title: str) -> list[tuple[FoundTable, str]]:
    """As ``TableScan.with_their_prose``. What the GM added between them is read as in any file."""
    text += "\n"
    sections = list(_SECTION.finditer(text))
    if not sections:
        return []
    tables = []
    ends = [*(section.start() for section in sections[1:]), len(text)]
    for section, end in zip(sections, ends, strict=True):
        table = _table(section)
        tables.append((table, ""))
        tables += _added(text[section.end() : end], title, table)
    return [*_added(text[: sections[0].start()], title, tables[0][0]), *tables]


def _added(text: str, title: str, neighbour: FoundTable) -> list[tuple[FoundTable, str]]:
    """Prose with no table of its own joins the notes of its neighbour."""
    tables = TableScan(text, title).with_their_prose()
    if not tables:
        neighbour.notes = joined([neighbour.notes, text])
    return tables


def _table(section: re.Match[str]) -> FoundTable:
    die = section["die"].strip()
    notes = re.sub(r"(?m)^> ?", "", section["notes"]).strip()
    table = FoundTable("", (), section["name"].strip(), notes, is_sure=True)
    table.id = unquote(section["id"])
    lines = section["rows"].split("\n")[:-1]
    rows = [row for row in map(_ROW.fullmatch, lines) if row and "00" not in row.group(1, 2)]
    if len(rows) < len(lines) or not (die == ANY_DIE or die_in(die)):
        typed = read_rows(section["grid"])  # The GM has written ranges in some other way.
        table.die = typed.die
        table.rows = typed.rows
    elif die == ANY_DIE:
        table.rows = tuple(TableRow(_result(row)) for row in rows)
    else:
        table.die = die
        table.rows = tuple(
            TableRow(_result(row), int(row["low"]), int(row["high"] or row["low"])) for row in rows
        )
    return table


def _result(row: re.Match[str]) -> str:
    return row["text"].strip().replace("\\|", "|")
