"""Long work that can be watched and cancelled, whoever does the watching.

The work names its stages and says how far it is. With no watcher that costs next to nothing. A
watcher stops the work by raising ``Cancelled``, so work reports only where it can still be dropped.
"""

import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Watcher: TypeAlias = Callable[[str, float], None]
"""Is given the title of the stage, and the share of it that is done."""

QUIET_SECONDS = 0.4
"""Work that ends sooner is never shown."""
SECONDS_BETWEEN_CALLS = 0.05


class Cancelled(BaseException):
    """Like ``KeyboardInterrupt``, it passes through the readers that catch every ``Exception``."""


class _Watch:
    def __init__(self, watcher: Watcher) -> None:
        self.title = ""
        self.share = 0.0
        self._watcher = watcher
        self._next_call = time.monotonic() + QUIET_SECONDS

    def call_if_due(self) -> None:
        if time.monotonic() >= self._next_call:
            with watched_by(None):  # What the watcher itself runs is no part of the work.
                self._watcher(self.title, self.share)
            self._next_call = time.monotonic() + SECONDS_BETWEEN_CALLS


_watch: ContextVar[_Watch | None] = ContextVar("watch", default=None)


@contextmanager
def watched_by(watcher: Watcher | None) -> Iterator[None]:
    """``None`` is for what must not be cancelled, inside work that can be."""
    token = _watch.set(_Watch(watcher) if watcher else None)
    try:
        yield
    finally:
        _watch.reset(token)


def stage(title: str) -> None:
    """Begin the next part of the work."""
    if watch := _watch.get():
        watch.title = title
        watch.share = 0
        watch.call_if_due()


def advance(done: float, total: float) -> None:
    """Say how much of the stage is done."""
    if watch := _watch.get():
        watch.share = min(1, done / total) if total else 0
        watch.call_if_due()


def tick() -> None:
    """Give the watcher its turn, from a loop that cannot tell how far the stage is."""
    if watch := _watch.get():
        watch.call_if_due()


def tracked(items: Collection[T]) -> Iterator[T]:
    """The items of the loop that makes up the stage."""
    total = len(items)
    for done, item in enumerate(items):
        advance(done, total)
        yield item


def ticking(items: Iterable[T]) -> Iterator[T]:
    """The items of a loop that is only a part of the stage."""
    for item in items:
        tick()
        yield item


def waiting_for(call: Callable[[], T]) -> T:
    """Make a library's long call, which reports nothing, in a thread while the watcher has turns.

    If the work is cancelled the call runs on unheeded, so it must touch no campaign and no file.
    """
    if _watch.get() is None:
        return call()
    from concurrent.futures import Future, wait
    from threading import Thread

    future: Future[T] = Future()

    def run() -> None:
        try:
            with watched_by(None):
                future.set_result(call())
        except BaseException as error:
            future.set_exception(error)

    # Not an executor, whose threads would keep the program from ending.
    Thread(target=copy_context().run, args=(run,), daemon=True).start()
    while not wait([future], SECONDS_BETWEEN_CALLS).done:
        tick()
    return future.result()
