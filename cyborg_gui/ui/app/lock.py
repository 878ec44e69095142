"""One window for each campaign."""

import zlib
from pathlib import Path

from PySide6.QtCore import QDir, QLockFile

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _


def lock_file_of(campaign: Path) -> Path:
    """Not beside the campaign, where a sync service would carry the lock to other machines."""
    return Path(QDir.tempPath(), f"cyborg-gui-{zlib.crc32(bytes(campaign)):08x}.lock")


def locked(campaign: Path) -> QLockFile:
    lock = QLockFile(str(lock_file_of(campaign)))
    lock.setStaleLockTime(0)
    if lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError:
        return lock
    # What the file says cannot be trusted: a power cut leaves it empty, and process numbers are
    # given again. But the system lets nobody remove it while its owner lives.
    if lock.removeStaleLockFile() and lock.tryLock(0):
        return lock
    raise UserError(_("“{path}” is already open in another window.", path=campaign))
