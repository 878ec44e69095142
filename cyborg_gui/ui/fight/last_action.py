"""What just happened in a fight, under the game's own panel."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.store.log import Entry
from cyborg_gui.ui.kit.buttons import button_for
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, row
from cyborg_gui.ui.presenters.fight.tracker import last_action
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.dice_entry import DiceEntry
from cyborg_gui.ui.widgets.report import Report


class LastAction(Panel):
    """With the buttons that correct a die and play the action again."""

    def __init__(
        self,
        session: Session,
        dice: DiceEntry,
        again: QAction,
        advice: str,
        *tools: QWidget,
        in_full: bool = False,
    ) -> None:
        self._campaign = session.campaign
        self._dice = dice
        self.report = Report(session, advice, in_full)
        self._again = button_for(again, _("Again"), "quiet")
        self._title = heading("")
        super().__init__(
            row(self._title, STRETCH, *tools, dice.correct_button, self._again, gap=2),
            (self.report, 1),
            role="card",
            gap=3,
            margin=10,
        )

    def show_fight(self, fight: BaseFight, live: bool) -> list[Entry]:
        self._dice.correct_button.setVisible(live)
        self._again.setVisible(live)
        self._title.setText((_("Summary") if fight.status == "ended" else _("Last action")).upper())
        entries = last_action(self._campaign, fight)
        self.report.show_action(entries, self._dice if live else None)
        return entries
