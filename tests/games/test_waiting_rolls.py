"""Seeded properties of an action that waits for its dice, in each game.

Each game's actions and changes are in ``tests/support/waiting_<game>.py``.
"""

from importlib import import_module
from random import Random

import pytest

from cyborg_gui.engine.asking import Choice
from cyborg_gui.engine.so_far import health_told, previewed
from cyborg_gui.engine.telling import tell
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.reports.players_view import players_view
from cyborg_gui.store.change import NewEntry
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from tests.support.playing import stored, typing_referee

pytestmark = [pytest.mark.parametrize("game", GAMES), pytest.mark.parametrize("seed", range(6))]
ACTIONS = 20


class Table:
    """The demo's fight, with dice that depend only on what they are for."""

    def __init__(self, campaign, game, seed):
        campaign._database.rows("PRAGMA synchronous = OFF")
        self.campaign = campaign
        self.game = load_game(game)
        self.random = Random(seed)
        self.ways = import_module(f"tests.support.waiting_{game}")
        self.ways.set_the_stage(campaign, self.random)
        self.referee = typing_referee(campaign)

    def actions(self):
        """Each with dice of its own, while there is still a fight."""
        for _number in range(ACTIONS):
            arena = self.game.rules.fights.load(self.campaign, self.campaign.info.fight)
            if len(arena.sides_standing()) < 2:
                return
            self._luck = self.random.random()
            action = self.ways.any_action(self.campaign, arena, self.random)
            if not any(objection.is_final for objection in action.objections(self.campaign)):
                yield action

    def throw(self):
        asked = self.referee.waiting
        question = asked.question
        luck = Random(f"{self._luck} {asked.key}")
        if isinstance(question, Choice):
            self.referee.answer(asked.key, luck.choice(question.options))
            return
        kept = len(asked.thrown.answer) if asked.thrown else 0
        dice = [luck.randint(1, question.sides) for _die in range(kept + question.count)]
        self.referee.answer(asked.key, tuple(dice[kept:]))

    def finish(self):
        """Says whether the rules could play it."""
        referee = self.referee
        referee.overrule()
        while referee.waiting:
            self.throw()
        referee.confirm()
        refused = referee.in_progress
        referee.cancel()
        return not refused

    def facts_since(self, first_id):
        return [
            entry.fact for entry in self.campaign.log.latest(Search(), 99) if entry.id >= first_id
        ]

    def go_back_to(self, step):
        while self.campaign.history.to_undo() != step:
            assert self.campaign.undo()


@pytest.fixture
def table(demo, game, seed):
    return Table(demo, game, seed)


def steps_of(accounts):
    return [step for account in accounts for step in account.steps]


def test_what_is_shown_is_always_the_beginning_of_the_final_account(table):
    referee = table.referee
    states = 0
    for action in table.actions():
        first_id = table.campaign.log.next_id()
        referee.start(action)
        shown = []
        while referee.waiting:
            so_far = referee.so_far()
            shown.append((so_far.settled.facts, steps_of(so_far.accounts())))
            table.throw()
        facts = table.facts_since(first_id)
        final = steps_of(map(tell, facts))
        for settled, steps in shown:
            assert list(settled) == facts[: len(settled)]
            assert steps == final[: len(steps)]
        lengths = [len(steps) for _settled, steps in shown]
        assert lengths == sorted(lengths), "a line was withdrawn"
        states += sum(map(bool, lengths))
    assert states


def test_each_die_stands_beside_a_step_and_the_health_told_is_the_one_saved(table):
    referee = table.referee
    figure = table.game.rules.fights.figure
    for action in table.actions():
        first_id = table.campaign.log.next_id()
        referee.start(action)
        table.finish()
        accounts = [tell(fact) for fact in table.facts_since(first_id)]
        told = [purpose for step in steps_of(accounts) for purpose in step.dice]
        for asked in referee.correctable() if accounts else ():
            assert asked.question.purpose in told, action
            told.remove(asked.question.purpose)
        health = health_told(accounts)
        for left in health:
            saved = figure(table.campaign, left.who)
            assert previewed(saved, health) == saved


def test_the_players_are_shown_no_roll_that_is_later_withdrawn(table, monkeypatch):
    monkeypatch.setattr("cyborg_gui.reports.players_view._MOST_ROLLS", 10_000)
    referee = table.referee
    grew = 0
    for action in table.actions():
        of_the_last_action = players_view(table.campaign, table.game).rolls
        referee.start(action)
        before = ()
        while referee.waiting:
            rolls = players_view(table.campaign, table.game, referee.so_far()).rolls
            if before or rolls != of_the_last_action:
                assert rolls[: len(before)] == before
                grew += len(rolls) > len(before)
                before = rolls
            table.throw()
    assert grew


def test_a_change_in_mid_roll_ends_as_if_it_had_been_made_before(table):
    campaign = table.campaign
    referee = table.referee
    compared = 0
    for action in table.actions():
        missions.add_note(campaign, NewEntry(missions.Note("No later step merges into this.")))
        beginning = campaign.history.to_undo()
        first_id = campaign.log.next_id()
        untouched = stored(campaign)
        changed, change_records = table.ways.any_change(campaign, action, table.random)
        referee.start(action)
        for _die in range(table.random.randint(0, 4)):
            if referee.waiting:
                table.throw()
        if not referee.in_progress:
            continue
        change_records()
        referee.amend(changed)
        assert referee.in_progress, "a change neither saves nor cancels"
        played = table.finish()
        in_mid_roll = stored(campaign)[0], table.facts_since(first_id)

        table.go_back_to(beginning)
        assert stored(campaign) == untouched
        change_records()
        if played:
            referee.start(changed)
            table.finish()
        assert (stored(campaign)[0], table.facts_since(first_id)) == in_mid_roll
        compared += played
    assert compared
