"""What a record from outside must satisfy, beyond its shape, for every screen to show it."""

from cyborg_gui.engine.limits import among, check_campaign, check_sides, each_within, inner, within
from cyborg_gui.engine.records import Record
from cyborg_gui.games.anarchy.rules import attack, limits
from cyborg_gui.games.anarchy.rules.book import (
    WORLDS,
    Armour,
    Level,
    Metatype,
    Perk,
    Rulings,
    Weapon,
)
from cyborg_gui.games.anarchy.rules.fight import Fight, Place
from cyborg_gui.games.anarchy.rules.fighters import MOST_ANARCHY, Fighter, Pot
from cyborg_gui.games.anarchy.tables import printed_book
from cyborg_gui.store.records import Info

_COUNT = (0, 9999)


def _figures(record: object, limit: tuple[int, int], *keys: str) -> None:
    for key in keys:
        within(key, limit, getattr(record, key))


def check(record: Record) -> None:
    if isinstance(record, Fighter):
        each_within("points", limits.MODIFIER, record.points)
        each_within("skills", limits.RANK, record.skills)
        _figures(record, limits.ARMOUR, "armour", "wear", "natural_armour")
        _figures(record, limits.RANK, "firewall")
        _figures(record, _COUNT, "physical", "stun", "dying_tests", "edge_spent")
        within("anarchy", (0, MOST_ANARCHY), getattr(record, "anarchy", 0))
        inner("weapons", check, record.weapons)
        inner("entries", check, record.entries)
    elif isinstance(record, Fight):
        check_sides(record)
        inner("places", _place, record.places)
    elif isinstance(record, Weapon):
        among("type", printed_book().types, [record.type])
        within("damage", limits.DAMAGE, record.damage)
    elif isinstance(record, Perk):
        _figures(record, limits.MODIFIER, "cost", "dice", "rerolls", "damage")
    elif isinstance(record, Metatype):
        each_within("bonus", limits.MODIFIER, record.bonus)
        _figures(record, limits.MODIFIER, "skill_points")
        _figures(record, limits.ARMOUR, "armour", "highest_attribute")
        _figures(record, limits.METRES, "walk", "run")
    elif isinstance(record, Level):
        _figures(record, limits.POINTS, "attributes", "skills", "amps", "highest_skill")
    elif isinstance(record, Armour):
        within("rating", limits.ARMOUR, record.rating)
    elif isinstance(record, Pot):
        within("points", _COUNT, record.points)
    elif isinstance(record, Info):
        check_campaign(record.time, record.rulings, Rulings)


def _place(place: Place) -> None:
    _figures(place, _COUNT, "defences", "moved", "covering", "distance")
    within("cover", (0, attack.MOST_COVER), place.cover)
    each_within("covered", limits.POINTS, place.covered)
    if place.initiative:
        known = ("dice", "logic", "agility", "surprise", *WORLDS)
        among("initiative", known, [term.key for term in place.initiative.terms] or [""])
