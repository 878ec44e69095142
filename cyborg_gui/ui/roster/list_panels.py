"""The panels of a sheet that hold a list: a heading, an “Add” menu and a grid."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, labelled
from cyborg_gui.ui.kit.buttons import button, with_menu
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, row
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.lists import CarriedPresenter, ListPresenter, RankPresenter, T, X


class _ListPanel(Panel, Generic[X]):
    """A field of a form whose value is the whole figure."""

    edited = Signal(object)

    def __init__(self, presenter: ListPresenter[X], row_height: int, gap: int) -> None:
        super().__init__()
        self._presenter = presenter
        presenter.save = self.edited.emit
        self.add = with_menu(
            button(_("Add"), role="quiet", picture="plus"),
            lambda menu: fill_menu(menu, presenter.add_menu()),
        )
        self.add.setAccessibleName(labelled(_("Add"), presenter.title))
        self.table = GridView(presenter, presenter.title, row_height, whole=True)
        head = row(heading(presenter.title), STRETCH, self.add)
        body = column(head, self.table, STRETCH, gap=gap)
        # Cells have a margin of their own: the rest is set in by as much, to line up with them.
        body.setContentsMargins(px(8), px(12), px(12), px(12))
        head.setContentsMargins(px(4), 0, 0, 0)
        if presenter.note:
            note = caption(presenter.note, wrap=True)
            note.setIndent(px(4))
            body.insertWidget(2, note)
        self.setLayout(body)

    def show_value(self, value: X) -> None:
        self._presenter.show(value)
        self.table.refresh()


class RankPanel(_ListPanel[X]):
    def __init__(self, presenter: RankPresenter[X]) -> None:
        super().__init__(presenter, row_height=31, gap=6)


class CarriedPanel(_ListPanel[X], Generic[X, T]):
    """``fields`` lays out the form that the pencil of a row opens."""

    def __init__(
        self, presenter: CarriedPresenter[X, T], fields: Callable[[Form[T]], QWidget]
    ) -> None:
        super().__init__(presenter, row_height=22, gap=4)
        self.presenter = presenter
        self._fields = fields
        presenter.open_editor = self._open_editor

    def _open_editor(self, thing: T) -> None:
        def save(edited: T, _key: str) -> None:
            self.presenter.update(edited)
            form.show(edited)

        form = Form[T](save)
        fields = self._fields(form)
        form.show(thing)
        Popover(self.add, self.presenter.title, fields, verb=_("Done"))
