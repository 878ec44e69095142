"""The book at a glance: its tables as a search leaves them, and the campaign's rulings."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.blocks import Table
from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised, matches
from cyborg_gui.play.rulings import Switch, ruling, set_ruling
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.cards import Card

_LETTERS_IN_A_LINE = 70


def contents(tables: Sequence[Table]) -> list[Card]:
    """A table's id is its place in the book."""
    return [Card(str(place), table.title) for place, table in enumerate(tables)]


def narrowed(tables: Sequence[Table], query: str) -> dict[str, Table]:
    """By id. One whose title or note matches stays whole; of the others, the rows that match."""
    found = {}
    for place, table in enumerate(tables):
        if matches(query, f"{table.title} {table.screen_note}"):
            found[str(place)] = table
        elif rows := [row for row in table.rows if matches(query, " ".join((table.title, *row)))]:
            found[str(place)] = replace(table, rows=tuple(rows))
    return found


def in_columns(tables: dict[str, Table], count: int) -> list[list[str]]:
    """The ids of those that are not wide, each put under the column that is shortest so far."""
    columns: list[list[str]] = [[] for _column in range(count)]
    heights = [0.0] * count
    for id_, table in tables.items():
        if not table.wide:
            shortest = heights.index(min(heights))
            columns[shortest].append(id_)
            heights[shortest] += _height(table)
    return columns


def _height(table: Table) -> float:
    """A guess, in rows: three for the title and heads, and more for a row that wraps."""
    wraps = (len("".join(row)) // _LETTERS_IN_A_LINE for row in (*table.rows, table.screen_note))
    return 3 + sum(1 + 0.7 * count for count in wraps)


class RulingPresenter:
    """One switch, its default and the reason for it."""

    def __init__(self, campaign: Campaign, switch: Switch) -> None:
        self._campaign = campaign
        self._switch = switch
        self.title = capitalised(_(switch.title))
        self.options = {value: capitalised(_(words)) for value, words in switch.options.items()}
        self.why = _(
            "Default: {choice}. {reason}",
            choice=_(switch.options[switch.default]),
            reason=_(switch.reason),
        )

    @property
    def chosen(self) -> str:
        return ruling(self._campaign, self._switch)

    def choose(self, value: str) -> None:
        set_ruling(self._campaign, self._switch, value)
