"""Missions prepared, played and read back, with no window."""

import pytest
from cyborg_gui.ui.presenters.missions.scene import ScenePage, ScenePresenter, hand_over

from cyborg_gui.core.language import local
from cyborg_gui.engine.telling import tell
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.presenters.missions.encounters import EncountersPresenter
from cyborg_gui.ui.presenters.missions.mission import MissionPresenter
from cyborg_gui.ui.presenters.missions.mission_list import LOG_TAB, MissionListPresenter
from cyborg_gui.ui.presenters.missions.parts import PartsPresenter
from cyborg_gui.ui.presenters.missions.recap import recap_page
from tests.support.demo import GAME
from tests.support.menus import item_at, texts


def titles(cards):
    return [card.title for card in cards]


def log(campaign):
    return [tell(entry.fact).sentence for entry in campaign.log.latest(Search())]


def following(presenter, campaign):
    """As a view does, hand the presenter the current mission after each change."""

    def refresh(_changed=None):
        presenter.mission = campaign.all(Mission)[-1]

    campaign.listeners.append(refresh)
    refresh()
    return presenter


def test_the_latest_mission_comes_first_and_the_one_under_way_is_marked(campaign):
    presenter = MissionListPresenter(campaign, GAME)
    assert (presenter.cards(), presenter.subtitle()) == ([], "No mission is under way")
    presenter.add()
    presenter.add()
    assert [(card.title, card.left, card.mark) for card in presenter.cards()] == [
        ("Mission 2", "Planned", ""),
        ("Mission 1", "Under way", "actor"),
    ]
    assert local(presenter.mission.title) == "Mission 2"
    assert presenter.subtitle() == "The log writes into “Mission 1”"


def test_what_was_logged_outside_any_mission_has_a_card_that_a_search_leads_to(campaign):
    with campaign.change() as change:
        change.log(missions.Note("Before it all"))
    presenter = MissionListPresenter(campaign, GAME)
    presenter.add()
    presenter.open(Destination(ScreenId.MISSIONS, presenter.selected, "place"))
    assert presenter.tab == ("person", "place")
    presenter.open(Destination(ScreenId.MISSIONS, search="before"))
    between = presenter.cards()[-1]
    assert (between.title, between.id) == ("Between missions", presenter.selected)
    assert (presenter.mission, presenter.tab) == (None, LOG_TAB)


def test_a_squad_starts_with_those_in_service_and_is_changed_one_by_one(demo):
    MissionListPresenter(demo, GAME).add()
    presenter = following(MissionPresenter(demo, GAME), demo)
    in_service = [each.name for each in GAME.characters(demo) if each.active]
    assert len(in_service) < len(GAME.characters(demo))
    assert [each.name for each in presenter.squad() if each.chosen] == in_service
    presenter.toggle(presenter.squad()[0].id)
    assert [each.name for each in presenter.squad() if not each.chosen] == in_service[:1]


def test_only_a_closing_status_warns_that_no_sheet_changed(demo):
    MissionListPresenter(demo, GAME).add()
    presenter = following(MissionPresenter(demo, GAME), demo)
    assert presenter.can_be_played
    assert presenter.set_status("under_way") == "" and not presenter.can_be_played
    assert presenter.set_status("failed") == "The status alone changes no sheet: “Debrief” does."
    assert not presenter.can_be_played


@pytest.fixture
def parts(campaign):
    missions.add_mission(campaign, ())
    return following(PartsPresenter(campaign), campaign)


def test_scenes_are_numbered_moved_and_deleted(parts):
    parts.kinds = ("scene",)
    assert parts.advice().startswith("List the scenes")
    for title in ("Docks", "Morgue"):
        parts.add("scene")
        parts.write("title", title)
    parts.move(-1)
    assert titles(parts.cards()) == ["1. Morgue", "2. Docks"]
    assert (parts.advice(), parts.done_label()) == ("", "")
    parts.delete()
    assert titles(parts.cards()) == ["1. Docks"]


