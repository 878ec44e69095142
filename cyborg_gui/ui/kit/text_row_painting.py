"""How one row of a text list is laid out and painted."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPen

from cyborg_gui.ui.kit.card_painting import draw_thumbnail
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.labels import CENTRE, draw_text, text_width
from cyborg_gui.ui.kit.painting import draw_tick_box
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.presenters.text_rows import RowText, TextRow

_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop
_PICTURE = 36
_WIDE = 340
"""From this width, a card has a large button beside all its words."""


class RowPlaces(NamedTuple):
    """Where the parts of a row stand. That of a part that it lacks is empty."""

    body: QRect
    box: QRect
    picture: QRect
    paragraphs: list[QRect]
    button: QRect
    menu: QRect


def _height_of(paragraph: RowText, width: int) -> int:
    metrics = QFontMetrics(font(paragraph.size, paragraph.bold))
    if paragraph.one_line:
        return metrics.height()
    return metrics.boundingRect(QRect(0, 0, width, 1 << 20), _WRAPPED, paragraph.text).height()


def places_of(row: TextRow, width: int) -> RowPlaces:
    """From the row's top left corner. In a narrow card, the button ends the last paragraph."""
    if row.is_line:
        return _places_in_a_line(row, width)
    side = px(10) if row.is_card else 0
    edge = px(7) if row.is_card else 0
    left = side
    right = width - side
    box, picture, button, menu = QRect(), QRect(), QRect(), QRect()
    if row.icon:
        picture = QRect(edge, edge, px(_PICTURE), px(_PICTURE))
        left = picture.right() + px(9)
    if row.ticked is not None:
        box = QRect(left, edge, px(16), px(16))
        left += px(23)
    is_wide = width >= px(_WIDE)
    shares_a_line = bool(row.button) and not is_wide and len(row.paragraphs) > 1
    if row.has_menu:
        menu = QRect(width - px(26), 0, px(26), px(30))
    words_end = menu.left() if row.has_menu else right
    if row.button:
        face = font(13 if is_wide else 12, bold=True)
        wide = text_width(row.button, face) + px(30 if is_wide else 16)
        button = QRect(0, 0, wide, px(30 if is_wide else 22))
        button.moveRight(right if shares_a_line else words_end - 1)
    paragraphs = []
    top = edge
    for index, paragraph in enumerate(row.paragraphs, 1):
        beside = bool(row.button) and (not shares_a_line or index == len(row.paragraphs))
        room = (button.left() - px(6) if beside else words_end) - left
        height = _height_of(paragraph, room)
        if beside and shares_a_line:
            spare = max(0, button.height() + px(4) - height)
            top += spare // 2
            paragraphs.append(QRect(left, top, room, height))
            button.moveTop(top + (height - button.height()) // 2 + 1)
            top += height + spare // 2
        else:
            paragraphs.append(QRect(left, top, room, height))
            top += height + px(1)
    words = top - px(1) - edge
    inside = max(words, picture.height(), 0 if shares_a_line else button.height())
    body = QRect(0, 0, width, inside + 2 * edge)
    for place in (box, *paragraphs):
        place.translate(0, (inside - words) // 2)
    if not shares_a_line:
        button.moveTop((body.height() - button.height()) // 2)
        menu.moveTop((body.height() - menu.height()) // 2)
    return RowPlaces(body, box, picture, paragraphs, button, menu)


def _places_in_a_line(row: TextRow, width: int) -> RowPlaces:
    edge = px(3)
    button = QRect()
    if row.button:
        button = QRect(0, 0, text_width(row.button, font(12)) + px(10), px(22))
        button.moveRight(width - 1)
    room = width - button.width() - 2 * edge
    paragraphs = []
    top = edge
    for paragraph in row.paragraphs:
        paragraphs.append(QRect(edge, top, room, _height_of(paragraph, room)))
        top += paragraphs[-1].height()
    body = QRect(0, 0, width, top + edge)
    return RowPlaces(body, QRect(), QRect(), paragraphs, button, QRect())


def _paint_line(painter: QPainter, row: TextRow, places: RowPlaces, lit: str) -> None:
    if lit:
        painter.setPen(colour(lit))
        painter.setBrush(colour("card"))
        painter.drawRoundedRect(QRectF(places.body).adjusted(0.5, 0.5, -0.5, -0.5), px(5), px(5))
    for paragraph, place in zip(row.paragraphs, places.paragraphs, strict=True):
        _paint_paragraph(painter, place, paragraph)
    draw_text(painter, places.button, row.button, font(12), "accent", CENTRE)


def paint_row(painter: QPainter, row: TextRow, width: int, picture: bytes | None, lit: str) -> None:
    """``lit`` is the tone of its outline while it has the keyboard or is pointed at."""
    places = places_of(row, width)
    if row.is_line:
        _paint_line(painter, row, places, lit)
        return
    if row.is_card:
        painter.setPen(QPen(colour(lit or row.outline or "card"), 2 if row.outline else 1))
        painter.setBrush(colour("card"))
        painter.drawRoundedRect(QRectF(places.body).adjusted(1, 1, -1, -1), px(7), px(7))
    if row.icon:
        draw_thumbnail(painter, places.picture, picture, row.icon)
    if row.ticked is not None:
        draw_tick_box(painter, places.box, row.ticked, bool(lit) and not row.is_card)
    for paragraph, place in zip(row.paragraphs, places.paragraphs, strict=True):
        _paint_paragraph(painter, place, paragraph)
    if row.button:
        _paint_button(painter, places.button, row, width >= px(_WIDE))
    if row.has_menu:
        dots = QRect(0, 0, px(14), px(14))
        dots.moveCenter(places.menu.center())
        icon("more", "plain" if lit else "edge").paint(painter, dots)


def _paint_paragraph(painter: QPainter, rect: QRect, paragraph: RowText) -> None:
    face = font(paragraph.size, paragraph.bold)
    if paragraph.one_line:
        draw_text(painter, rect, paragraph.text, face, paragraph.tone, keeps_number=False)
    else:
        painter.setFont(face)
        painter.setPen(colour(paragraph.tone))
        painter.drawText(rect, _WRAPPED, paragraph.text)


def _paint_button(painter: QPainter, rect: QRect, row: TextRow, is_wide: bool) -> None:
    is_quiet = not (row.primary or is_wide)
    painter.setPen(colour("edge" if is_quiet else "accent"))
    painter.setBrush(colour("accent" if row.primary else "card"))
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), px(6), px(6))
    tone = "plain" if is_quiet else "accent"
    face = font(13 if is_wide else 12, bold=not is_quiet)
    draw_text(painter, rect, row.button, face, "ink" if row.primary else tone, CENTRE)
