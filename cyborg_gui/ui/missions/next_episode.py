"""The way from a finished episode to the one that follows it."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.labels import ElidedLabel, heading
from cyborg_gui.ui.kit.layout import Panel, column, row
from cyborg_gui.ui.kit.long_task import long_task
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.session import Session

if TYPE_CHECKING:
    from cyborg_gui.ui.presenters.missions.ready import Offer, ReadyPresenter


class NextEpisode(QWidget):
    """Hidden while there is none to offer."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._presenter: ReadyPresenter | None = None
        self._offer: Offer | None = None
        self.title = ElidedLabel(face=font(19, title=True))
        self.take = button("", self._take, "lit")
        line = row(heading(_("Next episode"), "accent"), (self.title, 1), self.take, gap=12)
        self.setLayout(column(Panel(line, margin=8)))
        self.hide()

    def show_after(self, mission: Mission | None) -> None:
        self._offer = None
        if mission and mission.supplied and mission.status in ("accomplished", "failed"):
            self._offer = self._ready().after(mission)
        self.setVisible(self._offer is not None)
        if self._offer:
            self.title.setText(self._offer.title)
            self.take.setText(_("Open") if self._offer.copy else _("Add to the campaign"))

    def _ready(self) -> "ReadyPresenter":
        """Made late, since it reads every ready mission."""
        from cyborg_gui.ui.presenters.missions.ready import ReadyPresenter

        if self._presenter is None:
            session = self._session
            self._presenter = ReadyPresenter(session.campaign, session.game, session.dice)
        return self._presenter

    def _take(self) -> None:
        assert self._offer
        with long_task(self, _("Add to the campaign")) as task:
            mission_id = self._offer.copy or self._ready().add(self._offer.index, recruits=0)
        if not task.cancelled:
            self._session.go(ScreenId.MISSIONS, mission_id)
