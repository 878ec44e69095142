"""The panels of a sheet that hold a list: a heading, an “Add” menu and a grid."""

from collections.abc import Callable
from typing import Generic, TypeVar

from cyborg_gui.core.language import _, labelled
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.fields import EntryForm
from cyborg_gui.ui.kit.buttons import button, with_menu
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, column, row
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.lists import CarriedPresenter, ListPresenter, T, X
from cyborg_gui.ui.widgets.field_form import FieldForm, entry_inputs
from cyborg_gui.ui.widgets.figure_forms import FigurePanel

B = TypeVar("B", bound=BaseBook)
_TIGHT_ROW = 20


class _ListPanel(FigurePanel[X]):
    def __init__(self, presenter: ListPresenter[X], row_height: int, gap: int) -> None:
        super().__init__()
        self._presenter = presenter
        presenter.save = self.save
        self.add = with_menu(
            button(_("Add"), role="quiet", picture="plus"),
            lambda menu: fill_menu(menu, presenter.add_menu()),
        )
        self.add.setAccessibleName(labelled(_("Add"), presenter.title))
        if not presenter.CAN_ADD:
            # The heading stays level with those of the panels beside it.
            policy = self.add.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            self.add.setSizePolicy(policy)
            self.add.hide()
        self.table = GridView(presenter, presenter.title, row_height, whole=True)
        self.head = head = row(heading(presenter.title), STRETCH, self.add)
        self.body = body = column(head, self.table, STRETCH, gap=gap)
        # Cells have a margin of their own: the rest is set in by as much, to line up with them.
        body.setContentsMargins(px(8), px(12), px(12), px(12))
        head.setContentsMargins(px(4), 0, 0, 0)
        if presenter.note:
            note = caption(presenter.note, wrap=True)
            note.setIndent(px(4))
            body.insertWidget(2, note)
        self.setLayout(body)

    def tighten(self) -> None:
        """With less room above and below, for a sheet that is short of height."""
        self.body.setContentsMargins(px(8), px(2), px(12), px(4))
        self.body.setSpacing(0)
        self.table.verticalHeader().setMinimumSectionSize(px(_TIGHT_ROW))
        self.table.verticalHeader().setDefaultSectionSize(px(_TIGHT_ROW))

    def show_value(self, value: X) -> None:
        self._presenter.show(value)
        self.table.refresh()


class RankPanel(_ListPanel[X]):
    def __init__(self, presenter: ListPresenter[X]) -> None:
        super().__init__(presenter, row_height=31, gap=6)


class CarriedPanel(_ListPanel[X], Generic[X, T]):
    """``entry_form`` gives the form that the pencil of a row opens."""

    def __init__(
        self,
        presenter: CarriedPresenter[X, T],
        read_book: Callable[[], B],
        entry_form: Callable[[], EntryForm[B, T]],
        row_height: int = 22,
    ) -> None:
        super().__init__(presenter, row_height, gap=4)
        self.presenter = presenter
        presenter.open_editor = lambda thing: self._open_editor(thing, read_book, entry_form())

    def _open_editor(self, thing: T, read_book: Callable[[], B], layout: EntryForm[B, T]) -> None:
        def save(edited: T, _key: str) -> None:
            self.presenter.update(edited)
            form.show(edited)

        form = FieldForm(read_book, save)
        fields = entry_inputs(form, layout)
        form.show(thing)
        Popover(self.add, self.presenter.title, fields, verb=_("Done"))
