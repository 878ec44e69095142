"""Every table, from the data that the rules use."""

from collections.abc import Iterable

from cyborg_gui.core.blocks import Table, prose, table
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, share, signed
from cyborg_gui.engine.book import CatalogueEntry
from cyborg_gui.games.anarchy.rules import attack, pools, sheet
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, SIGHTS, Book, WeaponType
from cyborg_gui.games.anarchy.rules.pools import DIFFICULTIES
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import (
    care,
    karma,
    magic_rules,
    names,
    overviews,
    reminders,
    roleplay,
)
from cyborg_gui.store.campaign import Campaign


def _with_footnotes(kind: WeaponType) -> str:
    name = local(kind.name)
    if kind.id == "crossbow":
        name += " *"
    return f"{name} †" if kind.two_hands else name


def _ranges(book: Book) -> Table:
    rows = (
        (
            _with_footnotes(kind),
            *names.bands(book, kind),
            f"{names.short('strength')} × {kind.maximum}" if kind.by_strength else kind.maximum,
            names.listed_damage(book.weapons[kind.id]),
        )
        for kind in book.types.values()
        if kind.maximum
    )
    note = _(
        "* The chapter gives it 180 m but no long band. † Both hands under Strength 6. The damage "
        "is our default, not the chapter’s, and can be edited."
    )
    return table(
        _("Ranged weapons"), ("", "≤ 10", "≤ 100", "> 100", "max. m", _("Damage")), rows, note
    )


def _modifiers() -> Table:
    ranged = _("ranged")
    melee = _("melee")
    both = ""
    rows = (
        ("cover", f"−1 … {signed(-attack.MOST_COVER)}", ranged),
        ("engaged", signed(attack.ENGAGED), ranged),
        ("allies", _("+1 each"), melee),
        ("advantage", signed(attack.ADVANTAGE), melee),
        ("touch", signed(attack.TOUCH), melee),
        ("off_hand", signed(attack.OFF_HAND), both),
        ("weapon_changed", signed(attack.WEAPON_CHANGED), both),
    )
    return table(_("Modifiers"), (), ((names.term_name(key), *rest) for key, *rest in rows))


def _visibility(book: Book) -> Table:
    heads = "", *(capitalised(_(names.SIGHT_NAMES[sight])) for sight in SIGHTS)
    rows = ((local(gloom.name), *gloom.lost) for gloom in book.glooms.values())
    return table(
        names.term_name("visibility"),
        heads,
        rows,
        _("Dice lost, for the worst alone. In melee, half, rounded down."),
    )


def _odds(book: Book) -> Table:
    rows = (
        (
            dice,
            *(share(pools.chance(book, pools.plain(dice), pools.plain(n))) for n in DIFFICULTIES),
        )
        for dice in range(2, 15, 2)
    )
    return table(
        _("Odds"),
        ("D", *(f"{n}D" for n in DIFFICULTIES)),
        rows,
        _("A pool, down, against a difficulty, across."),
    )


def _other_weapons(book: Book) -> Iterable[tuple[str, str, str]]:
    """Those that neither the table of ranges nor that of spells has."""
    for weapon in book.weapons.values():
        has_its_row = weapon.id in book.types and sheet.is_ranged(book, weapon)
        if not (weapon.is_spell or has_its_row):
            kind = dotted(local(book.types[weapon.type].name), _("blast") if weapon.blast else "")
            yield local(weapon.name), names.listed_damage(weapon), kind


def _described(title: str, things: Iterable[CatalogueEntry], note: str = "") -> Table:
    return table(
        title, (), ((local(thing.name), overviews.describe(thing)) for thing in things), note
    )


def for_players(campaign: Campaign) -> list[Table]:
    """What fits on one page. The GM's tables have care and magic in full instead."""
    return [*_for_everyone(campaign), prose(_("Care and magic"), reminders.care_and_magic())]


def _for_everyone(campaign: Campaign) -> list[Table]:
    return [
        prose(_("How to play"), [*reminders.testing(), *reminders.fighting()]),
        prose(_("Defences"), reminders.defences()),
        _modifiers(),
        _ranges(book_of(campaign)),
        prose(_("Techniques"), reminders.techniques()),
        prose(_("Ammunition"), reminders.ammunition()),
    ]


def tables(campaign: Campaign) -> list[Table]:
    book = book_of(campaign)
    ours = _("Our defaults, not the chapter’s. They can be edited.")
    skills = (
        (
            names.attribute(key),
            ", ".join(local(s.name) for s in book.skills.values() if s.attribute == key),
        )
        for key in ATTRIBUTES[:-1]
    )
    levels = (
        (local(n.name), n.attributes, n.skills, n.amps, f"{n.weapons} / {n.gear} / {n.contacts}")
        for n in book.levels.values()
    )
    return [
        *_for_everyone(campaign),
        table(_("Armour"), (), ((local(a.name), a.rating) for a in book.armours.values()), ours),
        prose(_("Initiative"), reminders.initiative()),
        prose(
            _("Care and rest"),
            [
                *care.reminders(book),
                _("The dice and the pace of rest are our defaults, and can be edited."),
            ],
        ),
        roleplay.rulings(),
        karma.prices(book),
        table(
            _("Levels"),
            ("", _("Attributes"), _("Skills"), _("Amps"), _("Weapons, gear, contacts")),
            levels,
            _(
                "By our default, an attribute stops at 6 plus its metatype’s bonus, and a skill "
                "at 5."
            ),
        ),
        *magic_rules.tables(book),
        _visibility(book),
        _odds(book),
        table(_("Other weapons"), (), _other_weapons(book), ours),
        table(_("Skills"), (), skills),
        _described(
            _("Metatypes"),
            book.metatypes.values(),
            _("Walking and running are our defaults, and can be edited."),
        ),
    ]
