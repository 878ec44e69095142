"""The columns of a spreadsheet of NPCs or weapons."""

import re

from msgspec.structs import replace

from cyborg_gui.core.errors import Invalid
from cyborg_gui.core.language import N_, local
from cyborg_gui.core.text import every_form
from cyborg_gui.engine.book import with_copy
from cyborg_gui.engine.fields import COVER, NOTES
from cyborg_gui.exchange import gender_column
from cyborg_gui.exchange.cells import Row, squeezed
from cyborg_gui.exchange.columns import (
    SheetColumn,
    choice_column,
    french_label,
    in_both_languages,
    looked_up,
    number_column,
    ranks_column,
    reference_column,
    text_column,
    tick_column,
    word_column,
)
from cyborg_gui.exchange.internal_cell import WholeRecord
from cyborg_gui.exchange.record_sheets import NAME_COLUMN, DerivedSheets, SheetLayout
from cyborg_gui.games.simulacres.fields import entries, figures
from cyborg_gui.games.simulacres.play import party
from cyborg_gui.games.simulacres.rules.beings import Npc
from cyborg_gui.games.simulacres.rules.book import (
    COMPONENTS,
    DOMAINS,
    ENERGIES,
    MEANS,
    Book,
    Weapon,
)
from cyborg_gui.games.simulacres.tables import MATERIAL
from cyborg_gui.games.simulacres.wording import names

_GRADES = in_both_languages(names.GRADES | {"full": N_("full sheet")})
_SHIELDS = in_both_languages({"": N_("no"), "small": N_("small"), "large": N_("large")})
_ARMOUR = figures.ARMOUR["torso"].under_key("armour")
"""A quick NPC's one pool is protected by the armour of the torso."""


def _read_grade(book: Book, npc: Npc, row: Row) -> Npc:
    return party.with_grade(book, npc, row.word_in("grade", _GRADES, "average"))


def _damage_column(typed: str) -> str:
    """As it is stored. Dashes alone mean none."""
    plain = typed.upper().replace("−", "-").replace("–", "-").replace(" ", "")
    return plain if plain.strip("-") else ""


def _with_damage(weapon: Weapon, typed: str, row: Row, column: str) -> Weapon:
    """From “C/A”: the PV column, then the PS column."""
    pv, _slash, ps = typed.partition("/")
    weapon = replace(weapon, pv=_damage_column(pv), ps=_damage_column(ps))
    try:
        entries.WEAPON.check(weapon)
    except Invalid as error:
        raise row.refuse(column, error.expected) from error
    return weapon


def _write_weapons(_book: Book, npc: Npc) -> str:
    return "; ".join(f"{local(each.name)} ({names.columns(each)})" for each in npc.weapons)


def _read_weapons(book: Book, npc: Npc, row: Row) -> Npc:
    """Each is a name from the catalogue, or any name with its columns: “Sting (C/A)”."""
    known = book.weapons | {weapon.id: weapon for weapon in npc.weapons}

    def called(name: str) -> Weapon:
        for weapon in known.values():
            if squeezed(name) in map(squeezed, every_form(weapon.name)):
                return weapon
        return Weapon("weapon", name)

    weapons: tuple[Weapon, ...] = ()
    for part in row.parts("weapons"):
        if found := re.search(r"\(([^()/]*/[^()]*)\)$", part):
            weapon = _with_damage(called(part[: found.start()].strip()), found[1], row, "weapons")
        else:
            weapon = looked_up(known, part, row, "weapons")
        weapons = with_copy(weapons, weapon)
    return replace(npc, weapons=weapons)


def _read_reload(book: Book, weapon: Weapon, row: Row) -> Weapon:
    """An emptied cell goes back to the default."""
    if not row.filled("reload"):
        return replace(weapon, reload=None)
    return entries.RELOAD.write(book, weapon, row.number_in("reload", entries.RELOAD.limits))


def _score(key: str) -> SheetColumn[Book, Npc]:
    return number_column(figures.SCORE[key], french_label(figures.SCORE[key]), emptied="removed")


_FOES = SheetLayout[Book, Npc](
    kind=Npc,
    cell=WholeRecord[Npc],
    fields=figures.NPC,
    blank=lambda book: party.quick_npc(book, "", ""),
    known_by=("grade", "value", "armour"),
    columns=[
        NAME_COLUMN,
        text_column(COVER, "couverture"),
        SheetColumn(
            ("grade", "niveau", "level", "force"),
            names.grade,
            _read_grade,
            stands_for=tuple(field.key for field in figures.QUICK),
        ),
        *(number_column(field, french_label(field), emptied="kept") for field in figures.QUICK),
        number_column(_ARMOUR, "armure", "armor", "protection", emptied="removed"),
        word_column(figures.SHIELD, _SHIELDS, "bouclier"),
        SheetColumn(("weapons", "armes", "weapon", "arme"), _write_weapons, _read_weapons),
        ranks_column(figures.TALENTS, names.talents, "talents"),
        text_column(NOTES, "notes", "note", "remarques"),
        *map(_score, (*ENERGIES, *COMPONENTS, *MEANS, *DOMAINS)),
        gender_column.column(Npc),
        number_column(figures.MOST_PS, french_label(figures.MOST_PS), emptied="kept"),
        number_column(figures.MOST_EP, french_label(figures.MOST_EP), emptied="kept"),
        tick_column(figures.ALL_ROUNDER, "autres talents à 0"),
    ],
)
_WEAPONS = SheetLayout[Book, Weapon](
    kind=Weapon,
    cell=WholeRecord[Weapon],
    fields=entries.WEAPON,
    blank=lambda _book: Weapon("", ""),
    known_by=("damage",),
    columns=[
        NAME_COLUMN,
        choice_column(entries.WEAPON_KIND, "type"),
        SheetColumn(
            ("damage", "dégâts", "PV/PS"),
            lambda _book, weapon: names.columns(weapon),
            lambda _book, weapon, row: _with_damage(weapon, row.text("damage"), row, "damage"),
        ),
        reference_column(entries.WEAPON_TALENT, "talent"),
        tick_column(entries.BARE, "mains nues"),
        SheetColumn(
            ("reload", "rechargement", "recharge", "reloading"), entries.RELOAD.read, _read_reload
        ),
    ],
)
SPREADSHEETS = DerivedSheets("simulacres", MATERIAL, _FOES, _WEAPONS)
