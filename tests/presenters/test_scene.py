"""A mission played scene by scene, with no window."""

from datetime import datetime

import pytest
from msgspec.structs import replace

from cyborg_gui.core.markdown.links import CheckButton, Target
from cyborg_gui.engine.records import Who
from cyborg_gui.engine.telling import tell
from cyborg_gui.play.bringing import bring_into_new_fight
from cyborg_gui.play.names import names_of
from cyborg_gui.store.change import NewEntry
from cyborg_gui.store.log import Search
from cyborg_gui.story import dossier, missions, playing, revealing
from cyborg_gui.story.records import NotebookEntry
from cyborg_gui.ui.presenters.beside.panel import BesidePresenter
from cyborg_gui.ui.presenters.notebook.cards import entry_card
from cyborg_gui.ui.presenters.notebook.page import EntryPresenter
from cyborg_gui.ui.presenters.scene.at_hand import AtHandPresenter
from cyborg_gui.ui.presenters.scene.credit import NO_CREDIT, Credit, clues_beside
from cyborg_gui.ui.presenters.scene.story import ScenePresenter
from tests.support.cyborg import recruit
from tests.support.demo import GAME
from tests.support.menus import item_at
from tests.support.prepared import prepare_mission

KESSLER = Who("kessler", "Kessler", player=True)


@pytest.fixture
def story(campaign):
    prepare_mission(campaign)
    return ScenePresenter(campaign, GAME)


@pytest.fixture
def at_hand(campaign, story):
    return lambda credit=NO_CREDIT: AtHandPresenter(
        campaign, GAME, story.mission, story.scene, credit
    )


def log(campaign):
    return [tell(entry.fact).sentence for entry in campaign.log.latest(Search())]


def note(campaign, text):
    missions.add_note(campaign, NewEntry(missions.Note(text)))


def states(story):
    return [card.mark or card.done for card in story.cards()]


def test_reading_ahead_moves_nothing_even_along_a_lead(campaign, story):
    before = log(campaign)
    story.look_at("pumps")
    (way,) = story.ways_on(story.scene)
    story.follow(way.scene)
    assert (story.scene_id, story.is_reading_ahead) == ("tanker", True)
    assert states(story) == ["current", False, False] and log(campaign) == before
    assert story.ways_on(story.scene) == []


def test_going_on_ticks_the_first_scene_and_logs_it_ahead_of_what_happened_there(campaign, story):
    campaign.clock = lambda: datetime(2031, 3, 1, 21, 5)
    note(campaign, "They wade in")
    before = log(campaign)
    campaign.clock = lambda: datetime(2031, 3, 8, 20, 0)
    ways = story.ways_on(story.scene)
    assert [way.words for way in ways] == [
        "Through the duct › The pump room",
        "They wait › The tanker",
    ]
    story.follow(ways[0].scene)
    assert states(story) == [True, "current", False]
    assert log(campaign)[1:] == [
        "Scene: The spillway.",
        "Met: Mrs Endo.",
        "They wade in",
        "Scene: The pump room.",
        "Place: Pumping station 4.",
    ]
    days = [entry.evening.day for entry in campaign.log.latest(Search())[1:]]
    assert days == [1, 1, 1, 8, 8]
    campaign.undo()
    assert log(campaign) == before and states(story) == ["current", False, False]


@pytest.mark.parametrize("start", ["status", "fight", "unlogged"])
def test_the_first_scene_is_in_its_place_however_the_mission_began(campaign, start):
    mission = replace(missions.blank_mission(campaign, ()), title="Kyoto")
    parts = tuple(dossier.blank_part("scene", title) for title in ("One", "Two"))
    with campaign.change(lambda: "Prepare") as change:
        change.put(mission := replace(mission, parts=parts))
    if start == "status":
        missions.add_note(campaign, NewEntry(missions.Note("An idea"), mission=mission.id))
        missions.set_status(campaign, mission, "under_way")
    elif start == "fight":
        GAME.rules.fights.play(campaign, GAME.rules.fights.prepare(campaign, mission.id))
    else:
        with campaign.change(lambda: "Import") as change:
            missions.take_up(campaign, change, replace(mission, status="under_way"))
    note(campaign, "Rain")
    ScenePresenter(campaign, GAME).next_menu()[0].run()
    assert log(campaign).index("Scene: One.") == {"status": 2, "fight": 1, "unlogged": 0}[start]
    assert log(campaign)[-2:] == ["Rain", "Scene: Two."]


def test_a_scene_that_the_release_reached_is_current_and_is_not_logged_again(campaign, story):
    dossier.set_done(campaign, story.mission, dossier.find_part(story.mission, "pumps"))
    assert states(story) == [False, "current", False]
    story.next_menu()[0].run()
    assert states(story) == [False, True, "current"]
    assert [line for line in log(campaign) if line.startswith("Scene")] == [
        "Scene: The pump room.",
        "Scene: The tanker.",
    ]


