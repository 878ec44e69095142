"""The columns of a spreadsheet of NPCs or weapons."""

from functools import partial

from msgspec.structs import replace

from cyborg_gui.core.language import in_every_language, local
from cyborg_gui.engine.book import with_copy
from cyborg_gui.exchange.cells import YES_OR_NO, Row
from cyborg_gui.exchange.record_sheets import (
    Column,
    Ledger,
    Ledgers,
    in_both_languages,
    looked_up,
    number_column,
    parts_in,
    ranks_in,
    text_column,
    word_column,
)
from cyborg_gui.games.anarchy.fields.fights import check
from cyborg_gui.games.anarchy.rules import creation, limits, sheet
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, Attribute, Book, Weapon
from cyborg_gui.games.anarchy.rules.fighters import Npc
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import names


def _attribute(key: Attribute) -> Column:
    worded = (
        in_every_language(partial(names.attribute, key))["fr"].lower(),
        *in_every_language(partial(names.short, key)).values(),
    )
    return Column(
        (key, *worded),
        lambda book, npc: sheet.attribute(book, npc, key),
        lambda book, npc, row, column: sheet.with_attribute(
            book, npc, key, row.number_in(column, limits.ATTRIBUTE)
        ),
    )


def _entry_of(shelf: str, key: str, *words: str) -> Column:
    """One entry of a catalogue, stored by its id."""
    return Column(
        (key, *words),
        lambda book, record: (
            local(found.name) if (found := getattr(book, shelf).get(getattr(record, key))) else ""
        ),
        lambda book, record, row, column: replace(
            record, **{key: looked_up(getattr(book, shelf), row.text(column), row, column).id}
        ),
    )


def _carried(key: str, *words: str) -> Column:
    def read(book: Book, npc: Npc, row: Row, column: str) -> Npc:
        known, things = {thing.id: thing for thing in getattr(npc, key)}, ()
        for name in parts_in(row, column):
            things = with_copy(things, looked_up(getattr(book, key) | known, name, row, column))
        return replace(npc, **{key: things})

    return Column(
        words, lambda _book, npc: "; ".join(local(thing.name) for thing in getattr(npc, key)), read
    )


def _read_grade(_book: Book, npc: Npc, row: Row, column: str) -> Npc:
    points = creation.quick_npc("", "", row.number_in(column, (2, 2 * limits.RANK[1]), 6)).points
    return replace(npc, points=points)


_NAME = text_column("name", "nom")
_FOES = Ledger(
    Npc,
    lambda _book: creation.quick_npc("", ""),
    ("agility", "dice"),
    (
        _NAME,
        text_column("cover", "couverture"),
        _entry_of("metatypes", "metatype", "métatype"),
        Column(("dice", "dés"), lambda _book, _npc: "", _read_grade),
        *map(_attribute, ATTRIBUTES),
        Column(
            ("skills", "compétences"),
            lambda book, npc: "; ".join(
                f"{local(sheet.skills_of(book, npc)[key].name)} {npc.skills[key]}"
                for key in names.owned(book, npc)
            ),
            lambda book, npc, row, column: replace(
                npc, skills=ranks_in(sheet.skills_of(book, npc), row, column, limits.RANK)
            ),
        ),
        number_column("armour", limits.ARMOUR, "armure", "armor"),
        number_column("natural_armour", limits.ARMOUR, "armure naturelle"),
        number_column("firewall", limits.RANK, "firewall", "pare-feu"),
        word_column("sight", in_both_languages(names.SIGHT_NAMES), "vision"),
        _carried("weapons", "weapons", "armes", "weapon", "arme"),
        _carried("entries", "amps", "atouts"),
        text_column("notes", "notes", "note", "remarques"),
    ),
)
_WEAPONS = Ledger(
    Weapon,
    lambda _book: Weapon("", ""),
    ("monitor",),
    (
        _NAME,
        _entry_of("types", "type", "type"),
        number_column("damage", limits.DAMAGE, "dégâts"),
        word_column("monitor", in_both_languages(names.MONITOR_NAMES), "moniteur"),
        word_column("by_strength", YES_OR_NO, "selon la force"),
        word_column("blast", YES_OR_NO, "explosion"),
    ),
)
spreadsheets = Ledgers("anarchy", book_of, check, _FOES, _WEAPONS).spreadsheets
