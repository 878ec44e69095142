"""The moment of the roll, with real keys and clicks."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel, QMenu

from cyborg_gui.games import GAMES
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Opponent
from cyborg_gui.store.log import Search
from tests.support.cyborg import Skirmish, recruit
from tests.support.gm import CTRL
from tests.support.playing import stored


@pytest.fixture
def fight(gm, campaign):
    """Kessler, played by Inès, is to shoot the spitter at 71. Every die is typed."""
    Skirmish(
        campaign, recruit(player="Inès"), recruit("Véga"), recruit("Moloch"), spitter=1, guard=2
    )
    gm.start(campaign.path).session.set_typist("everybody")
    gm.click("Sawn-off shotgun")
    return gm.screen.tracker.panel.dice


def attacks(gm):
    return [e.fact for e in gm.campaign.log.latest(Search()) if hasattr(e.fact, "shots")]


def told(panel):
    return [line.text for line in panel.account.lines]


def thrown(gm):
    return [asked.answer[0] for asked in gm.session.referee.correctable()]


def click_die(gm, panel, number):
    """Finds it as the pointer would, by what lies under each point."""
    view = panel.account
    points = (QPoint(20, y) for y in range(view.viewport().height()))
    gm.click(view.viewport(), next(at for at in points if view.anchorAt(at) == f"#{number}"))


def test_the_awaited_die_is_the_largest_thing_and_says_all_that_is_at_stake(gm, fight):
    assert "Inès rolls, for Kessler" in gm.words() and "Attack · D100 ≤ 71" in gm.words()
    gm.dice(11)
    assert "The GM rolls, for Spitter" in gm.words() and "Dodge · D100 ≤ 20" in gm.words()
    assert "20 % chance · on a failure, 8 damage" in gm.words()
    largest = max(label.font().pixelSize() for label in gm.visible(QLabel))
    assert fight.prompt.question.face().pixelSize() > largest


def test_each_result_is_told_as_its_die_lands_and_the_field_never_moves(gm, fight):
    MANUAL_EDITS.correct(gm.campaign, replace(gm.named(Opponent, "Spitter"), health=3))
    gm.press("F11")
    gm.settle()
    places = {fight.field.mapTo(gm.window, QPoint())}
    seen = []
    for die in (11, 90, 1):
        gm.dice(die)
        seen.append(told(fight))
        places.add(fight.field.mapTo(gm.window, QPoint()))
    assert seen[0] == ["Hit"]
    assert seen[1] == ["Hit", "Failure", "8 damage", "Spitter drops to −5"]
    assert len(seen[2]) == 5 and "pierced" in seen[2][-1]
    assert "on a failure, Spitter faints" in gm.words()
    card = gm.card("Spitter")[2]
    assert (card.before, card.value, gm.named(Opponent, "Spitter").health) == ("3", "−5 / 18", 3)
    players = gm.session.players.presenter.view
    assert [(roll.dice, roll.verdict) for roll in players.rolls] == [
        ("11", "hit"),
        ("90", "failure"),
    ]
    assert players.foes[0].health == "badly hurt" and "Spitter" not in repr(players)
    gm.dice(2)
    gm.click_card("Guard 1")
    places.add(fight.field.mapTo(gm.window, QPoint()))
    assert len(places) == 1


def test_a_modifier_clicked_while_the_die_is_awaited_counts(gm, fight):
    gm.click("Attack")
    gm.click("Point blank +15")
    assert "Attack · D100 ≤ 86" in gm.words()
    gm.dice(85)
    assert told(fight) == ["Hit"]


def test_a_change_that_turns_a_hit_into_a_miss_waits_for_enter_and_can_be_undone(gm, fight):
    gm.dice(65)
    gm.click("Cover −15")
    assert ("Miss" in told(fight), attacks(gm)) == (True, [])
    gm.dice(40)
    assert "No die is awaited." in gm.words() and not attacks(gm)
    gm.press("Escape", "Ctrl+Z")
    assert told(fight) == ["Hit"]
    gm.click("Cover −15")
    gm.press("Return")
    assert [(a.chance.value, a.shots[0].die) for a in attacks(gm)] == [(56, 65)]


def test_a_click_on_another_foe_while_a_die_is_awaited_hits_that_foe(gm, fight):
    gm.dice(11)
    gm.click_card("Guard 2")
    assert "The GM rolls, for Guard 2" in gm.words()
    gm.dice(99)
    assert [attack.shots[0].die for attack in attacks(gm)] == [11]
    assert gm.named(Opponent, "Guard 2").health < 10 and gm.named(Opponent, "Spitter").health == 18


def test_another_attacker_puts_the_roll_on_hold_and_it_comes_back(gm, fight):
    gm.dice(11)
    gm.click_card("Véga")
    assert "A roll is on hold · Kessler" in gm.words() and "Véga rolls" in gm.words()
    gm.click_card("Kessler")
    assert told(fight) == ["Hit"]
    gm.click_card("Véga")
    gm.dice(99)
    assert told(fight) == ["Hit", "Meanwhile", "Véga misses Spitter", "Miss"]
    assert "Resumed · The GM rolls, for Spitter" in gm.words()
    gm.dice(99)
    assert [attack.attacker.name for attack in attacks(gm)] == ["Véga", "Kessler"]


def test_an_attack_that_has_become_impossible_says_why_and_keeps_its_dice(gm, fight):
    gm.dice(11)
    gm.card_menu("Kessler", "State", "Paralysed")
    gm.press("Return")
    assert "Kessler can no longer act." in gm.words() and not attacks(gm)
    gm.click("Go on")
    gm.click("Roll the rest")
    assert attacks(gm)[0].shots[0].die == 11


@pytest.mark.parametrize("stop", ["Ctrl+Shift+P", "Ctrl+Shift+E"])
def test_the_attack_of_a_fight_that_stops_is_out_of_the_way_until_it_runs_again(gm, fight, stop):
    gm.dice(11)
    gm.press(stop)
    assert not gm.session.referee.in_progress and "On hold" not in gm.words()
    gm.restart()
    gm.press("Ctrl+Z")
    gm.dice(99)
    assert attacks(gm)[0].shots[0].die == 11


def test_enter_after_a_pause_does_nothing(gm, fight):
    gm.press("Ctrl+Shift+P")
    paused = stored(gm.campaign)
    gm.press("Return", "Space", "Return")
    assert stored(gm.campaign) == paused


def test_a_roll_left_in_an_ended_fight_never_comes_into_the_next(gm, fight):
    gm.dice(11)
    gm.press("Ctrl+Shift+E")
    assert gm.message.startswith("The waiting roll was not applied.")
    Skirmish(gm.campaign, guard=1)
    gm.settle()
    assert "on hold" not in gm.words()
    gm.dice(99)
    assert (len(attacks(gm)), gm.session.referee.in_progress) == (1, False)


def test_redo_brings_back_each_die_and_never_the_attack_that_it_replaced(gm, fight):
    gm.dice(99)
    gm.press("Ctrl+Z")
    gm.click("2")
    gm.dice(21, 90)
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert not gm.session.referee.in_progress
    gm.press("Ctrl+Y", "Ctrl+Y", "Ctrl+Y")
    assert (thrown(gm), attacks(gm)) == ([21, 90], [])


@pytest.mark.parametrize("name", ["Véga", "Spitter"])
def test_a_figure_typed_after_correct_by_hand_is_no_die(gm, fight, name):
    gm.dice(11)
    gm.card_menu(name, "Correct by hand")
    assert "Kessler › Spitter" in gm.words()
    gm.type("5\n")
    assert (thrown(gm), attacks(gm)) == ([11], [])


def test_a_roll_that_ends_on_another_screen_is_told_there(gm, fight):
    gm.dice(11)
    gm.session.go("missions")
    gm.click("Roll the rest")
    assert "Kessler hits Spitter" in gm.words() or "Spitter dodges Kessler" in gm.words()
    gm.click("Close")
    assert not gm.visible(type(fight))


def test_coming_back_from_a_foes_form_leaves_one_panel(gm, fight):
    gm.dice(11)
    gm.card_menu("Spitter", "Correct by hand")
    gm.click("Back")
    assert gm.visible(type(fight)) == [fight]
    gm.press("Alt+Return")
    assert attacks(gm)[0].shots[0].die == 11


def test_damage_that_waits_for_its_first_die_is_held_while_another_attacks(gm, fight):
    gm.card_menu("Spitter", "Damage…")
    gm.type("30\n")
    gm.click_card("Véga")
    assert "A roll is on hold" in gm.words()
    gm.dice(99, 6)
    assert len(attacks(gm)) == 1 and gm.named(Opponent, "Spitter").dead


def test_a_blast_is_headed_by_those_that_it_hurt(gm, fight):
    gm.click("Grenade launcher")
    gm.click_card("Guard 1", CTRL)
    gm.dice(11, 1, 99)
    assert told(fight)[0] == "Kessler hits Guard 1: 13 damage"


def test_the_players_screen_says_whose_die_is_awaited(gm, fight):
    gm.press("F11", "Ctrl+E")
    gm.dice(11)
    assert gm.session.players.presenter.view.turn == "Kessler rolls"


@pytest.mark.parametrize("key", ["Escape", "Ctrl+Z"])
@pytest.mark.parametrize("finished", [False, True])
@pytest.mark.parametrize("corrected", [12, 95, 10])
def test_a_click_corrects_a_die_and_escape_or_undo_brings_the_first_back(
    gm, fight, key, finished, corrected
):
    MANUAL_EDITS.correct(gm.campaign, replace(gm.named(Opponent, "Spitter"), health=12))
    dice = [11, 99] if finished else [11]
    gm.dice(*dice)
    before = stored(gm.campaign)
    click_die(gm, fight, 0)
    assert "It was 11." in gm.words()
    gm.dice(corrected)
    assert thrown(gm)[0] == corrected
    gm.press(key)
    assert (thrown(gm), stored(gm.campaign)) == (dice, before)


def test_give_up_leaves_no_trace(gm, fight):
    before = stored(gm.campaign)
    gm.dice(11)
    gm.click("Give up")
    assert (gm.session.referee.in_progress, stored(gm.campaign)) == (False, before)


def test_undo_brings_back_a_roll_that_escape_gave_up(gm, fight):
    gm.dice(99, 11)
    gm.press("Escape")
    assert "Undo: giving up the roll" in gm.words()
    gm.press("Ctrl+Z")
    assert (thrown(gm), len(attacks(gm))) == ([11], 1)


def test_digits_typed_for_one_attack_never_reach_another(gm, fight):
    gm.type("4")
    gm.click_card("Guard 1")
    assert not fight.field.text()
    gm.type("4")
    gm.click("Pass")
    gm.dice(7)
    assert thrown(gm) == [7]


def test_digits_outlive_a_modifier(gm, fight):
    gm.type("85")
    gm.click("Point blank +15")
    gm.press("Return")
    assert (thrown(gm), told(fight)) == ([85], ["Hit"])


def test_a_foe_acts_with_its_tactics_in_view(gm, fight):
    tactics = "Keeps its distance"
    assert tactics not in gm.words()
    gm.press("Ctrl+E")
    assert tactics in gm.words()


def test_a_driving_die_is_not_shown_under_an_attack(gm, campaign):
    Skirmish(campaign, recruit(), is_chase=True, guard=1)
    gm.start(campaign.path).session.set_typist("everybody")
    gm.session.go("chase")
    gm.press("Ctrl+E")
    assert "on a failure, a slip or an accident" in gm.words() and "attacks" not in gm.words()
    gm.dice(5)
    assert told(gm.screen.tracker.panel.dice) == ["Success"]


def test_a_test_on_the_sheet_takes_a_modifier_while_its_die_is_awaited(gm, campaign):
    Skirmish(campaign, recruit(), start=False)
    gm.start(campaign.path).session.set_typist("everybody")
    gm.click("Firearms")
    gm.fill("Modifier", "-20\n")
    assert "D100 ≤ 51" in gm.words()
    gm.dice(60)
    assert "failure" in gm.log()[-1] and gm.field("Modifier").value() == 0
    assert gm.named(Cyborg, "Kessler").health == 35


def test_the_fight_menu_is_short_and_alike_in_every_game(gm):
    menus = []
    for game in GAMES:
        gm.start(demo=True, game=game).session.go("fight")
        menu = next(a for a in gm.window.menuBar().actions() if a.text() == "Fight").menu()
        lines = [action for action in menu.actions() if not action.isSeparator()]
        inner = [len(each.actions()) for each in menu.findChildren(QMenu)]
        assert len(lines) <= 15 and all(1 < count <= 15 for count in inner)
        menus.append([line.text() for line in lines[1:] if line.text() != "Whole matrix"])
        gm.quit()
    assert menus[0] == menus[1] == menus[2]


def test_each_attack_of_a_group_is_named_while_it_waits(gm, campaign):
    Skirmish(campaign, recruit(), guard=2)
    gm.start(campaign.path).session.set_typist("everybody")
    fight = gm.screen.tracker.panel.dice
    gm.click("All 2")
    last_headings = set()
    gm.dice(99)
    while gm.session.referee.waiting:
        last_headings.add([line.text for line in fight.account.lines if line.is_headline][-1])
        gm.dice(99)
    assert last_headings == {"Guard 1 › Kessler", "Guard 2 › Kessler"}
