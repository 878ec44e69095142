"""A figure's menu is short and the same in every game, and gives conditions that may be secret."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from cyborg_gui.core.language import local
from cyborg_gui.games import GAMES
from cyborg_gui.reports.players_view import players_view
from cyborg_gui.ui.presenters.menu import MOST_LINES, SEPARATOR, MenuEntry, Submenu, tidied
from tests.support.conditions import conditions_of, with_condition
from tests.support.crowds import arena_in_view, start_the_chase
from tests.support.gm import plain
from tests.support.tour import go

OF_A_FOE = [
    ["Act with this one", "Aim at this one", "Add to the targets"],
    ["Has acted", "Test…", "Other actions"],
    ["Damage…", "Care…", "Conditions", "State", "Correct by hand…"],
    ["Keep in the notebook…", "Seen as", "Change side", "Stop fighting"],
]


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture
def fight(gm, game):
    go(gm.start(demo=True, game=game), "fight")
    return gm


def groups_of(menu):
    groups = [[]]
    for action in menu.actions():
        if action.isSeparator():
            groups.append([])
        else:
            groups[-1].append(plain(action.text()))
    return groups


def lengths(menu):
    """Of the menu, and of each one under it that can be opened."""
    yield sum(map(len, groups_of(menu)))
    for action in menu.actions():
        if action.menu() and action.isEnabled():
            yield from lengths(action.menu())


def read_menu(gm, figure, read):
    gm.card_menu(local(figure.name))
    menu = QApplication.activePopupWidget()
    found = list(read(menu))
    menu.close()
    gm.settle()
    return found


def a_character(gm):
    arena = arena_in_view(gm)
    return arena.figures[arena.members(arena.fight.sides[0].id)[0]]


def test_a_foes_menu_has_the_same_lines_in_the_same_groups(fight):
    arena = arena_in_view(fight)
    foe = next(foe for id_, foe in arena.foes().items() if arena.able([id_]) and not foe.unique)
    assert read_menu(fight, foe, groups_of) == OF_A_FOE


def test_no_menu_is_long_or_of_one_line_however_many_conditions(fight, game):
    burdened = a_character(fight)
    for number in range(20):
        burdened = with_condition(game, burdened, f"Curse {number}", -1, secret=number % 2 == 0)
    fight.session.game.rules.manual_edits.correct(fight.campaign, burdened)
    for figure in arena_in_view(fight).figures.values():
        assert all(2 <= length <= MOST_LINES for length in read_menu(fight, figure, lengths))
    fight.card_menu(local(burdened.name), "Conditions", "More", "More", "Lift “Curse 19”")
    assert conditions_of(game, a_character(fight))[-1].name == "Curse 18"


def test_the_menus_of_a_chase_are_neither_long_nor_of_one_line(gm):
    start_the_chase(gm.start(demo=True))
    for figure in arena_in_view(gm).figures.values():
        assert all(2 <= length <= MOST_LINES for length in read_menu(gm, figure, lengths))


def test_a_submenu_of_one_line_gives_way_to_it_and_separators_never_double():
    only = MenuEntry("Foes", print)
    menu = tidied([SEPARATOR, Submenu("Change side", [only, SEPARATOR]), SEPARATOR, SEPARATOR])
    assert menu == [MenuEntry("Change side: Foes", print)]


def test_a_secret_condition_is_marked_for_the_gm_and_kept_from_the_players_until_revealed(fight):
    def seen_by_the_players():
        return "Cursed" in repr(players_view(fight.campaign, fight.session.game))

    def badges():
        return [plain(text) for text, _tone in fight.card(name)[2].badges]

    name = local(a_character(fight).name)
    fight.card_menu(name, "Conditions", "Add a condition…")
    fight.type("Cursed")
    fight.click("Secret: the players are not told")
    fight.click("Apply")
    assert "secret: Cursed" in badges() and not seen_by_the_players()
    fight.card_menu(name, "Conditions", "Reveal “Cursed”")
    assert "Cursed" in badges() and seen_by_the_players()
    fight.card_menu(name, "Conditions", "Lift “Cursed”")
    assert "Cursed" not in badges()


def test_healing_a_runner_erases_boxes_down_to_none(gm):
    go(gm.start(demo=True, game="anarchy"), "fight")
    hurt = replace(a_character(gm), physical=5, stun=1)
    gm.session.game.rules.manual_edits.correct(gm.campaign, hurt)
    gm.card_menu(local(hurt.name), "State", "Heal by hand…")
    gm.press("Ctrl+A")
    gm.type("2\t3")
    gm.click("Heal")
    assert (a_character(gm).physical, a_character(gm).stun) == (3, 0)
