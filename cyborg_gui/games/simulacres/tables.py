"""Reading the game's tables, and laying a campaign's own material and rulings over them."""

from functools import cache, partial
from typing import Any

import msgspec
from msgspec.structs import replace

from cyborg_gui.core.language import N_
from cyborg_gui.core.resources import read_table
from cyborg_gui.engine.book import with_copy
from cyborg_gui.games.simulacres.rules.beings import Npc
from cyborg_gui.games.simulacres.rules.book import (
    SETTINGS,
    Affliction,
    Armour,
    Book,
    CommonTest,
    DamageTable,
    Hindrance,
    Profession,
    Quick,
    Rulings,
    Setting,
    SurgicalKit,
    Talent,
    Weapon,
)
from cyborg_gui.play.material import Material, Shelf, named, read_shelf

_shelf = partial(read_shelf, "simulacres")


@cache
def printed_book() -> Book:
    figures = read_table("simulacres", "figures.toml")
    professions = _shelf("professions", Profession)
    return Book(
        talents=_shelf("talents", Talent),
        weapons=_shelf("weapons", Weapon),
        armours=_shelf("armours", Armour),
        afflictions=_shelf("afflictions", Affliction),
        tests=_shelf("tests", CommonTest),
        professions=professions,
        printed_professions=professions,
        kits=_shelf("kits", SurgicalKit),
        hindrances=_shelf("hindrances", Hindrance),
        grades=msgspec.convert(figures["grades"], dict[str, Quick]),
        reloads=figures["reloads"],
        damage=msgspec.convert(figures["damage"], DamageTable),
        rulings=Rulings(),
        default_settings=_default_settings(),
    )


def _default_settings() -> dict[str, dict[str, tuple[Setting, ...]]]:
    """The table gives the first setting of each entry and the last, which are in order of age."""
    defaults: dict[str, dict[str, tuple[Setting, ...]]] = {}
    for span in read_table("simulacres", "settings.toml")["span"]:
        first = SETTINGS.index(span.pop("from"))
        last = SETTINGS.index(span.pop("to"))
        for kind, ids in span.items():
            defaults.setdefault(kind, {}).update(dict.fromkeys(ids, SETTINGS[first : last + 1]))
    return defaults


MATERIAL = Material(
    printed_book,
    Shelf(
        "weapons",
        Weapon,
        N_("Weapons"),
        lambda id_: Weapon(id_, named(N_("New weapon")), pv="D", talent="light_weapons"),
    ),
    Shelf("armours", Armour, N_("Armour"), lambda id_: Armour(id_, named(N_("New armour")))),
    Shelf("talents", Talent, N_("Talents"), lambda id_: Talent(id_, named(N_("New talent")), -2)),
    Shelf(
        "tests", CommonTest, N_("Common tests"), lambda id_: CommonTest(id_, named(N_("New test")))
    ),
    Shelf(
        "professions",
        Profession,
        N_("Professions"),
        lambda id_: Profession(id_, named(N_("New profession"))),
    ),
    Shelf(
        "afflictions",
        Affliction,
        N_("Diseases and poisons"),
        lambda id_: Affliction(id_, named(N_("New poison")), pv=1),
    ),
    Shelf("kits", SurgicalKit, N_("Surgical kits")),
)
book_of = MATERIAL.book_of


@cache
def suggestions(setting: Setting) -> dict[str, Any]:
    """Names and hobbies."""
    return dict(read_table("simulacres", "names.toml")[setting])


def starter_cast() -> list[Npc]:
    book = printed_book()
    npcs = []
    for id_, written in read_table("simulacres", "foes.toml").items():
        grade = book.grades[written.pop("grade")] if "grade" in written else None
        weapons: tuple[Weapon, ...] = ()
        for weapon in written.pop("weapons", ()):
            weapons = with_copy(weapons, book.weapons[weapon])
        npc = msgspec.convert({"id": id_, "shipped": True, **written}, Npc)
        npcs.append(replace(npc, quick=grade or npc.quick, weapons=weapons))
    return npcs
