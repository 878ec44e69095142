"""One of the GM's texts, formatted, with its links and roll buttons alive."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import CheckButton, DiceButton, Target, WikiLink
from cyborg_gui.core.text import Text
from cyborg_gui.play.names import names_of
from cyborg_gui.ui.kit.buttons import pop_menu
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.kit.layout import column, holder, scrolling
from cyborg_gui.ui.kit.markdown_document import Spot, themed_look
from cyborg_gui.ui.kit.markdown_view import MarkdownView
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session

_CARD_DELAY_MS = 350


class LinkedText(MarkdownView):
    """Call ``show_text`` at each refresh: a name may have come or gone."""

    def __init__(self, session: Session, size: int = 14, tone: str = "plain") -> None:
        self._card: QWidget | None = None
        self._hovered: Spot | None = None
        super().__init__(themed_look(size, tone), session.campaign.pictures.get)
        self._session = session
        self._mission = ""
        self._card_timer = QTimer(self, singleShot=True, interval=_CARD_DELAY_MS)
        self._card_timer.timeout.connect(self._show_card)
        self.followed.connect(self._open)

    def show_text(self, text: Text, mission: str = "", skip: Target | None = None) -> None:
        """``mission`` is the id of the one that it is read in, and ``skip`` the page's subject."""
        session = self._session
        self._mission = mission
        if text:
            self.show_blocks(names_of(session.campaign, session.game).linked(text, mission, skip))
        else:
            self.show_blocks(())

    def point_at(self, spot: Spot | None) -> None:
        super().point_at(spot)
        self._hide_card()
        self._hovered = spot
        if spot and isinstance(spot.link, Target):
            self._card_timer.start()
        elif spot and isinstance(spot.link, WikiLink):
            self.setToolTip(tip(_("Nothing has this name yet. A click creates it.")))

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.point_at(None)

    def _on_screen(self, spot: Spot) -> QRect:
        rect = self.rect_of(spot)
        return QRect(self.mapToGlobal(rect.topLeft()), rect.size())

    def _show_card(self) -> None:
        from cyborg_gui.ui.presenters.beside.page import page_of
        from cyborg_gui.ui.widgets.link_card import LinkCard

        spot = self._hovered
        campaign = self._session.campaign
        if spot is None or not isinstance(spot.link, Target):
            return
        if page := page_of(campaign, self._session.game, spot.link):
            self._card = LinkCard(self, page, campaign.pictures.get, self._on_screen(spot))

    def _hide_card(self) -> None:
        if self._card:
            self._card.hide()
            self._card.deleteLater()
            self._card = None

    def _open(self, spot: Spot) -> None:
        link = spot.link
        self.point_at(None)
        if isinstance(link, Target) and link.kind == "table":
            self._session.rolls_in_place().roll_table(link.id)
        elif isinstance(link, Target):
            self._session.beside_wanted.emit(link)
        elif isinstance(link, CheckButton):
            self._session.check_wanted.emit(link)
        elif isinstance(link, DiceButton):
            self._session.dice_wanted.emit(link)
        elif isinstance(link, WikiLink):
            self._offer_to_create(link.name, spot)

    def _offer_to_create(self, name: str, spot: Spot) -> None:
        from cyborg_gui.ui.presenters.beside.dead_links import creation_menu

        session = self._session
        kinds = creation_menu(session.campaign, name, self._mission, session.beside_wanted.emit)
        pop_menu(self, lambda menu: fill_menu(menu, kinds), self._on_screen(spot).bottomLeft())


class ShortText(QWidget):
    """A ``LinkedText`` that scrolls past a height, and takes no room while it is empty."""

    def __init__(self, session: Session, tallest: int, size: int = 14, tone: str = "plain") -> None:
        super().__init__()
        self._tallest = px(tallest)
        self.text = LinkedText(session, size, tone)
        self.setLayout(column(scrolling(holder(column(self.text)))))
        self.text.installEventFilter(self)

    def show_text(self, text: Text, mission: str = "", skip: Target | None = None) -> None:
        self.text.show_text(text, mission, skip)
        self.setVisible(bool(self.text.blocks))
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return False

    def _fit(self) -> None:
        height = self.text.height()
        if height > self._tallest:  # It ends between two lines.
            line = self.text.cursorRect(self.text.cursorForPosition(QPoint(0, self._tallest)))
            height = (
                line.top() if 0 < line.top() < self._tallest <= line.bottom() else self._tallest
            )
        self.setFixedHeight(height)
