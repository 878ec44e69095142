"""The party's screen, the wizard's steps and the end of an adventure."""

from itertools import permutations

import pytest

from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.simulacres.play.party import HeroDraft
from cyborg_gui.games.simulacres.presenters.adventure import AdventurePresenter
from cyborg_gui.games.simulacres.presenters.party import PartyPresenter
from cyborg_gui.games.simulacres.presenters.wizard import (
    GearStep,
    HeroWizard,
    ScoresStep,
    TalentsStep,
    TradeStep,
)
from cyborg_gui.games.simulacres.rules.book import Formula
from cyborg_gui.ui.presenters.closing import Rewards
from tests.support.closing import after_a_mission, cards, close, paragraphs, table, ticks
from tests.support.simulacres import hero


@pytest.fixture
def draft(campaign):
    return HeroDraft.begin(campaign, Dice(1))


def talent(grids, name):
    """Its grid, and its row there."""
    rows = ((grid, row) for grid in grids for row in range(grid.row_count()))
    return next((grid, row) for grid, row in rows if grid.cells(row)[0].text == name)


def test_a_click_tests_the_selected_character(campaign):
    party = PartyPresenter(campaign, Dice(1))
    party.enlist_random()
    test = party.test(Formula("body", "action", "human"), "Jump", -2, secret=True)
    assert (test.who, test.attempt.difficulty, test.secret) == ((party.selected,), -2, True)
    assert party.difficulties()[-2] == "Hard −2"


def test_a_score_is_paid_for_by_its_own_group(draft):
    step = ScoresStep(draft)
    assert [group.points_left for group in step.groups()] == [6, 10, 8]
    body = step.groups()[0].scores[0]
    assert (body.name, list(body.options)) == ("Body", [3, 4, 5, 6])
    body.choose(5)
    assert [group.points_left for group in step.groups()] == [4, 10, 8]


def test_a_talent_is_bought_at_its_price_and_given_back(draft):
    step = TalentsStep(draft)
    grid, row = talent(step.grids(), "Medicine")
    options = grid.cells(row)[1].input.options
    assert options == {"-4": "−4", "-2": "−2 (1\u00a0PA)", "0": "0 (4\u00a0PA)"}
    grid.edit(row, 1, "0")
    assert (grid.cells(row)[1].input.value, step.points_left()) == ("0", 11)
    grid.edit(row, 1, "-4")
    assert (draft.character.bought, step.points_left()) == ({}, 15)


def test_a_talent_that_cannot_be_tried_untrained_is_given_back_too(draft):
    grid, row = talent(TalentsStep(draft).grids(), "Surgery")
    untrained = grid.cells(row)[1].input
    assert untrained.options[untrained.value] == "X"
    grid.edit(row, 1, "-4")
    assert draft.character.bought == {"surgery": -4}
    grid.edit(row, 1, untrained.value)
    assert draft.character.bought == {}


def test_a_profession_gives_its_talents_and_leaves_nothing_to_buy_in_them(draft):
    step = TradeStep(draft)
    step.take(next(tile.id for tile in step.professions() if tile.title == "Doctor"))
    talents = HeroWizard(draft).summary()[2]
    assert talents.title == "Doctor" and ("Medicine", "+1") in talents.lines
    grid, row = talent(TalentsStep(draft).grids(), "Medicine")
    assert grid.cells(row)[1].input.options == {"1": "+1"}


def test_the_order_of_entry_changes_no_figure(campaign):
    def buy(draft):
        grid, row = talent(TalentsStep(draft).grids(), "Medicine")
        grid.edit(row, 1, "0")

    def score(draft):
        ScoresStep(draft).groups()[0].scores[0].choose(6)

    def enlist(draft):
        step = TradeStep(draft)
        step.take(next(tile.id for tile in step.professions() if tile.title == "Soldier"))

    summaries = []
    for entries in permutations([buy, score, enlist]):
        draft = HeroDraft.begin(campaign, Dice(1))
        for entry in entries:
            entry(draft)
        summaries.append(HeroWizard(draft).summary())
    assert summaries == [summaries[0]] * 6 and ("Medicine", "0") in summaries[0][2].lines


def test_leaving_each_step_to_chance_makes_a_legal_character(draft):
    review = GearStep(draft)
    assert review.verdict().tone == "warning"
    for step in HeroWizard(draft).steps():
        if step.CHANCE:
            step.leave_to_chance()
    assert review.verdict().tone == "good"


def test_heroism_earns_a_point_more_and_spending_comes_after_the_verdict(campaign):
    adventure = after_a_mission(AdventurePresenter, campaign, "simulacres", hero("A"), hero("B"))
    before = cards(adventure)
    assert ("Light weapons", "+1") in table(before["A"])
    assert not any(isinstance(part, Rewards) for part in before["A"].parts)
    for name, heroic in (("A", True), ("B", True), ("B", False)):
        ticks(before[name])["Heroism: 1 PA more"].change(heroic)
    close(adventure)
    after = cards(adventure)
    assert paragraphs(after["A"])[-1].startswith("A earns 4 PA")
    assert paragraphs(after["B"])[-1].startswith("B earns 3 PA")
    assert [part.character.name for part in after["A"].parts if isinstance(part, Rewards)] == ["A"]
