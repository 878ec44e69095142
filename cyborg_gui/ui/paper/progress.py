"""Making a document a slice at a time, so that the window stays alive and it can be cancelled."""

import time

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from cyborg_gui.core.language import _, speaking
from cyborg_gui.play.print_job import Work
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.layout import row

SLICE = 0.05
"""The seconds of work between two turns of the event loop."""


class JobProgress(QWidget):
    """Runs a job, and shows its bar and a button to cancel it for as long as it lasts."""

    finished = Signal(object)
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._work: tuple[Work, str] | None = None
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName(_("Progress"))
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._slice)
        # One more turn of the event loop paints the screen: a first document loads reportlab.
        self._lead = QTimer(self, interval=0, singleShot=True)
        self._lead.timeout.connect(self._timer.start)
        self.setLayout(row((self.bar, 1), button(_("Cancel"), self._cancel)))
        self.hide()

    @property
    def busy(self) -> bool:
        return self._work is not None

    def start(self, work: Work, language: str) -> None:
        self._work = work, language
        self.bar.setValue(0)
        self.show()
        self._timer.stop()
        self._lead.start()

    def stop(self) -> None:
        self._work = None
        self._lead.stop()
        self._timer.stop()
        self.hide()

    def _cancel(self) -> None:
        self.stop()
        self.cancelled.emit()

    def _slice(self) -> None:
        if self._work is None:
            return
        work, language = self._work
        until = time.monotonic() + SLICE
        try:
            with speaking(language):
                done = next(work)
                while time.monotonic() < until:
                    done = next(work)
        except StopIteration as stop:
            self.stop()
            self.finished.emit(stop.value)
        except BaseException:
            self.stop()
            raise
        else:
            self.bar.setValue(round(done * 100))
