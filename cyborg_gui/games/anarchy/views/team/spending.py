"""The menu that spends a runner's karma, and its forms."""

from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.engine.fields import EntryForm
from cyborg_gui.games.anarchy.fields.entries import BOUGHT_AMP, BOUGHT_QUALITY, CARRIED_WEAPON
from cyborg_gui.games.anarchy.presenters.figure.spending import PurchaseForm, SpendingPresenter
from cyborg_gui.games.anarchy.rules.book import Book, Perk, Weapon
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.views.figure.scores import ask_specialisation
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.widgets.field_form import FieldForm, entry_inputs
from cyborg_gui.ui.widgets.spending import ask_name

T = TypeVar("T", Perk, Weapon)


def fill_offers(
    campaign: Campaign, runner: Runner, menu: QMenu, anchor: QWidget, mission: str | None = None
) -> None:
    presenter = SpendingPresenter(campaign, runner, mission)
    fill_menu(menu, presenter.menu(), partial(_open_form, anchor, presenter))


def _open_form(anchor: QWidget, presenter: SpendingPresenter, form: PurchaseForm) -> None:
    match form:
        case "specialisation":
            skills = presenter.skills_to_specialise()
            ask_specialisation(anchor, skills, _("Buy"), presenter.buy_specialisation)
        case "gear":
            ask_name(anchor, _("Piece of gear"), _("Buy"), presenter.buy_gear)
        case "contact":
            ask_name(anchor, _("Contact"), _("Buy"), presenter.buy_contact)
        case "amp":
            _describe(anchor, presenter, _("New amp"), BOUGHT_AMP, presenter.blank_entry(form))
        case "quality":
            blank = presenter.blank_entry(form)
            _describe(anchor, presenter, _("New quality"), BOUGHT_QUALITY, blank)
        case "weapon":
            _describe(anchor, presenter, _("New weapon"), CARRIED_WEAPON, presenter.blank_weapon())


def _describe(
    anchor: QWidget, presenter: SpendingPresenter, title: str, layout: EntryForm[Book, T], blank: T
) -> None:
    """The form of something of the GM's own, over its price."""
    price = Label(tone="accent", face=font(bold=True))

    def show(thing: T, _key: str = "") -> None:
        form.show(thing)
        price.setText(presenter.price_of(thing))

    form: FieldForm[Book, T] = FieldForm(lambda: presenter.book, show)
    inputs = entry_inputs(form, layout)
    show(blank)
    Popover(
        anchor,
        title,
        inputs,
        price,
        verb=_("Buy"),
        command=lambda: presenter.buy_described(form.value),
    )
