"""Reading the game's tables, and laying a campaign's own material and rulings over them."""

from collections.abc import Iterable
from functools import cache, partial
from typing import Any, TypeVar

from msgspec.structs import replace

from cyborg_gui.core.language import N_
from cyborg_gui.core.resources import read_table
from cyborg_gui.engine.book import with_copy
from cyborg_gui.games.anarchy.rules import creation, sheet
from cyborg_gui.games.anarchy.rules.archetypes import Archetype
from cyborg_gui.games.anarchy.rules.book import (
    Armour,
    Book,
    CareScale,
    Gloom,
    KarmaScale,
    Level,
    Metatype,
    Perk,
    Rulings,
    Skill,
    Weapon,
    WeaponType,
)
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Npc
from cyborg_gui.play.material import Material, Shelf, named, read_shelf

X = TypeVar("X", bound=Fighter)

_shelf = partial(read_shelf, "anarchy")


@cache
def printed_book() -> Book:
    return Book(
        skills=_shelf("skills", Skill),
        types=_shelf("types", WeaponType),
        weapons=_shelf("weapons", Weapon),
        entries=_shelf("entries", Perk),
        metatypes=_shelf("metatypes", Metatype),
        levels=_shelf("levels", Level),
        armours=_shelf("armours", Armour),
        glooms=_shelf("visibility", Gloom),
        karma=_shelf("karma", KarmaScale),
        cares=_shelf("care", CareScale),
        rulings=Rulings(),
    )


MATERIAL = Material(
    printed_book,
    Shelf(
        "weapons", Weapon, N_("Weapons"), lambda id_: Weapon(id_, named(N_("New weapon")), damage=5)
    ),
    Shelf(
        "entries",
        Perk,
        N_("Amps and qualities"),
        lambda id_: Perk(id_, named(N_("New amp")), cost=1),
    ),
    Shelf("skills", Skill, N_("Skills"), lambda id_: Skill(id_, named(N_("New skill")))),
    Shelf("armours", Armour, N_("Armour"), lambda id_: Armour(id_, named(N_("New armour")))),
    Shelf("metatypes", Metatype, N_("Metatypes")),
    Shelf("levels", Level, N_("Levels")),
    Shelf("karma", KarmaScale, N_("Karma")),
    Shelf("cares", CareScale, N_("Care")),
)
book_of = MATERIAL.book_of


@cache
def suggestions() -> dict[str, Any]:
    """Street names."""
    return read_table("anarchy", "runners.toml")


@cache
def shipped_archetypes() -> dict[str, Archetype]:
    return _shelf("archetypes", Archetype)


def equipped(book: Book, fighter: X, weapons: Iterable[str] = (), entries: Iterable[str] = ()) -> X:
    """With its own copies of these weapons, amps and qualities of the book."""
    for id_ in weapons:
        fighter = replace(fighter, weapons=with_copy(fighter.weapons, book.weapons[id_]))
    for id_ in entries:
        fighter = replace(fighter, entries=with_copy(fighter.entries, book.entries[id_]))
    return fighter


def starter_cast() -> list[Npc]:
    npcs = []
    for id_, written in read_table("anarchy", "foes.toml").items():
        npc = creation.quick_npc(
            id_, written.pop("name"), written.pop("grade"), written.pop("skills")
        )
        npc = equipped(printed_book(), npc, written.pop("weapons", ()), written.pop("entries", ()))
        changes = written.pop("tailored", {})
        weapons = tuple(replace(each, **changes.get(each.source, {})) for each in npc.weapons)
        attributes = written.pop("attributes", {})
        npc = replace(npc, shipped=True, weapons=weapons, **written)
        for key, value in attributes.items():
            npc = sheet.with_attribute(printed_book(), npc, key, value)
        npcs.append(npc)
    return npcs
