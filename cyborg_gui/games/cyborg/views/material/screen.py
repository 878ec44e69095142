"""Adding to the book's weapons, vehicles, poisons and skills, and editing them."""

from PySide6.QtWidgets import QLineEdit

from cyborg_gui.core.language import _, local
from cyborg_gui.games.cyborg.models.catalogue import material_cards
from cyborg_gui.games.cyborg.play import material
from cyborg_gui.games.cyborg.rules.book import Poison, Skill, Vehicle, Weapon
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.views.material.forms import material_form
from cyborg_gui.ui.kit.buttons import Segments, button, button_for
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.fields import search_field, settle_fields
from cyborg_gui.ui.kit.labels import ElidedLabel, Label
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.reference.tabs import reference_tabs
from cyborg_gui.ui.screen import Screen
from cyborg_gui.ui.session import Session


class MaterialScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Your material").upper())
        self._selected = ""
        self.kinds = Segments(
            {Weapon: _("Weapons"), Vehicle: _("Vehicles"), Poison: _("Poisons"), Skill: _("Skills")}
        )
        self.kinds.edited.connect(lambda: self._choose(""))
        self.search = search_field(_("Search"))
        self.search.textChanged.connect(self.refresh)
        self.list = CardList(CardsModel(), _("Your material"), height=48)
        self.list.chosen.connect(self._choose)
        add = self.command(_("Add"), self._add, "Ctrl+N")
        self._name, self._slot = ElidedLabel(face=font(28, title=True)), Slot()
        self._remove = button("", lambda: material.remove(self.campaign, self._form.value))
        advice = _(
            "It works wherever the book’s own do. Figures keep the copies that they already carry."
        )
        self._details = Panel(
            row((self._name, 1), self._remove),
            self._slot,
            Label(advice, "muted", wrap=True),
            STRETCH,
            gap=14,
            margin=18,
        )
        side = column(
            self.kinds, row((self.search, 1), button_for(add, role="outline")), (self.list, 1)
        )
        self.lay_out(
            row((side, 1), (self._details, 1), gap=10),
            reference_tabs(session, "material"),
            dice=False,
        )

    def refresh(self) -> None:
        book, kind = book_of(self.campaign), self.kinds.value()
        self._selected = self.list.show_cards(
            material_cards(book, kind), self._selected, self.search.text()
        )
        thing = material.shelf(book, kind).get(self._selected)
        self._details.setEnabled(thing is not None)
        if thing is None:
            return
        if self._slot.is_stale(
            (kind, book.poisons if kind is Weapon else book.skills if kind is Vehicle else None)
        ):
            fields, self._form = material_form(
                kind, book, lambda edited, field: material.edit(self.campaign, edited, field)
            )
            self._slot.fill(fields)
        self._form.show(thing)
        self._name.setText(local(thing.name))
        printed = material.as_printed(thing)
        self._remove.setText(_("Back to the book’s") if printed else _("Delete"))
        self._remove.setVisible(printed != thing)

    def _choose(self, id_: str) -> None:
        settle_fields()
        self._selected = id_
        self.refresh()

    def _add(self) -> None:
        settle_fields()
        self.search.clear()
        self._choose(material.add(self.campaign, self.kinds.value()).id)
        name = next(field for field in self._slot.findChildren(QLineEdit) if field.isVisible())
        name.setFocus()
        name.selectAll()