def test_people_come_before_places_and_a_clue_is_found(parts, campaign):
    parts.kinds = ("person", "place")
    parts.add("place")
    parts.add("person")
    assert titles(parts.cards()) == ["New person", "New place"]
    parts.add("clue")
    parts.set_done(True)
    assert (parts.done_label(), log(campaign)[-1]) == ("Found", "Clue found: New clue.")


def test_reading_a_scene_ahead_does_not_move_the_story(demo):
    presenter = ScenePresenter(demo)
    before = log(demo)
    assert not presenter.page().can_be_played
    presenter.looked_at = presenter.cards()[4].id
    assert presenter.page().can_be_played and log(demo) == before
    presenter.play_following()
    assert [card.mark for card in presenter.cards()] == ["", "", "", "actor", ""]
    assert presenter.scene.id == presenter.cards()[3].id
    presenter.play_following()
    assert presenter.following is None


def test_a_mission_with_no_scene_shows_its_briefing(campaign):
    mission = missions.add_mission(campaign, ())
    missions.edit_mission(campaign, mission.id, "briefing", "Go north")
    assert ScenePresenter(campaign).page() == ScenePage("Mission 1", "Go north", "")


def test_a_clue_shows_its_secret_and_fades_once_found(demo):
    presenter = ScenePresenter(demo)
    clue = presenter.clues()[-1]
    assert clue.lines[0] == "The sedative kills the eggs" and clue.ticked is False
    assert [paragraph.tone for paragraph in clue.paragraphs] == ["plain", "warning"]
    presenter.tick(clue.id, True)
    clue = presenter.clues()[-1]
    assert (clue.ticked, clue.paragraphs[0].tone) == (True, "muted")


def test_a_handout_is_logged_only_the_first_time(parts, campaign):
    parts.add("handout")
    for _time in range(2):
        assert hand_over(campaign, parts.selected).id == parts.selected
    assert log(campaign).count("Handout given: New handout.") == 1
    assert hand_over(campaign, "gone") is None


def test_a_scene_lists_only_its_own_encounters(parts, campaign):
    visited = []

    def encounters(scene=None):
        return EncountersPresenter(campaign, GAME, visited.append, parts.mission, scene)

    parts.add("scene")
    assert texts(encounters().menu()) == ["Prepare a fight", "Prepare a chase"]
    item_at(encounters().menu(), "Prepare a fight").run()
    item_at(encounters(parts.part).menu(), "Prepare a chase").run()
    assert [each.screen for each in visited] == [ScreenId.FIGHT, ScreenId.CHASE]
    fight, chase = titles(encounters().cards())
    assert titles(encounters(parts.part).cards()) == [chase]
    item_at(encounters(parts.part).menu(), fight).run()
    item_at(encounters(parts.part).menu(), chase).run()
    assert titles(encounters(parts.part).cards()) == [fight]


def test_a_waiting_encounter_is_played_and_a_running_one_looked_at(demo):
    visited = []
    presenter = EncountersPresenter(demo, GAME, visited.append, missions.current_mission(demo))
    rows = {row.id: row for row in presenter.rows()}
    running = rows.pop(demo.info.fight)
    waiting = next(row for row in rows.values() if row.primary)
    assert (running.button, waiting.button) == ("Look", "Play")
    presenter.play(waiting.id)
    assert demo.info.fight == waiting.id == visited[0].record


def test_the_recap_says_how_things_stand_and_leaves_out_empty_sections(demo, campaign):
    page = recap_page(demo, GAME)
    assert list(page.sections)[:3] == ["Squad", "Time is running out", "Open clues"]
    assert page.briefing == demo.get(Mission, demo.info.mission).briefing
    assert page.sections["Open clues"][-1].lines == ["The sedative kills the eggs"]
    assert "Arsenic" in page.sections["Time is running out"][0].lines[0]
    empty = recap_page(campaign, GAME)
    assert (empty.mission, empty.entries, empty.sections) == ("", [], {})
