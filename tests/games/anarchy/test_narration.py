"""Who is next, what a correction makes of it, and the dying at the end of a turn or a fight."""

from msgspec.structs import replace

from cyborg_gui.engine.kept_answers import unanswered
from cyborg_gui.games.anarchy.play.actions import Attack
from cyborg_gui.games.anarchy.play.fights import FIGHTS
from cyborg_gui.games.anarchy.rules import orders, turns
from cyborg_gui.games.anarchy.rules.damage import Bled
from cyborg_gui.games.anarchy.rules.orders import Order
from cyborg_gui.play.corrections.correction import Correction
from cyborg_gui.store.log import Search
from cyborg_gui.ui.presenters.clock import ClockPresenter
from tests.support.anarchy import Skirmish, arena_of, at, runner


def fell_the_first_guard(gm):
    gm.dice("9 0", "0 0", 0)
    assert not arena_of(gm).can_act(at(gm, "Security guard 1")[0].id)
    return gm.campaign.history.to_undo().id


def make_it_a_miss(gm, step):
    correction = Correction(gm.campaign, step, unanswered)
    (played,) = correction.plays_of(step)
    attack, defence, _armour = played.answered
    dice = {attack.key: attack.kept((2,) * 9), defence.key: defence.kept((6,) * 4)}
    correction.rewrite(step, [replace(played, kept=played.kept | dice)])
    assert not correction.newly_skipped()
    correction.apply()
    gm.settle()


def test_one_who_now_stands_costs_the_next_nothing_and_has_the_narration(gm, fight):
    fight(guard=3)
    step = fell_the_first_guard(gm)
    gm.dice("2 0", "1 0", 3)
    make_it_a_miss(gm, step)
    assert at(gm, "Kit")[0].physical == 4
    assert turns.next_to_act(arena_of(gm)) == at(gm, "Security guard 1")[0].id
    gm.click("Pass")
    assert turns.next_to_act(arena_of(gm)) == at(gm, "Security guard 3")[0].id


def test_a_narration_that_was_passed_over_is_still_the_same_one(gm, fight):
    fight(guard=3)
    step = fell_the_first_guard(gm)
    gm.click("Next narration")
    make_it_a_miss(gm, step)
    assert turns.next_to_act(arena_of(gm)) == at(gm, "Security guard 1")[0].id
    gm.click("Next narration")
    assert turns.next_to_act(arena_of(gm)) == at(gm, "Security guard 3")[0].id


def test_the_last_narration_ends_the_turn_to_which_the_dying_tests_belong(gm, fight):
    fight(runner(), runner("B", physical=10))
    gm.click("Next narration")
    gm.click("End the turn")
    gm.dice("0 0")
    entries = gm.campaign.log.latest(Search())
    assert [entry.turn for entry in entries if isinstance(entry.fact, Bled)] == [1]
    assert arena_of(gm).fight.round == 2


def test_the_card_the_clock_and_the_summary_say_how_near_death_is(gm, fight):
    fight(runner(), runner("B", physical=14))
    assert gm.card("B")[2].badges[:2] == (("dying", "bad"), ("6 boxes from death", "bad"))
    clock = ClockPresenter(gm.campaign, gm.session.game, gm.session.referee)
    (dying,) = clock.perils()
    assert "6 boxes from death" in dying.troubles and "asks them for no test" in clock.caveat()
    FIGHTS.end(gm.campaign, arena_of(gm).fight.id)
    gm.settle()
    (line,) = gm.screen.tracker.presenter.summary().sections[0].lines
    assert (line.names, line.text) == ("B", "dying · 6 boxes from death")


def test_only_a_watched_attack_works_out_its_chance(campaign):
    kit = runner()
    fight = Skirmish(campaign, kit, guard=1)
    arena = FIGHTS.load(campaign, fight.id)
    order = Order((kit.id,), tuple(arena.enemies(kit.id)))
    assert next(Attack(fight.id, order).play(campaign)).chance > 0.5
    assert next(orders.carry_out(arena, order, is_watched=False)).chance is None
