"""The people, places or clues of a section that gives them no heading each."""

import re
import textwrap
from collections.abc import Iterator
from itertools import zip_longest

from cyborg_gui.core.language import labelled
from cyborg_gui.core.markdown.model import TextBlock, plain_text
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.progress import ticking
from cyborg_gui.exchange.notes.source import joined, one_line
from cyborg_gui.exchange.pieces import Piece, PieceKind

_LONGEST_NAME = 80
_MOST_WORDS = 8
_BULLET = re.compile(r" {0,3}(?:[-*+]|\d+[.)])(?:\s+|$)(?:\[[ xX]\] )?")
_SET_APART = re.compile(r"(\*\*|__)(?P<bold>[^\n]{1,200}?)\1|(?P<link>\[\[[^\[\]\n]+\]\])")
_SEPARATOR = re.compile(r"\s?:(?:\s|$)|\s[-–—]\s|—|,\s|\s(?=\()|\n")
_AROUND_A_NAME = " \t\u00a0\u202f:,.–—-"
_END_OF_A_SENTENCE = re.compile(r"(?<=\w{4}[.!?])\s")
"""Not after “Dr.” or “Mme.”."""


def items_in(text: str, kind: PieceKind, is_alone: bool) -> tuple[list[Piece], str]:
    """List items, rows of a table and paragraphs that begin with a name in bold; and the rest.

    Unless it ``is_alone``, headings follow and this text may be only their introduction.
    """
    chunks = list(_chunks(text))
    has_items = any(block.marker or block.rows or _SET_APART.match(s) for block, s in chunks)
    pieces: list[Piece] = []
    rest: list[str] = []
    is_open = False  # A piece that is a paragraph goes on until the next name.
    for block, source in ticking(chunks):
        if block.marker and is_open:
            pieces[-1].body += f"\n{source}"
        elif block.marker:
            pieces.append(_item(_without_bullet(source), kind))
        elif block.kind == "paragraph" and _begins_with_a_name(source, is_open):
            pieces += (_item(each, kind) for each in re.split(r"\n(?=\*\*[^\n]+\*\*)", source))
            is_open = True
        elif is_open:
            pieces[-1].body = joined([pieces[-1].body, source])
        elif block.rows[1:]:
            pieces += _rows(source, kind)
        elif is_alone and not has_items and (kind == "clue" or _has_a_colon_early(source)):
            pieces.append(_item(source, kind))
        else:
            rest.append(source)
    rest += (piece.body for piece in pieces if not piece.title)
    return [piece for piece in pieces if piece.title], joined(rest)


def _chunks(text: str) -> Iterator[tuple[TextBlock, str]]:
    """Each outermost block or item of a list, with its source up to the next."""
    lines = text.split("\n")
    firsts: dict[int, TextBlock] = {}
    for block in parse(text):
        if block.depth == 0 or (block.depth == 1 and block.marker and not block.quoted):
            firsts.setdefault(block.lines[0] if firsts else 0, block)
    starts = [*firsts, len(lines)]
    for (start, block), end in zip(firsts.items(), starts[1:], strict=True):
        yield block, "\n".join(lines[start:end]).strip("\n")


def _begins_with_a_name(source: str, is_open: bool) -> bool:
    """Within a piece, “**Varga** lies to them” is only its next paragraph."""
    found = _SET_APART.match(source)
    return found is not None and (not is_open or _is_a_label(found))


def _is_a_label(name: re.Match[str]) -> bool:
    """Whether it stands before its text, and is not that text's first words."""
    after = name.string[name.end() :]
    is_closed = (name["bold"] or "").rstrip().endswith((":", "."))
    return is_closed or not after.strip(_AROUND_A_NAME) or bool(_SEPARATOR.match(after))


def _has_a_colon_early(source: str) -> bool:
    name, colon, _text = source.partition(":")
    return bool(colon) and len(name.split()) <= _MOST_WORDS


def _without_bullet(source: str) -> str:
    first, _newline, others = source.partition("\n")
    return f"{_BULLET.sub('', first, count=1)}\n{textwrap.dedent(others)}".rstrip()


def _item(source: str, kind: PieceKind) -> Piece:
    """Where no name can be told from its text, the first words serve and the text stays whole."""
    if found := _SET_APART.match(source):
        name = _plain(found["bold"] or found["link"]).strip(_AROUND_A_NAME)
        if _is_a_label(found):
            return Piece(kind, name, source[found.end() :].lstrip(_AROUND_A_NAME).lstrip("\n"))
        if kind != "clue":
            return Piece(kind, name, source)
    separator = _SEPARATOR.search(source)
    if separator and (kind != "clue" or ":" in separator[0]):
        name = _plain(source[: separator.start()])
        if 0 < len(name.split()) <= _MOST_WORDS:
            return Piece(kind, name, source[separator.end() :].strip())
    words = _plain(source[:1000])
    sentence = _END_OF_A_SENTENCE.split(words)[0]
    name = textwrap.shorten(sentence, _LONGEST_NAME, placeholder="…").removesuffix(".")
    return Piece(kind, name, "" if name == source.removesuffix(".") else source)


def _plain(source: str) -> str:
    return one_line(plain_text(parse(source)))


def _rows(source: str, kind: PieceKind) -> list[Piece]:
    """The first column that is not a number names each. The others are told under their heads."""
    heads, _rule, *rows = map(_cells, source.split("\n"))
    pieces = []
    for cells in rows:
        filled = [(h, c) for h, c in zip_longest(heads, cells, fillvalue="") if c]
        if filled[1:] and filled[0][1].isdecimal():
            del filled[0]
        if filled:
            piece = _item(filled[0][1], kind)
            told = (labelled(f"**{head}**", cell) if head else cell for head, cell in filled[1:])
            piece.body = joined([piece.body, "\n".join(told)])
            pieces.append(piece)
    return pieces


def _cells(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
    return [cell.strip().replace("\\|", "|") for cell in cells]
