"""Every move of a fight is stored under a tag, and leaves the referee alone."""

import ast
from importlib import import_module
from pathlib import Path

import pytest
from msgspec import Raw

import cyborg_gui
from cyborg_gui.engine import lineup
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games import load_game
from cyborg_gui.games.cyborg.play.actions import Attack
from cyborg_gui.games.cyborg.play.fights import Move
from cyborg_gui.play.origins import Moves, origin_of
from cyborg_gui.play.referee import Referee
from tests.support.cyborg import Skirmish, recruit

PACKAGE = Path(cyborg_gui.__file__).parent


def rules_named_in(path):
    """The functions of rule modules that a file hands to another function, such as ``move``."""
    name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
    for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        for argument in call.args if isinstance(call, ast.Call) else ():
            match argument:
                case ast.Attribute(ast.Name(holder), function):
                    found = getattr(getattr(import_module(name), holder, None), function, None)
                case ast.Name(function):
                    found = getattr(import_module(name), function, None)
                case _:
                    continue
            hints = getattr(found, "__annotations__", {})
            if next(iter(hints), "") == "arena" and hints.get("return", "") is None:
                yield found


@pytest.mark.parametrize("game", ["cyborg", "simulacres", "anarchy"])
def test_every_rule_that_a_screen_can_play_has_a_tag(game):
    folders = [PACKAGE / "ui" / "presenters", PACKAGE / "ui" / "fight"]
    folders += [PACKAGE / "games" / game / layer for layer in ("presenters", "views")]
    paths = [path for folder in folders for path in folder.rglob("*.py")]
    named = {rule for path in paths for rule in rules_named_in(path)}
    assert lineup.leave in named
    assert named <= set(load_game(game).rules.fights.move_kind.rules().values())


def test_a_rule_with_no_tag_is_not_played(campaign):
    fight = Skirmish(campaign, recruit(), shearer=1)
    with pytest.raises(AssertionError, match="RULES"):
        fight.move(lambda arena: arena.set(round=9))
    assert fight.arena.fight.round == 1


def test_a_stored_move_names_nothing_but_a_tag(campaign):
    fight = Skirmish(campaign, recruit(), shearer=1)
    with pytest.raises(LookupError):
        Move(fight.id, "cyborg_gui.engine.lineup.remove", (Raw(b"[]"),)).outcome(campaign)


def test_a_move_neither_parks_a_roll_nor_is_the_action_to_repeat(campaign):
    fight = Skirmish(campaign, recruit(), shearer=2)
    referee = Referee(campaign, Dice(1), "everybody")
    attack = Attack(fight.id, fight.order("Kessler", "Shearer 1", rounds=1))
    referee.start(attack)
    fight.move(lineup.leave, fight.ids("Shearer 2"), "fled")
    assert (referee.waiting_action(), referee.parked_action()) == (attack, None)
    referee.roll_the_rest()
    fight.end_phase()
    assert isinstance(origin_of(campaign.history.origin(campaign.history.to_undo().id)), Moves)
    assert referee.last_action() == attack
