"""Reading and clicking the roll panel that is in view."""

from itertools import product

from PySide6.QtCore import QPoint

from cyborg_gui.ui.widgets.roll_panel import RollPanel
from tests.support.gm import plain


def panel_of(gm):
    (panel,) = gm.visible(RollPanel)
    return panel


def told(gm):
    return [plain(line.text) for line in panel_of(gm).account.lines]


def field_place(gm):
    return panel_of(gm).field.mapTo(gm.window, QPoint()).toTuple()


def click_die(gm, face):
    """The last die with this face, found as the pointer would: by what lies under each point."""
    view = panel_of(gm).account
    faces = [die.face for line in view.lines for die in line.dice]
    link = f"#{len(faces) - 1 - faces[::-1].index(face)}"
    points = (QPoint(x, y) for x, y in product((20, 60), range(view.viewport().height())))
    gm.click(view.viewport(), next(at for at in points if view.anchorAt(at) == link))
