"""Foes and weapons from the rows of a spreadsheet."""

import re
from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from cyborg_gui.core.errors import Invalid
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import Text, every_form
from cyborg_gui.engine.book import CatalogueEntry
from cyborg_gui.engine.fields import Number
from cyborg_gui.exchange import gender_column, remarks
from cyborg_gui.exchange.cells import INTERNAL, YES_OR_NO, Row, name_and_figure, squeezed
from cyborg_gui.exchange.formats.cell_text import still_says
from cyborg_gui.exchange.internal_cell import read_cell
from cyborg_gui.exchange.record_sheets import bad_internal_cell
from cyborg_gui.exchange.sheet import Table
from cyborg_gui.exchange.spreadsheet import RowReader
from cyborg_gui.games.cyborg.exchange import columns
from cyborg_gui.games.cyborg.exchange.columns import OF_A_PART, OF_AN_ATTACK, Internal, numbered
from cyborg_gui.games.cyborg.fields import entries, figures
from cyborg_gui.games.cyborg.rules.book import Book, Poison, Weapon
from cyborg_gui.games.cyborg.rules.fighters import Foe, Location
from cyborg_gui.games.cyborg.rules.matrix import FACTORS
from cyborg_gui.games.cyborg.rules.wounds import LOCATIONS, own_table

E = TypeVar("E", bound=CatalogueEntry)

_USUAL_STAT = {"alien": 10, "human": 6}
_OF_A_CREATURE = {"health", "resistance", "dodge", "cover"}


def reader_of(book: Book, table: Table) -> RowReader | None:
    """A table is of weapons if it has a factor and none of a creature's columns."""
    of_weapons = "factor" in table.columns and _OF_A_CREATURE.isdisjoint(table.columns)
    if not (of_weapons or "health" in table.columns):
        return None
    attacks = {n for column, n in map(columns.unnumbered, table.columns) if column in OF_AN_ATTACK}
    catalogue = _Catalogue(book)

    def read(row: Row) -> Foe | Weapon:
        reader = _RowReader(row, catalogue, Weapon if of_weapons else Foe)
        record = reader.catalogue_weapon() if of_weapons else reader.foe(sorted(attacks))
        try:
            (entries.WEAPON if of_weapons else figures.FOE).check(record)
        except Invalid as error:
            # Each other cell was checked as it was read.
            raise row.refuse(INTERNAL, error.expected) from error
        return record

    return read


