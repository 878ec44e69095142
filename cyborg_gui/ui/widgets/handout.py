"""Giving a handout: on the players' screen, or else over the whole window, to be turned."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.playing import hand_over
from cyborg_gui.story.records import MissionPart
from cyborg_gui.ui.kit.labels import CENTRE, Label, shortened
from cyborg_gui.ui.kit.layout import STRETCH, column, holder, row, scrolling
from cyborg_gui.ui.kit.markdown_document import themed_look
from cyborg_gui.ui.kit.markdown_view import MarkdownView
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session


def give_handout(session: Session, anchor: QWidget, id_: str) -> None:
    campaign = session.campaign
    handout = hand_over(campaign, id_)
    if handout is None:
        return
    if session.players and session.players_watch:
        session.players.show_handout(handout)
        session.exhibited.emit(local(handout.title))
    else:
        show_handout(anchor, campaign, handout)


def show_handout(anchor: QWidget, campaign: Campaign, handout: MissionPart) -> None:
    """It hides the screen behind it, which has the GM's secrets."""
    from cyborg_gui.ui.presenters.players_screen import words_only

    window = anchor.window()
    pixmap = QPixmap()
    pixmap.loadFromData(campaign.pictures.get(handout.picture) or b"")
    picture = Label()
    text = MarkdownView(themed_look(22), campaign.pictures.get)
    text.show_blocks(words_only(handout.text))
    text.setMaximumWidth(px(900))
    if not pixmap.isNull():
        room = window.size() * (0.68 if text.blocks else 0.82) * window.devicePixelRatioF()
        pixmap = pixmap.scaled(
            room, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
        pixmap.setDevicePixelRatio(window.devicePixelRatioF())
        picture.setPixmap(pixmap)
    picture.setAlignment(CENTRE)
    middle = row(STRETCH, (text, 100), STRETCH)
    page = scrolling(holder(column(STRETCH, picture, middle, STRETCH, margin=12)))
    popover = Popover(anchor, shortened(local(handout.title), 80), (page, 1), verb=_("Close"))
    popover.setGeometry(window.geometry())
