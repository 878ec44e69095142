"""What the system asks of the window from outside: to open files, or to end."""

import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject, QSocketNotifier, QTimer, QUrl, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from cyborg_gui.core.interruption import handling

_BETWEEN_FILES_MS = 100
_ENDING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
"""Only Windows has the last, and it lacks the one before."""


class Application(QApplication):
    """macOS gives it the files of a double-click in the Finder, or of a drop on the Dock's icon.

    ``event`` sees only what is sent to the application itself, where a filter would see every event
    of the program.
    """

    files_opened = Signal(object)
    """Their URLs. They come one event each, and are passed on together."""

    def __init__(self, arguments: list[str]) -> None:
        super().__init__(arguments)
        self._urls: list[QUrl] = []
        self._lull = QTimer(self, singleShot=True, interval=_BETWEEN_FILES_MS)
        self._lull.timeout.connect(self._pass_on)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._urls.append(event.url())
            self._lull.start()
            return True
        return super().event(event)

    def _pass_on(self) -> None:
        urls = self._urls
        self._urls = []
        self.files_opened.emit(urls)


class EndingSignals(QObject):
    """Ctrl+C, ``kill`` and the closing of the terminal, as an event of Qt's loop."""

    received = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.number = 0
        """Of the last signal that came, if any did."""

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Python handles a signal only when it next runs, so a socket wakes an idle window."""
        reader, writer = socket.socketpair()
        writer.setblocking(False)
        notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(lambda: self._read(reader))
        former = signal.set_wakeup_fd(writer.fileno(), warn_on_full_buffer=False)
        try:
            with handling(_ending_signals(), lambda _number, _frame: None):
                yield
        finally:
            signal.set_wakeup_fd(former)
            notifier.setEnabled(False)
            reader.close()
            writer.close()

    def _read(self, reader: socket.socket) -> None:
        (number,) = reader.recv(1)
        if number in _ending_signals():
            self.number = number
            self.received.emit()


def _ending_signals() -> list[int]:
    """Under ``nohup``, the window is meant to outlive its terminal."""
    known = [each for each in signal.Signals if each.name in _ENDING_SIGNALS]
    return [
        each for each in known if each.name != "SIGHUP" or signal.getsignal(each) != signal.SIG_IGN
    ]
