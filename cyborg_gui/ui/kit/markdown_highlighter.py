"""Markdown source, styled as it is typed."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import TypeAlias

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtGui import QFont, QSyntaxHighlighter, QTextCharFormat, QTextDocument, QTextFormat
from PySide6.QtWidgets import QPlainTextDocumentLayout, QPlainTextEdit

from cyborg_gui.core.markdown.asides import comments_in, ends_in_a_comment
from cyborg_gui.core.markdown.source_styles import FENCE, Style, Styled, Vocabulary, styles_of
from cyborg_gui.ui.kit.theme import colour, px

_Stretch: TypeAlias = tuple[int, int, QTextCharFormat]
_BEFORE_READING = 150
"""Milliseconds."""
_IN_CODE = 1
_IN_COMMENT = 2
_BEYOND_16_BITS = re.compile("[\U00010000-\U0010ffff]")
_HEADING_SIZES = {"h1": 22, "h2": 19, "h3": 16}
_TONES = {
    "aside": "warning",
    "sign": "muted",
    "button": "accent",
    "dead link": "warning",
    "link": "accent",
    "bullet": "accent",
    "code": "good",
}
"""Where styles overlap, the first of these gives the colour."""


class _ThriftyLayout(QPlainTextDocumentLayout):
    """A line that is styled anew counts as removed and added. Qt adds the two lengths up, takes
    the change to reach the next lines, and so would paint the whole field again at each key.
    """

    def documentChanged(self, start: int, removed: int, added: int) -> None:
        is_replaced = removed > 0 and added > 0
        super().documentChanged(start, 0 if is_replaced else removed, added)


def document_to_style() -> QTextDocument:
    document = QTextDocument()
    document.setDocumentLayout(_ThriftyLayout(document))
    return document


class MarkdownHighlighter(QSyntaxHighlighter):
    """A letter only moves its line's styles along. The line is read again at the next pause."""

    def __init__(self, editor: QPlainTextEdit, vocabulary: Vocabulary) -> None:
        super().__init__(editor.document())
        self._editor = editor
        self._vocabulary = vocabulary
        self._format_of = cache(_format_of)
        self._line = ""
        self._stretches: list[_Stretch] = []
        """Those of that line, which was the last to be styled."""
        self._to_read: set[int] = set()
        self._soon = QTimer(self, singleShot=True, interval=_BEFORE_READING)
        self._soon.timeout.connect(self._read_again)

    def highlightBlock(self, text: str) -> None:
        line = _BEYOND_16_BITS.sub("\ufffd\ufffd", text)  # Qt counts an emoji as two.
        was_in_code = self.previousBlockState() == _IN_CODE
        was_in_comment = self.previousBlockState() == _IN_COMMENT
        is_fence = not was_in_comment and bool(FENCE.match(line))
        self.setCurrentBlockState(_IN_CODE if was_in_code != is_fence else 0)
        if not was_in_code and ends_in_a_comment(f"%%{line}" if was_in_comment else line):
            self.setCurrentBlockState(_IN_COMMENT)
        if was_in_comment:
            spans = (comment.span() for comment in comments_in(f"%%{line}"))
            self._stretches = self._added_up(
                Styled(max(0, a - 2), b - 2, "aside") for a, b in spans
            )
        elif is_fence or was_in_code:
            self._stretches = self._added_up([Styled(0, len(line), "sign" if is_fence else "code")])
        elif at := self._letter_typed_in(line):
            self._stretches = [
                (start + (start >= at), end + (end >= at), style)
                for start, end, style in self._stretches
            ]
            self._to_read.add(self.currentBlock().blockNumber())
            self._soon.start()
        else:
            self._stretches = self._added_up(styles_of(line, self._vocabulary))
        self._line = line
        for start, end, style in self._stretches:
            self.setFormat(start, end - start, style)

    def _letter_typed_in(self, line: str) -> int:
        """Where the one letter stands that the last line lacked. Otherwise 0."""
        at = self._editor.textCursor().positionInBlock() - 1
        is_letter = 0 < at < len(line) and line[at].isalpha()
        return at if is_letter and line[:at] + line[at + 1 :] == self._line else 0

    def _read_again(self) -> None:
        numbers = self._to_read
        self._to_read = set()
        with QSignalBlocker(self._editor):  # Qt would tell of new styles as of a new text.
            for number in numbers:
                self._line = ""
                self.rehighlightBlock(self._editor.document().findBlockByNumber(number))

    def _added_up(self, styles: Iterable[Styled]) -> list[_Stretch]:
        """Qt keeps one format for a character, and styles overlap."""
        edges = []
        for start, end, style in styles:
            edges += [(start, style), (end, style)]
        edges.sort()
        stretches = []
        open_styles: frozenset[Style] = frozenset()
        for (start, style), (end, _next_style) in pairwise(edges):
            open_styles ^= {style}
            if open_styles and end > start:
                stretches.append((start, end, self._format_of(open_styles)))
        return stretches


def _format_of(styles: frozenset[Style]) -> QTextCharFormat:
    made = QTextCharFormat()
    if size := next((size for name, size in _HEADING_SIZES.items() if name in styles), 0):
        made.setFontFamilies(["Rajdhani", "Fira Sans"])
        made.setProperty(QTextFormat.Property.FontPixelSize, px(size))
        made.setFontWeight(QFont.Weight.Bold)
    elif styles & {"bold", "bullet"}:
        made.setFontWeight(QFont.Weight.DemiBold)
    if "italic" in styles:
        made.setFontItalic(True)
    if "struck" in styles:
        made.setFontStrikeOut(True)
    if tone := next((tone for name, tone in _TONES.items() if name in styles), ""):
        made.setForeground(colour(tone))
    if styles & {"button", "highlighted"}:
        tint = colour("accent")
        tint.setAlpha(36)
        made.setBackground(tint)
    elif styles & {"quote", "code"}:
        made.setBackground(colour("card"))
    if "link" in styles:
        made.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DotLine)
    elif "dead link" in styles:
        made.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DashUnderline)
    return made
