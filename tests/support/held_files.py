"""A file that another program has open, as Windows treats it."""

import errno
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch


@contextmanager
def not_replaceable(path, winerror=5):
    """Other systems would replace the file, so there Windows' refusal is played."""
    replace = Path.replace

    def refuse(source, target):
        if Path(target) != path:
            return replace(source, target)
        error = PermissionError(errno.EACCES, "Access is denied")
        error.winerror = winerror
        raise error

    if sys.platform == "win32":
        yield
    else:
        with patch.object(Path, "replace", refuse):
            yield


@contextmanager
def held_by_a_viewer(path, winerror=5):
    with path.open("rb"), not_replaceable(path, winerror):
        yield
