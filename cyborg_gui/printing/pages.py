"""What a game adds to the documents that all games share, and helpers for its fight page."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from cyborg_gui.core.blocks import Table, table
from cyborg_gui.core.language import _
from cyborg_gui.engine import event_rules
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.lineup_in_words import side_name
from cyborg_gui.engine.people import BaseCharacter, BaseFoe
from cyborg_gui.printing.cards import FoeCard
from cyborg_gui.printing.document import Document
from cyborg_gui.store.campaign import Campaign

B = TypeVar("B", bound=BaseBook)
C = TypeVar("C", bound=BaseCharacter)
F = TypeVar("F", bound=BaseFoe)
A = TypeVar("A", bound=AnyArena)


class GamePages(Struct, Generic[B, C, F, A], frozen=True, kw_only=True):
    """What only a game can put on paper."""

    footer: str
    """Not yet translated."""
    blank_character: Callable[[B], C]
    """For the blank sheet. It has no id."""
    sheet: Callable[[Document, B, C, bytes | None], None]
    """Draws a character, with its portrait, on the page just begun."""
    foe_card: Callable[[B, F], FoeCard]
    fight: Callable[[A, str], list[Table]]
    """A fight as it stands, given its status and round in words."""
    to_play_on: Callable[[B], list[Table]]
    """What it takes to go on with a fight away from the computer."""
    rules_aid: Callable[[Campaign], list[Table]]


def side_tables(
    arena: A, heads: Sequence[str], row: Callable[[A, str], Iterable[object]]
) -> list[Table]:
    """A table for each side that has members, and a row for each of those."""
    return [
        table(side_name(side), heads, (row(arena, id_) for id_ in members))
        for side in arena.fight.sides
        if (members := arena.members(side.id))
    ]


def yet_to_come(
    arena: A, heads: Sequence[str], row: Callable[[A, str], Iterable[object]]
) -> list[Table]:
    """A table of those whom the fight's events have still to bring, if there are any."""
    if arena.fight.status == "ended":
        return []
    later = arena.copy()
    for event in (each for each in arena.fight.events if not each.fired):
        for rank, then in enumerate(event.then):
            if isinstance(then, event_rules.ARRIVALS):
                event_rules.apply(later, then, f"{event.id}.{rank}")
    rows = [row(later, id_) for id_ in later.places if id_ not in arena.places]
    return [table(_("Brought by events"), heads, rows)] if rows else []
