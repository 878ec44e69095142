"""Every table, from the data that the rules use."""

from collections.abc import Iterable

from cyborg_gui.core.blocks import Table, prose, table
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, share, signed
from cyborg_gui.games.anarchy.rules import attack, pools, sheet
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, SIGHTS, Book, Weapon, WeaponType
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


def _damage(weapon: Weapon) -> str:
    """In words if it depends on Strength."""
    if not (weapon.by_strength or weapon.is_spirit_blow):
        return names.listed_damage(weapon)
    strength = names.attribute("strength") if weapon.is_spirit_blow else _("half of Strength")
    if weapon.damage:
        strength = _("{strength} plus {n}", strength=strength, n=weapon.damage)
    return f"{strength}, {_(names.MONITOR_NAMES[weapon.monitor])}"


def _ranges(book: Book) -> Table:
    rows = (
        (
            _with_footnotes(kind),
            *names.bands(book, kind),
            f"{names.attribute('strength')} × {kind.maximum}" if kind.by_strength else kind.maximum,
            _damage(book.weapons[kind.id]),
        )
        for kind in book.types.values()
        if kind.maximum
    )
    note = _(
        "* The chapter gives it 180 m but no long band. † Both hands under Strength 6. The damage "
        "is our default, not the chapter’s."
    )
    heads = "", "≤\u00a010", "≤\u00a0100", ">\u00a0100", "max.\u00a0m", _("Damage")
    return table(_("Ranged weapons"), heads, rows, note, _("Edit it in Your material."))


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
            yield local(weapon.name), _damage(weapon), kind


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
    ours = _("Our defaults, not the chapter’s.")
    editable = _("Edit them in Your material.")
    skills = (
        (
            names.attribute(key),
            ", ".join(local(s.name) for s in book.skills.values() if s.attribute == key),
        )
        for key in ATTRIBUTES[:-1]
    )
    armours = ((local(each.name), each.rating) for each in book.armours.values())
    metatypes = ((local(each.name), overviews.describe(each)) for each in book.metatypes.values())
    levels = (
        (local(n.name), n.attributes, n.skills, n.amps, f"{n.weapons} / {n.gear} / {n.contacts}")
        for n in book.levels.values()
    )
    return [
        *_for_everyone(campaign),
        table(_("Armour"), (), armours, ours, editable),
        prose(_("Initiative"), reminders.initiative()),
        prose(
            _("Care and rest"),
            [*care.reminders(book), _("The dice and the pace of rest are our defaults.")],
            editable,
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
        table(_("Other weapons"), (), _other_weapons(book), ours, editable),
        table(_("Skills"), (), skills),
        table(_("Metatypes"), (), metatypes, _("Walking and running are our defaults."), editable),
    ]
