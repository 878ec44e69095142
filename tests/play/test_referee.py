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
    assert (referee.waiting.question.purpose, fight["Shearer"].health) == ("dodge", 42)
    give(referee, 5)
    assert dice_of(referee) == [19, 5, 22, 77]
    assert fight["Shearer"].health == 37
    assert len(fight.campaign.log.latest(Search(words="attacks"))) == 1


def test_a_finished_action_is_not_corrected_once_something_else_has_happened(fight):
    referee = shoot(fight)
    give(referee, 91, 92)
    fight.end_phase()
    assert referee.correctable() == ()


def test_it_is_cancelled_if_its_records_change_but_not_by_a_note(fight):
    referee = shoot(fight)
    missions.add_note(fight.campaign, NewEntry(missions.Note("Meanwhile")))
    assert referee.waiting
    MANUAL_EDITS.correct(fight.campaign, replace(fight["Shearer"], dodge=50))
    assert not referee.waiting


def test_it_is_cancelled_if_its_target_is_gone(fight):
    referee = shoot(fight)
    fight.move(lineup.remove, fight.ids("Shearer"))
    assert not referee.waiting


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
