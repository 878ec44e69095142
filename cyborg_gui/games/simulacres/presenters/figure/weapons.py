"""The weapons that a figure carries, and those that it could take."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import capitalised, dotted, number
from cyborg_gui.games.simulacres.rules import sheet, trials
from cyborg_gui.games.simulacres.rules.beings import Being
from cyborg_gui.games.simulacres.rules.book import Book, Weapon
from cyborg_gui.games.simulacres.rules.engagement import formula_of
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording import names, overviews
from cyborg_gui.play.material import named
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.lists import CarriedLine, CarriedPresenter, Offer


class WeaponsPresenter(CarriedPresenter[Being, Weapon]):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(_("Weapons"))
        self._campaign = campaign

    def carried(self, figure: Being) -> tuple[Weapon, ...]:
        return figure.weapons

    def carrying(self, figure: Being, things: tuple[Weapon, ...]) -> Being:
        return replace(figure, weapons=things)

    @property
    def book(self) -> Book:
        """With the figure's own talents, which a weapon may use."""
        book = book_of(self._campaign)
        return replace(book, talents=sheet.talents_of(book, self.figure))

    def line(self, thing: Weapon) -> CarriedLine:
        book = book_of(self._campaign)
        formula = formula_of(book, self.figure, thing)
        total = trials.stake(book, self.figure, Attempt(formula)).value
        talent = sheet.find_talent(book, self.figure, formula.talent)
        traits = dotted(overviews.describe(thing, book), local(talent.name) if talent else "")
        return CarriedLine(number(total.value), names.explained(total), traits)

    def offers(self) -> Sequence[Offer[Weapon]]:
        book = book_of(self._campaign)
        offers = [
            Offer(
                names.weapon(weapon), weapon, capitalised(_(title)), in_setting=book.offers(weapon)
            )
            for kind, title in names.WEAPON_KINDS.items()
            for weapon in book.weapons.values()
            if weapon.kind == kind
        ]
        blank = Weapon("weapon", named(N_("New weapon")), pv="D")
        return [*offers, Offer(_("Something else…"), blank, custom=True)]
