"""Foes and weapons as the rows of a spreadsheet, with every column."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import as_typed, local
from cyborg_gui.core.progress import tracked
from cyborg_gui.core.text import Text
from cyborg_gui.engine.fields import Number
from cyborg_gui.exchange import gender_column
from cyborg_gui.exchange.cells import INTERNAL, YES_OR_NO
from cyborg_gui.exchange.formats.cell_text import survives
from cyborg_gui.exchange.internal_cell import write_cell
from cyborg_gui.exchange.record_sheets import by_name
from cyborg_gui.exchange.sheet import Table
from cyborg_gui.exchange.spreadsheet import RecordSheets, RowReader
from cyborg_gui.games.cyborg.exchange import columns
from cyborg_gui.games.cyborg.exchange.columns import OF_A_PART, OF_AN_ATTACK, Internal, numbered
from cyborg_gui.games.cyborg.exchange.reading import reader_of
from cyborg_gui.games.cyborg.fields import figures
from cyborg_gui.games.cyborg.rules.book import Book, Weapon
from cyborg_gui.games.cyborg.rules.fighters import Foe
from cyborg_gui.games.cyborg.rules.wounds import LOCATIONS, own_table
from cyborg_gui.games.cyborg.tables import book_of, printed_book
from cyborg_gui.store.campaign import Campaign

# What a GM types most comes first.
_FIRST_OF_A_FOE = (
    "name cover kind health resistance speed constitution dodge "
    "attack chance factor damage_type range notes "
    "true_form strength dexterity will intelligence skills body breathes drops_at_zero"
)
_FOE_NUMBERS: tuple[Number[Book, Foe], ...] = (
    figures.FULL_HEALTH,
    figures.RESISTANCE,
    figures.DODGE,
    *figures.STAT.values(),
)


class _RowWriter:
    """Gathers the cells of one row, and what its ``internal`` cell must keep."""

    def __init__(self, book: Book, internal: Internal) -> None:
        self._book = book
        self._internal = internal
        self._cells: dict[str, object] = {}

    def line(self, keys: Sequence[str]) -> list[object]:
        return [*(self._cells.get(key, "") for key in keys), write_cell(self._internal)]

    def foe(self, foe: Foe) -> None:
        book = self._book
        self._text("name", foe.name, required=True)
        for text in columns.FOE_TEXTS:
            self._text(text.key, text.read(book, foe))
        for field in _FOE_NUMBERS:
            self._cells[field.key] = field.read(book, foe)
        for tick in columns.FOE_TICKS:
            self._cells[tick.key] = YES_OR_NO.write(tick.read(book, foe))
        self._cells["kind"] = columns.NATURES.write(foe.kind)
        self._cells["body"] = columns.BODIES.write(foe.body)
        self._cells[gender_column.KEY] = gender_column.write(book, foe)
        skills = (f"{self._skill_name(id_)} {chance}" for id_, chance in foe.skills.items())
        self._cells["skills"] = "; ".join(skills)
        for number, weapon in enumerate(foe.weapons, 1):
            self.weapon(weapon, number, numbered("attack", number))
        for face, place in enumerate(foe.locations, 1):
            self._text(numbered("part", face), place.name)
            self._cells[numbered("part_role", face)] = columns.ROLES.write(place.role)
        if foe.locations != own_table([(place.name, place.role) for place in foe.locations]):
            ids = tuple(place.id for place in foe.locations)
            self._internal = replace(self._internal, parts=ids)

    def weapon(self, weapon: Weapon, number: int, name_column: str) -> None:
        self._text(name_column, weapon.name, required=True)
        cells = {
            "chance": "" if weapon.chance is None else weapon.chance,
            "factor": weapon.factor,
            "damage_type": columns.DAMAGE_TYPES.write(weapon.damage_type),
            "range": columns.REACHES.write(weapon.reach),
            "rate": weapon.rate,
            "magazine": weapon.magazine or 0,
            "poison": as_typed(weapon.poison.name) if weapon.poison else "",
        }
        for tick in columns.WEAPON_TICKS:
            cells[tick.key] = YES_OR_NO.write(tick.read(self._book, weapon))
        self._cells |= {numbered(column, number): cell for column, cell in cells.items()}
        self._internal.weapons[numbered("attack", number)] = weapon.id, weapon.source
        if weapon.poison:
            self._internal.poisons[numbered("poison", number)] = weapon.poison

    def _text(self, column: str, text: Text, required: bool = False) -> None:
        self._cells[column] = as_typed(text)
        if not isinstance(text, str) or not survives(text) or (required and not text):
            self._internal.texts[column] = text

    def _skill_name(self, id_: str) -> str:
        """Without the signs that separate skills. The name of a GM's own is kept with its id."""
        skill = self._book.skills.get(id_)
        name = " ".join(re.findall(r"[\w/]+", local(skill.name))) if skill else ""
        if skill is None or skill != printed_book().skills.get(id_):
            if not name or name in self._internal.skills:
                name = id_
            self._internal.skills[name] = id_
        return name


def _numbered_keys(keys: Sequence[str], count: int) -> list[str]:
    return [numbered(key, number) for number in range(1, count + 1) for key in keys]


def _lines(keys: Sequence[str], rows: Iterable[_RowWriter]) -> list[Sequence[object]]:
    return [[columns.header(key) for key in (*keys, INTERNAL)], *(row.line(keys) for row in rows)]


def _foe_lines(book: Book, foes: Sequence[Foe]) -> list[Sequence[object]]:
    rows = []
    for foe in tracked(foes):
        rows.append(_RowWriter(book, Internal(foe.id, foe.shipped)))
        rows[-1].foe(foe)
    attacks = _numbered_keys(OF_AN_ATTACK, max([1, *(len(foe.weapons) for foe in foes)]))
    parts = _numbered_keys(OF_A_PART, len(LOCATIONS))
    keys = [*_FIRST_OF_A_FOE.split(), *attacks, *parts, gender_column.KEY]
    return _lines(list(dict.fromkeys(keys)), rows)


def _weapon_lines(book: Book) -> list[Sequence[object]]:
    rows = []
    for weapon in by_name(book.weapons.values()):
        rows.append(_RowWriter(book, Internal(weapon.id)))
        rows[-1].weapon(weapon, 1, "name")
    only_of_a_foe = ("attack", "chance", "natural")
    return _lines(["name", *(key for key in OF_AN_ATTACK if key not in only_of_a_foe)], rows)


class _Sheets(RecordSheets):
    """Numbered attacks and parts are more than a list of columns can say."""

    def recognise(self, header: str) -> str | None:
        return columns.recognise(header)

    def reader_of(self, campaign: Campaign, table: Table) -> RowReader | None:
        return reader_of(book_of(campaign), table)

    def telling_columns(self) -> list[str]:
        return [columns.header("health"), columns.header("factor")]

    def write(self, campaign: Campaign, group: str) -> list[Sequence[object]]:
        book = book_of(campaign)
        if group == "foes":
            return _foe_lines(book, by_name(campaign.all(Foe)))
        return _weapon_lines(book)


SPREADSHEETS = _Sheets("cyborg")