def test_one_who_is_only_named_is_met_with_a_click(campaign, story, at_hand):
    playing.go_to(campaign, story.mission, story.scene)
    assert [(row.id, row.button) for row in at_hand().entries().here] == [
        ("endo", ""),
        ("amano", "Meet"),
    ]
    assert [campaign.get(NotebookEntry, id_).met for id_ in ("endo", "amano")] == [True, False]
    at_hand().meet("amano")
    assert log(campaign)[-1] == "Met: Doctor Amano." and not at_hand().entries().here[1].button


def test_one_put_in_a_scene_is_met_only_if_it_is_being_played(campaign, story, at_hand):
    playing.go_to(campaign, story.mission, story.scene)
    for scene, is_met in (("tanker", False), ("spillway", True)):
        story.look_at(scene)
        at_hand().put(campaign.get(NotebookEntry, "station"))
        assert campaign.get(NotebookEntry, "station").met == is_met


def test_a_clue_says_where_else_it_lies_and_the_others_stay_in_reach(at_hand):
    shelf = at_hand().clues()
    assert [row.lines for row in shelf.here] == [
        ["The water tastes of the sea"],
        ["The filters are alive"],
        ["The night shift is missing", "also in The pump room"],
    ]
    assert [row.id for row in shelf.others] == ["eggs"] and shelf.is_sorted


def test_the_gm_says_who_found_a_clue_and_may_think_again(campaign, at_hand):
    GAME.rules.roster.enlist(campaign, [recruit("Véga"), recruit("Moloch")])
    for name in ("Véga", "Moloch"):
        item_at(at_hand().clue_menu("salt"), f"Found by {name}").run()
    found = [line for line in log(campaign) if line.startswith("Clue")]
    assert found == ["Clue found by Moloch: The water tastes of the sea."]
    assert at_hand().clues().here[0].lines[1] == "found by Moloch"


def test_a_test_on_screen_gives_any_clue_to_its_winners(campaign, at_hand):
    won = Credit((KESSLER,), frozenset({"filters"}))
    for credit, clue in ((won, "eggs"), (NO_CREDIT, "salt"), (won, "filters")):
        at_hand(credit).tick(clue)
    assert log(campaign)[-3:] == [
        "Clue found by Kessler: Cold kills the eggs.",
        "Clue found: The water tastes of the sea.",
        "Clue found by Kessler: The filters are alive.",
    ]
    assert at_hand(won).winners_in_words() == "Kessler succeeded"
    for clue in at_hand().clues().here:
        at_hand().tick(clue.id)
    assert at_hand(won).winners_in_words() == ""


@pytest.mark.parametrize(
    "text, clues",
    [
        ("Spot -20: {a}.\n\n{b}.", ["filters"]),
        ("- Spot -20: {a}\n- {b}", ["filters"]),
        ("- Spot -20\n\n  {a}\n  - {b}\n\n{c}", ["filters", "shift"]),
        ("- Spot -20: {a}\n  - Strength +3: {b}", ["filters"]),
        ("|test|clue|\n|-|-|\n|Strength +3|{a}|\n|Spot -20|{b}|", ["shift"]),
    ],
)
def test_a_test_is_for_the_clues_of_its_own_passage(campaign, story, text, clues):
    written = text.format(
        a="The filters are alive", b="The night shift is missing", c="Cold kills the eggs"
    )
    blocks = names_of(campaign, GAME).linked(written, story.mission.id)
    assert clues_beside(blocks, CheckButton("spot", -20), 0) == clues


def test_an_improvised_scene_is_played_at_once_and_undone_in_one_step(campaign, story):
    story.add_scene("The roof")
    assert (
        states(story) == [True, "current", False, False] and log(campaign)[-1] == "Scene: The roof."
    )
    campaign.undo()
    assert states(story) == ["current", False, False]


def test_a_secret_opening_is_amber_and_gives_way_to_a_revelation(campaign, at_hand):
    def subtitles():
        card = entry_card(campaign, GAME, campaign.get(NotebookEntry, "amano"))
        row = next(row for row in at_hand().entries().here if row.id == "amano")
        return {(card.left, card.left_tone), (row.paragraphs[-1].text, row.paragraphs[-1].tone)}

    assert subtitles() == {("Mother of the cisterns", "warning")}
    revealing.reveal(campaign, "amano", 0)
    assert subtitles() == {("Mother of the cisterns", "muted")}


def test_a_person_in_a_fight_is_in_its_scene(campaign, story, at_hand):
    bring_into_new_fight(campaign, GAME, campaign.get(NotebookEntry, "amano"), "tanker", False)
    story.look_at("tanker")
    assert [row.id for row in at_hand().entries().here] == ["amano"]
    citations, _more = EntryPresenter(
        campaign, GAME, campaign.get(NotebookEntry, "amano")
    ).citations(9)
    assert "The tanker" in [each.card.title for each in citations]
    beside = BesidePresenter(campaign, GAME)
    beside.open(Target("entry", "amano"))
    assert [card.title for card in beside.mention_cards()] == ["The spillway", "The tanker"]
