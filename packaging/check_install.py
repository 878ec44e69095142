"""With an installed copy, outside the checkout: print a sheet, forecast, and open the window."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtPdf import QPdfDocument
from PySide6.QtWidgets import QApplication, QLabel

import cyborg_gui
from cyborg_gui.cli import main
from cyborg_gui.core.resources import manual_folder, resource


def check(folder: Path) -> None:
    assert Path(cyborg_gui.__file__).is_relative_to(sys.prefix), cyborg_gui.__file__
    os.environ["CYBORG_GUI_HOME"] = str(folder)
    app = QApplication([])
    command, sheet = Path(sysconfig.get_path("scripts")) / "cyborg-gui", folder / "sheet.pdf"
    subprocess.run([command, "pregen", "--lang", "fr", "--name", "Véga", "-o", sheet], check=True)
    pdf = QPdfDocument()
    pdf.load(str(sheet))
    text = pdf.getAllText(0).text()
    pdf.close()
    assert "Véga" in text and "Tronçonneuse" in text, text
    demo = shutil.copy(resource("cyborg", "demo.cyborg"), folder)
    assert b" 20 " in subprocess.check_output([command, "forecast", demo, "--fights", "20"])
    assert (manual_folder() / "pictures" / "fight.png").is_file()
    shown: list[str] = []

    def look() -> None:
        shown.extend(w.text() for w in app.allWidgets() if isinstance(w, QLabel) and w.isVisible())
        app.quit()

    QTimer.singleShot(0, look)
    assert main(["--demo", "--lang", "fr"]) == 0
    assert any(label.startswith("TOUR ") for label in shown), shown
    assert not (folder / "errors.log").exists()
    print("The installed copy printed a sheet, ran a forecast and opened the demo's fight.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(scratch))
