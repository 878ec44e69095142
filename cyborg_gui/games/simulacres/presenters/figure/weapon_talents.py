"""Choosing a talent for one weapon, at creation or with adventure points."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, sort_key
from cyborg_gui.games.simulacres.rules import creation, sheet, weapon_talents
from cyborg_gui.games.simulacres.rules.beings import Being, Hero
from cyborg_gui.games.simulacres.rules.book import Book, Talent
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.ui.presenters.menu import (
    SEPARATOR,
    MenuEntry,
    PlainMenu,
    Submenu,
    other_settings,
    tidied,
)


def by_weapon(book: Book, being: Being, lines: Callable[[Talent], PlainMenu]) -> PlainMenu:
    """The ``lines`` of each that it lacks: for the weapons that it carries, then kind by kind.

    A character is offered no horn or fangs but its own.
    """
    known = sheet.talents_of(book, being)
    offered = [each for each in weapon_talents.on_offer(book).values() if each.id not in known]
    offered.sort(key=lambda talent: sort_key(local(talent.name)))
    carried = {weapon.model for weapon in being.weapons}
    at_hand = [line for each in offered if each.weapons[0] in carried for line in lines(each)]
    if isinstance(being, Hero):
        offered = [each for each in offered if book.weapons[each.weapons[0]].kind != "animal"]
    in_setting = _by_kind(book, [each for each in offered if book.offers(each)], lines)
    others = _by_kind(book, [each for each in offered if not book.offers(each)], lines)
    return tidied([*at_hand, SEPARATOR, *in_setting, *other_settings(others)])


def _by_kind(book: Book, talents: list[Talent], lines: Callable[[Talent], PlainMenu]) -> PlainMenu:
    kinds = []
    for kind, title in names.WEAPON_KINDS.items():
        of_kind = (each for each in talents if book.weapons[each.weapons[0]].kind == kind)
        if entries := [line for each in of_kind for line in lines(each)]:
            kinds.append(Submenu(capitalised(_(title)), entries))
    return kinds


def why_idle(book: Book, being: Being, talent: Talent, level: int) -> str:
    """Empty unless it is for one weapon, with which another talent would still do as well."""
    if len(talent.weapons) != 1 or talent.weapons[0] not in book.weapons:
        return ""
    used = sheet.talent_for(book, being, book.weapons[talent.weapons[0]])
    rival = sheet.find_talent(book, being, used)
    reached = sheet.level(book, being, used)
    if rival is None or reached is None or reached < level:
        return ""
    return _(
        "no effect until it passes {talent} {level}",
        talent=local(rival.name),
        level=names.level(reached),
    )


def at_creation(book: Book, hero: Hero, save: Callable[[Hero], object]) -> PlainMenu:
    """It is taken at 0, and then stands among the other talents, where its level can change."""

    def lines(talent: Talent) -> PlainMenu:
        price = creation.talent_cost(talent.base, 0)
        if not price:
            return []
        cost = names.adventure_points(price)
        taken = replace(hero, bought=hero.bought | {talent.id: 0})
        text = dotted(f"{local(talent.name)} 0", cost, why_idle(book, hero, talent, 0))
        return [MenuEntry(text, partial(save, taken))]

    return by_weapon(book, hero, lines)
