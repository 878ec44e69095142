"""Writing parsed blocks into a Qt document. No markup is involved, so all text stays text."""

from collections.abc import Callable, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QImage,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextImageFormat,
    QTextOption,
    QTextTableCellFormat,
    QTextTableFormat,
)

from cyborg_gui.core.markdown.links import Link, WebLink, WikiLink, is_button
from cyborg_gui.core.markdown.model import DONE, TO_DO, Run, Runs, TextBlock, words_of
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.theme import colour, font

PictureSource: TypeAlias = Callable[[str], bytes | None]
TASK_BOXES = (TO_DO, DONE)
BOX_PADDING = 0.6
"""Above and below the words of a quote or of code, as a share of the text's size."""
_TALLEST = 26
"""The height of a picture at most, in sizes of the text."""
_HEADING_SCALES = (1.6, 1.38, 1.2, 1.1, 1.1, 1.1)
_FIXED_WIDTH = ["Cascadia Mono", "Consolas", "Menlo", "DejaVu Sans Mono", "monospace"]
_LINE_BREAK = "\u2028"


class TextLook(Struct, frozen=True):
    """Every length follows the size of ``face``, which is in pixels."""

    face: QFont
    title_face: QFont
    ink: QColor
    muted: QColor
    accent: QColor
    ground: QColor
    """Behind quotes, code and the heads of tables."""
    line: QColor
    secret: QColor
    """Of what is for the GM alone."""

    def em(self, share: float = 1) -> int:
        return round(self.face.pixelSize() * share)


def themed_look(size: int = 14, tone: str = "plain") -> TextLook:
    tones = (tone, "muted", "accent", "card", "line", "warning")
    return TextLook(font(size), font(size, title=True), *map(colour, tones))


class BlockAction(NamedTuple):
    """A small button at the end of each paragraph or table."""

    label: str
    picture: str
    run: Callable[[TextBlock], object]


class Spot(NamedTuple):
    """Characters of the document that can be clicked: a link, or a block's own button."""

    start: int
    end: int
    words: str
    link: Link | TextBlock


class Placed(NamedTuple):
    """A block, and where its characters are in the document."""

    start: int
    end: int
    block: TextBlock


def tinted(full: QColor, alpha: int) -> QColor:
    return QColor(full.red(), full.green(), full.blue(), alpha)


def is_boxed(block: TextBlock) -> bool:
    return bool(block.quoted) or block.kind == "code"


def share_a_box(first: TextBlock, second: TextBlock) -> bool:
    return bool(first.quoted and second.quoted) and first.secret == second.secret


def indent_of(block: TextBlock, look: TextLook) -> int:
    return look.em(1.15 * block.quoted + 1.7 * block.depth)


