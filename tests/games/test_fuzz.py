"""Mangled files are refused by name with nothing changed, or else can be shown and played.

For a longer run: pytest --fuzz 2000, on this file.
"""

import csv
import io
import json
import re

import pytest

from cyborg_gui.core.errors import UserError
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.telling import tell
from cyborg_gui.exchange.exporting import export
from cyborg_gui.exchange.importing import plan_import
from cyborg_gui.games import GAMES, load_game, load_screens
from cyborg_gui.play.printed import sheet_lines
from cyborg_gui.store.log import Search
from tests.support.playing import stored

pytestmark = pytest.mark.parametrize("game", GAMES)
VALUES = [None, -1, 0, 10**12, "", "zz", [], {}, ["zz"], {"zz": 1}, 1.5, True]
CELLS = [
    "",
    "-1",
    "0",
    "1e99",
    "999999999999",
    "zz",
    "½",
    "²",
    "nan",
    "1d",
    "a|b|c",
    "\x00",
    "=1",
    ":",
]


def places(value, path=()):
    children = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    return [path] * bool(path) + [p for key, child in children for p in places(child, (*path, key))]


def mangled_json(content, dice):
    document = json.loads(content)
    document |= {"log": document["log"][-12:], "foes": document["foes"][:3], "pictures": {}}
    text, spots = json.dumps(document), places(document)
    while True:
        mangled = holder = json.loads(text)
        *parents, last = dice.choice(spots)
        for key in parents:
            holder = holder[key]
        if dice.random() < 0.15:
            del holder[last]
        else:
            holder[last] = dice.choice(VALUES)
        yield json.dumps(mangled).encode()


def mangled_csv(content, dice):
    text = content.decode("utf-8-sig")
    while True:
        rows = list(csv.reader(io.StringIO(text)))[:5]
        row = dice.choice(rows)
        row[dice.randrange(len(row))] = dice.choice(CELLS)
        csv.writer(out := io.StringIO()).writerows(rows)
        yield out.getvalue().encode()


def show_everything(game, campaign):
    book = game.rules.material.book_of(campaign)
    for character in game.rules.roster.everyone(campaign):
        assert sheet_lines(campaign, game, character.id)
    for foe in game.rules.bestiary.everyone(campaign):
        assert load_screens(game.id).foe_card(book, foe) and game.wording.describe(foe)
    for fight in campaign.all(game.rules.fights.kind):
        arena = game.rules.fights.load(campaign, fight.id)
        arena.sides_standing()
        assert all(game.condition(campaign, figure) for figure in arena.figures.values())
    for entry in campaign.log.latest(Search()):
        sentence = tell(entry.fact).sentence
        assert sentence.strip(), entry.fact
        assert not re.search(r"\bNone\b|[{}]", sentence), entry.fact


@pytest.mark.parametrize(
    ("suffix", "group", "mangle"), [(".json", None, mangled_json), (".csv", "foes", mangled_csv)]
)
def test_a_mangled_file(game, demo, campaign, tmp_path, request, suffix, group, mangle):
    game, path, before, refused = load_game(game), tmp_path / f"bad{suffix}", stored(campaign), 0
    files = mangle(export(demo, game, suffix, group).content, Dice(4))
    for _try in range(tries := request.config.getoption("fuzz")):
        path.write_bytes(next(files))
        try:
            plan = plan_import(campaign, game, [path])
            for item in plan.items:
                item.decision = "replace"
            plan.apply()
        except UserError as error:
            assert path.name in str(error)
            refused += 1
        else:
            show_everything(game, campaign)
            if stored(campaign) != before:
                campaign.undo()
        assert stored(campaign) == before
    assert tries / 5 < refused < tries
