"""A window that is ended from outside keeps what was being typed, and makes its last backup."""

import signal
import subprocess
from contextlib import closing

import pytest

from cyborg_gui.app import prepare_for_logout
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.store.backups import backups_in, folder_of
from cyborg_gui.store.campaign import Campaign
from tests.support.processes import posix_only, script
from tests.support.tour import go

_WINDOW = """
import os, signal, sys, traceback
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from cyborg_gui import app
from cyborg_gui.__main__ import run_program
from cyborg_gui.core.progress import tick
from cyborg_gui.ui.kit import fields
from cyborg_gui.ui.kit.long_task import long_task

fields._PAUSE = 1_000_000  # Nothing is saved but by the ending.
open_window = app.open_window

def ready():
    for timer in window.findChildren(QTimer) + window.library.findChildren(QTimer):
        timer.stop()  # Only the signal can wake it.
    print("ready", flush=True)

def note():
    window.library.session.go("fight")
    QTest.keyClicks(window.workspace.current_screen.tracker.note.field, "half a note")
    window.workspace.clock.click()
    assert QApplication.activePopupWidget()
    QTimer.singleShot(0, ready)

def name():
    window.library.session.go("squad")
    field = window.workspace.current_screen.sheet.findChild(fields.LineField)
    field.selectAll()
    QTest.keyClicks(field, "Half a name")
    QTimer.singleShot(0, ready)

def dialog():
    name()
    window.library.browse(window)

def long_work():
    name()
    with long_task(window, "Work"):
        ready()
        while True:
            tick()

def begin():
    try:
        {doing}()
    except Exception:  # The window would only show it, and the test would wait for ever.
        traceback.print_exc()
        os._exit(1)

def opened(*arguments):
    global window
    window = open_window(*arguments)
    QTimer.singleShot(0, begin)
    return window

app.open_window = opened
signal.signal(signal.SIGHUP, signal.SIG_DFL)
sys.exit(run_program())
"""


def end_while(doing, path, number):
    command = [*script(_WINDOW.format(doing=doing)), str(path)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True) as process:
        try:
            assert process.stdout.readline() == "ready\n", process.stderr.read()
            process.send_signal(number)
            errors = process.communicate(timeout=120)[1]
        finally:
            process.kill()
    assert process.returncode == 128 + number and "Traceback" not in errors


@posix_only("a test cannot send these signals on Windows")
@pytest.mark.parametrize(
    ("name", "doing"),
    [("SIGINT", "name"), ("SIGTERM", "dialog"), ("SIGHUP", "name"), ("SIGINT", "long_work")],
)
def test_a_signal_keeps_a_field_and_backs_it_up(demo, name, doing):
    end_while(doing, demo.path, signal.Signals[name])
    latest = max(backups_in(folder_of(demo.path)), key=lambda each: each.path.stat().st_mtime_ns)
    for path in (demo.path, latest.path):
        with closing(Campaign.open(path)) as campaign:
            assert "Half a name" in [cyborg.name for cyborg in campaign.all(Cyborg)]


@posix_only("a test cannot send these signals on Windows")
def test_ctrl_c_keeps_a_note_even_with_a_popup_up(gm, demo):
    end_while("note", demo.path, signal.SIGINT)
    assert go(gm.start(), "fight").tracker.note.field.text() == "half a note"


def test_the_end_of_the_session_keeps_a_note_and_may_still_be_called_off(gm):
    gm.start(demo=True).press("Ctrl+J")
    gm.type("half a note")
    prepare_for_logout(gm.window)
    with closing(Campaign.open(gm.campaign.path)) as saved:
        assert "half a note" in str(saved._database.rows("SELECT body FROM drafts"))
    assert gm.window.isVisible()
