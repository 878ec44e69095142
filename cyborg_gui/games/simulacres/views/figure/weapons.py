"""A figure's weapons, and the fields of one."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import dotted, number
from cyborg_gui.games.simulacres.rules import limits, sheet, trials
from cyborg_gui.games.simulacres.rules.book import Book, Weapon
from cyborg_gui.games.simulacres.rules.engagement import formula_of
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording import names, overviews
from cyborg_gui.play.material import named
from cyborg_gui.ui.kit.buttons import entry, submenu
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField, NumberField, options
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.layout import holder, row
from cyborg_gui.ui.presenters.choices import named_options
from cyborg_gui.ui.reference.material_screen import named_fields
from cyborg_gui.ui.roster.lists import CarriedList
from cyborg_gui.ui.session import Session


def weapon_fields(book: Book, form: Form[Any]) -> QWidget:
    def part(key: str) -> QWidget:
        """A column and what it adds to the total, as two fields."""

        def write(weapon: Weapon, letter: str, added: int) -> Weapon:
            return replace(weapon, **{key: letter + (f"{added:+d}" if letter and added else "")})

        def added_in(weapon: Weapon) -> int:
            return int(getattr(weapon, key)[1:] or 0)

        letters = ChoiceField(
            {"": "–"} | {letter: letter for letter in book.damage.columns}, key.upper()
        )
        added = NumberField(*limits.DIFFICULTY, _("Added to the total"))
        form.bind(
            letters, lambda w: getattr(w, key)[:1], lambda w, letter: write(w, letter, added_in(w))
        )
        form.bind(added, added_in, lambda w, n: write(w, getattr(w, key)[:1], n))
        return holder(row((letters, 1), added, gap=4))

    blasts = {id_: weapon for id_, weapon in book.weapons.items() if weapon.kind == "blast"}
    fields = {
        _("PV column, and bonus"): part("pv"),
        _("PS column, and bonus"): part("ps"),
        _("Kind"): form.attribute(ChoiceField(options(names.WEAPON_KINDS)), "kind"),
        _("Talent"): form.attribute(ChoiceField(named_options(book.talents, "–")), "talent"),
        _("At the edge of its blast"): form.attribute(
            ChoiceField(named_options(blasts, "–")), "edge"
        ),
    }
    return named_fields(
        form,
        fields,
        form.attribute(CheckField(_("Bare hands: Human in place of Material")), "bare"),
    )


class WeaponsPanel(CarriedList):
    def __init__(self, session: Session) -> None:
        super().__init__(session, _("Weapons"), "weapons")

    def fill_menu(self, menu: QMenu) -> None:
        weapons = book_of(self.session.campaign).weapons.values()
        for kind, title in options(names.WEAPON_KINDS).items():
            shelf = submenu(menu, title)
            for weapon in (weapon for weapon in weapons if weapon.kind == kind):
                entry(shelf, names.weapon(weapon), partial(self.take, weapon))
        entry(
            menu,
            _("Something else…"),
            partial(self.take, Weapon("weapon", named(N_("New weapon")), pv="D"), True),
        )

    def line(self, thing: Weapon) -> tuple[str, str, str]:
        book = book_of(self.session.campaign)
        at_stake = trials.stake(book, self.figure, Attempt(formula_of(thing)))
        talent = sheet.talents_of(book, self.figure).get(thing.talent)
        return (
            number(at_stake.value.value),
            names.explained(at_stake.value),
            dotted(overviews.describe(thing), local(talent.name) if talent else ""),
        )

    def fields(self, form: Form[Any]) -> QWidget:
        book = book_of(self.session.campaign)
        return weapon_fields(replace(book, talents=sheet.talents_of(book, self.figure)), form)
