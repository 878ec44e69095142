"""The pictures that the clipboard holds: copied in a file manager, or in another program."""

from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.store.pictures import PICTURE_SUFFIXES
from cyborg_gui.ui.kit.drops import files_in, picture_in


def pictures_in(copied: QMimeData, prefers_words: bool = False) -> list[Path | bytes]:
    """With its words, a word processor or a spreadsheet also offers a picture of them."""
    if files := files_in(copied):
        return [path for path in files if path.suffix.lower() in PICTURE_SUFFIXES]
    return [picture_in(copied)] if copied.hasImage() and not prefers_words else []


def has_copied_picture() -> bool:
    copied = QGuiApplication.clipboard().mimeData()
    if copied is None:
        return False
    return bool(pictures_in(copied)) if files_in(copied) else copied.hasImage()


def copied_picture() -> Path | bytes:
    if not has_copied_picture():
        raise UserError(_("There is no picture to paste. Copy one first."))
    return pictures_in(QGuiApplication.clipboard().mimeData())[0]
