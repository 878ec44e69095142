"""Wiring the window to the games."""

import gc
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

import cyborg_gui.ui.app  # noqa: F401  (first, as it makes every later import quicker)
from cyborg_gui.core.interruption import status_after, uninterrupted
from cyborg_gui.core.language import set_language
from cyborg_gui.core.locales import system_language
from cyborg_gui.games import DEFAULT_GAME, GAMES, load_game, load_screens
from cyborg_gui.ui.app.desktop import Application, EndingSignals
from cyborg_gui.ui.app.errors import ErrorReporter
from cyborg_gui.ui.app.library import Games, Library
from cyborg_gui.ui.app.window import Window
from cyborg_gui.ui.kit.long_task import when_free
from cyborg_gui.ui.settings import Settings


def open_window(
    campaign: Path | None = None, demo: bool = False, language: str | None = None, game: str = ""
) -> Window:
    """With nothing asked for, it reopens where it was closed."""
    settings = Settings()
    set_language(language or settings.now.language or system_language())
    library = Library(Games(DEFAULT_GAME, GAMES, load_game, load_screens), settings)
    window = Window(library)
    if isinstance(app := QApplication.instance(), Application):
        app.files_opened.connect(window.take_urls)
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


def prepare_for_logout(window: Window) -> None:
    """Another program may still call the logout off, so the window stays until Qt ends it."""
    when_free(window.keep_work, cancel=True)
    if app := QApplication.instance():
        # Windows then ends the process without letting ``exec`` return.
        app.aboutToQuit.connect(window.library.release)


def run(campaign: Path | None, demo: bool, language: str | None, game: str) -> int:
    """Until the window is closed, by the GM or from outside. Gives the exit status."""
    with uninterrupted():
        # Not ``setStyle``: PySide would build all of QStyle's enums for the style that it returns.
        app = QApplication.instance() or Application([*sys.argv[:1], "-style", "Fusion"])
        assert isinstance(app, QApplication)
        app.setApplicationName("Cyborg GM")
        QApplication.setDesktopFileName("cyborg-gui")
        ending = EndingSignals()
    with ending.watching():
        window = open_window(campaign, demo, language, game)
        sys.excepthook = ErrorReporter(window)
        ending.received.connect(window.quit)
        app.commitDataRequest.connect(lambda _manager: prepare_for_logout(window))
        gc.freeze()
        gc.enable()
        status = app.exec()
        window.library.release()
    return status_after(ending.number) if ending.number else status
