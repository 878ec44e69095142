"""Declaring points of energy for a test."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _, ngettext
from cyborg_gui.core.text import dotted
from cyborg_gui.games.simulacres.play.fights import FIGHTS, MANUAL_EDITS
from cyborg_gui.games.simulacres.rules import trials
from cyborg_gui.games.simulacres.rules.beings import Being, Point, Use
from cyborg_gui.games.simulacres.rules.book import Book
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.ui.kit.buttons import button, entry, with_menu
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Slot, column, row
from cyborg_gui.ui.session import Session


class EnergyField(QWidget):
    """Its value is the points declared. Those still held are shown beside them."""

    edited = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._slot = session, Slot()
        self._offers: list[Point] = []
        self.points: tuple[Point, ...] = ()
        self.add = with_menu(button(_("Energy"), role="chip", picture="plus"), self._fill_menu)
        self.setLayout(row(column(self.add, STRETCH), (self._slot, 1), gap=4))

    def show_for(
        self, book: Book, being: Being, attempt: Attempt, uses: Sequence[Use] = ()
    ) -> None:
        """With no ``uses``, those of a plain test."""
        uses, self.points = uses or trials.uses(book), attempt.energy
        self._offers = [p for p in trials.affordable(book, being, attempt) if p.use in uses]
        self.add.setEnabled(bool(self._offers))
        held = trials.still_held(being, attempt.formula)
        if not self._slot.is_stale((being.id, attempt.energy, held, uses)):
            return
        chips = [
            button(
                dotted(names.point(point), "" if point.use in uses else _("no effect")) + "  ×",
                partial(self._drop, index),
                "chip",
            )
            for index, point in enumerate(self.points)
        ]
        if held:
            chips.append(
                button(
                    ngettext("Release {n} point held", "Release {n} points held", len(held)),
                    partial(self._let_go, being.id),
                    "chip",
                )
            )
            chips[-1].setToolTip(tip(*map(names.point, held)))
        self._slot.fill(Flow(*chips, gap=4))

    def _fill_menu(self, menu: QMenu) -> None:
        for point in sorted(self._offers, key=lambda point: point.paid == "ep"):
            entry(menu, names.point(point), partial(self.edited.emit, (*self.points, point)))

    def _drop(self, index: int) -> None:
        self.edited.emit(self.points[:index] + self.points[index + 1 :])

    def _let_go(self, id_: str) -> None:
        campaign = self._session.campaign
        MANUAL_EDITS.correct(campaign, trials.action_changed(FIGHTS.figure(campaign, id_)))
