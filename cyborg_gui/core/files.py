"""Where files go, what they are called, and writing one whole or not at all."""

import errno
import os
import re
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import get_ident

from cyborg_gui.core.errors import UserError, cause_of
from cyborg_gui.core.language import _
from cyborg_gui.core.progress import tracked
from cyborg_gui.core.text import without_controls

UNFINISHED = ".partial"
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_BYTES_AT_ONCE = 1 << 20
_ACCESS_DENIED = 5
_SHARING_VIOLATION = 32
"""Windows gives either for a file that is open in another program."""


def write_whole(path: Path, content: bytes) -> None:
    """A failure half way leaves any earlier file as it was."""
    starts = range(0, len(content), _BYTES_AT_ONCE)
    _write_pieces(path, (content[start : start + _BYTES_AT_ONCE] for start in tracked(starts)))


def copy_whole(source: Path, path: Path) -> None:
    """As ``write_whole``, from a file that need not fit in memory."""
    try:
        with source.open("rb") as file:
            _write_pieces(path, iter(lambda: file.read(_BYTES_AT_ONCE), b""))
    except OSError as error:
        raise UserError(
            _("Cannot open “{path}”: {cause}.", path=source, cause=cause_of(error))
        ) from error


def _write_pieces(path: Path, pieces: Iterable[bytes]) -> None:
    with unfinished(path) as partial, partial.open("wb") as file:
        # One long flush at the end would make the campaign's own saves wait for the disk.
        for piece in pieces:
            file.write(piece)
            file.flush()
            os.fsync(file.fileno())


@contextmanager
def unfinished(path: Path) -> Iterator[Path]:
    """Where to write a file, which takes its real name only once it is whole."""
    partial = path.parent / f".{os.getpid()}-{get_ident()}{UNFINISHED}"
    try:
        partial.unlink(missing_ok=True)  # Left by a killed program that had the same number.
        yield partial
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
