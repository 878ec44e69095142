"""This game's weapons, vehicles, poisons and skills."""

from typing import Any

from PySide6.QtWidgets import QWidget

from cyborg_gui.games.cyborg.rules.book import Vehicle, Weapon
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.views.material.forms import material_form
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.reference.material_screen import MaterialFrame


class MaterialScreen(MaterialFrame):
    def offered_in(self, kind: type[Any]) -> object:
        book = book_of(self.campaign)
        return book.poisons if kind is Weapon else book.skills if kind is Vehicle else None

    def fields(self, kind: type[Any], form: Form[Any]) -> QWidget:
        return material_form(kind, book_of(self.campaign), form)
