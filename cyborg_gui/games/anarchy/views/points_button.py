"""Everyone's Anarchy points, on the rail, so that they are in view on every screen."""

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.presenters.points import PointsPresenter
from cyborg_gui.ui.kit.buttons import RailButton
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.session import Session


class PointsButton(RailButton):
    def __init__(self, session: Session) -> None:
        super().__init__("anarchy")
        self._session = session
        self._presenter = PointsPresenter(session.campaign)
        self.setAccessibleName(_("Spend or give an Anarchy point…"))
        self.clicked.connect(self._open)
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        lines = self._presenter.in_full()
        self.setText(self._presenter.face())
        self.setToolTip(tip(self.accessibleName(), *lines))
        self.setAccessibleDescription(", ".join(lines))

    def _open(self) -> None:
        from cyborg_gui.games.anarchy.views.points_popover import PointsPopover

        PointsPopover(self, self._session, self._presenter)
