"""From the HTML of a paste or of a Word file to Markdown. Nothing is fetched."""

import base64
import binascii
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.markdown.html_tree import Element, tree_of
from cyborg_gui.core.markdown.inline_source import (
    BOLD,
    ITALIC,
    STRUCK,
    Span,
    backticks_around,
    code_source,
    escaped,
    line_source,
    link_source,
    words_source,
)
from cyborg_gui.core.markdown.pictures import picture_markup

KeepPicture: TypeAlias = Callable[[bytes], str]
"""Gives the id under which a picture will be stored, or nothing if it will not."""

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = frozenset(
    {"p", "div", "ul", "ol", "li", "table", "tr", "blockquote", "pre", "hr", "dt", "dd"}
    | {"section", "article", "header", "footer", "aside", "figure", "figcaption", "summary"}
    | set(_HEADINGS)
)
_MARKS = {"b": BOLD, "strong": BOLD, "i": ITALIC, "em": ITALIC, "cite": ITALIC}
_MARKS |= dict.fromkeys(("s", "strike", "del"), STRUCK)
_MARKS_BY_STYLE = {
    "font-weight": (BOLD, "bold|[6-9]00"),
    "font-style": (ITALIC, "italic|oblique"),
    "text-decoration": (STRUCK, "line-through"),
}
_WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
_WORD_ITEM = re.compile(r"\bl\d+ level(\d)")
_WIDEST_CELL = 50
_BREAK = Span("\n", is_source=True)


def markdown_from_html(html: str, keep_picture: KeepPicture | None = None) -> str:
    """Headings, bold, italics, lists, quotes, web links, tables and embedded pictures are kept."""
    return markdown_from_tree(tree_of(html), keep_picture)


def markdown_from_tree(tree: Element, keep_picture: KeepPicture | None) -> str:
    return "\n\n".join(_Converter(keep_picture).blocks([tree], Span("")))


class _Converter:
    """``style`` is always a span with no text: what the elements around give to the words."""

    def __init__(self, keep_picture: KeepPicture | None) -> None:
        self._keep_picture = keep_picture

    def blocks(self, nodes: Sequence[Element | str], style: Span) -> list[str]:
        blocks: list[str] = []
        for kind, group in groupby(_without_gaps(nodes), _kind_of):
            alike = list(group)
            elements = [node for node in alike if isinstance(node, Element)]
            if kind == "words":
                blocks.append(self._paragraph(alike, style))
            elif kind == "word item":
                blocks.append(self._word_list(elements, style))
            elif kind == "item":  # Copied from the middle of a list.
                blocks.append(self._list(elements, None, style))
            elif kind == "quote":
                blocks.append(self._quote(elements, style))
            else:
                for element in elements:
                    blocks += self._block(element, _styled(element, style))
        return [block for block in blocks if block]

    def _block(self, element: Element, style: Span) -> list[str]:
        if level := _heading_level(element):
            title = self._one_line(element, style)
            return [f"{'#' * level} {title}"] if title else []
        match element.tag:
            case "ul":
                return [self._list(element.children, None, style)]
            case "ol":
                return [self._list(element.children, element.number("start", 1), style)]
            case "table":
                return self._table(element, style)
            case "hr":
                return ["---"]
            case "pre":
                code = element.text().replace("\r\n", "\n").strip("\n")
                fence = backticks_around(code, 3)
                return [f"{fence}\n{code}\n{fence}"] if code.strip() else []
        return self.blocks(element.children, style)

    def _paragraph(self, nodes: Sequence[Element | str], style: Span) -> str:
        lines: list[list[Span]] = [[]]
        for span in self._spans(nodes, style):
            if span is _BREAK:
                lines.append([])
            else:
                lines[-1].append(span)
        return re.sub("\n{3,}", "\n\n", "\n".join(map(line_source, lines))).strip()

    def _one_line(self, element: Element, style: Span, is_head: bool = True) -> str:
        """A heading is bold already."""
        spans = [Span(" ") if each is _BREAK else each for each in self._spans([element], style)]
        if is_head:
            spans = [replace(span, marks=span.marks - {BOLD}) for span in spans]
        return words_source(spans)

    def _quote(self, elements: list[Element], style: Span) -> str:
        blocks = []
        for element in elements:
            blocks += self.blocks(element.children, _styled(element, style))
        lines = "\n\n".join(blocks).split("\n") if blocks else []
        return "\n".join(f"> {line}".rstrip() for line in lines)

    def _list(self, nodes: Sequence[Element | str], number: int | None, style: Span) -> str:
        items: list[list[str]] = []
        for node in nodes:
            if isinstance(node, Element) and node.tag == "li":
                items.append(self.blocks(node.children, _styled(node, style)))
            elif items:  # Google Docs puts a sublist after its item, and not inside it.
                items[-1] += self.blocks([node], style)
            elif blocks := self.blocks([node], style):
                items.append(blocks)
        written = []
        for place, blocks in enumerate(filter(None, items)):
            marker = "- " if number is None else f"{number + place}. "
            written.append(_item(marker, blocks))
        return "\n".join(written)

    def _word_list(self, paragraphs: list[Element], style: Span) -> str:
        """Word writes an item as a paragraph, with its level in a style and its bullet in words."""
        lines = []
        markers: list[str] = []
        for paragraph in paragraphs:
            bullet = "".join(each.text() for each in paragraph.descendants() if _is_bullet(each))
            number = re.match(r"\s*\(?(?:(\d{1,9})|[a-zA-Z]+[.)])", bullet)
            marker = f"{number[1] or 1}. " if number else "- "
            del markers[_word_level(paragraph) - 1 :]
            indent = " " * sum(map(len, markers))
            markers.append(marker)
            lines.append(_item(indent + marker, [self._paragraph(paragraph.children, style)]))
        return "\n".join(lines)

    def _table(self, table: Element, style: Span) -> list[str]:
        rows = [cells for row in _rows_of(table) if (cells := _cells_of(row))]
        captions = self.blocks([each for each in table.elements() if each.tag == "caption"], style)
        holds_tables = any(each.tag == "table" for each in table.descendants())
        if holds_tables or all(len(row) == 1 for row in rows):  # It only frames or lays out.
            cells = [cell for row in rows for cell in row]
            return captions + [block for cell in cells for block in self.blocks([cell], style)]
        grid: list[dict[int, str]] = [{} for _row in rows]
        for top, row in enumerate(rows):
            left = 0
            for cell in row:
                while left in grid[top]:
                    left += 1
                columns = range(left, left + min(cell.number("colspan", 1), _WIDEST_CELL))
                for covered in grid[top : top + cell.number("rowspan", 1)]:
                    covered.update(dict.fromkeys(columns, ""))
                grid[top][left] = self._one_line(cell, style, top == 0).replace("|", "\\|")
        width = max(max(row) for row in grid) + 1
        grid.insert(1, dict.fromkeys(range(width), "---"))
        lines = [" | ".join(row.get(left, "") for left in range(width)) for row in grid]
        return [*captions, "\n".join(f"| {line} |" for line in lines)]

    def _spans(self, nodes: Sequence[Element | str], style: Span) -> Iterator[Span]:
        for node in nodes:
            if isinstance(node, str):
                yield replace(style, text=re.sub(r"[ \t\r\n\f]+", " ", node))
            elif node.tag == "br":
                yield _BREAK
            elif node.tag == "img":
                yield Span(self._picture(node), is_source=True)
            elif node.tag in ("code", "kbd", "tt") and node.text().strip():
                code = code_source(" ".join(node.text().split()))
                yield replace(style, text=code, is_source=True)
            elif not _is_bullet(node):
                yield from self._spans(node.children, _styled(node, style))
                if node.tag in _BLOCKS:
                    yield _BREAK

    def _picture(self, image: Element) -> str:
        """One that lies on the web becomes a link, and one on a disk its description."""
        address = image.get("src")
        words = escaped(" ".join(re.sub(r"[\[\]]", "", image.get("alt")).split()))
        if _WEB.match(address):
            return f"!{link_source(words, address)}"
        content = _embedded(address)
        id_ = self._keep_picture(content) if content and self._keep_picture else ""
        return picture_markup(id_) if id_ else words


