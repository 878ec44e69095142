"""Spending and giving Anarchy points: a line for each runner, and one for the GM."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from cyborg_gui.core.language import _, labelled
from cyborg_gui.games.anarchy.presenters.points import GM, PointsPresenter
from cyborg_gui.ui.kit.buttons import action, button, with_menu
from cyborg_gui.ui.kit.labels import Label, caption, shortened
from cyborg_gui.ui.kit.layout import STRETCH, row
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.session import Session

_TOKEN = 17


class Tokens(QWidget):
    """A disc for each point that is held, and a ring for each that could be."""

    def __init__(self, name: str, most: int) -> None:
        super().__init__()
        self._name = name
        self._most = most
        self._held = 0
        self.setFixedSize(px(_TOKEN) * most, px(_TOKEN))

    def show_value(self, held: int) -> None:
        self._held = held
        self.setAccessibleName(labelled(self._name, str(held)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = px(_TOKEN)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for rank in range(self._most):
                is_held = rank < self._held
                painter.setPen(QPen(colour("accent" if is_held else "edge"), px(1.5)))
                painter.setBrush(colour("accent") if is_held else Qt.BrushStyle.NoBrush)
                painter.drawEllipse(QRectF(rank * side + 2, 2, side - 5, side - 5))


class PointsPopover(Popover):
    """Each click is saved at once, and it stays open for the next."""

    def __init__(self, anchor: QWidget, session: Session, presenter: PointsPresenter) -> None:
        self._presenter = presenter
        self._buttons: dict[tuple[str, bool], QPushButton] = {}
        self._tokens: dict[str, Tokens] = {}
        self._lines = QGridLayout()
        self._lines.setSpacing(px(6))
        self._lines.setColumnStretch(0, 1)
        for holder in presenter.holders():
            self._tokens[holder.id] = Tokens(holder.name, presenter.MOST)
            self._add_line(holder.id, holder.name, holder.player, self._tokens[holder.id])
        self.pot = NumberField(*presenter.POT_LIMITS, _("The GM’s Anarchy points"))
        self.pot.setFixedWidth(px(48))
        self.pot.edited.connect(presenter.set_pot)
        self._add_line(GM, _("GM"), "", self.pot)
        advice = _(
            "Give one for a well-placed cue. One buys up to +3 on a test that a behaviour, a cue, "
            "a good quality or an amp fits. A player’s point goes to the GM; the GM’s is gone."
        )
        self._refresh()
        super().__init__(
            anchor, _("Anarchy points"), self._lines, caption(advice, wrap=True), verb=_("Close")
        )
        # A popup shuts out the window's own shortcuts.
        self.addAction(action(self, _("Undo"), session.undo, QKeySequence.StandardKey.Undo))
        session.changed.connect(self._refresh)

    def _add_line(self, id_: str, name: str, player: str, points: QWidget) -> None:
        line = self._lines.rowCount()
        who = Label(shortened(name, 22), face=font(14, bold=True))
        self._lines.addLayout(row(who, caption(shortened(player, 14)), STRETCH, gap=6), line, 0)
        self._lines.addWidget(points, line, 1)
        verbs = {False: _("Spend"), True: _("Take") if id_ == GM else _("Give")}
        for column, (given, verb) in enumerate(verbs.items(), start=2):
            made = button(verb, partial(self._presenter.move, id_, given), "chip")
            made.setAccessibleName(labelled(name, verb))
            self._buttons[id_, given] = made
            self._lines.addWidget(made, line, column)
        if self._presenter.role_menu(id_):
            role = button(_("Role…"), role="chip")
            role.setAccessibleName(labelled(name, _("Role…")))
            with_menu(role, lambda menu: fill_menu(menu, self._presenter.role_menu(id_)))
            self._lines.addWidget(role, line, len(verbs) + 2)

    def _refresh(self) -> None:
        """Undo may take a runner away while it is open."""
        held = {holder.id: holder.points for holder in self._presenter.holders()}
        for id_, tokens in self._tokens.items():
            tokens.show_value(held.get(id_, 0))
        for (id_, given), each in self._buttons.items():
            each.setEnabled(id_ in (GM, *held) and self._presenter.can_move(id_, given))
        self.pot.show_value(self._presenter.pot)
