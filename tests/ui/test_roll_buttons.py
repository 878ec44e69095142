"""A click on a roll button tests the party in place, on any screen."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from cyborg_gui.core.markdown.links import CheckButton, Target
from cyborg_gui.games.cyborg.play.actions import Attack
from cyborg_gui.store.log import Search
from cyborg_gui.story.missions import current_mission
from cyborg_gui.story.records import MissionPart, NotebookEntry
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.missions.warnings_list import WarningsList
from cyborg_gui.ui.widgets.linked_text import LinkedText
from cyborg_gui.ui.widgets.party_check import PartyCheckPanel
from cyborg_gui.ui.widgets.roll_tiles import TileField

SPOT = CheckButton("spot", -20)


@pytest.fixture
def scene(gm, tmp_path):
    """The demo's present scene, with buttons in its text."""
    gm.start(demo=True)
    mission = current_mission(gm.campaign)
    parts = tuple(
        replace(part, secrets="Spot -20 finds 1D4 eggs.") if part.id == mission.scene else part
        for part in mission.parts
    )
    with gm.campaign.change(lambda: "Write") as change:
        change.put(replace(mission, parts=parts))
    gm.session.go(ScreenId.SCENE)
    gm.settle()


def click_button(gm, place, keys=Qt.KeyboardModifier.NoModifier):
    text = next(each for each in gm.visible(LinkedText) if "finds" in each.words())
    gm.click(text.viewport(), text.rect_of(text.spots[place]).center(), keys)


def panel(gm):
    (shown,) = gm.visible(PartyCheckPanel)
    return shown


def winners(gm):
    return [who.name for who in panel(gm).succeeded]


def secrecy(gm, count):
    return [entry.secret for entry in gm.campaign.log.latest(Search(), count)]


def test_one_click_and_the_dice_test_the_party(gm, scene):
    gm.session.set_typist("players")
    click_button(gm, 0)
    gm.dice(28, 101)
    assert "type 1 to 100" in gm.words() and winners(gm) == ["Kessler"]
    gm.dice(71, 9)
    gm.press("Ctrl+Z")
    gm.dice(19, 90)
    assert gm.clicks == 1 and winners(gm) == ["Kessler"]
    assert gm.log()[-2].startswith("Véga tests Spot, 19 against 15")
    gm.fill(gm.visible(TileField)[1], "7\n")
    gm.fill("Modifier", "-10\n")
    assert winners(gm) == ["Kessler", "Moloch", "Véga"]
    gm.click("Close the roll")
    assert not gm.visible(PartyCheckPanel)


def test_the_gm_chooses_secrecy_before_the_players_see_anything(gm, scene):
    click_button(gm, 0, Qt.KeyboardModifier.ShiftModifier)
    assert secrecy(gm, 4) == [True] * 4
    click_button(gm, 1)
    assert gm.log()[-1].startswith("Dice: 1d4 = ") and "1D4" in gm.words()
    gm.press("F11")
    assert gm.session.players_watch
    told = gm.log()
    click_button(gm, 0)
    gm.click("Secret")
    assert gm.log() == told
    gm.press("Return")
    assert secrecy(gm, 5) == [False, True, True, True, True]


def test_another_test_by_keyboard_with_someone_left_out(gm, scene):
    click_button(gm, 1)
    gm.click("Other test…")
    gm.type("psy +10\n")
    gm.click(next(b for b in panel(gm).findChildren(QPushButton) if b.accessibleName() == "XR-7"))
    gm.pick("Leave out")
    gm.press("Return")
    assert [line.split(",")[0] for line in gm.log()[-3:]] == [
        f"{name} tests Psychology" for name in ("Kessler", "Moloch", "Véga")
    ]


def test_beside_a_fight_it_keeps_the_attack_and_survives_a_restart(gm, demo):
    path = demo.path
    demo.close()
    gm.start(path=path)
    gm.session.set_typist("everybody")
    gm.session.go(ScreenId.FIGHT)
    gm.settle()
    gm.dice(5)
    attack = gm.session.referee.waiting_action()
    assert isinstance(attack, Attack)
    gm.session.check_wanted.emit(SPOT)
    gm.settle()
    gm.dice(3)
    gm.restart(path=path)
    gm.session.go(ScreenId.FIGHT)
    gm.settle()
    gm.dice(90, 90)
    gm.press("Alt+Return")
    assert winners(gm)[0] == "Kessler"
    assert gm.session.referee.waiting_action() == attack
    assert gm.session.referee.correctable()[0].answer == (5,)
    gm.dice(99)
    assert [asked.answer for asked in gm.session.referee.correctable()[:2]] == [(5,), (99,)]


def test_a_button_works_on_a_page_opened_beside_a_fight(gm):
    gm.start(demo=True)
    with gm.campaign.change(lambda: "Write") as change:
        change.put(NotebookEntry("drain", "place", "The drain", secrets="Spot -20 finds a key."))
    gm.session.set_typist("players")
    gm.session.beside_wanted.emit(Target("entry", "drain"))
    gm.settle()
    click_button(gm, 0)
    gm.dice(1, 99, 99, 2)
    assert winners(gm) == ["Kessler", "XR-7"]
    assert gm.window.workspace.current == ScreenId.FIGHT
    gm.dice(50)
    assert isinstance(gm.session.referee.open_action(), Attack)


def test_an_empty_party_is_told_where_to_go(gm, campaign):
    path = campaign.path
    campaign.close()
    gm.start(path=path)
    gm.session.go(ScreenId.MISSIONS)
    gm.session.check_wanted.emit(SPOT)
    gm.settle()
    assert "Nobody to test" in gm.words() and not gm.log()
    gm.press("Ctrl+Z")
    assert not gm.visible(PartyCheckPanel)


def test_a_long_list_of_warnings_is_folded_and_leads_to_the_fault(gm, scene):
    mission = current_mission(gm.campaign)
    clues = tuple(MissionPart(f"c{n}", "clue", f"Stray {n}") for n in range(9))
    with gm.campaign.change(lambda: "Write") as change:
        change.put(replace(mission, parts=(*clues, *mission.parts)))
    gm.session.go(ScreenId.MISSIONS, mission.id)
    gm.settle()
    (warnings,) = gm.visible(WarningsList)
    view = warnings.list
    assert len(view.texts.rows) == 3
    gm.click(view.viewport(), view.visualRect(view.texts.index(1)).center())
    assert "Stray 1" in [field.text() for field in gm.visible(LineField)]
