"""HTML as a tree, however loosely a word processor or a browser wrote it."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser

_EMPTY = frozenset({"br", "hr", "img", "meta", "link", "col", "input", "wbr", "source", "base"})
_UNSEEN = frozenset({"title", "style", "script", "xml", "template", "noscript", "svg", "select"})
_ENDED_BY = {
    "p": {"p", "div", "ul", "ol", "li", "table", "tr", "td", "th", "blockquote", "pre", "hr"}
    | {f"h{level}" for level in range(1, 7)},
    "li": {"li"},
    "td": {"td", "th", "tr", "tbody", "tfoot"},
    "th": {"td", "th", "tr", "tbody", "tfoot"},
    "tr": {"tr", "tbody", "tfoot"},
}
"""The elements whose end tag may be left out, with the tags that then end them."""
_DEEPEST = 80
"""Deeper tags are ignored and their words kept, so that a walk never runs out of stack."""
_DECLARATION = re.compile(r"([\w-]+)\s*:\s*([^;]+)")


class Element:
    def __init__(self, tag: str, attributes: dict[str, str]) -> None:
        self.tag = tag
        self.attributes = attributes
        self.style: dict[str, str] = dict(_DECLARATION.findall(self.get("style").lower()))
        self.children: list[Element | str] = []

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    def number(self, attribute: str, default: int) -> int:
        written = self.get(attribute)
        return int(written) if re.fullmatch("[0-9]{1,6}", written) else default

    def elements(self) -> list["Element"]:
        return [child for child in self.children if isinstance(child, Element)]

    def descendants(self) -> Iterator["Element"]:
        for child in self.elements():
            yield child
            yield from child.descendants()

    def text(self) -> str:
        if self.tag == "br":
            return "\n"
        return "".join(each if isinstance(each, str) else each.text() for each in self.children)


def tree_of(html: str) -> Element:
    """Without what a reader would not see."""
    builder = _TreeBuilder()
    builder.feed(html)
    builder.close()
    return builder.root


class _TreeBuilder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.root = Element("body", {})
        self._open = [self.root]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        while tag in _ENDED_BY.get(self._open[-1].tag, ()):
            self._open.pop()
        element = Element(tag, {name: value or "" for name, value in attrs})
        if tag not in _UNSEEN and element.style.get("display") != "none":
            self._open[-1].children.append(element)
        if tag not in _EMPTY and len(self._open) < _DEEPEST:
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].tag == tag:
                del self._open[depth:]
                return

    def handle_data(self, data: str) -> None:
        self._open[-1].children.append(data)
