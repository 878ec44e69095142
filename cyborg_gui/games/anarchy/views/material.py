"""This game's weapons, amps, skills, armour, metatypes and levels."""

from typing import Any

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.rules import limits
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, Armour, Level, Perk, Skill, Weapon
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.views.figure.gear import entry_fields, weapon_fields
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.ui.kit.fields import ChoiceField, NumberField, options
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import column, holder
from cyborg_gui.ui.reference.material_screen import MaterialFrame, named_fields


class MaterialScreen(MaterialFrame):
    def offered_in(self, kind: type[Any]) -> object:
        return None if kind is Skill else book_of(self.campaign).skills

    def fields(self, kind: type[Any], form: Form[Any]) -> QWidget:
        book = book_of(self.campaign)
        if kind is Skill:
            return named_fields(
                form,
                {
                    _("Attribute"): form.attribute(
                        ChoiceField({key: names.attribute(key) for key in ATTRIBUTES[:-1]}),
                        "attribute",
                    )
                },
            )
        if kind in (Weapon, Perk):
            fields = (weapon_fields if kind is Weapon else entry_fields)(book, form)
            ours = (
                _("The damage of each weapon is our default, not the chapter’s.")
                if kind is Weapon
                else _("These examples are our own.")
            )
            return holder(column(fields, caption(ours, wrap=True)))
        numbers: dict[str, tuple[str, tuple[int, int]]]
        bonuses = {}
        if kind is Armour:
            numbers, ours = (
                {"rating": (_("Armour"), limits.ARMOUR)},
                _("These ratings are our defaults, not the chapter’s."),
            )
        elif kind is Level:
            titles = options(names.BUDGETS) | {
                "weapons": _("Weapons"),
                "gear": _("Equipment"),
                "contacts": _("Contacts"),
                "highest_skill": _("Highest rank"),
            }
            numbers = {key: (title, limits.POINTS) for key, title in titles.items()}
            ours = _(
                "The highest rank is our default. The published game gives 12, 16 or 20 points "
                "for attributes, and 10, 12 or 14 for skills."
            )
        else:
            bonuses = {
                names.attribute(key): form.item(NumberField(*limits.MODIFIER), "bonus", key)
                for key in ATTRIBUTES
            }
            numbers = {
                "skill_points": (_("Skill points"), limits.MODIFIER),
                "armour": (_("Natural armour"), limits.ARMOUR),
                "highest_attribute": (_("Highest attribute"), (1, limits.ATTRIBUTE[1])),
                "walk": (_("Walk, in metres"), limits.METRES),
                "run": (_("Run, in metres"), limits.METRES),
            }
            ours = _(
                "The highest attribute, the walk and the run are our defaults, not the chapter’s."
            )
        typed = {
            title: form.attribute(NumberField(*limit), key)
            for key, (title, limit) in numbers.items()
        }
        return named_fields(form, bonuses | typed, caption(ours, wrap=True), columns=3)
