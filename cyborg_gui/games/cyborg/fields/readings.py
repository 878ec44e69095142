"""A printed sheet in words: compared, it tells what has changed since printing."""

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, percent
from cyborg_gui.engine.fields import NAME
from cyborg_gui.games.cyborg.fields import figures
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.wording import careers, condition, names
from cyborg_gui.play.manual_edits import Readings, free_text, readings_of

_TOO_LONG_TO_QUOTE = 20
"""Padded to this, a weapon that changed is only named."""


def printed(book: Book, cyborg: Cyborg) -> Readings:
    lines = readings_of(book, cyborg, NAME, figures.HEALTH, figures.MAX_HEALTH)
    shown = replace(cyborg, conditions=tuple(c for c in cyborg.conditions if not c.secret))
    lines["state"] = _("Wounds"), ", ".join(text for text, _tone in condition.badges(book, shown))
    lines |= readings_of(book, cyborg, figures.MISSIONS)
    lines["career"] = _("Career"), careers.totals(cyborg) if cyborg.missions else ""
    lines["resistance"] = figures.RESISTANCE.label, str(sheet.resistance(book, cyborg).value)
    lines |= free_text(book, cyborg)
    rulings = dotted(names.misprint_note(book.rulings), book.rulings.stat_test_tie)
    lines["rulings"] = _("Rulings"), rulings
    for weapon in cyborg.weapons:
        name = local(weapon.name)
        described = dotted(weapon.factor, str(weapon.rate), names.weapon_traits(weapon), name)
        lines[f"weapon.{weapon.id}"] = name, described.ljust(_TOO_LONG_TO_QUOTE)
        ammunition = f"{capitalised(_('ammunition'))} ({name})"
        lines[f"loaded.{weapon.id}"] = ammunition, names.ammunition(weapon)
    for stat, field in figures.STAT.items():
        lines[stat] = field.label, str(sheet.stat(cyborg, stat).value)
    for id_, skill in sheet.skills_of(book, cyborg).items():
        chance = percent(sheet.skill(book, cyborg, id_).value)
        lines[f"skill.{id_}"] = local(skill.name), f"{chance} •" if id_ in cyborg.owned else chance
    return lines
