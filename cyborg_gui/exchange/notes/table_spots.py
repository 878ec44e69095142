"""Where a Markdown text has lists and grids that may be random tables, and how they read."""

import re
from collections.abc import Sequence
from itertools import groupby, takewhile

from msgspec import Struct

from cyborg_gui.core.markdown.model import words_of
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.progress import tick
from cyborg_gui.core.text import fold
from cyborg_gui.exchange.notes.source import one_line
from cyborg_gui.story.found_table import FoundTable
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.table_dice import faults_in_words
from cyborg_gui.story.table_grid import Grid
from cyborg_gui.story.table_layouts import pipe_grid
from cyborg_gui.story.table_ranges import die_in, name_in, numbered
from cyborg_gui.story.table_text import (
    LONG_RUN,
    SHORT_RUN,
    comma_items,
    is_bulleted,
    range_opening,
    read_lines,
)

_MAY_HOLD_ONE = re.compile(r"(?im)\bd[\d%]|\dd\d|^[ \t>|*+_-]*\d|^[-*+] |,[^,\n]{1,40},")
BLOCK_ID = re.compile(r"\^[\w-]+")
_ROLLER = re.compile(r"`dice(?:-mod)?[+-]?: *(?P<asked>[^`]+)`")
"""Obsidian's Dice Roller plug-in."""
_SAYS_TO_ROLL = re.compile(r"\W*(?:roll|lance[rz]?|jet(?:te|e[rz])?|tire[rz]?)\b")
_A_FEW_WORDS = re.compile(r"[\w’'-]+(?: [\w’'-]+){0,3}\s?:?")
_LONGEST_LABEL = 80
_ENOUGH_ROWS = 8
"""Under a die, so many make a table even if they do not fit it."""


class Spot(Struct):
    """A list or a grid that may be a table, and where it stands."""

    tables: list[FoundTable]
    start: int
    end: int
    heading: int | None = None
    """The line of the heading or the label that names it."""
    is_a_headed_run: bool = False
    """Items between commas, which have their heading or the whole text to themselves."""

    @property
    def is_sure(self) -> bool:
        return any(table.is_sure for table in self.tables)


class SpotFinder:
    """``title`` names a table that has no heading, and may tell its die."""

    def __init__(self, text: str, title: str) -> None:
        self._title = title
        self._lines = [re.sub(r"^(?: {0,3}> ?)+", "", line).rstrip() for line in text.split("\n")]
        self._fewest_items = LONG_RUN if "\n" in text.strip() else SHORT_RUN
        self.headings: dict[int, str] = {}
        """By their lines."""
        self.has_quotes = False
        self.spots: list[Spot] = []
        if _MAY_HOLD_ONE.search(text) or die_in(title):
            self._mark_blocks(text)
            self._find_spots()

    def _mark_blocks(self, text: str) -> None:
        for block in parse(text):
            first, end = block.lines
            if block.kind == "heading" and not block.depth:
                self.headings[first] = one_line(words_of(block.runs))
            if block.kind in ("heading", "rule") or (block.kind == "code" and not block.depth):
                self._lines[first:end] = ["#"] * (end - first)
            self.has_quotes |= bool(block.quoted) and not (block.rows or block.depth)

    def _find_spots(self) -> None:
        heading = None
        is_taken = False
        number = 0
        while number < len(self._lines):
            tick()
            if number in self.headings:
                heading = number
                is_taken = False
            end = self._end_of_grid(number) or self._end_of_list(number, heading)
            end = end or self._end_of_run(number)
            spot = self._spot(number, end, heading, is_taken) if end else None
            if spot:
                is_taken = is_taken or spot.is_sure or not die_in(self._heading(heading))
                self.spots.append(spot)
            number = end or number + 1

    def _heading(self, line: int | None) -> str:
        return self._title if line is None else self.headings[line]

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
            if line == "#" or BLOCK_ID.fullmatch(line.strip()):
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

    def _end_of_run(self, start: int) -> int:
        """A paragraph of short items between commas."""
        before = self._lines[start - 1] if start else ""
        if "," not in self._lines[start] or not (
            before in ("", "#") or self._is_a_label(start - 1)
        ):
            return 0
        lines = list(takewhile(lambda line: line not in ("", "#"), self._lines[start:]))
        return start + len(lines) if comma_items(lines, self._fewest_items) else 0

    def _is_a_label(self, number: int) -> bool:
        """A short line such as “**Rumours**” or “Weather (1d6):”, or “Names” over a run of them."""
        line = self._lines[number].strip()
        if len(line) > _LONGEST_LABEL or range_opening(line) or is_bulleted(line) or "`" in line:
            return False
        following = next(filter(None, self._lines[number + 1 : number + 3]), "")
        if _A_FEW_WORDS.fullmatch(line) and comma_items([following]):
            return True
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
            if not _SAYS_TO_ROLL.match(fold(lead_in)) and name_in(lead_in):
                label = lead_in
                named_by = before
        lines = [_rollers_as_text(line) for line in self._lines[start:end] if line]
        is_a_headed_run = False
        if self._end_of_grid(start):
            tables = _grid_tables(lines, die)
        elif not self._end_of_list(start, heading):
            tables = [FoundTable(*numbered(comma_items(lines, SHORT_RUN), die))]
            follows_one = any(s.is_a_headed_run and s.end - 1 == before for s in self.spots[-1:])
            is_a_headed_run = follows_one or before in (None, named_by) or lead_in == "#"
        else:
            tables = _list_table(lines, die, die_in(lead_in), is_headed=named_by == heading)
        name = name_in(label)
        for table in tables:
            is_own = len(tables) > 1 or named_by is None
            table.name = (is_own and table.name) or name or table.name
            table.name = table.name or name_in(self._heading(heading)) or self._title
        return Spot(tables, start, end, named_by, is_a_headed_run) if tables else None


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
    is_sure = is_sure or (die.startswith("1d") and len(read.rows) >= _ENOUGH_ROWS)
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
