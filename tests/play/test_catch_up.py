"""The catch-up grid's rows, and what typing in them does, without a window."""

import pytest
from msgspec.structs import replace

from cyborg_gui.games import GAMES, load_game
from cyborg_gui.games.simulacres.rules.beings import Hero, with_wound
from cyborg_gui.play.catch_up import CatchUp, NumberCell
from tests.support.playing import stored


def rows(grid):
    return [grid.row(index) for index in range(len(grid.figures))]


def cells(grid, id_):
    row = next(row for row in rows(grid) if row.id == id_)
    return {cell.key: cell for cell in (*row.cells, *row.extras) if cell}


def first_character(campaign, game):
    return next(c for c in campaign.all(load_game(game).rules.roster.kind) if c.in_service)


def put(campaign, *records):
    with campaign.change(lambda: "Test") as change:
        change.put(*records)


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        (
            "cyborg",
            "health wound.right_arm wound.left_arm wound.right_leg wound.left_leg wound.trunk "
            "state",
        ),
        ("anarchy", "physical stun wear edge_spent anarchy karma stabilised"),
        ("simulacres", "head torso left_arm right_arm left_leg right_leg ps ep dressed state"),
    ],
)
def test_the_keys_are_those_of_the_drafts_that_campaigns_hold(game, keys, demo):
    grid = CatchUp(demo, load_game(game))
    assert {cell.key for cell in grid.row(0).cells} == set(keys.split())
    assert {len(row.cells) for row in rows(grid)} == {len(keys.split())}


@pytest.mark.parametrize("game", GAMES)
def test_a_typed_number_waits_in_a_draft_and_is_applied_as_one_step(game, demo):
    grid = CatchUp(demo, load_game(game))
    before = stored(demo)
    id_ = grid.figures[0].id
    cell = next(cell for cell in grid.row(0).cells if isinstance(cell, NumberCell))
    typed = 2 if cell.value == 1 else 1
    grid.note(id_, cell.key, typed)
    assert stored(demo) == before

    reopened = CatchUp(demo, load_game(game))
    assert [figure.id for figure in reopened.changed()] == [id_]
    reopened.apply()
    assert reopened.changed() == []
    assert cells(reopened, id_)[cell.key].value == typed
    demo.undo()
    assert stored(demo) == before


def test_names_are_in_the_order_of_a_french_dictionary(game, demo, campaign):
    model = first_character(demo, game)
    names = ["Zoé", "Unité 10", "élodie", "Unité 2", "Adèle", "Fanny"]
    put(campaign, *(replace(model, id=name, name=name) for name in names))
    listed = [row.name for row in rows(CatchUp(campaign, load_game(game)))]
    assert listed == ["Adèle", "élodie", "Fanny", "Unité 2", "Unité 10", "Zoé"]


def test_the_ammunition_of_a_weapon_that_was_dropped_since_is_passed_over(game, demo):
    grid = CatchUp(demo, load_game(game))
    row = next(row for row in rows(grid) if row.extras)
    grid.note(row.id, row.extras[0].key, 1)
    assert cells(grid, row.id)[row.extras[0].key].value == 1
    put(demo, replace(next(f for f in grid.figures if f.id == row.id), weapons=()))
    grid.reload()
    assert grid.changed() == []


@pytest.mark.parametrize("game", ["simulacres"])
@pytest.mark.parametrize("care", ["dressed", ""])
def test_a_new_wound_is_dressed_only_while_the_line_reads_all_dressed(game, care, campaign):
    put(campaign, with_wound(Hero(id="a", name="A"), "torso", taken=1, care=care))
    grid = CatchUp(campaign, load_game(game))
    grid.note("a", "head", 1)
    assert cells(grid, "a")["dressed"].value == care
    grid.apply()
    wounds = campaign.get(Hero, "a").health.wounds
    assert {zone: wound.care for zone, wound in wounds.items()} == {"head": care, "torso": care}
