"""Real processes at a terminal that misbehaves: each failure is one line, and leaves no file."""

import errno
import io
import json
import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from cyborg_gui.cli import main
from cyborg_gui.commands import pregen
from cyborg_gui.store.campaign import Campaign
from tests.support.processes import LATIN_1, PROGRAM, linux_only, posix_only, script, wait_for

LONG = "x" * 300
INTERRUPTED = (130, "cyborg-gui: Interrupted.\n")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, demo):
    """The current one. It has a campaign and a spreadsheet."""
    folder = tmp_path / "work"
    folder.mkdir()
    (folder / "demo.cyborg").write_bytes(demo.path.read_bytes())
    (folder / "foes.csv").write_text("name,health\nBlob,5\n", encoding="utf-8")
    monkeypatch.chdir(folder)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    return folder


def new_files():
    return sorted({each.name for each in Path().iterdir()} - {"demo.cyborg", "foes.csv"})


def run(*arguments, program=PROGRAM, stdout=subprocess.PIPE, stderr=subprocess.PIPE):
    command = [*program, *arguments]
    # A pipe is in the system's encoding, which on Windows is not UTF-8.
    done = subprocess.run(command, stdout=stdout, stderr=stderr, text=True, timeout=120)
    return done.returncode, done.stderr


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    "command",
    [
        "--help",
        "--version",
        "export -h",
        "import new.cyborg foes.csv",
        "forecast demo.cyborg --fights 2",
    ],
)
def test_a_closed_pipe_is_one_line(closed_pipe, monkeypatch, command, unbuffered):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    status, errors = run(*command.split(), stdout=closed_pipe)
    (line,) = errors.splitlines()
    assert status == 1 and line.startswith("cyborg-gui: Cannot write the output: ")


def test_a_closed_pipe_for_errors_changes_neither_the_status_nor_the_work(closed_pipe):
    assert run("export", "absent.cyborg", "-o", "a.json", stderr=closed_pipe)[0] == 1
    assert run("--help", stdout=closed_pipe, stderr=closed_pipe)[0] == 1
    unprintable = "\U00013000"
    assert run("pregen", "--name", unprintable, "-o", "a.pdf", stderr=closed_pipe)[0] == 0
    assert new_files() == ["a.pdf"]


@linux_only("only Linux has /dev/full")
def test_a_full_disk_as_output_is_one_line():
    with Path("/dev/full").open("wb") as full:
        result = run("import", "new.cyborg", "foes.csv", stdout=full)
    assert result == (1, "cyborg-gui: Cannot write the output: the disk is full.\n")


def test_a_program_with_no_console_still_works(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["import", "new.cyborg", "foes.csv"]) == 0
    assert main(["import", "new.cyborg", "absent.csv"]) == 1


def test_a_program_that_calls_main_finds_all_as_it_left_it(monkeypatch):
    class Broken(io.StringIO):
        def write(self, _text):
            raise OSError(errno.EPIPE, "Broken pipe")

    def state():
        return sys.stdout, sys.stderr, signal.getsignal(signal.SIGINT), sys.unraisablehook

    monkeypatch.setattr(sys, "stdout", Broken())
    before = state()
    assert main(["import", "new.cyborg", "foes.csv"]) == 1
    assert state() == before
    monkeypatch.setattr(pregen, "run", lambda _options: signal.raise_signal(signal.SIGINT))
    assert main(["pregen", "-o", "a.pdf"]) == 130
    assert state() == before


@pytest.mark.parametrize(
    "command",
    [
        "pregen -o {}.pdf",
        "pregen -o {}/a.json",
        "import {}.cyborg foes.csv",
        "import demo.cyborg {}.csv",
        "import new.cyborg foes.csv {}.json",
        "export {}.cyborg -o a.json",
        "export demo.cyborg -o {}.json",
        "print {}.cyborg blank -o a.pdf",
        "print demo.cyborg blank -o {}.pdf",
        "forecast {}.cyborg",
    ],
)
def test_a_name_of_300_characters_is_one_line(command):
    status, errors = run(*command.format(LONG).split())
    (line,) = errors.splitlines()
    assert status == 1 and LONG in line and new_files() == []
    assert "the name is too long" in line


@linux_only("other systems have no such file names")
def test_a_path_that_is_not_utf_8_simply_works(folder):
    Path("foes.csv").rename(f"{LATIN_1}.csv")
    campaign = f"{LATIN_1}.cyborg"
    assert run("import", campaign, f"{LATIN_1}.csv") == (0, "")
    assert run("pregen", "-o", f"{LATIN_1}.json") == (0, "")
    assert run("import", campaign, f"{LATIN_1}.json") == (0, "")
    with closing(Campaign.open(folder / campaign)) as opened:
        assert opened.info.name == "?t?"
        assert "?t?.json" in opened.history.to_undo().title["en"]
    assert run("export", campaign, "-o", f"{LATIN_1}.xlsx") == (0, "")
    assert run("import", campaign, f"{LATIN_1}.xlsx") == (0, "")
    assert run("print", campaign, "sheets", "-o", f"{LATIN_1}.pdf") == (0, "")
    assert len(new_files()) == 5


