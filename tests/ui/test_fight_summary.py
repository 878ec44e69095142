"""The end of a fight or a chase: who fell, who fled, wounds, what was spent, and the way back."""

import pytest
from msgspec.structs import replace

from cyborg_gui.engine import lineup
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games import GAMES
from cyborg_gui.games.anarchy.play.actions import Harm, TakeTest
from cyborg_gui.games.anarchy.play.fights import FIGHTS as ANARCHY_FIGHTS
from cyborg_gui.games.anarchy.presenters.fight.summary import AnarchySummary
from cyborg_gui.games.anarchy.rules import deeds
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.cyborg.play import actions
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.presenters.fight.summary import CyborgSummary
from cyborg_gui.games.cyborg.rules import chase
from cyborg_gui.games.cyborg.rules.fighters import armed_with
from cyborg_gui.games.cyborg.rules.harm import Hazard
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.games.simulacres.play import actions as simulacres_actions
from cyborg_gui.games.simulacres.presenters.fight.summary import SimulacresSummary
from cyborg_gui.games.simulacres.rules import body, damage
from cyborg_gui.games.simulacres.rules.beings import Point
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.log import Search
from tests.support import anarchy, simulacres
from tests.support.crowds import arena_in_view
from tests.support.cyborg import Skirmish, recruit
from tests.support.gm import plain
from tests.support.playing import play
from tests.support.tour import go


def sections(summary):
    return {
        section.title: {line.names: plain(line.text) for line in section.lines}
        for section in summary.sections
    }


def rolled(campaign, action):
    Referee(campaign, Dice(1), "nobody").start(action)


@pytest.mark.parametrize("game", GAMES)
def test_the_summary_replaces_the_panel_and_enter_goes_back_to_the_scene(gm, game):
    tracker = go(gm.start(demo=True, game=game), "fight").tracker
    arena = arena_in_view(gm)
    fights = gm.session.game.rules.fights
    fights.move(gm.campaign, arena.fight.id, lineup.leave, arena.able(arena.foes()), "fled")
    gm.press("Ctrl+Shift+E")
    told = gm.words()
    assert all(words in told for words in ("VICTORY", "GONE", "fled", "WOUNDS"))
    assert not tracker.panel.isVisible() and gm.button("Back to the scene").hasFocus()
    summary = tracker.summary.summary
    gm.press("Return")
    assert gm.window.workspace.current == "scene"
    gm.restart(path=gm.campaign.path)
    assert go(gm, "fight", arena.fight.id).tracker.summary.summary == summary
    gm.press("Ctrl+Z")
    assert gm.screen.tracker.panel.isVisible() and "VICTORY" not in gm.words()


def test_it_tells_this_fight_alone_even_after_the_wounds_have_healed(campaign):
    gun = next(weapon for weapon in printed_book().weapons.values() if weapon.automatic)
    kessler = armed_with(recruit(weapons=()), replace(gun, spent=5))
    fight = Skirmish(campaign, kessler, recruit("Véga"), guard=3)
    play(
        campaign,
        actions.Attack(fight.id, fight.order("Kessler", "Guard 1", rounds=3)),
        attack=[99] * 3,
    )
    rolled(campaign, actions.Harm(fight.ids("Kessler"), Hazard("crushing_local", points=7)))
    rolled(campaign, actions.Harm(fight.ids("Guard 3"), Hazard("crushing_local", points=99)))
    MANUAL_EDITS.correct(campaign, replace(fight["Véga"], states=("unconscious",)))
    fight.move(lineup.leave, fight.ids("Guard 1", "Guard 2"), "surrendered")
    FIGHTS.end(campaign, fight.id)
    MANUAL_EDITS.correct(campaign, replace(fight["Véga"], states=()), kessler)
    later = Skirmish(campaign, guard=1)
    rolled(campaign, actions.Harm(later.ids("Kessler"), Hazard("crushing_local", points=2)))
    summary = CyborgSummary(campaign, fight.arena).summary()
    assert (summary.outcome, summary.way_back) == ("Victory: Cyborgs", "Back to the mission")
    assert sections(summary) == {
        "Fallen": {"Véga": "down", "Guard 3": "down"},
        "Gone": {"Guard 1, Guard 2": "gave up"},
        "Wounds": {"Kessler": "7 damage"},
        "Spent": {"Kessler": f"3 shots ({gun.name['en']})"},
    }


def chase_in_its_third_round(campaign):
    pursuit = Skirmish(campaign, recruit(), is_chase=True, guard=1)
    FIGHTS.edit(campaign, pursuit.id, "round", 3)
    return pursuit


