"""Remake the pictures of the README and the manual: python packaging/make_pictures.py"""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtWidgets import QApplication

from cyborg_gui.app import open_window
from cyborg_gui.campaign.game import Job, finished

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SCREENS = {"fr": ("fight", "squad"), "en": ("fight", "squad", "scene")}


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
            session.go(screen)
            for _layout_pass in range(4):
                app.processEvents()
            name = screen if language == "en" else f"{screen}-{language}"
            window.grab().save(str(PICTURES / f"{name}.png"))
    first = session.game.characters(session.campaign)[0]
    printed = finished(session.game.render(session.campaign, Job("sheets", characters=(first.id,))))
    save_page(printed.content, scratch, PICTURES / "sheet.png")
    window.library.release()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
