"""The dated copies of a campaign: where they are, what they are called, and which ones stay."""

import re
import time
import zlib
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from cyborg_gui.core.files import UNFINISHED, data_folder, file_name
from cyborg_gui.store import SUFFIX

Reason: TypeAlias = Literal[
    "opening", "play", "closing", "migration", "import", "debrief", "replaced", "unreachable"
]
_NAME = re.compile(rf"(\d{{8}}-\d{{6}}-\d{{6}}) ({'|'.join(get_args(Reason))})")
_STAMP = "%Y%m%d-%H%M%S-%f"
_NEWEST = 5
_PERIODS = (("%Y-%j", 10), ("%G-%V", 8), ("%Y-%m", 12), ("%Y", 100))
"""The first backup is kept of so many days, weeks, months and years that have any."""
_NEWEST_OF_PLAY = 3
_HOURS_OF_PLAY = 4


class Backup(Struct, frozen=True, order=True):
    at: datetime
    reason: str
    path: Path


def first_folder() -> Path:
    """Where every backup is made. The GM may name a second folder, which gets copies."""
    return data_folder() / "backups"


def folder_of(campaign: Path) -> Path:
    """Its name, then a checksum of its path, which tells namesakes apart."""
    path = campaign.resolve()
    return first_folder() / file_name(path.stem, f" {zlib.crc32(bytes(path)):08x}")


def name_of(folder: Path) -> str:
    """Of the campaign whose backups it holds."""
    return folder.name.rpartition(" ")[0]


def new_backup(campaign: Path, reason: Reason, at: datetime) -> Backup:
    """One that is yet to be written."""
    return Backup(at, reason, folder_of(campaign) / f"{at:{_STAMP}} {reason}{SUFFIX}")


def reminder_of(backup: Path) -> Path:
    """A backup that has this file beside it is never thinned out: see ``left_behind``."""
    return backup.with_suffix(".left-behind")


def backups_in(folder: Path) -> list[Backup]:
    """The newest first. A folder that is out of reach has none."""
    found = []
    with suppress(OSError):
        for path in folder.glob(f"*{SUFFIX}"):
            with suppress(ValueError):
                if named := _NAME.fullmatch(path.stem):
                    found.append(Backup(datetime.strptime(named[1], _STAMP), named[2], path))
    return sorted(found, reverse=True)


def all_backups(places: Sequence[Path]) -> dict[str, list[Backup]]:
    """By the name of their folder, for campaigns that were moved or deleted too.

    The latest come first. A backup that is in several places is taken from the first.
    """
    found: dict[tuple[str, str], Backup] = {}
    for place in places:
        with suppress(OSError):
            for folder in place.iterdir():
                for backup in backups_in(folder):
                    found.setdefault((folder.name, backup.path.name), backup)
    by_folder: dict[str, list[Backup]] = {}
    for backup in sorted(found.values(), reverse=True):
        by_folder.setdefault(backup.path.parent.name, []).append(backup)
    return by_folder


def tidy(just_made: Path) -> None:
    """Thin out the folder of a new backup. What cannot be deleted now will be the next time."""
    for spare in superfluous(backups_in(just_made.parent)):
        # If the clock was set back, the new one is not among the newest.
        if spare.path != just_made and not reminder_of(spare.path).exists():
            with suppress(OSError):
                spare.path.unlink()
    for left in just_made.parent.glob(f"*{UNFINISHED}*"):  # By a program that was killed.
        with suppress(OSError):
            if time.time() - left.stat().st_mtime > 3600:
                left.unlink()


def superfluous(backups: Sequence[Backup]) -> list[Backup]:
    """Of those given newest first. One that may be the last of its kind always stays."""
    # Those of play are counted apart, or an hour of it would push out the one before an import.
    of_play = [each for each in backups if each.reason == "play"]
    others = [each for each in backups if each.reason != "play"]
    kept = {
        *others[:_NEWEST],
        *of_play[:_NEWEST_OF_PLAY],
        *_first_of_each(of_play, "%Y-%j %H", _HOURS_OF_PLAY),
        *(each for each in backups if each.reason in ("migration", "replaced")),
    }
    for period, count in _PERIODS:
        kept.update(_first_of_each(backups, period, count))
    return [each for each in backups if each not in kept]


def _first_of_each(backups: Sequence[Backup], period: str, count: int) -> list[Backup]:
    firsts = {each.at.strftime(period): each for each in backups}
    return list(firsts.values())[:count]
