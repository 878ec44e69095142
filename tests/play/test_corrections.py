"""Correcting an older action: what is skipped, what is merged, and what becomes of the log."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.kept_answers import unanswered
from cyborg_gui.games import load_game
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.rules import deeds
from cyborg_gui.play.bringing import bring_into
from cyborg_gui.play.corrections.correction import Correction
from cyborg_gui.play.corrections.timeline import can_correct
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import NewEntry
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from cyborg_gui.story.notebook import add_entry, blank_entry
from tests.support.cyborg import Skirmish, recruit
from tests.support.frozen import long_campaign
from tests.support.playing import stored

MISS = {"attack": [99]}


@pytest.fixture
def fight(campaign):
    """A chainsaw's hit kills a guard."""
    return Skirmish(campaign, recruit(), recruit("Bo"), guard=2)


def top(fight):
    return fight.campaign.history.to_undo().id


def strike(fight, attackers, target, dice):
    fight.attack(attackers, target, dice, rounds=1)
    return top(fight)


def with_first_die(fight, step, die):
    """Any other die that it needs is as high as can be, so a dodge fails."""
    correction = Correction(fight.campaign, step, lambda roll: (roll.sides,))
    (played,) = correction.plays_of(step)
    first = played.answered[0]
    correction.rewrite(step, [replace(played, kept=played.kept | {first.key: first.kept((die,))})])
    return correction


def entries(fight):
    return fight.campaign.log.latest(Search(scene=fight.id))


def guards_fire_after_a_miss(fight, guards):
    step = strike(fight, "Kessler", "Guard 1", MISS)
    fight.end_phase()
    strike(fight, guards, "Bo", {"attack": [99] * len(guards.split(", "))})
    return step


def test_the_action_of_one_who_now_falls_is_skipped_and_comes_back_with_him(fight):
    step = guards_fire_after_a_miss(fight, "Guard 1")
    facts = [entry.fact for entry in entries(fight)]
    correction = with_first_die(fight, step, 21)
    assert [each.objection.kind for each in correction.newly_skipped()] == ["down"]
    correction.apply()
    referee = Referee(fight.campaign, Dice(0))
    assert referee.last_action().order.attackers == fight.ids("Kessler")
    assert (len(entries(fight)), referee.correctable()) == (len(facts) - 1, ())
    missions.add_note(fight.campaign, NewEntry(missions.Note("Later"), scene=fight.id))
    correction = with_first_die(fight, step, 99)
    assert len(correction.restored()) == 1
    correction.apply()
    assert [entry.fact for entry in entries(fight)] == [*facts, missions.Note("Later")]


def test_a_skipped_action_may_be_kept(fight):
    correction = with_first_die(fight, guards_fire_after_a_miss(fight, "Guard 1"), 21)
    correction.overrule(correction.newly_skipped()[0])
    correction.apply()
    assert entries(fight)[-1].fact.attacker.id == fight["Guard 1"].id


def test_a_group_goes_on_without_its_fallen_and_its_dice_can_still_be_corrected(fight):
    correction = with_first_die(fight, guards_fire_after_a_miss(fight, "Guard 1, Guard 2"), 21)
    assert [each.in_part for each in correction.newly_skipped()] == [True]
    correction.apply()
    referee = Referee(fight.campaign, Dice(0))
    (die,) = referee.dice_of(fight.campaign.log.last_action(Search()))
    referee.answer(die.key, (98,))
    last = entries(fight)[-1].fact
    assert (last.attacker.id, last.shots[0].die) == (fight["Guard 2"].id, 98)


def test_the_fallen_do_no_deeds(fight):
    step = guards_fire_after_a_miss(fight, "Guard 1")
    fight.move(deeds.reload, fight.ids("Guard 1"), "")
    assert [each.objection.kind for each in with_first_die(fight, step, 21).newly_skipped()] == [
        "down",
        "down",
    ]


def won(fight):
    step = with_first_die(fight, strike(fight, "Kessler", "Guard 1", MISS), 21)
    step.apply()
    with_first_die(fight, strike(fight, "Bo", "Guard 2", MISS), 21).apply()
    FIGHTS.end(fight.campaign, fight.id)
    return step.step.id


def test_a_revived_figure_objects_to_the_end_of_its_fight(fight):
    with_first_die(fight, won(fight), 99).apply()
    assert (fight.arena.fight.status, fight.campaign.info.fight) == ("running", fight.id)


