"""The fields of the entries of the GM's material. A figure's own copies have the same."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.errors import Invalid
from cyborg_gui.core.language import N_, _, pgettext
from cyborg_gui.engine.fields import (
    NAME,
    NOTHING,
    Caption,
    EntryForm,
    Named,
    Number,
    OneOf,
    Reference,
    ShortText,
    SimpleField,
    SomeOf,
    Tick,
)
from cyborg_gui.engine.limits import among
from cyborg_gui.engine.records import Record
from cyborg_gui.engine.stored import RecordFields, Stored
from cyborg_gui.games.simulacres.rules import (
    creation,
    damage,
    limits,
    professions,
    reloading,
    weapon_talents,
)
from cyborg_gui.games.simulacres.rules.book import (
    COMPONENTS,
    DOMAINS,
    LEVELS,
    MEANS,
    SETTINGS,
    ZONES,
    Affliction,
    Armour,
    Book,
    CommonTest,
    Outfit,
    Profession,
    SurgicalKit,
    Talent,
    Weapon,
    Zone,
)
from cyborg_gui.games.simulacres.rules.care import KITS
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.games.simulacres.wording.switches import SETTING

R = TypeVar("R", bound=Struct)
DamageFields: TypeAlias = tuple[OneOf[Book, Weapon, str], Number[Book, Weapon]]

OFFERED_IN = SomeOf[Book, Record](
    "settings",
    N_("Offered in these settings"),
    {setting: SETTING.options[setting] for setting in SETTINGS},
    get=Book.settings_of,
)


def _damage(key: Literal["pv", "ps"], title: str) -> DamageFields:
    """A column of the damage table and what it adds to the total, stored together as “A-3”."""
    whole = Stored(key)

    def letter_of(_book: Book, weapon: Weapon) -> str:
        return str(whole.stored_in(weapon)[:1])

    def bonus_of(_book: Book, weapon: Weapon) -> int:
        return int(whole.stored_in(weapon)[1:] or 0)

    def written(weapon: Weapon, letter: str, bonus: int) -> Weapon:
        return whole.store(weapon, f"{letter}{bonus:+d}" if letter and bonus else letter)

    column = OneOf[Book, Weapon, str](
        key,
        title,
        lambda book: {"": NOTHING} | {letter: letter for letter in book.damage.columns},
        get=letter_of,
        put=lambda book, weapon, letter: written(weapon, letter, bonus_of(book, weapon)),
    )
    added = Number[Book, Weapon](
        f"{key}_bonus",
        N_("Added to the total"),
        limits.DIFFICULTY,
        get=bonus_of,
        put=lambda book, weapon, bonus: written(weapon, letter_of(book, weapon), bonus),
    )
    return column, added


def _check_columns(weapon: Weapon) -> None:
    for key, column in (("pv", weapon.pv), ("ps", weapon.ps)):
        if column and not damage.COLUMN.fullmatch(column):
            raise Invalid(key, _("a column from A to K, such as D or A-3"))


def _check_base(talent: Talent) -> None:
    among("base", ["X", "-4", "-2", "0"], ["X" if talent.base is None else str(talent.base)])


def _blasts(book: Book) -> dict[str, Weapon]:
    return {id_: weapon for id_, weapon in book.weapons.items() if weapon.kind == "blast"}


def _with_reload(book: Book, weapon: Weapon, passes: int) -> Weapon:
    """One that keeps the time that it had goes on following the catalogue."""
    is_same = passes == reloading.passes_for(book, weapon)
    return weapon if is_same else replace(weapon, reload=passes)


PV_COLUMN, PV_BONUS = _damage("pv", N_("PV column, and bonus"))
PS_COLUMN, PS_BONUS = _damage("ps", N_("PS column, and bonus"))
WEAPON_KIND = OneOf[Book, Weapon, str]("kind", N_("Kind"), names.WEAPON_KINDS)
WEAPON_TALENT = Reference[Book, Weapon](
    "talent", N_("Talent"), lambda book: book.talents, refers_to=Talent
)
BLAST_EDGE = Reference[Book, Weapon](
    "edge", N_("At the edge of its blast"), _blasts, refers_to=Weapon
)
BARE = Tick[Book, Weapon]("bare", N_("Bare hands: Human in place of Material"))
RELOAD = Number[Book, Weapon](
    "reload",
    N_("Passes to reload"),
    limits.RELOAD,
    get=reloading.passes_for,
    put=_with_reload,
)

WEAPON_FORM = (WEAPON_KIND, WEAPON_TALENT, RELOAD, BLAST_EDGE, BARE)
"""Under its two columns, each of which has its bonus beside it."""
WEAPON = RecordFields(
    Weapon,
    NAME,
    PV_COLUMN,
    PS_COLUMN,
    *WEAPON_FORM,
    Stored("source", refers_to=Weapon),
    OFFERED_IN,
    rule=_check_columns,
)


def _covers(zone: Zone) -> Tick[Book, Armour]:
    def put(_book: Book, armour: Armour, ticked: bool) -> Armour:
        others = tuple(each for each in armour.zones if each != zone)
        return replace(armour, zones=(*others, zone) if ticked else others)

    return Tick(
        zone, names.ZONE_NAMES[zone], get=lambda _book, armour: zone in armour.zones, put=put
    )


PROTECTION = Number[Book, Armour]("protection", N_("Protection"), limits.PROTECTION)
ARMOUR_FORM: Sequence[SimpleField[Book, Armour]] = (PROTECTION, *map(_covers, ZONES))
ARMOUR = RecordFields(Armour, NAME, PROTECTION, Stored("zones", among=lambda: ZONES), OFFERED_IN)


def formula(attribute: str) -> list[OneOf[Book, Struct, str]]:
    """The three scores of the ``Formula`` that a record holds in this attribute."""

    def score(key: str, title: Caption, scores: Iterable[str]) -> OneOf[Book, Struct, str]:
        words = {each: names.SCORE_NAMES[each] for each in scores}
        return OneOf(key, title, words, at=(attribute, key))

    return [
        score("component", N_("Component"), COMPONENTS),
        score("means", lambda: pgettext("one", "Means"), MEANS),
        score("domain", N_("Domain"), DOMAINS),
    ]


def formula_talent(attribute: str) -> Reference[Book, Struct]:
    return Reference(
        "talent",
        N_("Talent"),
        lambda book: book.talents,
        at=(attribute, "talent"),
        refers_to=Talent,
    )


BASES = (None, *LEVELS[:3])
BASE = OneOf[Book, Talent, int | None](
    "base", N_("base"), lambda _book: {level: names.level(level) for level in BASES}
)


def _served_weapon(index: int, title: str) -> Reference[Book, Talent]:
    """One of the weapons to which a talent is limited. The first one gives it its base."""

    def put(book: Book, talent: Talent, chosen: str) -> Talent:
        served = (*talent.weapons[:index], chosen, *talent.weapons[index + 1 :])
        if not talent.weapons and (usual := weapon_talents.made_for(book, chosen)):
            talent = replace(talent, base=usual.base, usual=usual.usual)
        return replace(talent, weapons=tuple(dict.fromkeys(filter(None, served))))

    return Reference(
        f"weapons_{index + 1}",
        title,
        lambda book: book.weapons,
        get=lambda _book, talent: "".join(talent.weapons[index : index + 1]),
        put=put,
    )


_OF_ANY_TALENT: Sequence[SimpleField[Book, Talent]] = (BASE, *formula("usual"))
TALENT_FORM: Sequence[SimpleField[Book, Talent]] = (
    *_OF_ANY_TALENT,
    _served_weapon(0, N_("Only for this weapon")),
    _served_weapon(1, N_("And for a second weapon")),
    _served_weapon(2, N_("And for a third")),
    _served_weapon(3, N_("And for a fourth")),
)
TALENT = RecordFields(
    Talent,
    NAME,
    *_OF_ANY_TALENT,
    Stored("weapons", refers_to=Weapon),
    OFFERED_IN,
    rule=_check_base,
)

TEST_FORM: Sequence[SimpleField[Book, CommonTest]] = (
    *formula("formula"),
    formula_talent("formula"),
)
TEST = RecordFields(CommonTest, NAME, *TEST_FORM)


def trade(
    attribute: str, own_talents: Callable[[R], Iterable[Talent]] | None = None
) -> list[Reference[Book, R]]:
    """The four talents of a profession, which a record holds in this attribute."""
    whole = Stored(attribute)

    def talents_of(record: R) -> list[str]:
        return [*whole.stored_in(record), *[""] * creation.TRADE][: creation.TRADE]

    def talent(index: int) -> Reference[Book, R]:
        def title() -> str:
            return _("Talent {n}, at 0", n=index + 1) if index else _("Talent at +1")

        def put(_book: Book, record: R, chosen: str) -> R:
            talents = talents_of(record)
            talents[index] = chosen
            return whole.store(record, tuple(talents))

        return Reference(
            f"{attribute}_{index + 1}",
            title,
            lambda book: book.talents | weapon_talents.on_offer(book),
            own_entries=own_talents,
            get=lambda _book, record: talents_of(record)[index],
            put=put,
        )

    return [talent(index) for index in range(creation.TRADE)]


_TRADE: list[Reference[Book, Profession]] = trade("talents")
_TRADE_WEAPON = Reference[Book, Profession](
    "weapon", N_("Weapon"), lambda book: book.weapons, refers_to=Weapon
)


def _read_outfit(key: str) -> Callable[[Book, Profession], Any]:
    return lambda book, profession: getattr(professions.outfit_of(book, profession), key)


def _write_outfit(key: str) -> Callable[[Book, Profession, Any], Profession]:
    def put(book: Book, profession: Profession, value: object) -> Profession:
        outfit = replace(professions.outfit_of(book, profession), **{key: value})
        return replace(profession, outfit=outfit)

    return put


def _outfit_entry(
    key: str, title: str, entries: Callable[[Book], Mapping[str, Named]]
) -> Reference[Book, Profession]:
    return Reference(key, title, entries, get=_read_outfit(key), put=_write_outfit(key))


_FEMININE = ShortText[Book, Profession](
    "feminine", N_("Its name for a woman, if it differs"), get=professions.feminine_of
)
_OUTFIT = RecordFields(
    Outfit,
    Stored("second_weapon", refers_to=Weapon),
    Stored("armour", refers_to=Armour),
    Stored("helmet", refers_to=Armour),
    Stored("shield"),
    Stored("equipment"),
)
PROFESSION_FORM: Sequence[SimpleField[Book, Profession]] = (
    _FEMININE,
    *_TRADE,
    _TRADE_WEAPON,
    _outfit_entry("second_weapon", N_("Second weapon"), lambda book: book.weapons),
    _outfit_entry("armour", N_("Armour"), lambda book: book.armours),
    _outfit_entry("helmet", N_("Helmet"), lambda book: book.armours),
    OneOf(
        "shield",
        N_("shield"),
        names.SHIELD_NAMES,
        get=_read_outfit("shield"),
        put=_write_outfit("shield"),
    ),
    ShortText(
        "equipment", N_("Equipment"), get=_read_outfit("equipment"), put=_write_outfit("equipment")
    ),
)
PROFESSION = RecordFields(
    Profession,
    NAME,
    _FEMININE,
    Stored("talents", refers_to=Talent),
    _TRADE_WEAPON,
    Stored("outfit", parts=_OUTFIT),
    OFFERED_IN,
)
SURGICAL_KIT = RecordFields(
    SurgicalKit, NAME, OFFERED_IN, rule=lambda kit: among("id", list(KITS), [kit.id])
)

AFFLICTION_EFFECTS = (
    Number[Book, Affliction]("virulence", N_("Virulence"), limits.DIFFICULTY),
    Number[Book, Affliction]("pv", N_("PV lost"), limits.LOSS),
    Number[Book, Affliction]("ps", N_("PS lost"), limits.LOSS),
    Number[Book, Affliction]("ailment", N_("ailment"), limits.AILMENT),
)
AFFLICTION_FORM = (
    OneOf[Book, Affliction, str]("kind", N_("Kind"), names.AFFLICTIONS),
    *AFFLICTION_EFFECTS,
)
AFFLICTION = RecordFields(Affliction, NAME, *AFFLICTION_FORM)

ENTRIES = (WEAPON, ARMOUR, TALENT, TEST, PROFESSION, AFFLICTION, SURGICAL_KIT)
WEAPON_ENTRY = EntryForm[Book, Weapon](
    Weapon,
    ((PV_COLUMN, PV_BONUS), (PS_COLUMN, PS_BONUS), *WEAPON_FORM),
    note=N_("Only a ranged weapon or an explosive is reloaded. The times are our own defaults."),
)
MATERIAL_FORMS = (
    replace(WEAPON_ENTRY, fields=(*WEAPON_ENTRY.fields, OFFERED_IN)),
    EntryForm[Book, Armour](Armour, (*ARMOUR_FORM, OFFERED_IN)),
    EntryForm[Book, Talent](Talent, (*TALENT_FORM, OFFERED_IN)),
    EntryForm[Book, CommonTest](CommonTest, TEST_FORM),
    EntryForm[Book, Profession](Profession, (*PROFESSION_FORM, OFFERED_IN), columns=3),
    EntryForm[Book, Affliction](Affliction, AFFLICTION_FORM),
    EntryForm[Book, SurgicalKit](SurgicalKit, (OFFERED_IN,)),
)
