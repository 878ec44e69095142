"""What a few typed words find: among cards, tables and backups, and in the whole campaign."""

from datetime import datetime

import pytest

from cyborg_gui.core.blocks import Table
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games import load_game
from cyborg_gui.play.referee import Referee
from cyborg_gui.store import backups
from cyborg_gui.store.backing_up import back_up
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.presenters.backups import BackupsPresenter
from cyborg_gui.ui.presenters.cards import Card, CardSearch
from cyborg_gui.ui.presenters.finder import FinderPresenter, Finding, WindowCommands
from cyborg_gui.ui.presenters.log import NotePresenter
from cyborg_gui.ui.presenters.reference import in_columns, narrowed
from cyborg_gui.ui.presenters.shortcuts import Shortcut, ShortcutGrid
from tests.support.demo import GAME

CARDS = [Card("a", "Garde", "épée"), Card("b", "Épée longue"), Card("c", "Drone")]


def found(search):
    return [card for card in CARDS if search.finds(card)]


def test_a_new_query_ignores_accents_and_selects_the_card_that_it_names():
    search = CardSearch().followed_by("EPEE", "c")
    assert found(search) == CARDS[:2] and search.selection(found(search), "c") == "b"


def test_the_selected_card_stays_until_the_query_changes():
    search = CardSearch("epee").followed_by("epee", "c")
    assert found(search) == CARDS and search.selection(CARDS, "c") == "c"
    assert found(search.followed_by("epe", "c")) == CARDS[:2]


def test_a_table_stays_whole_only_if_its_title_matches():
    rows = (("Laser", "12"), ("Fusil", "8"))
    tables = [Table("Armes", (), rows), Table("Prix", (), rows), Table("Temps", (), (("Tour",),))]
    assert narrowed(tables, "armes") == {"0": tables[0]}
    assert narrowed(tables, "prix FUSIL") == {"1": Table("Prix", (), rows[1:])}


def test_a_table_goes_under_the_shortest_column():
    long = Table("Long", (), (("x",),) * 20)
    short = Table("Short", (), (("x",),))
    wide = Table("Wide", ("x",) * 20, (("x",) * 20,))
    tables = {"0": long, "1": short, "2": wide, "3": short}
    assert in_columns(tables, 2) == [["0"], ["1", "3"]]


def test_shortcuts_run_down_their_columns():
    keyed = [Shortcut(f"F{number}", "Go") for number in range(1, 6)]
    grid = ShortcutGrid([Shortcut("", "No key"), *keyed])
    rows = [[cell.text for cell in grid.cells(row)[::2]] for row in range(grid.row_count())]
    assert rows == [["F1", "F3", "F5"], ["F2", "F4"]]


def test_a_backup_is_found_by_its_characters_alone(demo):
    for hour in (9, 21):
        back_up(demo.path, "import", datetime(2026, 3, 6, hour, 5))
    presenter = BackupsPresenter(load_game)
    folder = presenter.folder_of(demo.path)
    backups.backups_in(backups.folder_of(demo.path))[1].path.write_bytes(b"not a campaign")
    sound, broken = presenter.cards(folder)
    assert presenter.campaigns() == {folder: "demo"}
    assert (sound.title, sound.badges[0][0]) == ("Friday 6 March 2026, 21:05", "before an import")
    assert broken.badges == (("unreadable", "bad"),)
    assert CardSearch("vega").finds(sound) and not CardSearch("march").finds(sound)
    assert presenter.name_of_copy(sound.id) == "demo 2026-03-06"


@pytest.fixture
def notices():
    return []


@pytest.fixture
def finder(demo, notices):
    here = [Finding("Fight", "Go", print, "zebra"), Finding("Tame a zebra", "Edit", print)]
    commands = WindowCommands(
        here, lambda: [Finding("Zèbre", "Squad", print)], notices.append, ScreenId.SQUAD, print
    )
    return FinderPresenter(demo, GAME, Referee(demo, Dice()), commands)


def test_titles_that_begin_with_the_words_come_first_and_the_log_last(finder, demo):
    NotePresenter(demo, "test").add("A **zebra** passes", secret=False)
    finder.search(" ")
    assert [card.title for card in finder.cards()] == ["Fight", "Tame a zebra"]
    finder.search("zebr")
    titles = [card.title for card in finder.cards()]
    assert titles == ["Zèbre", "Tame a zebra", "Fight", "A zebra passes"]
    assert finder.found[-1].target == Destination(ScreenId.MISSIONS, demo.info.mission, "", "zebr")


def test_a_character_leads_to_its_sheet(finder, demo):
    vega = next(each for each in GAME.characters(demo) if each.name == "Véga")
    finder.search("vega")
    assert finder.found[0].target == Destination(ScreenId.SQUAD, vega.id)


def test_dice_are_offered_or_refused_with_the_reason(finder, notices):
    finder.search("d6+3")
    finder.found[0].target()
    assert notices in ([f"Dice: d6+3 = {die + 3} ({die})."] for die in range(1, 7))
    finder.search("2000d6")
    assert finder.found == [] and "over 1000 dice" in finder.message()
    finder.search("qqqq")
    assert (finder.refusal, finder.message()) == ("", "Nothing matches.")
