"""Finding the random tables of a Markdown text, and telling a file of tables from a mission."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.markdown.model import words_of
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.progress import tick
from cyborg_gui.core.text import fold
from cyborg_gui.exchange.notes.source import joined, one_line
from cyborg_gui.exchange.notes.vocabulary import kind_listed_under
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.table_dice import faults_in_words
from cyborg_gui.story.table_grid import FoundTable, Grid, pipe_grid, says_tables
from cyborg_gui.story.table_ranges import die_in, name_in
from cyborg_gui.story.table_text import is_bulleted, range_opening, read_lines

_MAY_HOLD_ONE = re.compile(r"(?im)\bd[\d%]|\dd\d|^[ \t>|*+_-]*\d|^[-*+] ")
_MAY_HOLD_A_SURE_ONE = re.compile(
    r"(?im)\b\d*d(?:\d+\b|%)|^[ \t>|*_-]*\d{1,3} ?(?:[-–—+]|à|to)|^[ >]*\|.*\n.*\n[ >|]*\d"
)
_BLOCK_ID = re.compile(r"\^[\w-]+")
_ROLLER = re.compile(r"`dice(?:-mod)?[+-]?: *(?P<asked>[^`]+)`")
"""Obsidian's Dice Roller plug-in."""
_OWN_BUTTON = re.compile(r"(?:\*\*[^*]+\*\* *)?`dice: *\[\[[^`]*#\^[^`]*`")
_OF_A_STORY = re.compile(r"(?:\d+\W+)?(?:scenes?|actes?|act|chapitre|chapter|briefing|synopsis)\b")
_SAYS_TO_ROLL = re.compile(r"\W*(?:roll|lance[rz]?|jet(?:te|e[rz])?|tire[rz]?)\b")
_LONGEST_LABEL = 80
_LETTERS_A_LINE = 200
_FEWEST_UNNAMED_ROWS = 4


class Spot(Struct):
    """A list or a grid that may be a table, and where it stands."""

    tables: list[FoundTable]
    start: int
    end: int
    heading: int | None = None
    """The line of the heading or the label that names it."""

    @property
    def is_sure(self) -> bool:
        return any(table.is_sure for table in self.tables)


def may_be_rolled(text: str, title: str) -> bool:
    """A sieve for the thousands of files of a vault, which take seconds to parse."""
    return bool(die_in(title) or _MAY_HOLD_A_SURE_ONE.search(text))


