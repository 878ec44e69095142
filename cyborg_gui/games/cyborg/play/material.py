"""The GM's own weapons, vehicles, poisons and skills, and edits to the book's."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec.structs import replace

from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.campaign.records import new_id
from cyborg_gui.core.language import _, in_every_language, local
from cyborg_gui.games.cyborg.play.bestiary import blank_weapon
from cyborg_gui.games.cyborg.rules.book import Book, Poison, Skill, Vehicle, Weapon
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import printed_book

Material: TypeAlias = Weapon | Vehicle | Poison | Skill


def shelf(book: Book, kind: type[Material]) -> Mapping[str, Material]:
    shelves: dict[type[Material], Mapping[str, Material]] = {
        Weapon: book.weapons,
        Vehicle: book.vehicles,
        Poison: book.poisons,
        Skill: book.skills,
    }
    return shelves[kind]


def as_printed(thing: Material) -> Material | None:
    return shelf(printed_book(), type(thing)).get(thing.id)


def add(campaign: Campaign, kind: type[Material]) -> Material:
    id_ = new_id()
    blanks: dict[type[Material], Material] = {
        Weapon: replace(blank_weapon(natural=False), id=id_),
        Vehicle: Vehicle(id_, in_every_language(lambda: _("New vehicle")), 2, 35, 2, "driving"),
        Poison: Poison(id_, in_every_language(lambda: _("New poison")), "M"),
        Skill: Skill(
            id_, in_every_language(lambda: _("New skill")), ("intelligence", "dexterity", "will")
        ),
    }
    with campaign.change(lambda: local(blanks[kind].name)) as change:
        change.put(blanks[kind])
    return blanks[kind]


def edit(campaign: Campaign, thing: Material, field: str = "") -> None:
    """Copies that figures already carry stay as they are."""
    with campaign.change(
        lambda: _("Edit “{name}”", name=local(thing.name)), field and f"{thing.id}.{field}"
    ) as change:
        change.put(thing)


def remove(campaign: Campaign, thing: Material) -> None:
    """An entry of the book goes back to what is printed. A skill stays with those who own it."""
    printed = as_printed(thing)
    with campaign.change(
        lambda: (_("Restore “{name}”") if printed else _("Delete “{name}”")).format(
            name=local(thing.name)
        )
    ) as change:
        change.delete(thing)
        if isinstance(thing, Skill) and not printed:
            owners = (cyborg for cyborg in campaign.all(Cyborg) if thing.id in cyborg.owned)
            change.put(*(replace(cyborg, invented=(*cyborg.invented, thing)) for cyborg in owners))
            change.put(
                *(replace(v, skill="driving") for v in campaign.all(Vehicle) if v.skill == thing.id)
            )
