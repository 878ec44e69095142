"""Foes and weapons as the rows of a spreadsheet, with every column."""

import json
import re
from collections.abc import Sequence
from typing import Any

import msgspec

from cyborg_gui.core.language import local
from cyborg_gui.core.text import Text
from cyborg_gui.exchange.cells import YES_OR_NO
from cyborg_gui.exchange.spreadsheet import survives
from cyborg_gui.games.cyborg.exchange.columns import (
    OF_AN_ATTACK,
    TRAITS,
    Internal,
    header,
    numbered,
    recognise,
    vocabulary,
)
from cyborg_gui.games.cyborg.exchange.reading import read_sheet
from cyborg_gui.games.cyborg.rules.book import STATS, Book, Weapon
from cyborg_gui.games.cyborg.rules.fighters import Foe
from cyborg_gui.games.cyborg.rules.wounds import LOCATIONS, own_table
from cyborg_gui.games.cyborg.tables import book_of, printed_book
from cyborg_gui.play.game import Spreadsheets
from cyborg_gui.store.campaign import Campaign

_MAIN = (
    "name cover kind health resistance speed constitution dodge "
    "attack chance factor damage_type range notes"
)
_OTHERS = "true_form strength dexterity will intelligence skills body breathes drops_at_zero"


class _Cells(dict[str, object]):
    def __init__(self, id_: str, shipped: bool = False) -> None:
        super().__init__()
        self.internal: dict[str, Any] = {
            "id": id_,
            "shipped": shipped,
            "texts": {},
            "weapons": {},
            "poisons": {},
            "skills": {},
        }

    def text(self, column: str, text: Text, required: bool = False) -> None:
        self[column] = local(text).replace("\0", "")
        if not isinstance(text, str) or not survives(text) or (required and not text):
            self.internal["texts"][column] = text

    def weapon(self, weapon: Weapon, number: int, name_column: str) -> None:
        self.text(name_column, weapon.name, required=True)
        cells = {
            "chance": "" if weapon.chance is None else weapon.chance,
            "factor": weapon.factor,
            "damage_type": vocabulary("damage_type").write(weapon.damage_type),
            "range": vocabulary("range").write(weapon.reach),
            "rate": weapon.rate,
            "magazine": weapon.magazine or 0,
            "poison": local(weapon.poison.name) if weapon.poison else "",
            **{trait: YES_OR_NO.write(getattr(weapon, trait)) for trait in TRAITS},
        }
        self.update({numbered(column, number): cell for column, cell in cells.items()})
        self.internal["weapons"][numbered("attack", number)] = weapon.id, weapon.source
        if weapon.poison:
            self.internal["poisons"][numbered("poison", number)] = weapon.poison

    def line(self, columns: Sequence[str]) -> list[object]:
        # In ASCII, which neither a spreadsheet nor our reading of a cell alters.
        internal = json.dumps(msgspec.to_builtins(Internal(**self.internal)), separators=(",", ":"))
        return [*(self.get(column, "") for column in columns), internal]


def _foe(book: Book, foe: Foe) -> _Cells:
    cells = _Cells(foe.id, foe.shipped)
    for column in ("name", "cover", "true_form", "notes"):
        cells.text(column, getattr(foe, column), required=column == "name")
    cells.update(
        {stat: foe.stats[stat] for stat in STATS},
        health=foe.max_health,
        resistance=foe.resistance,
        dodge=foe.dodge,
    )
    cells.update(
        {column: vocabulary(column).write(getattr(foe, column)) for column in ("kind", "body")}
    )
    cells.update(
        {column: YES_OR_NO.write(getattr(foe, column)) for column in ("breathes", "drops_at_zero")}
    )
    skills = []
    for id_, chance in foe.skills.items():
        name = (
            " ".join(re.findall(r"[\w/]+", local(book.skills[id_].name)))
            if id_ in book.skills
            else ""
        )
        if id_ not in printed_book().skills or book.skills[id_] != printed_book().skills[id_]:
            name = name if name and name not in cells.internal["skills"] else id_
            cells.internal["skills"][name] = id_
        skills.append(f"{name} {chance}")
    cells["skills"] = "; ".join(skills)
    for number, weapon in enumerate(foe.weapons, 1):
        cells.weapon(weapon, number, numbered("attack", number))
    for face, place in enumerate(foe.locations, 1):
        cells.text(numbered("part", face), place.name)
        cells[numbered("part_role", face)] = vocabulary("part_role").write(place.role)
    if foe.locations != own_table([(place.name, place.role) for place in foe.locations]):
        cells.internal["parts"] = tuple(place.id for place in foe.locations)
    return cells


def write_lines(campaign: Campaign, group: str) -> list[Sequence[object]]:
    book = book_of(campaign)
    if group == "foes":
        foes = campaign.all(Foe)
        rows = [_foe(book, foe) for foe in foes]
        most = max((len(foe.weapons) for foe in foes), default=0)
        attacks = [
            numbered(column, n) for n in range(1, max(1, most) + 1) for column in OF_AN_ATTACK
        ]
        faces = [
            numbered(column, n)
            for n in range(1, len(LOCATIONS) + 1)
            for column in ("part", "part_role")
        ]
        columns = list(dict.fromkeys([*_MAIN.split(), *_OTHERS.split(), *attacks, *faces]))
    else:
        rows, columns = (
            [],
            ["name", *(c for c in OF_AN_ATTACK if c not in ("attack", "chance", "natural"))],
        )
        for weapon in book.weapons.values():
            rows.append(_Cells(weapon.id))
            rows[-1].weapon(weapon, 1, "name")
    return [
        [header(column) for column in (*columns, "internal")],
        *(row.line(columns) for row in rows),
    ]


def spreadsheets() -> Spreadsheets:
    return Spreadsheets(recognise, read_sheet, write_lines)
