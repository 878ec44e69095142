"""The party's test and the dice of a text, from the click to the log."""

from math import prod

import pytest
from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.markdown.links import CheckButton, DiceButton
from cyborg_gui.engine.asking import run
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.telling import tell
from cyborg_gui.games import load_game
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import Skill
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.play.checks import able_party, button_named
from cyborg_gui.play.referee import Referee
from cyborg_gui.play.tray import Throw
from cyborg_gui.reports.players_view import players_view
from cyborg_gui.ui.presenters.in_place.board import BoardPresenter
from cyborg_gui.ui.presenters.in_place.character_menu import character_menu
from cyborg_gui.ui.presenters.in_place.other_test import OtherTestPresenter
from cyborg_gui.ui.presenters.in_place.rolls import RollsInPlace

SPOT = CheckButton("spot", -20)
EVERY_GAME = pytest.mark.parametrize(
    ("game", "words"),
    [("cyborg", "Spot -20"), ("simulacres", "Notice -1"), ("anarchy", "Perception +1")],
)


class Table:
    def __init__(self, campaign, typist="players"):
        self.campaign = campaign
        self.game = load_game(campaign.info.game)
        self.referee = Referee(campaign, Dice(1), typist)
        self.rolls = RollsInPlace(campaign, self.game, self.referee, lambda: None)
        self.presenter = BoardPresenter(self.rolls)
        self.party = able_party(campaign, self.game)
        self._first_entry = campaign.log.next_id()

    @property
    def board(self):
        return self.presenter.board()

    @property
    def lines(self):
        return [tile.line.replace("\u00a0", " ") for tile in self.board.tiles]

    @property
    def logged(self):
        return self.campaign.log.since(self._first_entry)

    def click(self, words):
        self.rolls.test(button_named(self.campaign, self.game, words))

    def type(self, *dice):
        for die in dice:
            self.rolls.enter(self.board.awaited, str(die))

    def pick(self, place, text):
        menu = character_menu(self.rolls, self.party[place].id)
        next(each for each in menu if text in getattr(each, "text", "")).run()

    def seen_by_players(self):
        return players_view(self.campaign, self.game, self.referee.so_far())


def test_each_result_is_told_as_it_lands(demo):
    table = Table(demo)
    table.rolls.test(SPOT)
    assert table.lines == ["34 %", "15 %", "15 %", "15 %"]
    assert table.board.outlook.endswith(f"{round(100 - 100 * prod([0.66, *[0.85] * 3]))}\u00a0%")
    table.type(34, 16)
    assert table.lines == ["34 % · passed", "15 % · failed", "15 %", "15 %"]
    assert [who.name for who in table.rolls.succeeded] == ["Kessler"] and not table.logged
    with pytest.raises(UserError):
        table.type(101)
    table.type(15, "00")
    assert table.board.message == "Kessler, Véga succeed."
    assert [entry.fact.success for entry in table.logged] == [True, False, True, False]
    demo.undo()
    assert table.board is None and not table.logged


def test_a_stats_modifier_goes_on_the_die_as_in_the_book(demo):
    table = Table(demo)
    strength = sheet.stat(table.party[0], "strength").value
    table.click("Strength +3")
    assert table.lines[0] == f"{(strength - 3) * 5} %" and "harder" in table.board.outlook
    table.type(strength - 2)
    assert table.rolls.succeeded == ()


@EVERY_GAME
def test_the_program_rolls_for_all_and_the_chances_are_those_of_the_dice(demo, words):
    table = Table(demo, "nobody")
    table.click(words)
    assert len(table.logged) == len(table.party) == len(table.board.tiles) > 1
    test = replace(table.referee.last_action(), who=(table.party[0].id,))
    dice = Dice(2)
    won = sum(test.verdict(run(test.play(demo), dice.answer).facts[0]).success for _ in range(300))
    assert won / 300 == pytest.approx(test.odds_of(demo, test.who[0]).chance, abs=0.08)


@EVERY_GAME
@pytest.mark.parametrize("typist", ["nobody", "players", "everybody"])
def test_a_secret_test_never_reaches_the_players(demo, words, typist):
    table = Table(demo, typist)
    before = table.seen_by_players()
    table.rolls.test(button_named(demo, table.game, words), ask_first=True)
    table.rolls.set_secret(True)
    while table.board.awaited:
        assert table.seen_by_players() == before
        table.type("")
    assert table.seen_by_players() == before
    assert [entry.secret for entry in table.logged] == [True] * len(table.party)