class TableScan:
    """``title`` names a table that has no heading, and may tell its die."""

    def __init__(self, text: str, title: str) -> None:
        self._title = title
        self._source = text.split("\n")
        self._lines = [re.sub(r"^(?: {0,3}> ?)+", "", line).rstrip() for line in self._source]
        self._headings: dict[int, str] = {}
        self._has_quotes = False
        self.spots: list[Spot] = []
        if _MAY_HOLD_ONE.search(text) or die_in(title):
            self._mark_blocks(text)
            self.spots = list(self._spots())

    def sure_tables(self) -> list[FoundTable]:
        return [table for spot in self.spots if spot.is_sure for table in spot.tables]

    def is_mostly_tables(self) -> bool:
        """More rows than prose, and few sections that lead to no table."""
        spots = self._likely_spots()
        taken = {line for spot in spots for line in range(spot.start, spot.end)}
        titles = {*self._headings, *(spot.heading for spot in spots)}
        prose = [n for n in self._prose_lines() if n not in taken and n not in titles]
        weight = sum(1 + len(self._lines[n]) // _LETTERS_A_LINE for n in prose)
        rows = sum(len(table.rows) for spot in spots for table in spot.tables)
        starts = [*self._headings, len(self._lines)]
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
        for spot, following in zip(spots, [*spots[1:], None], strict=True):
            end = len(self._lines)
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
            is_plumbing = _BLOCK_ID.fullmatch(words) or _OWN_BUTTON.fullmatch(words)
            if (words or with_blank) and not is_plumbing:
                yield number

    def _mark_blocks(self, text: str) -> None:
        for block in parse(text):
            first, end = block.lines
            if block.kind == "heading" and not block.depth:
                self._headings[first] = one_line(words_of(block.runs))
            if block.kind in ("heading", "rule") or (block.kind == "code" and not block.depth):
                self._lines[first:end] = ["#"] * (end - first)
            self._has_quotes |= bool(block.quoted) and not (block.rows or block.depth)

    def _spots(self) -> Iterator[Spot]:
        heading = None
        is_taken = False
        number = 0
        while number < len(self._lines):
            tick()
            if number in self._headings:
                heading = number
                is_taken = False
            end = self._end_of_grid(number) or self._end_of_list(number, heading)
            spot = self._spot(number, end, heading, is_taken) if end else None
            if spot:
                is_taken = is_taken or spot.is_sure or not die_in(self._heading(heading))
                yield spot
            number = end or number + 1

    def _heading(self, line: int | None) -> str:
        return self._title if line is None else self._headings[line]

    def _end_of_grid(self, start: int) -> int:
        end = start
        while end < len(self._lines) and re.search(r"\|(?![^\[\]]*\]\])|\S\t+\S", self._lines[end]):
            end += 1
        lines = self._lines[start:end]
        is_a_list = all(is_bulleted(line) or "`dice" in line for line in lines)
        return end if len(lines) > 1 and not is_a_list else 0

    def _end_of_list(self, start: int, heading: int | None) -> int:
        """It goes over blank lines and long results, until its numbers start again."""
        lines = self._lines
        opening = range_opening(lines[start])
        if not (opening or is_bulleted(lines[start])):
            return self._end_of_bare_lines(start, heading)
        highest = opening.order if opening else 0
        end = start + 1
        for number in range(start + 1, len(lines)):
            line = lines[number]
            is_under = line.startswith(("  ", "\t")) and not lines[start][0].isspace()
            written = range_opening(line) if opening and not is_under else None
            if line == "#" or _BLOCK_ID.fullmatch(line.strip()):
                break
            if written and opening and written.order <= opening.order < highest:
                return end - 1 if self._is_a_label(end - 1) else end
            is_a_row = written or (not opening and is_bulleted(line))
            if line and not (is_a_row or is_under or number == end):
                break
            highest = max(highest, written.order if written else 0)
            end = number + 1 if line else end
        return end

    def _end_of_bare_lines(self, start: int, heading: int | None) -> int:
        """Lines with no mark are rows only under a die that has as many sides."""
        before = self._lines[start - 1] if start else ""
        is_labelled = bool(die_in(before)) and self._is_a_label(start - 1)
        die = die_in(before if is_labelled else self._heading(heading))
        if not die or self._lines[start] in ("", "#") or not (is_labelled or before in ("", "#")):
            return 0
        _blank, lines = next(groupby(self._lines[start:], key=lambda line: line in ("", "#")))
        texts = list(lines)
        is_bare = not any(range_opening(text) or is_bulleted(text) for text in texts[1:2])
        return start + len(texts) if is_bare and read_lines(texts, die).die else 0

    def _is_a_label(self, number: int) -> bool:
        """A short line such as “**Rumours**” or “Weather (1d6):”."""
        line = self._lines[number].strip()
        if len(line) > _LONGEST_LABEL or range_opening(line) or is_bulleted(line) or "`" in line:
            return False
        return bool(re.fullmatch(r"\*\*[^*]+\*\*\W*", line) or (die_in(line) and line[-1] != "."))

    def _spot(self, start: int, end: int, heading: int | None, is_taken: bool) -> Spot | None:
        """``is_taken``: an earlier table has that heading."""
        before = next((n for n in range(start - 1, -1, -1) if self._lines[n]), None)
        lead_in = "" if before is None else self._lines[before]
        label = "" if is_taken else self._heading(heading)
        named_by = None if is_taken else heading
        die = die_in(label)
        if before is not None and self._is_a_label(before) and (is_taken or not die):
            die = die_in(lead_in)
            # “Roll 1d6:” tells the die, and is no name.
            if not re.match(
                r"\W*(?:roll|lance[rz]?|jet(?:te|e[rz])?|tire[rz]?)\b", fold(lead_in)
            ) and name_in(lead_in):
                label = lead_in
                named_by = before
        lines = [_rollers_as_text(line) for line in self._lines[start:end] if line]
        if self._end_of_grid(start):
            tables = _grid_tables(lines, die)
        else:
            tables = _list_table(lines, die, die_in(lead_in), is_headed=named_by == heading)
        name = name_in(label)
        for table in tables:
            is_own = len(tables) > 1 or named_by is None
            table.name = (is_own and table.name) or name or table.name
            table.name = table.name or name_in(self._heading(heading)) or self._title
        return Spot(tables, start, end, named_by) if tables else None


def _grid_tables(lines: Sequence[str], die: str) -> list[FoundTable]:
    is_piped = all("|" in line for line in lines)
    grid = pipe_grid(lines) if is_piped else dict(enumerate(line.split("\t") for line in lines))
    placed = Grid(grid, die).tables()
    if placed:
        read = set().union(*(each.cells for each in placed))
        rows = ([t for n, t in enumerate(line) if (r, n) not in read] for r, line in grid.items())
        placed[0].table.notes = "\n".join(" · ".join(filter(None, row)) for row in rows if any(row))
    return [each.table for each in placed]


def _list_table(lines: Sequence[str], die: str, hinted: str, is_headed: bool) -> list[FoundTable]:
    """Bullets under “2d6 guards attack” are no table: it takes a list that fits the die."""
    read = read_lines(lines, die)
    if sum(bool(str(row.text).strip(",; ")) for row in read.rows) < 2:
        return []
    fits = bool(read.die) and not faults_in_words(RandomTable("", "", read.die, read.rows))
    spans = sum(row.low < row.high for row in read.rows)
    is_named = bool(die and read.die) and (fits or is_headed or spans > 0)
    is_plain = spans > 0 and (fits or (2 * spans > len(read.rows) and read.rows[0].low == 1))
    is_sure = is_named or is_plain or (fits and read.die == hinted)
    is_sure = is_sure or (die.startswith("1d") and len(read.rows) >= 2 * _FEWEST_UNNAMED_ROWS)
    return [FoundTable(read.die, read.rows, is_sure=is_sure)]


def _rollers_as_text(line: str) -> str:
    """Ours roll dice and links with no mark. Word's text comes with its first sign escaped."""
    line = re.sub(r"^(\d+)\\(?=[.)])", r"\1", line)
    return _ROLLER.sub(
        lambda found: re.sub(r"#\^(?:\d*d\d+-)?([\w-]+)", _place, found["asked"]), line
    )


def _place(block: re.Match[str]) -> str:
    """A block is usually named after its heading, which is the name of its table here."""
    return "#" + block[1].replace("-", " ")


def _without_bare_headings(lines: Sequence[str]) -> list[str]:
    """Those with nothing under them only led to the table."""
    kept = list(lines)
    while kept and (not kept[-1].strip(" -*_") or kept[-1].startswith("#")):
        kept.pop()
    return kept
