"""The die field, the tray, the clock and the rulings, with no window."""

import pytest

from cyborg_gui.core.errors import UserError
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.game_time import DAY, HOUR
from cyborg_gui.games import load_game
from cyborg_gui.play.referee import Referee
from cyborg_gui.play.tray import Throw
from cyborg_gui.ui.presenters.clock import ClockPresenter
from cyborg_gui.ui.presenters.reference import RulingPresenter
from cyborg_gui.ui.presenters.roll import Offer, RollPresenter
from cyborg_gui.ui.presenters.tray import last_throw, throw
from tests.support.demo import GAME


@pytest.fixture
def referee(campaign):
    return Referee(campaign, Dice(), "everybody")


@pytest.fixture
def dice(campaign, referee):
    return RollPresenter(campaign, GAME, referee, lambda: Offer(Throw("d6+d20"), "Throw"))


def total(campaign):
    (entry,) = last_throw(campaign)
    return entry.fact.total


def test_the_first_die_starts_the_action_and_the_next_is_awaited(dice, campaign):
    first = dice.prompt()
    assert (first.dice, first.asking, first.verb) == ("D6", False, "Throw")
    dice.read("4")()
    prompt = dice.prompt()
    assert (prompt.dice, prompt.asking, prompt.can_roll_the_rest) == ("D20", True, True)
    assert first.subject != prompt.subject == dice.prompt().subject
    dice.read("17")()
    assert total(campaign) == 21


def test_an_impossible_die_is_refused_before_anything_starts(dice, referee):
    with pytest.raises(UserError):
        dice.read("7")
    assert referee.waiting is None


def test_one_die_is_corrected_alone(dice, campaign):
    dice.read("4")()
    dice.read("17")()
    assert [die.description for die in dice.thrown()] == ["D6: 4", "D20: 17"]
    dice.correcting = dice.thrown()[0].key
    prompt = dice.prompt()
    assert (prompt.whose, prompt.dice, prompt.can_roll_the_rest) == (
        "Correcting a die",
        "D6",
        False,
    )
    dice.read("1")()
    assert total(campaign) == 18 and not dice.is_asking


def test_giving_up_drops_a_correction_first_and_then_the_action(dice, referee):
    dice.read("4")()
    dice.correcting = dice.thrown()[0].key
    dice.give_up()
    assert dice.prompt().dice == "D20"
    dice.give_up()
    assert not referee.in_progress


def test_with_no_action_ready_there_is_nothing_to_go_with(campaign, referee):
    dice = RollPresenter(campaign, GAME, referee)
    dice.press()
    assert not dice.prompt().verb and not referee.in_progress


def test_the_tray_throws_its_example_or_says_what_is_wrong(campaign):
    referee = Referee(campaign, Dice())
    assert "over 1000 dice" in throw(referee, "2000d6") and last_throw(campaign) == []
    assert throw(referee, " ", secret=True) == ""
    (entry,) = last_throw(campaign)
    assert (entry.fact.expression, entry.secret) == ("3d6+2", True)


def test_the_clock_moves_on_and_says_so(demo):
    clock = ClockPresenter(demo, GAME, Referee(demo, Dice()))
    assert clock.face() == "Day 1\n23:00" and "Arsenic" in clock.perils()[0].troubles
    assert clock.move_on(2 * HOUR).startswith("The clock moves on by 2")
    assert clock.face() == "Day 2\n01:00"


@pytest.mark.parametrize(("game", "asks"), [("cyborg", False), ("simulacres", True)])
def test_the_clock_asks_who_rests_only_where_it_matters(demo, game, asks):
    clock = ClockPresenter(demo, load_game(game), Referee(demo, Dice()))
    assert bool(clock.may_rest()) == asks and DAY in clock.usual_steps()


def test_a_ruling_shows_its_default_and_keeps_the_choice(campaign):
    switch = next(each for each in GAME.rules.switches if "cannot be used" in each.options.values())
    ruling = RulingPresenter(campaign, switch)
    assert ruling.title == "A skill that is not owned" and ruling.chosen == switch.default
    assert ruling.why.startswith(f"Default: {switch.options[switch.default]}. ")
    value = next(value for value, words in ruling.options.items() if words == "Cannot be used")
    ruling.choose(value)
    assert campaign.info.rulings == {switch.key: value} and ruling.chosen == value
