"""What the wizards of all games share."""

import pytest
from msgspec.structs import replace

from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.anarchy.play.team import RunnerDraft
from cyborg_gui.games.anarchy.presenters.wizard import RunnerWizard
from cyborg_gui.ui.presenters.wizard import Remark, budget, in_columns, verdict


@pytest.fixture
def game():
    return "anarchy"


@pytest.fixture
def wizard(campaign):
    return RunnerWizard(RunnerDraft.begin(campaign, Dice(1)))


@pytest.mark.parametrize(
    ("left", "shown"),
    [
        (2, (Remark("2", "accent"), "points left")),
        (0, (Remark("0", "good"), "points left")),
        (-1, (Remark("1", "bad"), "point too many")),
        (-3, (Remark("3", "bad"), "points too many")),
    ],
)
def test_a_budget_says_what_is_left_or_overspent(left, shown):
    assert budget(left) == shown


def test_a_departure_from_the_rules_is_only_a_warning():
    assert verdict("") == Remark("This character follows the rules.", "good")
    assert verdict("Too strong.") == Remark("Too strong. You may finish all the same.", "warning")


def test_a_list_runs_down_its_columns():
    assert [in_columns("abcdefg", column, 3) for column in range(3)] == ["abc", "def", "g"]


def test_steps_are_numbered_and_none_lies_beyond_the_last(wizard):
    assert wizard.step_titles()[2] == "3. Skills" and not wizard.on_last_step
    wizard.go_to(9)
    assert wizard.step.TITLE == "Personality" and wizard.on_last_step


def test_a_character_with_no_name_is_given_one_when_finished(wizard):
    wizard.draft.become(replace(wizard.draft.character, name=""))
    assert wizard.name() == "…"
    assert wizard.draft.finish().name.strip()


def test_a_change_that_cannot_be_kept_is_dropped_and_the_wizard_told(campaign, wizard, monkeypatch):
    def full_disk(_key, _draft):
        raise OSError

    draft, shown = wizard.draft, []
    before = draft.character
    draft.on_change = lambda: shown.append(draft.character)
    monkeypatch.setattr(campaign.drafts, "keep", full_disk)
    with pytest.raises(OSError):
        draft.become(replace(before, name="Lost"))
    assert shown == [before] and not draft.can_undo
