"""The squad's skills side by side. A click tests one cyborg, or all of them."""

from PySide6.QtCore import QModelIndex, Signal

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.presenters.squad.skill_grid import SkillGrid
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import Panel
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.models.rows import on_enter


class SkillGridPanel(Panel):
    tested = Signal(list, str)
    """The ids of cyborgs, and a skill or a stat."""

    def __init__(self, campaign: Campaign) -> None:
        self._presenter = SkillGrid(campaign)
        self.table = GridView(self._presenter, _("Skills"), row_height=18, clickable=True)
        self.table.setAlternatingRowColors(True)
        # Here the headings are people, and stand out more than those of other grids.
        header = self.table.horizontalHeader()
        header.setProperty("role", "")
        header.setFont(font(bold=True))
        header.setAccessibleName(_("Squad"))
        advice = _(
            "Click a name to test the whole squad, or a figure to test one cyborg. "
            "A dot marks an owned skill."
        )
        super().__init__(caption(advice, wrap=True), (self.table, 1), gap=2, margin=10)
        self.table.clicked.connect(self._test)
        on_enter(self.table, self._test)

    def refresh(self) -> None:
        if self._presenter.read():
            self.table.refresh()

    def _test(self, index: QModelIndex) -> None:
        self.tested.emit(*self._presenter.test_at(index.row(), index.column()))
