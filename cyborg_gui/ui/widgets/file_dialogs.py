"""Asking for a file, with the system's own dialogs where it has them."""

from pathlib import Path
from typing import Literal, TypeAlias

from PySide6.QtWidgets import QAbstractButton, QWidget

from cyborg_gui.core.files import free_path
from cyborg_gui.core.language import _
from cyborg_gui.exchange.files import IMPORT_SUFFIXES
from cyborg_gui.store import SUFFIX
from cyborg_gui.store.pictures import PICTURE_SUFFIXES
from cyborg_gui.ui.kit.icons import icon

_Mode: TypeAlias = Literal["ExistingFile", "ExistingFiles", "AnyFile", "Directory"]


def _ask(parent: QWidget, title: str, start: Path, mode: _Mode, kinds: str = "") -> list[Path]:
    # Imported late: PySide builds a class and its enums on first use, which slows the start.
    from PySide6.QtWidgets import QFileDialog

    dialog = QFileDialog(parent, title, str(start), kinds)
    dialog.setFileMode(QFileDialog.FileMode[mode])
    dialog.setOption(QFileDialog.Option.ShowDirsOnly, mode == "Directory")
    if mode == "AnyFile":
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # Qt's own dialog leaves these two labels in English, and its black arrow is lost in the dark.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, _("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("File type:"))
    if upward := dialog.findChild(QAbstractButton, "toParentButton"):
        upward.setIcon(icon("up"))
    chosen = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    return [Path(each) for each in chosen]


def _or_any(kinds: str) -> str:
    return f"{kinds};;{_('All files')} (*)"


def _first(paths: list[Path]) -> Path | None:
    return next(iter(paths), None)


def campaign_to_open(parent: QWidget, folder: Path) -> Path | None:
    kinds = _or_any(f"{_('Campaigns')} (*{SUFFIX})")
    return _first(_ask(parent, _("Open a campaign"), folder, "ExistingFile", kinds))


def picture_to_open(parent: QWidget) -> Path | None:
    # Phones and cameras write IMG_0042.HEIC, and GTK's dialog minds the case.
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in PICTURE_SUFFIXES)
    kinds = _or_any(f"{_('Pictures')} ({patterns})")
    return _first(_ask(parent, _("Choose a picture"), Path.home(), "ExistingFile", kinds))


def folder(parent: QWidget, start: Path) -> Path | None:
    return _first(_ask(parent, _("Choose a folder"), start, "Directory"))


def file_to_save(parent: QWidget, proposed: Path) -> Path | None:
    kind = f"{proposed.suffix[1:].upper()} (*{proposed.suffix})"
    path = _first(_ask(parent, _("Save as"), proposed, "AnyFile", kind))
    if path is None or path.suffix.lower() == proposed.suffix:
        return path
    # The dialog did not ask about replacing a file of this longer name.
    return free_path(path.parent, path.name, proposed.suffix)


def files_to_import(parent: QWidget, folder: Path) -> list[Path]:
    patterns = " ".join(f"*{suffix}" for suffix in IMPORT_SUFFIXES)
    kinds = _or_any(f"Markdown, Word, zip, JSON, PDF, CSV, Excel, LibreOffice ({patterns})")
    return _ask(parent, _("Import"), folder, "ExistingFiles", kinds)
