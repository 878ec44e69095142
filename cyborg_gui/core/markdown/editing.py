"""What the editor's keys do to a line of source. Positions count characters from its start."""

import re
from typing import NamedTuple

from cyborg_gui.core.markdown.source_styles import LINE_START

_OPEN_LINK = re.compile(r"\[\[([^\[\]|]{0,80})$")
_REST_OF_LINK = re.compile(r"[^\[\]|]{0,80}(?=\]\]|\|[^\[\]]*\]\])")
_HEADING = re.compile(r"#{1,6} +")
_TASK = re.compile(r"\[[ xX]\] ")
_LONGEST_MARKUP = 200


class Edit(NamedTuple):
    """A line as it should become, and what is then selected in it."""

    text: str
    start: int
    end: int


def _with_cursor(before: str, after: str = "") -> Edit:
    return Edit(before + after, len(before), len(before))


def _opening(line: str) -> re.Match[str]:
    found = LINE_START.match(line)
    assert found
    return found


def has_mark(line: str, start: int, end: int, mark: str) -> bool:
    """Whether the selection is bold (two stars) or in italics (one)."""
    return _stars_around(line, *_words_in(line, start, end), mark) is not None


def with_mark(line: str, start: int, end: int, mark: str) -> Edit:
    """With no selection, it is for the word under the cursor, or else for what is typed next."""
    first, last = _words_in(line, start, end)
    if first == last and start != end:
        return Edit(line, start, end)
    text = f"{line[:first]}{mark}{line[first:last]}{mark}{line[last:]}"
    if start == end:
        first = last = min(max(start, first), last)
    return Edit(text, first + len(mark), last + len(mark))


def without_mark(line: str, start: int, end: int, mark: str) -> Edit:
    """At the end of the marked words, the cursor only steps out, to go on in plain letters."""
    first, last = _words_in(line, start, end)
    around = _stars_around(line, first, last, mark)
    if around is None:
        return Edit(line, start, end)
    opens, closes = around
    width = len(mark)
    if start == end == closes and opens < closes:
        return Edit(line, end + width, end + width)
    text = line[: opens - width] + line[opens:closes] + line[closes + width :]
    if start == end:
        first = last = min(max(start, opens), closes)
    return Edit(text, first - width, last - width)


def _words_in(line: str, start: int, end: int) -> tuple[int, int]:
    """The selection without its bullet, its spaces and its own stars. A cursor takes its word."""
    if start == end:
        while start and line[start - 1].isalnum():
            start -= 1
        while line[end : end + 1].isalnum():
            end += 1
        return start, end
    opening = _opening(line).end()
    heading = _HEADING.match(line, opening)
    start = min(end, max(start, heading.end() if heading else opening))
    selected = line[start:end]
    words = selected.strip()
    if "*" not in words.strip("*"):
        words = words.strip("*")
    start += selected.index(words)
    return start, start + len(words)


def _stars_around(line: str, start: int, end: int, mark: str) -> tuple[int, int] | None:
    """Where the words begin and end that lie between two such marks, with the selection."""
    opens = None
    for stars in re.finditer(r"(?<!\\)\*+", line[:start]):
        is_bullet = stars.end() < _opening(line).end()
        if _counts_as(stars[0], mark) and not is_bullet:
            opens = stars.end() if opens is None else None
    if opens is not None:
        for stars in re.finditer(r"(?<!\\)\*+", line[end:]):
            if _counts_as(stars[0], mark):
                return opens, end + stars.start()
    return None


def _counts_as(stars: str, mark: str) -> bool:
    """Three stars are both."""
    return len(stars) in (len(mark), 3)


def on_enter(line: str, at: int, above: list[str]) -> Edit | None:
    """A list or a quote goes on, and an empty item ends it. ``above`` is nearest first."""
    opening = _opening(line)
    quotes, indent, marker = opening["quotes"], opening["indent"], opening["marker"] or ""
    if not (quotes or marker) or at < opening.end():
        return None
    task = _TASK.match(line, opening.end()) if marker else None
    if line[(task or opening).end() :].strip():
        box = "[ ] " if task else ""
        following = f"{quotes}{indent}{_next_marker(marker)}{box}"
        return _with_cursor(f"{line[:at]}\n{following}", line[at:].lstrip(" "))
    if marker and indent:
        return outdented(line[: opening.end()], above)
    # Without an empty line, what comes next would still belong to the last item.
    kept = quotes if marker else ""
    return _with_cursor(f"{kept.rstrip()}\n{kept}")


def _next_marker(marker: str) -> str:
    return re.sub(r"\d+", lambda number: str(int(number[0]) + 1), marker)


def starts_an_item(line: str, at: int) -> bool:
    opening = _opening(line)
    return bool(opening["marker"]) and at == opening.end()


def indented(line: str, above: list[str]) -> Edit | None:
    """The item goes under the one before it, if there is one."""
    opening = _opening(line)
    items = (item for item in map(_opening, above) if item["marker"])
    before = next((item for item in items if len(item["indent"]) <= len(opening["indent"])), None)
    if before is None or before["indent"] != opening["indent"]:
        return None
    indent = before["indent"] + " " * len(before["marker"])
    marker = re.sub(r"\d+", "1", opening["marker"])
    return _with_cursor(opening["quotes"] + indent + marker, line[opening.end() :])


def outdented(line: str, above: list[str]) -> Edit | None:
    """The item follows the one that it was under."""
    opening = _opening(line)
    if not opening["indent"]:
        return None
    items = (item for item in map(_opening, above) if item["marker"])
    parent = next((item for item in items if len(item["indent"]) < len(opening["indent"])), None)
    start = parent["indent"] + _next_marker(parent["marker"]) if parent else opening["marker"]
    return _with_cursor(opening["quotes"] + start, line[opening.end() :])


def name_being_typed(line: str, at: int) -> str | None:
    """What lies between an open ``[[`` and the cursor."""
    found = _OPEN_LINK.search(line, max(0, at - 82), at)
    return found[1] if found else None


def with_name(line: str, at: int, name: str) -> Edit:
    """The link that is being typed, finished. In one that was closed, only the name changes."""
    start = at - len(name_being_typed(line, at) or "")
    rest = _REST_OF_LINK.match(line, at)
    if rest is None:
        return _with_cursor(f"{line[:start]}{name}]]", line[at:])
    end = line.index("]]", rest.end()) + 2
    return _with_cursor(line[:start] + name + line[rest.end() : end], line[end:])


def set_apart(markdown: str, before: str, after: str) -> str:
    """With the empty lines that blocks need, between the text before them and the text after."""
    if before.strip():
        markdown = "\n" * max(0, 2 - (len(before) - len(before.rstrip("\n")))) + markdown
    if after.strip():
        markdown += "\n" * max(0, 2 - (len(after) - len(after.lstrip("\n"))))
    return markdown


def is_inline(markdown: str) -> bool:
    """Whether it can go in the middle of a sentence."""
    first_line = markdown.partition("\n")[0]
    return not (_opening(first_line)[0].strip() or re.match(r"#+ |\||```|!\[", first_line))


def end_of_shown(shown: str, source: str) -> int:
    """Where the words shown end in their source, which has the same letters among its markup."""
    at = _opening(source).end()
    for word in re.findall(r"\w+|[^\w\s•\ufffc\u2060]| $", shown):
        found = source.find(word, at, at + _LONGEST_MARKUP + len(word))
        if found >= 0:
            at = found + len(word)
    return at
