"""Figures side by side: the team, the NPCs, a sheet's readings."""

from msgspec.structs import replace

from cyborg_gui.core.blocks import Table, table
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, signed
from cyborg_gui.engine.records import Record
from cyborg_gui.games.anarchy.rules import sheet
from cyborg_gui.games.anarchy.rules.book import (
    ATTRIBUTES,
    MONITORS,
    Armour,
    Book,
    Level,
    Metatype,
    Perk,
    Skill,
    Weapon,
)
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Npc, Runner
from cyborg_gui.games.anarchy.tables import book_of, printed_book
from cyborg_gui.games.anarchy.wording import condition, names
from cyborg_gui.play.manual_edits import Readings, free_text
from cyborg_gui.play.material import catalogue_table
from cyborg_gui.store.campaign import Campaign


def overview(campaign: Campaign, group: str) -> Table:
    book = book_of(campaign)
    if group == "characters":
        rows = (
            (
                local(r.name),
                r.player,
                local(sheet.metatype(book, r).name),
                condition.summary(book, r),
            )
            for r in campaign.all(Runner)
        )
        return table(_("Team"), (_("Name"), _("Player"), _("Metatype"), _("Health")), rows)
    return catalogue_table(
        campaign.all(Npc) if group == "foes" else book.weapons.values(),
        _("NPCs") if group == "foes" else _("Weapons"),
        describe,
    )


def weapon_state(book: Book, weapon: Weapon) -> str:
    if not sheet.is_ranged(book, weapon):
        return ""
    return dotted(
        _(names.AMMO_NAMES[weapon.ammo]) * bool(weapon.ammo),
        _(names.SUPPLIES[weapon.supply]) * (weapon.supply != "full"),
    )


def readings(campaign: Campaign, fighter: Fighter) -> Readings:
    """Each figure that a correction may touch."""
    book = book_of(campaign)
    lines: Readings = {
        "name": (_("Name"), local(fighter.name)),
        "metatype": (_("Metatype"), local(sheet.metatype(book, fighter).name)),
        **{
            each: (
                capitalised(_(names.MONITOR_NAMES[each])),
                condition.filled(book, fighter, each),
            )
            for each in MONITORS
        },
        "state": (
            _("State"),
            dotted(names.states(sheet.states(book, fighter)), _("stabilised") * fighter.stabilised),
        ),
        "armour": (_("Armour"), f"{condition.armour(book, fighter)}/{fighter.armour}"),
        "edge_left": (_("Edge left"), str(sheet.edge_left(book, fighter))),
        "anarchy": (_("Anarchy points"), str(getattr(fighter, "anarchy", ""))),
        "firewall": (names.term_name("firewall"), str(fighter.firewall)),
        "sight": (_("Sight"), _(names.SIGHT_NAMES[fighter.sight])),
        "specialisations": (
            _("Specialisations"),
            ", ".join(local(each.name) or "+2" for each in fighter.specialisations),
        ),
        **{
            key: (names.attribute(key), str(sheet.attribute(book, fighter, key)))
            for key in ATTRIBUTES
        },
    }
    lines |= {
        f"skill.{key}": (local(skill.name), str(fighter.skills.get(key, 0)))
        for key, skill in sheet.skills_of(book, fighter).items()
    }
    lines |= {
        f"weapon.{w.id}": (local(w.name), dotted(names.listed_damage(w), weapon_state(book, w)))
        for w in fighter.weapons
    }
    return lines | {
        f"entry.{e.id}": (local(e.name), names.effect(book, replace(e, note="")) or "✓")
        for e in fighter.entries
    }


def sheet_lines(campaign: Campaign, id_: str) -> Readings:
    runner = campaign.get(Runner, id_)
    return (
        readings(campaign, runner)
        | free_text(runner)
        | {"rulings": (_("Rulings"), book_of(campaign).rulings.crossbow_long)}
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
