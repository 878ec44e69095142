"""Reading the game's tables, and laying a campaign's own material and rulings over them."""

from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.campaign.records import Info
from cyborg_gui.campaign.referee import Reader
from cyborg_gui.core.resources import read_table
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
from cyborg_gui.games.cyborg.rules.fighters import Foe

T = TypeVar("T")


def _table(name: str, kind: type[T]) -> dict[str, T]:
    rows = read_table("cyborg", f"{name}.toml")
    return {id_: msgspec.convert({"id": id_, **row}, kind) for id_, row in rows.items()}


@cache
def printed_book() -> Book:
    return Book(
        skills=_table("skills", Skill),
        weapons=_table("weapons", Weapon),
        vehicles=_table("vehicles", Vehicle),
        poisons=_table("poisons", Poison),
        modifiers=_table("modifiers", Modifier),
        ranks=_table("ranks", Rank),
        rulings=Rulings(),
    )


def book_of(campaign: Campaign | Reader) -> Book:
    """The GM's own material joins the book's, or replaces what has the same id."""
    book = printed_book()
    return replace(
        book,
        skills=book.skills | {skill.id: skill for skill in campaign.all(Skill)},
        weapons=book.weapons | {weapon.id: weapon for weapon in campaign.all(Weapon)},
        vehicles=book.vehicles | {vehicle.id: vehicle for vehicle in campaign.all(Vehicle)},
        poisons=book.poisons | {poison.id: poison for poison in campaign.all(Poison)},
        rulings=msgspec.convert(campaign.get(Info, "info").rulings, Rulings),
    )


@cache
def call_signs() -> list[str]:
    return list(read_table("cyborg", "names.toml")["names"])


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
