"""Where the table had got to, shown when a campaign is opened on a later day."""

from PySide6.QtWidgets import QLayout

from cyborg_gui.core.language import _
from cyborg_gui.reports.recap import mark_recap_seen
from cyborg_gui.ui.kit.buttons import button_for
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, row, scrolling
from cyborg_gui.ui.kit.text_list import TextList
from cyborg_gui.ui.presenters.missions.recap import recap_page
from cyborg_gui.ui.presenters.text_rows import TextRow
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.log_view import LogView
from cyborg_gui.ui.widgets.screen import Screen


def _section(title: str, rows: list[TextRow]) -> QLayout:
    lines = TextList(title, gap=5)
    lines.show_rows(rows)
    return column(heading(title), lines, gap=5)


class RecapScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Last time").upper())
        self.log = LogView(session)
        self._standing = Slot()
        carry_on = self.command(_("Carry on"), self._carry_on, "Return")
        story = Panel(heading(_("What happened")), (self.log, 1), margin=16)
        self.lay_out(
            row((story, 3), (scrolling(self._standing), 2), gap=10),
            button_for(carry_on, role="primary"),
            dice=False,
        )

    def refresh(self) -> None:
        page = recap_page(self.campaign, self.session.game)
        self.subtitle.setText(page.mission)
        self.log.show_entries(page.highlights)
        if self._standing.is_stale(page.sections):
            sections = (_section(title, rows) for title, rows in page.sections.items())
            self._standing.fill(Panel(*sections, STRETCH, gap=18, margin=16))

    def _carry_on(self) -> None:
        self.session.go_back()
        mark_recap_seen(self.campaign)
