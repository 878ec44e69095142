"""Drawing the state of play for the players, on a page 720 high or 1,280 wide."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPixmap

from cyborg_gui.core.language import _, labelled
from cyborg_gui.engine.onlooker import TrackSeen
from cyborg_gui.reports.players_view import FigureSeen, RollLine, View
from cyborg_gui.story.clock_standing import Standing
from cyborg_gui.ui.kit.card_painting import gauge_tone
from cyborg_gui.ui.kit.dial import draw_hands, draw_pie
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.labels import CENTRE, RIGHT
from cyborg_gui.ui.players.look import Look
from cyborg_gui.ui.presenters.players_screen import fitted_crowd

_MARGIN = 36
_GAP = 10
_HEAD = 104
_FOOT = 104
_TRACK = 104
_SHORTEST_FACE = 46
_ROLLS_ABREAST = 4
_CLOCKS_ABREAST = 4


class PlayersBoard:
    """One painting of a ``View``: the round, the two camps, the chase and the last rolls."""

    def __init__(self, look: Look, painter: QPainter, portrait: Callable[[str], QPixmap]) -> None:
        self._look = look
        self._painter = painter
        self._portrait = portrait
        self._write = partial(look.write, painter)

    def draw(self, page: QRectF, view: View, party: str) -> None:
        room = page.adjusted(_MARGIN, 18, -_MARGIN, -24)
        head = QRectF(room.x(), room.y(), room.width(), 76)
        used = self._write(head, view.title.upper(), 56)
        if view.turn:
            ours = any(face.acting for face in view.party)
            turn = labelled(_("To act"), view.turn).upper()
            tone = "accent" if ours else "foe"
            self._write(head.adjusted(used + 40, 0, 0, 0), turn, 56, tone, RIGHT)
        room.setTop(_HEAD)
        if view.clocks:
            room.setTop(room.y() + self._clocks(room, view.clocks))
        if view.rolls:
            self._rolls(QRectF(room.x(), room.bottom() - _FOOT, room.width(), _FOOT), view.rolls)
        room.setBottom(room.bottom() - _FOOT - 16)
        if view.track:
            self._track(QRectF(room.x(), room.y(), room.width(), _TRACK), view.track)
            room.setTop(room.y() + _TRACK)
        if view.foes:
            split = room.width() * (0.42 if len(view.foes) > 8 else 0.5)
            self._camp(room.adjusted(split + 16, 0, 0, 0), _(self._look.FOES), view.foes, "foe")
            room.setWidth(split - 16)
        self._camp(room, party, view.party, "accent")

    def _clocks(self, room: QRectF, clocks: Sequence[Standing]) -> float:
        """Gives the height that they take."""
        rows = ceil(len(clocks) / _CLOCKS_ABREAST)
        columns = ceil(len(clocks) / rows)
        width = (room.width() + _GAP) / max(2, columns)
        height = min(84, 150 / rows)
        for n, clock in enumerate(clocks):
            row, column = divmod(n, columns)
            side = height * 0.82
            face = QRectF(room.x() + column * width, room.y() + row * height, side, side)
            tone = "bad" if clock.is_full else "warning"
            ink = self._look.colour(tone)
            if clock.segments:
                ground = self._look.colour("window")
                draw_pie(self._painter, face, clock.filled, clock.segments, ink, ground)
            else:
                draw_hands(self._painter, face, clock.time, clock.share_run, ink)
            line = QRectF(face.right() + 14, face.y(), width - side - 14 - _GAP, side * 0.56)
            self._write(line, clock.name, side * 0.5)
            line.translate(0, side * 0.5)
            self._write(line, clock.words, side * 0.36, tone, title=False)
        return rows * height

    def _camp(self, room: QRectF, title: str, faces: Sequence[FigureSeen], tone: str) -> None:
        self._write(QRectF(room.x(), room.y(), room.width(), 32), title.upper(), 28, tone)
        room = room.adjusted(0, 38, 0, _GAP)
        most = max(1, int(room.height() // _SHORTEST_FACE))
        faces = fitted_crowd(faces, 2 * most)
        columns = 2 if len(faces) > most or (room.width() > 1000 and len(faces) > 3) else 1
        rows = max(1, -(-len(faces) // columns))
        width = (room.width() + _GAP) / columns
        height = min(150, room.height() / rows)
        for n, face in enumerate(faces):
            tall = height if face.vigour is not None or tone == "accent" else min(height, 84)
            at = room.topLeft() + QPointF(n // rows * width, n % rows * tall)
            rect = QRectF(at.x(), at.y(), width - _GAP, tall - _GAP)
            self._look.frame(self._painter, rect, tone if face.acting else "")
            self._face(rect.adjusted(14, 4, -14, -4), face, tone)

    def _face(self, rect: QRectF, face: FigureSeen, tone: str) -> None:
        painter = self._painter
        size = min(42, max(32, rect.height() * 0.42), rect.width() / 11)
        if not (picture := self._portrait(face.portrait)).isNull() and rect.width() > 400:
            side = rect.height() - 8
            across = min(picture.width(), picture.height())
            cropped = QRectF((picture.width() - across) / 2, 0, across, across)
            painter.drawPixmap(QRectF(rect.x() - 6, rect.y() + 4, side, side), picture, cropped)
            rect = rect.adjusted(side + 8, 0, 0, 0)
        line = QRectF(rect)
        ink = face.tone
        if face.vigour is not None:
            roomy = rect.height() >= 70
            line.setHeight(rect.height() * 0.5 if roomy else rect.height() - 6)
            bar = QRectF(rect.x(), line.bottom(), rect.width(), 9 if roomy else 5)
            ink = "plain"
            painter.fillRect(bar, self._look.colour("line"))
            bar.setWidth(bar.width() * face.vigour)
            painter.fillRect(bar, self._look.colour(gauge_tone(face.vigour)))
            if roomy:
                foot = rect.adjusted(0, line.height() + 11, 0, 0)
                self._write(
                    foot, face.troubles, min(26, foot.height() * 0.8), "warning", title=False
                )
        line.setRight(line.right() - self._write(line, face.health, size, ink, RIGHT) - 12)
        if face.acting:  # A frame's colour alone must not say it.
            sign = QRectF(line.x(), line.center().y() - size * 0.35, size * 0.7, size * 0.7)
            icon("actor", self._look.COLOURS[tone]).paint(painter, sign.toRect())
            line.setLeft(sign.right() + 6)
        used = self._write(line, face.name, size, "muted" if face.tone == "muted" else "plain")
        if face.vigour is None or rect.height() < 70:
            self._write(
                line.adjusted(used + 12, 0, 0, 0), face.troubles, 24, "warning", title=False
            )

    def _rolls(self, room: QRectF, rolls: Sequence[RollLine]) -> None:
        if len(rolls) > _ROLLS_ABREAST:
            self._many_rolls(room, rolls)
            return
        width = (room.width() + _GAP) / len(rolls)
        for n, roll in enumerate(rolls):
            rect = QRectF(room.x() + n * width, room.y(), width - _GAP, room.height())
            self._look.frame(self._painter, rect)
            top = rect.adjusted(16, 6, -16, -62)
            below = rect.adjusted(16, 40, -16, -4)
            self._write(top, roll.who, 30, "muted")
            size = 54 if len(rolls) == 1 else 38
            used = self._write(below, roll.dice, size)
            beside = below.adjusted(used + 24, 0, 0, 0)
            self._write(
                beside, roll.outcome.upper(), size * (0.68 if roll.harm else 0.8), roll.tone
            )

    def _many_rolls(self, room: QRectF, rolls: Sequence[RollLine]) -> None:
        """In two rows, where the colour of a die is its verdict if there is no room to say it."""
        columns = ceil(len(rolls) / 2)
        width = (room.width() + _GAP) / columns
        height = (room.height() + _GAP) / 2
        for n, roll in enumerate(rolls):
            row, column = divmod(n, columns)
            rect = QRectF(room.x() + column * width, room.y() + row * height, width, height)
            rect.adjust(0, 0, -_GAP, -_GAP)
            self._look.frame(self._painter, rect)
            line = rect.adjusted(12, 0, -12, 0)
            tone = roll.tone
            result = f"{roll.dice}  {roll.verdict.upper()}" if columns <= 3 else roll.dice
            used = self._write(line.adjusted(line.width() / 3, 0, 0, 0), result, 28, tone, RIGHT)
            self._write(line.adjusted(0, 0, -used - 10, 0), roll.who, 26, "muted")

    def _track(self, room: QRectF, track: TrackSeen) -> None:
        painter = self._painter
        width = room.width() / len(track.stops)
        road = room.y() + 54
        points = [QPointF(room.x() + (n + 0.5) * width, road) for n in range(len(track.stops))]
        for end, tone in ((points[-1], "line"), (points[track.at], "plain")):
            painter.setPen(QPen(self._look.colour(tone), 5))
            painter.drawLine(points[0], end)
        for n, (stop, point) in enumerate(zip(track.stops, points, strict=True)):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._look.colour("plain" if n <= track.at else "edge"))
            painter.drawEllipse(point, 8, 8)
            words = QRectF(point.x() - width / 2, road + 10, width, 34)
            self._write(words, stop, 28, "plain" if n == track.at else "muted", CENTRE)
        tones = ("accent", "foe") if track.pursuing else ("foe", "accent")
        for point, tone, shift in zip((points[0], points[track.at]), tones, (-30, 30), strict=True):
            # Level with each other, they stand side by side.
            place = QRectF(point.x() - 28 + (0 if track.at else shift), room.y() - 8, 56, 56)
            icon(track.picture, self._look.COLOURS[tone], side=192).paint(painter, place.toRect())