def test_a_finished_test_can_still_be_changed(demo):
    table = Table(demo)
    table.rolls.test(SPOT)
    table.type(40, 90, 90, 90)
    table.rolls.set_modifier(-10)
    assert table.lines[0] == "44 % · passed"
    table.rolls.enter(table.board.tiles[1].dice[0].key, "9")
    table.rolls.set_secret(True)
    told = [(entry.fact.skill.die, entry.fact.success, entry.secret) for entry in table.logged]
    assert told == [(40, True, True), (9, True, True), (90, False, True), (90, False, True)]
    with demo.change(lambda: "Something else") as change:
        change.put(Skill("new", "New"))
    assert len(table.rolls.succeeded) == 2 and not table.board.can_change


def test_leaving_someone_out_and_stopping_at_a_success(demo):
    table = Table(demo)
    table.rolls.test(SPOT)
    table.pick(0, "Leave out")
    table.type(90, 1)
    table.rolls.set_until_success(True)
    assert [entry.fact.who.name for entry in table.logged] == ["XR-7", "Véga"]
    assert table.lines == ["sits it out", "15 % · failed", "15 % · passed", "15 %"]


@pytest.mark.parametrize("game", ["anarchy"])
def test_the_gms_dice_stay_with_their_runner_and_edge_is_paid(demo):
    table = Table(demo, "everybody")
    table.click("Perception against 4")
    table.type(1, 4, 2, 0)
    table.pick(0, "Leave out")
    assert [die.face for die in table.board.tiles[1].dice] == ["2", "0"]
    table.pick(2, "4s hit too")
    table.rolls.roll_the_rest()
    runner = table.party[2]
    assert demo.get(Runner, runner.id).edge_spent == runner.edge_spent + 1


@pytest.mark.parametrize("game", ["simulacres"])
def test_two_heroes_pay_energy_in_one_test_and_an_untrained_talent_is_refused(demo):
    table = Table(demo)
    table.click("Notice")
    table.pick(0, "1 PS")
    table.pick(1, "1 PS")
    table.type(7, 7, 7, 7)
    spent = [demo.get(Hero, h.id).health.ps_spent - h.health.ps_spent for h in table.party]
    assert spent == [1, 1, 0, 0]
    table.click("Zoology")
    assert table.board.message == "Nobody can attempt this test." and not table.board.verb


def test_only_those_who_can_act_are_tested_and_an_invented_skill_goes_by_its_name(demo):
    first, second, third, fourth = Table(demo).party
    with demo.change(lambda: "Edit") as change:
        change.put(replace(first, states=("unconscious",)))
        for cyborg in (second, third):
            skill = Skill(cyborg.id, "Cooking", stats=("will",))
            change.put(replace(cyborg, invented=(skill,), owned=(*cyborg.owned, skill.id)))
    table = Table(demo, "nobody")
    table.click("Cooking")
    assert [tile.id for tile in table.board.tiles] == [second.id, third.id, fourth.id]
    assert table.lines[2] == "cannot attempt it"
    assert all("Cooking" in tell(entry.fact).sentence for entry in table.logged)
    assert len(table.logged) == 2


def test_an_action_that_waited_comes_back_even_after_a_correction(demo):
    table = Table(demo, "everybody")
    waiting = Throw("d6+d8")
    table.referee.start(waiting, (4,))
    table.rolls.test(SPOT)
    table.type(90, 90, 90, 90)
    table.rolls.enter(table.board.tiles[0].dice[0].key, "2")
    assert len(table.rolls.succeeded) == 1
    assert table.referee.waiting_action() == waiting
    assert [asked.answer for asked in table.referee.correctable()] == [(4,)]


def test_dice_are_typed_or_rolled_and_do_not_lose_a_test(demo):
    table = Table(demo, "everybody")
    table.rolls.throw(DiceButton("2d6+1"))
    table.type("3 5")
    assert (table.board.title, table.board.total) == ("2D6+1", "= 9")
    table.rolls.test(SPOT)
    table.type(1)
    table.rolls.throw(DiceButton("1d4"))
    table.type(2)
    assert "1d4 = 2" in table.board.message and table.lines[0] == "34 % · passed"


def test_another_test_is_found_by_a_few_letters(demo):
    presenter = OtherTestPresenter(demo, load_game("cyborg"))
    assert len(presenter.search("")) == 30
    (card,) = presenter.search("spo -20")
    assert (card.title, card.value, presenter.found) == ("Spot −20", "Kessler 34\u00a0%", [SPOT])
    assert presenter.search("3d6")[0].title == "3D6" and presenter.search("zzz") == []
