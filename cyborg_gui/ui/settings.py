"""The GM's preferences."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

from cyborg_gui.core.files import data_folder, make_folder, write_whole
from cyborg_gui.core.language import _
from cyborg_gui.play.action_in_hand import Typist
from cyborg_gui.play.print_job import PaperSize


class Preferences(msgspec.Struct, frozen=True):
    version: int = 1
    language: Literal["", "fr", "en"] = ""
    theme: Literal["system", "dark", "light"] = "system"
    text_size: Annotated[int, msgspec.Meta(ge=50, le=300)] = 100
    typist: Typist = "nobody"
    paper: PaperSize | None = None
    recent: tuple[str, ...] = ()
    reopen: bool = False
    """Whether the first of ``recent`` was open at the end."""
    geometry: bytes = b""
    output_folder: str = ""
    second_backup_folder: str = ""


class Settings:
    """A file that cannot be read is left as it is; a second one takes over."""

    def __init__(self) -> None:
        self.now = Preferences()
        self.unreadable: Path | None = None
        for name in ("settings.json", "settings-2.json"):
            self._path = data_folder() / name
            try:
                self.now = msgspec.convert(json.loads(self._path.read_bytes()), Preferences)
            except (FileNotFoundError, NotADirectoryError):
                pass
            except (OSError, ValueError, RecursionError, msgspec.DecodeError):
                self.unreadable = self._path
                continue
            else:
                self.unreadable = None
            break

    def complaint(self) -> str:
        if self.unreadable is None:
            return ""
        return _(
            "The settings in “{path}” cannot be read. The file was left untouched, and the "
            "defaults are used.",
            path=self.unreadable,
        )

    def set(self, **changes: Any) -> None:
        """They hold for this run even if they cannot be saved."""
        self.now = replace(self.now, **changes)
        make_folder(self._path.parent)
        # Not msgspec's JSON, which refuses a path whose bytes are not UTF-8.
        write_whole(self._path, json.dumps(msgspec.to_builtins(self.now), indent=2).encode())
