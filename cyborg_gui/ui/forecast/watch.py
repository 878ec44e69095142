"""Following work in other processes from the window's thread."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget


class _Work(Protocol):
    def cancel(self) -> None: ...


def _cancel(work: list[_Work], *_signalled: object) -> None:
    while work:
        work.pop().cancel()


class Watch(QTimer):
    """One piece of work at a time. It is cancelled when the owner goes."""

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self._work: list[_Work] = []
        self._look: Callable[[], bool] = bool
        self.timeout.connect(self._tick)
        owner.destroyed.connect(partial(_cancel, self._work))

    def follow(self, work: _Work, look: Callable[[], bool]) -> None:
        """``look`` is called now and then, until it says that the work is over."""
        self.cancel()
        self._work.append(work)
        self._look = look
        self.start(30)

    def cancel(self) -> None:
        self.stop()
        _cancel(self._work)

    def _tick(self) -> None:
        self.stop()  # It stays stopped if looking raises.
        if not self._look():
            self.start(min(300, self.interval() + 10))
