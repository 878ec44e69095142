"""The block quotes that open a scene, which are read to the players."""

import re
from collections.abc import Sequence

from cyborg_gui.core.markdown.asides import CALLOUT, comments_in, opens_an_aside
from cyborg_gui.core.markdown.model import TextBlock
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.exchange.notes.source import joined

_QUOTED = re.compile(r" {0,3}> ?")
_TITLE = re.compile(rf"^\\?{CALLOUT.pattern}.*\n?", re.MULTILINE)
_CONDITION = re.compile(r"\b(?:si|s['’]ils?|if)\b[^.]*:[\s*_]*$", re.IGNORECASE)


def read_aloud_apart(text: str) -> tuple[str, str]:
    """The first run of quotes, and the rest. Later quotes stay in their place in the GM's text.

    So does one that follows a sentence such as “If they open it:”, and so do the GM's asides.
    """
    if ">" not in text:
        return "", text
    lines = text.split("\n")
    spoken = _first_quotes(parse(text), lines)
    if not spoken:
        return "", text
    first = spoken[0].lines[0]
    end = spoken[-1].lines[1]
    while first and _QUOTED.match(lines[first - 1]) and _is_frame(lines[first - 1]):
        first -= 1
    numbers = {number for block in spoken for number in range(*block.lines)}
    aloud = []
    asides = []
    for number, line in enumerate(lines[first:end], first):
        if number in numbers or _is_frame(line):
            aloud.append(_QUOTED.sub("", line, count=1) if _QUOTED.match(line) else line)
        if number not in numbers:
            asides.append(line)
    words, comments = _comments_apart(_TITLE.sub("", "\n".join(aloud)))
    kept = [] if all(map(_is_frame, asides)) else asides
    rest = ["\n".join(lines[:first]), *comments, "\n".join(kept), "\n".join(lines[end:])]
    return joined([re.sub(r"\n{3,}", "\n\n", words)]), joined(rest)


def _comments_apart(text: str) -> tuple[str, list[str]]:
    words = []
    comments = []
    done = 0
    for comment in comments_in(text):
        before = text[done : comment.start()]
        done = comment.end()
        words.append(before.removesuffix(" ") if text[done : done + 1] in " \n" else before)
        comments.append(comment[0])
    return "".join(words) + text[done:], comments


def _is_frame(line: str) -> bool:
    """It is empty, or only says that the quote is to be read."""
    inside = line.lstrip("> ").rstrip()
    return not inside or (bool(CALLOUT.fullmatch(inside)) and not opens_an_aside(line))


def _first_quotes(blocks: Sequence[TextBlock], lines: Sequence[str]) -> list[TextBlock]:
    found: list[TextBlock] = []
    before = ""
    for block in blocks:
        if block.secret or (block.is_comment and not (found and block.quoted)):
            continue
        if block.quoted and _QUOTED.match(lines[block.lines[0]]):
            if not found and _CONDITION.search(before[-200:]):
                break
            found.append(block)
        elif found:
            break
        else:
            before = lines[block.lines[1] - 1]
    return found
