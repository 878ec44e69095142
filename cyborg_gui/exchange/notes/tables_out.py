"""The GM's random tables as Markdown or as a spreadsheet, in forms that import back."""

from collections.abc import Iterator, Sequence

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, as_typed, local
from cyborg_gui.core.text import sort_key
from cyborg_gui.exchange.formats.any_file import write_spreadsheet
from cyborg_gui.exchange.notes.front_matter import front_matter_of
from cyborg_gui.exchange.notes.outline import marked_heading
from cyborg_gui.exchange.notes.source import OUR_KEY, joined, one_line, with_newlines
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.die_columns import ANY_DIE
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.table_ranges import range_as_text


def write_tables(campaign: Campaign, suffix: str) -> bytes:
    tables = sorted(campaign.all(RandomTable), key=lambda table: sort_key(local(table.name)))
    if not tables:
        raise UserError(_("This campaign has no random table of its own."))
    if suffix == ".md":
        text = joined([front_matter_of({OUR_KEY: "tables"}), *map(_section, tables)])
        return f"{text}\n".encode()
    return write_spreadsheet(suffix, [line for table in tables for line in _lines(table)])


def _section(table: RandomTable) -> str:
    """In a quote, the headings, lists and grids of its notes cannot pass for another table."""
    notes = with_newlines(as_typed(table.notes)).strip()
    quoted = "\n".join(f"> {line}" if line else ">" for line in notes.split("\n") if notes)
    heading = marked_heading(2, _title(table), "table", table.id)
    return joined([heading, quoted, rows_in_markdown(table)])


def rows_in_markdown(table: RandomTable) -> str:
    head, *rows = ([cell.replace("|", "\\|") for cell in line] for line in _grid(table))
    return "\n".join(f"| {' | '.join(line)} |" for line in (head, ["---", "---"], *rows))


def _title(table: RandomTable) -> str:
    return one_line(local(table.name))


def _grid(table: RandomTable) -> Iterator[list[str]]:
    """The en dash of a range keeps a spreadsheet from taking it for a date."""
    yield [table.die or ANY_DIE, _("Result")]
    for number, row in enumerate(table.rows, 1):
        range_ = range_as_text(row, table.die) if table.die else str(number)
        yield [range_, " ".join(as_typed(row.text).splitlines())]


def _lines(table: RandomTable) -> Iterator[Sequence[str]]:
    yield [_title(table), ""]
    if notes := as_typed(table.notes).strip():
        yield [notes, ""]
    yield from _grid(table)
    yield ["", ""]
