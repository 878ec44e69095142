"""The players' window. It has no controls: the GM drives it from the main one."""

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt, QVariantAnimation
from PySide6.QtGui import QGuiApplication, QHideEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.story.records import MissionPart, NotebookEntry
from cyborg_gui.ui.kit.input_guard import guard
from cyborg_gui.ui.players.board import PlayersBoard
from cyborg_gui.ui.players.exhibit import ExhibitPainter
from cyborg_gui.ui.players.look import Look
from cyborg_gui.ui.presenters.players_screen import PlayersPresenter
from cyborg_gui.ui.session import Session

_PAGE = QSizeF(1280, 720)
_REVELATION = 8.0
"""The seconds for which a revelation takes over the screen."""


def _pixmap(picture: bytes | None) -> QPixmap:
    pixmap = QPixmap()
    pixmap.loadFromData(picture or b"")
    return pixmap


class PlayersWindow(QWidget):
    def __init__(self, session: Session, main: QWidget, look: Look) -> None:
        super().__init__()
        self.session = session
        self.presenter = PlayersPresenter(session.campaign, session.game)
        self.blank = False
        self._main = main
        self._look = look
        self._exhibit: ExhibitPainter | None = None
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
        guard(self)
        session.changed.connect(self.refresh)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenRemoved.connect(self._screen_removed)

    def open(self) -> None:
        """Over the whole of another screen, if there is one."""
        self.presenter.refresh()  # What was revealed while it was closed is not played again.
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
            if self.presenter.refresh(self.session.referee.so_far()):
                self.revealing.stop()
                if self.presenter.view.revelation:
                    self.revealing.start()
            self.update()
            self.session.players_view_changed.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.session.players_view_changed.emit()

    @property
    def exhibit_title(self) -> str:
        """Empty while it shows the state of play."""
        exhibit = self.presenter.exhibit
        return exhibit.title or _("a picture") if exhibit else ""

    def set_blank(self, blank: bool) -> None:
        self.blank = blank
        self.update()
        self.session.players_view_changed.emit()

    def show_picture(self, picture: bytes | None) -> None:
        """With none, back to the state of play."""
        self.presenter.show_picture(picture)
        self._load_exhibit()

    def show_handout(self, handout: MissionPart) -> None:
        self.presenter.show_handout(handout)
        self._load_exhibit()

    def show_entry(self, entry: NotebookEntry) -> None:
        self.presenter.show_entry(entry)
        self._load_exhibit()

    def _load_exhibit(self) -> None:
        exhibit = self.presenter.exhibit
        pictures = self.session.campaign.pictures.get
        self._exhibit = ExhibitPainter(self._look, exhibit, pictures) if exhibit else None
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
        view = self.presenter.view
        if self.presenter.exhibit and self._exhibit:
            self._exhibit.draw(painter, page.adjusted(36, 18, -36, -24))
        else:
            board = PlayersBoard(self._look, painter, self._portrait)
            board.draw(page, view, _(self.session.game.words.party))
        if view.revelation and self.revealing.state() == QVariantAnimation.State.Running:
            self._look.reveal(painter, page, view.revelation, self.revealing.currentValue())

    def _portrait(self, id_: str) -> QPixmap:
        if id_ not in self._portraits:
            self._portraits[id_] = _pixmap(self.presenter.portrait(id_))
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
