"""Lists on a sheet that the GM adds to: things carried, and skills with their ranks."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import sort_key
from cyborg_gui.engine.book import with_copy
from cyborg_gui.ui.kit.buttons import button, entry, icon_button, with_menu
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, caption, heading, tip
from cyborg_gui.ui.kit.layout import STRETCH, Item, Panel, Slot, column, row
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.session import Session


class CarriedList(Panel):
    """Copies of catalogue entries in one attribute of a figure. A subclass words and edits them."""

    edited = Signal(object)

    def __init__(self, session: Session, title: str, key: str) -> None:
        self.session, self._key, self._title, self._slot = session, key, title, Slot()
        self.add = with_menu(button(_("Add"), role="quiet", picture="plus"), self.fill_menu)
        self.add.setAccessibleName(labelled(_("Add"), title))
        super().__init__(row(heading(title), STRETCH, self.add), self._slot, STRETCH, gap=4)

    def fill_menu(self, menu: QMenu) -> None:
        raise NotImplementedError

    def line(self, thing: Any) -> tuple[str, str, str]:
        """Its main figure, how that comes about, and its other traits."""
        raise NotImplementedError

    def fields(self, form: Form[Any]) -> QWidget:
        raise NotImplementedError

    @property
    def things(self) -> tuple[Any, ...]:
        return tuple(getattr(self.figure, self._key))

    def take(self, thing: Any, edit: bool = False) -> None:
        self._save(with_copy(self.things, thing))
        if edit:
            self._edit(self.things[-1])

    def show_value(self, value: Any) -> None:
        self.figure = value
        lines = [(thing, self.line(thing)) for thing in self.things]
        if self._slot.is_stale(lines):
            self._slot.fill(column(*(self._row(thing, *line) for thing, line in lines), gap=1))

    def _row(self, thing: Any, figure: str, why: str, traits: str) -> Item:
        name, main = (
            ElidedLabel(local(thing.name), face=font(bold=True)),
            Label(figure, face=font(bold=True)),
        )
        name.setFixedWidth(px(150))
        main.setMinimumWidth(px(34))
        main.setToolTip(tip(why))
        others = tuple(other for other in self.things if other.id != thing.id)
        edit = icon_button(
            "edit", _("Edit “{name}”", name=local(thing.name)), partial(self._edit, thing)
        )
        remove = icon_button(
            "close", _("Delete “{name}”", name=local(thing.name)), partial(self._save, others)
        )
        return row(name, main, (ElidedLabel(traits, "muted", font(12)), 1), edit, remove, gap=4)

    def _save(self, things: tuple[Any, ...]) -> None:
        self.edited.emit(replace(self.figure, **{self._key: things}))

    def _edit(self, thing: Any) -> None:
        def save(new: Any, _key: str) -> None:
            self._save(tuple(new if old.id == new.id else old for old in self.things))
            form.show(new)

        form = Form[Any](save)
        fields = self.fields(form)
        form.show(thing)
        Popover(self.add, self._title, fields, verb=_("Done"))


class RankList(Panel):
    """The entries of a catalogue that one dictionary of a figure lists, each with its field."""

    edited = Signal(object)

    def __init__(
        self,
        title: str,
        key: str,
        offered: Callable[[Any], Mapping[str, Any]],
        make_field: Callable[[str], Any],
        first: int,
        note: str = "",
    ) -> None:
        self._key, self._offered, self._make_field, self._first = key, offered, make_field, first
        self._slot = Slot()
        add = with_menu(button(_("Add"), role="quiet", picture="plus"), self._fill_menu)
        add.setAccessibleName(labelled(_("Add"), title))
        notes = [caption(note, wrap=True)] if note else []
        super().__init__(row(heading(title), STRETCH, add), self._slot, *notes, STRETCH)

    def show_value(self, value: Any) -> None:
        offered = self._offered(value)
        given = [offered[id_] for id_ in getattr(value, self._key) if id_ in offered]
        if self._slot.is_stale(given):
            self._form = Form[Any](lambda figure, _field: self.edited.emit(figure))
            lines = []
            for each in given:
                field = self._form.item(self._make_field(local(each.name)), self._key, each.id)
                field.setFixedWidth(px(56))
                remove = icon_button("close", _("Remove"), partial(self._set, each.id, None))
                lines.append(row((ElidedLabel(local(each.name)), 1), field, remove, gap=4))
            self._slot.fill(column(*lines, gap=3))
        self._form.show(value)

    def _set(self, id_: str, rank: int | None) -> None:
        figure = self._form.value
        ranks = {
            key: n for key, n in {**getattr(figure, self._key), id_: rank}.items() if n is not None
        }
        self.edited.emit(replace(figure, **{self._key: ranks}))

    def _fill_menu(self, menu: QMenu) -> None:
        figure = self._form.value
        for each in sorted(
            self._offered(figure).values(), key=lambda each: sort_key(local(each.name))
        ):
            if each.id not in getattr(figure, self._key):
                entry(menu, local(each.name), partial(self._set, each.id, self._first))
