"""Asking for a file, with the system's own dialogs."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from cyborg_gui.campaign.database import SUFFIX
from cyborg_gui.core.files import free_path
from cyborg_gui.core.language import _


def _to_open(parent: QWidget, title: str, folder: Path, kinds: str) -> Path | None:
    chosen, _kind = QFileDialog.getOpenFileName(
        parent, title, str(folder), f"{kinds};;{_('All files')} (*)"
    )
    return Path(chosen) if chosen else None


def campaign_to_open(parent: QWidget, folder: Path) -> Path | None:
    return _to_open(parent, _("Open a campaign"), folder, f"{_('Campaigns')} (*{SUFFIX})")


def picture_to_open(parent: QWidget) -> Path | None:
    kinds = f"{_('Pictures')} (*.png *.jpg *.jpeg *.webp *.gif *.bmp *.tif *.tiff)"
    return _to_open(parent, _("Choose a picture"), Path.home(), kinds)


def folder(parent: QWidget, start: Path) -> Path | None:
    chosen = QFileDialog.getExistingDirectory(parent, _("Choose a folder"), str(start))
    return Path(chosen) if chosen else None


def file_to_save(parent: QWidget, proposed: Path) -> Path | None:
    kind = f"{proposed.suffix[1:].upper()} (*{proposed.suffix})"
    chosen, _kind = QFileDialog.getSaveFileName(parent, _("Save as"), str(proposed), kind)
    if not chosen:
        return None
    path = Path(chosen)
    if path.suffix.lower() == proposed.suffix:
        return path
    # The dialog did not ask about replacing a file of this longer name.
    return free_path(path.parent, path.name, proposed.suffix)


def files_to_import(parent: QWidget, folder: Path) -> list[Path]:
    kinds = f"JSON, PDF, CSV, xlsx (*.json *.pdf *.csv *.tsv *.txt *.xlsx);;{_('All files')} (*)"
    chosen, _kind = QFileDialog.getOpenFileNames(parent, _("Import"), str(folder), kinds)
    return [Path(each) for each in chosen]
