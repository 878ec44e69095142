"""The ways out that the banner offers when a campaign's file is in trouble."""

from functools import partial
from pathlib import Path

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
from cyborg_gui.ui.app.window import Window
from cyborg_gui.ui.kit.buttons import Command
from cyborg_gui.ui.presenters.backups import backups_by_campaign

_UNREADABLE = (Damaged, OutOfReach, ChangedElsewhere)


def remedies(window: Window, trouble: FileTrouble, path: Path) -> dict[str, Command]:
    """By the text of their buttons, the likeliest first."""
    library = window.library
    file = library.session.campaign.file if library.session else None
    open_file = file if file and file.path == path else None
    found: dict[str, Command] = {}
    if isinstance(trouble, LeftBehind):
        found[_("Open mine, as a copy")] = partial(library.restore, trouble.rescued)
    elif open_file and (open_file.rescued or isinstance(trouble, Unwritable)):
        found[_("Go on in a copy")] = library.go_on_in_a_copy
    elif isinstance(trouble, _UNREADABLE) and _has_backups(window, path):
        found[_("Restore a backup…")] = partial(BackupsWindow, window, library, path)
    if isinstance(trouble, ChangedElsewhere):
        found[_("Open the other version")] = partial(library.open, path)
    elif isinstance(trouble, OutOfReach) and not open_file:
        found[_("Try again")] = partial(library.open, path)
    return found


def _has_backups(window: Window, path: Path) -> bool:
    return folder_of(path).name in backups_by_campaign(window.library.watch.second_folder())
