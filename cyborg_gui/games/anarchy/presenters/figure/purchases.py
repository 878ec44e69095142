"""The forms of what the GM must name or describe before karma buys it."""

from collections.abc import Callable
from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.fields import EntryForm
from cyborg_gui.games.anarchy.fields.entries import BOUGHT_AMP
from cyborg_gui.games.anarchy.presenters.figure.specialisations import SpecialisationForm
from cyborg_gui.games.anarchy.rules import advancement, sheet
from cyborg_gui.games.anarchy.rules.book import Book, Perk, Weapon
from cyborg_gui.games.anarchy.rules.fighters import Purchase, Runner
from cyborg_gui.games.anarchy.wording import karma, names
from cyborg_gui.ui.presenters.spending import Purse
from cyborg_gui.ui.presenters.wizard import Remark

Thing = TypeVar("Thing", Perk, Weapon)


class Buyer(Struct, frozen=True):
    book: Book
    runner: Runner
    buy: Callable[[Purchase], object]

    @property
    def purse(self) -> Purse:
        return Purse(self.runner.karma, karma.amount)

    def objection(self, purchase: Purchase) -> str:
        """What speaks against it, other than its price."""
        message = karma.REFUSALS.get(advancement.refusal(self.book, self.runner, purchase))
        return _(message) if message else ""

    def quote(self, purchase: Purchase) -> Remark:
        return self.purse.quote(purchase.price, self.objection(purchase))


class Naming(Struct, frozen=True):
    """A piece of gear or a contact. Left unnamed, it takes the form's title."""

    buyer: Buyer
    title: str
    purchase: Callable[[Book, str], Purchase]

    def price(self) -> Remark:
        return self.buyer.quote(self.purchase(self.buyer.book, ""))

    def buy(self, typed: str) -> None:
        self.buyer.buy(self.purchase(self.buyer.book, typed.strip() or self.title))


class Describing(Generic[Thing]):
    """An amp, a quality or a weapon of the GM's own. Its price follows what is typed."""

    def __init__(
        self,
        buyer: Buyer,
        title: str,
        layout: EntryForm[Book, Thing],
        thing: Thing,
        purchase: Callable[[Book, Thing], Purchase],
    ) -> None:
        self.buyer = buyer
        self.title = title
        self.layout: EntryForm[Book, Thing] = layout
        self.thing: Thing = thing
        self._purchase: Callable[[Book, Thing], Purchase] = purchase

    def edit(self, thing: Thing) -> None:
        self.thing = thing

    def advice(self) -> str:
        return ""

    def price(self) -> Remark:
        return self.buyer.quote(self._purchase(self.buyer.book, self.thing))

    def buy(self) -> None:
        self.buyer.buy(self._purchase(self.buyer.book, self.thing))


class Raising(Describing[Perk]):
    """An amp that the runner has. No rule says what a point of cost adds, so the GM does."""

    def __init__(self, buyer: Buyer, amp: Perk) -> None:
        super().__init__(
            buyer,
            _("Raise an amp"),
            BOUGHT_AMP,
            replace(amp, cost=amp.cost + 1),
            lambda book, improved: advancement.upgrade(book, amp, improved.cost, improved),
        )
        self._amp = amp

    def edit(self, thing: Perk) -> None:
        super().edit(replace(thing, cost=max(thing.cost, self._amp.cost + 1)))

    def advice(self) -> str:
        figures = names.effect_figures(self.buyer.book, self._amp)
        so_far = labelled(_("Until now"), dotted(_("cost {n}", n=self._amp.cost), figures))
        return f"{so_far}. {_('Change what improves.')}"

    def price(self) -> Remark:
        if replace(self.thing, cost=self._amp.cost) != self._amp:
            return super().price()
        return Remark(dotted(super().price().text, _("nothing improves yet")), "warning")


class Specialising(SpecialisationForm):
    def __init__(self, buyer: Buyer) -> None:
        super().__init__(buyer.book, buyer.runner)
        self._buyer = buyer
        self.verb = _("Buy")

    def skills(self) -> dict[str, str]:
        """Its skills, the best first. Those of too low a rank say so."""
        known = sheet.skills_of(self.book, self.fighter)
        return {
            key: dotted(
                local(known[key].name),
                self._buyer.objection(advancement.specialisation(self.book, key)),
            )
            for key in names.owned(self.book, self.fighter) or known
        }

    def price(self, skill: str) -> Remark:
        return self._buyer.quote(advancement.specialisation(self.book, skill))

    def take(self, skill: str, typed: str, fits: tuple[str, ...]) -> None:
        name = typed.strip() or sheet.skills_of(self.book, self.fighter)[skill].name
        self._buyer.buy(advancement.specialisation(self.book, skill, name, fits))


PurchaseForm: TypeAlias = Naming | Describing[Perk] | Describing[Weapon] | Specialising
