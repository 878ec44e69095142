"""What a profession brings beside its talents: its kit, and a name that agrees with its holder."""

from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from cyborg_gui.core.text import Text, every_form, fold
from cyborg_gui.engine.book import with_copy
from cyborg_gui.engine.records import Record
from cyborg_gui.games.simulacres.rules.beings import Hero, wearing
from cyborg_gui.games.simulacres.rules.book import Armour, Book, Outfit, Profession, Shield, Weapon

R = TypeVar("R", bound=Record)


class Kit(NamedTuple):
    """A profession's weapon and outfit, as the campaign's catalogues have them."""

    weapons: list[Weapon]
    armours: list[Armour]
    shield: Shield
    equipment: Text


def outfit_of(book: Book, profession: Profession) -> Outfit:
    """One of ours that the GM edited before it had an outfit takes today's."""
    printed = book.printed_professions.get(profession.id, profession)
    return profession.outfit or printed.outfit or Outfit()


def feminine_of(book: Book, profession: Profession) -> Text:
    """Empty if its name serves for all. Our feminine form does not outlast a change of name."""
    printed = book.printed_professions.get(profession.id)
    if printed is None or profession.feminine not in ("", printed.feminine):
        return profession.feminine
    return printed.feminine if profession.name == printed.name else ""


def name_for(book: Book, profession: Profession, holder: Hero) -> Text:
    feminine = feminine_of(book, profession) if holder.gender == "feminine" else ""
    return feminine or profession.name


def follows(book: Book, hero: Hero, profession: Profession) -> bool:
    """By the name on its sheet, in either gender and any language."""
    names = {*every_form(profession.name), *every_form(feminine_of(book, profession))}
    return bool(hero.profession) and names.issuperset(every_form(hero.profession))


def with_agreeing_name(book: Book, hero: Hero) -> Hero:
    """After a change of gender. A profession that the catalogue lacks stays as it was written."""
    for profession in book.professions.values():
        if feminine_of(book, profession) and follows(book, hero, profession):
            return replace(hero, profession=name_for(book, profession, hero))
    return hero


def kit_of(book: Book, profession: Profession) -> Kit:
    """A profession of the campaign's setting brings nothing from another."""
    outfit = outfit_of(book, profession)

    def found(catalogue: dict[str, R], *ids: str) -> list[R]:
        things = (catalogue[id_] for id_ in ids if id_ in catalogue)
        return [thing for thing in things if book.offers(thing) or not book.offers(profession)]

    return Kit(
        found(book.weapons, profession.weapon, outfit.second_weapon),
        found(book.armours, outfit.armour, outfit.helmet),
        outfit.shield,
        outfit.equipment,
    )


def with_kit(hero: Hero, kit: Kit) -> Hero:
    """Added to what it has. It takes no second copy of a weapon, and no weaker armour."""
    weapons = hero.weapons
    for weapon in kit.weapons:
        if all(carried.model != weapon.id for carried in hero.weapons):
            weapons = with_copy(weapons, weapon)
    dressed = hero
    for armour in kit.armours:
        dressed = wearing(dressed, armour)
    worn = {zone: max(each, hero.armour.get(zone, 0)) for zone, each in dressed.armour.items()}
    equipment = _under(kit.equipment, hero.equipment)
    shield = hero.shield or kit.shield
    return replace(hero, weapons=weapons, armour=worn, shield=shield, equipment=equipment)


def without_kit(hero: Hero, kit: Kit) -> Hero:
    """Whatever was added or changed since ``with_kit`` stays."""
    bare = with_kit(Hero(id="", name=""), kit)
    return replace(
        hero,
        weapons=tuple(weapon for weapon in hero.weapons if weapon not in bare.weapons),
        armour={zone: each for zone, each in hero.armour.items() if each != bare.armour.get(zone)},
        shield="" if hero.shield == kit.shield else hero.shield,
        equipment=_without_things(hero.equipment, kit.equipment),
    )


def _under(first: Text, second: Text) -> Text:
    """One text below the other, in each language that either has."""
    if not (first and second):
        return first or second
    if isinstance(first, dict):
        return {code: f"{form}\n{_form(second, code)}" for code, form in first.items()}
    if isinstance(second, dict):
        return {code: f"{first}\n{form}" for code, form in second.items()}
    return f"{first}\n{second}"


def _form(text: Text, code: str) -> str:
    return text if isinstance(text, str) else text.get(code) or every_form(text)[0]


def _things(line: str) -> list[str]:
    return [thing.strip() for thing in line.split(",") if thing.strip()]


def _without_things(text: Text, kit: Text) -> Text:
    """The kit is taken out thing by thing, from its own lines, which the GM may have edited."""
    brought = [line for form in every_form(kit) for line in form.splitlines()]
    unwanted = {fold(thing) for line in brought for thing in _things(line)}
    kit_lines = max(len(form.splitlines()) for form in every_form(kit))

    def count(line: str) -> int:
        return sum(fold(thing) in unwanted for thing in _things(line))

    def cleared(form: str) -> str:
        lines = form.splitlines()
        for line in sorted(filter(count, lines), key=count, reverse=True)[:kit_lines]:
            kept = ", ".join(thing for thing in _things(line) if fold(thing) not in unwanted)
            place = lines.index(line)
            lines[place : place + 1] = [kept] if kept else []
        return "\n".join(lines)

    if isinstance(text, str):
        return cleared(text)
    forms = {code: cleared(form) for code, form in text.items()}
    return forms if any(forms.values()) else ""
