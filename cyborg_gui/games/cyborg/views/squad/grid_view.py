"""The squad's skills side by side. A click tests one cyborg, or all of them."""

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableView

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.presenters.skill_grid import SkillGridModel
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import Panel
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.models.rows import on_enter
from cyborg_gui.ui.session import Session


class GridView(Panel):
    tested = Signal(list, str)

    def __init__(self, session: Session) -> None:
        self._campaign = session.campaign
        self.grid = SkillGridModel(book_of(self._campaign))
        self.table = table = QTableView()
        advice = caption(
            _(
                "Click a name to test the whole squad, or a figure to test one cyborg. "
                "A dot marks an owned skill."
            ),
            wrap=True,
        )
        super().__init__(advice, (table, 1), gap=2, margin=10)
        self.grid.setParent(self)
        table.setModel(self.grid)
        table.setAccessibleName(_("Skills"))
        table.setShowGrid(False)
        table.setAlternatingRowColors(True)
        table.setSelectionMode(QTableView.SelectionMode.NoSelection)
        table.setTabKeyNavigation(False)
        table.setMouseTracking(True)
        table.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        table.horizontalHeader().setAccessibleName(_("Squad"))
        table.verticalHeader().hide()
        table.verticalHeader().setMinimumSectionSize(px(16))
        table.verticalHeader().setDefaultSectionSize(px(18))
        table.horizontalHeader().setFixedHeight(px(24))
        table.horizontalHeader().setMinimumSectionSize(px(84))
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.clicked.connect(self._test)
        on_enter(table, self._test)

    def refresh(self) -> None:
        self.grid.show_squad(
            book_of(self._campaign), ROSTER.squad_of(self._campaign, self._campaign.info.mission)
        )
        self.table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        self.table.setColumnWidth(0, px(200))

    def _test(self, index: QModelIndex) -> None:
        ids = [cyborg.id for cyborg in self.grid.squad]
        self.tested.emit(
            [ids[index.column() - 1]] if index.column() else ids, self.grid.subjects[index.row()][0]
        )
