"""This game's tracker: the matrix and the attack panel, beside the sides."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.presenters.fight.attack import AttackPresenter
from cyborg_gui.games.cyborg.presenters.fight.tracker import PhasePresenter
from cyborg_gui.games.cyborg.views.fight.action_panel import AttackPanel
from cyborg_gui.games.cyborg.views.fight.matrix_view import Calculator, MatrixView
from cyborg_gui.ui.fight.tracker import Tracker
from cyborg_gui.ui.kit.buttons import action, button_for
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, row
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.session import Session


class PhaseTracker(Tracker):
    presenter: PhasePresenter

    def __init__(
        self, session: Session, presenter: PhasePresenter, board: QWidget | None = None
    ) -> None:
        self.panel = AttackPanel(session, AttackPresenter(presenter))
        self.matrix = MatrixView()
        whole = action(self.panel, _("Whole matrix"), self._open_calculator, "Ctrl+Shift+M")
        title = row(heading(_("Damage matrix")), STRETCH, button_for(whole, _("All"), "quiet"))
        table = Panel(title, self.matrix, gap=0, margin=8)
        super().__init__(session, presenter, self.panel, table, board)
        self.matrix.cell_clicked.connect(self._open_calculator)
        self.commands.append(whole)

    def show_panel(self) -> None:
        presenter = self.presenter
        self.panel.refresh()
        attack = self.panel.presenter.preview if self.panel.presenter.is_live else None
        reading = self.matrix.reading.of_attack(presenter.arena.book.rulings, attack)
        self.matrix.show_reading(reading)

    def _open_calculator(self, across: int = -1, down: int = -1) -> None:
        calculator = Calculator(self.matrix.reading.at_cell(across, down))
        Popover(self.lists[0], _("Damage matrix"), calculator, verb=_("Close"))
