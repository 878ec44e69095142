"""What the start leaves for later, and what it never does."""

import shutil
import subprocess
import sys

import pytest
from msgspec.structs import replace

from cyborg_gui.games import GAMES
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe, Opponent
from cyborg_gui.ui.paper.progress import JobProgress
from cyborg_gui.ui.presenters.log import NotePresenter
from tests.support.playing import stored


def test_pyside_reads_none_of_the_source_that_the_window_loads():
    script = (
        "import linecache, cyborg_gui.app\n"
        "print([file for file in linecache.cache if 'cyborg_gui/store' in file])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


@pytest.mark.parametrize("game", GAMES)
def test_screens_prepared_ahead_leave_a_half_typed_die_alone(gm, game):
    gm.start(demo=True, game=game).session.set_typist("everybody")
    gm.press("Return")
    gm.type("1")
    field, space, before = gm.window.focusWidget(), gm.window.workspace, stored(gm.campaign)
    assert gm.session.referee.waiting and field.text() == "1"
    while space.build_ahead():
        gm.settle()
    assert gm.window.focusWidget() is field and field.text() == "1" and space.current == "fight"
    assert stored(gm.campaign) == before
    screens = {id_: screen for id_, _label, screen in space.other_screens()}
    assert screens["bestiary"].list.cards.rows and all(s.isEnabled() for s in screens.values())
    assert not gm.window.findChild(JobProgress).busy and not screens["print"].printed.content


_STARTS_ON_EACH_SCREEN = """
import os, sys
from pathlib import Path
from PySide6.QtWidgets import QApplication, QTextBrowser
from cyborg_gui.app import open_window

app = QApplication([])
for path in sys.argv[1:]:
    window = open_window(Path(path))
    window.grab()
    print(window.workspace.current, "markdown_it" in sys.modules)
app.processEvents()
app.processEvents()
texts = window.workspace.current_screen.findChildren(QTextBrowser)
print(any(each.isVisible() for each in texts), "markdown_it" in sys.modules, flush=True)
os._exit(0)
"""


def test_no_start_imports_the_markdown_parser_before_its_first_paint(demo, tmp_path):
    with demo.change(lambda: "Notes") as change:
        for figure in (*demo.all(Cyborg), *demo.all(Foe), *demo.all(Opponent)):
            change.put(replace(figure, notes="**Bold**"))
    NotePresenter(demo, "test").add("A *note*", False)
    screens = ("squad", "bestiary", "fight", "notebook", "missions", "scene")
    for screen in screens:
        demo.drafts.keep("screen", screen, typing=False)
        shutil.copy(demo.path, tmp_path / f"{screen}.cyborg")
    paths = [tmp_path / f"{screen}.cyborg" for screen in screens]
    command = [sys.executable, "-c", _STARTS_ON_EACH_SCREEN, *paths]
    said = subprocess.check_output(command, text=True)
    assert said.splitlines() == [*(f"{screen} False" for screen in screens), "True True"]
