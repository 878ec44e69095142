"""The terminal as it may be: a closed pipe, a full disk, a console that lacks our letters."""

import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import TextIO

from cyborg_gui.core.errors import UserError, cause_of
from cyborg_gui.core.interruption import status_after
from cyborg_gui.core.language import _
from cyborg_gui.core.text import without_stray_bytes


class _ForgivingStream:
    """Notes a failure and lets the command go on, so that none is left half done for a message."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream or io.StringIO()  # A program with no console has no streams.
        self.failure: OSError | None = None

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        if self.failure is None:
            with self._noting_failure():
                self._stream.write(without_stray_bytes(text))
        return len(text)

    def flush(self) -> None:
        with self._noting_failure():
            self._stream.flush()

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.failure = error
            with suppress(OSError):
                self._discard_unwritten()

    def _discard_unwritten(self) -> None:
        """Python would try to write it again at exit, and complain. The stream stays as it was."""
        descriptor = self._stream.fileno()
        original = os.dup(descriptor)
        try:
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), descriptor)
            self._stream.flush()
        finally:
            os.dup2(original, descriptor)
            os.close(original)


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Inside, ``print`` never fails. Output that was lost is a failure at the end."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # A console may lack some of our letters.
        sys.stdout.reconfigure(errors="replace")
    output = _ForgivingStream(sys.stdout)
    with redirect_stdout(output), redirect_stderr(_ForgivingStream(sys.stderr)):
        try:
            yield
        except SystemExit:  # That of --help or --version.
            _require_written(output)
            raise
        finally:
            output.flush()
        _require_written(output)


def _require_written(output: _ForgivingStream) -> None:
    output.flush()
    if output.failure:
        raise UserError(_("Cannot write the output: {cause}.", cause=cause_of(output.failure)))


def complain(message: object) -> None:
    """One line on standard error, if anybody still reads it."""
    print(f"cyborg-gui: {message}", file=_ForgivingStream(sys.stderr), flush=True)


def report_interruption() -> int:
    """Gives the exit status."""
    complain(_("Interrupted."))
    return status_after(signal.SIGINT)
