"""The menu that spends a character's adventure points."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.simulacres.presenters.figure.spending import SpendingPresenter
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.spending import ask_name


def fill_offers(
    menu: QMenu, session: Session, anchor: QWidget, hero: Hero, mission: str | None = None
) -> None:
    offers = SpendingPresenter(session.campaign, hero, mission).menu()
    fill_menu(menu, offers, partial(_ask_hobby, anchor))


def _ask_hobby(anchor: QWidget, presenter: SpendingPresenter) -> None:
    ask_name(anchor, _("Hobby"), _("Add"), presenter.buy_hobby, presenter.hobby_price())
