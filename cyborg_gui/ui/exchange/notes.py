"""Bringing the GM's writing in and sending it out, as commands that any screen may offer."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.story.records import Mission
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets import file_dialogs
from cyborg_gui.ui.widgets.saving import usual_folder


def import_file(anchor: QWidget, session: Session) -> None:
    """A Markdown or Word file is a mission, and a zip is notebook entries."""
    session.import_wanted.emit(file_dialogs.files_to_import(anchor, usual_folder(session)))


def import_folder(anchor: QWidget, session: Session) -> None:
    """Each of its Markdown files is an entry of the notebook."""
    if folder := file_dialogs.folder(anchor, usual_folder(session)):
        session.import_wanted.emit([folder])


def export_mission(anchor: QWidget, session: Session, mission: Mission) -> None:
    _ask_export(anchor, session, mission.id)


def export_notebook(anchor: QWidget, session: Session) -> None:
    _ask_export(anchor, session, "notebook")


def export_tables(anchor: QWidget, session: Session) -> None:
    _ask_export(anchor, session, "tables")


def _ask_export(anchor: QWidget, session: Session, part: str) -> None:
    """Imported late: it brings all that prints, which a screen would otherwise load with itself."""
    from cyborg_gui.ui.exchange.export_popover import ask_export

    ask_export(anchor, session, part)
