"""SimulacreS with real dice: what is told as each lands, and what may change while one waits."""

import pytest

from cyborg_gui.engine import lineup
from cyborg_gui.games.simulacres.play.actions import PlayExchanges, TakeTest
from cyborg_gui.games.simulacres.play.fights import FIGHTS, MANUAL_EDITS
from cyborg_gui.games.simulacres.play.party import ROSTER
from cyborg_gui.games.simulacres.rules import body
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.rules.book import Formula
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.play.action import encoded
from cyborg_gui.play.waiting import Begun
from cyborg_gui.reports.players_view import players_view
from cyborg_gui.store.upgrades.chain import WAITING_ACTION
from tests.support.playing import typing_referee
from tests.support.roll_panel import told
from tests.support.simulacres import BOOK, Brawl, hero, sit_down

POWER = "Power, +1 to the value (1 PS)"


def arena_of(gm):
    return FIGHTS.load(gm.campaign, gm.campaign.info.fight)


def yet_to_fight(gm):
    arena = arena_of(gm)
    return {arena.figures[id_].name for id_, p in arena.places.items() if p.player and not p.acted}


def test_the_hit_the_location_and_the_wound_are_each_told_before_the_next_die(gm, campaign):
    Brawl(campaign, hero(), thug=1)
    sit_down(gm, campaign)
    gm.click("Thug")
    gm.dice(3)
    assert told(gm) == ["Good success (MR 3)"]
    assert "58 % to win · the rival’s MR must be beaten · a tie on 8" in gm.words()
    assert "otherwise, Nicolas is hit" in gm.words()
    gm.dice(9)
    assert told(gm)[1:] == ["Good success (MR 2)", "Thug hits Nicolas"]
    assert "1 head, 2–3 torso, 4 left arm, 5 right arm, 6 a leg" in gm.words()
    seen = players_view(gm.campaign, gm.session.game, gm.session.referee.so_far()).rolls
    assert [(roll.who, roll.verdict) for roll in seen][-1] == ("Thug › Nicolas", "hit")
    gm.dice(6)
    assert told(gm)[-1] == "A leg"
    gm.dice(2)
    assert told(gm)[-1] == "Left leg" and "+3 to the total" in gm.words()
    gm.dice(12)
    assert told(gm)[-2:] == ["3 PV", "Nicolas may lose the left leg in 2 hours"]
    assert "on a failure, Nicolas is stunned for one pass" in gm.words()
    left_leg = gm.card("Nicolas")[2].parts[4]
    assert (left_leg.value, left_leg.changed) == ("0", True)
    assert body.pv(gm.named(Hero, "Nicolas"), "left_leg") == 3
    gm.dice(11)
    assert told(gm)[-1] == "Nicolas is stunned for one pass"
    left_leg = gm.card("Nicolas")[2].parts[4]
    assert (left_leg.value, left_leg.changed) == ("0", False)


def test_a_critical_is_told_before_its_added_dice_and_breath_is_previewed(gm, campaign):
    Brawl(campaign, hero(), thug=1)
    sit_down(gm, campaign)
    gm.click("Energy")
    gm.pick(POWER)
    gm.dice(2)
    assert told(gm) == ["Critical success"] and "Added to the MR" in gm.words()
    card = gm.card("Nicolas")[2]
    assert card.value == "PS 4 › 3 · EP 4" and not any(part.changed for part in card.parts)
    gm.dice(5)
    assert told(gm) == ["Critical success", "Excellent success (MR 15)"]


def test_the_other_side_declares_its_energy_after_the_first_die(gm, campaign):
    fight = Brawl(campaign, hero(), thug=1)
    sit_down(gm, campaign)
    gm.click("Let the target act")
    gm.dice(3)
    gm.click("Nicolas")
    referee = gm.session.referee
    assert referee.waiting_action() == PlayExchanges(fight.id, (fight["Thug"].id,))
    gm.click("Energy")
    gm.pick(POWER)
    assert told(gm) == ["Good success (MR 3)"] and "2D6 ≤ 8" in gm.words()
    gm.dice(8, 4)
    assert gm.log()[-1].startswith("Nicolas hits Thug")
    assert body.ps(gm.named(Hero, "Nicolas")) == 3


def test_a_difficulty_a_weapon_and_a_health_count_at_once_and_the_die_is_kept(gm, campaign):
    Brawl(campaign, hero(), thug=1)
    sit_down(gm, campaign)
    gm.dice(9)
    assert told(gm) == ["Good success (MR 2)"]
    gm.fill("Difficulty", "2\n")
    assert told(gm) == ["Very good success (MR 4)"]
    gm.click("Fist")
    assert told(gm) == ["Good success (MR 3)"]
    MANUAL_EDITS.correct(gm.campaign, body.with_points(gm.named(Hero, "Nicolas"), "torso", 2))
    gm.settle()
    assert told(gm) == ["Good success (MR 2)"]
    gm.dice(10, 7)
    assert gm.log()[-1].startswith("Nicolas hits Thug (Fist, MR 2)")


