"""Wiring the window to the games."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

import cyborg_gui.ui.app  # noqa: F401  (first, as it makes every later import quicker)
from cyborg_gui.core.language import set_language
from cyborg_gui.core.locales import system_language
from cyborg_gui.games import DEFAULT_GAME, GAMES, load_game, load_screens
from cyborg_gui.ui.app.errors import ErrorReporter
from cyborg_gui.ui.app.library import Games, Library
from cyborg_gui.ui.app.window import Window
from cyborg_gui.ui.settings import Settings


def open_window(
    campaign: Path | None = None, demo: bool = False, language: str | None = None, game: str = ""
) -> Window:
    """With nothing asked for, it reopens where it was closed."""
    settings = Settings()
    set_language(language or settings.now.language or system_language())
    library = Library(Games(DEFAULT_GAME, GAMES, load_game, load_screens), settings)
    window = Window(library)
    if campaign is None and settings.now.reopen:
        campaign = next(iter(library.recent()), None)
    failure = None
    try:
        if demo:
            library.open_demo(game)
        elif campaign:
            library.open(campaign)
    except Exception as error:
        failure = error
    if window.workspace is None:
        library.release()
        window.rebuild()
    window.show()
    if failure:
        ErrorReporter(window)(type(failure), failure, None)
    elif complaint := settings.complaint():
        window.banner.warn(complaint)
    return window


def run(campaign: Path | None, demo: bool, language: str | None, game: str) -> int:
    # Not ``setStyle``: PySide would build all of QStyle's enums for the style that it returns.
    app = QApplication.instance() or QApplication([*sys.argv[:1], "-style", "Fusion"])
    app.setApplicationName("Cyborg GM")
    QApplication.setDesktopFileName("cyborg-gui")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # All is saved, so Ctrl+C may end it at once.
    window = open_window(campaign, demo, language, game)
    sys.excepthook = ErrorReporter(window)
    gc.freeze()
    gc.enable()
    status = app.exec()
    window.library.release()
    return status
