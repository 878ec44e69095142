"""The moment of the roll at the real window: what is told, what is at stake, and what may change.

Kit shoots with 9 dice and defends with 7. A guard shoots with 6 and defends with 4.
"""

import pytest
from msgspec.structs import astuple, replace
from PySide6.QtWidgets import QLabel, QScrollArea

from cyborg_gui.games.anarchy.play.fights import FIGHTS, MANUAL_EDITS
from cyborg_gui.games.anarchy.play.team import ROSTER
from cyborg_gui.games.anarchy.rules import deeds
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.reports.players_view import players_view
from tests.support.anarchy import Skirmish, arena_of, at, runner
from tests.support.gm import plain
from tests.support.playing import stored
from tests.support.roll_panel import click_die, field_place, panel_of

GUARD = "Security guard"
LATE = "Declared late"


def told(gm):
    return [plain(line.text) for line in panel_of(gm).account.lines if not line.is_headline]


def headlines(gm):
    return [line.text for line in panel_of(gm).account.lines if line.is_headline]


def awaited(gm):
    return plain(panel_of(gm).prompt.question.accessibleName())


def stakes(gm):
    return plain(panel_of(gm).prompt.stakes.text())


def set_number(gm, name, value):
    gm.fill(name, f"{value}\n")


def test_each_result_is_told_as_its_die_lands_and_the_field_never_moves(gm, fight):
    fight(runner(player="Ann"))
    before = stored(gm.campaign)
    place = field_place(gm)
    assert "Ann rolls, for Kit" in gm.words()
    gm.dice("3 1")
    assert told(gm) == ["3 successes, one 1"]
    assert panel_of(gm).account.lines[0].detail == "9 dice: Agility 5 + Firearms 4"
    assert awaited(gm) == "Defence · 4 dice"
    assert (
        stakes(gm) == "1 % chance · it takes 4 successes · on a failure, 6 physical damage or more"
    )
    gm.dice("1 0")
    assert told(gm) == [
        "3 successes, one 1",
        "1 success",
        "Hit, 2 net successes",
        "8 physical damage",
    ]
    assert stakes(gm) == "Each 4 or more stops 1 of the 8 physical damage"
    assert field_place(gm) == place
    assert stored(gm.campaign) == before
    gm.dice(3)
    assert told(gm)[-2:] == ["3 points stopped", f"{GUARD} takes 5 physical damage"]


def test_a_miss_and_a_complication_are_said(gm, fight):
    fight()
    gm.dice("1 2", "2 0")
    assert told(gm) == ["1 success, two 1s: complication", "2 successes", "Miss"]


def test_the_armour_roll_says_what_it_takes_to_stay_up(gm, fight):
    fight(runner(physical=5))
    gm.click("Pass")
    gm.dice("1 0", "0 0")  # 7P on the 5 boxes that are left: 3 must be stopped, of 6 dice.
    assert stakes(gm) == "66 % chance · it takes 3 dice of 4 or more · on a failure, Kit falls"


def test_cards_and_the_players_follow_a_group_attack(gm, fight):
    fight(guard=2)
    gm.click("Pass")
    gm.click("All 2")
    gm.dice("2 0", "1 0", 3)
    card = gm.card("Kit")[2]
    assert (card.before, card.value) == ("unhurt", "4P/10")
    assert at(gm, "Kit")[0].physical == 0
    rolls = players_view(gm.campaign, gm.session.game, gm.session.referee.so_far()).rolls
    assert [roll.verdict for roll in rolls] == ["", "", "hit, 1 net success"]


def test_initiative_is_told_in_the_order_of_the_dice(gm, campaign):
    Skirmish(campaign, runner(), runner("Bo"), start=False, guard=1)
    gm.start(campaign.path)
    gm.session.set_typist("everybody")
    gm.click("Fight")
    gm.click("Start")
    assert stakes(gm) == "Type the two dice alone, from 2 to 12: the program adds the +5."
    gm.dice(3, 11)
    assert told(gm) == ["8", "16"]
    gm.dice(7)
    assert told(gm) == ["8", "16", "10"]