def test_energy_that_can_no_longer_be_paid_puts_the_roll_on_hold(gm, campaign):
    Brawl(campaign, hero(), thug=1)
    sit_down(gm, campaign)
    gm.click("Energy")
    gm.pick("Power, +1 to the value (1 EP)")
    gm.dice(5)
    MANUAL_EDITS.correct(gm.campaign, body.with_points(gm.named(Hero, "Nicolas"), "ep", 0))
    gm.settle()
    assert "On hold" in gm.words() and "Nicolas can no longer act." in gm.words()
    gm.press("Ctrl+Z")
    assert told(gm) == ["Excellent success (MR 7)"]


def test_another_exchange_interrupts_and_the_whole_pass_keeps_the_dice(gm, campaign):
    Brawl(campaign, hero("A"), hero("B"), thug=2)
    sit_down(gm, campaign)
    gm.dice(9)
    gm.click_card("B")
    assert "A roll is on hold · A" in gm.words()
    gm.click_card("A")
    gm.press("Ctrl+Space")
    assert told(gm) == ["Good success (MR 2)"]
    gm.dice(9, 2)
    gm.press("Alt+Return")
    assert not yet_to_fight(gm) and not gm.session.referee.in_progress


@pytest.mark.parametrize("slip", ["Ctrl+G", "a click"])
def test_one_who_has_fought_fights_again_and_the_pass_goes_on(gm, campaign, slip):
    Brawl(campaign, hero("A"), hero("B"), thug=2)
    sit_down(gm, campaign)
    gm.dice(12, 12)
    if slip == "Ctrl+G":
        gm.press(slip)
    else:
        gm.click_card("A")
    assert "this exchange is an extra one" in gm.words()
    gm.dice(11, 11)
    assert gm.log()[-1].startswith("Extra exchange: No blow lands between A and Thug 1")
    assert (arena_of(gm).fight.round, yet_to_fight(gm)) == (1, {"B"})
    gm.click_card("B")
    gm.dice(12, 12)
    gm.press("Ctrl+G")
    gm.dice(12, 12)
    assert (arena_of(gm).fight.round, yet_to_fight(gm)) == (2, {"A"})


def test_an_extra_exchange_is_never_with_the_fallen(campaign):
    fight = Brawl(campaign, hero("A"), hero("B"), thug=2)
    fight.exchange("A", test=[2, 2, 6, 5], damage=[6, 6])
    fight.exchange("A", test=[6, 6] * 3)
    arena = fight.arena
    assert fight.states("Thug 1") == ("dead",) and arena.fight.round == 1
    assert arena.places[fight["A"].id].target == fight["Thug 2"].id


def test_an_exchange_that_the_first_release_left_waiting_still_finishes(campaign):
    fight = Brawl(campaign, hero("A"), hero("B"), thug=2)
    fight.exchange("A", test=[6, 6] * 2)
    lead = fight["A"].id
    answers = {f"test/{lead}/attack/1": (6, 5)}
    begun = Begun(encoded(PlayExchanges(fight.id, (lead,))), answers=answers)
    campaign.drafts.keep(WAITING_ACTION, begun)
    referee = typing_referee(campaign)
    assert referee.waiting.question.who.id == fight["Thug 1"].id
    referee.answer(referee.waiting.key, (6, 5))
    assert not referee.in_progress and not fight.arena.places[fight["B"].id].acted


def test_a_fighter_who_is_removed_in_mid_roll_puts_it_on_hold(gm, campaign):
    fight = Brawl(campaign, hero(), thug=2)
    thug = fight["Thug 1"].id
    sit_down(gm, campaign)
    gm.click("Thug 1")
    gm.dice(5)
    FIGHTS.move(gm.campaign, fight.id, lineup.remove, [thug])
    gm.settle()
    assert "no longer there" in gm.words()
    gm.press("Ctrl+Down", "Ctrl+Space")
    assert gm.session.referee.waiting_action() == PlayExchanges(fight.id)


def test_marking_a_fighter_as_done_in_mid_roll_begins_no_pass(campaign):
    fight = Brawl(campaign, hero(weapon="bow"), thug=1)
    fight.declare("Thug", acted=True)
    referee = typing_referee(campaign)
    referee.start(PlayExchanges(fight.id, (fight["Nicolas"].id,)))
    fight.declare("Nicolas", acted=True)
    assert referee.objection.in_words() == "Nicolas has already acted."


