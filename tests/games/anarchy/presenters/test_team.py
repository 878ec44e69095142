"""The team's screen, the wizard's steps and the end of a run."""

from itertools import permutations

import pytest

from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.anarchy.play.team import RunnerDraft
from cyborg_gui.games.anarchy.presenters.run import RunPresenter
from cyborg_gui.games.anarchy.presenters.team import TeamPresenter
from cyborg_gui.games.anarchy.presenters.wizard import (
    AmpsStep,
    AttributesStep,
    PersonalityStep,
    RunnerWizard,
    SkillsStep,
)
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.tables import printed_book
from tests.support.closing import after_a_mission, cards, close, paragraphs, table, ticks


@pytest.fixture
def draft(campaign):
    return RunnerDraft.begin(campaign, Dice(1))


def test_a_click_tests_the_selected_runner(campaign):
    team = TeamPresenter(campaign, Dice(1))
    team.enlist_random(names="Kit")
    test = team.test(Task("firearms"), 8, secret=True)
    assert (test.who, test.difficulty, test.secret) == ((team.selected,), 8, True)


def test_an_attribute_adds_its_points_and_the_metatypes_bonus(draft):
    step = AttributesStep(draft)
    assert [score.name for score in step.scores()][::4] == ["Strength", "Charisma"]
    step.scores()[0].choose(3)
    step.choose_metatype("troll")
    strength = step.scores()[0]
    assert (strength.value, strength.total, step.points_left()) == (3, "6", 11)
    step.choose_level("ganger")
    assert step.points_left() == 7
    assert RunnerWizard(draft).summary()[1].title == "Troll"


def test_edge_is_paid_for_with_the_amps(draft):
    step = AmpsStep(draft)
    step.score("edge").choose(2)
    assert (step.points_left(), AttributesStep(draft).points_left()) == (10, 14)


def test_every_skill_is_in_one_column_and_its_rank_is_paid_for(draft):
    step = SkillsStep(draft)
    grids = step.grids()
    assert sum(grid.row_count() for grid in grids) == len(printed_book().skills)
    grids[0].edit(4, 0, 5)
    rank, attribute, name = grids[0].cells(4)
    assert (rank.input.value, attribute.text, name.text) == (5, "AGI", "Firearms")
    assert (draft.character.skills, step.points_left()) == ({"firearms": 5}, 10)


def test_the_order_of_entry_changes_no_figure(campaign):
    entries = (
        lambda draft: AttributesStep(draft).scores()[0].choose(3),
        lambda draft: AttributesStep(draft).choose_metatype("troll"),
        lambda draft: AttributesStep(draft).choose_level("ganger"),
        lambda draft: SkillsStep(draft).grids()[0].edit(4, 0, 4),
    )
    summaries = []
    for order in permutations(entries):
        draft = RunnerDraft.begin(campaign, Dice(1))
        for entry in order:
            entry(draft)
        summaries.append((RunnerWizard(draft).summary(), draft.character.skills))
    assert summaries == [summaries[0]] * 24 and ("Strength", "6") in summaries[0][0][1].lines


def test_leaving_each_step_to_chance_makes_a_legal_runner(draft):
    review = PersonalityStep(draft)
    assert review.verdict().tone == "warning"
    for step in RunnerWizard(draft).steps():
        if step.CHANCE:
            step.leave_to_chance()
    assert review.verdict().tone == "good"


def test_a_runner_gets_back_all_but_what_was_unticked(campaign):
    kit = Runner(id="kit", name="Kit", anarchy=0, physical=2)
    run = after_a_mission(RunPresenter, campaign, "anarchy", kit)
    card = cards(run)["Kit"]
    assert table(card)[1] == ("Anarchy points", "0")
    _stood_out, _edge, anarchy, health, *_others = ticks(card).values()
    health.change(False)
    anarchy.change(False)
    anarchy.change(True)
    assert [tick.ticked for tick in ticks(cards(run)["Kit"]).values()][1:4] == [True, True, False]
    close(run)
    rested = campaign.get(Runner, "kit")
    assert (rested.anarchy, rested.physical, ticks(cards(run)["Kit"])) == (3, 2, {})


def test_the_dead_get_a_card_and_the_retired_none(campaign):
    dead = Runner(id="dead", name="Dead", dead=True)
    gone = Runner(id="gone", name="Gone", retired=True)
    run = after_a_mission(RunPresenter, campaign, "anarchy", dead, gone)
    assert {name: paragraphs(card) for name, card in cards(run).items()} == {
        "Dead": ["Did not come back."]
    }
