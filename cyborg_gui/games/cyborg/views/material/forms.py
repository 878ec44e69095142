"""The figures of a vehicle, a poison and a skill."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.games.cyborg.rules import limits
from cyborg_gui.games.cyborg.rules.book import Book, Poison, Skill, Stat, Vehicle
from cyborg_gui.games.cyborg.rules.matrix import FACTORS
from cyborg_gui.games.cyborg.views.figure.weapon_form import WeaponForm
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.fields import ChoiceField, LineField, NumberField, options
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.reference.material_screen import named_fields

_MOST_STATS = 3


def material_form(kind: type[Any], book: Book, form: Form[Any]) -> QWidget:
    fields: dict[str, QWidget]
    if kind is Vehicle:
        skills = ChoiceField({id_: local(skill.name) for id_, skill in book.skills.items()})
        fields = {
            _("Resistance"): form.attribute(NumberField(*limits.RESISTANCE), "resistance"),
            _("Structure"): form.attribute(NumberField(*limits.MAX_HEALTH), "structure"),
            _("Safety"): form.attribute(NumberField(*limits.SAFETY), "safety"),
            _("Driven or flown with"): form.attribute(skills, "skill"),
        }
    elif kind is Poison:
        fields = {
            _("Factor"): form.attribute(
                ChoiceField({letter: letter for letter in FACTORS}), "factor"
            ),
            _("Route"): form.attribute(ChoiceField(options(names.ROUTES)), "route"),
            _("Symptoms"): form.attribute(LineField(), "symptoms"),
        }
    elif kind is Skill:
        fields = {
            _("Stat {n}", n=n + 1): form.bind(
                ChoiceField({"": "–"} | options(names.STATS)),
                partial(_stat, n),
                partial(_with_stat, n),
            )
            for n in range(_MOST_STATS)
        }
        fields[_("Flat part of the base")] = form.attribute(NumberField(0, 100), "flat")
    else:
        return form.part(WeaponForm(book))
    return named_fields(form, fields)


def _stat(index: int, skill: Skill) -> str:
    return skill.stats[index] if index < len(skill.stats) else ""


def _with_stat(index: int, skill: Skill, stat: Stat) -> Skill:
    stats = (*skill.stats[:index], stat, *skill.stats[index + 1 :])
    return replace(skill, stats=tuple(filter(None, stats)))
