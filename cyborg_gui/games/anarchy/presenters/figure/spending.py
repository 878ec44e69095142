"""What a runner's karma can buy."""

from collections.abc import Iterable
from functools import partial

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import capitalised, dotted, sort_key
from cyborg_gui.games.anarchy.fields.entries import BOUGHT_AMP, BOUGHT_QUALITY, CARRIED_WEAPON
from cyborg_gui.games.anarchy.play import karma as spending
from cyborg_gui.games.anarchy.presenters.figure.gear import blank_perk, blank_weapon, on_offer
from cyborg_gui.games.anarchy.presenters.figure.purchases import (
    Buyer,
    Describing,
    Naming,
    PurchaseForm,
    Raising,
    Specialising,
)
from cyborg_gui.games.anarchy.rules import advancement
from cyborg_gui.games.anarchy.rules.fighters import Purchase, PurchaseKind, Runner
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import karma, names
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.menu import (
    SEPARATOR,
    FormEntry,
    Menu,
    MenuEntry,
    Submenu,
    catalogue,
    tidied,
)
from cyborg_gui.ui.presenters.spending import Priced


class SpendingPresenter:
    """``mission``: the run whose log gets the purchases, if not the one under way."""

    def __init__(self, campaign: Campaign, runner: Runner, mission: str | None = None) -> None:
        self.book = book_of(campaign)
        self._runner = runner
        self._offers = advancement.offers(self.book, runner)
        buy = partial(spending.spend, campaign, runner.id, mission=mission)
        self._buyer = Buyer(self.book, runner, buy)
        self._refund = partial(spending.refund_last, campaign, runner.id, mission)

    def menu(self) -> Menu[PurchaseForm]:
        scale = self.book.scale
        buyer = self._buyer
        skills = self._by_name("skill")
        attributes = (each for each in self._offers if each.kind == "attribute")
        gear = Naming(buyer, _("Piece of gear"), advancement.gear)
        contact = Naming(buyer, _("Contact"), advancement.contact)
        return tidied(
            [
                Submenu(_("Attributes"), self._entries(attributes)),
                Submenu(_("Its skills"), self._entries(each for each in skills if each.to > 1)),
                Submenu(_("New skill"), self._entries(each for each in skills if each.to == 1)),
                self._form(Specialising(buyer), _("Specialisation…"), scale.specialisation),
                SEPARATOR,
                Submenu(_("Amps"), self._amps()),
                Submenu(_("Qualities"), self._qualities()),
                Submenu(_("Weapons"), self._weapons()),
                self._form(gear, _("A piece of gear…"), scale.gear),
                self._form(contact, _("A contact…"), scale.contact),
                SEPARATOR,
                *self._history(),
            ]
        )

    def _amps(self) -> Menu[PurchaseForm]:
        buyer = self._buyer
        own = Describing(buyer, _("New amp"), BOUGHT_AMP, blank_perk("amp"), advancement.entry)
        raised = [
            self._form(Raising(buyer, each.perk), self._text(each), each.price)
            for each in self._by_name("upgrade")
            if each.perk
        ]
        new = self._entries(self._by_name("amp"))
        return catalogue(FormEntry(_("Something else…"), own), raised, new)

    def _qualities(self) -> Menu[PurchaseForm]:
        blank = blank_perk("good")
        own = Describing(self._buyer, _("New quality"), BOUGHT_QUALITY, blank, advancement.entry)
        return catalogue(
            self._form(own, _("Something else…"), self.book.scale.quality),
            self._entries(self._by_name("riddance")),
            self._entries(self._by_name("quality")),
        )

    def _weapons(self) -> Menu[PurchaseForm]:
        blank = blank_weapon()
        own = Describing(self._buyer, _("New weapon"), CARRIED_WEAPON, blank, advancement.weapon)
        return catalogue(
            self._form(own, _("Something else…"), self.book.scale.weapon),
            self._entries(self._by_name("weapon")),
        )

    def _by_name(self, kind: PurchaseKind) -> list[Purchase]:
        offers = (offer for offer in self._offers if offer.kind == kind)
        return sorted(offers, key=lambda offer: sort_key(local(offer.name)))

    def _form(self, form: PurchaseForm, text: str, price: int) -> FormEntry[PurchaseForm]:
        return FormEntry(self._buyer.purse.priced(text, price), form)

    def _entries(self, offers: Iterable[Purchase]) -> list[MenuEntry]:
        buyer = self._buyer
        return buyer.purse.entries(
            Priced(self._text(each), each.price, partial(buyer.buy, each), buyer.objection(each))
            for each in offers
        )

    def _text(self, offer: Purchase) -> str:
        name = local(offer.name)
        match offer.kind:
            case "attribute":
                return karma.bought(offer)
            case "upgrade":
                return _("Raise “{name}”…", name=name)
            case "skill" if offer.to > 1:
                return karma.bought(offer)
            case "riddance":
                return _("Lose “{name}”", name=name)
            case "weapon" if offer.weapon:
                return f"{name} ({names.listed_damage(offer.weapon)})"
            case "amp" | "quality" if offer.perk:
                return on_offer(self.book, offer.perk)
        return name

    def _history(self) -> Menu[PurchaseForm]:
        """The latest first, which can be refunded."""
        lines = [
            dotted(capitalised(karma.bought(each)), karma.amount(each.price))
            for each in reversed(self._runner.purchases)
        ]
        if not lines:
            return []
        earlier = (MenuEntry(line, self._refund, enabled=False) for line in lines[1:])
        refund = MenuEntry(labelled(_("Refund"), lines[0]), self._refund)
        return [Submenu(_("Already bought"), [refund, *earlier]) if lines[1:] else refund]
