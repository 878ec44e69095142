"""An X screen, used through xdotool, and the launcher of the Linux bundle."""

import os
import subprocess
from pathlib import Path

from desktops.desktop import KeyboardDesktop


class Linux(KeyboardDesktop):
    command_line = "cyborg-gui"
    windowed = "cyborg-gui"

    def __init__(self, home: Path, display: str) -> None:
        bare = {"HOME": str(home), "PATH": str(home), "DISPLAY": display, "LANG": "C.UTF-8"}
        super().__init__(home, bare)

    def _tool(self, *words: str | Path) -> str:
        with_tools = self.environment | {"PATH": os.environ["PATH"]}
        return subprocess.run(words, env=with_tools, capture_output=True, text=True).stdout

    def find(self, title: str) -> int | None:
        found = self._tool("xdotool", "search", "--onlyvisible", "--name", title).split()
        return int(found[0]) if found else None

    def activate(self, window: int) -> None:
        self._tool("xdotool", "windowfocus", "--sync", str(window))

    def press(self, keys: str) -> None:
        self._tool("xdotool", "key", keys)

    def type(self, text: str) -> None:
        self._tool("xdotool", "type", text)

    def check_launcher(self, bundle: Path) -> None:
        script = bundle / "install-launcher.sh"
        data = self.home / ".local/share"
        entry = data / "applications/cyborg-gui.desktop"
        self._tool(script)
        assert f'Exec="{bundle / self.windowed}" %f' in entry.read_text(encoding="utf-8")
        subprocess.run(["desktop-file-validate", entry], check=True)
        assert "x-cyborg-gui-campaign:*.cyborg" in (data / "mime/globs2").read_text()
        assert entry.name in (data / "applications/mimeinfo.cache").read_text()
        self._tool(script, "--remove")
        assert not entry.exists()
