"""The menu of figures in a fight, and the forms that it opens in every game."""

from typing import Generic, TypeVar

from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.ui.destinations import Destination
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.layout import titled
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.presenters.fight.lineup_menu import (
    Keeping,
    LineupMenu,
    NewSide,
    SharedForm,
    UsualForm,
)
from cyborg_gui.ui.session import Session

F = TypeVar("F", bound=str)


class BaseFigureMenu(Generic[F]):
    """A game's subclass opens the game's own forms, beside the anchor."""

    def __init__(
        self, session: Session, anchor: QWidget, presenter: LineupMenu[AnyArena, F]
    ) -> None:
        self.session = session
        self.anchor = anchor
        self.presenter = presenter

    def open_form(self, form: F | UsualForm) -> None:
        raise NotImplementedError

    def fill(self, menu: QMenu) -> None:
        fill_menu(menu, self.presenter.items(), self._open)

    def _open(self, form: F | UsualForm | SharedForm) -> None:
        if isinstance(form, Destination):
            self.session.go(form.screen, form.record)
        elif isinstance(form, Target):
            self.session.beside_wanted.emit(form)
        elif isinstance(form, Keeping):
            from cyborg_gui.ui.fight.keeping import ask_who_it_is

            ask_who_it_is(self.session, self.anchor, form)
        elif isinstance(form, NewSide):
            name = LineField(form.proposed_name, draft=True)
            Popover(
                self.anchor,
                _("A new side"),
                titled(_("Name"), name),
                verb=_("Change side"),
                command=lambda: self.presenter.join_new_side(name.text()),
            )
        else:
            self.open_form(form)