def test_a_fight_that_went_on_is_not_ended_again_by_a_second_correction(fight):
    step = won(fight)
    with_first_die(fight, step, 99).apply()
    fight.end_phase()
    with_first_die(fight, step, 21).apply()
    assert (fight.arena.fight.status, fight["Guard 1"].health) == ("running", 0)


def test_a_fight_stays_ended_once_another_has_begun(fight):
    step = won(fight)
    other = Skirmish(fight.campaign, shearer=1)
    with_first_die(fight, step, 99).apply()
    assert (fight.arena.fight.status, fight.campaign.info.fight) == ("ended", other.id)
    assert fight["Guard 1"].health == 10


@pytest.mark.parametrize(("by_hand", "health"), [(True, 4), (False, 0)])
def test_an_edit_is_merged_field_by_field_and_its_conflict_stays_settled(fight, by_hand, health):
    step = strike(fight, "Kessler", "Guard 1", MISS)
    MANUAL_EDITS.correct(fight.campaign, replace(fight["Guard 1"], health=4, notes="Limps"))
    correction = with_first_die(fight, step, 21)
    (conflict,) = correction.replay.conflicts
    assert conflict.value.path == ("health",)
    correction.choose(conflict.value, by_hand)
    correction.apply()
    with_first_die(fight, step, 23).apply()
    assert (fight["Guard 1"].health, fight["Guard 1"].notes) == (health, "Limps")


def test_replayed_lines_keep_their_ids_their_secrecy_and_the_notes_between_them(fight):
    campaign = fight.campaign
    step = guards_fire_after_a_miss(fight, "Guard 1, Guard 2")
    first, second = entries(fight)[-2:]
    missions.set_secret(campaign, second, True)
    missions.add_note(campaign, NewEntry(missions.Note("Between"), scene=fight.id, after=first))
    before = entries(fight)
    with_first_die(fight, step, 98).apply()
    after = entries(fight)
    assert [old.step for old, new in zip(before, after, strict=True) if old != new] == [step]
    rows = campaign.history.changes_of(campaign.history.to_undo())
    assert [row.kind for row in rows] == ["log"]
    told = campaign.log.last_action(Search(topics=("fight",)))
    assert [(entry.id, entry.secret) for entry in told] == [(first.id, False), (second.id, True)]


def test_removing_the_last_action_leaves_the_one_before_to_repeat(fight):
    strike(fight, "Kessler", "Guard 1", MISS)
    before = stored(fight.campaign)
    correction = Correction(fight.campaign, strike(fight, "Bo", "Guard 2", MISS), unanswered)
    correction.rewrite(correction.step.id, [])
    correction.apply()
    assert stored(fight.campaign) == before
    assert Referee(fight.campaign, Dice(0)).last_action().order.attackers == fight.ids("Kessler")


@pytest.mark.parametrize("game", ["cyborg", "simulacres", "anarchy"])
def test_nothing_before_a_step_of_the_first_release_is_offered(tmp_path, game):
    load_game(game)
    with closing(Campaign.open(long_campaign(game, tmp_path / "old.cyborg"))) as campaign:
        referee = Referee(campaign, Dice(0))
        referee.cancel()
        while not referee.correctable():
            campaign.undo()
        history = campaign.history
        offered = [step.id for step, _origin in history.since(0) if can_correct(history, step.id)]
        assert offered == [history.to_undo().id]
        # An entry that is put back has today's words for the search, not the release's.
        campaign.undo()
        campaign.redo()
        before = stored(campaign)
        die = next(asked for asked in referee.correctable() if isinstance(asked.answer, tuple))
        other = tuple(2 if face == 1 else 1 for face in die.answer)
        referee.answer(die.key, other)
        while asked := referee.waiting:
            referee.answer(asked.key, referee.dice.answer(asked.question))
        assert other in [asked.answer for asked in referee.correctable()]
        campaign.undo()
        assert stored(campaign) == before


def test_a_person_who_joined_later_still_does_with_the_same_new_figures(fight):
    campaign = fight.campaign
    step = strike(fight, "Kessler", "Guard 1", MISS)
    add_entry(campaign, amano := blank_entry("person", "Amano"))
    bring_into(campaign, load_game("cyborg"), amano, fight.id)
    strike(
        fight, "Bo", "Amano", {"attack": [21], "dodge": [100], "location": [1], "constitution": [1]}
    )
    before = fight["Amano"]
    with_first_die(fight, step, 21).apply()
    assert fight["Amano"] == before and before.health < before.max_health
    assert campaign.get(type(amano), amano.id).figure == before.id
    assert not fight["Guard 1"].can_act
