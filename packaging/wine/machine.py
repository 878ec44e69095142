"""Running Windows programs in a Wine prefix of our own."""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path


def windows_path(path: Path) -> str:
    """How Windows programs name a Linux path: Wine shows the whole disk as drive Z."""
    return "Z:" + str(path).replace("/", "\\")


@dataclass(frozen=True)
class Wine:
    """A work folder, which holds the prefix and Python, and the X display of their windows."""

    folder: Path
    display: str

    @property
    def drive_c(self) -> Path:
        return self.folder / "prefix" / "drive_c"

    @property
    def python_folder(self) -> Path:
        return self.folder / "python"

    def environment(self) -> dict[str, str]:
        """That of a Windows with no Python on its path."""
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("PYTHON", "QT_", "WINE", "CYBORG_GUI_"))
        }
        return inherited | {
            "DISPLAY": self.display,
            "LC_ALL": "C.UTF-8",  # Or Wine could not name a file with an accent.
            "WINEPREFIX": str(self.drive_c.parent),
            "WINEDEBUG": "-all",
            # No offer to download Mono or Gecko, no entry in the Linux menu, and our own mscms.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;mscms=n",
        }

    def run(
        self, *words: str | Path, cwd: Path | None = None, variables: dict[str, str] | None = None
    ) -> None:
        """Run a Windows program to its end, showing what it prints. A failure raises."""
        # Windows Python under Wine cannot start with a file as its output, so this is a pipe.
        with subprocess.Popen(
            ["wine", *words],
            cwd=cwd or self.folder,
            env=self.environment() | (variables or {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as program:
            subprocess.run(["cat"], stdin=program.stdout, check=True)
        if program.returncode:
            raise subprocess.CalledProcessError(program.returncode, program.args)

    def python(self, *words: str | Path, project: Path | None = None) -> None:
        """Run Windows Python, in a copy of the project if one is given."""
        libraries = self.python_folder / "Library" / "bin"
        variables = {"WINEPATH": f"{windows_path(self.python_folder)};{windows_path(libraries)}"}
        if project:
            variables["PYTHONPATH"] = windows_path(project)
        self.run(self.python_folder / "python.exe", *words, cwd=project, variables=variables)
