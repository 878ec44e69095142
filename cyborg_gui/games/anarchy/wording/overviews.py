"""Records in a line each, for lists and for the tables of an export."""

from collections.abc import Sequence

from cyborg_gui.core.blocks import Table, table
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted, signed
from cyborg_gui.engine.records import Record
from cyborg_gui.games.anarchy.rules import attack, sheet, tests
from cyborg_gui.games.anarchy.rules.book import (
    ATTRIBUTES,
    Armour,
    Book,
    CareScale,
    KarmaScale,
    Level,
    Metatype,
    Perk,
    Skill,
    Weapon,
)
from cyborg_gui.games.anarchy.rules.fight import Battlefield, arena_without_fight
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Pot, Runner
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.tables import printed_book
from cyborg_gui.games.anarchy.wording import condition, magic, names
from cyborg_gui.play.game import Glance
from cyborg_gui.play.material import catalogue_table


def characters(book: Book, team: Sequence[Runner]) -> Table:
    rows = (
        (local(r.name), r.player, names.metatype(book, r), condition.summary(book, r)) for r in team
    )
    return table(_("Team"), (_("Name"), _("Player"), _("Metatype"), _("Health")), rows)


def weapons(book: Book) -> Table:
    return catalogue_table(book.weapons.values(), _("Weapons"), describe)


def weapon_state(book: Book, weapon: Weapon) -> str:
    if not sheet.is_ranged(book, weapon):
        return ""
    ammo = _(names.AMMO_NAMES[weapon.ammo]) if weapon.ammo else ""
    return dotted(ammo, "" if weapon.supply == "full" else _(names.SUPPLIES[weapon.supply]))


def pool_and_damage(arena: Battlefield, fighter: Fighter, weapon: Weapon) -> list[str]:
    task = Task(sheet.skill_of(arena.book, weapon), specialised=weapon.specialised)
    damage = attack.base_damage(arena.book, fighter, weapon).value
    pool = tests.task_pool(arena, fighter.id, task)
    if sheet.is_healing(weapon):
        return [names.dice(pool), names.listed_damage(weapon)]
    return [names.dice(pool), names.points(damage, weapon.monitor)]


def glance(book: Book, fighter: Fighter) -> Glance:
    arena = arena_without_fight(book, [fighter])
    attacks = [
        dotted(local(each.name), *pool_and_damage(arena, fighter, each), weapon_state(book, each))
        for each in fighter.weapons or sheet.arms(book, fighter)
    ]
    defences = dotted(
        f"{_('defence')} {names.dice(tests.defence_pool(arena, fighter.id, 'physical'))}",
        f"{_('armour')} {condition.armour(book, fighter)}",
        condition.reserves(book, fighter),
    )
    return Glance(
        condition.monitors(book, fighter),
        sheet.vigour(book, fighter),
        condition.badges(book, fighter),
        defences,
        attacks,
        fighter.dead,
    )


def describe(record: Record) -> str:
    """The main numbers of any record, in a line."""
    book = printed_book()
    match record:
        case Fighter():
            return _fighter(book, record)
        case Weapon():
            return _weapon(book, record)
        case Perk():
            cost = _("cost {n}", n=record.cost) if record.kind == "amp" else ""
            return dotted(_(names.PERK_KINDS[record.kind]), cost, names.effect(book, record))
        case Metatype():
            return _metatype(record)
        case Level():
            return _(
                "attributes {attributes}, skills {skills}, amps {amps}",
                attributes=record.attributes,
                skills=record.skills,
                amps=record.amps,
            )
        case Armour():
            return _marked(str(record.rating), is_ours=book.armours.get(record.id) == record)
        case Skill():
            return names.attribute(record.attribute)
        case KarmaScale():
            return _("{n} karma for a run", n=record.run)
        case CareScale():
            return _("Against {n} dice", n=record.difficulty)
        case Pot():
            return str(record.points)
    return ""


def _marked(text: str, is_ours: bool) -> str:
    """A number that is our default and not the book's says so, until the GM changes it."""
    return f"{text} ({_('our default')})" if is_ours else text


def _fighter(book: Book, fighter: Fighter) -> str:
    scores = " ".join(
        f"{names.short(key)}\u00a0{sheet.attribute(book, fighter, key)}" for key in ATTRIBUTES[:-1]
    )
    return dotted(
        names.metatype(book, fighter),
        scores,
        f"{_('armour')} {condition.armour(book, fighter)}",
        *(local(weapon.name) for weapon in fighter.weapons),
    )


def _weapon(book: Book, weapon: Weapon) -> str:
    usual = book.weapons.get(weapon.source or weapon.id)
    is_ours = usual is not None and (usual.damage, usual.monitor) == (weapon.damage, weapon.monitor)
    return dotted(
        _marked(names.listed_damage(weapon), is_ours),
        local(book.types[weapon.type].name),
        _traits(weapon),
    )


def _traits(weapon: Weapon) -> str:
    if weapon.is_spell:
        return magic.spell_traits(weapon)
    return _("blast") if weapon.blast else ""


def _metatype(metatype: Metatype) -> str:
    traits = [f"{names.short(key)} {signed(n)}" for key, n in metatype.bonus.items() if n]
    if metatype.skill_points:
        traits.append(_("{n} skill point", n=signed(metatype.skill_points)))
    if metatype.armour:
        traits.append(f"{_('natural armour')} {metatype.armour}")
    return dotted(", ".join(traits), f"{metatype.walk}/{metatype.run} m")
