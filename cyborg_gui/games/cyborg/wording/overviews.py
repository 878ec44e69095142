"""Records in a line each, for lists and for the tables of an export."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.blocks import Table, table
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted, percent
from cyborg_gui.engine.records import Record
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import Book, Poison, Skill, Vehicle, Weapon
from cyborg_gui.games.cyborg.rules.checks import skill_chance
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Fighter, Foe
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.games.cyborg.wording import careers, condition, names
from cyborg_gui.play.game import Glance


def characters(book: Book, squad: Sequence[Cyborg]) -> Table:
    heads = _("Name"), _("Player"), _("Rank"), _("Career"), _("Health")
    rows = (
        (
            local(c.name),
            c.player,
            local(sheet.rank(book, c).name),
            careers.totals(c),
            condition.summary(book, c),
        )
        for c in squad
    )
    return table(_("Squad"), heads, rows)


def foes(bestiary: Sequence[Foe]) -> Table:
    heads = _("Name"), _("Human cover"), _("Health"), _("Resistance"), _("Dodge"), _("Attacks")
    rows = (
        (
            local(foe.name),
            local(foe.cover),
            foe.max_health,
            foe.resistance,
            foe.dodge,
            ", ".join(f"{local(w.name)} {w.factor}" for w in foe.weapons),
            local(foe.notes),
        )
        for foe in bestiary
    )
    return replace(table(_("Bestiary"), (*heads, _("Notes")), rows), ends_in_writing=True)


def weapons(book: Book) -> Table:
    rows = ((local(w.name), w.factor, names.weapon_traits(w)) for w in book.weapons.values())
    return table(_("Weapons"), (_("Name"), _("Factor"), _("Damage type")), rows)


def glance(book: Book, fighter: Fighter) -> Glance:
    attacks = [
        dotted(
            f"{names.weapon(each)} {percent(sheet.weapon_skill(book, fighter, each).value)}",
            each.factor,
            names.ammunition(each),
        )
        for each in fighter.weapons
    ]
    defences = dotted(
        _("R {n}", n=sheet.resistance(book, fighter).value),
        _("dodge {n}", n=skill_chance(book, fighter, "dodge").value),
    )
    troubles = condition.badges(book, fighter)
    return Glance(
        condition.health(fighter), fighter.vigour, troubles, defences, attacks, fighter.dead
    )


def describe(record: Record) -> str:
    """The main figures of any record, in a line."""
    if isinstance(record, Foe):
        attacks = (
            f"{local(w.name)} {percent(sheet.weapon_skill(printed_book(), record, w).value)} "
            f"{w.factor} ({names.weapon_traits(w)})"
            for w in record.weapons
        )
        figures = (
            _("health {n}", n=record.max_health),
            _("R {n}", n=record.resistance),
            _("dodge {n}", n=record.dodge),
        )
        return dotted(_(names.KINDS[record.kind]), *figures, *attacks)
    if isinstance(record, Cyborg):
        return dotted(record.player, condition.health(record), careers.totals(record))
    if isinstance(record, Weapon | Poison):
        traits = (
            dotted(names.weapon_traits(record), names.ammunition(record))
            if isinstance(record, Weapon)
            else local(record.symptoms)
        )
        return dotted(_("factor {f}", f=record.factor), traits)
    if isinstance(record, Vehicle):
        return names.vehicle_scores(record)
    return names.formula(record) if isinstance(record, Skill) else ""
