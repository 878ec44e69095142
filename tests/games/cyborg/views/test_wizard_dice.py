"""The wizard when its dice are thrown at the table."""

import shutil
from pathlib import Path

import pytest

from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.ui.widgets.roll_panel import RollPanel
from tests.support.roll_panel import click_die, field_place, panel_of, told

STATS = "5262", "1111", "6543", "4444", "3332", "6661"


@pytest.fixture
def wizard(gm, campaign):
    """On the stats of Véga, whom Inès plays."""
    gm.start(campaign.path).session.set_typist("everybody")
    gm.click("New cyborg")
    gm.type("Véga\tInès")
    gm.click("Next")
    return gm.screen.wizard


def question(gm):
    return panel_of(gm).prompt.question.accessibleName()


def summary(gm):
    return [len(part.lines) for part in gm.screen.wizard.presenter.summary()]


@pytest.mark.parametrize("typist", ["players", "everybody"])
def test_a_whole_cyborg_is_made_of_typed_dice_in_a_field_that_never_moves(gm, wizard, typist):
    gm.session.set_typist(typist)
    assert "Inès rolls, for Véga" in gm.words() and question(gm) == "Strength · 4D6"
    assert told(gm) == [] and summary(gm) == [0, 0, 0]
    places = set()
    for die in (*STATS, "", "27", "", 1, 1, 8, 3, 4, 3, 20, 5):
        places.add(field_place(gm))
        gm.dice(die)
    assert len(places) == 1
    assert told(gm) == ["Melee", "Driving", "Camouflage", "Spot"]
    gm.dice("")
    gm.click("Spend them for me")
    gm.click("Next")
    gm.click("Finish")
    (cyborg,) = gm.campaign.all(Cyborg)
    assert list(cyborg.stats.values()) == [13, 3, 15, 12, 9, 18]
    assert (cyborg.max_health, cyborg.owned[3:]) == (37, ("driving", "camouflage", "spot"))


def test_each_result_is_told_as_it_lands_and_nothing_before(gm, wizard):
    gm.dice("5262")
    assert told(gm) == ["13"] and "5 + 6 + 2" in gm.words() and summary(gm) == [1, 0, 0]
    gm.dice("7777")
    assert "type 1 to 6" in gm.words() and told(gm) == ["13"]
    gm.press("Escape", "Return")
    assert summary(gm) == [2, 0, 0]
    gm.click("Roll the rest")
    assert summary(gm) == [6, 0, 0]
    gm.dice("")
    assert question(gm) == "Health · 10D4" and summary(gm) == [6, 0, 0]
    gm.dice("1234123412", "")
    assert wizard.draft.cyborg.max_health == 33 and summary(gm) == [6, 2, 3]
    gm.dice(8)
    assert summary(gm) == [6, 2, 3]
    gm.dice(3)
    assert summary(gm) == [6, 2, 4]


@pytest.mark.parametrize("key", ["Escape", "Ctrl+Z"])
def test_a_click_corrects_a_die_and_the_first_can_be_had_back(gm, wizard, key):
    gm.dice(*STATS[:2])
    click_die(gm, "5 2 6 2")
    gm.dice("6666")
    assert told(gm) == ["18", "3"] and question(gm) == "Dexterity · 4D6"
    gm.press(key)
    assert told(gm) == ["13", "3"]
    gm.press("Escape", "Escape")
    assert told(gm) == ["13", "3"]


def test_the_keyboard_reaches_a_thrown_die_too(gm, wizard):
    gm.dice(*STATS[:2])
    gm.press("Ctrl+U")
    gm.pick("Strength")
    gm.dice("6666")
    assert told(gm) == ["18", "3"]


def test_it_reopens_in_mid_roll_and_undo_takes_back_the_last_die(gm, wizard):
    gm.dice(*STATS[:3])
    assert gm.session.undo_title() == "the last die"
    gm.press("Ctrl+Z")
    assert told(gm) == ["13", "3"]
    gm.restart()
    assert told(gm) == ["13", "3"] and question(gm) == "Dexterity · 4D6"
    gm.press("Ctrl+Z")
    gm.dice("2222")
    assert told(gm) == ["13", "6"]


def test_going_on_rolls_what_was_awaited_says_so_and_back_never_rerolls(gm, wizard):
    gm.dice("5262")
    gm.click("6. Review")
    assert "left to chance" in gm.words()
    gm.press("Ctrl+Z")
    assert told(gm) == ["13"]
    gm.click("6. Review")
    made = wizard.draft.cyborg
    for _step in range(5):
        gm.click("Back")
    gm.click("6. Review")
    assert "left to chance" not in gm.words()
    gm.click("Finish")
    assert gm.campaign.all(Cyborg) == [made] and made.stats["strength"] == 13


