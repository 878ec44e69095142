"""What a runner's karma can buy."""

from collections.abc import Iterable
from functools import partial
from typing import Literal, TypeAlias

from cyborg_gui.core.language import N_, _, labelled, local
from cyborg_gui.core.text import capitalised, dotted, sort_key
from cyborg_gui.games.anarchy.play import karma as spending
from cyborg_gui.games.anarchy.rules import advancement, sheet
from cyborg_gui.games.anarchy.rules.book import Perk, Weapon
from cyborg_gui.games.anarchy.rules.fighters import Purchase, PurchaseKind, Runner
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import karma, names
from cyborg_gui.play.material import named
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.menu import (
    SEPARATOR,
    FormEntry,
    Menu,
    MenuEntry,
    MenuItem,
    Submenu,
    tidied,
)
from cyborg_gui.ui.presenters.spending import Priced, Purse

PurchaseForm: TypeAlias = Literal["specialisation", "amp", "quality", "weapon", "gear", "contact"]
"""What the GM must name or describe before it can be bought."""


class SpendingPresenter:
    """``mission``: the run whose log gets the purchases, if not the one under way."""

    def __init__(self, campaign: Campaign, runner: Runner, mission: str | None = None) -> None:
        self.book = book_of(campaign)
        self._runner = runner
        self._purse = Purse(runner.karma, karma.amount)
        self._offers = advancement.offers(self.book, runner)
        self._buy = partial(spending.spend, campaign, runner.id, mission=mission)
        self._refund = partial(spending.refund_last, campaign, runner.id, mission)

    def menu(self) -> Menu[PurchaseForm]:
        scale = self.book.scale
        skills = self._offered("skill")
        known = [each for each in skills if each.to > 1]
        new = [each for each in skills if each.to == 1]
        amps = self._with_form("amp", _("Something else…"), "upgrade", "amp")
        other_quality = self._purse.priced(_("Something else…"), scale.quality)
        other_weapon = self._purse.priced(_("Something else…"), scale.weapon)
        return tidied(
            [
                Submenu(_("Attributes"), self._entries(self._offered("attribute"))),
                Submenu(_("Its skills"), self._entries(_by_name(known))),
                Submenu(_("New skill"), self._entries(_by_name(new))),
                self._form("specialisation", _("Specialisation…"), scale.specialisation),
                SEPARATOR,
                Submenu(_("Amps"), amps),
                Submenu(
                    _("Qualities"), self._with_form("quality", other_quality, "riddance", "quality")
                ),
                Submenu(_("Weapons"), self._with_form("weapon", other_weapon, "weapon")),
                self._form("gear", _("A piece of gear…"), scale.gear),
                self._form("contact", _("A contact…"), scale.contact),
                SEPARATOR,
                *self._history(),
            ]
        )

    def _offered(self, kind: PurchaseKind) -> list[Purchase]:
        return [offer for offer in self._offers if offer.kind == kind]

    def _form(self, form: PurchaseForm, text: str, price: int) -> FormEntry[PurchaseForm]:
        return FormEntry(self._purse.priced(text, price), form)

    def _with_form(self, form: PurchaseForm, text: str, *kinds: PurchaseKind) -> Menu[PurchaseForm]:
        """The form comes first, where a long list cannot hide it."""
        items: list[MenuItem[PurchaseForm]] = [FormEntry(text, form)]
        for kind in kinds:
            items += [SEPARATOR, *self._entries(_by_name(self._offered(kind)))]
        return items

    def _entries(self, offers: Iterable[Purchase]) -> list[MenuEntry]:
        return self._purse.entries(
            Priced(self._text(each), each.price, partial(self._buy, each), self._objection(each))
            for each in offers
        )

    def _text(self, offer: Purchase) -> str:
        name = local(offer.name)
        match offer.kind:
            case "attribute" | "upgrade":
                return karma.bought(offer)
            case "skill" if offer.to > 1:
                return karma.bought(offer)
            case "riddance":
                return _("Lose “{name}”", name=name)
            case "weapon" if offer.weapon:
                return f"{name} ({names.listed_damage(offer.weapon)})"
            case "amp" | "quality" if offer.perk:
                figures = names.effect_figures(self.book, offer.perk)
                return f"{name} ({figures})" if figures else name
        return name

    def _objection(self, offer: Purchase) -> str:
        message = karma.REFUSALS.get(advancement.refusal(self.book, self._runner, offer))
        return _(message) if message else ""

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

    # What the forms need.

    def skills_to_specialise(self) -> dict[str, str]:
        """Its skills, the best first. Those of too low a rank say so."""
        skills = sheet.skills_of(self.book, self._runner)
        return {
            key: dotted(
                local(skills[key].name), self._objection(advancement.specialisation(self.book, key))
            )
            for key in names.owned(self.book, self._runner) or skills
        }

    def buy_specialisation(self, skill: str, typed: str) -> None:
        name = typed.strip() or sheet.skills_of(self.book, self._runner)[skill].name
        self._buy(advancement.specialisation(self.book, skill, name))

    def buy_gear(self, typed: str) -> None:
        self._buy(advancement.gear(self.book, typed.strip() or _("Piece of gear")))

    def buy_contact(self, typed: str) -> None:
        self._buy(advancement.contact(self.book, typed.strip() or _("Contact")))

    def blank_entry(self, form: PurchaseForm) -> Perk:
        if form == "amp":
            return Perk("entry", named(N_("New amp")), "amp", cost=1)
        return Perk("entry", named(N_("New quality")), "good")

    def blank_weapon(self) -> Weapon:
        return Weapon("weapon", named(N_("New weapon")), damage=5)

    def price_of(self, thing: Perk | Weapon) -> str:
        """It follows what the GM types in the form."""
        return self._purse.priced("", self._purchase_of(thing).price)

    def buy_described(self, thing: Perk | Weapon) -> None:
        self._buy(self._purchase_of(thing))

    def _purchase_of(self, thing: Perk | Weapon) -> Purchase:
        if isinstance(thing, Perk):
            return advancement.entry(self.book, thing)
        return advancement.weapon(self.book, thing)


def _by_name(offers: Iterable[Purchase]) -> list[Purchase]:
    return sorted(offers, key=lambda offer: sort_key(local(offer.name)))
