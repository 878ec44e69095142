"""The party's test and the dice of a text, from the click to the log."""

from math import prod

import pytest
from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import local
from cyborg_gui.core.markdown.links import CheckButton, DiceButton
from cyborg_gui.engine.asking import run
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.telling import tell
from cyborg_gui.games import load_game
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import Skill
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.play.checks import able_party, button_named, buttons_in
from cyborg_gui.play.referee import Referee
from cyborg_gui.play.tray import Throw
from cyborg_gui.reports.players_view import players_view
from cyborg_gui.story import dossier, playing
from cyborg_gui.story.missions import current_mission
from cyborg_gui.ui.presenters.in_place.board import BoardPresenter
from cyborg_gui.ui.presenters.in_place.character_menu import character_menu
from cyborg_gui.ui.presenters.in_place.other_test import OtherTestPresenter
from cyborg_gui.ui.presenters.in_place.rolls import RollsInPlace
from cyborg_gui.ui.presenters.log import LogPresenter
from cyborg_gui.ui.presenters.roll import RollPresenter
from cyborg_gui.ui.presenters.scene.credit import CreditPresenter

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

    def type_for(self, place, die):
        self.rolls.enter(self.board.tiles[place].dice[-1].key, str(die))

    @property
    def faces(self):
        return [[die.face for die in tile.dice] for tile in self.board.tiles]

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
    assert table.board.message == "Kessler and Véga succeed."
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
    assert len(table.rolls.succeeded) == 2 and not table.board.has_menus


def test_leaving_someone_out_and_stopping_at_a_success(demo):
    table = Table(demo)
    table.rolls.test(SPOT)
    table.pick(0, "Leave out")
    table.type(90, 1)
    table.rolls.set_until_success(True)
    assert [entry.fact.who.name for entry in table.logged] == ["Moloch", "Véga"]
    assert table.lines == ["sits it out", "15 % · failed", "15 % · passed", "15 %"]


@pytest.mark.parametrize("game", ["anarchy"])
def test_the_gms_dice_stay_with_their_runner_and_edge_is_paid(demo):
    table = Table(demo, "everybody")
    table.click("Perception against 4")
    table.type(1, 0, 4, 2, 0)  # Octet’s optics reroll two dice.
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


def test_dice_are_taken_in_any_order_and_undone_one_at_a_time(demo):
    table = Table(demo)
    table.rolls.test(SPOT)
    table.type_for(3, 12)
    assert table.lines == ["34 %", "15 %", "15 %", "15 % · passed"]
    table.type_for(1, 50)
    table.referee.take_back()
    assert table.faces == [[""], [""], [""], ["12"]]
    table.type(91, 92, 93)
    assert table.faces == [["91"], ["92"], ["93"], ["12"]]
    assert local(demo.history.to_undo().title) == "Test: Spot"
    assert table.board.until_success is None
    assert [roll.dice for roll in table.seen_by_players().rolls] == ["12", "91", "92", "93"]


@pytest.mark.parametrize("game", ["anarchy"])
def test_a_runner_keeps_their_hits_while_another_rolls(demo):
    table = Table(demo, "everybody")
    table.click("Perception")
    table.type_for(2, "1 2")
    table.type_for(3, 1)
    assert table.faces == [[""], [""], ["1, 2", ""], ["1", ""]]
    assert [die.caption for die in table.board.tiles[3].dice] == ["hits, 1s", "GM"]
    table.type_for(3, 4)
    table.type_for(2, 3)
    assert table.board.tiles[2].detail == "1 against 3 · complication"


def test_a_die_is_corrected_after_other_changes_and_from_the_log_after_other_rolls(demo):
    table = Table(demo)
    table.rolls.test(SPOT)
    table.type(90, 90, 90, 90)
    mission = current_mission(demo)
    clue = next(each for each in dossier.parts_of(mission, "clue") if not each.done)
    playing.find_clue(demo, mission, clue)
    table.type_for(1, 2)
    assert table.lines[1] == "15 % · passed"
    table.click("Strength +3")
    table.type(20, 20, 20, 20)
    line = table.logged[2]
    assert LogPresenter(demo, table.game).can_correct(line)
    table.rolls.reopen(line)
    table.rolls.enter(table.board.to_correct, "3")
    assert table.faces == [["90"], ["2"], ["3"], ["90"]]
    assert [entry.fact.success for entry in table.logged[:4]] == [False, True, True, False]
    assert len(table.logged) == 9 and table.logged[4].fact.id == clue.id
    demo.undo()
    assert table.faces == [["90"], ["2"], ["90"], ["90"]]


