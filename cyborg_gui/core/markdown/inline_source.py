"""Styled words written as Markdown, with no more backslashes than it takes to read them back."""

import re
from collections.abc import Sequence
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

BOLD = "**"
ITALIC = "*"
STRUCK = "~~"

_SPECIAL = re.compile(
    r"""
    (?P<wiki_link>\[\[[^\[\]\n]+\]\])
    | ` | \\(?![\w\s]) | ~(?=~) | \](?=\() | &(?=\#?\w+;) | <(?=[\w.+-]+[:@]\S*>)
    | (?<![ ])\* | \*(?![ ])
    | (?<![^\W_])_ | _(?![^\W_])
    """,
    re.VERBOSE,
)
_OPENS_A_BLOCK = re.compile(r"(?=>|(#{1,6}|[-+])( |$)|[-=:| ]*[-=][-=:| ]*$)|\d{1,9}(?=[.)]( |$))")


class Span(Struct, frozen=True):
    """Words of one style, on one line."""

    text: str
    marks: frozenset[str] = frozenset()
    address: str = ""
    is_source: bool = False
    """It is Markdown already: a picture, or code between its backticks."""


def line_source(spans: Sequence[Span]) -> str:
    """One line of a paragraph. It can be taken for no heading, list or quote."""
    line = _source(_joined(spans)).strip()
    opening = _OPENS_A_BLOCK.match(line)
    return f"{opening[0]}\\{line[opening.end() :]}" if opening else line


def words_source(spans: Sequence[Span]) -> str:
    """For a heading or a cell, where no other block can begin."""
    return _source(_joined(spans)).strip()


def code_source(text: str) -> str:
    ticks = backticks_around(text, 1)
    space = " " if "`" in text else ""
    return f"{ticks}{space}{text}{space}{ticks}"


def backticks_around(text: str, fewest: int) -> str:
    longest = max(map(len, re.findall("`+", text)), default=0)
    return "`" * max(fewest, longest + 1)


def link_source(words: str, address: str) -> str:
    safe = re.sub(r"[\s()<>\\|]", lambda sign: f"%{ord(sign[0]):02X}", address)
    return f"[{words}]({safe})"


def escaped(text: str) -> str:
    """A ``[[link]]`` is left as it is: whoever typed one elsewhere meant it."""
    return _SPECIAL.sub(lambda sign: sign["wiki_link"] or f"\\{sign[0]}", text)


def _joined(spans: Sequence[Span]) -> list[Span]:
    """Word processors cut a sentence into many spans of one style."""
    joined: list[Span] = []
    for span in spans:
        if joined and joined[-1].text.endswith(" "):
            span = replace(span, text=span.text.lstrip(" "))
        if joined and not span.is_source and replace(joined[-1], text=span.text) == span:
            joined[-1] = replace(span, text=joined[-1].text + span.text)
        elif span.text:
            joined.append(span)
    return joined


def _source(spans: list[Span]) -> str:
    written = ""
    start = 0
    while start < len(spans):
        span = spans[start]
        following = map(spans.__getitem__, range(start, len(spans)))
        if span.address:
            group = list(takewhile(lambda each: each.address == span.address, following))  # noqa: B023
            written += _linked(group)
        elif span.marks:
            mark, group = _longest_style(spans, start)
            after = start + len(group)
            next_letter = spans[after].text[:1] if after < len(spans) else ""
            written += _marked(group, mark, written[-1:].isalnum(), next_letter.isalnum())
        else:
            group = [span]
            written += span.text if span.is_source else escaped(span.text)
        start += len(group)
    return written


def _longest_style(spans: list[Span], start: int) -> tuple[str, list[Span]]:
    """The style that lasts longest from there goes outside the others."""
    groups = {}
    for mark in sorted(spans[start].marks):
        end = start
        while end < len(spans) and mark in spans[end].marks:
            end += 1
        groups[mark] = spans[start:end]
    return max(groups.items(), key=lambda item: len(item[1]))


def _linked(group: list[Span]) -> str:
    words = _source([replace(span, address="") for span in group])
    label = re.sub(r"(?<!\\)[\[\]]", r"\\\g<0>", words.strip())
    return words.replace(words.strip(), link_source(label, group[0].address), 1) if label else words


def _marked(group: list[Span], mark: str, after_a_letter: bool, before_a_letter: bool) -> str:
    """A mark does not count beside a space, nor between punctuation and a letter."""
    words = _source([replace(span, marks=span.marks - {mark}) for span in group])
    start = _edge(words, after_a_letter)
    end = len(words) - _edge(words[::-1], before_a_letter)
    if start >= end:
        return words
    return f"{words[:start]}{mark}{words[start:end]}{mark}{words[end:]}"


def _edge(words: str, touches_a_letter: bool) -> int:
    """How many characters at the start must stay outside a mark."""
    outside = r"(?:(?!.\\)[^\w*~`\[\]()\\])*" if touches_a_letter and words[:1].strip() else r"\s*"
    found = re.match(outside, words)
    return found.end() if found else 0
