"""How the editor styles one line of source. It only hints at what ``parse`` will make of it.

A line is styled alone, at each key, which the parser would be too slow for.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from cyborg_gui.core.markdown.asides import comments_in, opens_an_aside
from cyborg_gui.core.markdown.links import Link, is_button
from cyborg_gui.core.markdown.relinking import MASK

Style: TypeAlias = Literal[
    "h1", "h2", "h3", "quote", "bold", "italic", "struck", "highlighted", "code", "aside",
    "sign", "bullet", "link", "dead link", "button",
]  # fmt: skip
"""A sign is markup that will not be shown, such as the stars round bold words."""


class Styled(NamedTuple):
    start: int
    end: int
    style: Style


class Vocabulary(NamedTuple):
    """What words mean in a campaign."""

    links_in: Callable[[str], Iterable[tuple[int, int, Link]]]
    """The names and the roll buttons among plain words."""
    link_named: Callable[[str], Link | None]
    """What ``[[name]]`` stands for."""
    starting_with: Callable[[str], list[str]]


LINE_START = re.compile(
    r"(?P<quotes>(?: {0,3}> ?)*)(?P<indent>[ \t]*)(?P<marker>(?:[-*+]|\d{1,9}[.)]) +)?"
)
"""It matches any line."""
FENCE = re.compile(r" {0,3}(```[^`]*|~~~.*)$")
_HEADING = re.compile(r"(#{1,6})( +|$)")
_HEADINGS: tuple[Style, ...] = ("h1", "h2", "h3")
_RULE = re.compile(r"[-|:*_ ]{3,}$")
_WHOLE = re.compile(
    r"""(?=[\\`!\[])(?:
      (?P<escape>\\[^\w\s]|\\_)
    | `(?P<code>[^`]+)`
    | !?\[\[(?P<name>[^\[\]|]+?)(?:\\?\|(?P<shown>[^\[\]]*))?\]\]
    | !?\[(?P<label>[^\[\]]*)\]\([^()\s]*\)
    )""",
    re.VERBOSE,
)
"""What holds no other markup."""
# The lengths are bounded, or a long line of stray stars would be searched once for each.
_PAIRS: tuple[tuple[Style, int, re.Pattern[str]], ...] = (
    ("bold", 2, re.compile(r"\*\*(?=\S).{1,2000}?(?<=\S)\*\*(?!\*)")),
    ("bold", 2, re.compile(r"__(?<!\w__)(?=\S).{1,2000}?(?<=\S)__(?!\w)")),
    ("italic", 1, re.compile(r"\*(?=\S)[^*]+(?<=\S)\*")),
    ("italic", 1, re.compile(r"_(?<!\w_)(?=\S)[^_]+(?<=\S)_(?!\w)")),
    ("struck", 2, re.compile(r"~~(?=\S)[^~]+(?<=\S)~~")),
    ("highlighted", 2, re.compile(r"==(?=\S)[^=]+(?<=\S)==")),
)


def styles_of(line: str, vocabulary: Vocabulary) -> Iterator[Styled]:
    """They may overlap, and then add up."""
    if _RULE.match(line) and "****" not in line:
        yield Styled(0, len(line), "sign")
        return
    opening = LINE_START.match(line)
    assert opening
    start = opening.end()
    if opening["quotes"]:
        yield Styled(0, len(line), "quote")
    if opening["quotes"] and opens_an_aside(line):
        yield Styled(start, len(line), "aside")
    else:
        yield from (Styled(*comment.span(), "aside") for comment in comments_in(line))
    if opening[0].strip():
        yield Styled(0, start, "bullet")
    if heading := _HEADING.match(line, start):
        yield Styled(start, len(line), _HEADINGS[min(len(heading[1]), 3) - 1])
        yield Styled(start, heading.end(), "sign")
    if line.startswith("|"):
        yield from (Styled(*bar.span(), "sign") for bar in re.finditer(r"(?<!\\)\|", line))
    for found in _WHOLE.finditer(line):
        yield from _whole_styles(found, vocabulary)
    words = " " * start + _WHOLE.sub(lambda found: MASK * len(found[0]), line[start:])
    for begin, end, link in vocabulary.links_in(words):
        yield Styled(begin, end, _style_of(link))
    yield from _paired_styles(words)


def _whole_styles(found: re.Match[str], vocabulary: Vocabulary) -> Iterator[Styled]:
    if found["escape"]:
        yield Styled(found.start(), found.start() + 1, "sign")
        return
    if found["code"]:
        inside = Styled(*found.span("code"), "code")
    elif found["name"]:
        style = _style_of(vocabulary.link_named(found["name"].strip()))
        inside = Styled(*found.span("shown" if found["shown"] else "name"), style)
    else:
        inside = Styled(*found.span("label"), "link")
    yield Styled(found.start(), inside.start, "sign")
    yield inside
    yield Styled(inside.end, found.end(), "sign")


def _paired_styles(words: str) -> list[Styled]:
    styles = []
    for style, width, pattern in _PAIRS:
        pieces = []
        done = 0
        for found in pattern.finditer(words):
            start, end = found.span()
            styles.append(Styled(start, start + width, "sign"))
            styles.append(Styled(start + width, end - width, style))
            styles.append(Styled(end - width, end, "sign"))
            pieces += [words[done:start], MASK * width, found[0][width:-width], MASK * width]
            done = end
        words = "".join(pieces) + words[done:]
    return styles


def _style_of(link: Link | None) -> Style:
    if link is None:
        return "dead link"
    return "button" if is_button(link) else "link"
