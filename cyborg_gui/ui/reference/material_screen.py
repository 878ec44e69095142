"""Adding to the book's catalogues, and editing them."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit, QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.kit.buttons import Segments, button, button_for
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.fields import LineField, search_field
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import ElidedLabel, Label
from cyborg_gui.ui.kit.layout import STRETCH, Item, Panel, Slot, column, grid, holder, row, titled
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.reference.tabs import reference_tabs
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen


class MaterialFrame(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Your material").upper())
        self._selected, self._material = "", session.game.rules.material
        self.kinds = Segments(
            {shelf.kind: _(shelf.label) for shelf in self._material.shelves.values()}, wrap=True
        )
        self.kinds.edited.connect(lambda: self._choose(""))
        self.search = search_field(_("Search"))
        self.search.textChanged.connect(self.refresh)
        self.list = CardList(CardsModel(), _("Your material"), height=48)
        self.list.chosen.connect(self._choose)
        self._new = add = self.command(_("Add"), self._add, "Ctrl+N")
        self._name, self._slot = ElidedLabel(face=font(28, title=True)), Slot()
        self._remove = button("", lambda: self._material.remove(self.campaign, self._form.value))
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
            reference_tabs(session, ScreenId.MATERIAL),
            dice=False,
        )

    def fields(self, kind: type[Any], form: Form[Any]) -> QWidget:
        raise NotImplementedError

    def offered_in(self, kind: type[Any]) -> object:
        """The other entries that this kind's fields offer: they are made again when it changes."""
        return None

    def open(self, destination: Destination) -> None:
        kind = destination.section
        self._selected = destination.record
        self.kinds.show_value(next(each for each in self._material.shelves if kind == each.KIND))
        with QSignalBlocker(self.search):
            self.search.clear()

    def _save(self, thing: Any, key: str) -> None:
        self._material.edit(self.campaign, thing, key)

    def _card(self, thing: Any) -> Card:
        printed = self._material.as_printed(thing)
        badge = "" if printed == thing else _("edited") if printed else _("yours")
        badges = ((badge, "accent"),) if badge else ()
        return Card(
            thing.id, local(thing.name), self.session.game.wording.describe(thing), badges=badges
        )

    def refresh(self) -> None:
        kind = self.kinds.value()
        entries = self._material.entries(self.campaign, kind)
        own_first = sorted(
            entries.values(), key=lambda thing: self._material.as_printed(thing) is not None
        )
        self._selected = self.list.show_cards(
            [self._card(thing) for thing in own_first], self._selected, self.search.text()
        )
        self._new.setEnabled(self._material.shelves[kind].blank is not None)
        thing = entries.get(self._selected)
        self._details.setEnabled(thing is not None)
        if thing is None:
            return
        if self._slot.is_stale((kind, self.offered_in(kind))):
            self._form: Form[Any] = Form(self._save)
            self._slot.fill(self.fields(kind, self._form))
        self._form.show(thing)
        self._name.setText(local(thing.name))
        printed = self._material.as_printed(thing)
        self._remove.setText(_("Back to the book’s") if printed else _("Delete"))
        self._remove.setVisible(printed != thing)

    def _choose(self, id_: str) -> None:
        self._selected = id_
        self.refresh()

    def _add(self) -> None:
        self.search.clear()
        self._choose(self._material.add(self.campaign, self.kinds.value()).id)
        name = next(field for field in self._slot.findChildren(QLineEdit) if field.isVisible())
        name.setFocus()
        name.selectAll()


def named_fields(
    form: Form[Any], fields: Mapping[str, QWidget], *more: Item, columns: int = 2
) -> QWidget:
    """The name, then the others under their titles."""
    name = titled(_("Name"), form.attribute(LineField(), "name"))
    return holder(
        column(
            name, grid([titled(title, field) for title, field in fields.items()], columns), *more
        )
    )
