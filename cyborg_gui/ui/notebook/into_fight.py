"""Bringing a person of the notebook into a fight."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.story.records import NotebookEntry
from cyborg_gui.ui.kit.buttons import pop_menu
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.presenters.notebook.into_fight import Brought, IntoFightPresenter
from cyborg_gui.ui.session import Session


def offer_fight(session: Session, anchor: QWidget, entry: NotebookEntry) -> None:
    """A menu under the anchor, in which one choice does it."""

    def follow_up(brought: Brought) -> None:
        if brought.destination:
            session.visit(brought.destination)
        if brought.warning:
            session.warned.emit(brought.warning)
        elif brought.notice:
            session.noticed.emit(brought.notice)

    presenter = IntoFightPresenter(session.campaign, session.game, entry, follow_up)
    pop_menu(anchor, lambda menu: fill_menu(menu, presenter.menu()))
