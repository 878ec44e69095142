"""The weapons, amps and qualities that a figure carries, and those that it could take."""

from collections.abc import Sequence
from typing import Never

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import capitalised, dotted, sort_key
from cyborg_gui.games.anarchy.rules import attack, sheet
from cyborg_gui.games.anarchy.rules.attack import Situation
from cyborg_gui.games.anarchy.rules.book import Book, Perk, PerkKind, Weapon
from cyborg_gui.games.anarchy.rules.fight import arena_without_fight
from cyborg_gui.games.anarchy.rules.fighters import Fighter
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import aiming, names, overviews
from cyborg_gui.play.material import named
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.lists import CarriedLine, CarriedPresenter, Offer
from cyborg_gui.ui.presenters.menu import PlainMenu, Submenu, catalogue, tidied


def blank_weapon() -> Weapon:
    return Weapon("weapon", named(N_("New weapon")), damage=5)


def blank_perk(kind: PerkKind) -> Perk:
    if kind == "amp":
        return Perk("entry", named(N_("New amp")), kind, cost=1)
    return Perk("entry", named(N_("New quality")), kind)


def on_offer(book: Book, perk: Perk) -> str:
    """Its name and its figures, as every menu gives them."""
    figures = names.effect_figures(book, perk)
    return f"{local(perk.name)} ({figures})" if figures else local(perk.name)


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
        return [*offers, Offer(_("Something else…"), blank_weapon(), custom=True)]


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

    def add_menu(self) -> PlainMenu:
        return tidied([self._submenu(kind) for kind in names.PERK_KINDS])

    def _submenu(self, kind: PerkKind) -> Submenu[Never]:
        book = book_of(self._campaign)
        own = Offer(_("Something else…"), blank_perk(kind), custom=True)
        entries = []
        for perk in sorted(book.entries.values(), key=lambda each: sort_key(local(each.name))):
            if perk.kind == kind:
                cost = _("cost {n}", n=perk.cost) if kind == "amp" else ""
                entries.append(self.menu_entry(Offer(dotted(on_offer(book, perk), cost), perk)))
        title = capitalised(_(names.PERK_KINDS[kind]))
        return Submenu(title, catalogue(self.menu_entry(own), entries))
