"""The columns of a spreadsheet of NPCs or weapons."""

import re
from functools import partial
from typing import Any

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, in_every_language, local
from cyborg_gui.core.text import every_form
from cyborg_gui.engine.book import with_copy
from cyborg_gui.exchange.cells import YES_OR_NO, Row, squeezed
from cyborg_gui.exchange.record_sheets import (
    Column,
    Ledger,
    Ledgers,
    in_both_languages,
    item_column,
    looked_up,
    parts_in,
    ranks_in,
    text_column,
    word_column,
)
from cyborg_gui.games.simulacres.fields.fights import check
from cyborg_gui.games.simulacres.play import party
from cyborg_gui.games.simulacres.rules import damage, limits, sheet
from cyborg_gui.games.simulacres.rules.beings import Npc
from cyborg_gui.games.simulacres.rules.book import (
    COMPONENTS,
    DOMAINS,
    ENERGIES,
    LEVELS,
    MEANS,
    Book,
    Weapon,
)
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording import names

_GRADES = in_both_languages(names.GRADES | {"full": N_("full sheet")})


def _write_grade(book: Book, npc: Npc) -> str:
    return names.grade(book, npc)


def _read_grade(book: Book, npc: Npc, row: Row, column: str) -> Npc:
    return party.with_grade(book, npc, row.word_in(column, _GRADES, "average"))


def _quick(key: str, limit: tuple[int, int], *words: str) -> Column:
    def read(_book: Book, npc: Npc, row: Row, column: str) -> Npc:
        quick = npc.quick and replace(
            npc.quick, **{key: row.number_in(column, limit, getattr(npc.quick, key))}
        )
        return replace(npc, quick=quick)

    return Column(words, lambda _book, npc: getattr(npc.quick, key) if npc.quick else "", read)


def _column_in(row: Row, column: str, written: str) -> str:
    written = written.upper().replace("−", "-").replace("–", "-").replace(" ", "")
    if written.strip("-") and not damage.COLUMN.fullmatch(written):
        raise row.refuse(column, _("a column from A to K, such as D or A-3"))
    return written if written.strip("-") else ""


def _columns_in(row: Row, column: str, written: str) -> dict[str, Any]:
    pv, _slash, ps = written.partition("/")
    return {"pv": _column_in(row, column, pv), "ps": _column_in(row, column, ps)}


def _read_weapons(book: Book, npc: Npc, row: Row, column: str) -> Npc:
    """Each is a name from the catalogue, or any name with its columns: “Sting (C/A)”."""
    weapons: tuple[Weapon, ...] = ()
    known = book.weapons | {weapon.id: weapon for weapon in npc.weapons}
    for part in parts_in(row, column):
        if found := re.fullmatch(r"(.*)\(([^()]*/[^()]*)\)", part[:200]):
            name = found[1].strip()
            same = (
                w for w in known.values() if squeezed(name) in map(squeezed, every_form(w.name))
            )
            weapon = replace(
                next(same, Weapon("weapon", name)), **_columns_in(row, column, found[2])
            )
        else:
            weapon = looked_up(known, part, row, column)
        weapons = with_copy(weapons, weapon)
    return replace(npc, weapons=weapons)


def _score(key: str) -> Column:
    worded = in_every_language(partial(names.score, key))
    return item_column("stats", key, limits.SCORE, key, worded["fr"].lower())


_NAME = text_column("name", "nom")
_FOES = Ledger(
    Npc,
    lambda book: party.quick_npc(book, "", ""),
    ("grade", "value"),
    (
        _NAME,
        text_column("cover", "couverture"),
        Column(("grade", "niveau", "level", "force"), _write_grade, _read_grade),
        _quick("value", limits.VALUE, "value", "valeur"),
        *(_quick(key, limits.RESERVE, key, key) for key in ("pv", "ps", "ep")),
        item_column(
            "armour", "torso", limits.PROTECTION, "armour", "armure", "armor", "protection"
        ),
        word_column(
            "shield",
            in_both_languages({"": N_("no"), "small": N_("small"), "large": N_("large")}),
            "bouclier",
        ),
        Column(
            ("weapons", "armes", "weapon", "arme"),
            lambda _book, npc: "; ".join(
                f"{local(w.name)} ({names.columns(w)})" for w in npc.weapons
            ),
            _read_weapons,
        ),
        Column(
            ("talents", "talents"),
            lambda book, npc: "; ".join(" ".join(each) for each in names.talents(book, npc)),
            lambda book, npc, row, column: replace(
                npc,
                bought=ranks_in(sheet.talents_of(book, npc), row, column, (LEVELS[0], LEVELS[-1])),
            ),
        ),
        text_column("notes", "notes", "note", "remarques"),
        *map(_score, (*ENERGIES, *COMPONENTS, *MEANS, *DOMAINS)),
    ),
)
_WEAPONS = Ledger(
    Weapon,
    lambda _book: Weapon("", ""),
    ("damage",),
    (
        _NAME,
        word_column("kind", in_both_languages(names.WEAPON_KINDS), "type"),
        Column(
            ("damage", "dégâts", "PV/PS"),
            lambda _book, weapon: names.columns(weapon),
            lambda _book, weapon, row, column: replace(
                weapon, **_columns_in(row, column, row.text(column))
            ),
        ),
        Column(
            ("talent", "talent"),
            lambda book, weapon: (
                local(book.talents[weapon.talent].name) if weapon.talent in book.talents else ""
            ),
            lambda book, weapon, row, column: replace(
                weapon,
                talent=looked_up(book.talents, row.text(column), row, column).id
                if row.filled(column)
                else "",
            ),
        ),
        word_column("bare", YES_OR_NO, "mains nues"),
    ),
)
spreadsheets = Ledgers("simulacres", book_of, check, _FOES, _WEAPONS).spreadsheets
