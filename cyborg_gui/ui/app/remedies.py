"""The ways out that are offered when a campaign's file is in trouble."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.store.backups import folder_of
from cyborg_gui.store.trouble import (
    ChangedElsewhere,
    Damaged,
    FileTrouble,
    LeftBehind,
    OutOfReach,
    Unwritable,
)
from cyborg_gui.ui.app.backups import BackupsWindow
from cyborg_gui.ui.app.library import Library
from cyborg_gui.ui.kit.buttons import Command
from cyborg_gui.ui.presenters.backups import backups_by_campaign

_UNREADABLE = (Damaged, OutOfReach, ChangedElsewhere)


def remedies(
    window: QWidget, library: Library, trouble: FileTrouble, path: Path
) -> dict[str, Command]:
    """By the text of their buttons, the likeliest first."""
    if isinstance(trouble, LeftBehind):
        return _for_a_version_left_behind(library, trouble)
    file = library.session.campaign.file if library.session else None
    open_file = file if file and file.path == path else None
    found: dict[str, Command] = {}
    if isinstance(trouble, OutOfReach) and not open_file:
        found[_("Try again")] = partial(library.open, path)
    if open_file and (open_file.rescued or isinstance(trouble, Unwritable)):
        found[_("Go on in a copy")] = library.go_on_in_a_copy
    elif isinstance(trouble, _UNREADABLE) and _has_backups(library, path):
        found[_("Restore a backup…")] = partial(BackupsWindow, window, library, path)
    if isinstance(trouble, ChangedElsewhere) and open_file:
        found[_("Open the other version")] = library.take_the_other_version
    return found


def _for_a_version_left_behind(library: Library, version: LeftBehind) -> dict[str, Command]:
    found: dict[str, Command] = {}
    if version.copy:
        found[_("Open the copy")] = partial(library.open, version.copy)
    else:
        found[_("Open that version, as a copy")] = partial(library.restore, version.rescued)
    found[_("Stay with this file")] = library.watch.keep_this_version
    return found


def _has_backups(library: Library, path: Path) -> bool:
    return folder_of(path).name in backups_by_campaign(library.watch.second_folder())
