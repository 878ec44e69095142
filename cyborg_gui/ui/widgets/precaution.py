"""A backup before a large change. If it fails the GM is told, and may go on."""

from functools import partial

from PySide6.QtCore import QTimer

from cyborg_gui.core.errors import UserError
from cyborg_gui.store.backing_up import back_up
from cyborg_gui.store.backups import Reason
from cyborg_gui.ui.session import Session


def back_up_before(session: Session, reason: Reason) -> None:
    session.campaign.check_file()  # If it is gone or another's, the change cannot be made at all.
    try:
        if session.campaign.path:
            back_up(session.campaign.path, reason)
    except UserError as error:
        QTimer.singleShot(0, session, partial(session.warned.emit, str(error)))
