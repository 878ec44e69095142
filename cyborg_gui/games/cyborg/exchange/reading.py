"""Foes and weapons from the rows of a spreadsheet."""

import re

import msgspec
from msgspec.structs import replace

from cyborg_gui.core.errors import Invalid
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import Text, every_form
from cyborg_gui.engine.records import Record
from cyborg_gui.exchange.cells import YES_OR_NO, Row, squeezed, still_says
from cyborg_gui.exchange.spreadsheet import Sheet
from cyborg_gui.games.cyborg.exchange.columns import (
    OF_AN_ATTACK,
    Internal,
    numbered,
    vocabulary,
)
from cyborg_gui.games.cyborg.fields.fights import check
from cyborg_gui.games.cyborg.rules import limits
from cyborg_gui.games.cyborg.rules.book import STATS, Book, Poison, Skill, Weapon
from cyborg_gui.games.cyborg.rules.fighters import Foe, Location
from cyborg_gui.games.cyborg.rules.matrix import FACTORS
from cyborg_gui.games.cyborg.rules.wounds import LOCATIONS, own_table
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.store.campaign import Campaign

_USUAL_STAT = {"alien": 10, "human": 6}


def _by_name(book: Book) -> dict[tuple[str, str], Record]:
    things: list[Weapon | Poison | Skill] = [
        *book.weapons.values(),
        *book.poisons.values(),
        *book.skills.values(),
    ]
    return {
        (thing.KIND, squeezed(name)): thing
        for thing in things
        for name in (*every_form(thing.name), thing.id)
    }


def read_sheet(campaign: Campaign, sheet: Sheet) -> list[Record]:
    """A sheet is of weapons if it has a factor and none of a creature's figures."""
    of_weapons = (
        "factor" in sheet.columns
        and not {"health", "resistance", "dodge", "cover"} & sheet.columns.keys()
    )
    named = _by_name(book_of(campaign))
    attacks = sorted(
        {int(found[1] or 1) for key in sheet.columns if (found := _ATTACK_COLUMN.fullmatch(key))}
    )
    records: list[Record] = []
    ids = {""}
    for row in sheet.rows():
        reader = _RowReader(row, named)
        record = reader.catalogue_weapon() if of_weapons else reader.foe(attacks)
        try:
            check(record)
        except Invalid as error:
            raise row.refuse("internal", error.expected) from error
        # A row copied in the spreadsheet brings the id of its model.
        records.append(replace(record, id="") if record.id in ids else record)
        ids.add(record.id)
    return records


_ATTACK_COLUMN = re.compile(rf"(?:{'|'.join(OF_AN_ATTACK)})(?:_(\d+))?")


