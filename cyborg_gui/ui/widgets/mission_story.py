"""The last lines of a mission's log, for a screen that has room to spare."""

from cyborg_gui.core.language import _
from cyborg_gui.store.log import Search
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import Panel
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.log_view import LogView

_MOST = 100


class MissionStory(Panel):
    def __init__(self, session: Session) -> None:
        self._campaign = session.campaign
        self.log = LogView(session, brief=True)
        super().__init__(heading(_("Mission log")), (self.log, 1), gap=4, margin=10)

    def show_mission(self, mission: str | None) -> None:
        """With none, or nothing to tell, it takes no room."""
        entries = self._campaign.log.latest(Search(mission=mission), _MOST) if mission else []
        self.log.show_entries(entries)
        self.setVisible(bool(entries))
