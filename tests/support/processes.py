"""For tests that run the program as a process of its own."""

import sys
import time

import pytest

PROGRAM = (sys.executable, "-m", "cyborg_gui")
LATIN_1 = "\udce9t\udce9"
"""“été” in the bytes of an old disk, as Python gives them where UTF-8 is expected."""


def script(source):
    return (sys.executable, "-c", source)


def posix_only(reason):
    return pytest.mark.skipif(sys.platform == "win32", reason=reason)


def linux_only(reason):
    return pytest.mark.skipif(sys.platform != "linux", reason=reason)


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
