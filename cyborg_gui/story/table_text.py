"""A random table's rows, from the lines that the GM types or pastes, and back to lines."""

import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from cyborg_gui.core.language import as_typed
from cyborg_gui.story.die_columns import is_a_die_head
from cyborg_gui.story.random_tables import RandomTable, TableRow
from cyborg_gui.story.table_grid import Grid
from cyborg_gui.story.table_layouts import pipe_grid
from cyborg_gui.story.table_ranges import (
    RANGE,
    WrittenRange,
    die_in,
    name_in,
    numbered,
    range_as_text,
    ranged,
    read_range,
)

_BULLET = re.compile(r"\s*[-*+•◦▪–—]\s+")
_RULE = re.compile(r"\s*\|[-:| ]*-[-:| ]*")
_OUTER_BARS = re.compile(r"^\s*\|(.*)\|$")
"""Those of a Markdown table, as is the rule under its heads."""
_ROW = re.compile(
    rf"[*_(\[]{{0,2}}{RANGE.pattern}"
    r"(?:(?P<mark>[*_\]]{0,2}\s*(?:[.):|=→\t]|[-–—](?=\s))[*_]{0,2}(?!\d)|\s*\t|\*\*|__|\])|\s|$)"
    r"\s*(?P<text>.*)",
    re.IGNORECASE,
)
LONG_RUN = 8
SHORT_RUN = 3
"""So few items between commas make a list only if there is nothing else."""
_LONGEST_ITEM = 4
"""In words."""
_NO_RUN = re.compile(rf"^{_BULLET.pattern}|^#|^\s*\d+(?:[.):\t]|\s?[-–—+]|\sà\s)|[:|\t]")


class TypedTable(Struct, frozen=True):
    die: str
    """Empty for a plain list."""
    rows: tuple[TableRow, ...]
    name: str = ""
    """From a heading above the rows, such as “1d10 Rumours”."""


def comma_items(lines: Sequence[str], fewest: int = LONG_RUN) -> list[str]:
    """Those of “Ana, Bob, Chloé…”, on one line or wrapped. None if it reads as a sentence."""
    # Lines with no space after their commas are those of a CSV.
    if not all(", " in line for line in lines[:-1]) or any(map(_NO_RUN.search, lines)):
        return []
    # The comma of “1,5 kg” parts nothing.
    parts = re.split(r"(?<!\d),|,(?!\d)", ",".join(lines).rstrip(" .…"))
    items = [part.strip() for part in parts if part.strip()]
    are_short = all(len(item.split()) <= _LONGEST_ITEM for item in items)
    return items if are_short and len(items) >= fewest else []


def read_rows(text: str, die: str = "") -> TypedTable:
    """One result a line, with or without its range, or a run of results between commas.

    The die is that of a heading, else the one given, else the one that the ranges suggest.
    """
    kept = (line for line in text.splitlines() if line.strip() and not _RULE.fullmatch(line))
    lines = [_OUTER_BARS.sub(r"\1", line.rstrip()) for line in kept]
    if table := lines and _in_cells(lines, die_in(die)):
        return table
    if table := _between_commas(lines, die_in(die)):
        return table
    name = ""
    if len(lines) > 1 and _is_heading(lines[0], lines[1]):
        die = die_in(lines[0]) or die
        name = name_in(lines.pop(0))
    table = (name and _in_cells(lines, die_in(die))) or read_lines(lines, die_in(die))
    return TypedTable(table.die, table.rows, name)


def read_lines(lines: Sequence[str], die: str = "") -> TypedTable:
    """Lines that are all rows."""
    lines = _without_subitems(lines)
    bare = list(map(_unbulleted, lines))
    found = _without_false_ranges([_ROW.fullmatch(line.strip()) for line in bare])
    are_bulleted = all(_BULLET.match(line) for line in lines)
    are_counts = are_bulleted and not any(each and (each["mark"] or each["high"]) for each in found)
    if are_counts or not _are_ranges(found, is_expected=bool(die) and not are_bulleted):
        return TypedTable(*numbered([line.strip() for line in bare], die))
    rows = _ranged_lines(bare, found)
    if len(rows) > 1 and all(each == WrittenRange("1", "1") for each, _text in rows):
        # Markdown lets every item of a numbered list be “1.”.
        rows = [(WrittenRange(str(n), str(n)), text) for n, (_each, text) in enumerate(rows, 1)]
    return TypedTable(*ranged(rows, die))


def is_bulleted(line: str) -> bool:
    return bool(_BULLET.match(line))


def range_opening(line: str) -> WrittenRange | None:
    """The range with which a line begins, after any bullet."""
    found = _ROW.fullmatch(_unbulleted(line).strip())
    return WrittenRange.of(found) if found else None


def _unbulleted(line: str) -> str:
    return _BULLET.sub("", line, 1) if _BULLET.match(line) else line


def _without_subitems(lines: Sequence[str]) -> list[str]:
    """Under a bullet or a number, an indented item is more of the same result."""
    kept: list[str] = []
    for line in lines:
        is_deeper = bool(kept) and _indent(line) > _indent(kept[-1]) + 1
        if is_deeper and (is_bulleted(line) or is_bulleted(kept[-1])):
            kept[-1] += f" {_unbulleted(line).strip()}"
        else:
            kept.append(line)
    return kept


def _indent(line: str) -> int:
    spaced = line.expandtabs(4)
    return len(spaced) - len(spaced.lstrip())


