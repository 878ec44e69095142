"""Showing text as it was typed: Qt reads markup and ampersands unless it is told not to."""

import re
from functools import lru_cache

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from cyborg_gui.ui.kit.theme import colour, font, px

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_WIDER_THAN_ANY_SCREEN = 2000
"""In characters. Measuring all of a pasted book would slow each repaint."""
_NOT_A_NAME = re.compile(" · | = |: ")
_LAST_NUMBER = re.compile(r" \d{1,4}(\s?[»”])?$")


_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


def escape(text: str) -> str:
    """For Qt's rich text. Importing ``html`` for this would add half a MiB to the start."""
    return text.translate(_ENTITIES)


def tip(*lines: str) -> str:
    """A tooltip."""
    body = "<br>".join(escape(line).replace("\n", "<br>") for line in lines if line)
    short = all(len(line) < 70 for line in lines)
    return body and f'<qt><p style="white-space: {"pre" if short else "pre-wrap"}">{body}</p></qt>'


def literal(text: str) -> str:
    """For a button or a menu."""
    return text.replace("&", "&&").replace("\t", " ")


def _split_number(text: str) -> tuple[str, str]:
    """The number that ends a name is all that tells one copy of a foe from the next.

    The last figure of a list or a sum is not kept: it would seem to belong to another word.
    """
    found = None if _NOT_A_NAME.search(text) else _LAST_NUMBER.search(text)
    return (text[: found.start()], found[0]) if found else (text, "")


def shortened(text: str, length: int) -> str:
    """To so many characters. A name keeps its number."""
    if len(text) <= length:
        return text
    words, number = _split_number(text)
    return f"{words[: max(1, length - 1 - len(number))].rstrip()}…{number}"


def elided(text: str, face: QFont, width: float, keeps_number: bool = True) -> str:
    """To so many pixels. A name keeps its number; the opening of a text should not."""
    text = shortened(text, _WIDER_THAN_ANY_SCREEN)
    metrics = QFontMetricsF(face)
    if metrics.horizontalAdvance(text) <= width:
        return text
    words, number = _split_number(text) if keeps_number else (text, "")
    room = width - metrics.horizontalAdvance(number)
    return (metrics.elidedText(words, Qt.TextElideMode.ElideRight, room) + number).lstrip()


@lru_cache(maxsize=2000)
def text_width(text: str, face: QFont) -> int:
    return QFontMetrics(face).horizontalAdvance(text)


def draw_text(
    painter: QPainter,
    rect: QRect,
    text: str,
    face: QFont,
    tone: str,
    align: Qt.AlignmentFlag = LEFT,
    keeps_number: bool = True,
) -> int:
    """One line, elided to fit. Returns its width."""
    painter.setFont(face)
    painter.setPen(colour(tone))
    text = text.replace("\n", " ")
    if text_width(text, face) > rect.width():
        text = elided(text, face, rect.width(), keeps_number)
    painter.drawText(rect, align, text)
    return text_width(text, face)


class Label(QLabel):
    def __init__(
        self, text: str = "", tone: str = "plain", face: QFont | None = None, wrap: bool = False
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setText(text)
        self._tone = "plain"
        self.set_tone(tone)
        if face:
            self.setFont(face)

    def set_tone(self, tone: str) -> None:
        if tone != self._tone:
            self._tone = tone
            self.setProperty("tone", tone)
            if self.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
                self.style().polish(self)

    def say(self, text: str) -> None:
        """Show the text, or take no room if there is none."""
        self.setText(text)
        self.setHidden(not text)


class ElidedLabel(Label):
    """Gives way when there is no room, and then has its whole text in a tooltip."""

    def __init__(self, text: str = "", tone: str = "plain", face: QFont | None = None) -> None:
        super().__init__(text, tone, face)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set_tone(self, tone: str) -> None:
        self._tone = tone
        self.update()

    def setText(self, text: str) -> None:
        if text != self.text():
            super().setText(text)
            self.setToolTip(tip(text))

    def sizeHint(self) -> QSize:
        return QSize(text_width(self.text(), self.font()) + 3, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        """A short name is never cut for the sake of a long one."""
        return QSize(min(self.sizeHint().width(), px(52)), self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_text(painter, self.rect(), self.text(), self.font(), self._tone, self.alignment())


def heading(text: str, tone: str = "muted") -> Label:
    return Label(text.upper(), tone, font(15, title=True))


def caption(text: str = "", wrap: bool = False) -> Label:
    return Label(text, "muted", font(12), wrap)
