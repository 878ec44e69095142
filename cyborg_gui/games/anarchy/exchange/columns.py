"""The columns of a spreadsheet of NPCs or weapons."""

from collections.abc import Iterator

from msgspec.structs import replace

from cyborg_gui.core.language import in_every_language, local
from cyborg_gui.engine.fields import COVER, NOTES
from cyborg_gui.exchange import gender_column
from cyborg_gui.exchange.cells import Row
from cyborg_gui.exchange.columns import (
    S,
    SheetColumn,
    carried_column,
    choice_column,
    french_label,
    number_column,
    ranks_column,
    reference_column,
    text_column,
    tick_column,
)
from cyborg_gui.exchange.internal_cell import WholeRecord
from cyborg_gui.exchange.record_sheets import NAME_COLUMN, DerivedSheets, SheetLayout
from cyborg_gui.games.anarchy.fields import entries, figures
from cyborg_gui.games.anarchy.rules import creation, limits, sheet
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, Attribute, Book, Weapon
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Npc
from cyborg_gui.games.anarchy.tables import MATERIAL
from cyborg_gui.games.anarchy.wording import names


def _attribute(key: Attribute) -> SheetColumn[Book, Npc]:
    field = figures.ATTRIBUTE[key]
    abbreviations = in_every_language(lambda: names.short(key)).values()
    return number_column(field, french_label(field), *abbreviations, emptied="refused")


def _optional(column: SheetColumn[Book, S]) -> SheetColumn[Book, S]:
    """An empty cell leaves the record as it is."""

    def read(book: Book, record: S, row: Row) -> S:
        return column.read(book, record, row) if row.filled(column.key) else record

    return replace(column, read=read)


def _skills(book: Book, npc: Fighter) -> Iterator[tuple[str, int]]:
    skills = sheet.skills_of(book, npc)
    return ((local(skills[id_].name), npc.skills[id_]) for id_ in names.owned(book, npc))


def _read_dice(_book: Book, npc: Npc, row: Row) -> Npc:
    """A quick NPC's pool sets all its attributes. An export writes those instead."""
    dice = row.number_in("dice", (2, 2 * limits.RANK[1]), 6)
    return replace(npc, points=creation.quick_npc("", "", dice).points)


_FOES = SheetLayout[Book, Npc](
    kind=Npc,
    cell=WholeRecord[Npc],
    fields=figures.NPC,
    blank=lambda _book: creation.quick_npc("", ""),
    known_by=("agility", "dice"),
    columns=[
        NAME_COLUMN,
        text_column(COVER, "couverture"),
        reference_column(figures.METATYPE, "métatype"),
        SheetColumn(("dice", "dés"), lambda _book, _npc: "", _read_dice, tuple(ATTRIBUTES)),
        *map(_attribute, ATTRIBUTES),
        ranks_column(figures.SKILLS, _skills, "compétences"),
        number_column(figures.ARMOUR, "armure", "armor"),
        number_column(figures.NATURAL_ARMOUR, "armure naturelle"),
        number_column(figures.FIREWALL, "firewall", "pare-feu"),
        choice_column(figures.SIGHT, "vision"),
        carried_column(figures.WEAPONS, "armes", "weapon", "arme"),
        carried_column(figures.PERKS.under_key("amps"), "atouts"),
        text_column(NOTES, "notes", "note", "remarques"),
        _optional(choice_column(figures.KIND, "nature")),
        _optional(choice_column(figures.WORLD.under_key("initiative"), "initiative")),
        gender_column.column(Npc),
    ],
)
_WEAPONS = SheetLayout[Book, Weapon](
    kind=Weapon,
    cell=WholeRecord[Weapon],
    fields=entries.WEAPON,
    blank=lambda _book: Weapon("", ""),
    known_by=("monitor",),
    columns=[
        NAME_COLUMN,
        reference_column(entries.WEAPON_TYPE, "type"),
        number_column(entries.DAMAGE, "dégâts"),
        choice_column(entries.MONITOR, "moniteur"),
        tick_column(entries.BY_STRENGTH, "selon la force"),
        tick_column(entries.BLAST, "explosion"),
        _optional(choice_column(entries.SPELL_DEFENCE, "défense", "defense")),
        _optional(tick_column(entries.HEALS, "soins")),
    ],
)
SPREADSHEETS = DerivedSheets("anarchy", MATERIAL, _FOES, _WEAPONS)