def test_the_setting_counts_at_once_and_keeps_the_dice_that_were_seen(gm, campaign):
    gm.start(campaign.path).click("New cyborg")
    gm.click("Next")
    stats = gm.screen.wizard.draft.cyborg.stats
    assert not gm.visible(RollPanel)
    gm.session.set_typist("players")
    gm.settle()
    assert told(gm) == [str(value) for value in stats.values()]
    gm.dice("")
    assert question(gm) == "Health · 10D4"
    gm.session.set_typist("nobody")
    gm.settle()
    assert not gm.visible(RollPanel) and summary(gm) == [6, 2, 0]


def test_a_random_cyborg_is_still_one_click(gm, campaign):
    gm.start(campaign.path).session.set_typist("everybody")
    gm.click("Random cyborg")
    assert len(gm.campaign.all(Cyborg)) == gm.clicks == 1


def test_on_25_a_die_chooses_nothing_and_the_player_may_name_a_skill(gm, wizard):
    gm.click("4. Skills")
    gm.dice(20, 6, 4)
    assert told(gm) == ["The player’s choice"]
    gm.click("New skill…")
    gm.type("Karaoké")
    gm.click("Add")
    gm.dice(8, 3)
    assert told(gm) == ["The player’s choice", "Karaoké", "Driving"]


def test_rolling_again_awaits_every_die_even_of_a_draw_that_was_corrected_away(gm, wizard):
    gm.click("4. Skills")
    gm.dice(1, 1, 8, 3)
    click_die(gm, "1")
    gm.dice(6)
    assert told(gm) == ["Camouflage"]
    gm.click("Roll again")
    gm.dice(1, 1)
    assert told(gm) == ["Melee"] and summary(gm) == [6, 2, 3]


def test_a_veterans_missions_are_awaited_and_the_rest_stops_at_a_choice(gm, wizard):
    gm.click("Back")
    gm.fill("Missions behind it, for a veteran", "4\t")
    gm.click("6. Career")
    health = wizard.draft.cyborg.max_health
    assert wizard.presenter.summary()[1].lines[0] == ("Health", str(health))
    gm.dice(6)
    assert told(gm) == ["Maximum health +6"]
    assert wizard.presenter.summary()[1].lines[0] == ("Health", str(health + 6))
    gm.click("Roll the rest")
    assert told(gm)[3:] == ["Initiate"]
    gm.click("Will")
    gm.click("Speed")
    gm.dice(2, "")
    gm.click("Finish")
    (veteran,) = gm.campaign.all(Cyborg)
    assert (veteran.missions, veteran.promotions[0].stats) == (4, ("will", "speed"))


@pytest.mark.parametrize("typist", ["nobody", "everybody"])
def test_a_draft_of_the_first_release_opens_with_the_same_cyborg(gm, tmp_path, typist):
    frozen = Path(__file__).parents[3] / "formats" / "1-drafts.cyborg"
    gm.start(shutil.copy(frozen, tmp_path / "drafts.cyborg")).session.set_typist(typist)
    gm.session.referee.cancel()
    gm.session.go("squad")
    gm.click("6. Review")
    assert "left to chance" not in gm.words()
    gm.click("Finish")
    cyborg = gm.named(Cyborg, "Half made")
    assert list(cyborg.stats.values()) == [9, 15, 15, 15, 16, 12]
    assert (cyborg.max_health, cyborg.owned[3:]) == (41, ("camouflage", "sabotage", "driving"))


def test_a_total_is_refused_with_an_example_and_the_last_die_takes_the_field_away(gm, wizard):
    gm.dice(14)
    assert "Type each of the 4 dice, such as 1234." in gm.words()
    gm.dice(*STATS)
    assert not panel_of(gm).field.isVisible() and not panel_of(gm).go.isVisible()
    click_die(gm, "6 6 6 1")
    gm.dice("6662", "")
    assert question(gm).startswith("Health") and panel_of(gm).field.hasFocus()
    gm.dice("27", "", 8)
    assert told(gm) == ["Result to come"]


def test_the_side_panel_has_the_health_that_is_told_while_a_promotion_waits(gm, wizard):
    wizard.presenter.draft.set_missions(3)
    wizard.presenter.go_to(5)
    gm.settle()
    health = wizard.presenter.draft.cyborg.max_health
    gm.dice(3, 1, 5)
    assert wizard.presenter.summary()[1].lines[0] == ("Health", str(health + 9))
