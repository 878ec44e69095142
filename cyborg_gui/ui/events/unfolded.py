"""All that is coming, in a popover, when the screen has room for only a part of it."""

from functools import partial
from typing import Protocol

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.events.cards import OfferCard, ToldCards
from cyborg_gui.ui.events.commands import EventCommands
from cyborg_gui.ui.kit.layout import STRETCH, column, holder, scrolling
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.text_list import TextList
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.coming_up import ComingUp, Listed
from cyborg_gui.ui.session import Session

_WIDTH = 400
_FRAME = 130
"""What its title, its button and its margins take of the window's height."""


class Folded(Protocol):
    presenter: ComingUp
    commands: EventCommands

    def apply(self, id_: str) -> None: ...
    def edit(self, listed: Listed) -> None: ...
    def pop_menu(self, id_: str, at: QPoint) -> None: ...


def unfold(session: Session, view: Folded, anchor: QWidget) -> None:
    """It closes at the first answer, which the view gives."""
    presenter = view.presenter

    def dismiss(id_: str) -> None:
        popover.finish_with(partial(presenter.dismiss, id_))

    def pop_menu(id_: str, at: QPoint) -> None:
        popover.finish_with(partial(view.pop_menu, id_, at))

    offer = OfferCard(view.commands)
    told = ToldCards(session, dismiss)
    rows = TextList(presenter.title(), 0)
    area = scrolling(holder(column(offer, told, rows, STRETCH, gap=6)))
    offer.show_offer(presenter.offer())
    told.show_told(presenter.told())
    rows.show_rows(presenter.rows())
    width = px(_WIDTH)
    wanted = told.height_at(width) + rows.heightForWidth(width) + px(16)
    if not offer.isHidden():
        wanted += offer.heightForWidth(width)
    area.setFixedSize(width, min(wanted, anchor.window().height() - px(_FRAME)))
    popover = Popover(anchor, presenter.title(), area, verb=_("Close"))
    rows.button_pressed.connect(lambda id_: popover.finish_with(partial(view.apply, id_)))
    rows.opened.connect(lambda id_: popover.finish_with(partial(view.edit, presenter.find(id_))))
    rows.menu_wanted.connect(pop_menu)
    session.changed.connect(popover.close)
