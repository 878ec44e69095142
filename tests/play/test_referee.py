import subprocess
import sys
from contextlib import closing

import pytest
from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.engine import lineup
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.cyborg.play.actions import Attack, Check
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import NewEntry
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from tests.support.cyborg import Skirmish, recruit
from tests.support.failures import file_content, refusing
from tests.support.playing import stored


@pytest.fixture
def fight(campaign):
    return Skirmish(campaign, recruit(), shearer=1)


def shoot(fight, typist="everybody"):
    referee = Referee(fight.campaign, Dice(3), typist)
    order = fight.order("Kessler", "Shearer", weapon="sawn_off_shotgun", rounds=2)
    referee.start(Attack(fight.id, order))
    return referee


def give(referee, *dice):
    for die in dice:
        referee.answer(referee.waiting.key, (die,))


def dice_of(referee):
    return [asked.answer[0] for asked in referee.correctable()]


def test_nothing_changes_before_the_last_die_and_it_can_be_cancelled(fight):
    before = stored(fight.campaign)
    referee = shoot(fight)
    give(referee, 11, 99)
    assert stored(fight.campaign) == before
    referee.cancel()
    assert (referee.waiting, stored(fight.campaign)) == (None, before)


def test_a_waiting_action_survives_a_restart_with_its_rolled_dice(fight):
    referee = shoot(fight, "players")
    give(referee, 11)
    typed_and_rolled = dice_of(referee)
    with closing(Campaign.open(fight.campaign.path)) as again:
        referee = Referee(again, Dice(99), "players")
        assert dice_of(referee) == typed_and_rolled and len(typed_and_rolled) == 2
        give(referee, 99)
        assert [shot.die for shot in again.log.latest(Search(), 1)[0].fact.shots] == [11, 99]


def test_one_die_of_a_finished_action_is_corrected_without_the_others(fight):
    referee = shoot(fight)
    give(referee, 91, 22, 77)
    referee.answer(referee.correctable()[0].key, (19,))
    # Until the correction is whole, the attack stands as it was first played.
    assert (referee.waiting.question.purpose, fight["Shearer"].health) == ("dodge", 37)
    give(referee, 5)
    assert dice_of(referee) == [19, 5, 22, 77]
    assert fight["Shearer"].health == 37
    assert len(fight.campaign.log.latest(Search(words="attacks"))) == 1


def correct_to_a_miss(referee):
    referee.answer(referee.correctable()[0].key, (92,))


def correct_to_a_hit(referee):
    """The target may now dodge, so the action goes back to waiting."""
    referee.answer(referee.correctable()[0].key, (19,))


def amend_to_one_round(referee):
    action = referee.open_action()
    referee.amend(replace(action, order=replace(action.order, rounds=1)))


@pytest.mark.parametrize(
    ("correct", "table"),
    [
        (correct_to_a_miss, "log"),
        (correct_to_a_miss, "steps"),
        (correct_to_a_hit, "drafts"),
        (amend_to_one_round, "log"),
        (amend_to_one_round, "steps"),
    ],
)
def test_a_correction_that_cannot_be_saved_leaves_the_action_as_it_was(fight, correct, table):
    referee, campaign, told = shoot(fight), fight.campaign, []
    give(referee, 91, 22, 77)
    before = file_content(campaign.path), fight["Shearer"], fight["Kessler"]
    campaign.listeners.append(told.append)
    referee.listeners.append(lambda: told.append("waits"))
    with refusing(campaign, table, ["INSERT"]), pytest.raises(UserError):
        correct(referee)
    assert (file_content(campaign.path), fight["Shearer"], fight["Kessler"]) == before
    assert (dice_of(referee), referee.waiting, told) == ([91, 22, 77], None, [])
    correct(referee)
    assert dice_of(referee) != [91, 22, 77] and len(told) == 1


def test_an_amendment_that_the_rules_refuse_leaves_the_action_as_it_was(fight):
    referee = shoot(fight)
    give(referee, 91, 22, 77)
    before = file_content(fight.campaign.path), fight["Shearer"]
    with pytest.raises(UserError):
        referee.amend(replace(referee.open_action(), fight="gone"))
    assert (file_content(fight.campaign.path), fight["Shearer"]) == before
    assert dice_of(referee) == [91, 22, 77]


# Corrects a die, and dies as the action is played again.
DIES_CORRECTING = """
import os, sys
from pathlib import Path
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.cyborg.game import GAME
from cyborg_gui.games.cyborg.play.actions import Attack
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
referee = Referee(Campaign.open(Path(sys.argv[1])), Dice(3))
Attack.play = lambda *_arguments: os._exit(9)
referee.answer(referee.correctable()[0].key, (92,))
"""


def test_a_crash_in_mid_correction_leaves_the_action_as_it_was(fight):
    give(shoot(fight), 91, 22, 77)
    path = fight.campaign.path
    before = file_content(path)
    assert subprocess.run([sys.executable, "-c", DIES_CORRECTING, path]).returncode == 9
    with closing(Campaign.open(path)) as again:
        assert dice_of(Referee(again, Dice(3))) == [91, 22, 77]
    assert file_content(path) == before


