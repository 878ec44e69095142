"""The weapons, amps and qualities that a figure carries, and those that it could take."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.games.anarchy.rules import attack, sheet
from cyborg_gui.games.anarchy.rules.attack import Situation
from cyborg_gui.games.anarchy.rules.book import Perk, Weapon
from cyborg_gui.games.anarchy.rules.fight import arena_without_fight
from cyborg_gui.games.anarchy.rules.fighters import Fighter
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import aiming, names, overviews
from cyborg_gui.play.material import named
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.lists import CarriedLine, CarriedPresenter, Offer


class WeaponsPresenter(CarriedPresenter[Fighter, Weapon]):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(_("Weapons"))
        self._campaign = campaign

    def carried(self, figure: Fighter) -> tuple[Weapon, ...]:
        return figure.weapons

    def carrying(self, figure: Fighter, things: tuple[Weapon, ...]) -> Fighter:
        return replace(figure, weapons=things)

    def line(self, thing: Weapon) -> CarriedLine:
        book = book_of(self._campaign)
        fighter = self.figure
        situation = Situation(specialised=thing.specialised)
        pool = attack.attack_pool(
            arena_without_fight(book, [fighter]), fighter.id, thing, situation
        )
        if sheet.is_healing(thing):
            return CarriedLine(names.dice(pool), names.pool_terms(pool), names.listed_damage(thing))
        bands = names.bands(book, book.types[thing.type]) if sheet.is_ranged(book, thing) else []
        traits = dotted(
            aiming.damage(book, fighter, thing),
            " / ".join(bands),
            overviews.weapon_state(book, thing),
        )
        return CarriedLine(names.dice(pool), names.pool_terms(pool), traits)

    def offers(self) -> Sequence[Offer[Weapon]]:
        """By skill. A spell whose skill was deleted goes under sorcery."""
        book = book_of(self._campaign)
        offers = []
        for weapon in book.weapons.values():
            skill = book.skills.get(sheet.skill_of(book, weapon)) or book.skills["sorcery"]
            text = dotted(local(weapon.name), names.listed_damage(weapon))
            offers.append(Offer(text, weapon, local(skill.name)))
        blank = Weapon("weapon", named(N_("New weapon")), damage=5)
        return [*offers, Offer(_("Something else…"), blank, custom=True)]


class PerksPresenter(CarriedPresenter[Fighter, Perk]):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(_("Amps and qualities"))
        self._campaign = campaign

    def carried(self, figure: Fighter) -> tuple[Perk, ...]:
        return figure.entries

    def carrying(self, figure: Fighter, things: tuple[Perk, ...]) -> Fighter:
        return replace(figure, entries=things)

    def line(self, thing: Perk) -> CarriedLine:
        mark = {"good": "+", "bad": "−"}.get(thing.kind, str(thing.cost))
        effect = names.effect(book_of(self._campaign), thing)
        return CarriedLine(mark, overviews.describe(thing), effect)

    def offers(self) -> Sequence[Offer[Perk]]:
        catalogue = book_of(self._campaign).entries.values()
        blanks = (
            Perk("entry", named(N_("New amp")), "amp", cost=1),
            Perk("entry", named(N_("New quality")), "good"),
            Perk("entry", named(N_("New quality")), "bad"),
        )
        offers = []
        for blank in blanks:
            title = capitalised(_(names.PERK_KINDS[blank.kind]))
            alike = (perk for perk in catalogue if perk.kind == blank.kind)
            offers += [Offer(local(perk.name), perk, title) for perk in alike]
            offers.append(Offer(_("Something else…"), blank, title, custom=True))
        return offers
