"""Where files go, what they are called, and writing one whole or not at all."""

import os
import re
from contextlib import suppress
from pathlib import Path

from cyborg_gui.core.errors import UserError, cause_of
from cyborg_gui.core.language import _

_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def write_whole(path: Path, content: bytes) -> None:
    """A failure half way leaves any earlier file as it was."""
    partial = path.parent / f".{os.getpid()}.partial"
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise unwritable(path, error) from error


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(folder, error) from error


def unwritable(path: Path, error: OSError) -> UserError:
    """The refusal to show when the system would not let the file be written."""
    return UserError(_("Cannot write “{path}”: {cause}.", path=path, cause=cause_of(error)))


def file_name(title: str, suffix: str) -> str:
    """A name that Windows, macOS and Linux all accept."""
    stem = " ".join(re.sub(r'[\x00-\x1f<>:"/\\|?*]', " ", title).split())[:60].strip(". ")
    if not stem or _RESERVED.fullmatch(stem):
        stem = f"cyborg-gm {stem}".strip()
    return stem + suffix


def free_path(folder: Path, title: str, suffix: str) -> Path:
    """A path in the folder that no file has yet."""
    path = first = folder / file_name(title, suffix)
    number = 1
    while path.exists():
        number += 1
        path = first.with_stem(f"{first.stem} {number}")
    return path


def data_folder() -> Path:
    """Settings, backups, and campaigns unless the GM picks another place."""
    if chosen := os.environ.get("CYBORG_GUI_HOME"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("cyborg-gui", appauthor=False)
