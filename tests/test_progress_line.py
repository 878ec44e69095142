"""The command line shows its progress on a terminal, and nowhere else."""

import os
import subprocess
import sys

import pytest

from cyborg_gui.cli import main
from cyborg_gui.commands import progress_line
from cyborg_gui.exchange.exporting import export
from tests.support.demo import GAME
from tests.support.playing import stored
from tests.support.progress import files_in, watch_every_step

needs_a_terminal = pytest.mark.skipif(os.name != "posix", reason="Windows has no pty")
WIDTH = 50
EAGER = """
import sys
from cyborg_gui.cli import main
from cyborg_gui.core import progress
progress.QUIET_SECONDS = progress.SECONDS_BETWEEN_CALLS = 0
sys.exit(main())
"""


@pytest.fixture
def whole(demo, tmp_path):
    path = tmp_path / "all.json"
    path.write_bytes(export(demo, GAME, ".json").content)
    return path


def on_a_terminal(*arguments):
    """All that was sent to it, and the lines that are left on its screen."""
    import termios

    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, WIDTH))
    command = [sys.executable, "-X", "utf8", "-c", EAGER, *map(str, arguments)]
    sent = b""
    with (
        subprocess.Popen(command, stdout=theirs, stderr=theirs),
        os.fdopen(ours, "rb", 0) as terminal,
    ):
        os.close(theirs)
        try:
            while piece := terminal.read(65536):
                sent += piece
        except OSError:  # How Linux says that the other end is closed.
            pass
    screen = []
    for line in sent.decode().split("\n"):
        shown = ""
        for stroke in line.split("\r"):
            assert not stroke.startswith("[") or len(stroke) < WIDTH
            shown = stroke + shown[len(stroke) :]
        screen.append(shown.rstrip())
    return sent.decode(), [line for line in screen if line]


@needs_a_terminal
def test_an_import_shows_its_stages_then_only_its_result(whole, tmp_path):
    sent, screen = on_a_terminal("import", tmp_path / "new.cyborg", whole)
    for stage in ("Reading “all", "Comparing with", "Writing into", "Saving the new"):
        assert stage in sent
    assert "[##########----------]" in sent
    assert [line.split()[0] for line in screen] == ["Imported", "Log"]


@needs_a_terminal
@pytest.mark.parametrize("command", ["export", "print", "pregen"])
def test_what_makes_a_file_leaves_the_terminal_clean(demo, tmp_path, command):
    arguments = {"export": [demo.path], "print": [demo.path, "report"], "pregen": []}[command]
    sent, screen = on_a_terminal(command, *arguments, "-o", tmp_path / "out.pdf")
    assert "Laying out" in sent and "Saving “out.pdf”" in sent and screen == []


@needs_a_terminal
def test_an_error_has_its_line_to_itself(tmp_path):
    (tmp_path / "bad.json").write_text("{", encoding="utf-8")
    sent, (line,) = on_a_terminal("import", tmp_path / "new.cyborg", tmp_path / "bad.json")
    assert "Reading" in sent
    assert line.startswith("cyborg-gui: “bad.json”") and line.endswith("Nothing was imported.")


def test_a_pipe_gets_no_progress(whole, tmp_path, capsys, monkeypatch):
    watch_every_step(monkeypatch)
    assert main(["import", str(tmp_path / "new.cyborg"), str(whole)]) == 0
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("target", "stage"),
    [
        ("test.cyborg", "Reading"),
        ("test.cyborg", "Backing up"),
        ("test.cyborg", "Writing"),
        ("new.cyborg", "Writing"),
        ("new.cyborg", "Saving"),
    ],
)
def test_ctrl_c_wipes_the_line_and_leaves_nothing_half_done(
    campaign, whole, tmp_path, monkeypatch, capsys, target, stage
):
    lines = []

    def write(_line, text):
        lines.append(text)
        if sum(stage in line for line in lines) == 2 and text:
            raise KeyboardInterrupt

    watch_every_step(monkeypatch)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(progress_line._Line, "_write", write)
    before = stored(campaign), set(tmp_path.iterdir()) - {tmp_path / "home"}
    assert main(["import", str(tmp_path / target), str(whole)]) == 130
    assert lines[-1] == "" and capsys.readouterr().err == "cyborg-gui: Interrupted.\n"
    assert (stored(campaign), set(tmp_path.iterdir()) - {tmp_path / "home"}) == before
    assert not any("partial" in path.name for path in files_in(tmp_path))
