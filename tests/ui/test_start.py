"""What the start leaves for later, and what it never does."""

import subprocess
import sys

import pytest

from cyborg_gui.games import GAMES
from cyborg_gui.ui.paper.progress import JobProgress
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
