"""Where files go, what they are called, and writing one whole or not at all."""

import errno
import os
import re
import stat
from contextlib import suppress
from pathlib import Path

from cyborg_gui.core.errors import UserError, cause_of
from cyborg_gui.core.language import _
from cyborg_gui.core.progress import tracked
from cyborg_gui.core.text import without_controls

_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_BYTES_AT_ONCE = 1 << 20
_ACCESS_DENIED = 5
_SHARING_VIOLATION = 32
"""Windows gives either for a file that is open in another program."""


def write_whole(path: Path, content: bytes) -> None:
    """A failure half way leaves any earlier file as it was."""
    partial = path.parent / f".{os.getpid()}.partial"
    try:
        with partial.open("wb") as file:
            for start in tracked(range(0, len(content), _BYTES_AT_ONCE)):
                file.write(content[start : start + _BYTES_AT_ONCE])
            file.flush()
            os.fsync(file.fileno())
        _replace(path, partial)
    except OSError as error:
        raise unwritable(path, error) from error
    finally:
        with suppress(OSError):
            partial.unlink()
    flush_folder(path.parent)


def _replace(path: Path, new: Path) -> None:
    try:
        new.replace(path)
    except OSError as error:
        raise _refusal(path, _why_not_replaced(path, error)) from error


def _why_not_replaced(path: Path, error: OSError) -> str:
    """A file has just been written beside it, so its folder is not to blame."""
    denied = getattr(error, "winerror", None) in (_ACCESS_DENIED, _SHARING_VIOLATION)
    if not (denied or error.errno == errno.EBUSY) or not path.exists():
        return cause_of(error)
    if path.is_dir():
        return _("it is a folder")
    if not path.stat().st_mode & stat.S_IWUSR:
        return _("the file is read-only")
    return _("it is open in another program. Close it there, or choose another name")


def flush_folder(folder: Path) -> None:
    """Make a new name in it outlast a power cut. Windows and some shares have no way to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(folder, error) from error


def unwritable(path: Path, error: OSError) -> UserError:
    """The refusal to show when the system would not let the file be written."""
    return _refusal(path, cause_of(error))


def _refusal(path: Path, cause: str) -> UserError:
    return UserError(_("Cannot write “{path}”: {cause}.", path=path, cause=cause))


def file_name(title: str, suffix: str) -> str:
    """A name that Windows, macOS and Linux all accept."""
    words = re.sub(r'[<>:"/\\|?*]', " ", without_controls(title)).split()
    stem = " ".join(words)[:60].strip(". ")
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
