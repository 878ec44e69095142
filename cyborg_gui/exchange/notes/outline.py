"""Splitting the Markdown of a mission into its title, its scenes, its people and its clues."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote, unquote

from msgspec import Struct

from cyborg_gui.core.markdown.model import TextBlock, words_of
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.progress import tick
from cyborg_gui.exchange.notes.listed import items_in
from cyborg_gui.exchange.notes.source import joined, one_line, trimmed
from cyborg_gui.exchange.notes.vocabulary import kind_listed_under
from cyborg_gui.exchange.pieces import ENTRY_KINDS, PART_KINDS, Notes, Piece, PieceKind

_MARKED: tuple[PieceKind, ...] = (*PART_KINDS, *ENTRY_KINDS, "table")
_KINDS: dict[str, PieceKind] = {kind: kind for kind in _MARKED}
_MARK = re.compile(rf"<!-- cyborg-gm ({'|'.join(_KINDS)}|mission) (\S+) -->")
A_LIST = "*"
"""In the place of an id, for a heading that announces several of a kind."""
_ANCHOR = re.compile(r" ?\{#[^{}]*\}$")


class _Section(Struct):
    """A heading, and the lines up to the next one of any level."""

    level: int
    title: str
    source: str
    """The heading as it was typed."""
    body: str = ""
    marked: str = ""
    """In a file of ours, the kind that a comment under the heading gives it."""
    id: str = ""


def marked_heading(level: int, title: str, kind: str, id_: str) -> str:
    """The comment says what it is, whatever its title."""
    return f"{'#' * level} {title}\n<!-- cyborg-gm {kind} {quote(id_, safe=A_LIST)} -->"


def outline_of(text: str, title: str, is_titled: bool = False, is_ours: bool = False) -> Notes:
    """``title`` serves if no first-level heading does, or if it ``is_titled`` and has many."""
    before, sections = _sections(text, is_ours)
    background = [before]
    pieces: list[Piece] = []
    tops = [section for section in sections if section.level == 1]
    head = tops[0] if tops and not (is_titled and len(tops) > 1) else None
    id_ = ""
    for section, below in _grouped(sections, head):
        tick()
        if section is head:
            title = section.title
            id_ = section.id
            background.append(_text_of(section, below))
        elif section.level > 2 and not section.marked:
            background += [section.source, _text_of(section, below)]
        else:
            found, rest = _pieces_of(section, below)
            pieces += found
            background.append(rest)
    return Notes(pieces, title, joined(background), mission=id_)


def _sections(text: str, is_ours: bool) -> tuple[str, list[_Section]]:
    """What precedes the first heading, and each heading."""
    lines = text.split("\n")
    found = {
        block.lines: _Section(block.level, _title_of(block), "\n".join(lines[slice(*block.lines)]))
        for block in parse(text)
        if block.kind == "heading" and not (block.quoted or block.depth or block.is_comment)
    }
    for start, end, section in _marked(lines) if is_ours else ():
        found.pop((start, start + 1), None)
        found[start, end] = section
    places = sorted(found)
    starts = [start for start, _end in places] + [len(lines)]
    for place, following in zip(places, starts[1:], strict=True):
        found[place].body = "".join(f"{line}\n" for line in lines[place[1] : following])
    return "\n".join(lines[: starts[0]]), [found[place] for place in places]


def _title_of(heading: TextBlock) -> str:
    return _ANCHOR.sub("", one_line(words_of(heading.runs)))


def _marked(lines: Sequence[str]) -> Iterator[tuple[int, int, _Section]]:
    """Our own headings, with their lines. Their titles are not Markdown."""
    previous = 0
    for number, line in enumerate(lines):
        mark = _MARK.fullmatch(line.strip())
        if mark and (heading := re.fullmatch(r"(#{1,6})\s(.*)", lines[previous])):
            section = _Section(len(heading[1]), heading[2].strip(), heading[0])
            section.marked = mark[1]
            section.id = unquote(mark[2])
            yield previous, number + 1, section
        if line.strip():
            previous = number


def _listed_kind(section: _Section) -> PieceKind | None:
    if section.marked:
        return _KINDS.get(section.marked) if section.id == A_LIST else None
    return kind_listed_under(section.title)


def _grouped(
    sections: Sequence[_Section], head: _Section | None
) -> list[tuple[_Section, list[_Section]]]:
    """Each main heading with those below it. Only a list keeps second-level ones below it."""
    groups: list[tuple[_Section, list[_Section]]] = []
    for section in sections:
        above = groups[-1][0] if groups else None
        is_list = above is not None and above is not head and _listed_kind(above) is not None
        is_main = section.level <= 2 or bool(section.marked)
        if above and section.level > above.level and (is_list or not is_main):
            groups[-1][1].append(section)
        else:
            groups.append((section, []))
    return groups


def _text_of(section: _Section, below: Sequence[_Section]) -> str:
    return trimmed("".join([section.body, *(f"{each.source}\n{each.body}" for each in below)]))


def _pieces_of(section: _Section, below: Sequence[_Section]) -> tuple[list[Piece], str]:
    """With what is left over for the mission's own text."""
    text = _text_of(section, below)
    kind = _listed_kind(section)
    if kind is None:
        if section.level == 1 and not text:  # “Act II”, over its scenes.
            return [], section.source
        return [Piece(_KINDS.get(section.marked, "scene"), section.title, text, section.id)], ""
    pieces, rest = items_in(section.body, kind, is_alone=not below)
    for item, its_own in _items_among(below):
        its_kind = _KINDS.get(item.marked, kind)
        pieces.append(Piece(its_kind, item.title, _text_of(item, its_own), item.id))
    for piece in pieces:
        piece.group = section.title
    return pieces, joined([section.source, rest]) if rest else ""


def _items_among(sections: Sequence[_Section]) -> list[tuple[_Section, list[_Section]]]:
    items: list[tuple[_Section, list[_Section]]] = []
    for section in sections:
        if items and section.level > items[-1][0].level and not section.marked:
            items[-1][1].append(section)
        else:
            items.append((section, []))
    return items
