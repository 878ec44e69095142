import pytest
from PySide6.QtWidgets import QDialog

from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.layout import STRETCH, column
from cyborg_gui.ui.kit.tile_list import TileList
from cyborg_gui.ui.presenters.grid import Cell, Column, GridPresenter
from cyborg_gui.ui.presenters.tiles import TileText


class Notes(GridPresenter):
    def __init__(self, *notes):
        self.notes = notes
        self.pressed = []

    def columns(self):
        return [Column(stretch=True, wraps=True), Column(width=30)]

    def row_count(self):
        return len(self.notes)

    def cells(self, row):
        return [Cell(self.notes[row]), Cell(name=f"Remove {row}", button="close")]

    def press(self, row, column):
        self.pressed.append((row, column))


@pytest.fixture
def show(gm, campaign):
    def shown(*widgets):
        dialog = QDialog(gm.window)
        dialog.setLayout(column(*widgets, STRETCH))
        dialog.resize(300, 400)
        dialog.show()
        gm.settle()

    gm.start(campaign.path)
    return shown


def test_a_button_is_pressed_by_mouse_and_by_keyboard(gm, show):
    notes = Notes("One", "Two")
    view = GridView(notes, "Notes", whole=True)
    view.refresh()
    field = LineField("Die")
    show(field, view)
    gm.click(field)
    gm.click_cell("One")
    gm.click("Remove 0")
    assert field.hasFocus()
    gm.press("Tab", "Tab", "Space", "Return")
    assert notes.pressed == [(0, 1), (1, 1), (1, 1)]


def test_a_row_grows_with_its_wrapped_text(show):
    view = GridView(Notes("Short", "A long note " * 12), "Notes", 20, whole=True)
    view.refresh()
    show(view)
    assert view.rowHeight(1) > 2 * view.rowHeight(0)
    assert view.height() == view.rowHeight(0) + view.rowHeight(1)


def test_tiles_run_down_and_a_click_leaves_the_keyboard_where_it_was(gm, show):
    field, tiles, chosen = LineField("Die"), TileList("Skills", 2), []
    tiles.show_tiles([TileText(id_, id_.upper(), "1") for id_ in "abc"])
    tiles.chosen.connect(chosen.append)
    show(field, tiles)
    gm.click(field)
    gm.click("C")
    assert chosen == ["c"] and field.hasFocus()
    assert [cell.name for view, _index, cell in gm.cells() if view is tiles] == ["A", "C", "B", ""]
    gm.press("Tab", "Space")
    assert len(chosen) == 2
