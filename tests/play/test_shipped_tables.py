"""The tables that come with each game are whole, in both languages."""

import re

import pytest

from cyborg_gui.core.resources import read_table
from cyborg_gui.core.text import every_form
from cyborg_gui.engine.expression import DICE_IN_WORDS
from cyborg_gui.games import GAMES
from cyborg_gui.play.shipped_tables import tables_of_setting
from cyborg_gui.story.table_dice import faults_of

SETTINGS = [(game, setting) for game in GAMES for setting in read_table(game, "people.toml")]


@pytest.mark.parametrize(("game_id", "setting"), SETTINGS)
def test_each_setting_has_five_tables_whose_translations_roll_the_same(game_id, setting):
    tables = tables_of_setting(game_id, setting)
    kinds = sorted(table.id.rpartition("-")[2] for table in tables)
    assert kinds == ["complications", "finds", "names", "places", "rumours"]
    ids = {name: table.id for table in tables for name in every_form(table.name)}
    assert all(" " in name for name in ids)

    def rolled_in(text):
        calls = [ids[name] for name in re.findall(r"\[\[(.*?)\]\]", text)]
        return *calls, *re.findall(DICE_IN_WORDS, text)

    for table in tables:
        assert not faults_of(table)
        assert len({str(row.text) for row in table.rows}) == len(table.rows) >= 20
        for row in table.rows:
            assert len(set(map(rolled_in, every_form(row.text)))) == 1, row.text