def test_a_chase_says_how_it_ended(campaign):
    pursuit = chase_in_its_third_round(campaign)
    pursuit.move(chase.set_gap, "escaped")
    FIGHTS.end(campaign, pursuit.id)
    summary = CyborgSummary(campaign, pursuit.arena).summary()
    assert (summary.outcome, summary.tone, summary.detail) == (
        "The quarry escapes",
        "foe",
        "2 turns",
    )


def test_a_chase_that_turns_into_a_fight_ends_in_its_own_round(campaign):
    chase_in_its_third_round(campaign).move(chase.turn_to_fight)
    ended, began = campaign.log.latest(Search(), 2)
    assert (ended.fact.event, ended.turn, began.turn) == ("ended", 3, 1)


@pytest.mark.parametrize("game", ["simulacres"])
def test_energy_that_is_still_held_is_counted_once(campaign):
    fight = simulacres.Brawl(campaign, simulacres.hero(), thug=1)
    nicolas = fight["Nicolas"]
    energy = (Point("power", paid="ep"), Point("speed"))
    for attempt in (Attempt(energy=energy), Attempt()):
        play(campaign, simulacres_actions.TakeTest((nicolas.id,), attempt), test=[3, 3])
    assert body.ep(fight["Nicolas"]) == body.ep(nicolas) - 1
    rolled(campaign, simulacres_actions.Harm((nicolas.id,), damage.Hazard(pv=1, zone="torso")))
    told = sections(SimulacresSummary(campaign, fight.arena).summary())
    assert told["Spent"] == {"Nicolas": "1 PS and 1 EP of energy"}
    assert told["Wounds"] == {"Nicolas": "loses 1 PV in the torso"}


@pytest.mark.parametrize("game", ["anarchy"])
def test_edge_anarchy_points_and_magazines_are_counted(campaign):
    kit = anarchy.runner()
    fight = anarchy.Skirmish(campaign, kit, guard=1)
    rolled(campaign, TakeTest((kit.id,), Task("perception", edge="before")))
    ANARCHY_FIGHTS.move(campaign, fight.id, deeds.spend_point, kit.id)
    for supply in ("spare", "last"):
        ANARCHY_FIGHTS.move(campaign, fight.id, deeds.resupply, kit.id, kit.weapons[0], supply)
    rolled(campaign, Harm((kit.id,), points=4, past_armour=True))
    told = sections(AnarchySummary(campaign, ANARCHY_FIGHTS.load(campaign, fight.id)).summary())
    assert told["Spent"] == {"Kit": "1 Edge point · 2 Anarchy points · 1 magazine"}
    assert told["Wounds"] == {"Kit": "4P"}


def test_a_chase_tells_its_vehicles_and_not_those_who_fell_before_it(campaign):
    fallen = recruit("Véga", states=("unconscious",))
    pursuit = Skirmish(campaign, recruit(), fallen, is_chase=True, guard=1)
    pursuit.move(chase.set_structure, "foes", 48)
    FIGHTS.end(campaign, pursuit.id)
    told = sections(CyborgSummary(campaign, pursuit.arena).summary())
    assert told == {"Vehicles": {"Foes: Van": "2 structure lost, 48 left"}}


@pytest.mark.parametrize("game", GAMES)
def test_each_demo_has_feats_to_tell(gm, game):
    go(gm.start(demo=True, game=game), "fight")
    gm.press("Ctrl+Shift+E")
    assert "FEATS" in gm.words()


def test_a_dying_cyborg_heads_the_summary(campaign):
    fight = Skirmish(campaign, recruit(states=("dying",)), recruit("Véga"), guard=1)
    first = CyborgSummary(campaign, fight.arena).summary().sections[0]
    assert first.title == "Time is running out"
    assert [(line.names, "dying" in line.text) for line in first.lines] == [("Kessler", True)]


@pytest.mark.parametrize("game", ["simulacres"])
def test_a_hero_whose_survival_clock_runs_heads_the_summary(campaign):
    fight = simulacres.Brawl(campaign, simulacres.hero(), thug=1)
    nicolas = fight["Nicolas"]
    blow = damage.Hazard(pv=body.pv(nicolas, "torso"), zone="torso")
    rolled(campaign, simulacres_actions.Harm((nicolas.id,), blow))
    told = sections(SimulacresSummary(campaign, fight.arena).summary())
    assert list(told["Time is running out"]) == ["Nicolas"]
