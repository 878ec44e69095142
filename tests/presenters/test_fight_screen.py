"""What the fight screen of any game shows, and what its commands do."""

import pytest

from cyborg_gui.core.language import local
from cyborg_gui.games.cyborg.game import GAME
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules import chase
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.fight.lobby import LobbyPresenter
from cyborg_gui.ui.presenters.fight.screen import EncounterKind, FightScreenPresenter
from cyborg_gui.ui.presenters.fight.selection import neighbour, toggled
from cyborg_gui.ui.presenters.fight.setup import SetupPresenter, reinforcements
from tests.support.cyborg import Skirmish, recruit
from tests.support.menus import item_at, texts


def screen_of(campaign, screen=ScreenId.FIGHT):
    presenter = FightScreenPresenter(campaign, GAME, EncounterKind(screen))
    presenter.refresh()
    return presenter


def state(screen):
    screen.refresh()
    allowed = {"play": screen.may_play, "end": screen.may_end, "back": screen.may_go_back}
    return screen.heading()[0], [command for command in allowed if allowed[command]]


def test_a_fight_goes_from_the_lobby_to_its_summary(campaign):
    screen = screen_of(campaign)
    assert state(screen) == ("Fights", []) and screen.in_lobby
    screen.prepare()
    assert state(screen) == ("Fight 1", ["play", "back"]) and screen.play_words() == "Start"
    fight_id = screen.fight.id
    screen.play(fight_id)
    assert state(screen) == ("Round 1", ["end"])
    screen.pause()
    assert state(screen) == ("Fights", [])
    screen.open(fight_id)
    assert state(screen) == ("Fight 1", ["play", "end", "back"])
    assert screen.play_words() == "Resume"
    screen.end()
    assert state(screen) == ("Fight 1", ["back"]) and screen.fight.status == "ended"


def test_a_foe_in_play_is_remembered_and_leads_back_to_its_own_fight(campaign):
    Skirmish(campaign, recruit(), guard=1)
    later = Skirmish(campaign, start=False, spitter=1)
    screen_of(campaign).open(later["Spitter"].id)
    screen = screen_of(campaign)
    assert state(screen) == ("Correct by hand", ["back"]) and screen.foe == later["Spitter"]
    screen.go_back()
    assert state(screen)[0] == "Spitter"
    screen.go_back()
    assert state(screen)[0] == "Round 1"


def test_a_chase_that_turns_into_a_fight_changes_screen_once(campaign):
    pursuit = Skirmish(campaign, recruit(), is_chase=True, guard=1)
    assert screen_of(campaign).in_lobby
    screen = screen_of(campaign, ScreenId.CHASE)
    pursuit.move(chase.turn_to_fight)
    assert screen.refresh() == ScreenId.FIGHT
    assert screen.refresh() is None and screen.in_lobby


def test_the_lobby_lists_paused_fights_first_and_counts_like_foes(campaign):
    prepared = Skirmish(campaign, recruit(), start=False, guard=3, spitter=1)
    Skirmish(campaign, start=False, is_chase=True)
    Skirmish(campaign)
    FIGHTS.pause(campaign)
    lobby = LobbyPresenter(
        campaign, GAME, lambda _book, foe: Card(foe.id, local(foe.name)), ScreenId.FIGHT
    )
    paused, waiting = lobby.waiting()
    assert (paused.name, paused.open_words, paused.play_words) == ("Fight 2", "Look", "Resume")
    assert paused.summary.endswith("no foe yet") and waiting.summary.endswith("4 foes")
    assert [(foe.title, foe.value) for foe in waiting.foes] == [("Guard", "× 3"), ("Spitter", "")]
    lobby.delete(prepared.id)
    assert lobby.waiting() == [paused]


def test_setting_up_names_the_fight_and_adds_foes(campaign):
    fight = Skirmish(campaign, recruit(), start=False)
    setup = SetupPresenter(campaign, GAME)
    setup.fight = fight.arena.fight
    assert list(setup.sides().values()) == ["Foes", "Cyborgs"]
    assert list(setup.surprises()) == ["", "cyborgs", "foes"]
    setup.edit("name", "The docks")
    setup.add_foes("guard", 2, "foes", "hidden")
    setup.add_foes("deleted meanwhile", 1, "foes", None)
    assert fight.arena.fight.name == "The docks"
    assert fight.names == ["Kessler", "Guard 1", "Guard 2"]
    assert fight["Guard 2"].visibility == "hidden"


def test_only_an_absent_character_makes_a_menu_of_reinforcements(campaign):
    fight = Skirmish(campaign, recruit(), guard=1)
    assert reinforcements(campaign, GAME, fight.arena) == []
    ROSTER.enlist(campaign, [recruit("Late"), recruit("Gone", retired=True)])
    menu = reinforcements(campaign, GAME, fight.arena)
    assert texts(item_at(menu, "Add a character").items) == ["Late"]
    item_at(menu, "Add a character", "Late").run()
    assert "Late" in fight.names


@pytest.mark.parametrize(("ids", "after"), [("a", "ab"), ("ab", "a"), ("b", "b")])
def test_a_selection_is_toggled_but_never_emptied(ids, after):
    assert toggled(tuple(ids), "b") == tuple(after)


def test_stepping_wraps_round():
    assert [neighbour("abc", "a", -1), neighbour("abc", "c", 1), neighbour("abc", "x", 1)] == [
        *"caa"
    ]
