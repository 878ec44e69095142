"""A backup before a large change. If it fails the GM is told, and may go on."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from cyborg_gui.core.errors import UserError
from cyborg_gui.ui.session import Session

if TYPE_CHECKING:
    from cyborg_gui.store.backups import Reason


def back_up_before(session: Session, reason: "Reason") -> None:
    from cyborg_gui.store.backups import back_up

    try:
        if session.campaign.path:
            back_up(session.campaign.path, reason)
    except UserError as error:
        QTimer.singleShot(0, session, partial(session.warned.emit, str(error)))