class _RowReader:
    def __init__(self, row: Row, named: dict[tuple[str, str], Record]) -> None:
        self._row, self._named = row, named
        try:
            self._internal = msgspec.json.decode(row.text("internal") or "{}", type=Internal)
        except (msgspec.DecodeError, RecursionError) as error:
            raise row.refuse("internal", _("what the export wrote, or nothing")) from error

    def _text(self, column: str, required: bool = False) -> Text:
        typed, kept = self._row.text(column), self._internal.texts.get(column)
        if kept is not None and any(still_says(typed, form) for form in every_form(kept)):
            return kept
        if required and not typed:
            raise self._row.refuse(column, _("a name"))
        return typed

    def catalogue_weapon(self) -> Weapon:
        column = "name" if self._row.text("name") or not self._row.text("attack") else "attack"
        weapon = self._weapon(1, column, natural=False)
        return replace(weapon, id=self._internal.id, source="", chance=None)

    def _weapon(self, number: int, name_column: str, natural: bool) -> Weapon:
        """A weapon of the catalogue gives whatever its row leaves out."""
        row, name = self._row, self._text(name_column, required=True)
        at = {column: numbered(column, number) for column in OF_AN_ATTACK}
        known = self._named.get((Weapon.KIND, squeezed(local(name))))
        model = known if isinstance(known, Weapon) else None
        usual = model or Weapon("", "", "melee", "", "piercing", natural=natural)
        factor = row.text(at["factor"]).upper() or usual.factor
        if len(factor) != 1 or factor not in FACTORS:
            raise row.refuse(at["factor"], _("a letter from A to Z"))
        id_, source = self._internal.weapons.get(at["attack"], (f"attack-{number}", usual.id))
        return Weapon(
            id_,
            name,
            row.word_in(at["range"], vocabulary("range"), usual.reach),
            factor,
            row.word_in(
                at["damage_type"], vocabulary("damage_type"), model.damage_type if model else None
            ),
            row.number_in(at["rate"], limits.RATE, usual.rate),
            row.number_in(at["magazine"], limits.MAGAZINE, usual.magazine or 0) or None,
            poison=self._poison(at["poison"]),
            source=source,
            chance=row.number_in(at["chance"], limits.PERCENTAGE)
            if row.filled(at["chance"])
            else None,
            two_handed=row.word_in(at["two_handed"], YES_OR_NO, usual.two_handed),
            forearm=row.word_in(at["forearm"], YES_OR_NO, usual.forearm),
            butt=row.word_in(at["butt"], YES_OR_NO, usual.butt),
            natural=row.word_in(at["natural"], YES_OR_NO, usual.natural),
        )

    def _poison(self, column: str) -> Poison | None:
        typed, kept = self._row.text(column), self._internal.poisons.get(column)
        if kept and any(still_says(typed, form) for form in every_form(kept.name)):
            return kept
        poison = self._named.get((Poison.KIND, squeezed(typed)))
        if self._row.filled(column) and poison is None:
            raise self._row.refuse(column, _("a poison of the book or of the campaign"))
        return poison if isinstance(poison, Poison) else None

    def _skills(self) -> dict[str, int]:
        skills = {}
        for given in filter(None, map(str.strip, re.split(r"[;,\n]", self._row.text("skills")))):
            found = re.fullmatch(r"(.*?)[\s:=]+([0-9]{1,3})\s*%?", given[:200])
            known = self._named.get((Skill.KIND, squeezed(found[1]))) if found else None
            id_ = found and (self._internal.skills.get(found[1]) or (known.id if known else ""))
            if not (found and id_) or int(found[2]) > limits.PERCENTAGE[1]:
                raise self._row.refuse("skills", _("skills such as “spot 40; chemistry 60”"))
            skills[id_] = int(found[2])
        return skills

    def _locations(self) -> tuple[Location, ...]:
        row, faces = self._row, range(1, len(LOCATIONS) + 1)
        if not any(
            row.filled(numbered(column, face)) for face in faces for column in ("part", "part_role")
        ):
            return ()
        table = own_table(
            [
                (
                    self._text(numbered("part", n)),
                    row.word_in(numbered("part_role", n), vocabulary("part_role")),
                )
                for n in faces
            ]
        )
        kept = self._internal.parts
        return (
            tuple(replace(place, id=id_) for place, id_ in zip(table, kept, strict=True))
            if len(kept) == len(table)
            else table
        )

    def foe(self, attacks: list[int]) -> Foe:
        row = self._row
        name, health = self._text("name", required=True), row.number_in("health", limits.MAX_HEALTH)
        kind, locations = row.word_in("kind", vocabulary("kind"), "alien"), self._locations()
        given = [
            n for n in attacks if any(row.filled(numbered(column, n)) for column in OF_AN_ATTACK)
        ]
        return Foe(
            id=self._internal.id,
            name=name,
            kind=kind,
            cover=self._text("cover"),
            true_form=self._text("true_form"),
            notes=self._text("notes"),
            health=health,
            max_health=health,
            resistance=row.number_in("resistance", limits.RESISTANCE, 1),
            dodge=row.number_in("dodge", limits.DODGE, 0),
            stats={stat: row.number_in(stat, limits.STAT, _USUAL_STAT[kind]) for stat in STATS},
            skills=self._skills(),
            weapons=tuple(self._weapon(n, numbered("attack", n), kind == "alien") for n in given),
            body=row.word_in("body", vocabulary("body"), "custom" if locations else "humanoid"),
            locations=locations,
            breathes=row.word_in("breathes", YES_OR_NO, True),
            drops_at_zero=row.word_in("drops_at_zero", YES_OR_NO, False),
            shipped=self._internal.shipped,
        )
