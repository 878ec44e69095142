"""Seeded clicks and keys anywhere in the window. For a longer run: pytest --monkeys 30."""

import random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
)

from cyborg_gui.games import GAMES
from tests.support.playing import stored

STEPS = 250
TEXTS = ("0", "3", "7", "12", "99", "-2", "2 1", "3d6", "x", "", "<b>&é", "1000000000000")
KEYS = ("Return", "Return", "Escape", "Tab", "Down", "Ctrl+Z", "Ctrl+Y", "Ctrl+K", "Delete")
TARGETS = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
)


def pytest_generate_tests(metafunc):
    metafunc.parametrize("seed", range(metafunc.config.getoption("monkeys")))


def step(gm, chance):
    front, luck = gm.front, chance.random()
    if isinstance(front, QMenu):
        entries = [each for each in front.actions() if each.isEnabled() and each.text()]
        if entries and luck < 0.9:
            front.setActiveAction(chance.choice(entries))
        gm.press("Return" if entries and luck < 0.9 else "Escape")
    elif front.inherits("QComboBoxPrivateContainer"):
        gm.press(*["Down"] * chance.randrange(4), "Return")
    elif front is not gm.window and (luck < 0.25 or hasattr(front, "query")):
        if hasattr(front, "query"):  # Only dice: the box also leads out of the campaign.
            gm.type(chance.choice(("2d6\n", "9999d6\n")))
        if gm.front is not gm.window:
            gm.front.close()
        gm.settle()
    elif front is gm.window and luck < 0.05:
        chance.choice(gm.window.workspace.ways).trigger()
    elif front is gm.window and luck < 0.25:
        if commands := [each for each in gm.screen.commands() if each.isEnabled() and each.text()]:
            chance.choice(commands).trigger()
    elif luck < 0.4:
        gm.press(chance.choice(KEYS))
    elif widgets := [
        w
        for w in gm.visible()
        if isinstance(w, TARGETS)
        and w.isEnabled()
        and w.width()
        and w.height()
        and not w.visibleRegion().isEmpty()
        and not w.inherits("QToolButton")
    ]:
        widget = chance.choice(widgets)
        at = QPoint(chance.randrange(widget.width()), chance.randrange(widget.height()))
        if isinstance(widget, QAbstractItemView) and luck > 0.8:
            inside = widget.viewport()
            QApplication.sendEvent(
                inside,
                QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, inside.mapToGlobal(at)),
            )
        else:
            typed = isinstance(widget, QAbstractSpinBox | QLineEdit | QPlainTextEdit)
            gm.click(widget, None if isinstance(widget, QAbstractButton) else at)
            if typed:
                gm.press("Ctrl+A")
                gm.type(chance.choice(TEXTS) + chance.choice(("", "\n")))
    gm.settle()


@pytest.mark.parametrize("game", GAMES)
def test_nothing_breaks_and_undoing_everything_gives_back_the_first_state(
    gm, game, seed, monkeypatch
):
    monkeypatch.setattr(QFileDialog, "exec", lambda _dialog: 0)
    monkeypatch.setattr(QPrintDialog, "exec", lambda _dialog: 0)
    gm.start(demo=True, game=game, language=("en", "fr")[seed % 2])
    gm.patient, campaign, chance = False, gm.campaign, random.Random(seed)
    campaign.history.forget()
    first = stored(campaign)
    for _step in range(STEPS):
        step(gm, chance)
    while gm.front is not gm.window:
        gm.front.close()
        gm.settle()
    gm.window.workspace.show_screen("fight")
    while gm.session.redo_title():
        gm.session.redo()
    assert stored(campaign) != first
    while gm.session.undo_title():
        gm.session.undo()
    assert stored(campaign) == first
