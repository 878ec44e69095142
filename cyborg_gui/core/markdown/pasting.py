"""Which of the forms that the clipboard offers a paste takes: its plain text, or its HTML."""

import re

from cyborg_gui.core.markdown.from_html import KeepPicture, markdown_from_tree
from cyborg_gui.core.markdown.html_tree import Element, tree_of

_MARKUP = re.compile(r"^#{1,6} |^> |^```|\*\*\S|\]\(|\| ?:?---", re.MULTILINE)
_STRUCTURE = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "li", "table", "blockquote", "img"})


class Paste:
    """Word processors and browsers mean their HTML. Editors of Markdown mean their text."""

    def __init__(self, text: str, html: str) -> None:
        self._text = text
        self._tree = tree_of(html)

    @property
    def has_words(self) -> bool:
        """With a copied picture, a browser also offers its address."""
        is_address = re.fullmatch(r"(https?|file|data|blob):\S+", self._text.strip())
        return bool(self._tree.text().strip() or (self._text.strip() and not is_address))

    @property
    def pictures_left_behind(self) -> int:
        """Those that the HTML does not hold. We read neither the web nor a path that it names."""
        images = (each for each in self._tree.descendants() if each.tag == "img")
        missing = sum(not image.get("src").startswith("data:") for image in images)
        return 0 if self._is_source() else missing

    def markdown(self, keep_picture: KeepPicture) -> str:
        if self._is_source():
            return self._text
        converted = markdown_from_tree(self._tree, keep_picture)
        is_plain = converted.split() == self._text.split()
        if is_plain and "\n" not in converted:  # Words from a sentence keep their spaces.
            return self._text
        return converted or self._text

    def _is_source(self) -> bool:
        if not self._text.strip():
            return False
        if not _words_outside_code(self._tree).strip():
            return True
        shown = self._tree.text()
        typed = {sign.strip() for sign in _MARKUP.findall(self._text)}
        # Obsidian offers the source as text, and what it looks like as HTML.
        if any(sign in self._text and sign not in shown for sign in (*typed, "[[")):
            return True
        has_structure = any(each.tag in _STRUCTURE for each in self._tree.descendants())
        return bool(typed) and not has_structure


def _words_outside_code(element: Element) -> str:
    """A code editor puts all that is copied in one box, which keeps its white space."""
    keeps_spaces = element.tag == "div" and element.style.get("white-space") == "pre"
    if keeps_spaces or element.tag == "pre":
        return ""
    return "".join(
        child if isinstance(child, str) else _words_outside_code(child)
        for child in element.children
    )
