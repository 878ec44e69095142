"""Ctrl+C: telling it from a failure, and making it wait where it would do harm."""

import _thread
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import TypeAlias

Handler: TypeAlias = Callable[[int, FrameType | None], object]


def status_after(signal_number: int) -> int:
    """The exit status by which shells report this signal: 130 for Ctrl+C."""
    return 128 + signal_number


def is_interruption(error: BaseException | None) -> bool:
    """A module that is interrupted while it loads may raise another error in its place."""
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    return error is not None


@contextmanager
def handling(signals: Iterable[int], handler: Handler) -> Iterator[None]:
    """The former handlers come back afterwards. Only the main thread ever gets a signal."""
    if threading.current_thread() is not threading.main_thread():
        signals = ()
    former = {number: signal.signal(number, handler) for number in signals}
    try:
        yield
    finally:
        for number, former_handler in former.items():
            signal.signal(number, former_handler or signal.SIG_DFL)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A Ctrl+C that comes inside takes effect at the end."""
    received: list[int] = []
    with handling([signal.SIGINT], lambda number, _frame: received.append(number)):
        yield
    if received:
        signal.raise_signal(signal.SIGINT)


@contextmanager
def interruptible() -> Iterator[None]:
    """Ctrl+C comes out as a ``KeyboardInterrupt``, wherever it lands.

    A program that calls us with a handler of its own keeps it.
    """
    is_usual = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    former_hook = sys.unraisablehook

    def try_again(dropped: "sys.UnraisableHookArgs") -> None:
        """Python drops what is raised in a finalizer, with a traceback."""
        if is_interruption(dropped.exc_value):
            threading.Timer(0.01, _thread.interrupt_main).start()
        else:
            former_hook(dropped)

    sys.unraisablehook = try_again
    try:
        with handling([signal.SIGINT] if is_usual else [], _interrupt_once):
            yield
    except Exception as error:
        if is_interruption(error):
            raise KeyboardInterrupt from error
        raise
    finally:
        sys.unraisablehook = former_hook


def _interrupt_once(_number: int, _frame: FrameType | None) -> None:
    """A second Ctrl+C must not stop the removal of what the first left unfinished."""
    if not is_interruption(sys.exception()):
        raise KeyboardInterrupt