def _embedded(address: str) -> bytes:
    head, _comma, encoded = address.partition(",")
    if not (head.startswith("data:") and head.endswith(";base64")):
        return b""
    try:
        return base64.b64decode(encoded.encode())
    except binascii.Error:
        return b""


def _without_gaps(nodes: Sequence[Element | str]) -> Iterator[Element | str]:
    """The white space after a block would part the items of one list."""
    follows_a_block = False
    for node in nodes:
        if not (follows_a_block and isinstance(node, str) and not node.strip()):
            follows_a_block = _kind_of(node) != "words"
            yield node


def _kind_of(node: Element | str) -> str:
    if isinstance(node, str):
        return "words"
    if _heading_level(node):
        return "block"
    if node.tag == "li":
        return "item"
    if node.tag == "p" and _word_level(node):
        return "word item"
    if node.tag == "blockquote" or re.match("Mso(Intense)?Quote", node.get("class")):
        return "quote"
    if node.tag in _BLOCKS or any(each.tag in _BLOCKS for each in node.descendants()):
        return "block"
    return "words"


def _heading_level(element: Element) -> int:
    if element.get("class").startswith("MsoTitle"):
        return 1
    if element.get("role") == "heading":
        return min(6, element.number("aria-level", 2))
    return _HEADINGS.get(element.tag, 0)


def _word_level(paragraph: Element) -> int:
    found = _WORD_ITEM.search(paragraph.style.get("mso-list", ""))
    return int(found[1]) if found else 0


def _is_bullet(element: Element) -> bool:
    return element.style.get("mso-list") == "ignore"


def _styled(element: Element, style: Span) -> Span:
    """A style outweighs the tag: Google Docs wraps a whole paste in a ``<b>`` of normal weight."""
    marks = set(style.marks)
    if element.tag in _MARKS:
        marks.add(_MARKS[element.tag])
    for name, (mark, values) in _MARKS_BY_STYLE.items():
        value = element.style.get(name, "inherit")
        if re.search(values, value):
            marks.add(mark)
        elif value != "inherit":
            marks.discard(mark)
    is_link = element.tag == "a" and _WEB.match(element.get("href"))
    return Span("", frozenset(marks), element.get("href") if is_link else style.address)


def _item(marker: str, blocks: list[str]) -> str:
    text = blocks[0]
    for block in blocks[1:]:
        is_sublist = block.startswith(("- ", "1. "))
        text += ("\n" if is_sublist else "\n\n") + block
    return marker + re.sub("\n(?=.)", "\n" + " " * len(marker), text)


def _rows_of(element: Element) -> Iterator[Element]:
    for child in element.elements():
        if child.tag == "tr":
            yield child
        else:
            yield from _rows_of(child)


def _cells_of(row: Element) -> list[Element]:
    return [cell for cell in row.elements() if cell.tag in ("td", "th")]
