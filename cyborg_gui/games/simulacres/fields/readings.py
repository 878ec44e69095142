"""A sheet in words: compared, it tells what the GM set by hand or what changed since printing."""

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, number
from cyborg_gui.engine.conditions import condition_name
from cyborg_gui.engine.fields import NAME
from cyborg_gui.games.simulacres.fields import figures
from cyborg_gui.games.simulacres.rules import advancement, body, sheet
from cyborg_gui.games.simulacres.rules.beings import Being, Hero
from cyborg_gui.games.simulacres.rules.book import Book
from cyborg_gui.games.simulacres.wording import condition, names, overviews
from cyborg_gui.play.manual_edits import (
    Readings,
    condition_readings,
    free_text,
    readings_of,
    without_secrets,
)


def readings(book: Book, being: Being) -> Readings:
    """Each value that a correction may touch. What others follow from is first, and names it."""
    return _abilities(book, being) | _condition_and_gear(book, being)


def _abilities(book: Book, being: Being) -> Readings:
    lines = readings_of(book, being, NAME, figures.QUICK_VALUE)
    for key, field in figures.SCORE.items():
        lines[key] = field.label, str(sheet.score(being, key))
    for id_, talent in sheet.talents_of(book, being).items():
        lines[f"talent.{id_}"] = local(talent.name), names.level(sheet.level(book, being, id_))
    lines["ps"] = figures.PS_LEFT.label, f"{body.ps(being)}/{sheet.reserve(being, 'ps')}"
    lines["ep"] = figures.EP_LEFT.label, f"{body.ep(being)}/{sheet.reserve(being, 'ep')}"
    if isinstance(being, Hero):
        lines |= readings_of(book, being, figures.PROFESSION)
        lines["hobbies"] = _("Hobbies"), ", ".join(map(local, sheet.hobbies(being)))
        lines["purse"] = "PA", number(advancement.purse(book, being))
    return lines


def _condition_and_gear(book: Book, being: Being) -> Readings:
    lines: Readings = {}
    lines["state"] = _("State"), names.states(body.states(book, being), being.gender)
    lines["malaise"] = capitalised(_("malaise")), number(body.malaise(book, being))
    ailments = (
        (condition_name(a.name, a.penalty, a.secret), a.secret) for a in being.health.ailments
    )
    lines |= condition_readings("ailments", capitalised(_("ailment")), ailments)
    lines |= readings_of(book, being, figures.SHIELD)
    lines["held"] = _("Energy held"), ", ".join(map(names.point, being.held))
    for zone in body.all_zones(book, being):
        points = f"{number(body.pv(being, zone))}/{body.max_pv(being, zone)}"
        lines[zone] = figures.PV_LEFT[zone].label, dotted(points, condition.zone_state(being, zone))
    worn = (field for zone, field in figures.ARMOUR.items() if being.armour.get(zone))
    lines |= readings_of(book, being, *worn)
    for weapon in being.weapons:
        lines[f"weapon.{weapon.id}"] = local(weapon.name), overviews.weapon_figures(book, weapon)
    return lines


def printed(book: Book, hero: Hero) -> Readings:
    rulings = {"rulings": (_("Rulings"), book.rulings.criticals)}
    return without_secrets(readings(book, hero)) | free_text(book, hero) | rulings
