"""Remembering that the GM's version of a campaign is no longer the one in its file.

That version is a backup, and a reminder lies beside it until the GM answers. The reminder is empty,
or holds the path of the copy in which play went on.
"""

import os
from contextlib import suppress
from pathlib import Path

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.files import write_whole
from cyborg_gui.core.language import _
from cyborg_gui.core.locales import long_date
from cyborg_gui.store.backing_up import save_in
from cyborg_gui.store.backups import Backup, backups_in, folder_of, new_backup, reminder_of
from cyborg_gui.store.saves import Save
from cyborg_gui.store.trouble import LeftBehind


def remember(backup: Path) -> None:
    if not is_remembered(backup):
        _write_reminder(backup, b"")


def remember_copy(backup: Path, copy: Path) -> None:
    """Play goes on in this copy of the backup."""
    _write_reminder(backup, os.fsencode(copy))


def _write_reminder(backup: Path, content: bytes) -> None:
    """If it cannot be written, the version is still in the list of backups."""
    with suppress(UserError):
        write_whole(reminder_of(backup), content)


def is_remembered(backup: Path) -> bool:
    return reminder_of(backup).exists()


def forget(backup: Path) -> None:
    with suppress(OSError):
        reminder_of(backup).unlink()


def decline(campaign: Path, offered: Path) -> None:
    """The GM stays with the file. This answers for the backup on offer, and for every copy."""
    for backup in backups_in(folder_of(campaign)):
        with suppress(OSError):
            if reminder_of(backup.path).read_bytes():
                forget(backup.path)  # A copy is a campaign of its own.
            elif backup.path == offered:
                # Under this reason it is never thinned out.
                backup.path.replace(new_backup(campaign, "replaced", backup.at).path)
                forget(backup.path)


def recall(campaign: Path, opened: Save) -> LeftBehind | None:
    """The newest version that has something which the file, as it was opened, has not."""
    backups = backups_in(folder_of(campaign))
    if backups and _is_further_on(backups[0], opened):
        remember(backups[0].path)
    for backup in backups:
        try:
            written = reminder_of(backup.path).read_bytes()
        except OSError:
            continue
        if written:
            found = _copy_left_behind(campaign, opened, backup, Path(os.fsdecode(written)))
        else:
            found = _backup_left_behind(campaign, opened, backup)
        if found:
            return found
        forget(backup.path)
    return None


def _is_further_on(backup: Backup, opened: Save) -> bool:
    """Steps are only ever counted up, undone or not: an older copy was put over the file."""
    saved = save_in(backup.path)
    return saved is not None and (saved.steps[0] or 0) > (opened.steps[0] or 0)


def _copy_left_behind(
    campaign: Path, opened: Save, backup: Backup, copy: Path
) -> LeftBehind | None:
    """There is none once the GM has moved the copy, or put it over the file."""
    if save_in(copy) in (None, opened):
        return None
    message = _(
        "You went on in a copy of this campaign, “{path}”. They parted on {date} at {time}.",
        path=copy,
        date=long_date(backup.at.date()),
        time=f"{backup.at:%H:%M}",
    )
    return LeftBehind(message, campaign, backup.path, copy)


def _backup_left_behind(campaign: Path, opened: Save, backup: Backup) -> LeftBehind | None:
    if save_in(backup.path) in (None, opened):
        return None
    message = _(
        "A version of this campaign, of {date} at {time}, is in the backups. It has work that "
        "this file lacks.",
        date=long_date(backup.at.date()),
        time=f"{backup.at:%H:%M}",
    )
    return LeftBehind(message, campaign, backup.path)
