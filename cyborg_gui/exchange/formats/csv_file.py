"""CSV, with any of the usual delimiters."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from cyborg_gui.core.language import _, language
from cyborg_gui.core.progress import tick, tracked
from cyborg_gui.exchange.files import as_text, refusal
from cyborg_gui.exchange.formats.cell_text import guarded, writable
from cyborg_gui.exchange.formats.page import Page

_DELIMITERS = ",;\t|"
_ROWS_TRIED = 200
_END = "\0end"
"""A line added after the file's. A quote that is never closed takes it into its cell."""

csv.field_size_limit(2**31 - 1)  # The most that Windows allows.


def read_csv(content: bytes, source: str, known_columns: Callable[[list[str]], int]) -> Page:
    """The delimiter is the one that gives a line the most ``known_columns``."""
    text = as_text(content, source)

    def score(delimiter: str) -> int:
        return max(map(known_columns, islice(_lines(text, delimiter), _ROWS_TRIED)))

    page = Page(delimiter=max(_DELIMITERS, key=score))
    for row, line in enumerate(_lines(text, page.delimiter), 1):
        tick()
        if line and line[-1].endswith(_END):
            line[-1] = line[-1].removesuffix(_END).strip()
            if re.search(r"[\r\n]", line[-1]):
                raise refusal(source, _("row {n}", n=row), _("a quote is never closed"))
        is_excels_hint = row == 1 and re.fullmatch(r"sep=.?", "".join(line))
        if any(line) and not is_excels_hint:
            page.lines[row] = line
    return page


def _lines(text: str, delimiter: str) -> Iterator[list[str]]:
    lines = chain(io.StringIO(text, newline=""), [_END])
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def write_csv(lines: Sequence[Sequence[object]]) -> bytes:
    """As Excel expects it in each language. A text that looks like a formula gets an apostrophe."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if language() == "fr" else ",")
    for line in tracked(lines):
        writer.writerow(guarded(writable(cell)) if isinstance(cell, str) else cell for cell in line)
    return text.getvalue().encode("utf-8-sig")