def _in_cells(lines: Sequence[str], die: str) -> TypedTable | None:
    """A paste from a spreadsheet or a Markdown table, if it has heads or several columns."""
    if all("|" in line and "\t" not in line for line in lines):
        grid = pipe_grid(lines)
    elif all("\t" in line.strip() for line in lines):
        grid = dict(enumerate(line.split("\t") for line in lines))
    else:
        return None
    is_simple = all(len(cells) == 2 and read_range(cells[0]) for cells in grid.values())
    if is_simple:
        return read_lines(["\t".join(cells) for cells in grid.values()], die)
    placed = Grid(grid, die).tables()
    filled = {
        (row, n) for row, cells in grid.items() for n, cell in enumerate(cells) if cell.strip()
    }
    if len(placed) != 1 or not filled <= placed[0].cells:
        return None
    return TypedTable(placed[0].table.die, placed[0].table.rows, placed[0].table.name)


def _between_commas(lines: Sequence[str], die: str) -> TypedTable | None:
    """Among several lines, each must be a long run: “Tall, thin, bald” is one result."""
    name = ""
    if len(lines) > 1 and "," not in lines[0] and (lines[0][0] == "#" or lines[0][-1] == ":"):
        die = die_in(lines[0]) or die
        name = name_in(lines[0])
        lines = lines[1:]
    fewest = SHORT_RUN if len(lines) == 1 else LONG_RUN
    is_a_run = all(comma_items([line], fewest) for line in lines[:-1] or lines)
    items = comma_items(lines, fewest) if is_a_run else []
    return TypedTable(*numbered(items, die), name) if items else None


def _is_heading(line: str, following: str) -> bool:
    if line.startswith("#"):
        return True
    second = _ROW.fullmatch(_unbulleted(following).strip())
    if _ROW.fullmatch(line.strip()) or _BULLET.match(line):
        return False
    # “1d6 rats” is a result, unless what follows is written another way.
    opens_rows = second is not None and (bool(second["mark"]) or int(second["low"]) <= 1)
    opens_rows = opens_rows or ("|" in following and is_a_die_head(following.partition("|")[0]))
    return opens_rows or bool(die_in(line) and (_BULLET.match(following) or not name_in(line)))


def _without_false_ranges(found: Sequence[re.Match[str] | None]) -> list[re.Match[str] | None]:
    """“2 – 3 wolves” is row 2 if row 3 comes next, or if a dash follows the other numbers."""
    marks = [each["mark"] or "" for each in found if each]
    is_dashed = 2 * sum(mark.strip() in ("-", "–", "—") for mark in marks) >= len(marks)
    mended = list(found)
    for index, (each, following) in enumerate(pairwise([*found, None])):
        if each and each["high"] and not each["mark"]:
            is_followed = following is not None and int(following["low"]) == int(each["low"]) + 1
            spaced = re.sub(r"^(\d+)\s+[-–—]\s+", r"\1\t", each.string)
            if is_dashed or is_followed:
                mended[index] = _ROW.fullmatch(spaced)
    return mended


def _are_ranges(found: Sequence[re.Match[str] | None], is_expected: bool) -> bool:
    """In “3 wolves” and “2 bears”, the numbers are part of the results."""
    rows = [each for each in found if each]
    if not rows or not found[0]:
        return False
    if is_expected or sum(bool(each["mark"]) for each in rows) * 2 > len(found):
        return True
    spans = [(int(each["low"]), int(each["high"] or each["low"])) for each in rows]
    following = sum(after[0] == before[1] + 1 for before, after in pairwise(spans))
    if len(rows) == 1:
        return len(found) == 1 and bool(rows[0]["high"])
    is_rising = all(after[0] > before[0] for before, after in pairwise(spans))
    stretches = sum(bool(each["high"]) for each in rows)
    if is_rising and stretches and (spans[0][0] <= 1 or stretches * 2 > len(found)):
        return True  # With a gap or an overlap, which is then reported.
    return (following + 1) * 2 > len(rows) and (following > 1 or spans[0][0] <= 1)


def _ranged_lines(
    lines: Sequence[str], found: Sequence[re.Match[str] | None]
) -> list[tuple[WrittenRange, str]]:
    """A line with no range is one more row at the end, and elsewhere the rest of a long result."""
    last_ranged = max(index for index, each in enumerate(found) if each)
    rows: list[tuple[WrittenRange, str]] = []
    for index, (line, each) in enumerate(zip(lines, found, strict=True)):
        if each:
            rows.append((WrittenRange.of(each), each["text"].strip()))
            continue
        before, text = rows[-1]
        is_closed = before.or_more or not int(before.high) or not text
        if index < last_ranged or is_closed or line[0].isspace() or line[0].islower():
            rows[-1] = before, f"{text} {line.strip()}".strip()
        else:
            following = str(int(before.high) + 1)
            rows.append((WrittenRange(following, following), line.strip()))
    return rows


def rows_as_text(table: RandomTable) -> str:
    """In the current language. ``read_rows`` reads it back, given the table's die."""
    texts = [" ".join(as_typed(row.text).splitlines()) for row in table.rows]
    if table.die:
        ranges = (range_as_text(row, table.die) for row in table.rows)
        return "\n".join(f"{each}\t{text}" for each, text in zip(ranges, texts, strict=True))
    plain = "\n".join(texts)
    if read_rows(plain) == TypedTable("", tuple(map(TableRow, texts))):
        return plain
    return "\n".join(f"- {text}" for text in texts)
