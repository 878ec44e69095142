"""The files of a folder or a zip, within the limits. Nothing outside it is ever opened."""

import io
import os
import stat
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import TypeAlias
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from cyborg_gui.core.errors import UserError, refused_by_the_system
from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.pictures import pictures_named
from cyborg_gui.core.progress import tick
from cyborg_gui.core.text import without_stray_bytes
from cyborg_gui.exchange.files import MOST_BYTES, read_bytes, refusal
from cyborg_gui.exchange.notes.findings import OUTSIDE, Findings

Tree: TypeAlias = dict[str, Callable[[], bytes]]
"""How to read each file, by its path inside what was chosen."""

MOST_FILES = 5000
DATA_FILE = "cyborg-gm.json"
MOST_OF_OURS = 50_000
"""The entries of our own export, which must come back however the notebook has grown."""
_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini"}
_ENCRYPTED = 0x1
_UTF_8_NAME = 0x800


class _Listing:
    def __init__(self, source: str, is_ours: bool) -> None:
        self._most_files = MOST_FILES + MOST_OF_OURS if is_ours else MOST_FILES
        self.tree: Tree = {}
        self._source = source
        self._bytes = 0
        self._files = 0
        self._ours = 0

    def add(self, path: str, size: int, read: Callable[[], bytes]) -> None:
        self._bytes += size
        if pictures_named(path) or path.endswith(DATA_FILE):
            self._ours += 1
        else:
            self._files += 1
        if self._files > self._most_files or self._ours > 4 * self._most_files:
            raise too_many_files(self._source)
        if self._bytes > MOST_BYTES:
            problem = _("it is over {n} MB once unpacked", n=MOST_BYTES // 1_000_000)
            raise refusal(self._source, "", problem)
        self.tree[tidy_name(path)] = read


def tidy_name(name: str) -> str:
    """macOS stores an accent apart from its letter."""
    return unicodedata.normalize("NFC", without_stray_bytes(name))


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name.lower() in _CLUTTER


def folder_tree(root: Path, findings: Findings) -> Tree:
    listing = _Listing(findings.source, is_ours=os.path.lexists(root / DATA_FILE))
    folders = [root]
    try:
        while folders:
            for path in folders.pop().iterdir():
                tick()
                if _is_hidden(path.name):
                    continue
                inside = path.relative_to(root).as_posix()
                status = path.lstat()
                if stat.S_ISREG(status.st_mode):
                    listing.add(inside, status.st_size, partial(read_bytes, path))
                elif stat.S_ISDIR(status.st_mode) and not _is_junction(status):
                    folders.append(path)
                else:
                    findings.add(OUTSIDE, tidy_name(inside))
    except OSError as error:
        raise refused_by_the_system(error) from error
    return dict(sorted(listing.tree.items()))


def _is_junction(status: os.stat_result) -> bool:
    """Windows' other kind of link to a folder."""
    mount_point = 0xA0000003
    return getattr(status, "st_reparse_tag", 0) == mount_point


def zip_tree(content: bytes, findings: Findings, with_hidden: bool = False) -> Tree:
    source = findings.source
    with _unpacking(source):
        archive = ZipFile(io.BytesIO(content))
    listing = _Listing(source, any(name.endswith(DATA_FILE) for name in archive.namelist()))
    for member in archive.infolist():
        tick()
        name = _name_of(member)
        path = PureWindowsPath(name)  # It takes either kind of slash.
        if path.anchor or ".." in path.parts or stat.S_ISLNK(member.external_attr >> 16):
            findings.add(OUTSIDE, name)
        elif name.endswith(("/", "\\")) or not path.parts:
            continue
        elif with_hidden or not any(map(_is_hidden, path.parts)):
            read = partial(_unpacked, archive, member, source)
            listing.add(path.as_posix(), member.file_size, read)
    return dict(sorted(listing.tree.items()))


def _name_of(member: ZipInfo) -> str:
    """With no flag to say so, macOS writes UTF-8 and Windows the code page of its console."""
    if member.flag_bits & _UTF_8_NAME or member.filename != member.orig_filename.replace(
        os.sep, "/"
    ):
        return member.filename
    raw = member.filename.encode("cp437")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp850")


def _unpacked(archive: ZipFile, member: ZipInfo, source: str) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise refusal(source, "", _("it is protected by a password; save a copy without one"))
    # Python unpacks the other methods with no bound, whatever size is asked for.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise refusal(source, "", _("it is packed in an unusual way; make an ordinary zip"))
    with _unpacking(source), archive.open(member) as file:
        # No more is unpacked than was declared and counted. If that was a lie, the checksum fails.
        return file.read(member.file_size + 1)


@contextmanager
def _unpacking(source: str) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError) as error:
        raise damaged(source) from error


def too_many_files(source: str) -> UserError:
    return refusal(source, "", _("it holds over 5,000 files"))


def damaged(source: str) -> UserError:
    return refusal(source, "", _("it is damaged, or it is not what its name says"))