@posix_only("arguments are not bytes on Windows")
@pytest.mark.parametrize(
    "command",
    [
        "export {}.cyborg -o a.json",
        "import new.cyborg {}.csv",
        "print demo.cyborg pack --mission {} -o a.pdf",
        "pregen --game {} -o a.pdf",
        "pregen -n {} -o a.pdf",
        "forecast demo.cyborg --seed {}",
    ],
)
def test_a_wrong_argument_that_is_not_utf_8_is_one_line(command):
    status, errors = run(*command.format(LATIN_1).split())
    (line,) = errors.splitlines()
    assert status == 1 and "?t?" in line and new_files() == []


@posix_only("arguments are not bytes on Windows")
def test_a_name_and_a_seed_need_not_be_utf_8(folder):
    def made(seed):
        assert run("pregen", "--name", LATIN_1, "--seed", seed, "-o", "a.json") == (0, "")
        return json.loads((folder / "a.json").read_bytes())["characters"]

    first = made("\udce9")
    assert first[0]["name"] == "?t?" and first == made("\udce9") != made("\udce8")


_AT_AN_EVENT = """
import runpy, signal, sys

def interrupt(event, details):
    global pending
    if pending and event == {event!r} and {detail!r} in str(details[0]):
        pending = False
        signal.raise_signal(signal.SIGINT)

pending = True
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(interrupt)
runpy.run_module("cyborg_gui", run_name="__main__")
"""


@pytest.mark.parametrize(
    ("command", "event", "detail"),
    [
        ("pregen -o a.pdf", "import", "argparse"),
        ("pregen -o a.pdf", "import", "msgspec"),
        ("pregen -o a.pdf", "import", "reportlab"),
        ("pregen -o a.pdf", "os.rename", ".partial"),
        ("export demo.cyborg -o a.xlsx", "os.rename", ".partial"),
        ("import new.cyborg foes.csv", "os.rename", ".partial"),
        ("import demo.cyborg foes.csv", "os.rename", ""),
        ("--demo", "import", "PySide6.QtGui"),
    ],
)
def test_ctrl_c_is_one_line_and_leaves_nothing(folder, home, command, event, detail):
    before = (folder / "demo.cyborg").read_bytes()
    program = script(_AT_AN_EVENT.format(event=event, detail=detail))
    assert run(*command.split(), program=program) == INTERRUPTED
    assert new_files() == [] and (folder / "demo.cyborg").read_bytes() == before
    assert list(home.rglob("*partial*")) == []


@pytest.mark.parametrize(
    "landing",
    [
        "class Owner:\n        field = Awkward()",
        "Awkward.__del__ = interrupt; Awkward(); [time.sleep(0.1) for _ in range(600)]",
        "try: interrupt()\n    finally: interrupt(); os.remove('foes.csv')",
    ],
    ids=["turned into another error", "in a finalizer", "twice"],
)
def test_ctrl_c_in_an_awkward_place(landing):
    program = script(f"""
import os, signal, sys, time
from cyborg_gui.cli import main
from cyborg_gui.commands import pregen

def interrupt(*_anything):
    signal.raise_signal(signal.SIGINT)

class Awkward:
    __set_name__ = interrupt

def run(options):
    {landing}

pregen.run = run
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.exit(main())
""")
    assert run("pregen", "-o", "a.pdf", program=program) == INTERRUPTED
    assert Path("foes.csv").exists() == ("finally" not in landing)


@posix_only("a test cannot press Ctrl+C for a group of processes on Windows")
def test_ctrl_c_while_the_workers_load_is_one_line(folder):
    """A worker imports its parent's script, which here waits for the key."""
    (folder / "caller.py").write_text(
        """
import os, signal, sys, time
from cyborg_gui.cli import main

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.exit(main())
open("loading", "w").close()
while not os.path.exists("pressed"):
    time.sleep(0.02)
""",
        encoding="utf-8",
    )
    command = [sys.executable, "caller.py", "forecast", "demo.cyborg", "--fights", "1000000"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, process_group=0) as process:
        try:
            wait_for((folder / "loading").exists)
            os.killpg(process.pid, signal.SIGINT)
            (folder / "pressed").touch()
            errors = process.communicate(timeout=120)[1]
        finally:
            process.kill()
    assert (process.returncode, errors) == INTERRUPTED
