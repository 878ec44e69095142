"""The random tables as a list, and the page of one: its rows, their chances, its last result."""

from msgspec import Struct

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, decimal, local, ngettext
from cyborg_gui.core.text import dotted, fold, share, sort_key
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.random_tables import all_tables, find_table
from cyborg_gui.play.shipped_tables import is_shipped
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.table_dice import (
    chances_of,
    die_of,
    range_in_words,
    ranges_of,
    row_at,
    spans_among,
)
from cyborg_gui.story.table_results import TableRolled
from cyborg_gui.ui.presenters.cards import Card

_RECENT_ROLLS = 30
"""How many are looked through for a table's last result."""


class RowLine(Struct, frozen=True, gc=False):
    results: str
    text: str
    chance: float


def lines_of(table: RandomTable) -> list[RowLine]:
    """Where rows overlap, the chance goes to the first, as the roll does."""
    ranges = ranges_of(table)
    try:
        chances = chances_of(die_of(table))
    except UserError:
        chances = {}
    left = list(chances.values())
    taken = bytearray(len(left))
    lines = []
    for row, limits, span in zip(
        table.rows, ranges, spans_among(list(chances), ranges), strict=True
    ):
        chance = 0.0
        place = taken.find(0, span.start, span.stop)
        while place >= 0:
            chance += left[place]
            taken[place] = True
            place = taken.find(0, place, span.stop)
        lines.append(RowLine(range_in_words(*limits), local(row.text), chance))
    return lines


def chance_in_words(chance: float) -> str:
    """With a decimal where it is small, so that the rows of a 2D6 or of a long list differ."""
    if 0 < chance < 0.001:
        return _("1 in {n}", n=round(1 / chance))
    if 0 < chance < 0.0995 and round(chance * 1000) % 10:
        return f"{decimal(chance * 100)}\u00a0%"
    return share(chance)


def die_in_words(table: RandomTable) -> str:
    """Empty if there is none to roll."""
    try:
        return die_of(table).name if len(table.rows) > 1 or (table.rows and table.die) else ""
    except UserError:
        return ""


def about(table: RandomTable) -> str:
    """Such as “D100 · 12 rows”."""
    rows = ngettext("{n} row", "{n} rows", len(table.rows))
    return dotted(die_in_words(table), rows) if table.rows else _("no row yet")


def origin_of(campaign: Campaign, table: RandomTable) -> str:
    if not is_shipped(table.id):
        return ""
    return (
        _("your version") if campaign.find(RandomTable, table.id) else _("comes with the program")
    )


def last_row(campaign: Campaign, table: RandomTable) -> int | None:
    """The place of the row that it gave last, be it when another table called it."""
    search = Search(topics=(TableRolled.TOPIC,), recent=True)
    for entry in reversed(campaign.log.latest(search, _RECENT_ROLLS)):
        for draw in entry.fact.draws if isinstance(entry.fact, TableRolled) else ():
            if draw.table == table.id:
                return None if draw.trouble else row_at(table, draw.result)
    return None


class TableListPresenter:
    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self.selected = ""
        self._searched: dict[str, tuple[RandomTable, str]] = {}

    @property
    def table(self) -> RandomTable | None:
        return find_table(self._campaign, self.selected)

    def cards(self, query: str, kept: str = "") -> list[Card]:
        """The GM's first. The search reads names, notes and rows, and spares ``kept``."""
        tables = all_tables(self._campaign, self._game)
        words = fold(query).split()
        found = [
            table
            for table in tables
            if table.id == kept or all(word in self._words(table) for word in words)
        ]
        found.sort(key=lambda table: sort_key(local(table.name)))
        own = [self._card(table) for table in found if not is_shipped(table.id)]
        shipped = [self._card(table) for table in found if is_shipped(table.id)]
        if own and shipped:
            return [Card("", _("Your tables")), *own, Card("", _("With the program")), *shipped]
        return own or shipped

    def _card(self, table: RandomTable) -> Card:
        is_edited = is_shipped(table.id) and self._campaign.find(RandomTable, table.id)
        badges = ((_("your version"), "muted"),) if is_edited else ()
        return Card(table.id, local(table.name), about(table), badges=badges)

    def _words(self, table: RandomTable) -> str:
        if table.id not in self._searched or self._searched[table.id][0] is not table:
            texts = (table.name, *table.former_names, table.notes, *(r.text for r in table.rows))
            self._searched[table.id] = table, fold(" ".join(map(local, texts)))
        return self._searched[table.id][1]
