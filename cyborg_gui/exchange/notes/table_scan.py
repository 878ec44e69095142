"""Telling a file of tables from a mission, and sharing its prose among its tables."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

from msgspec.structs import replace

from cyborg_gui.core.text import fold
from cyborg_gui.exchange.notes.source import joined
from cyborg_gui.exchange.notes.table_spots import BLOCK_ID, Spot, SpotFinder
from cyborg_gui.exchange.notes.vocabulary import kind_listed_under
from cyborg_gui.story.found_table import FoundTable, says_tables
from cyborg_gui.story.table_ranges import die_in

_MAY_HOLD_A_SURE_ONE = re.compile(
    r"(?im)\b\d*d(?:\d+\b|%)|^[ \t>|*_-]*\d{1,3} ?(?:[-–—+]|à|to)|^[ >]*\|.*\n.*\n[ >|]*\d"
)
_OWN_BUTTON = re.compile(r"(?:\*\*[^*]+\*\* *)?`dice: *\[\[[^`]*#\^[^`]*`")
_OF_A_STORY = re.compile(r"(?:\d+\W+)?(?:scenes?|actes?|act|chapitre|chapter|briefing|synopsis)\b")
_LETTERS_A_LINE = 200
_FEWEST_UNNAMED_ROWS = 4


def may_be_rolled(text: str, title: str) -> bool:
    """A sieve for the thousands of files of a vault, which take seconds to parse."""
    return bool(die_in(title) or _MAY_HOLD_A_SURE_ONE.search(text))


class TableScan:
    """``title`` names a table that has no heading, and may tell its die."""

    def __init__(self, text: str, title: str) -> None:
        self._title = title
        self._source = text.split("\n")
        found = SpotFinder(text, title)
        self._headings = found.headings
        self._has_quotes = found.has_quotes
        self.spots = found.spots

    def sure_tables(self) -> list[FoundTable]:
        return [table for spot in self.spots if spot.is_sure for table in spot.tables]

    def is_mostly_tables(self) -> bool:
        """More rows than prose, and few sections that lead to no table."""
        spots = self._likely_spots()
        taken = {line for spot in spots for line in range(spot.start, spot.end)}
        titles = {*self._headings, *(spot.heading for spot in spots)}
        prose = [n for n in self._prose_lines() if n not in taken and n not in titles]
        weight = sum(1 + len(self._source[n]) // _LETTERS_A_LINE for n in prose)
        rows = sum(len(table.rows) for spot in spots for table in spot.tables)
        starts = [*self._headings, len(self._source)]
        sections = [range(a, b) for a, b in pairwise(starts)]
        has_table = [not taken.isdisjoint(section) for section in sections] + [False]
        told = set(prose)
        astray = sum(
            not (told.isdisjoint(section) or has_table[n] or has_table[n + 1])
            for n, section in enumerate(sections)
        )
        if any(_OF_A_STORY.match(fold(each)) for each in self._headings.values()):
            return False
        headings = (self._headings.get(spot.heading or 0, "") for spot in spots)
        if all(kind_listed_under(each) and not die_in(each) for each in headings):
            return False  # “Cast” lists people, even beside a die.
        if self._has_quotes and not self._is_called_tables():
            return rows > 4 * weight and not astray
        if any(spot.is_sure for spot in spots):
            return rows > weight and 2 * astray <= len(spots)
        return rows > 3 * weight and not astray

    def with_their_prose(self) -> list[tuple[FoundTable, str]]:
        """Each table with its source. Its notes are what precedes it, or follows it unheaded."""
        spots = self._likely_spots()
        found = []
        start = 0
        for spot, following in zip_longest(spots, spots[1:]):
            end = len(self._source)
            if following:
                opening = following.start if following.heading is None else following.heading
                between = (n for n in self._headings if spot.end <= n <= opening)
                end = max(spot.end, next(between, opening))
            kept = (n for n in self._prose_lines(start, end, with_blank=True) if n != spot.heading)
            lines = [self._source[n] for n in kept if not spot.start <= n < spot.end]
            notes = re.sub(r"\n{3,}", "\n\n", "\n".join(_without_bare_headings(lines)))
            spot.tables[0].notes = joined([notes, spot.tables[0].notes])
            source = (self._source[n] for n in range(start, end) if n != spot.heading)
            body = joined(["\n".join(source)])
            found += [(table, body) for table in spot.tables]
            start = end
        return found

    def as_one_table(self) -> FoundTable:
        """Its last list or grid, with all the rest as notes."""
        spot = self.spots[-1]
        kept = self._prose_lines(with_blank=True)
        lines = [self._source[n] for n in kept if not spot.start <= n < spot.end]
        return replace(spot.tables[0], notes=joined(["\n".join(lines)]))

    def _is_called_tables(self) -> bool:
        titles = [self._title, *list(self._headings.values())[:1]]
        return any(map(says_tables, titles))

    def _likely_spots(self) -> list[Spot]:
        """A list with no die counts if it has a heading to itself. Bullets need more of a sign."""
        is_called_so = self._is_called_tables()
        has_a_sure_one = any(spot.is_sure for spot in self.spots)

        def is_likely(spot: Spot) -> bool:
            table = spot.tables[0]
            if spot.is_a_headed_run:
                return True
            if spot.heading is None and len(self.spots) > 1:
                return False
            if is_called_so or any(row.low < row.high for row in table.rows):
                return True
            return len(table.rows) >= _FEWEST_UNNAMED_ROWS and bool(has_a_sure_one or table.die)

        return [spot for spot in self.spots if spot.is_sure or is_likely(spot)]

    def _prose_lines(
        self, start: int = 0, end: int | None = None, with_blank: bool = False
    ) -> Iterator[int]:
        """Without the anchors and the buttons by which Obsidian rolls the file's own tables."""
        for number, line in enumerate(self._source[start:end], start):
            words = line.strip()
            is_plumbing = BLOCK_ID.fullmatch(words) or _OWN_BUTTON.fullmatch(words)
            if (words or with_blank) and not is_plumbing:
                yield number


def _without_bare_headings(lines: Sequence[str]) -> list[str]:
    """Those with nothing under them only led to the table."""
    kept = list(lines)
    while kept and (not kept[-1].strip(" -*_") or kept[-1].startswith("#")):
        kept.pop()
    return kept
