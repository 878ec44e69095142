"""The field in which points of energy are declared, in a test, an exchange or a care."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.simulacres.presenters.tests.energy import EnergyPresenter
from cyborg_gui.games.simulacres.rules.beings import Being, Point, Use
from cyborg_gui.games.simulacres.rules.book import Book
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.ui.kit.buttons import button, with_menu
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Slot, column, row
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.session import Session


class EnergyField(QWidget):
    """Its value is the points declared. Those still held are shown beside them."""

    edited = Signal(object)

    def __init__(self, session: Session, with_its_button: bool = True) -> None:
        """Without its button, the form places ``add`` where it has room."""
        super().__init__()
        self._presenter = EnergyPresenter(session.campaign, self.edited.emit)
        self._chips = Slot()
        self.add = with_menu(
            button(_("Energy"), role="chip", picture="plus"),
            lambda menu: fill_menu(menu, self._presenter.menu()),
        )
        self.has_chips = False
        first = [column(self.add, STRETCH)] if with_its_button else []
        self.setLayout(row(*first, (self._chips, 1), gap=4))

    @property
    def points(self) -> tuple[Point, ...]:
        return self._presenter.points

    def show_for(
        self, book: Book, being: Being, attempt: Attempt, uses: Sequence[Use] = ()
    ) -> None:
        presenter = self._presenter
        presenter.show(book, being, attempt, uses)
        self.add.setEnabled(bool(presenter.affordable))
        declared = presenter.declared()
        held = presenter.held()
        self.has_chips = bool(declared or held)
        if not self._chips.is_stale((declared, held)):
            return
        chips = [
            button(f"{words}  ×", partial(presenter.drop, index), "chip")
            for index, words in enumerate(declared)
        ]
        if held:
            release = button(presenter.release_words(), presenter.release, "chip")
            release.setToolTip(tip(*held))
            chips.append(release)
        self._chips.fill(Flow(*chips, gap=4))
