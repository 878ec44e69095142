"""Long work in the window's own thread, behind a progress bar that can cancel it.

The campaign's connection belongs to this thread, so the event loop is turned from inside the work,
even in the middle of a transaction. Nothing else may act meanwhile: the dialog is modal, every
timer is held, and what comes from elsewhere waits its turn through ``when_free``.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from cyborg_gui.core.progress import Cancelled, watched_by
from cyborg_gui.ui.kit.unsaved import settle_fields

if TYPE_CHECKING:
    from cyborg_gui.ui.kit.progress_bar import ProgressDialog


class LongTask(QObject):
    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__()
        self.cancelled = False
        """Whether the work was stopped before its end."""
        self.waiting: list[Callable[[], object]] = []
        self._window = parent.window() if parent else None
        self._title = title
        self._dialog: ProgressDialog | None = None
        self._must_stop = False

    def cancel(self) -> None:
        self._must_stop = True

    def watch(self, stage: str, share: float) -> None:
        if self._dialog is None:
            from cyborg_gui.ui.kit.progress_bar import ProgressDialog

            self._dialog = ProgressDialog(self._window, self._title, self.cancel)
            _application().installEventFilter(self)
        self._dialog.show()
        self._dialog.show_progress(stage, share)
        QApplication.processEvents()
        if self._must_stop:
            raise Cancelled

    def end(self) -> None:
        if self._dialog:
            _application().removeEventFilter(self)
            self._dialog.hide()
            self._dialog.deleteLater()
        for command in self.waiting:
            QTimer.singleShot(0, command)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Timer:
            # A timer whose event is dropped fires again, even a single shot. Qt's own must run.
            return not (watched.isWindowType() or watched.inherits("QAbstractEventDispatcher"))
        if kind == QEvent.Type.Quit:
            self.waiting.append(QApplication.quit)
        elif kind == QEvent.Type.Close and self._window is not None and watched is self._window:
            self.waiting.append(self._window.close)
        else:
            return False
        event.ignore()
        self.cancel()
        return True


_running: list[LongTask] = []


def _application() -> QCoreApplication:
    application = QCoreApplication.instance()
    assert application is not None
    return application


@contextmanager
def long_task(parent: QWidget | None, title: str) -> Iterator[LongTask]:
    """Watch the block. If the GM cancels, the rest of it is skipped and the task says so."""
    settle_fields()  # Or a field would save itself as the dialog takes the keyboard.
    task = LongTask(parent, title)
    _running.append(task)
    try:
        with watched_by(task.watch):
            yield task
    except Cancelled:
        task.cancelled = True
    finally:
        _running.pop()
        task.end()


def when_free(command: Callable[[], object], cancel: bool = False) -> None:
    """Run it now or, during a long task, once that is over. ``cancel`` stops the task for it."""
    if not _running:
        command()
        return
    _running[0].waiting.append(command)
    if cancel:
        _running[-1].cancel()
