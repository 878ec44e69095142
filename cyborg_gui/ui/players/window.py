"""The players' window. It has no controls: the GM drives it from the main one."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, QVariantAnimation
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.reports.players_view import View, players_view
from cyborg_gui.ui.kit.labels import CENTRE
from cyborg_gui.ui.players.board import Board
from cyborg_gui.ui.players.look import Look
from cyborg_gui.ui.session import Session

_PAGE = QSizeF(1280, 720)
_REVELATION = 8.0


class Shown(NamedTuple):
    """A picture or a handout, in place of the state of play."""

    title: str
    text: str
    picture: QPixmap


class PlayersWindow(QWidget):
    def __init__(self, session: Session, main: QWidget, look: Look) -> None:
        super().__init__()
        self.session, self._main, self._look = session, main, look
        self.view, self.blank = View(), False
        self.shown: Shown | None = None
        self._portraits: dict[str, QPixmap] = {}
        self.revealing = QVariantAnimation(
            self, startValue=0.0, endValue=_REVELATION, duration=int(_REVELATION * 1000)
        )
        self.revealing.valueChanged.connect(self._animate)
        self.revealing.finished.connect(self.update)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.setWindowIcon(main.windowIcon())
        self.setMinimumSize(480, 270)
        session.changed.connect(self.refresh)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenRemoved.connect(self._screen_removed)

    def open(self) -> None:
        """Over the whole of another screen, if there is one."""
        self.view = players_view(self.session.campaign, self.session.game)
        others = [screen for screen in QGuiApplication.screens() if screen != self._main.screen()]
        if others:
            self.setGeometry(others[0].geometry())
            self.showFullScreen()
        else:
            self._beside_the_main_one()
        self.refresh()

    def refresh(self) -> None:
        if self.isVisible():
            self.setWindowTitle(_("Players’ screen"))
            before, self.view = self.view, players_view(self.session.campaign, self.session.game)
            if self.view.title != before.title:  # Play has moved on.
                self.shown = None
            if self.view.revelation != before.revelation:
                self.revealing.stop()
                if self.view.revelation:
                    self.revealing.start()
            self.update()

    def set_blank(self, blank: bool) -> None:
        self.blank = blank
        self.update()

    def push(self, title: str = "", text: str = "", picture: bytes | None = None) -> None:
        """With nothing, back to the state of play."""
        (pixmap := QPixmap()).loadFromData(picture or b"")
        self.shown = Shown(title, text, pixmap) if title or text or picture else None
        self.set_blank(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        if self.blank:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        scale = min(self.width() / _PAGE.width(), self.height() / _PAGE.height())
        painter.scale(scale, scale)
        page = QRectF(0, 0, self.width() / scale, self.height() / scale)
        self._look.ground(painter, page)
        if self.shown:
            self._draw_shown(painter, page.adjusted(36, 18, -36, -24), self.shown)
        else:
            board = Board(self._look, painter, self._portrait)
            board.draw(page, self.view, _(self.session.game.words.party))
        if self.view.revelation and self.revealing.state() == QVariantAnimation.State.Running:
            self._look.reveal(painter, page, self.view.revelation, self.revealing.currentValue())

    def _draw_shown(self, painter: QPainter, room: QRectF, shown: Shown) -> None:
        if shown.title:
            head = QRectF(room.x(), room.y(), room.width(), 64)
            self._look.write(painter, head, shown.title.upper(), 48, "accent", CENTRE)
            room.setTop(head.bottom() + 12)
        if not shown.picture.isNull():
            space = QRectF(room)
            space.setHeight(room.height() * (0.72 if shown.text else 1))
            size = QSizeF(shown.picture.size()).scaled(
                space.size(), Qt.AspectRatioMode.KeepAspectRatio
            )
            (place := QRectF(QPointF(), size)).moveCenter(space.center())
            painter.drawPixmap(place, shown.picture, QRectF(shown.picture.rect()))
            room.setTop(space.bottom() + 16)
        else:
            room.adjust(90, 50, -90, 0)
        self._look.paragraph(painter, room, shown.text, 46)

    def _portrait(self, id_: str) -> QPixmap:
        if id_ not in self._portraits:
            self._portraits[id_] = picture = QPixmap()
            picture.loadFromData(self.session.campaign.pictures.get(id_) or b"")
        return self._portraits[id_]

    def _animate(self, seconds: float) -> None:
        if seconds < 3:  # After that it stands still.
            self.update()

    def _screen_removed(self) -> None:
        """Left as it was, it would cover the GM's own screen."""
        if self.isVisible():
            self._beside_the_main_one()

    def _beside_the_main_one(self) -> None:
        self.showNormal()
        room = self._main.screen().availableGeometry()
        self.resize(QSize(960, 540).boundedTo(room.size()))
        self.move(room.center() - self.rect().center())