def test_a_players_attack_pauses_before_the_programs_defence(gm, fight):
    fight()
    gm.session.set_typist("players")
    gm.dice("1 0")
    assert awaited(gm) == "Defence · 4 dice"
    gm.click("Kit: Edge, reroll")
    assert awaited(gm) == "Attack · reroll · 8 dice"
    gm.dice(4)
    assert told(gm) == ["1 success", "5 successes in all"] and LATE not in gm.words()
    gm.press("Return")
    assert not gm.session.referee.in_progress and at(gm, "Kit")[0].edge_spent == 1


def test_there_is_no_pause_for_a_gm_who_types_no_dice(gm, fight):
    fight()
    gm.session.set_typist("nobody")
    gm.click("Attack")
    assert not gm.session.referee.in_progress and at(gm, "Kit")[1].acted


def test_the_defender_takes_edge_knowing_the_attack(gm, fight):
    fight()
    gm.click("Pass")
    gm.dice("3 0")
    gm.click("Kit: Edge, 4+")
    assert awaited(gm) == "Defence · 4s count · 7 dice" and told(gm) == ["3 successes"]
    gm.dice("2 0")
    assert "Kit: Edge, reroll" not in gm.words(), "one point a test"
    gm.dice(0)
    assert at(gm, "Kit")[0].edge_spent == 1 and LATE not in gm.words()


def test_edge_rerolls_a_defence_until_the_armour_is_rolled(gm, fight):
    fight()
    gm.click("Pass")
    gm.dice("3 0", "2 0")
    gm.click("Kit: Edge, reroll")
    assert "it takes 2 successes" in stakes(gm)
    gm.dice(2)
    assert told(gm)[-2:] == ["4 successes in all", "Miss"] and at(gm, "Kit")[0].physical == 0


def test_a_late_declaration_is_played_and_says_so(gm, fight):
    fight()
    gm.dice("2 0", "1 0")
    assert "Kit: Edge" not in gm.words()
    gm.press("Ctrl+Shift+U")
    gm.pick("Kit rerolls the misses (late)")
    assert LATE in gm.words()
    gm.dice(1, 0)
    assert at(gm, GUARD)[0].physical == 6 + 2
    assert LATE not in gm.words()


@pytest.mark.parametrize("way", ["chip", "menu"])
def test_a_total_dodge_in_the_pause_serves_that_defence_and_no_earlier_one(gm, fight, way):
    fight(guard=2)
    gm.click_card(f"{GUARD} 1")
    gm.press("Ctrl+T")
    gm.click("All 2")
    gm.dice("0 0", "1 0", "3 0")
    assert awaited(gm) == "Defence · 5 dice"
    if way == "chip":
        gm.click("Total dodge (1 point)")
    else:
        gm.card_menu("Kit", "Other actions", "Interrupt to dodge")
    assert awaited(gm) == "Defence · 7 dice" and told(gm)[-1] == "3 successes"
    gm.dice("2 0", 2)
    kit, place = at(gm, "Kit")
    assert (kit.physical, kit.anarchy, place.total_dodge, place.acted) == (0, 2, True, True)


def test_a_dodge_after_ones_narration_is_pointed_out_and_giving_up_costs_nothing(gm, fight):
    fight()
    gm.click("Pass")
    before = stored(gm.campaign)
    gm.dice("3 0")
    gm.click("Total dodge (1 point)")
    assert "Kit: its narration is over" in gm.words()
    gm.click("Give up")
    assert stored(gm.campaign) == before
    gm.dice("3 0")
    assert awaited(gm) == "Defence · 7 dice"


def test_edge_is_not_spent_again_by_the_next_attack(gm, fight):
    fight(runner(), runner("Bo"))
    gm.dice("0 0", "1 0")
    gm.click_card("Kit")
    gm.click("Edge")
    gm.dice("0 0", "1 0")
    assert at(gm, "Kit")[0].edge_spent == 1 and awaited(gm) == "Attack · 9 dice"