class _Catalogue:
    """The entries that a cell may name, under each of their names and their id."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.weapons = _by_name(book.weapons)
        self.poisons = _by_name(book.poisons)
        self.skills = _by_name(book.skills)


def _by_name(shelf: Mapping[str, E]) -> dict[str, E]:
    return {
        squeezed(name): entry
        for entry in shelf.values()
        for name in (*every_form(entry.name), entry.id)
    }


class _RowReader:
    def __init__(self, row: Row, catalogue: _Catalogue, kind: type[Foe | Weapon]) -> None:
        self._row = row
        self._catalogue = catalogue
        self._book = catalogue.book
        cell = row.text(INTERNAL)
        try:
            self._internal = read_cell(cell, Internal, "cyborg", kind) if cell else Internal()
        except ValueError as error:
            raise bad_internal_cell(row) from error

    def catalogue_weapon(self) -> Weapon:
        column = "name" if self._row.text("name") or not self._row.text("attack") else "attack"
        weapon = self._weapon(1, column, natural=False)
        self._row.remark(remarks.UNUSED, "chance")  # It is a foe's, not its weapon's.
        return replace(weapon, id=self._internal.id, source="", chance=None)

    def foe(self, attacks: list[int]) -> Foe:
        row = self._row
        name = self._text("name", required=True)
        health = self._number(figures.FULL_HEALTH)
        nature = row.word_in(figures.NATURE.key, columns.NATURES, "alien")
        locations = self._locations()
        armed = [n for n in attacks if any(row.filled(numbered(key, n)) for key in OF_AN_ATTACK)]
        foe = Foe(
            id=self._internal.id,
            name=name,
            health=health,
            max_health=health,
            resistance=self._number(figures.RESISTANCE, 1),
            dodge=row.percentage_in(figures.DODGE.key, figures.DODGE.limits, 0),
            stats={stat: self._number(f, _USUAL_STAT[nature]) for stat, f in figures.STAT.items()},
            skills=self._skills(),
            weapons=tuple(self._weapon(n, numbered("attack", n), nature == "alien") for n in armed),
            locations=locations,
            shipped=self._internal.shipped,
        )
        body = row.word_in(figures.BODY.key, columns.BODIES, "custom" if locations else "humanoid")
        foe = figures.BODY.store(figures.NATURE.store(foe, nature), body)
        for text in columns.FOE_TEXTS:
            foe = text.store(foe, self._text(text.key))
        for tick in columns.FOE_TICKS:
            foe = tick.store(foe, row.word_in(tick.key, YES_OR_NO, tick.read(self._book, foe)))
        return gender_column.read(self._book, foe, row)

    def _number(self, field: Number[Book, Foe], default: int | None = None) -> int:
        return self._row.number_in(field.key, field.limits, default)

    def _text(self, column: str, required: bool = False) -> Text:
        typed = self._row.text(column)
        exported = self._internal.texts.get(column)
        if exported is not None and any(still_says(typed, form) for form in every_form(exported)):
            return exported
        if required and not typed:
            raise self._row.refuse(column, _("a name"))
        return typed

    def _weapon(self, number: int, name_column: str, natural: bool) -> Weapon:
        """A weapon of the catalogue gives whatever its row leaves out."""
        row = self._row
        at = partial(numbered, number=number)
        name = self._text(name_column, required=True)
        model = self._catalogue.weapons.get(squeezed(local(name)))
        usual = model or Weapon("", "", "melee", "", "piercing", natural=natural)
        factor = row.text(at("factor")).upper() if row.filled(at("factor")) else usual.factor
        if len(factor) != 1 or factor not in FACTORS:
            raise row.refuse(at("factor"), _("a letter from A to Z"))
        id_, source = self._internal.weapons.get(at("attack"), (f"attack-{number}", usual.id))
        weapon = Weapon(
            id_,
            name,
            row.word_in(at("range"), columns.REACHES, usual.reach),
            factor,
            row.word_in(
                at("damage_type"), columns.DAMAGE_TYPES, model.damage_type if model else None
            ),
            row.number_in(at("rate"), entries.RATE.limits, usual.rate),
            row.number_in(at("magazine"), entries.MAGAZINE.limits, usual.magazine or 0) or None,
            poison=self._poison(at("poison")),
            source=source,
        )
        if row.filled(at("chance")):
            weapon = replace(weapon, chance=row.percentage_in(at("chance"), entries.CHANCE.limits))
        for tick in columns.WEAPON_TICKS:
            ticked = row.word_in(at(tick.key), YES_OR_NO, tick.read(self._book, usual))
            weapon = tick.write(self._book, weapon, ticked)
        return weapon

    def _poison(self, column: str) -> Poison | None:
        typed = self._row.text(column)
        exported = self._internal.poisons.get(column)
        if exported and any(still_says(typed, form) for form in every_form(exported.name)):
            return exported
        poison = self._catalogue.poisons.get(squeezed(typed))
        if poison is None and self._row.filled(column):
            raise self._row.refuse(column, _("a poison of the book or of the campaign"))
        return poison

    def _skills(self) -> dict[str, int]:
        skills: dict[str, int] = {}
        for part in re.split(r"[;,\n]", self._row.text("skills")):
            if part.strip() and self._row.filled("skills"):
                id_, chance = self._skill(part.strip())
                if skills.setdefault(id_, chance) != chance:
                    raise self._row.refuse("skills", _("each name once"))
        return skills

    def _skill(self, typed: str) -> tuple[str, int]:
        """The id and the percentage in “spot 40”."""
        if found := name_and_figure(typed, r"([0-9]{1,3})\s*%?"):
            name, chance = found
            known = self._catalogue.skills.get(squeezed(name))
            id_ = self._internal.skills.get(name) or (known.id if known else "")
            if id_ and int(chance) <= figures.FOE_SKILLS.limits[1]:
                return id_, int(chance)
        raise self._row.refuse("skills", _("skills such as “spot 40; chemistry 60”"))

    def _locations(self) -> tuple[Location, ...]:
        row = self._row
        faces = range(1, len(LOCATIONS) + 1)
        if not any(row.filled(numbered(column, n)) for n in faces for column in OF_A_PART):
            return ()
        parts = [
            (self._text(numbered("part", n)), row.word_in(numbered("part_role", n), columns.ROLES))
            for n in faces
        ]
        table = own_table(parts)
        ids = self._internal.parts
        if len(ids) != len(table):
            return table
        return tuple(replace(place, id=id_) for place, id_ in zip(table, ids, strict=True))