def test_one_undo_brings_the_first_die_back_and_another_takes_the_action_away(fight):
    before = stored(fight.campaign)
    referee = shoot(fight)
    give(referee, 91, 22, 77)
    first = stored(fight.campaign)
    correct_to_a_miss(referee)
    assert dice_of(referee) == [92, 22, 77]
    fight.campaign.undo()
    assert (stored(fight.campaign), dice_of(referee)) == (first, [91, 22, 77])
    fight.campaign.undo()
    assert stored(fight.campaign) == before


@pytest.mark.parametrize("give_up", [Referee.cancel, Referee.take_back])
def test_giving_up_a_correction_that_wants_more_dice_brings_the_first_die_back(fight, give_up):
    referee = shoot(fight)
    give(referee, 91, 22, 77)
    first = stored(fight.campaign)
    correct_to_a_hit(referee)
    assert referee.waiting and referee.last_gesture
    give_up(referee)
    assert (stored(fight.campaign), dice_of(referee)) == (first, [91, 22, 77])


def test_a_correction_that_wants_a_die_survives_a_restart_and_counts_a_change(fight):
    referee = shoot(fight)
    give(referee, 91, 22, 77)
    correct_to_a_hit(referee)
    MANUAL_EDITS.correct(fight.campaign, replace(fight["Shearer"], dodge=80))
    with closing(Campaign.open(fight.campaign.path)) as again:
        referee = Referee(again, Dice(3), "everybody")
        assert referee.waiting.question.against == 80
        give(referee, 79)
        shearer = again.get(type(fight["Shearer"]), fight["Shearer"].id)
        assert (dice_of(referee), shearer.health, shearer.dodge) == ([19, 79, 22, 77], 42, 80)


def test_a_finished_action_is_not_corrected_once_something_else_has_happened(fight):
    referee = shoot(fight)
    give(referee, 91, 92)
    fight.end_phase()
    assert referee.correctable() == ()


def test_a_change_of_a_record_counts_at_once_and_the_dice_are_kept(fight):
    referee = shoot(fight)
    give(referee, 11)
    missions.add_note(fight.campaign, NewEntry(missions.Note("Meanwhile")))
    MANUAL_EDITS.correct(fight.campaign, replace(fight["Shearer"], dodge=50))
    assert (dice_of(referee), referee.waiting.question.against) == ([11], 50)


def test_a_change_that_leaves_nothing_to_ask_saves_nothing_until_it_is_confirmed(fight):
    referee = shoot(fight)
    give(referee, 11, 99)
    amend_to_one_round(referee)
    assert (referee.in_progress, referee.waiting, fight["Shearer"].health) == (True, None, 42)
    referee.confirm()
    assert (referee.in_progress, fight["Shearer"].health) == (False, 37)


def test_it_objects_and_keeps_its_dice_while_its_target_is_gone(fight):
    referee = shoot(fight)
    give(referee, 11)
    fight.move(lineup.remove, fight.ids("Shearer"))
    assert (referee.objection.kind, referee.waiting) == ("absent", None)
    referee.roll_the_rest()
    referee.overrule()
    assert referee.objection.kind == "absent"
    fight.campaign.undo()
    assert (dice_of(referee), referee.waiting.question.purpose) == ([11], "dodge")


def test_the_gm_may_overrule_an_actor_that_fell_in_mid_roll(fight):
    referee = shoot(fight)
    give(referee, 11)
    MANUAL_EDITS.correct(fight.campaign, replace(fight["Kessler"], states=("unconscious",)))
    assert referee.objection.in_words() == "Kessler can no longer act."
    referee.overrule()
    assert (referee.objection, dice_of(referee)) == (None, [11])


def test_an_interruption_parks_the_waiting_action_even_through_a_restart(fight):
    referee = shoot(fight)
    give(referee, 11)
    attack = referee.waiting_action()
    referee.start(Check(fight.ids("Kessler"), "spot"))
    with closing(Campaign.open(fight.campaign.path)) as again:
        referee = Referee(again, Dice(99), "everybody")
        assert referee.parked_action() == attack
        give(referee, 50)
        assert (referee.waiting_action(), referee.parked_action()) == (attack, None)
        assert dice_of(referee) == [11]


def test_taking_back_goes_through_answers_corrections_and_amendments_in_turn(fight):
    referee = shoot(fight)
    give(referee, 11)
    referee.answer(referee.correctable()[0].key, (12,))
    amend_to_one_round(referee)
    seen = []
    while referee.in_progress:
        seen.append((dice_of(referee), referee.waiting_action().order.rounds))
        referee.take_back()
    assert seen == [([12], 1), ([12], 2), ([11], 2), ([], 2)]


def test_typed_dice_are_kept_if_the_action_cannot_be_saved(fight):
    referee = shoot(fight)
    give(referee, 91)
    fight.campaign._database.rows("PRAGMA query_only = ON")
    with pytest.raises(UserError):
        give(referee, 92)
    assert dice_of(referee) == [91] and referee.waiting


@pytest.mark.parametrize(("secret", "waits"), [(False, True), (True, False)])
def test_players_do_not_roll_secret_tests(fight, secret, waits):
    referee = Referee(fight.campaign, Dice(3), "players")
    referee.start(Check(fight.ids("Kessler"), "spot", secret=secret))
    assert bool(referee.waiting) == waits
