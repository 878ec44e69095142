"""How one card is laid out and painted.

Its first line has the name, the badges that fit beside it and the value. Urgent badges are never
left out: those that do not fit there take the foot of the card, and then lines of their own.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeAlias

from PySide6.QtCore import QBuffer, QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QImage, QImageReader, QPainter, QPainterPath, QPen

from cyborg_gui.ui.kit import gauge_parts
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.labels import CENTRE, RIGHT, draw_text, text_width
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.presenters.cards import Badge, Card

PictureSource: TypeAlias = Callable[[str], bytes | None]
"""Gives the content of a picture from its id."""
ROOMY = 47
"""The least height of a card that has a foot."""
_BADGE_LINE = 19
_BADGE_GAP = 4
_COUNT_WIDTH = 22
_SHORTEST_NAME = 96
_SIGN_WIDTH = 17
_MARGIN = 9
_SIGNS = {
    "actor": ("actor", "accent"),
    "current": ("actor", "accent"),
    "target": ("fight", "foe"),
    "": ("tick", "muted"),
}


def gauge_tone(share: float) -> str:
    if share > 0.5:
        return "good"
    return "warning" if share > 0.25 else "bad"


def draw_gauge(painter: QPainter, rect: QRect, share: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for part, tone in ((1.0, "line"), (min(1.0, share), gauge_tone(share))):
        if part > 0:
            painter.setBrush(colour(tone))
            bar = QRectF(rect.x(), rect.y(), rect.width() * part, rect.height())
            painter.drawRoundedRect(bar, rect.height() / 2, rect.height() / 2)


def _hatch(painter: QPainter, gauge: QRect, one: float, other: float, tone: str) -> None:
    """The part of a gauge that lies between two shares."""
    left, right = sorted(gauge.x() + gauge.width() * max(0, min(1, s)) for s in (one, other))
    painter.save()
    painter.setClipRect(QRectF(left, gauge.y(), right - left, gauge.height()))
    painter.fillRect(gauge, colour("line"))
    painter.setPen(QPen(colour(tone), px(2.5)))
    slant = gauge.height() + 2
    for x in range(int(left) - slant, int(right) + 1, px(7)):
        painter.drawLine(QPointF(x, gauge.y() + slant - 1), QPointF(x + slant, gauge.y() - 1))
    painter.restore()


def _name_face() -> QFont:
    return font(14, bold=True)


def _value_face(card: Card) -> QFont:
    """Beside several gauges, it is no longer the card's main figure."""
    return font(12) if card.parts else font(17, title=True)


def _badge_face() -> QFont:
    return font(11, bold=True)


def _badge_width(badge: Badge) -> int:
    return text_width(badge[0], _badge_face()) + px(10)


def _width_of(badges: Sequence[Badge]) -> int:
    return sum(_badge_width(badge) + px(_BADGE_GAP) for badge in badges)


def _has_foot(card: Card, height: int) -> bool:
    return height >= px(ROOMY) and bool(card.left or card.right)


@lru_cache(maxsize=500)
def urgent_lines(card: Card, width: int, text_size: int) -> list[list[Badge]]:
    """A card's urgent badges, line by line. The first line is the name's, and may have none.

    ``text_size`` only keeps the answers for one size of text apart from those for another.
    """
    inside = width - 2 * px(_MARGIN) - 2
    name = min(text_width(card.title, _name_face()), px(_SHORTEST_NAME))
    # Room is always kept for the sign, or a card would change height when it is selected.
    room = inside - px(_SIGN_WIDTH + 12) - name - text_width(card.whole_value, _value_face(card))
    lines: list[list[Badge]] = [[]]
    for badge in card.badges[: card.urgent]:
        if _width_of([*lines[-1], badge]) > room:
            lines.append([])
            room = inside
        lines[-1].append(badge)
    return lines


def added_height(card: Card, width: int, height: int) -> int:
    """What a card needs, over the usual height of its list, to show all that is urgent."""
    if not card.urgent:
        return 0
    free_lines = 2 if _has_foot(card, height) else 1
    return max(0, len(urgent_lines(card, width, px(100))) - free_lines) * px(_BADGE_LINE)


