"""Bringing a person of the notebook into a fight."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.story.records import NotebookEntry
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.session import Session


def offer_fight(session: Session, anchor: QWidget, entry: NotebookEntry) -> None:
    session.go(ScreenId.FIGHT)
