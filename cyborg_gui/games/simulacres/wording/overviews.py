"""Records in a line each, for lists and for the tables of an export."""

from collections.abc import Sequence

from cyborg_gui.core.blocks import Table, table
from cyborg_gui.core.language import _, enumerated, local
from cyborg_gui.core.text import capitalised, dotted, number
from cyborg_gui.engine.records import Record
from cyborg_gui.games.simulacres.rules import advancement, body, reloading, sheet, trials
from cyborg_gui.games.simulacres.rules.beings import Being, Hero
from cyborg_gui.games.simulacres.rules.book import (
    Affliction,
    Armour,
    Book,
    CommonTest,
    Profession,
    SurgicalKit,
    Talent,
    Weapon,
)
from cyborg_gui.games.simulacres.rules.engagement import formula_of
from cyborg_gui.games.simulacres.rules.professions import Kit
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.tables import printed_book
from cyborg_gui.games.simulacres.wording import blows, condition, names
from cyborg_gui.play.game import Glance
from cyborg_gui.play.material import catalogue_table


def characters(book: Book, party: Sequence[Hero]) -> Table:
    heads = _("Name"), _("Player"), _("Profession"), "PA", _("Health")
    rows = (
        (
            local(h.name),
            h.player,
            local(h.profession),
            advancement.purse(book, h),
            condition.summary(book, h),
        )
        for h in party
    )
    return table(_("Party"), heads, rows)


def weapons(book: Book) -> Table:
    return catalogue_table(book.weapons.values(), _("Weapons"), describe)


def reload_time(book: Book, weapon: Weapon) -> str:
    """Empty for a weapon that fires in every pass."""
    passes = reloading.passes_for(book, weapon)
    return _("reloads in {span}", span=names.passes(passes)) if passes else ""


def weapon_figures(book: Book, weapon: Weapon) -> str:
    return ", ".join(filter(None, (names.columns(weapon), reload_time(book, weapon))))


def served_weapons(book: Book, talent: Talent) -> str:
    """Empty unless it is a talent for one weapon or one family."""
    served = [local(book.weapons[id_].name) for id_ in talent.weapons if id_ in book.weapons]
    return _("only for: {weapons}", weapons=enumerated(served)) if served else ""


def attacks(book: Book, being: Being) -> list[str]:
    values = (
        (w, trials.stake(book, being, Attempt(formula_of(book, being, w)), bare=True).value.value)
        for w in being.weapons or sheet.arms(book, being)
    )
    return [
        f"{local(weapon.name)} {number(value)} ({weapon_figures(book, weapon)})"
        for weapon, value in values
    ]


def glance(book: Book, being: Being) -> Glance:
    wounds = [(wound, "bad") for wound in condition.wounds(book, being)]
    is_dead = body.is_dead(book, being)
    zones = [] if body.pooled(book, being) else [condition.life_points(book, being)]
    return Glance(
        condition.life(book, being),
        body.gauge(book, being),
        [*condition.badges(book, being), *([] if is_dead else wounds)],
        dotted(condition.reserves(being), condition.armour(book, being)),
        [*zones, *attacks(book, being)],
        is_dead,
    )


def kit(brought: Kit) -> str:
    """What a profession brings, in a line."""
    things = [*brought.weapons, *brought.armours]
    shield = capitalised(_(names.SHIELD_NAMES[brought.shield])) if brought.shield else ""
    return dotted(*(local(thing.name) for thing in things), shield, local(brought.equipment))


def describe(record: Record, book: Book | None = None) -> str:
    """The main figures of any record, in a line. Without a book, by the printed one."""
    book = book or printed_book()
    if isinstance(record, Hero):
        return dotted(record.player, local(record.profession), condition.summary(book, record))
    if isinstance(record, Being):
        value = f"{_('value')} {record.quick.value}" if record.quick else ""
        return dotted(
            names.grade(book, record),
            value,
            condition.life_points(book, record),
            *map(names.weapon, record.weapons),
        )
    if isinstance(record, Weapon):
        return dotted(
            f"PV/PS {names.columns(record)}",
            _(names.WEAPON_KINDS[record.kind]),
            reload_time(book, record),
        )
    if isinstance(record, Armour):
        return dotted(
            _("protection {n}", n=record.protection), ", ".join(map(names.zone, record.zones))
        )
    if isinstance(record, Talent):
        return dotted(
            _("base {n}", n=names.level(record.base)),
            served_weapons(book, record) or names.formula(book, record.usual),
        )
    if isinstance(record, Affliction):
        return dotted(
            _(names.AFFLICTIONS[record.kind]),
            _("virulence {n}", n=record.virulence),
            blows.effect(record),
        )
    if isinstance(record, SurgicalKit):
        return _("heals in column {column}", column=record.id)
    if isinstance(record, Profession):
        talents = (sheet.catalogue_talent(book, key) for key in record.talents)
        return ", ".join(local(talent.name) if talent else "…" for talent in talents)
    return names.formula(book, record.formula) if isinstance(record, CommonTest) else ""
