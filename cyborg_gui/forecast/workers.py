"""The worker processes, and one forecast as they refine it."""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from itertools import chain, takewhile

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.interruption import uninterrupted
from cyborg_gui.core.language import _
from cyborg_gui.engine.tactics import AnyTactics
from cyborg_gui.forecast.itinerary import Itinerary
from cyborg_gui.forecast.simulation import Results, simulate

FIGHTS = 5000
_SLICE = 0.08
"""Seconds that a worker plays before it reports, and so the longest that cancelling takes."""
_BELOW_NORMAL = 0x4000
"""A priority class of Windows."""


def _start_worker() -> None:
    """A worker gives way to the window, and does not outlive it even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(100_000)  # Fights make many objects, and next to no cycles.
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(-1), _BELOW_NORMAL)
    else:
        os.nice(19)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()


@contextmanager
def _new_processes_ignore_ctrl_c() -> Iterator[None]:
    """The terminal also sends it to a worker that is still loading, before ``_start_worker``."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        former = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, former)


@cache
def _pool(workers: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> AnyTactics | Itinerary:
    """Kept from slice to slice, with the weapons that it has already chosen."""
    subject: AnyTactics | Itinerary = pickle.loads(packed)
    return subject


def _play(packed: bytes, seeds: range) -> Results:
    """In a worker: as many of these fights as fit in a slice, and at least one."""
    subject = _unpacked(packed)
    end = time.monotonic() + _SLICE
    in_time = takewhile(lambda _seed: time.monotonic() < end, seeds[1:])
    played = chain(seeds[:1], in_time)
    return subject.simulate(played) if isinstance(subject, Itinerary) else simulate(subject, played)


class Forecast:
    """It starts at once, and ``tally`` grows. One seed gives one result, on any number of cores."""

    def __init__(
        self, subject: AnyTactics | Itinerary, fights: int = FIGHTS, seed: int = 0, workers: int = 0
    ) -> None:
        """Of a whole mission, ``fights`` is how many times it is played through."""
        self.fights = fights
        self.tally = Results()
        self._packed = pickle.dumps(subject)
        self._lock = threading.Lock()
        self._over = threading.Event()
        self._failure = list[BaseException]()
        self._held: list[range] | None = None
        """While it is paused, the seeds that wait."""
        workers = workers or min(4, os.cpu_count() or 1)
        with uninterrupted():
            self._pool = _pool(workers)
            with _new_processes_ignore_ctrl_c():
                for lane in range(workers):
                    self._submit(range(seed << 32, (seed << 32) + fights)[lane::workers])

    def is_over(self, wait: float | None = 0) -> bool:
        """Finished or cancelled. If it failed, this raises."""
        over = self._over.wait(wait)
        for failure in self._failure:
            if isinstance(failure, BrokenProcessPool | OSError):
                raise UserError(
                    _("The forecast stopped: its processes could not run. Start it again.")
                ) from failure
            raise failure
        return over

    def cancel(self) -> None:
        self._over.set()

    def set_paused(self, paused: bool) -> None:
        """It leaves the workers to something more urgent, and then goes on from where it was."""
        with self._lock:
            held = self._held or []
            self._held = held if paused else None
        if not paused:
            for seeds in held:
                self._submit(seeds)

    def _submit(self, seeds: range) -> None:
        with self._lock:
            if self._held is not None:
                self._held.append(seeds)
                return
        if seeds and not self._over.is_set():
            try:
                future = self._pool.submit(_play, self._packed, seeds)
            except (RuntimeError, OSError) as failure:  # Broken, or the program is ending.
                self._fail(failure)
            else:
                future.add_done_callback(partial(self._collect, seeds))

    def _collect(self, seeds: range, future: Future[Results]) -> None:
        if failure := future.exception():
            self._fail(failure)
        elif not self._over.is_set():
            with self._lock:
                self.tally += future.result()
                if self.tally.fights == self.fights:
                    self._over.set()
            self._submit(seeds[future.result().fights :])

    def _fail(self, failure: BaseException) -> None:
        if isinstance(failure, BrokenProcessPool):
            _pool.cache_clear()
        self._failure.append(failure)
        self._over.set()
