"""Remake the pictures of the README and the manual: python packaging/make_pictures.py"""

import os
import tempfile
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cyborg_gui.app import open_window
from cyborg_gui.play.print_job import Job, finished
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.players.window import PlayersWindow

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SCREENS = {"fr": ("fight", "squad"), "en": ("fight", "squad", "scene", "notebook")}


def save_page(pdf: bytes, scratch: Path, path: Path) -> None:
    (scratch / "page.pdf").write_bytes(pdf)
    document, size = QPdfDocument(), QSize(893, 1263)
    document.load(str(scratch / "page.pdf"))
    page = QImage(size, QImage.Format.Format_RGB32)
    page.fill(Qt.GlobalColor.white)
    with QPainter(page) as painter:
        painter.drawImage(0, 0, document.render(0, size))
    page.convertToFormat(QImage.Format.Format_Grayscale8).save(str(path))
    document.close()


def save_forecast_and_players(app: QApplication, window: Any) -> None:
    session = window.library.session
    players = PlayersWindow(session, window, window.workspace.screens.players_look())
    players.open()
    players.grab().save(str(PICTURES / "players.png"))
    players.close()
    encounters = session.game.encounters(session.campaign, session.campaign.info.mission)
    session.go(ScreenId.FIGHT, next(e.id for e in encounters if e.waiting and e.screen == "fight"))
    tracker = window.workspace.current_screen.tracker
    next(each for each in tracker.commands if each.text() == "Forecast").trigger()
    tracker.forecast.forecast.is_over(wait=None)
    QTest.qWait(500)
    window.grab().save(str(PICTURES / "forecast.png"))


def save_roll(app: QApplication, window: Any) -> None:
    """A foe's attack, as it waits for its last die. The campaign is left as it was."""
    session = window.library.session
    session.go(ScreenId.FIGHT)
    session.set_typist("everybody")
    tracker = window.workspace.current_screen.tracker
    tracker.presenter.go_on()
    selection = tracker.presenter.selection
    figures = tracker.arena.figures
    selection.step_actor(1)
    cyborgs = [figure for figure in figures.values() if figure.who.player]
    selection.aim_at(min(cyborgs, key=lambda cyborg: cyborg.health).id)
    tracker.panel.weapons.chosen.emit(figures[selection.actors[0]].weapons[-1].id)
    for die in ("21", "90", "1"):
        QTest.keyClicks(tracker.panel.dice.field, die)
        QTest.keyClick(tracker.panel.dice.field, Qt.Key.Key_Return)
    for _layout_pass in range(4):
        app.processEvents()
    assert session.referee.waiting
    window.grab().save(str(PICTURES / "roll.png"))
    session.referee.cancel()
    session.campaign.undo()
    session.set_typist("nobody")


def main(scratch: Path) -> None:
    os.environ |= {"CYBORG_GUI_HOME": str(scratch), "QT_QPA_PLATFORM": "offscreen"}
    app = QApplication([])
    window = open_window(demo=True, language="en")
    window.activateWindow()
    session = window.library.session
    assert session
    for language, screens in SCREENS.items():
        window.prefer(theme="dark", language=language)
        for screen in screens:
            session.go(ScreenId(screen))
            for _layout_pass in range(4):
                app.processEvents()
            name = screen if language == "en" else f"{screen}-{language}"
            window.grab().save(str(PICTURES / f"{name}.png"))
    save_roll(app, window)
    save_forecast_and_players(app, window)
    first = session.game.characters(session.campaign)[0]
    printed = finished(session.game.render(session.campaign, Job("sheets", characters=(first.id,))))
    save_page(printed.content, scratch, PICTURES / "sheet.png")
    for game in (id_ for id_ in window.library.games.titles if id_ != session.game.id):
        window.library.open_demo(game)
        for _layout_pass in range(4):
            app.processEvents()
        window.grab().save(str(PICTURES / f"{game}.png"))
    window.library.release()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
