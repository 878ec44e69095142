"""The way to the missions that ship with the program, for screens that are still empty."""

from PySide6.QtWidgets import QPushButton

from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.session import Session


def ready_button(session: Session, role: str = "lit") -> QPushButton:
    words = ScreenId.READY.label(session.game.words)
    return button(words, lambda: session.go(ScreenId.READY), role)
