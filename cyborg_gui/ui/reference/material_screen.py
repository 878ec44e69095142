"""The screen on which the GM adds to the book's catalogues, and edits them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.book import CatalogueEntry
from cyborg_gui.engine.fields import EntryForm
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.kit.buttons import Segments, button, button_for
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.fields import search_field
from cyborg_gui.ui.kit.labels import ElidedLabel, Label
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.presenters.material import MaterialPresenter
from cyborg_gui.ui.reference.tabs import reference_tabs
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.field_form import B, FieldForm, entry_inputs
from cyborg_gui.ui.widgets.screen import Screen


class MaterialScreen(Screen, Generic[B]):
    """``forms`` has one for each of the game's catalogues."""

    def __init__(
        self,
        session: Session,
        book_of: Callable[[Campaign], B],
        forms: Sequence[EntryForm[B, Any]],
    ) -> None:
        super().__init__(session)
        self.title.setText(_("Your material").upper())
        self.presenter = MaterialPresenter(self.campaign, session.game)
        self._read_book = partial(book_of, self.campaign)
        self._layouts = {form.kind: form for form in forms}
        self.kinds = Segments(self.presenter.kinds, wrap=True)
        self.kinds.edited.connect(self._choose_kind)
        self.search = search_field(_("Search"))
        self.search.textChanged.connect(self.refresh)
        self.list = CardList(CardsModel(), _("Your material"), height=48)
        self.list.chosen.connect(self._choose)
        self._new = self.command(_("Add"), self._add, "Ctrl+N")
        self._name = ElidedLabel(face=font(28, title=True))
        self._inputs = Slot()
        self._remove = button("", self.presenter.remove)
        advice = _(
            "It works wherever the book’s own do. Figures keep the copies that they already carry."
        )
        self._details = Panel(
            row((self._name, 1), self._remove),
            self._inputs,
            Label(advice, "muted", wrap=True),
            STRETCH,
            gap=14,
            margin=18,
        )
        tools = row((self.search, 1), button_for(self._new, role="outline"))
        side = column(self.kinds, tools, (self.list, 1))
        self.lay_out(
            row((side, 1), (self._details, 1), gap=10),
            reference_tabs(session, ScreenId.MATERIAL),
            dice=False,
        )

    def open(self, destination: Destination) -> None:
        self.presenter.open(destination.section, destination.record)
        with QSignalBlocker(self.search):
            self.search.clear()

    def refresh(self) -> None:
        presenter = self.presenter
        self.kinds.show_value(presenter.kind)
        presenter.selected = self.list.show_cards(
            presenter.cards(), presenter.selected, self.search.text()
        )
        self._new.setEnabled(presenter.can_add)
        entry = presenter.entry
        self._details.setEnabled(entry is not None)
        if entry is not None:
            self._show_entry(entry)

    def _show_entry(self, entry: CatalogueEntry) -> None:
        if self._inputs.is_stale(type(entry)):
            self._form = FieldForm[B, CatalogueEntry](self._read_book, self.presenter.save)
            self._inputs.fill(entry_inputs(self._form, self._layouts[type(entry)]))
        self._form.show(entry)
        self._name.setText(local(entry.name))
        removal = self.presenter.removal_label(entry)
        self._remove.setText(removal)
        self._remove.setVisible(bool(removal))

    def _choose_kind(self, kind: type[CatalogueEntry]) -> None:
        self.presenter.open(kind.KIND)
        self.refresh()

    def _choose(self, id_: str) -> None:
        self.presenter.selected = id_
        self.refresh()

    def _add(self) -> None:
        self.search.clear()
        self.presenter.add()
        self.refresh()
        name = next(field for field in self._inputs.findChildren(QLineEdit) if field.isVisible())
        name.setFocus()
        name.selectAll()
