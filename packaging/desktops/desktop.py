"""What the checks need of every system."""

import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

Found = TypeVar("Found")
PATIENCE = 90
"""In seconds. A first start under an antivirus, or under Wine, is slow."""


def until(what: str, look: Callable[[], Found | None]) -> Found:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if found := look():
            return found
        time.sleep(0.2)
    raise AssertionError(f"Waited in vain for {what}.")


class Desktop(ABC):
    """A user with an empty home and no Python on the path."""

    command_line: str
    windowed: str
    """The two programs, from the bundle's folder."""

    def __init__(self, home: Path, environment: dict[str, str]) -> None:
        self.home = home
        self.environment = environment | {"CYBORG_GUI_HOME": str(home / "data")}

    @contextmanager
    def started(self, *words: str | Path) -> Iterator[subprocess.Popen[bytes]]:
        """A program that is running until the block ends, at the latest."""
        with subprocess.Popen(words, env=self.environment, cwd=self.home) as program:
            try:
                yield program
            finally:
                program.kill()


class KeyboardDesktop(Desktop):
    """One that lets another program type."""

    @abstractmethod
    def find(self, title: str) -> int | None:
        """A visible window with this in its title."""

    @abstractmethod
    def activate(self, window: int) -> None: ...

    @abstractmethod
    def press(self, keys: str) -> None:
        """As ``ctrl+shift+o``, ``F9`` or ``Return``."""

    @abstractmethod
    def type(self, text: str) -> None: ...

    def focus(self, title: str) -> None:
        self.activate(until(f"the window {title!r}", lambda: self.find(title)))
        time.sleep(2)  # A window is shown before it listens.

    def choose_file(self, dialog_title: str, path: Path) -> None:
        self.focus(dialog_title)
        self.press("ctrl+a")
        self.type(str(path))
        self.press("Return")
        until(f"{dialog_title!r} to close", lambda: not self.find(dialog_title))
