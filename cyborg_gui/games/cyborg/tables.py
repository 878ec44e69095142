"""Reading the game's tables, and laying a campaign's own material and rulings over them."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from cyborg_gui.core.language import N_
from cyborg_gui.core.resources import read_table
from cyborg_gui.engine.book import CatalogueEntry
from cyborg_gui.engine.records import Record
from cyborg_gui.games.cyborg.rules.book import (
    STATS,
    Book,
    Modifier,
    Poison,
    Rank,
    Rulings,
    Skill,
    Vehicle,
    Weapon,
)
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe
from cyborg_gui.play.material import Material, Shelf, named, read_shelf
from cyborg_gui.store.campaign import Campaign


@cache
def printed_book() -> Book:
    return Book(
        skills=read_shelf("cyborg", "skills", Skill),
        weapons=read_shelf("cyborg", "weapons", Weapon),
        vehicles=read_shelf("cyborg", "vehicles", Vehicle),
        poisons=read_shelf("cyborg", "poisons", Poison),
        modifiers=read_shelf("cyborg", "modifiers", Modifier),
        ranks=read_shelf("cyborg", "ranks", Rank),
        rulings=Rulings(),
    )


class _Material(Material[Book]):
    def affected_by_removal(self, campaign: Campaign, thing: CatalogueEntry) -> Iterator[Record]:
        """A skill stays with those who own it."""
        if isinstance(thing, Skill):
            owners = (cyborg for cyborg in campaign.all(Cyborg) if thing.id in cyborg.owned)
            yield from (replace(cyborg, invented=(*cyborg.invented, thing)) for cyborg in owners)
            yield from (
                replace(v, skill="driving") for v in campaign.all(Vehicle) if v.skill == thing.id
            )


MATERIAL = _Material(
    printed_book,
    Shelf(
        "weapons",
        Weapon,
        N_("Weapons"),
        lambda id_: Weapon(id_, named(N_("New weapon")), "melee", "K", "tearing"),
    ),
    Shelf(
        "vehicles",
        Vehicle,
        N_("Vehicles"),
        lambda id_: Vehicle(id_, named(N_("New vehicle")), 2, 35, 2, "driving"),
    ),
    Shelf("poisons", Poison, N_("Poisons"), lambda id_: Poison(id_, named(N_("New poison")), "M")),
    Shelf(
        "skills",
        Skill,
        N_("Skills"),
        lambda id_: Skill(id_, named(N_("New skill")), ("intelligence", "dexterity", "will")),
    ),
)
book_of = MATERIAL.book_of


@cache
def call_signs() -> dict[str, list[str]]:
    return read_table("cyborg", "names.toml")


def shipped_foes() -> list[Foe]:
    return [_foe(id_, row) for id_, row in read_table("cyborg", "foes.toml").items()]


def _foe(id_: str, row: dict[str, Any]) -> Foe:
    """An attack in the table is a weapon of the catalogue, or a part of the creature."""
    book = printed_book()
    weapons: list[dict[str, Any]] = []
    for attack in row.pop("attacks", ()):
        if source := attack.get("source"):
            attack = msgspec.to_builtins(book.weapons[source]) | attack
        else:
            attack = {"id": f"attack-{len(weapons) + 1}", "natural": True} | attack
        if "poison" in attack:
            attack["poison"] = msgspec.to_builtins(book.poisons[attack["poison"]])
        weapons.append(attack)
    filled = {
        "id": id_,
        "max_health": row["health"],
        "stats": dict(zip(STATS, row["stats"], strict=True)),
        "weapons": weapons,
        "shipped": True,
    }
    return msgspec.convert(row | filled, Foe)