@pytest.mark.parametrize("deed", ["attack", "pass"])
def test_an_interruption_puts_the_attack_on_hold_and_it_comes_back(gm, fight, deed):
    fight(runner(), runner("Bo"))
    gm.dice("3 0")
    gm.card_menu("Bo", "Other actions", "Interrupt: 1 Anarchy point (it should come before")
    assert "A roll is on hold · Kit" in gm.words()
    if deed == "attack":
        gm.dice("0 0", "1 0")
    else:
        gm.click("Pass")
    meanwhile = ["No success", "1 success", "Miss"] if deed == "attack" else []
    assert told(gm) == ["3 successes", *meanwhile] and awaited(gm).startswith("Defence")
    assert gm.screen.tracker.presenter.selection.actors == (at(gm, "Kit")[0].id,)


def test_a_pool_that_grew_asks_for_the_extra_dice_only(gm, fight):
    fight()
    gm.dice("3 0")
    set_number(gm, "Modifier", 2)
    assert awaited(gm) == "Attack · +2 dice" and LATE in gm.words()
    gm.dice("1 0")
    assert told(gm) == ["4 successes"]


def test_a_typed_count_is_asked_again_if_the_pool_shrank(gm, fight):
    fight()
    gm.dice("3 1")
    set_number(gm, "Behind cover", 2)
    assert awaited(gm) == "Attack · 7 dice"
    assert stakes(gm) == "The roll has changed. It was 3 successes, one 1 (9D6)."


def test_a_typed_count_is_asked_again_if_it_now_hits_on_4(gm, fight):
    fight()
    gm.dice("3 0")
    gm.click("Declare…")
    gm.pick("Kit hits on 4 too (late)")
    assert awaited(gm) == "Attack · 4s count · 9 dice" and "It was 3 successes (9D6)" in stakes(gm)


def test_real_faces_are_cut_kept_in_reserve_and_read_again_on_4(gm, fight):
    fight()
    gm.press("Return")
    (thrown,) = gm.session.referee.correctable()

    def hits(count, face):
        return str(sum(die >= face for die in thrown.answer[:count]))

    set_number(gm, "Modifier", -4)
    assert told(gm)[0].split()[0] == hits(5, 5) and awaited(gm).startswith("Defence")
    set_number(gm, "Modifier", 0)
    assert gm.session.referee.correctable()[0].answer == thrown.answer
    gm.click("Declare…")
    gm.pick("Kit hits on 4 too")
    assert told(gm)[0].split()[0] == hits(9, 4) and awaited(gm).startswith("Defence")


def test_the_defence_takes_a_modifier_in_the_pause_without_being_late(gm, fight):
    fight()
    gm.dice("3 0")
    set_number(gm, "Defence", 2)
    assert awaited(gm) == "Defence · 6 dice" and LATE not in gm.words()


def test_a_shot_that_goes_out_of_range_keeps_its_dice(gm, fight):
    fight()
    gm.dice("3 0")
    set_number(gm, "Distance", 61)
    assert stakes(gm) == "Out of range: it carries 60 m"
    set_number(gm, "Distance", 8)
    assert told(gm) == ["3 successes"]


def test_a_health_set_by_hand_counts_in_the_waiting_defence(gm, fight):
    fight()
    gm.dice("3 0")
    MANUAL_EDITS.correct(gm.campaign, replace(at(gm, GUARD)[0], physical=6))
    gm.settle()
    assert awaited(gm) == "Defence · 2 dice"


