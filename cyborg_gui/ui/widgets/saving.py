"""Asking where a file goes, and writing it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.files import file_name
from cyborg_gui.core.language import _
from cyborg_gui.play.print_job import Printed, make_and_save
from cyborg_gui.ui.kit.long_task import long_task
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets import file_dialogs


def usual_folder(session: Session) -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = session.settings.now.output_folder, documents
    return next((Path(each) for each in folders if each and Path(each).is_dir()), Path.home())


def save_as(
    parent: QWidget, session: Session, name: str, suffix: str, make: Callable[[], Printed]
) -> bool:
    path = file_dialogs.file_to_save(parent, usual_folder(session) / file_name(name, suffix))
    if path is None:
        return False
    with long_task(parent, _("Export")) as task:
        made = make_and_save(path, make)
    if task.cancelled:
        session.noticed.emit(_("Cancelled. Nothing was saved."))
        return False
    saved = _("Saved: {path}", path=path)
    if made.warning:  # A notice would be gone before it was read.
        session.warned.emit(f"{saved}\n{made.warning}")
    else:
        session.noticed.emit(saved)
    session.settings.set(output_folder=str(path.parent))
    return True
