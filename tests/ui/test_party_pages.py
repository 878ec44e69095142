"""What the three games share beside the roster: paper sheets, veterans, the grid, the memorial."""

import pytest

from cyborg_gui.games.anarchy.rules import sheet as runner_sheet
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.tables import book_of as anarchy_book
from cyborg_gui.games.simulacres.rules import advancement
from cyborg_gui.games.simulacres.rules import sheet as hero_sheet
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.rules.book import SCORES
from cyborg_gui.games.simulacres.tables import book_of as simulacres_book
from cyborg_gui.store.log import Search

both_games = pytest.mark.parametrize("game", ["anarchy", "simulacres"])


def copy_from_paper(gm, campaign, name):
    gm.start(campaign.path).click("Type one in from paper")
    gm.type(name)
    gm.press("Ctrl+Return")
    assert "POINTS LEFT" not in gm.words()


@pytest.mark.parametrize("game", ["anarchy"])
def test_a_runner_is_copied_by_keyboard_and_not_nagged_about(gm, campaign):
    copy_from_paper(gm, campaign, "Brique")
    gm.type("9\t7\t5\t3\t2\t4\t\t12\t7\t64\tfire 8, close 6, armour 2\n")
    assert "Nothing is called “armour”." in gm.words()
    gm.press("Ctrl+A", "Delete")
    gm.choose("Metatype", "Troll")
    gm.press("Ctrl+Return", "Ctrl+Return", "Ctrl+Return")
    runner = gm.named(Runner, "Brique")
    book = anarchy_book(gm.campaign)
    attributes = [runner_sheet.attribute(book, runner, key) for key in ("strength", "edge")]
    assert (runner.metatype, attributes) == ("troll", [9, 4])
    assert runner.skills == {"firearms": 8, "close_combat": 6}
    assert (runner.karma, runner.karma_total) == (7, 64)
    assert "12 runs" in gm.words() and "departs" not in gm.words()


@pytest.mark.parametrize("game", ["simulacres"])
def test_a_hero_is_copied_by_keyboard_and_not_nagged_about(gm, campaign):
    copy_from_paper(gm, campaign, "Margot")
    scores = [7, 5, 4, 6, 4, 5, 2, 3, 0, 1, 1, 3, 2, 1, 2, 0]
    gm.type("".join(f"{score}\t" for score in scores))
    gm.type("6\t4\t9\t11\tSpy\tChess\tbrawl 2, first aid -2, lock 0\n")
    gm.press("Ctrl+Return", "Ctrl+Return")
    hero = gm.named(Hero, "Margot")
    assert [hero_sheet.score(hero, key) for key in SCORES] == scores
    assert sorted(hero.bought.values()) == [-2, 0, 2]
    assert hero_sheet.reserve(hero, "ps") == 6
    assert advancement.purse(simulacres_book(gm.campaign), hero) == 11
    assert "Spy · 9 adventures" in gm.words() and "departs" not in gm.words()


@both_games
def test_a_veteran_then_the_grid_tests_one_character_or_all(gm, campaign, game):
    gm.start(campaign.path).press("Ctrl+R")
    gm.click("Other ways to add characters")
    gm.pick("Random veteran…")
    gm.type("6\tDoyen\n")
    assert {"anarchy": "6 runs", "simulacres": "6 adventures"}[game] in gm.words()
    assert "departs" not in gm.words()

    def tested_by_a_click(column):
        gm.session.referee.typist = "nobody"
        table = gm.screen.grid.table
        gm.click(table.viewport(), table.visualRect(table.grid.index(0, column)).center())
        return len(gm.campaign.log.last_action(Search(topics=("test",))))

    gm.click("Skills")
    assert tested_by_a_click(2) == 1 and "Doyen" in gm.log()[-1]
    assert tested_by_a_click(0) == 2
    assert len(gm.session.rolls_in_place().shown_test().verdicts) == 2


@both_games
def test_a_test_of_the_party_leaves_the_left_column_alone(gm, game):
    def column():
        gm.settle()
        return panel.is_in_use, panel.dice.prompt.isVisible(), panel.dice.presenter.lines([])

    gm.start(demo=True, game=game).session.go("squad")
    gm.session.referee.typist = "everybody"
    gm.click("Skills")
    panel, table = gm.screen.rolls, gm.screen.grid.table
    gm.click(table.viewport(), table.visualRect(table.grid.index(0, 0)).center())
    assert gm.session.referee.waiting and column() == (False, False, [])
    gm.session.rolls_in_place().roll_the_rest()
    assert not gm.session.referee.waiting and column() == (False, False, [])


@both_games
def test_the_tests_screen_turns_to_the_first_character_once_there_is_one(gm, campaign, game):
    def tester():
        gm.session.go("tests")
        presenter = gm.screen.presenter
        return (presenter.leader if game == "anarchy" else presenter.first).who

    rules = gm.start(campaign.path).session.game.rules
    assert gm.campaign.find(rules.bestiary.kind, tester())
    gm.session.go("squad")
    gm.press("Ctrl+R")
    assert gm.campaign.find(rules.roster.kind, tester())
