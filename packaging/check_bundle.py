"""Use the Linux bundle with no Python on the path: python packaging/check_bundle.py

It needs Xvfb, xdotool, desktop-file-utils and shared-mime-info.
"""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtPdf import QPdfDocument

from cyborg_gui.games import GAMES

DIST = Path(__file__).resolve().parent.parent / "dist"


def until(what: str, found: Callable[[], Any]) -> Any:
    for _try in range(150):
        if result := found():
            return result
        time.sleep(0.2)
    raise AssertionError(f"Waited in vain for {what}.")


def text_of(path: Path) -> str:
    pdf = QPdfDocument()
    pdf.load(str(path))
    return pdf.getAllText(0).text()


def worked(parent: int) -> bool:
    """Whether a child of it has spent a second as a forecast's worker."""
    for task in Path(f"/proc/{parent}/task").iterdir():
        for child in (task / "children").read_text().split():
            ticks = Path(f"/proc/{child}/stat").read_text().rpartition(")")[2].split()[11]
            is_worker = "--multiprocessing-fork" in Path(f"/proc/{child}/cmdline").read_text()
            if is_worker and int(ticks) > os.sysconf("SC_CLK_TCK"):
                return True
    return False


class Desk:
    """An empty home, an empty path and a screen."""

    def __init__(self, home: Path, display: str) -> None:
        self.home, self.program = home, home / "My games" / "cyborg-gui" / "cyborg-gui"
        shutil.unpack_archive(
            max(DIST.glob("*-linux-*.tar.gz"), key=os.path.getmtime), home / "My games"
        )
        self.bare = {"HOME": str(home), "PATH": str(home), "DISPLAY": display, "LANG": "C.UTF-8"}

    def run(self, *arguments: object) -> str:
        words = [str(self.program), *map(str, arguments)]
        return subprocess.check_output(words, env=self.bare, cwd=self.home, text=True, timeout=90)

    def tool(self, *words: str | Path) -> str:
        tooled = self.bare | {"PATH": os.environ["PATH"]}
        return subprocess.run(words, env=tooled, capture_output=True, text=True).stdout.strip()

    def focus(self, title: str) -> None:
        search = "xdotool", "search", "--onlyvisible", "--name", title
        window = until(title, lambda: self.tool(*search)).split()[0]
        self.tool("xdotool", "windowfocus", "--sync", window, "sleep", "1")

    def commands(self) -> None:
        for game in GAMES:
            self.run("pregen", "--game", game, "--lang", "fr", "--name", "Véga", "-o", "sheet.pdf")
            assert "véga" in text_of(self.home / "sheet.pdf").lower()
            demo = shutil.copy(next(self.program.parent.rglob(f"{game}/demo.cyborg")), self.home)
            assert "sur 50 combats" in self.run("forecast", demo, "--fights", 50, "--lang", "fr")
            self.run("export", demo, "-o", f"{game}.xlsx")
            self.run("import", f"{game}.cyborg", "sheet.pdf", f"{game}.xlsx", "--game", game)

    def window(self) -> None:
        with subprocess.Popen([self.program, "--demo", "--lang", "fr"], env=self.bare) as program:
            try:
                self.focus("Cyborg GM")
                self.tool("xdotool", "key", "ctrl+shift+o")
                until("a forecast", lambda: worked(program.pid))
                self.tool("xdotool", "key", "F9", "sleep", "3", "key", "ctrl+s")
                self.focus("Enregistrer sous")
                self.tool("xdotool", "key", "ctrl+a", "type", f"{self.home}/squad.pdf")
                self.tool("xdotool", "key", "Return")
                until("the sheets", (self.home / "squad.pdf").exists)
                assert "Tronçonneuse" in text_of(self.home / "squad.pdf")
                self.focus("Cyborg GM")
                self.tool("xdotool", "key", "ctrl+q")
                assert program.wait(20) == 0
            finally:
                program.kill()
        assert not list(self.home.rglob("errors.log"))

    def launcher(self) -> None:
        script, data = self.program.with_name("install-launcher.sh"), self.home / ".local/share"
        self.tool(script)
        entry = data / "applications/cyborg-gui.desktop"
        assert f'Exec="{self.program}" %f' in entry.read_text(encoding="utf-8")
        subprocess.run(["desktop-file-validate", entry], check=True)
        assert "x-cyborg-gui-campaign:*.cyborg" in (data / "mime/globs2").read_text()
        assert entry.name in (data / "applications/mimeinfo.cache").read_text()
        self.tool(script, "--remove")
        assert not entry.exists()
        for font in ("fira-sans", "rajdhani"):
            licence = self.program.parent / "licences" / f"fontpkg-{font}-LICENSE"
            assert "Open Font License" in licence.read_text(encoding="utf-8")


def main() -> None:
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(server, stdout=subprocess.PIPE) as x,
    ):
        try:
            assert x.stdout
            desk = Desk(Path(home), f":{int(x.stdout.readline())}")
            desk.commands()
            desk.window()
            desk.launcher()
        finally:
            x.terminate()
    print("With no Python on the path, the bundle printed sheets and ran forecasts.")


if __name__ == "__main__":
    main()