def test_the_players_see_no_dice_of_the_scene_before(demo):
    with demo.change(lambda: "No fight") as change:
        change.put(replace(demo.info, fight=""))
    table = Table(demo, "nobody")
    table.rolls.test(SPOT)
    assert len(table.seen_by_players().rolls) == 4
    with demo.change(lambda: "Go on") as change:
        change.log(dossier.Reached("scene", "The tanker"))
    assert table.seen_by_players().rolls == ()


def test_a_test_that_is_replaced_ends_with_those_who_rolled(demo):
    table = Table(demo)
    table.click("Psychology")
    table.rolls.test(SPOT)
    table.type(1, 90)
    prompt = RollPresenter(demo, table.game, table.referee).prompt()
    assert not prompt.has_entry and not prompt.asking
    table.click("Strength +3")
    assert [entry.fact.who.name for entry in table.logged] == ["Kessler", "Moloch"]
    table.type(20, 20, 20, 20)
    assert not table.referee.in_progress and table.referee.parked_action() is None


def test_the_winners_keep_their_credit_through_a_restart_and_through_dice(demo):
    table = Table(demo)
    table.rolls.test(SPOT)
    CreditPresenter(table.rolls).aim("quay", SPOT, ["slime"])
    table.type(1)
    table = Table(demo)
    table.type(90, 90, 90)
    table.rolls.throw(DiceButton("1d4"))
    assert tell(table.logged[-1].fact).sentence == f"Dice: 1d4 {table.board.total}."
    assert table.board.message == "Spot: Kessler succeeds."
    credit = CreditPresenter(table.rolls).credit("quay")
    assert [who.name for who in credit.winners] == ["Kessler"] and credit.clues == {"slime"}
    table.rolls.close()
    assert not CreditPresenter(table.rolls).credit("quay").winners


@pytest.mark.parametrize(
    ("game", "text", "words", "check"),
    [
        ("anarchy", "Perception +1D ici", "Perception +1D", CheckButton("perception", 1)),
        ("anarchy", "Perception -1 dé ici", "Perception -1 dé", CheckButton("perception", -1)),
        ("anarchy", "Perception -1 de nuit", "Perception -1", CheckButton("perception", -1)),
        ("anarchy", "Perception -1 d’abord", "Perception -1", CheckButton("perception", -1)),
        ("anarchy", "Perception (facile).", "Perception (facile)", CheckButton("perception", 0, 6)),
        (
            "simulacres",
            "Esprit + Perception + Mécanique.",
            "Esprit + Perception + Mécanique",
            CheckButton("mind+perception+material"),
        ),
    ],
)
def test_each_games_own_words_are_read(demo, game, text, words, check):
    ((start, end, button),) = buttons_in(demo, load_game(game), text)
    assert (text[start:end], button) == (words, check)


def test_the_finders_of_a_clue_follow_the_corrections_of_its_test(demo):
    def found_by():
        finders = playing.finders(demo, current_mission(demo))
        return [[who.id for who in finders[clue.id]] for clue in (given, named)]

    table = Table(demo)
    ids = [character.id for character in table.party]
    clues = dossier.parts_of(current_mission(demo), "clue")
    given, named = [clue for clue in clues if not clue.done][:2]
    table.rolls.test(SPOT)
    table.type(10, 90, 90, 90)
    playing.find_clue(demo, current_mission(demo), given, table.rolls.succeeded)
    playing.find_clue(demo, current_mission(demo), named, [table.party[3].who])
    table.type_for(0, 90)
    assert table.board.tone == "warning" and local(given.title) in table.board.message
    assert found_by() == [[ids[0]], [ids[3]]]
    table.type_for(1, 9)
    assert found_by() == [[ids[1]], [ids[3]]] and table.board.tone == "good"
    table.type_for(2, 9)
    assert found_by() == [ids[1:3], [ids[3]]]
    demo.undo()
    assert found_by() == [[ids[1]], [ids[3]]]


@pytest.mark.parametrize("secret", [False, True])
def test_dice_recall_whether_the_test_before_was_secret(demo, secret):
    table = Table(demo, "nobody")
    table.rolls.test(replace(SPOT, secret=secret))
    table.rolls.throw(DiceButton("1d6"))
    assert table.board.message.startswith("Spot") and table.board.recalls_a_secret == secret
