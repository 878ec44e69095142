"""Records in a line each, for lists and for the tables of an export."""

from collections.abc import Sequence

from cyborg_gui.core.blocks import Table, table
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted, signed
from cyborg_gui.engine.records import Record
from cyborg_gui.games.anarchy.rules import sheet
from cyborg_gui.games.anarchy.rules.book import (
    ATTRIBUTES,
    Armour,
    Book,
    Level,
    Metatype,
    Perk,
    Skill,
    Weapon,
)
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Runner
from cyborg_gui.games.anarchy.tables import printed_book
from cyborg_gui.games.anarchy.wording import condition, names
from cyborg_gui.play.material import catalogue_table


def characters(book: Book, team: Sequence[Runner]) -> Table:
    rows = (
        (local(r.name), r.player, local(sheet.metatype(book, r).name), condition.summary(book, r))
        for r in team
    )
    return table(_("Team"), (_("Name"), _("Player"), _("Metatype"), _("Health")), rows)


def weapons(book: Book) -> Table:
    return catalogue_table(book.weapons.values(), _("Weapons"), describe)


def weapon_state(book: Book, weapon: Weapon) -> str:
    if not sheet.is_ranged(book, weapon):
        return ""
    return dotted(
        _(names.AMMO_NAMES[weapon.ammo]) * bool(weapon.ammo),
        _(names.SUPPLIES[weapon.supply]) * (weapon.supply != "full"),
    )


def describe(record: Record) -> str:
    """The main figures of any record, in a line."""
    book = printed_book()
    ours = _("our default")
    if isinstance(record, Fighter):
        scores = " ".join(
            f"{names.short(key)}\u00a0{sheet.attribute(book, record, key)}"
            for key in ATTRIBUTES[:-1]
        )
        return dotted(
            local(sheet.metatype(book, record).name),
            scores,
            f"{_('armour')} {condition.armour(book, record)}",
            *(local(w.name) for w in record.weapons),
        )
    if isinstance(record, Weapon):
        usual = book.weapons.get(record.source or record.id)
        mark = (
            f" ({ours})"
            if usual and (usual.damage, usual.monitor) == (record.damage, record.monitor)
            else ""
        )
        return dotted(
            names.listed_damage(record) + mark,
            local(book.types[record.type].name),
            _("blast") * record.blast,
        )
    if isinstance(record, Perk):
        return dotted(
            _(names.PERK_KINDS[record.kind]),
            _("cost {n}", n=record.cost) * (record.kind == "amp"),
            names.effect(book, record),
        )
    if isinstance(record, Metatype):
        bonuses = [f"{names.short(key)} {signed(n)}" for key, n in record.bonus.items() if n]
        others = [_("{n} skill point", n=signed(record.skill_points))] * bool(
            record.skill_points
        ) + [f"{_('natural armour')} {record.armour}"] * bool(record.armour)
        return dotted(", ".join([*bonuses, *others]), f"{record.walk}/{record.run} m")
    if isinstance(record, Level):
        return _(
            "attributes {attributes}, skills {skills}, amps {amps}",
            attributes=record.attributes,
            skills=record.skills,
            amps=record.amps,
        )
    if isinstance(record, Armour):
        return (
            f"{record.rating} ({ours})"
            if book.armours.get(record.id) == record
            else str(record.rating)
        )
    return (
        names.attribute(record.attribute)
        if isinstance(record, Skill)
        else str(getattr(record, "points", ""))
    )
