"""Whatever is half-typed is saved before the next gesture acts, on a screen that never asks."""

from contextlib import closing
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton

from cyborg_gui.games import load_game
from cyborg_gui.play.new_campaign import create_campaign
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import missions
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.app import workspace
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit import fields
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.die_field import DieBox
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.layout import column, titled
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.tiles import StatTile
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.grid import Cell, Column, GridPresenter, NumberInput, TextInput
from cyborg_gui.ui.widgets.screen import Screen

BEFORE, TYPED = "3", "7"


def saved(campaign):
    return campaign.all(Mission)[0].outcome


def save(campaign, value):
    missions.edit_mission(campaign, campaign.info.mission, "outcome", str(value))


class TwoCells(GridPresenter):
    def __init__(self, campaign):
        self.campaign = campaign

    def columns(self):
        return [Column(), Column()]

    def row_count(self):
        return 1

    def cells(self, row):
        value = saved(self.campaign)
        return [
            Cell(input=NumberInput(int(value), 0, 99), name="number cell"),
            Cell(input=TextInput(value), name="text cell"),
        ]

    def edit(self, row, column, value):
        save(self.campaign, value)


class Bench(Screen):
    """Each kind of field edits one value. No control takes the keyboard, which would save it."""

    def __init__(self, session):
        super().__init__(session)
        self.seen = []
        self.inputs = {
            "line": fields.LineField(),
            "long text": fields.TextField(),
            "number": NumberField(0, 99),
            "die": DieBox(100, "die"),
        }
        for field in self.inputs.values():
            field.edited.connect(partial(save, self.campaign))
        self.grid = GridView(TwoCells(self.campaign), "Grid", whole=True)
        tile = StatTile()
        tile.show_text("Tile", "1")
        self.list = CardList(CardsModel(), "List")
        self.list.show_cards([Card("card", "Card")])
        self.list.menu_wanted.connect(self.look)
        controls = [QPushButton("Qt’s button"), tile, self.list]
        for control in controls:
            control.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            control.clicked.connect(self.look)
        self.addAction(QAction(self, shortcut="Ctrl+G", triggered=self.look))
        self.command("Command", self.look, "Ctrl+L")
        self.button = button("Button", self.look)
        named = [titled(name, field) for name, field in self.inputs.items()]
        self.lay_out(column(*named, self.grid, self.button, *controls))

    def look(self):
        self.seen.append(saved(self.campaign))

    def refresh(self):
        value = saved(self.campaign)
        self.inputs["line"].show_value(value)
        self.inputs["long text"].show_value(value)
        self.inputs["number"].show_value(int(value))
        self.inputs["die"].show_die(int(value))
        self.grid.refresh()


@pytest.fixture(params=["line", "long text", "number", "die", "number cell", "text cell"])
def bench(request, gm, campaign, monkeypatch):
    """The bench stands in for the scene screen, and one of its fields is being typed in."""
    build = workspace.build_shared
    monkeypatch.setattr(
        workspace,
        "build_shared",
        lambda id_, session: Bench(session) if id_ == ScreenId.SCENE else build(id_, session),
    )
    monkeypatch.setattr(fields, "_PAUSE", 600_000)
    missions.add_mission(campaign, ())
    save(campaign, BEFORE)
    missions.edit_mission(campaign, campaign.info.mission, "title", "The step before")
    gm.start(campaign.path).click("Scene")
    gm.fill(request.param, TYPED)
    assert saved(gm.campaign) == BEFORE
    return gm.screen


def saved_in(path):
    with closing(Campaign.open(path)) as campaign:
        return saved(campaign)


GESTURES = {
    "button": lambda gm: gm.click("Button"),
    "button pressed by a screen reader": lambda gm: gm.screen.button.click(),
    "button made without the kit": lambda gm: gm.click("Qt’s button"),
    "tile": lambda gm: gm.click("Tile"),
    "click in a list": lambda gm: gm.click_card("Card"),
    "right click in a list": lambda gm: gm.card_menu("Card"),
    "menu": lambda gm: gm.menu("Scene", "Command"),
    "menu drawn by the system": lambda gm: gm.screen.commands()[0].trigger(),
    "shortcut": lambda gm: gm.press("Ctrl+L"),
    "shortcut made without the kit": lambda gm: gm.press("Ctrl+G"),
}


@pytest.mark.parametrize("gesture", GESTURES)
def test_a_gesture_finds_the_value_already_saved(gm, bench, gesture):
    GESTURES[gesture](gm)
    assert bench.seen == [TYPED]


def test_the_screen_that_the_rail_leads_to_is_first_filled_with_it(gm, bench):
    shown = []
    gm.session.changed.connect(lambda: shown.append(gm.window.workspace.current))
    gm.click("Missions")
    assert shown == [ScreenId.SCENE] and gm.field("Outcome").value() == TYPED


def test_undo_takes_back_the_typing_and_not_the_step_before(gm, bench):
    gm.press("Ctrl+Z")
    mission = gm.campaign.all(Mission)[0]
    assert (mission.outcome, mission.title) == (BEFORE, "The step before")
    gm.press("Ctrl+Y")
    assert saved(gm.campaign) == TYPED


def test_it_is_saved_before_the_window_closes(gm, bench, campaign):
    open_when_saved = []
    gm.session.changed.connect(lambda: open_when_saved.append(gm.window.isVisible()))
    gm.window.windowHandle().close()
    assert open_when_saved == [True] and saved_in(campaign.path) == TYPED


def test_it_is_saved_before_another_campaign_opens(gm, bench, campaign, tmp_path):
    create_campaign(load_game("cyborg"), "Other", other := tmp_path / "other.cyborg")
    gm.window.library.open(other)
    assert gm.campaign.info.name == "Other" and saved_in(campaign.path) == TYPED


def test_a_refresh_leaves_the_typing_alone(gm, bench):
    missions.edit_mission(gm.campaign, gm.campaign.info.mission, "briefing", "From elsewhere")
    gm.type("1")
    gm.click("Button")
    assert bench.seen == [TYPED + "1"]


@pytest.mark.parametrize("bench", ["number", "number cell", "text cell"], indirect=True)
def test_escape_takes_it_back(gm, bench):
    gm.press("Escape")
    gm.click("Button")
    assert bench.seen == [BEFORE] and bench.inputs["number"].text() == BEFORE


@pytest.mark.parametrize("bench", ["number", "number cell"], indirect=True)
def test_a_digit_typed_after_an_undo_replaces_the_number(gm, bench):
    gm.press("Ctrl+Z")
    gm.type("5\n")
    assert saved(gm.campaign) == "5"
