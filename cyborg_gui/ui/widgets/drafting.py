"""“Draft a mission”, from whichever screen offers it."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.long_task import long_task
from cyborg_gui.ui.session import Session


def draft_mission(parent: QWidget, session: Session) -> None:
    from cyborg_gui.scenarios.outlines.drafting import draft

    with long_task(parent, _("Draft a mission")) as task:
        mission_id = draft(session.campaign, session.game, session.dice)
    if not task.cancelled:
        session.go(ScreenId.OUTLINE, mission_id)
