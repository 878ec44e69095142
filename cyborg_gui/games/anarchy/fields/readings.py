"""A sheet in words: compared, it tells what the GM set by hand or what changed since printing."""

from cyborg_gui.core.language import _, as_typed, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.fields import NAME
from cyborg_gui.games.anarchy.fields import figures
from cyborg_gui.games.anarchy.rules import sheet
from cyborg_gui.games.anarchy.rules.book import Book
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Npc, Opponent, Runner
from cyborg_gui.games.anarchy.wording import condition, names, overviews
from cyborg_gui.play.manual_edits import (
    Readings,
    condition_readings,
    free_text,
    readings_of,
    without_secrets,
)


def readings(book: Book, fighter: Fighter) -> Readings:
    """Each value that a correction may touch."""
    lines = readings_of(book, fighter, NAME, figures.METATYPE)
    for monitor, field in figures.MONITOR.items():
        lines[monitor] = field.label, condition.filled(book, fighter, monitor)
    stabilised = _("stabilised", gender=fighter.gender) if fighter.stabilised else ""
    lines["state"] = (
        _("State"),
        dotted(names.states(sheet.states(book, fighter), fighter.gender), stabilised),
    )
    secrecy = (each.secret for each in fighter.conditions)
    worded = zip(condition.conditions(fighter), secrecy, strict=True)
    lines |= condition_readings("conditions", _("Conditions"), worded)
    lines["armour"] = figures.ARMOUR.label, f"{condition.armour(book, fighter)}/{fighter.armour}"
    lines |= readings_of(book, fighter, figures.EDGE_LEFT)
    if isinstance(fighter, Runner):
        lines |= readings_of(book, fighter, figures.ANARCHY, figures.KARMA, figures.KARMA_TOTAL)
    lines |= readings_of(book, fighter, figures.FIREWALL, figures.SIGHT)
    if isinstance(fighter, Npc):
        lines |= readings_of(book, fighter, figures.KIND, figures.WORLD)
        lines["drops"] = figures.DROPS.label, "✓" if fighter.simply_drops else ""
    if isinstance(fighter, Opponent):
        lines |= readings_of(book, fighter, figures.SERVICES)
    specialisations = (local(each.name) or "+2" for each in fighter.specialisations)
    lines["specialisations"] = _("Specialisations"), ", ".join(specialisations)
    lines |= readings_of(book, fighter, *figures.ATTRIBUTE.values())
    for id_, skill in sheet.skills_of(book, fighter).items():
        lines[f"skill.{id_}"] = local(skill.name), str(fighter.skills.get(id_, 0))
    for weapon in fighter.weapons:
        described = dotted(names.listed_damage(weapon), overviews.weapon_state(book, weapon))
        lines[f"weapon.{weapon.id}"] = local(weapon.name), described
    for perk in fighter.entries:
        effect = names.effect_figures(book, perk)
        lines[f"entry.{perk.id}"] = local(perk.name), effect or "✓"
    return lines


def printed(book: Book, runner: Runner) -> Readings:
    rulings = {"rulings": (_("Rulings"), book.rulings.crossbow_long)}
    lines = without_secrets(readings(book, runner)) | free_text(book, runner) | rulings
    for part, title in names.ROLE_PARTS.items():
        lines[part] = _(title), "; ".join(map(as_typed, getattr(runner, part)))
    # A sheet that was printed before karma was kept has no reading of it, and is not out of date.
    for field in (figures.KARMA, figures.KARMA_TOTAL):
        if not field.read(book, runner):
            del lines[field.key]
    return lines
