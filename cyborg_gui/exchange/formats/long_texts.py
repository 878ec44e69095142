"""A cell of a workbook holds 32,767 characters. A longer text goes on in columns of its own.

They come last, under headings such as “notes (continued 1)”.
"""

import re
from collections.abc import Iterator, Sequence

from cyborg_gui.core.language import _
from cyborg_gui.core.progress import tick

_MOST_IN_A_CELL = 32_767
_CONTINUED = re.compile(r"(.{1,80})\s\((?:continued|suite)\s([0-9]{1,5})\)")


def pieces(text: str) -> list[str]:
    """Excel counts an emoji as two characters."""
    size = _MOST_IN_A_CELL
    if len(text) > size // 2 and max(text) > "\uffff":
        size //= 2
    return [text[start : start + size] for start in range(0, len(text), size)] or [""]


def within_cells(lines: Sequence[Sequence[int | str]]) -> Iterator[list[int | str]]:
    """The same table, of which the first line is the header, with no text that is too long."""
    header, *rows = lines
    needed = [1] * len(header)
    for row in rows:
        tick()
        for column, cell in enumerate(row):
            needed[column] = max(needed[column], len(pieces(str(cell))))
    added = [(column, n) for column, count in enumerate(needed) for n in range(1, count)]
    yield [*header, *(_("{name} (continued {n})", name=header[at], n=n) for at, n in added)]
    for row in rows:
        cut = {at: pieces(str(row[at])) for at, count in enumerate(needed) if count > 1}
        line = [cut[at][0] if len(cut.get(at, ())) > 1 else cell for at, cell in enumerate(row)]
        yield [*line, *(cut[at][n] if n < len(cut[at]) else "" for at, n in added)]


def continuations(header: Sequence[str]) -> list[tuple[int, int]]:
    """Each column that continues another, with that other, in the order of their joining."""
    found = []
    for column, heading in enumerate(header):
        if (match := _CONTINUED.fullmatch(heading)) and match[1] in header:
            found.append((int(match[2]), column, header.index(match[1])))
    return [(column, first) for _n, column, first in sorted(found)]