def test_getting_away_takes_edge_and_a_modifier_while_it_waits(gm, fight):
    fight(runner(), runner("Bo", weapons=("sword",)))
    gm.click("Pass")
    gm.dice("0 0", "1 0")
    gm.screen.tracker.presenter.pick_in_order(at(gm, "Bo")[0].id)
    gm.click("Disengage…")
    gm.click("Disengage")
    gm.dice("2 0")
    assert "it takes 3 successes · on a failure, Bo stays in the melee" in stakes(gm)
    set_number(gm, "Modifier", 1)
    gm.click("Bo: Edge, 4+")
    assert awaited(gm) == "Getting away · 4s count · 8 dice"
    gm.dice("3 0")
    assert told(gm)[-1] == "Bo disengages"


def test_the_dying_hear_their_chance(gm, fight):
    fight(runner(), runner("Bo", physical=19))
    gm.press("Ctrl+Shift+Space")
    assert stakes(gm) == "59 % chance · more successes than 1s · on a failure, Bo dies"


def test_a_test_pauses_for_edge_and_follows_its_form(gm, campaign):
    ROSTER.enlist(campaign, [runner()])
    gm.start(campaign.path)
    gm.session.set_typist("players")
    gm.click("Tests")
    place = field_place(gm)
    gm.dice("2 0")
    assert stakes(gm) == "The test succeeds (47 %) if these dice give 2 successes at most."
    assert field_place(gm) == place
    gm.click("4D")
    assert awaited(gm) == "Difficulty · 4 dice"
    gm.click("Kit: Edge, reroll")
    gm.restart()
    gm.click("Tests")
    assert gm.screen.against.value() == 4 and gm.screen.first.edge.value() == "after"
    gm.dice(2)
    assert told(gm)[-1] == "Success" and gm.named(Runner, "Kit").edge_spent == 1
    assert gm.screen.first.edge.value() == ""


def test_a_modifier_after_the_dice_of_a_test_is_late(gm, campaign):
    ROSTER.enlist(campaign, [runner()])
    gm.start(campaign.path)
    gm.session.set_typist("everybody")
    gm.click("Tests")
    gm.dice("2 0")
    set_number(gm, gm.screen.first.modifier, 1)
    assert awaited(gm) == "Perception · +1 die" and LATE in gm.words()


def test_the_tests_screen_opens_on_a_runner_made_after_it_was_first_seen(gm, campaign):
    gm.start(campaign.path)
    gm.click("Tests")
    ROSTER.enlist(gm.campaign, [runner()])
    gm.settle()
    assert gm.screen.first.who.currentText() == "Kit"


def test_a_test_beside_the_sheet_changes_while_it_waits(gm, campaign):
    ROSTER.enlist(campaign, [runner()])
    gm.start(campaign.path)
    gm.session.set_typist("everybody")
    gm.click("Perception")
    set_number(gm, gm.screen.declarations.modifier, 2)
    gm.click("Kit: Edge, 4+")
    assert awaited(gm) == "Perception · 4s count · 7 dice"
    gm.dice("3 0")
    gm.choose(gm.screen.difficulty, "Against 4 dice")
    gm.dice("3 0")
    assert told(gm) == ["3 successes", "3 successes", "Success"]


def test_once_all_have_acted_a_click_chooses_who_acts_again(gm, fight):
    fight()
    gm.press("Ctrl+Shift+Return", "Ctrl+Shift+Return")
    assert panel_of(gm).go.text() == "End the turn" and "Heavy pistol" not in gm.words()
    gm.click_card(GUARD)
    assert awaited(gm) == "Attack · 6 dice" and f"{GUARD}: its action is spent" in gm.words()


def test_a_click_on_a_reroll_corrects_it_and_keeps_the_defence(gm, fight):
    fight()
    gm.dice("1 0")
    gm.click("Kit: Edge, reroll")
    gm.dice(4, "2 0")
    click_die(gm, "4")
    gm.dice(2)
    assert told(gm)[1:4] == ["3 successes in all", "2 successes", "Hit, 1 net success"]


def narrator(gm):
    return next(tile.title for tile in gm.screen.tracker.order.list.tiles if tile.strong)


