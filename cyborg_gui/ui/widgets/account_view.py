"""An action told step by step, with its dice. A click on one corrects it."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt, QUrl, Signal
from PySide6.QtGui import QPainter, QPixmap, QResizeEvent, QTextOption
from PySide6.QtWidgets import QTextBrowser

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.labels import CENTRE, draw_text, escape, shortened, text_width
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.presenters.account import AccountLine, ThrownDie

_NARROW = 330
"""Under this width a step's label goes on the line of its words."""
_DIE_HEIGHT = 22
_MOST_DICE_ABREAST = 3
_AIRY_LINE = 29
"""With this much height for each line, they are spaced out."""


def _span(text: str, tone: str = "plain", size: int = 13, bold: bool = False) -> str:
    style = f"color: {colour(tone).name()}; font-size: {px(size)}px"
    weight = "; font-weight: 600" if bold else ""
    return f'<span style="{style}{weight}">{escape(text)}</span>'


def _cell(content: str, across: int = 1, width: int | None = None) -> str:
    fixed = "" if width is None else f' width="{width}"'
    return f'<td valign="middle" colspan="{across}"{fixed}>{content}</td>'


def _label(line: AccountLine) -> str:
    return shortened(line.label, 22)


def _rows_of(dice: Sequence[ThrownDie]) -> list[Sequence[ThrownDie]]:
    starts = range(0, len(dice), _MOST_DICE_ABREAST)
    return [dice[start : start + _MOST_DICE_ABREAST] for start in starts]


def _face(die: ThrownDie) -> str:
    return shortened(die.face, 12)


def _die_size(face: str) -> QSize:
    width = max(px(38), text_width(face, font(17, title=True)) + px(16))
    return QSize(width, px(_DIE_HEIGHT))


class AccountView(QTextBrowser):
    die_clicked = Signal(str)
    """With the key of its question."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[AccountLine] = ()
        self._advice = ""
        self._lit = ""
        self._follow = False
        self._shown: object = None
        self._dice: list[ThrownDie] = []
        self.setAccessibleName(_("Last action"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFont(font())
        self.setOpenLinks(False)
        self.setWordWrapMode(QTextOption.WrapMode.WordWrap)  # Qt would also cut inside a word.
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)
        self.anchorClicked.connect(self._clicked)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(120), px(48))

    def show_lines(self, lines: Sequence[AccountLine], advice: str, lit: str, follow: bool) -> None:
        """``lit`` is the key of the die being corrected. ``follow``: show the end of new lines."""
        if lines != self.lines:
            self._follow = follow
        self.lines = lines
        self._advice = advice
        self._lit = lit
        self._write()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._write()
        self._scroll()

    def loadResource(self, kind: int, name: QUrl | str) -> QPixmap:
        """The picture of a die: rich text has no rounded box of its own."""
        _scheme, state, face = QUrl(name).toString().split(":", 2)
        size = _die_size(face)
        ratio = self.devicePixelRatioF()
        picture = QPixmap(size * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        box = QRect(1, 1, size.width() - px(4), size.height() - 2)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour("accent" if state == "lit" else "edge"))
            painter.setBrush(colour("accent" if state == "lit" else "field"))
            painter.drawRoundedRect(box, px(5), px(5))
            tone = "ink" if state == "lit" else "plain"
            draw_text(
                painter, box.adjusted(0, px(2), 0, 0), face, font(17, title=True), tone, CENTRE
            )
        return picture

    def _write(self) -> None:
        narrow = self.width() < px(_NARROW)
        airy = not narrow and self.height() >= px(_AIRY_LINE) * len(self.lines)
        shown = self.lines, self._advice, self._lit, narrow, airy
        if shown == self._shown:
            return
        same_lines = isinstance(self._shown, tuple) and self._shown[0] == self.lines
        self._shown = shown
        self._dice = []
        place = self.verticalScrollBar().value()
        self.setHtml(self._table(narrow, airy) if self.lines else _span(self._advice, "muted"))
        if same_lines:
            self.verticalScrollBar().setValue(place)
        else:
            self._scroll()

    def _scroll(self) -> None:
        if self._follow:
            self.document().size()  # Qt lays text out late, and knows its length only then.
            bar = self.verticalScrollBar()
            bar.setValue(bar.maximum())

    def _table(self, narrow: bool, airy: bool) -> str:
        """The dice and the labels take the width of the widest, and the words have the rest."""
        abreast = [row for line in self.lines for row in _rows_of(line.dice)]
        widths = [sum(_die_size(_face(die)).width() for die in row) for row in abreast]
        dice_width = max(widths) + px(5) if widths else 1
        label_width = max(text_width(_label(line), font()) for line in self.lines) + px(12)
        rows = (self._row(line, dice_width, 0 if narrow else label_width) for line in self.lines)
        style = f"<style>td {{ padding: {px(3 if airy else 1)}px 0 }}</style>"
        body = "".join(f"<tr>{row}</tr>" for row in rows)
        return f'{style}<table width="100%" cellspacing="0">{body}</table>'

    def _row(self, line: AccountLine, dice_width: int, label_width: int) -> str:
        columns = 3 if label_width else 2
        if line.is_headline:
            return _cell(_span(line.text, size=15, bold=True), columns)
        if not (line.label or line.dice):
            return _cell(_span(line.text, line.tone), columns)
        boxes = "<br>".join("".join(map(self._die, row)) for row in _rows_of(line.dice))
        dice = _cell(boxes, width=dice_width)
        words = _span(line.text, line.tone, 14, bold=True)
        if line.detail:
            words += f"&nbsp; {_span(line.detail, 'muted', 12)}"
        if not line.label:
            return dice + _cell(words, columns - 1)
        label = _span(_label(line), "muted")
        if not label_width:
            return dice + _cell(f"{label} {words}")
        return dice + _cell(label, width=label_width) + _cell(words)

    def _die(self, die: ThrownDie) -> str:
        self._dice.append(die)
        face = _face(die)
        size = _die_size(face)
        source = f"die:{'lit' if die.key == self._lit else 'plain'}:{face}"
        picture = (
            f'<img src="{escape(source)}" width="{size.width()}" height="{size.height()}" '
            f'title="{escape(_("Correct: {die}", die=die.description))}" align="middle">'
        )
        return f'<a href="#{len(self._dice) - 1}">{picture}</a>'

    def _clicked(self, link: QUrl) -> None:
        self.die_clicked.emit(self._dice[int(link.fragment())].key)
