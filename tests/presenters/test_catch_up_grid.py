import pytest

from cyborg_gui.games import load_game
from cyborg_gui.play.catch_up import CatchUp
from cyborg_gui.ui.presenters.catch_up import CatchUpPresenter


@pytest.fixture
def grid(demo, game):
    presenter = CatchUpPresenter(CatchUp(demo, load_game(game)))
    presenter.reload()
    return presenter


def texts(grid, row):
    return [cell.text for cell in grid.cells(row)]


def place(grid, name):
    return next(
        (row, column)
        for row in range(grid.row_count())
        for column, cell in enumerate(grid.cells(row))
        if cell.name == name
    )


def test_a_body_of_another_shape_gets_heads_of_its_own(grid):
    assert [column.title for column in grid.columns()[:3]] == ["", "Health", "Right arm"]
    names = [texts(grid, row)[0] for row in range(grid.row_count())]
    assert names[:4] == ["Kessler", "Moloch", "Véga", "XR-7"]
    assert names[4:8] == ["", "Cistern mother", "", "Guard 1"]
    assert texts(grid, 4)[:3] == ["", "Health", "Limb 1"]
    assert texts(grid, 6)[:3] == ["", "Health", "Right arm"]


def test_every_weapon_of_the_best_armed_has_a_column(grid):
    longest = max(len(grid.cells(row)) for row in range(grid.row_count()))
    assert len(grid.columns()) == longest
    assert [column.title for column in grid.columns()[-3:]] == ["Ammunition", "", ""]


def test_a_cell_under_a_row_of_heads_edits_its_own_figure(grid):
    last = grid.row_count() - 1
    grid.edit(last, 1, 7)
    assert grid.cells(last)[1].input.value == 7
    assert [figure.health for figure in grid.catch_up.changed()] == [7]
    assert grid.catch_up.changed()[0].id == grid.catch_up.figures[-1].id


def test_an_extra_edits_its_own_weapon(grid):
    grid.edit(*place(grid, "Véga, Grenade launcher"), 1)
    [vega] = grid.catch_up.changed()
    assert [weapon.loaded for weapon in vega.weapons if weapon.magazine] == [2, 1]


def test_with_nobody_there_is_no_row(campaign):
    grid = CatchUpPresenter(CatchUp(campaign, load_game("cyborg")))
    grid.reload()
    assert grid.row_count() == 0
    assert not grid.columns()
