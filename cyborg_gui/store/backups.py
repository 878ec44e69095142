"""Dated copies of a campaign file, in the data folder, thinned with age."""

import os
import re
import sqlite3
import time
import zlib
from collections.abc import Sequence
from contextlib import closing, nullcontext, suppress
from datetime import datetime
from pathlib import Path
from threading import get_ident
from typing import Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.core.errors import UserError, cause_of
from cyborg_gui.core.files import data_folder, file_name, make_folder
from cyborg_gui.core.language import _
from cyborg_gui.store import SUFFIX
from cyborg_gui.store.soundness import damaged, is_sound

Reason: TypeAlias = Literal["opening", "migration", "import", "debrief", "replaced"]
_NAME = re.compile(r"(\d{8}-\d{6}-\d{6}) (opening|migration|import|debrief|replaced)")
_STAMP = "%Y%m%d-%H%M%S-%f"
_NEWEST = 5
_PERIODS = (("%Y-%j", 10), ("%G-%V", 8), ("%Y-%m", 12), ("%Y", 100))
"""The first backup is kept of so many days, weeks, months and years that have any."""


class Backup(Struct, frozen=True, order=True):
    at: datetime
    reason: str
    path: Path


def folder_of(campaign: Path) -> Path:
    """Its name, then a checksum of its path, which tells namesakes apart."""
    path = campaign.resolve()
    return data_folder() / "backups" / file_name(path.stem, f" {zlib.crc32(bytes(path)):08x}")


def name_of(folder: Path) -> str:
    """Of the campaign whose backups it holds."""
    return folder.name.rpartition(" ")[0]


def all_folders() -> list[Path]:
    """Of campaigns that were moved or deleted too. The latest to be backed up comes first."""
    backups = {folder: backups_in(folder) for folder in (data_folder() / "backups").glob("*")}
    in_use = [folder for folder in backups if backups[folder]]
    return sorted(in_use, key=lambda folder: backups[folder][0], reverse=True)


def backups_in(folder: Path) -> list[Backup]:
    """The newest first."""
    found = []
    for path in folder.glob(f"*{SUFFIX}"):
        with suppress(ValueError):
            if named := _NAME.fullmatch(path.stem):
                found.append(Backup(datetime.strptime(named[1], _STAMP), named[2], path))
    return sorted(found, reverse=True)


def back_up(
    campaign: Path,
    reason: Reason,
    now: datetime | None = None,
    source: sqlite3.Connection | None = None,
) -> None:
    """A damaged campaign raises, and pushes out no sound backup.

    ``source`` is an open connection, for a file that is no longer at its path.
    """
    folder = folder_of(campaign)
    make_folder(folder)
    unfinished = folder / f"{os.getpid()}-{get_ident()}.partial"
    path = folder / f"{now or datetime.now():{_STAMP}} {reason}{SUFFIX}"
    try:
        with nullcontext(source) if source else read_only(campaign) as original:
            _copy(original, unfinished)
        unfinished.replace(path)
        _tidy(folder, just_made=path)
    except (OSError, sqlite3.OperationalError) as error:
        cause = cause_of(error) if isinstance(error, OSError) else _("the disk is full or busy")
        raise UserError(
            _("No backup could be made in “{path}”: {cause}.", path=folder, cause=cause)
        ) from error
    except sqlite3.DatabaseError as error:
        raise damaged(campaign) from error
    finally:
        with suppress(OSError):
            unfinished.unlink()


def _tidy(folder: Path, just_made: Path) -> None:
    for spare in superfluous(backups_in(folder)):
        if spare.path != just_made:  # If the clock was set back, it is not among the newest.
            spare.path.unlink(missing_ok=True)
    for left in folder.glob("*.partial*"):  # By a program that was killed.
        with suppress(FileNotFoundError):
            if time.time() - left.stat().st_mtime > 3600:
                left.unlink()


def read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def _copy(source: sqlite3.Connection, target: Path) -> None:
    """A few pages at a time: ``VACUUM INTO`` would lock the GM out until it was done."""
    with closing(sqlite3.connect(target)) as copy:
        source.backup(copy, pages=1000, sleep=0.01)
        if not is_sound(copy):
            raise sqlite3.DatabaseError(target)


def superfluous(backups: Sequence[Backup]) -> list[Backup]:
    """Of those given newest first. One that may be the last of its kind always stays."""
    kept = {
        *backups[:_NEWEST],
        *(each for each in backups if each.reason in ("migration", "replaced")),
    }
    for period, count in _PERIODS:
        firsts = {each.at.strftime(period): each for each in backups}
        kept.update(list(firsts.values())[:count])
    return [each for each in backups if each not in kept]