def _draw_pills(painter: QPainter, room: QRect, badges: Sequence[Badge]) -> QRect:
    """Gives the room that is left."""
    for badge in badges:
        text, tone = badge
        width = min(_badge_width(badge), room.width())
        height = min(px(17), room.height() - 1)
        pill = QRect(room.x(), room.y() + (room.height() - height + 1) // 2, width, height)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour(tone))
        painter.drawRoundedRect(pill, px(4), px(4))
        draw_text(painter, pill.adjusted(px(4), 0, -px(4), 0), text, _badge_face(), "ink", CENTRE)
        room = room.adjusted(width + px(_BADGE_GAP), 0, 0, 0)
    return room


def _draw_other_badges(painter: QPainter, room: QRect, badges: Sequence[Badge]) -> None:
    """As many as fit, then how many more there are."""
    for index, badge in enumerate(badges):
        left = room.width() - (px(_COUNT_WIDTH) if index < len(badges) - 1 else 0)
        if _badge_width(badge) > left and (index or left < px(44)):
            if room.width() >= px(_COUNT_WIDTH - 6):
                draw_text(painter, room, f"+{len(badges) - index}", _badge_face(), badge[1])
            return
        _draw_pills(painter, QRect(room.x(), room.y(), left, room.height()), [badge])
        room = room.adjusted(min(_badge_width(badge), left) + px(_BADGE_GAP), 0, 0, 0)


def _change_tone(card: Card) -> str:
    return "good" if (card.gauge or 0) > (card.gauge_before or 0) > 0 else "bad"


def _draw_value(painter: QPainter, line: QRect, card: Card) -> int:
    """Gives its width."""
    face = _value_face(card)
    if not card.before:
        return draw_text(painter, line, card.value, face, card.tone, RIGHT)
    draw_text(painter, line, card.value, face, _change_tone(card), RIGHT)
    whole = text_width(card.whole_value, face)
    start = line.adjusted(max(0, line.width() - whole), 0, 0, 0)
    draw_text(painter, start, card.whole_value.removesuffix(card.value), face, "muted")
    return whole


def _draw_name_line(
    painter: QPainter, line: QRect, card: Card, urgent: Sequence[Badge], others: Sequence[Badge]
) -> None:
    line = line.adjusted(0, 0, -_draw_value(painter, line, card) - px(6), 0)
    # The outline's colour alone must not say who acts and who is aimed at.
    if card.mark or card.done:
        sign = QRect(line.x() - px(2), line.center().y() - px(7), px(15), px(15))
        icon(*_SIGNS[card.mark]).paint(painter, sign)
        line.adjust(px(_SIGN_WIDTH), 0, 0, 0)
    name_room = line.width()
    if urgent:
        name_room -= _width_of(urgent) + px(2)
    elif others:
        name_room -= min(px(70), line.width() // 4)
    name = QRect(line.x(), line.y(), name_room, line.height())
    tone = "accent" if card.mark == "current" else card.tone
    used = draw_text(painter, name, card.title, _name_face(), tone)
    left = _draw_pills(painter, line.adjusted(used + px(6), 0, 0, 0), urgent)
    _draw_other_badges(painter, left, others)


def _draw_foot(painter: QPainter, foot: QRect, card: Card, beside_badges: bool) -> None:
    """Beside urgent badges, only a text that is whole is worth its room."""
    face = font(12)
    right = card.right
    if card.short_right and text_width(right, face) + px(_SHORTEST_NAME) > foot.width():
        right = card.short_right
    if not beside_badges or text_width(right, face) <= foot.width():
        used = draw_text(painter, foot, right, face, "muted", RIGHT)
        foot = foot.adjusted(0, 0, -used - px(8), 0)
    if not beside_badges or text_width(card.left, face) <= foot.width():
        draw_text(painter, foot, card.left, face, card.left_tone, keeps_number=not card.icon)


def _draw_content(painter: QPainter, rect: QRect, card: Card, width: int, height: int) -> None:
    """``rect`` is the inside of a card of this width, in a list whose cards have this height."""
    first, *below = urgent_lines(card, width, px(100)) if card.urgent else [[]]
    has_foot = _has_foot(card, height)
    usual = rect.height() - added_height(card, width, height)
    thickness = 0 if card.gauge is None else px(5 if has_foot else 3)
    if card.parts:
        thickness = gauge_parts.row_height(usual, has_foot)
    upper = (
        (usual - thickness) * (0.52 if card.parts else 0.55) if has_foot else usual - thickness - 2
    )
    top = QRect(rect.x(), rect.y() + 1, rect.width(), int(upper))
    others = card.badges[card.urgent :]
    _draw_name_line(painter, top, card, first, () if below else others)
    gauge = QRect(rect.x(), top.bottom(), rect.width(), thickness)
    if card.parts:
        gauge_parts.draw_parts(painter, gauge.translated(0, 1), card.parts)
    elif card.gauge is not None:
        draw_gauge(painter, gauge, card.gauge)
        if card.gauge_before is not None:
            _hatch(painter, gauge, card.gauge, card.gauge_before, _change_tone(card))
    rest = rect.adjusted(0, top.height() + (thickness or -px(3)), 0, -1)
    line = rest
    for index, badges in enumerate(below):
        step = rest.height() // len(below)
        line = QRect(rest.x(), rest.y() + index * step + 1, rest.width(), step)
        line = _draw_pills(painter, line, badges)
    if below and others:
        _draw_other_badges(painter, line, others)
    elif has_foot:
        _draw_foot(painter, line, card, beside_badges=bool(below))


def _covering(content: bytes, size: QSize) -> QImage:
    """A JPEG is read several times faster when its reader knows that it is wanted small."""
    source = QBuffer()
    source.setData(content)
    reader = QImageReader(source)
    reader.setScaledSize(reader.size().scaled(size, Qt.AspectRatioMode.KeepAspectRatioByExpanding))
    return reader.read()


def draw_thumbnail(painter: QPainter, square: QRect, content: bytes | None, drawing: str) -> None:
    """The picture, cropped to fill the square; without one, the icon called ``drawing``."""
    frame = QPainterPath()
    frame.addRoundedRect(QRectF(square), px(6), px(6))
    painter.fillPath(frame, colour("field"))
    size = square.size() * painter.device().devicePixelRatioF()
    picture = _covering(content, size) if content else QImage()
    if picture.isNull():
        margin = square.width() // 5
        inside = square.adjusted(margin, margin, -margin, -margin)
        icon(drawing, "muted", side=128).paint(painter, inside)
        return
    # A face is nearer to the top of a portrait than to its foot.
    corner = QPoint((picture.width() - size.width()) // 2, (picture.height() - size.height()) // 4)
    painter.save()
    painter.setClipPath(frame)
    painter.drawImage(square, picture, QRect(corner, size))
    painter.restore()


def paint_card(
    card: Card,
    edge: str,
    height: int,
    painter: QPainter,
    rect: QRect,
    pictures: PictureSource | None = None,
) -> None:
    """``edge`` is the colour of its outline, and ``height`` the usual one in its list."""
    if not card.id:
        face = font(17, title=True)
        used = draw_text(painter, rect.adjusted(2, 0, 0, 0), card.title.upper(), face, card.tone)
        note = rect.adjusted(used + px(10), 0, 0, 0)
        if note.width() >= min(px(60), text_width(card.left, font(12))):
            draw_text(painter, note, card.left, font(12), "muted")
        return
    painter.setPen(QPen(colour(edge), 2 if edge in ("foe", "accent") else 1))
    painter.setBrush(colour("card"))
    body = rect.adjusted(1, 1, -1, -px(4))
    painter.drawRoundedRect(body, px(6), px(6))
    inside = body.adjusted(px(_MARGIN), 0, -px(_MARGIN), 0)
    if card.icon:
        side = body.height() - px(10)
        square = QRect(body.x() + px(6), body.y() + px(5), side, side)
        content = pictures(card.picture) if pictures and card.picture else None
        draw_thumbnail(painter, square, content, card.icon)
        inside.setLeft(square.right() + px(_MARGIN))
    if card.is_fold:
        used = draw_text(painter, inside, card.right, font(12), "accent", RIGHT)
        inside.adjust(0, 0, -used - px(8), 0)
        draw_text(painter, inside, card.title, font(12), "muted")
    else:
        _draw_content(painter, inside, card, rect.width(), height)
