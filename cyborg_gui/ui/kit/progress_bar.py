"""How far some work is, with the button that cancels it: in a screen, or in a dialog."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.buttons import Command, button
from cyborg_gui.ui.kit.labels import ElidedLabel, heading
from cyborg_gui.ui.kit.layout import Panel, column, row
from cyborg_gui.ui.kit.theme import px


class ProgressBar(QWidget):
    def __init__(self, cancel: Command) -> None:
        super().__init__()
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName(_("Progress"))
        cancel_button = button(_("Cancel"), cancel)
        cancel_button.setAutoDefault(False)
        self.setLayout(row((self.bar, 1), cancel_button, gap=12))

    def show_share(self, share: float) -> None:
        self.bar.setValue(round(share * 100))


class ProgressDialog(QDialog):
    def __init__(self, parent: QWidget | None, title: str, cancel: Callable[[], None]) -> None:
        super().__init__(parent)
        self._cancel = cancel
        self.setWindowTitle(title)
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.stage = ElidedLabel()
        self.progress = ProgressBar(cancel)
        self.setLayout(
            column(Panel(heading(title), self.stage, self.progress, margin=16), margin=8)
        )
        self.setFixedWidth(px(460))
        self.setFocus()  # Not on the button, which the Enter that began the work would press.

    def show_progress(self, stage: str, share: float) -> None:
        self.stage.setText(f"{stage}…" if stage else _("Working…"))
        self.progress.show_share(share)

    def reject(self) -> None:
        """Escape. The dialog stays up until the work has stopped."""
        self._cancel()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()
        self._cancel()
