"""Making a document a slice at a time, so that the window stays alive and it can be cancelled."""

import time

from PySide6.QtCore import QTimer, Signal

from cyborg_gui.core.language import speaking
from cyborg_gui.core.progress import SECONDS_BETWEEN_CALLS
from cyborg_gui.play.print_job import Work
from cyborg_gui.ui.kit.progress_bar import ProgressBar


class JobProgress(ProgressBar):
    """Runs a job, and shows its bar and a button to cancel it for as long as it lasts."""

    finished = Signal(object)
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__(lambda: self._cancel())
        self._work: tuple[Work, str] | None = None
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._slice)
        # One more turn of the event loop paints the screen: a first document loads reportlab.
        self._lead = QTimer(self, interval=0, singleShot=True)
        self._lead.timeout.connect(self._timer.start)
        self.hide()

    @property
    def busy(self) -> bool:
        return self._work is not None

    def start(self, work: Work, language: str) -> None:
        self._work = work, language
        self.show_share(0)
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
        until = time.monotonic() + SECONDS_BETWEEN_CALLS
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
            self.show_share(done)
