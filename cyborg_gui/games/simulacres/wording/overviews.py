"""Figures side by side: the party, the NPCs, a sheet's readings."""

from cyborg_gui.core.blocks import Table, table
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, number, signed
from cyborg_gui.engine.records import Record
from cyborg_gui.games.simulacres.rules import advancement, body, sheet
from cyborg_gui.games.simulacres.rules.beings import Being, Hero, Npc
from cyborg_gui.games.simulacres.rules.book import (
    SCORES,
    Affliction,
    Armour,
    CommonTest,
    Profession,
    Talent,
    Weapon,
)
from cyborg_gui.games.simulacres.tables import book_of, printed_book
from cyborg_gui.games.simulacres.wording import blows, condition, names
from cyborg_gui.play.manual_edits import Readings, free_text
from cyborg_gui.play.material import catalogue_table
from cyborg_gui.store.campaign import Campaign


def overview(campaign: Campaign, group: str) -> Table:
    book = book_of(campaign)
    if group == "characters":
        heads = _("Name"), _("Player"), _("Profession"), "PA", _("Health")
        rows = (
            (
                local(h.name),
                h.player,
                local(h.profession),
                advancement.purse(book, h),
                condition.summary(book, h),
            )
            for h in campaign.all(Hero)
        )
        return table(_("Party"), heads, rows)
    return catalogue_table(
        campaign.all(Npc) if group == "foes" else book.weapons.values(),
        _("NPCs") if group == "foes" else _("Weapons"),
        describe,
    )


def readings(campaign: Campaign, being: Being) -> Readings:
    """Each figure that a correction may touch."""
    book = book_of(campaign)
    lines = {
        "name": (_("Name"), local(being.name)),
        "value": (capitalised(_("value")), str(being.quick.value) if being.quick else ""),
        "ps": ("PS", f"{body.ps(being)}/{sheet.reserve(being, 'ps')}"),
        "ep": ("EP", f"{body.ep(being)}/{sheet.reserve(being, 'ep')}"),
        "state": (_("State"), names.states(body.states(book, being))),
        "malaise": (capitalised(_("malaise")), number(body.malaise(book, being))),
        "ailments": (
            capitalised(_("ailment")),
            ", ".join(f"{local(a.name)} {signed(a.penalty)}" for a in being.health.ailments),
        ),
        "shield": (capitalised(_("shield")), _(names.SHIELD_NAMES[being.shield])),
        "held": (_("Energy held"), ", ".join(map(names.point, being.held))),
    }
    for zone in body.all_zones(book, being):
        points = f"{number(body.pv(being, zone))}/{body.max_pv(being, zone)}"
        lines[zone] = (
            capitalised(names.zone(zone)),
            dotted(points, condition.zone_state(being, zone)),
        )
    lines |= {
        f"armour.{zone}": (f"{_('Armour')} ({names.zone(zone)})", str(n or ""))
        for zone, n in being.armour.items()
    }
    lines |= {key: (names.score(key), str(sheet.score(being, key))) for key in SCORES}
    lines |= {f"weapon.{w.id}": (local(w.name), names.columns(w)) for w in being.weapons}
    for key, talent in sheet.talents_of(book, being).items():
        lines[f"talent.{key}"] = local(talent.name), names.level(sheet.level(book, being, key))
    if isinstance(being, Hero):
        lines["purse"] = "PA", number(advancement.purse(book, being))
        lines["profession"] = _("Profession"), local(being.profession)
        lines["hobbies"] = _("Hobbies"), ", ".join(map(local, sheet.hobbies(being)))
    return lines


def sheet_lines(campaign: Campaign, id_: str) -> Readings:
    hero = campaign.get(Hero, id_)
    return (
        readings(campaign, hero)
        | free_text(hero)
        | {"rulings": (_("Rulings"), book_of(campaign).rulings.criticals)}
    )


def describe(record: Record) -> str:
    """The main figures of any record, in a line."""
    book = printed_book()
    if isinstance(record, Hero):
        return dotted(record.player, local(record.profession), condition.summary(book, record))
    if isinstance(record, Being):
        value = f"{_('value')} {record.quick.value}" if record.quick else ""
        return dotted(
            names.grade(book, record),
            value,
            f"PV {body.life(book, record)[1]}",
            *map(names.weapon, record.weapons),
        )
    if isinstance(record, Weapon):
        return dotted(f"PV/PS {names.columns(record)}", _(names.WEAPON_KINDS[record.kind]))
    if isinstance(record, Armour):
        return dotted(
            _("protection {n}", n=record.protection), ", ".join(map(names.zone, record.zones))
        )
    if isinstance(record, Talent):
        return dotted(_("base {n}", n=names.level(record.base)), names.formula(book, record.usual))
    if isinstance(record, Affliction):
        return dotted(
            _(names.AFFLICTIONS[record.kind]),
            _("virulence {n}", n=record.virulence),
            blows.effect(record),
        )
    if isinstance(record, Profession):
        return ", ".join(
            local(book.talents[key].name) if key in book.talents else "…" for key in record.talents
        )
    return names.formula(book, record.formula) if isinstance(record, CommonTest) else ""
