"""The fields of the entries of the GM's material. A figure's own copies have the same."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.errors import Invalid
from cyborg_gui.core.language import N_, _
from cyborg_gui.engine.fields import (
    NAME,
    NOTHING,
    EntryForm,
    Number,
    OneOf,
    Reference,
    ShortText,
    SimpleField,
    Tick,
)
from cyborg_gui.engine.stored import RecordFields, Stored
from cyborg_gui.games.cyborg.rules import limits
from cyborg_gui.games.cyborg.rules.book import (
    STATS,
    Book,
    DamageType,
    Poison,
    Skill,
    Vehicle,
    Weapon,
)
from cyborg_gui.games.cyborg.rules.matrix import FACTORS
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.games.cyborg.wording import names

_MOST_STATS = 3

FACTOR = OneOf[Book, Weapon | Poison, str](
    "factor",
    N_("Factor"),
    lambda _book: {letter: letter for letter in FACTORS},
    among=lambda: tuple(FACTORS),
)

POISON_FORM = (
    FACTOR,
    OneOf[Book, Poison, str]("route", N_("Route"), names.ROUTES),
    ShortText[Book, Poison]("symptoms", N_("Symptoms")),
)
POISON = RecordFields(Poison, NAME, *POISON_FORM)


def _with_magazine(_book: Book, weapon: Weapon, size: int) -> Weapon:
    return replace(weapon, magazine=size or None, spent=min(size, weapon.spent))


def _with_poison(book: Book, weapon: Weapon, id_: str) -> Weapon:
    if weapon.poison and weapon.poison.id == id_:
        return weapon
    return replace(weapon, poison=book.poisons.get(id_))


REACH = OneOf[Book, Weapon, str]("range", N_("Range"), names.REACHES, at=("reach",))
DAMAGE_TYPE = OneOf[Book, Weapon, DamageType]("damage_type", N_("Damage type"), names.DAMAGE_TYPES)
VENOM = Reference[Book, Weapon](
    "poison",
    N_("Poison"),
    lambda book: book.poisons,
    N_("None"),
    own_entries=lambda weapon: [weapon.poison] if weapon.poison else [],
    in_book_order=True,
    get=lambda _book, weapon: weapon.poison.id if weapon.poison else "",
    put=_with_poison,
    refers_to=Poison,
    parts=POISON,
)
RATE = Number[Book, Weapon]("rate", N_("Rounds a turn"), limits.RATE)
MAGAZINE = Number[Book, Weapon](
    "magazine", N_("Magazine"), limits.MAGAZINE, zero=N_("unlimited"), put=_with_magazine
)
TWO_HANDED = Tick[Book, Weapon]("two_handed", N_("Two hands"))
FOREARM = Tick[Book, Weapon]("forearm", N_("On the forearm"))
BUTT = Tick[Book, Weapon]("butt", N_("Has a butt"))
NATURAL = Tick[Book, Weapon]("natural", N_("Part of its body"))
CHANCE = Number[Book, Weapon]("chance", N_("Chance"), limits.PERCENTAGE)
LOADED = Number[Book, Weapon](
    "loaded",
    N_("Ammunition"),
    limits.MAGAZINE,
    at=("spent",),
    get=lambda _book, weapon: weapon.loaded or 0,
    put=lambda _book, weapon, rounds: weapon.holding(rounds),
)

WEAPON_FORM = (REACH, DAMAGE_TYPE, FACTOR, VENOM, RATE, MAGAZINE, TWO_HANDED, FOREARM, BUTT)
FOE_WEAPON_FORM = (*WEAPON_FORM, NATURAL)
WEAPON = RecordFields(
    Weapon, NAME, *FOE_WEAPON_FORM, CHANCE, LOADED, Stored("source", refers_to=Weapon)
)

VEHICLE_FORM = (
    Number[Book, Vehicle]("resistance", N_("Resistance"), limits.RESISTANCE),
    Number[Book, Vehicle]("structure", N_("Structure"), limits.MAX_HEALTH),
    Number[Book, Vehicle]("safety", N_("Safety"), limits.SAFETY),
    Reference[Book, Vehicle](
        "skill",
        N_("Driven or flown with"),
        lambda book: book.skills,
        nothing="",
        in_book_order=True,
        refers_to=Skill,
    ),
)
VEHICLE = RecordFields(Vehicle, NAME, *VEHICLE_FORM)


def _stat_of_base(index: int) -> OneOf[Book, Skill, str]:
    """One of the stats whose sum is a skill's base."""

    def get(_book: Book, skill: Skill) -> str:
        return skill.stats[index] if index < len(skill.stats) else ""

    def put(_book: Book, skill: Skill, chosen: str) -> Skill:
        new = [stat for stat in STATS if stat == chosen]
        return replace(skill, stats=(*skill.stats[:index], *new, *skill.stats[index + 1 :]))

    return OneOf(
        f"stat_{index + 1}",
        lambda: _("Stat {n}", n=index + 1),
        {"": NOTHING} | names.STATS,
        at=("stats",),
        get=get,
        put=put,
    )


SKILL_FORM: Sequence[SimpleField[Book, Skill]] = (
    *map(_stat_of_base, range(_MOST_STATS)),
    Number[Book, Skill]("flat", N_("Flat part of the base"), (0, 100), within=limits.PERCENTAGE),
)


def _check_number(skill: Skill) -> None:
    """A number is a skill's place in the book's table of random skills."""
    printed = printed_book().skills.get(skill.id)
    if skill.number != (printed.number if printed else None):
        raise Invalid("number", _("the book’s own number, or none"))


SKILL = RecordFields(Skill, NAME, *SKILL_FORM, Stored("number"), rule=_check_number)

ENTRIES = (WEAPON, VEHICLE, POISON, SKILL)
MATERIAL_FORMS = (
    EntryForm[Book, Weapon](Weapon, WEAPON_FORM),
    EntryForm[Book, Vehicle](Vehicle, VEHICLE_FORM),
    EntryForm[Book, Poison](Poison, POISON_FORM),
    EntryForm[Book, Skill](Skill, SKILL_FORM),
)
