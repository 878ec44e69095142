"""Grids as people lay them out, made into lines of cells in which a range is one cell."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import TypeAlias

Lines: TypeAlias = Mapping[int, Sequence[str]]
"""The cells of each row that is not empty, by its number."""

_FACES = list("123456")


def _cells_of(line: str) -> list[str]:
    """Of a line of a Markdown table. The bar of ``[[name|shown]]`` parts nothing."""
    inner = re.sub(r"^\||(?<!\\)\|$", "", line.strip())
    cells = re.split(r"(?<!\\)\|(?![^\[\]]*\]\])", inner)
    return [re.sub(r"\s*<br ?/?>\s*", " ", cell).strip().replace("\\|", "|") for cell in cells]


def pipe_grid(lines: Sequence[str]) -> Lines:
    """Without the rule under the heads."""
    rows = {n: _cells_of(line) for n, line in enumerate(lines) if line.strip(" |:-")}
    return with_ranges_in_one_cell(dict(enumerate(rows.values())))


def with_ranges_in_one_cell(lines: Lines) -> Lines:
    return _from_a_square(lines) or _from_two_columns(lines) or lines


def _from_a_square(lines: Lines) -> Lines | None:
    """A d66 in six rows and six columns."""
    rows = [[cell.strip("* ") for cell in line[:1]] + list(line[1:]) for line in lines.values()]
    if len(rows) != 7 or any(len(row) != 7 for row in rows):
        return None
    heads, *body = rows
    if [cell.strip("* ") for cell in heads[1:]] != _FACES or [row[0] for row in body] != _FACES:
        return None
    results = ([row[0] + units, row[int(units)]] for row in body for units in _FACES)
    return dict(enumerate([["d66", ""], *results], 1))


def _from_two_columns(lines: Lines) -> Lines | None:
    """“From” and “To”, as a spreadsheet's formulas like them."""
    pairs = {
        row: (int(line[0]), int(line[1]))
        for row, line in lines.items()
        if len(line) > 2 and all(cell.isdecimal() and len(cell) < 6 for cell in line[:2])
    }
    spans = [(low, high or 100) for low, high in pairs.values()]
    follow = sum(after[0] == before[1] + 1 for before, after in pairwise(spans))
    is_ordered = all(low <= high for low, high in spans) and any(low < high for low, high in spans)
    if not (is_ordered and follow and 2 * follow >= len(spans) - 1):
        return None
    joined = dict(lines)
    for row, line in lines.items():
        if row in pairs:
            joined[row] = [f"{line[0]}–{line[1]}", *line[2:]]
        elif row < min(pairs) and len(line) > 2 and line[1]:
            joined[row] = [line[0], *line[2:]]
    return joined
