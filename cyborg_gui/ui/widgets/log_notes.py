"""The GM's notes among the lines of the log: formatted, with their links alive."""

import math

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QTextDocument
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.markdown.model import Run, TextBlock, plain_text
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.play.names import names_at_hand
from cyborg_gui.ui.kit.labels import draw_text
from cyborg_gui.ui.kit.markdown_document import (
    BOX_PADDING,
    DocumentWriter,
    Spot,
    is_boxed,
    themed_look,
)
from cyborg_gui.ui.kit.markdown_painting import paint_blocks, paint_spot
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.linked_text import LinkedText

_SIZE = 13
_TONE = "warning"


class PaintedNote:
    """Its places are in the view. Its pictures are left out, as the log is for words."""

    def __init__(self, blocks: tuple[TextBlock, ...], on_one_line: bool, tone: str = _TONE) -> None:
        self._tone = tone
        self._words = plain_text(blocks)
        self._on_one_line = on_one_line
        self._look = themed_look(_SIZE, tone)
        self._document = QTextDocument()
        self._document.setDefaultFont(self._look.face)
        self._document.setDocumentMargin(0)
        self._written = DocumentWriter(self._document, self._look, None, None)
        self._written.write([_one_line(blocks)] if on_one_line else blocks)
        padding = 0 if on_one_line else self._look.em(BOX_PADDING)
        self._above = px(3) + (padding if any(map(is_boxed, blocks[:1])) else 0)
        self._below = px(3) + (padding if any(map(is_boxed, blocks[-1:])) else 0)

    def height(self, width: int) -> int:
        self._fit(width)
        return math.ceil(self._document.size().height()) + self._above + self._below

    def paint(self, painter: QPainter, rect: QRect) -> None:
        if not self._fit(rect.width()):
            draw_text(painter, rect, self._words, self._look.face, self._tone)
            return
        painter.save()
        painter.translate(rect.left(), rect.top() + self._above)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_blocks(painter, self._document, self._written.placed, self._look)
        for spot in self._written.spots:
            paint_spot(painter, self._document, spot, self._look, False)
        self._document.drawContents(painter, QRectF(0, 0, rect.width(), rect.height()))
        painter.restore()

    def spot_at(self, point: QPoint, rect: QRect) -> Spot | None:
        inside = QPointF(point - rect.topLeft() - QPoint(0, self._above))
        anchor = self._fit(rect.width()) and self._document.documentLayout().anchorAt(inside)
        return self._written.spots[int(anchor.removeprefix("spot:"))] if anchor else None

    def _fit(self, width: int) -> bool:
        """Whether it does. One line that is too long is shown cut, in plain letters."""
        if self._on_one_line:
            return self._document.size().width() <= width
        if self._document.textWidth() != width:
            self._document.setTextWidth(width)
        return True


def _one_line(blocks: tuple[TextBlock, ...]) -> TextBlock:
    runs: list[Run] = []
    for block in blocks:
        for words in filter(None, (block.runs, *(cell for row in block.rows for cell in row))):
            if runs:
                runs.append(Run(" " if runs[-1].text.endswith((":", ".", "!", "?")) else " · "))
            runs += [replace(run, text=run.text.replace("\n", " ")) for run in words]
    return TextBlock("paragraph", tuple(runs))


class LogNotes:
    def __init__(self, view: QWidget, session: Session, on_one_line: bool) -> None:
        self._session = session
        self._on_one_line = on_one_line
        self._painted: dict[tuple[str, str, bool], PaintedNote] = {}
        self._opener = LinkedText(session)
        """Never shown: a link of a note does what it does in any other text."""
        self._opener.setParent(view)
        self._opener.hide()

    def forget(self) -> None:
        """After a change, a name may have come or gone."""
        self._painted = {}

    def painted(self, text: str, mission: str) -> PaintedNote:
        """A long campaign opens on its log without waiting for the links: they come in a lull."""
        names = names_at_hand(self._session.campaign, self._session.game)
        key = text, mission, names is None
        if key not in self._painted:
            blocks = names.linked(text, mission) if names else parse(text)
            self._painted[key] = PaintedNote(blocks, self._on_one_line)
        return self._painted[key]

    def follow(self, spot: Spot, mission: str) -> None:
        self._opener.show_text("", mission)
        self._opener.follow(spot)
