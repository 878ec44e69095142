"""A figure's weapons, amps and qualities, and the fields of one."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.games.anarchy.rules import attack, limits, sheet
from cyborg_gui.games.anarchy.rules.attack import Situation
from cyborg_gui.games.anarchy.rules.book import Book, Perk, Weapon
from cyborg_gui.games.anarchy.rules.fight import aside
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import aiming, names, overviews
from cyborg_gui.play.material import named
from cyborg_gui.ui.kit.buttons import entry, submenu
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField, LineField, NumberField, options
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.layout import titled
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.choices import named_options
from cyborg_gui.ui.reference.material_screen import named_fields
from cyborg_gui.ui.roster.lists import CarriedList
from cyborg_gui.ui.session import Session


def weapon_fields(book: Book, form: Form[Any], carried: bool = False) -> QWidget:
    fields = {
        _("Kind"): form.attribute(
            ChoiceField({id_: local(kind.name) for id_, kind in book.types.items()}), "type"
        ),
        names.term_name("damage"): form.attribute(NumberField(*limits.DAMAGE), "damage"),
        _("Monitor"): form.attribute(ChoiceField(options(names.MONITOR_NAMES)), "monitor"),
        names.term_name("ammo"): form.attribute(ChoiceField(options(names.AMMO_NAMES)), "ammo"),
        _("A spell’s skill"): form.attribute(ChoiceField(named_options(book.skills, "–")), "skill"),
        _("A spell’s defence"): form.attribute(ChoiceField(options(names.WORLD_NAMES)), "defence"),
    }
    ticks = {
        "by_strength": _("Half the Strength is added"),
        "blast": _("A blast: one roll against all the targets"),
    }
    if carried:
        fields[_("Magazine")] = form.attribute(ChoiceField(options(names.SUPPLIES)), "supply")
        ticks["specialised"] = _("A specialisation fits it: +2 dice")
    made = named_fields(
        form, fields, *(form.attribute(CheckField(text), key) for key, text in ticks.items())
    )
    made.setMinimumWidth(px(400))
    return made


def entry_fields(book: Book, form: Form[Any]) -> QWidget:
    fields = {
        _("Kind"): form.attribute(ChoiceField(options(names.PERK_KINDS)), "kind"),
        _("Cost"): form.attribute(NumberField(*limits.POINTS), "cost"),
        _("It bears on"): form.attribute(ChoiceField({"": "–"} | names.subjects(book)), "on"),
        **{
            title: form.attribute(NumberField(*limits.MODIFIER), key)
            for key, title in (
                ("dice", _("Dice")),
                ("rerolls", _("Rerolls")),
                ("damage", names.term_name("damage")),
            )
        },
    }
    return named_fields(
        form, fields, titled(_("Note"), form.attribute(LineField(), "note")), columns=3
    )


class WeaponsPanel(CarriedList):
    def __init__(self, session: Session) -> None:
        super().__init__(session, _("Weapons"), "weapons")

    def fill_menu(self, menu: QMenu) -> None:
        book, shelves = book_of(self.session.campaign), {}
        for weapon in book.weapons.values():
            skill = book.skills.get(sheet.skill_of(book, weapon)) or book.skills["sorcery"]
            if skill.id not in shelves:
                shelves[skill.id] = submenu(menu, local(skill.name))
            entry(
                shelves[skill.id],
                dotted(local(weapon.name), names.listed_damage(weapon)),
                partial(self.take, weapon),
            )
        entry(
            menu,
            _("Something else…"),
            partial(self.take, Weapon("weapon", named(N_("New weapon")), damage=5), True),
        )

    def line(self, thing: Weapon) -> tuple[str, str, str]:
        book = book_of(self.session.campaign)
        pool = attack.attack_pool(
            aside(book, [self.figure]),
            self.figure.id,
            thing,
            Situation(specialised=thing.specialised),
        )
        bands = " / ".join(names.bands(book, book.types[thing.type])) * sheet.is_ranged(book, thing)
        return (
            names.dice(pool),
            names.pool_terms(pool),
            dotted(
                aiming.damage(book, self.figure, thing), bands, overviews.weapon_state(book, thing)
            ),
        )

    def fields(self, form: Form[Any]) -> QWidget:
        return weapon_fields(book_of(self.session.campaign), form, carried=True)


class EntriesPanel(CarriedList):
    def __init__(self, session: Session) -> None:
        super().__init__(session, _("Amps and qualities"), "entries")

    def fill_menu(self, menu: QMenu) -> None:
        entries = book_of(self.session.campaign).entries.values()
        for kind, title in options(names.PERK_KINDS).items():
            shelf = submenu(menu, title)
            for each in (each for each in entries if each.kind == kind):
                entry(shelf, local(each.name), partial(self.take, each))
            entry(
                shelf,
                _("Something else…"),
                partial(
                    self.take,
                    Perk(
                        "entry",
                        named(N_("New amp") if kind == "amp" else N_("New quality")),
                        kind,
                        int(kind == "amp"),
                    ),
                    True,
                ),
            )

    def line(self, thing: Perk) -> tuple[str, str, str]:
        mark = {"good": "+", "bad": "−"}.get(thing.kind, str(thing.cost))
        return mark, overviews.describe(thing), names.effect(book_of(self.session.campaign), thing)

    def fields(self, form: Form[Any]) -> QWidget:
        return entry_fields(book_of(self.session.campaign), form)
