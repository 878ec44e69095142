"""The progress of a long command, on one line of the terminal that is wiped afterwards."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from cyborg_gui.core.progress import watched_by
from cyborg_gui.core.text import percent

_BAR = 20


class _Line:
    """Drawn with carriage returns and spaces alone, which every console understands."""

    def __init__(self) -> None:
        self._is_drawn = False

    def draw(self, title: str, share: float) -> None:
        bar = ("#" * round(share * _BAR)).ljust(_BAR, "-")
        self._is_drawn = True
        self._write(f"[{bar}] {percent(round(share * 100)):>5}  {title}")

    def wipe(self) -> None:
        if self._is_drawn:
            self._write("")

    def _write(self, text: str) -> None:
        # A line that wraps cannot be drawn over. The “^C” that a terminal echoes falls on it too.
        width = (os.get_terminal_size(sys.stderr.fileno()).columns or 80) - 1
        print(f"\r{text[:width]:{width}}\r", end="", file=sys.stderr, flush=True)


@contextmanager
def showing_progress() -> Iterator[None]:
    """Print nothing inside. If the errors go to a file or a pipe, no progress is shown."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield
        return
    line = _Line()
    try:
        with watched_by(line.draw):
            yield
    finally:
        line.wipe()
