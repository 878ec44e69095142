"""A figure's weapons and their ammunition."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.text import dotted, percent, sort_key
from cyborg_gui.games.cyborg.play import bestiary, by_hand
from cyborg_gui.games.cyborg.rules import limits, sheet
from cyborg_gui.games.cyborg.rules.book import Book, Weapon
from cyborg_gui.games.cyborg.rules.fighters import (
    Fighter,
    Foe,
    armed_with,
    with_weapon,
    without_weapon,
)
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.views.figure.weapon_form import WeaponForm
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.buttons import button, entry, icon_button, submenu, with_menu
from cyborg_gui.ui.kit.fields import NumberField
from cyborg_gui.ui.kit.labels import RIGHT, ElidedLabel, Label, heading, tip
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, row
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.session import Session


def fill_catalogue(menu: QMenu, book: Book, take: Callable[[Weapon], object]) -> None:
    for title, melee in ((_("Ranged weapons"), False), (_("Melee weapons"), True)):
        shelf = submenu(menu, title)
        for weapon in sorted(book.weapons.values(), key=lambda w: sort_key(local(w.name))):
            if (weapon.reach == "melee") == melee:
                entry(shelf, dotted(local(weapon.name), weapon.factor), partial(take, weapon))


class WeaponsPanel(Panel):
    """``in_play``: the figure has ammunition to keep track of, unlike an entry of the bestiary."""

    edited = Signal(object)
    fighter: Fighter

    def __init__(self, session: Session, title: str, in_play: bool = True) -> None:
        self.session, self.in_play = session, in_play
        self._slot = Slot()
        self.rows: list[_WeaponRow] = []
        self.add = with_menu(button(_("Add"), role="quiet", picture="plus"), self._fill_menu)
        super().__init__(row(heading(title), STRETCH, self.add), self._slot, STRETCH, gap=4)

    def show_value(self, value: Fighter) -> None:
        self.fighter, book = value, book_of(self.session.campaign)
        weapons = sheet.attacks(book, value)
        if self._slot.is_stale((value.id, [weapon.id for weapon in weapons])):
            self.rows = [
                _WeaponRow(self, value.weapon(weapon.id) is not None) for weapon in weapons
            ]
            self._slot.fill(column(*self.rows, gap=2))
        for line, weapon in zip(self.rows, weapons, strict=True):
            line.show_weapon(book, weapon)

    def _fill_menu(self, menu: QMenu) -> None:
        fill_catalogue(menu, book_of(self.session.campaign), self._take)
        entry(menu, _("Something else…"), self._invent)

    def _take(self, weapon: Weapon) -> None:
        self.edited.emit(armed_with(self.fighter, weapon))

    def _invent(self) -> None:
        self._take(bestiary.blank_weapon(natural=isinstance(self.fighter, Foe)))
        self.rows[len(self.fighter.weapons) - 1].edit()


class _WeaponRow(QWidget):
    weapon: Weapon

    def __init__(self, panel: WeaponsPanel, carried: bool) -> None:
        super().__init__()
        self._panel, self._carried = panel, carried
        self._name, self._traits = (
            ElidedLabel(face=font(bold=carried)),
            ElidedLabel("", "muted", font(12)),
        )
        self._name.setFixedWidth(px(150))
        self._derived = Label(face=font(bold=carried))
        self._derived.setAlignment(RIGHT)
        self.chance, self.loaded = (
            NumberField(*limits.PERCENTAGE, _("Chance")),
            NumberField(0, 999, _("Ammunition")),
        )
        self.chance.edited.connect(lambda chance: self._save(replace(self.weapon, chance=chance)))
        self.loaded.edited.connect(lambda left: self._save(self.weapon.holding(left)))
        self._of = Label(tone="muted")
        self._of.setFixedWidth(px(30))
        for figure in (self._derived, self.chance, self.loaded):
            figure.setFixedWidth(px(48))
        self.reload = icon_button(
            "reload",
            _("Reload"),
            lambda: by_hand.reload(panel.session.campaign, panel.fighter, self.weapon),
        )
        self._edit = icon_button("edit", _("Edit the weapon"), self.edit)
        self.remove = icon_button(
            "close",
            _("Remove the weapon"),
            lambda: panel.edited.emit(without_weapon(panel.fighter, self.weapon)),
        )
        self._ammunition = self.loaded, self._of, self.reload
        parts = (
            (*self._ammunition, self._edit, self.remove)
            if panel.in_play
            else (self._edit, self.remove)
        )
        for part in parts:  # The columns stay in line.
            policy = part.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            part.setSizePolicy(policy)
        self.setLayout(
            row(self._name, self._derived, self.chance, (self._traits, 1), *parts, gap=6)
        )

    def show_weapon(self, book: Book, weapon: Weapon) -> None:
        self.weapon, fighter = weapon, self._panel.fighter
        chance = sheet.weapon_skill(book, fighter, weapon)
        self._name.setText(names.weapon(weapon))
        rate = ngettext("{n} round", "{n} rounds", weapon.rate) if weapon.rate > 1 else ""
        self._traits.setText(
            "  " + dotted(_("factor {f}", f=weapon.factor), names.weapon_traits(weapon), rate)
        )
        self._derived.setText(percent(chance.value))
        self._derived.setToolTip(tip(names.explained(chance)))
        given = isinstance(fighter, Foe) and self._carried
        self.chance.show_value(chance.terms[0].value)
        self.chance.setVisible(given)
        self._derived.setVisible(not given)
        self._edit.setVisible(self._carried)
        self.remove.setVisible(self._carried)
        if self._panel.in_play:
            self.loaded.setMaximum(max(weapon.magazine or 0, self.loaded.value()))
            self.loaded.show_value(weapon.loaded or 0)
            self.loaded.setMaximum(weapon.magazine or 0)
            self._of.setText(f"/ {weapon.magazine}")
            self.reload.setEnabled(bool(weapon.spent))
            for part in self._ammunition:
                part.setVisible(weapon.magazine is not None)

    def _save(self, weapon: Weapon) -> None:
        self._panel.edited.emit(with_weapon(self._panel.fighter, weapon))

    def edit(self) -> None:
        form = WeaponForm(
            book_of(self._panel.session.campaign), isinstance(self._panel.fighter, Foe)
        )
        form.show_value(self.weapon)
        form.edited.connect(self._save)
        form.edited.connect(lambda: form.show_value(self.weapon))
        Popover(self._edit, _("Weapon"), form, verb=_("Done"))
