"""The menu that spends a runner's karma, and its forms."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.presenters.figure.purchases import (
    Describing,
    Naming,
    PurchaseForm,
    Specialising,
)
from cyborg_gui.games.anarchy.presenters.figure.spending import SpendingPresenter
from cyborg_gui.games.anarchy.rules.book import Book, Perk, Weapon
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.views.figure.scores import ask_specialisation
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import column, holder
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.widgets.field_form import FieldForm, entry_inputs
from cyborg_gui.ui.widgets.spending import PriceLabel, ask_name


def fill_offers(
    campaign: Campaign, runner: Runner, menu: QMenu, anchor: QWidget, mission: str | None = None
) -> None:
    presenter = SpendingPresenter(campaign, runner, mission)
    fill_menu(menu, presenter.menu(), partial(_open_form, anchor))


def _open_form(anchor: QWidget, form: PurchaseForm) -> None:
    match form:
        case Specialising():
            ask_specialisation(anchor, form)
        case Naming():
            ask_name(anchor, form.title, _("Buy"), form.buy, form.price())
        case Describing():
            _describe(anchor, form)


def _describe(anchor: QWidget, presenter: Describing[Any]) -> None:
    """The form of an amp, a quality or a weapon, over its price."""
    advice = caption(wrap=True)
    price = PriceLabel()

    def show(thing: Perk | Weapon, _key: str = "") -> None:
        presenter.edit(thing)
        form.show(presenter.thing)
        price.quote(presenter.price())

    form: FieldForm[Book, Any] = FieldForm(lambda: presenter.buyer.book, show)
    body = holder(column(advice, entry_inputs(form, presenter.layout), price))
    advice.say(presenter.advice())
    show(presenter.thing)
    Popover(anchor, presenter.title, body, verb=_("Buy"), command=presenter.buy)
