import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.layout import column
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.presenters.grid import (
    Cell,
    ChoiceInput,
    Column,
    GridPresenter,
    NumberInput,
    TextInput,
    TickInput,
)


class Stock(GridPresenter):
    def __init__(self, count):
        self.rows = [[f"Item {n}", 3, "new", False, ""] for n in range(count)]
        self.asked = set()
        self.edits = []

    def columns(self):
        return [Column(title, 100) for title in ("Item", "Count", "State", "Kept", "Note")]

    def row_count(self):
        return len(self.rows)

    def cells(self, row):
        self.asked.add(row)
        name, count, state, kept, note = self.rows[row]
        return [
            Cell(name),
            Cell(input=NumberInput(count, -5, 20), name=f"{name}, Count"),
            Cell(input=ChoiceInput(state, {"new": "New", "worn": "Worn"}), name=f"{name}, State"),
            Cell(input=TickInput(kept), name=f"{name}, Kept"),
            Cell(input=TextInput(note), name=f"{name}, Note"),
        ]

    def edit(self, row, column, value):
        self.edits.append(value)
        self.rows[row][column] = value


@pytest.fixture
def show(gm, campaign):
    def shown(count=2):
        dialog = QDialog(gm.start(campaign.path).window)
        view = GridView(Stock(count), "Stock")
        dialog.setLayout(column(view, button("Done")))
        dialog.resize(600, 300)
        view.refresh()
        dialog.show()
        gm.settle()
        return view, view.grid.presenter

    return shown


def test_a_row_is_typed_by_keyboard_alone(gm, show):
    view, stock = show()
    view.setFocus()
    gm.type("12\tw\t \tdented\t-4\t")
    assert stock.rows == [["Item 0", 12, "worn", True, "dented"], ["Item 1", -4, "new", False, ""]]


def test_one_click_opens_each_kind_of_input(gm, show):
    _view, stock = show()
    gm.click_cell("Item 1, Count")
    gm.type("7")
    gm.click_cell("Item 1, Kept")
    gm.choose("Item 1, State", "Worn")
    assert stock.rows[1] == ["Item 1", 7, "worn", True, ""]


def test_passing_through_cells_or_typing_out_of_range_edits_nothing(gm, show):
    view, stock = show()
    gm.fill("Item 0, Count", "99\t\t\t\t")
    assert not view.grid.setData(view.grid.index(0, 1), 21)
    assert not view.grid.setData(view.grid.index(0, 2), "lost")
    assert not view.grid.setData(view.grid.index(0, 0), "Renamed")
    assert stock.edits == []


def test_a_refresh_keeps_what_is_being_typed(gm, show):
    view, stock = show()
    gm.fill("Item 0, Count", "1")
    view.refresh()
    gm.type("5\n")
    assert stock.edits == [15]


def test_tab_leaves_the_grid_after_its_last_input(gm, show):
    show()
    gm.click_cell("Item 1, Note")
    gm.type("\t\t")
    assert gm.button("Done").hasFocus()


def test_a_long_grid_words_only_the_rows_in_view_and_has_no_field(show):
    view, stock = show(10_000)
    view.grab()
    assert len(stock.asked) < 30
    assert not view.findChildren(NumberField)


def test_the_model_passes_qts_tester(show, qtmodeltester):
    view, stock = show()
    qtmodeltester.check(view.grid)
    view.grid.setData(view.grid.index(0, 3), Qt.CheckState.Checked, Qt.ItemDataRole.CheckStateRole)
    assert stock.rows[0][3] is True
