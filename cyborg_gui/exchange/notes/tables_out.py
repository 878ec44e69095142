"""The GM's random tables as Markdown or as a spreadsheet, in forms that import back."""

from collections.abc import Iterator, Sequence

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, as_typed, local
from cyborg_gui.core.text import sort_key
from cyborg_gui.exchange.formats.any_file import write_spreadsheet
from cyborg_gui.exchange.notes.source import joined, one_line
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.table_grid import ANY_DIE
from cyborg_gui.story.table_ranges import range_as_text


def write_tables(campaign: Campaign, suffix: str) -> bytes:
    tables = sorted(campaign.all(RandomTable), key=lambda table: sort_key(local(table.name)))
    if not tables:
        raise UserError(_("This campaign has no random table of its own."))
    if suffix == ".md":
        sections = (
            joined([f"## {_title(table)}", as_typed(table.notes), rows_in_markdown(table)])
            for table in tables
        )
        return f"{joined(sections)}\n".encode()
    return write_spreadsheet(suffix, [line for table in tables for line in _lines(table)])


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
