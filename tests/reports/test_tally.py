"""A mission's tally, from fights that are really played."""

import pytest
from msgspec.structs import replace

from cyborg_gui.engine.fight import FOES
from cyborg_gui.games import load_game
from cyborg_gui.games.anarchy.play.actions import Attack
from cyborg_gui.games.anarchy.rules.creation import quick_npc
from cyborg_gui.games.anarchy.rules.orders import Order
from cyborg_gui.games.cyborg.play import by_hand
from cyborg_gui.games.simulacres.play.actions import TakeTest
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.store.log import Search
from tests.support import anarchy, cyborg, simulacres
from tests.support.playing import play


def tally(campaign):
    """Each character's row, by column."""
    game = load_game(campaign.info.game)
    facts = [entry.fact for entry in campaign.log.latest(Search())]
    table = game.paper.tally(game.characters(campaign), facts)
    return {row[0]: dict(zip(table.heads[1:], row[1:], strict=True)) for row in table.rows}


@pytest.mark.parametrize("game", ["anarchy"])
@pytest.mark.parametrize("finisher", ["kit", "rex"])
def test_a_guard_shot_to_dying_then_to_dead_counts_once_for_who_felled_it(campaign, finisher):
    fight = anarchy.Skirmish(campaign, anarchy.runner(id="kit"), anarchy.runner("Rex", id="rex"))
    fights = load_game("anarchy").rules.fights
    fights.add_foes(campaign, fight.id, quick_npc("guard", "Guard"), 1, FOES)
    (guard,) = fights.load(campaign, fight.id).foes()
    first, second = (Attack(fight.id, Order((id_,), (guard,))) for id_ in ("kit", finisher))
    play(campaign, first, attack=[6] * 4 + [2] * 5, defence=[2] * 4)
    assert tally(campaign)["Kit"] == {
        "Hits": "1 / 1",
        "Damage dealt": "10",
        "Foes felled": "1",
        "Damage taken": "0",
        "Complications": "0",
    }
    play(campaign, second, attack=[6] * 4 + [2] * 5)
    assert fights.figure(campaign, guard).dead
    assert [row["Foes felled"] for row in tally(campaign).values()] == ["1", "0"]


@pytest.mark.parametrize("game", ["anarchy"])
def test_a_companion_is_no_foe(campaign):
    rex = anarchy.runner("Rex", id="rex", armour=0)
    fight = anarchy.Skirmish(campaign, anarchy.runner(id="kit"), rex)
    play(campaign, Attack(fight.id, Order(("kit",), ("rex",))), attack=[6] * 9, defence=[2] * 7)
    rows = tally(campaign)
    assert (rows["Kit"]["Foes felled"], rows["Rex"]["Damage taken"]) == ("0", "15")


def test_an_alien_that_gets_up_and_drops_again_is_one_kill(campaign):
    fight = cyborg.Skirmish(campaign, cyborg.recruit(), guard=1)
    name = fight.names[1]
    for _fall in range(2):
        frail = replace(fight[name], health=1, resistance=1, dodge=0, drops_at_zero=True, states=())
        by_hand.MANUAL_EDITS.correct(campaign, frail)
        fight.attack("Kessler", name, {"attack": [1]})
        assert fight[name].states == ("out",)
    assert tally(campaign)["Kessler"] == {
        "Hits": "2 / 2",
        "Damage dealt": "22",
        "Kills": "1",
        "Damage taken": "0",
        "Wounds": "0",
        "Tests passed": "0 / 0",
    }


@pytest.mark.parametrize("game", ["simulacres"])
def test_a_thug_knocked_out_then_killed_counts_once(campaign):
    fight = simulacres.Brawl(campaign, simulacres.hero(weapon="small_pistol"), thug=1)
    (thug,) = fight.arena.foes().values()
    winded = replace(thug, quick=replace(thug.quick, pv=7, ps=1))
    load_game("simulacres").rules.manual_edits.correct(campaign, winded)
    fight.declare("Nicolas", target=thug.id, difficulty=4)
    fight.exchange("Nicolas", test=[3, 3], damage=[6, 6])
    assert fight.states("Thug") == ("unconscious",)
    fight.end_pass()
    fight.declare("Nicolas", target=thug.id)
    fight.exchange("Nicolas", test=[3, 3], damage=[6, 6])
    assert fight.states("Thug") == ("dead",)
    row = tally(campaign)["Nicolas"]
    assert (row["Blows landed"], row["Foes felled"]) == ("2", "1")


@pytest.mark.parametrize("game", ["simulacres"])
def test_a_single_test_passed_is_a_number(campaign):
    simulacres.Brawl(campaign, simulacres.hero(id="nicolas"))
    play(campaign, TakeTest(("nicolas",), Attempt()), test=[1, 2])
    assert tally(campaign)["Nicolas"]["Tests passed"] == "1 / 1"
