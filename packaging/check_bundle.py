"""Use this system's bundle with no Python on the path: python packaging/check_bundle.py

On Linux it needs Xvfb, xdotool, desktop-file-utils and shared-mime-info. On Windows it types on
the real desktop: leave the keyboard and the mouse alone.
"""

import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from desktops.desktop import PATIENCE, Desktop, KeyboardDesktop, until
from desktops.linux import Linux
from desktops.macos import MacOS
from pypdf import PdfReader
from virtual_screen import virtual_screen

from cyborg_gui.games import GAMES

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "tests" / "samples"
LICENCES = {
    "Qt/LGPL-3.0.txt": "GNU LESSER GENERAL PUBLIC LICENSE",
    "Qt/GPL-3.0.txt": "GNU GENERAL PUBLIC LICENSE",
    "PDFium/pdfium.txt": "The PDFium Authors",
    "fontpkg-fira-sans/LICENSE.txt": "Open Font License",
    "fontpkg-rajdhani/LICENSE.txt": "Open Font License",
}
"""The build has checked that none is missing; these show that they reached the archive."""


def unpack(folder: Path) -> Path:
    system = platform.system().lower()
    kind = "zip" if sys.platform == "win32" else "tar.gz"
    newest = max((ROOT / "dist").glob(f"*-{system}-*.{kind}"), key=os.path.getmtime)
    shutil.unpack_archive(newest, folder)
    return folder / "cyborg-gui"


def first_page(path: Path) -> str:
    return PdfReader(path).pages[0].extract_text()


def has_busy_worker(program: int) -> bool:
    """Whether a child of it has worked for a second, as only a forecast's worker does."""
    for child in psutil.Process(program).children():
        with suppress(psutil.NoSuchProcess):
            if child.cpu_times().user > 1:
                return True
    return False


def run(desktop: Desktop, bundle: Path, *arguments: str | Path) -> bytes:
    return subprocess.check_output(
        [bundle / desktop.command_line, *arguments],
        env=desktop.environment,
        cwd=desktop.home,
        timeout=PATIENCE * 2,
    )


def check_commands(desktop: Desktop, bundle: Path) -> None:
    for game in GAMES:
        sheet = desktop.home / f"{game}.pdf"
        run(desktop, bundle, "pregen", "--game", game, "--lang=fr", "--name=Véga", "-o", sheet)
        assert "véga" in first_page(sheet).lower()
        demo = shutil.copy(next(bundle.rglob(f"{game}/demo.cyborg")), desktop.home)
        forecast = run(desktop, bundle, "forecast", demo, "--fights=50", "--lang=fr")
        assert b"sur 50 combats" in forecast, forecast
        run(desktop, bundle, "export", demo, "-o", f"{game}.xlsx")
        run(desktop, bundle, "import", f"{game}.cyborg", sheet, f"{game}.xlsx", "--game", game)


def check_notes(desktop: Desktop, bundle: Path) -> None:
    """The readers of Markdown, front matter and Word files are imported only when they are used."""
    (vault := desktop.home / "Mes notes").mkdir()
    (vault / "Endo.md").write_text("---\naliases: [La veuve]\n---\n**Elle** peint.", "utf-8")
    run(desktop, bundle, "import", "notes.cyborg", vault, SAMPLES / "notes" / "mission.docx")
    run(desktop, bundle, "export", "notes.cyborg", "-o", "notes.json")
    exported = json.loads((desktop.home / "notes.json").read_bytes())
    assert exported["notebook"][0]["aliases"][0]["name"] == "La veuve"
    assert exported["missions"][0]["parts"]


def check_spreadsheets(desktop: Desktop, bundle: Path) -> None:
    """Each of these needs a compiled library, which is imported only when such a file is read."""
    saved = SAMPLES / "spreadsheets"
    windows_1252 = desktop.home / "foes.csv"
    windows_1252.write_bytes((saved / "foes.csv").read_text(encoding="utf-8").encode("cp1252"))
    for file in (
        windows_1252,
        SAMPLES / "spreadsheets/foes.ods",
        SAMPLES / "spreadsheets/foes.xls",
    ):
        campaign = desktop.home / f"from{file.suffix}.cyborg"
        exported = campaign.with_suffix(".json")
        run(desktop, bundle, "import", campaign, file)
        run(desktop, bundle, "export", campaign, "-o", exported)
        assert "Pieuvre blême" in exported.read_text(encoding="utf-8"), file


def ask_to_save_sheets(desktop: KeyboardDesktop) -> int | None:
    """It may take several tries, as the key does nothing until the pages have been made."""
    desktop.press("F9")
    time.sleep(3)
    desktop.press("ctrl+s")
    time.sleep(8)
    return desktop.find("Enregistrer sous")


def show_picture(desktop: KeyboardDesktop, picture: Path) -> None:
    """The players' screen opens only once the picture has been read."""
    desktop.focus("Cyborg GM")
    desktop.press("ctrl+k")
    time.sleep(2)
    desktop.type("Une image")
    time.sleep(1)
    desktop.press("Return")
    desktop.choose_file("Choisir une image", Path(shutil.copy(picture, desktop.home)))
    desktop.focus("des joueurs")
    desktop.press("F11")
    until("the players' screen to close", lambda: not desktop.find("des joueurs"))


def check_window(desktop: KeyboardDesktop, bundle: Path) -> None:
    with desktop.started(bundle / desktop.windowed, "--demo", "--lang=fr") as program:
        desktop.focus("Cyborg GM")
        desktop.press("ctrl+shift+o")
        until("a forecast", lambda: has_busy_worker(program.pid))
        until("the dialog that saves the sheets", lambda: ask_to_save_sheets(desktop))
        sheets = desktop.home / "squad.pdf"
        desktop.choose_file("Enregistrer sous", sheets)
        until("the sheets", sheets.exists)
        assert "Tronçonneuse" in first_page(sheets)
        for name in ("portrait.heic", "portrait.avif"):
            show_picture(desktop, SAMPLES / "pictures" / name)
        desktop.focus("Cyborg GM")
        desktop.press("ctrl+q")
        assert program.wait(PATIENCE) == 0


def check(desktop: Desktop) -> None:
    bundle = unpack(desktop.home / "Mes jeux de rôle")
    for name, words in LICENCES.items():
        assert words in (bundle / "licences" / name).read_text(encoding="utf-8"), name
    check_commands(desktop, bundle)
    check_spreadsheets(desktop, bundle)
    check_notes(desktop, bundle)
    print("The command line printed, forecast, exported and imported.", flush=True)
    if isinstance(desktop, KeyboardDesktop):
        check_window(desktop, bundle)
        print("The window forecast, printed, and showed a HEIC and an AVIF picture.")
    elif isinstance(desktop, MacOS):
        with desktop.started(bundle / desktop.windowed, "--demo") as program:
            until("a window", lambda: desktop.shows_window(program.pid))
        print("The window opened.")
    if isinstance(desktop, Linux):
        desktop.check_launcher(bundle)
    for log in desktop.home.rglob("errors.log"):
        raise AssertionError(log.read_text(encoding="utf-8"))


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        home = Path(scratch).resolve()
        if sys.platform == "win32":
            from desktops.windows import Windows

            check(Windows(home))
        elif sys.platform == "darwin":
            check(MacOS(home))
        else:
            with virtual_screen() as display:
                check(Linux(home, display))


if __name__ == "__main__":
    main()