def test_raising_anothers_initiative_steals_no_turn(gm, fight):
    fight(runner(), runner("Bo"))
    gm.click("Pass")
    gm.card_menu(GUARD, "State", "This turn’s figures")
    set_number(gm, "Initiative", 30)
    assert at(gm, GUARD)[1].initiative.value == 30 and narrator(gm) == "Bo"
    gm.click("Pass")
    assert narrator(gm) == GUARD


@pytest.mark.parametrize("name", ["Bo", GUARD])
def test_nor_does_an_initiative_in_another_world(gm, fight, name):
    fight(runner(), runner("Bo"))
    gm.click("Pass")
    gm.card_menu(name, "State", "Initiative", "Astral")
    gm.dice(12)
    assert narrator(gm) == "Bo"


def test_picking_the_kind_of_initiative_that_is_ticked_changes_nothing(gm, fight):
    fight()
    before = stored(gm.campaign)
    gm.card_menu(GUARD, "State", "Initiative", "Physical")
    assert stored(gm.campaign) == before


def test_six_fighters_and_the_roll_fit_a_small_window(gm, fight):
    fight(runner(), runner("Bo"), runner("Cy"), guard=3)
    gm.window.resize(1024, 600)
    gm.dice("3 0", "1 0")
    scrolling = [*gm.screen.tracker.lists, panel_of(gm).account, *gm.visible(QScrollArea)]
    assert not any(each.verticalScrollBar().maximum() for each in scrolling)


def test_each_attack_of_a_group_is_named_while_it_waits(gm, fight):
    fight(guard=2)
    gm.click("Pass")
    gm.click("All 2")
    gm.dice("0 0")
    assert headlines(gm) == [f"{GUARD} 1 › Kit"]
    (seen,) = players_view(gm.campaign, gm.session.game, gm.session.referee.so_far()).rolls
    assert f"{GUARD} 1 › Kit · Attack" in astuple(seen)
    gm.dice("1 0", "1 0")
    assert headlines(gm) == [f"{GUARD} 1 misses Kit", f"{GUARD} 2 › Kit"]


def test_the_pause_for_edge_comes_before_the_armour_if_the_defence_has_no_dice(gm, fight):
    fight()
    guard = at(gm, GUARD)[0].id
    FIGHTS.move(gm.campaign, arena_of(gm).fight.id, deeds.set_marks, [guard], defences=2)
    gm.session.set_typist("players")
    gm.dice("1 0")
    assert awaited(gm).startswith("Armour")
    gm.click("Kit: Edge, reroll")
    gm.dice(2)
    assert told(gm)[1] == "3 successes in all" and LATE not in gm.words()


def test_dice_already_thrown_stay_in_view_while_a_pool_grows(gm, fight):
    fight()
    gm.dice("3 1", "1 0")
    set_number(gm, "Modifier", 2)
    assert awaited(gm) == "Attack · +2 dice"
    attack, defence = panel_of(gm).account.lines
    assert (attack.label, defence.label) == ("Attack", "Defence")
    assert (attack.text, defence.text) == ("3 successes, one 1", "1 success")
    assert attack.detail == "Kit · 9D6 · already thrown, and kept"
    gm.dice("1 0")
    assert told(gm) == [
        "4 successes, one 1",
        "1 success",
        "Hit, 3 net successes",
        "9 physical damage",
    ]


def test_the_account_counts_the_boxes_taken_as_the_card_does(gm, fight):
    fight()
    gm.click("Pass")
    gm.dice("2 0", "1 0", 3)
    assert gm.card("Kit")[2].value == "4P/10"
    assert panel_of(gm).account.lines[-1].detail == "in all, 4 physical damage of 10 boxes · −1 die"


def test_a_long_defence_line_is_wrapped_and_not_cut(gm, fight):
    fight()
    (line,) = (each for each in gm.visible(QLabel) if each.text().startswith("Defence, 4 dice"))
    assert line.wordWrap() and line.text().endswith("Logic 3 + Agility 3 − flat penalty 2")
