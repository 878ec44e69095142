"""A second home for the backups, such as a stick or a synced folder, that may come and go."""

import os
from pathlib import Path

from cyborg_gui.core.files import copy_whole, make_folder
from cyborg_gui.store.backups import backups_in, folder_of, tidy

_NAME = "Cyborg GM"


def prepare(chosen: Path) -> Path:
    """A folder of our own inside the GM's. It is made only here.

    So when it is missing, the stick is not in, even where the system keeps its empty mount point.
    """
    folder = chosen if chosen.name == _NAME else chosen / _NAME
    make_folder(folder)
    return folder


def is_there(folder: Path) -> bool:
    return os.path.isdir(folder)  # noqa: PTH112  (``Path.is_dir`` raises for a share that is down)


def copy_newest(campaign: Path, folder: Path) -> None:
    """Bring the campaign's newest backup there, unless it is there already."""
    home = folder_of(campaign)
    for newest in backups_in(home)[:1]:
        there = folder / home.name
        if newest.path.name not in [each.path.name for each in backups_in(there)]:
            make_folder(there)
            copy_whole(newest.path, there / newest.path.name)
            tidy(there / newest.path.name)