class DocumentWriter:
    """Fills an empty document, and notes where it put things. An anchor is its spot's number."""

    def __init__(
        self,
        document: QTextDocument,
        look: TextLook,
        pictures: PictureSource | None,
        action: BlockAction | None,
    ) -> None:
        self.spots: list[Spot] = []
        self.placed: list[Placed] = []
        self._pictures: list[tuple[Placed, QImage]] = []
        self._document = document
        self._cursor = QTextCursor(document)
        self._look = look
        self._picture_source = pictures
        self._action = action
        self._styles: dict[object, QTextCharFormat] = {}

    def write(self, blocks: Sequence[TextBlock]) -> None:
        self._cursor.beginEditBlock()
        previous = None
        for block, following in zip_longest(blocks, blocks[1:]):
            start = self._write_block(block, previous, following)
            self.placed.append(Placed(start, self._cursor.position(), block))
            previous = block
        self._cursor.endEditBlock()

    def pad(self) -> None:
        """Leave room for what is painted round the first and last lines."""
        if self.placed:
            padding = self._look.em(BOX_PADDING)
            frame = self._document.rootFrame().frameFormat()
            frame.setTopMargin(padding + 2 if is_boxed(self.placed[0].block) else 2)
            frame.setBottomMargin(padding if is_boxed(self.placed[-1].block) else 0)
            self._document.rootFrame().setFrameFormat(frame)

    def fit_pictures(self, width: int, pixel_ratio: float) -> None:
        """They are scaled here, as the document would drop pixels to do it."""
        look = self._look
        for placed, picture in self._pictures:
            room = QSize(width - indent_of(placed.block, look) - look.em(2), look.em(_TALLEST))
            room = room.boundedTo(picture.size()).expandedTo(QSize(1, 1))
            scaled = picture.scaled(
                room * pixel_ratio,
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
            cursor = QTextCursor(self._document)
            cursor.setPosition(placed.start)
            cursor.setPosition(placed.end, QTextCursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(self._image(f"picture{placed.start}", scaled, pixel_ratio))

    def _image(self, name: str, picture: QImage, pixel_ratio: float) -> QTextImageFormat:
        self._document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), picture)
        image = QTextImageFormat()
        image.setName(name)
        image.setWidth(picture.width() / pixel_ratio)
        image.setHeight(picture.height() / pixel_ratio)
        return image

    def _write_block(
        self, block: TextBlock, previous: TextBlock | None, following: TextBlock | None
    ) -> int:
        look = self._look
        if block.kind == "table":
            return self._write_table(block, previous, following)
        if previous and previous.kind != "table":
            self._cursor.insertBlock()
        start = self._cursor.position()
        self._cursor.setBlockFormat(self._shape(block, previous))
        self._cursor.setBlockCharFormat(self._style(block, Run("")))
        if block.marker:
            marker = QTextCharFormat(self._style(block, Run("")))
            marker.setForeground(QColor(0, 0, 0, 0) if block.marker in TASK_BOXES else look.muted)
            self._cursor.insertText(f"{block.marker}\t", marker)
        if block.kind == "picture":
            self._write_picture(block)
        else:
            self._write_runs(block, block.runs)
        if block.kind != "rule" and block.kind != "heading":
            self._write_action(block)
        return start

    def _shape(self, block: TextBlock, previous: TextBlock | None) -> QTextBlockFormat:
        look = self._look
        shape = QTextBlockFormat()
        shape.setLineHeight(
            look.em(0.24), QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value
        )
        shape.setTopMargin(self._gap(block, previous))
        shape.setLeftMargin(indent_of(block, look) + (look.em(0.7) if block.kind == "code" else 0))
        if is_boxed(block):
            shape.setRightMargin(look.em(0.8))
        if block.marker:
            width = QFontMetrics(look.face).horizontalAdvance(f"{block.marker} ")
            hang = max(look.em(0.9), width) if block.marker not in TASK_BOXES else look.em(1.5)
            shape.setTextIndent(-min(hang, shape.leftMargin()))
            shape.setTabPositions([QTextOption.Tab(hang, QTextOption.TabType.LeftTab)])
        return shape

    def _gap(self, block: TextBlock, previous: TextBlock | None) -> int:
        if previous is None:
            return 0
        if block.kind == "heading":
            gap = 0.8
        elif previous.kind == "heading" or (block.depth and previous.depth):
            gap = 0.2
        else:
            gap = 0.55
        if not share_a_box(previous, block):
            gap += BOX_PADDING * (is_boxed(block) + is_boxed(previous))
        return self._look.em(gap)

    def _style(self, block: TextBlock, run: Run) -> QTextCharFormat:
        is_aloud = bool(block.quoted) and not block.secret
        marks = run.bold, run.italic, run.struck, run.code, run.highlighted, run.comment
        key = block.level, is_aloud, marks
        if key not in self._styles:
            look = self._look
            face = QFont(look.title_face if block.level else look.face)
            if block.level:
                face.setPixelSize(look.em(_HEADING_SCALES[block.level - 1]))
            elif is_aloud and not run.comment:
                face.setPixelSize(look.em(1.12))
            if run.bold and not block.level:
                face.setWeight(QFont.Weight.DemiBold)
            if run.code:
                face.setFamilies(_FIXED_WIDTH)
                face.setPixelSize(look.em(0.9))
            face.setItalic(run.italic or run.comment)
            face.setStrikeOut(run.struck)
            self._styles[key] = QTextCharFormat()
            self._styles[key].setFont(face)
            ink = look.secret if run.comment else look.ink
            self._styles[key].setForeground(look.muted if run.struck else ink)
            if run.highlighted:
                self._styles[key].setBackground(tinted(look.accent, 70))
        return self._styles[key]

    def _write_runs(self, block: TextBlock, runs: Runs) -> None:
        for link, group in groupby(runs, lambda run: run.link):
            if link:
                self._write_link(block, tuple(group), link)
                continue
            for run in group:
                self._cursor.insertText(
                    run.text.replace("\n", _LINE_BREAK), self._style(block, run)
                )

    def _write_link(self, block: TextBlock, runs: Runs, link: Link) -> None:
        """Its underline or its pill is painted by the view."""
        start = self._cursor.position()
        words = words_of(runs)
        if is_button(link):
            # No line may break inside a pill, and two spaces keep its edge off its words.
            runs = (Run(f"  {words}  ".replace(" ", "\xa0").replace("-", "−")),)
        for run in runs:
            style = self._anchored(QTextCharFormat(self._style(block, run)))
            style.setForeground(
                self._look.muted if isinstance(link, WikiLink) else self._look.accent
            )
            style.setFontUnderline(isinstance(link, WebLink))
            if is_button(link):
                style.setProperty(QTextCharFormat.Property.FontPixelSize, self._look.em(0.93))
            self._cursor.insertText(run.text.replace("\n", _LINE_BREAK), style)
        self.spots.append(Spot(start, self._cursor.position(), words, link))

    def _anchored(self, style: QTextCharFormat) -> QTextCharFormat:
        style.setAnchor(True)
        style.setAnchorHref(f"spot:{len(self.spots)}")
        return style

    def _write_action(self, block: TextBlock) -> None:
        if not self._action:
            return
        side = self._look.em(1.1)
        drawn = icon(self._action.picture, self._look.muted.name()).pixmap(QSize(side, side))
        image = self._image("action", drawn.toImage(), drawn.devicePixelRatio())
        image.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        self._anchored(image)
        self._cursor.insertText("\xa0\xa0", self._style(block, Run("")))
        start = self._cursor.position()
        self._cursor.insertImage(image)
        self.spots.append(Spot(start, start + 1, self._action.label, block))

    def _write_picture(self, block: TextBlock) -> None:
        """It gets its size from ``fit_pictures``."""
        content = self._picture_source(block.picture) if self._picture_source else None
        picture = QImage.fromData(content or b"")
        if picture.isNull():
            self._write_runs(block, block.runs)
            return
        start = self._cursor.position()
        self._cursor.insertImage(self._image(f"picture{start}", picture, 1))
        self._pictures.append((Placed(start, start + 1, block), picture))

    def _write_table(
        self, block: TextBlock, previous: TextBlock | None, following: TextBlock | None
    ) -> int:
        """Qt begins a new line after it, and leaves no room there but the table's own margin."""
        look = self._look
        shape = QTextTableFormat()
        shape.setBorder(0)
        shape.setBorderCollapse(True)
        shape.setCellSpacing(0)
        shape.setTopMargin(self._gap(block, previous))
        shape.setBottomMargin(self._gap(following, block) if following else 0)
        shape.setLeftMargin(indent_of(block, look))
        table = self._cursor.insertTable(len(block.rows), len(block.rows[0]), shape)
        for row, cells in enumerate(block.rows):
            cell_shape = self._cell_shape(is_head=row == 0)
            for column, runs in enumerate(cells):
                cell = table.cellAt(row, column)
                cell.setFormat(cell_shape)
                self._cursor = cell.firstCursorPosition()
                if row == 0:
                    runs = tuple(replace(run, bold=True) for run in runs)
                self._write_runs(block, runs)
                if row == 0 and column == len(cells) - 1:
                    self._write_action(block)
        self._cursor.movePosition(QTextCursor.MoveOperation.End)
        return table.firstPosition()

    def _cell_shape(self, is_head: bool) -> QTextTableCellFormat:
        look = self._look
        shape = QTextTableCellFormat()
        shape.setPadding(look.em(0.33))
        shape.setLeftPadding(look.em(0.7))
        shape.setRightPadding(look.em(0.9))
        shape.setBottomBorder(1)
        shape.setBottomBorderBrush(look.line)
        shape.setBottomBorderStyle(QTextTableFormat.BorderStyle.BorderStyle_Solid)
        if is_head:
            shape.setBackground(look.ground)
        return shape
