"""This game's weapons, armour, talents, tests, professions and afflictions."""

from typing import Any

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.simulacres.rules import limits
from cyborg_gui.games.simulacres.rules.book import (
    ZONES,
    Affliction,
    Armour,
    CommonTest,
    Talent,
    Weapon,
)
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.views.figure.popovers import affliction_fields
from cyborg_gui.games.simulacres.views.figure.scores import base_field, trade_fields
from cyborg_gui.games.simulacres.views.figure.weapons import weapon_fields
from cyborg_gui.games.simulacres.views.tests.attempt_form import formula_fields
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField, NumberField, options
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.layout import grid
from cyborg_gui.ui.presenters.choices import named_options
from cyborg_gui.ui.reference.material_screen import MaterialFrame, named_fields


class MaterialScreen(MaterialFrame):
    def offered_in(self, kind: type[Any]) -> object:
        return None if kind is Talent else book_of(self.campaign).talents

    def fields(self, kind: type[Any], form: Form[Any]) -> QWidget:
        book = book_of(self.campaign)
        if kind is Weapon:
            return weapon_fields(book, form)
        if kind is Armour:
            zones = [
                form.member(CheckField(capitalised(names.zone(zone))), "zones", zone)
                for zone in ZONES
            ]
            return named_fields(
                form,
                {_("Protection"): form.attribute(NumberField(*limits.PROTECTION), "protection")},
                grid(zones, 2),
            )
        fields: dict[str, QWidget]
        if kind is Talent:
            fields = {
                capitalised(_("base")): form.attribute(base_field(), "base"),
                **formula_fields(form, "usual"),
            }
        elif kind is CommonTest:
            fields = formula_fields(form, "formula", book)
        elif kind is Affliction:
            fields = {
                _("Kind"): form.attribute(ChoiceField(options(names.AFFLICTIONS)), "kind"),
                **affliction_fields(form),
            }
        else:
            fields = trade_fields(form, "talents", book.talents)
            fields[_("Weapon")] = form.attribute(
                ChoiceField(named_options(book.weapons, "–")), "weapon"
            )
        return named_fields(form, fields)