def test_a_duel_follows_its_forms_through_a_refusal_and_a_restart(gm, campaign):
    ROSTER.enlist(campaign, [hero()])
    sit_down(gm, campaign)
    gm.click("Tests")
    gm.click("Duel")
    gm.choose("Against", "Thug")
    gm.dice(9)
    assert told(gm) == ["Success (MR 1)"] and "otherwise, Thug loses" in gm.words()
    gm.click(gm.screen.first.energy.add)
    gm.pick(POWER)
    gm.click(gm.screen.first.chips[2])
    assert told(gm) == ["Very good success (MR 4)"]
    gm.choose("Talent", "Surgery  X")
    assert "Nicolas: this talent cannot be used untrained" in gm.words()
    gm.press("Ctrl+Z")
    gm.restart()
    assert gm.button("Duel").isChecked() and gm.screen.first.chips[2].isChecked()
    assert told(gm) == ["Very good success (MR 4)"]
    gm.dice(3)
    assert gm.log()[-1].endswith("Nicolas wins.") and body.ps(gm.named(Hero, "Nicolas")) == 3
    assert not gm.screen.first.energy.points


def test_a_groups_test_from_the_fight_is_changed_for_that_group(gm, campaign):
    fight = Brawl(campaign, hero(), thug=2)
    sit_down(gm, campaign)
    thugs = fight["Thug 1"].id, fight["Thug 2"].id
    gm.session.referee.start(TakeTest(thugs, Attempt(Formula("body", "action")), "Leap"))
    gm.click("Tests")
    gm.dice(7)
    gm.click("Easy +2")
    gm.dice(8)
    assert [line.partition(" (")[0] for line in gm.log()[-2:]] == [
        "Thug 1 passes the “Leap” test",
        "Thug 2 narrowly fails the “Leap” test",
    ]


def test_beside_the_sheet_a_difficulty_changes_the_waiting_test_and_no_other(gm, campaign):
    ROSTER.enlist(campaign, [hero()])
    sit_down(gm, campaign)
    gm.click_cell("Notice")
    before = gm.session.referee.waiting.question.against
    gm.choose("Difficulty", "Hard −2")
    assert gm.session.referee.waiting.question.against == before - 2
    gm.dice(5)
    gm.click_cell("Notice")
    assert gm.session.referee.waiting.question.against == before


def test_the_care_form_changes_the_surgery_that_waits(gm, campaign):
    ROSTER.enlist(campaign, [body.lose(BOOK, hero(), "left_arm", 4), hero("Surgeon")])
    sit_down(gm, campaign)
    gm.click("Care…")
    gm.click("Roll")
    assert "on a failure, the limb is lost" in gm.words()
    gm.dice(6)
    assert told(gm) == ["Surgeon › Nicolas", "Success (MR 1)"]
    gm.click("Care…")
    gm.fill("Difficulty", "2\t")
    gm.click("Roll")
    assert told(gm)[1:] == ["Good success (MR 3)"] and not gm.session.referee.parked_action()


def test_the_damage_form_changes_the_harm_that_waits(gm, campaign):
    ROSTER.enlist(campaign, [hero()])
    sit_down(gm, campaign)
    gm.click("Damage…")
    gm.choose("Or as a weapon", "Knife C/–")
    gm.press("Return")
    gm.dice(2)
    gm.click("Damage…")
    gm.fill("MR", "4\n")
    assert told(gm) == ["Nicolas", "Torso"] and "+4 to the total" in gm.words()


def test_the_poison_form_changes_the_resistance_that_waits(gm, campaign):
    ROSTER.enlist(campaign, [hero()])
    sit_down(gm, campaign)
    gm.click("Poison…")
    gm.choose("Name", "Viper venom · poison")
    gm.click("Roll")
    before = gm.session.referee.waiting.question.against
    gm.click("Poison…")
    gm.click("Energy")
    gm.pick(POWER)
    gm.click("Roll")
    gm.dice(before + 1)
    assert gm.log()[-1].startswith("Nicolas resists (Viper venom)")


def test_the_clock_tells_each_check_as_it_lands(gm, campaign):
    ROSTER.enlist(campaign, [body.lose(BOOK, hero(name), "torso", 2) for name in "AB"])
    sit_down(gm, campaign)
    gm.press("Ctrl+Shift+C")
    gm.click("+ 1 day")
    assert "on a failure, no PV comes back, and a 12 costs one" in gm.words()
    gm.dice(4)
    assert told(gm) == ["Time goes by: 1 day", "Regains 1 PV in the torso"]
    gm.dice(12)
    assert gm.log()[-2:] == ["A regains 1 PV.", "B loses 1 PV."]


def test_the_end_of_a_pass_says_that_a_life_is_at_stake(gm, campaign):
    fight = Brawl(campaign, body.lose(BOOK, hero(), "head", 3), hero("B"), thug=1)
    fight.end_pass()
    sit_down(gm, campaign)
    gm.press("Ctrl+E")
    assert "on a failure, Nicolas dies" in gm.words()
    gm.dice(12)
    assert "Nicolas dies" in told(gm)
