"""Missions prepared, played and read back, with no window."""

import pytest

from cyborg_gui.core.language import local
from cyborg_gui.engine.telling import tell
from cyborg_gui.store.log import Search
from cyborg_gui.story import dossier, missions
from cyborg_gui.story.playing import hand_over
from cyborg_gui.story.records import Lead, Mission, NotebookEntry
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.presenters.missions.arrangement import Arrangement
from cyborg_gui.ui.presenters.missions.encounters import EncountersPresenter
from cyborg_gui.ui.presenters.missions.entries import EntriesPresenter
from cyborg_gui.ui.presenters.missions.mission import MissionPresenter
from cyborg_gui.ui.presenters.missions.mission_list import MissionListPresenter
from cyborg_gui.ui.presenters.missions.parts import PartsPresenter, write_part
from cyborg_gui.ui.presenters.missions.recap import recap_page
from tests.support.demo import GAME
from tests.support.menus import item_at, texts
from tests.support.prepared import prepare_mission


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
        ("Mission 1", "Under way", "current"),
    ]
    assert local(presenter.mission.title) == "Mission 2"
    assert presenter.subtitle() == "The log writes into “Mission 1”"


def test_what_was_logged_outside_any_mission_has_a_card_that_a_search_leads_to(campaign):
    with campaign.change() as change:
        change.log(missions.Note("Before it all"))
    presenter = MissionListPresenter(campaign, GAME)
    presenter.add()
    presenter.open(Destination(ScreenId.MISSIONS, presenter.selected, "entry"))
    assert presenter.tab == "entry"
    presenter.open(Destination(ScreenId.MISSIONS, search="before"))
    between = presenter.cards()[-1]
    assert (between.title, between.id) == ("Between missions", presenter.selected)
    assert (presenter.mission, presenter.tab) == (None, "log")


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
    assert presenter.set_status("under_way").splitlines() == [
        "“The Osaka waterworks” is still under way: “Debrief” will close it.",
        "“The pump hall” is paused.",
    ]
    assert not presenter.can_be_played
    assert presenter.set_status("failed") == "The status alone changes no sheet: “Debrief” does."
    assert not presenter.can_be_played


@pytest.fixture
def parts(campaign):
    missions.add_mission(campaign, ())
    return following(PartsPresenter(campaign, GAME), campaign)


def add(parts, kind):
    parts.kind = kind
    parts.add()


def test_scenes_are_numbered_moved_and_deleted(parts, campaign):
    for title in ("Docks", "Morgue"):
        add(parts, "scene")
        write_part(campaign, parts.mission, parts.part, "title", title)
    parts.move(-1)
    assert titles(parts.cards()) == ["1. Morgue", "2. Docks"]
    assert parts.done_label() == ""
    parts.delete()
    assert titles(parts.cards()) == ["1. Docks"]


def test_a_clue_is_found(parts, campaign):
    add(parts, "clue")
    parts.set_done(True)
    assert (parts.done_label(), log(campaign)[-1]) == ("Found", "Clue found: New clue.")


def test_each_clue_says_where_it_lies(campaign):
    prepare_mission(campaign)
    parts = following(PartsPresenter(campaign, GAME), campaign)
    parts.kind = "clue"
    where = ["The spillway", "The spillway", "in 2 scenes", "in no scene"]
    assert [card.left for card in parts.cards()] == where
    item_at(Arrangement(campaign, GAME, parts.mission).placing_menu("eggs"), "The tanker").run()
    assert parts.cards()[-1].left == "The tanker"


def test_a_deleted_part_is_no_longer_held_led_to_or_played(campaign):
    prepare_mission(campaign)
    parts = following(PartsPresenter(campaign, GAME), campaign)
    dossier.set_done(campaign, parts.mission, dossier.find_part(parts.mission, "pumps"))
    for parts.selected in ("salt", "pumps"):
        parts.delete()
    first = parts.mission.parts[0]
    assert (first.holds, first.leads) == (("letter",), (Lead("tanker", "They wait"),))
    assert parts.mission.scene == ""


def test_people_come_before_places_and_leave_the_mission_but_not_the_notebook(campaign):
    prepare_mission(campaign)
    entries = following(EntriesPresenter(campaign, GAME), campaign)
    assert titles(entries.cards()) == ["Mrs Endo", "Doctor Amano", "Pumping station 4"]
    entries.selected = "amano"
    assert not entries.can_be_removed
    entries.selected = "station"
    entries.remove()
    assert titles(entries.cards()) == ["Mrs Endo", "Doctor Amano"]
    assert campaign.find(NotebookEntry, "station")


def test_a_handout_is_logged_only_the_first_time(parts, campaign):
    add(parts, "handout")
    for _time in range(2):
        assert hand_over(campaign, parts.selected).id == parts.selected
    assert log(campaign).count("Handout given: New handout.") == 1
    assert hand_over(campaign, "gone") is None


def test_a_scene_lists_only_its_own_encounters(parts, campaign):
    visited = []

    def encounters(scene=None):
        return EncountersPresenter(campaign, GAME, visited.append, parts.mission, scene)

    add(parts, "scene")
    assert texts(encounters().menu()) == ["Prepare a fight", "Prepare a chase"]
    item_at(encounters().menu(), "Prepare a fight").run()
    item_at(encounters(parts.part).menu(), "Prepare a chase").run()
    assert [each.screen for each in visited] == [ScreenId.FIGHT, ScreenId.CHASE]
    chase, fight = titles(encounters().cards())  # What is in no scene comes last.
    assert titles(encounters(parts.part).cards()) == [chase]
    item_at(encounters(parts.part).menu(), fight).run()
    item_at(encounters(parts.part).menu(), chase).run()
    assert titles(encounters(parts.part).cards()) == [fight]


def test_a_waiting_encounter_is_played_and_a_running_one_looked_at(demo):
    visited = []
    presenter = EncountersPresenter(demo, GAME, visited.append, missions.current_mission(demo))
    rows = {row.id: row for row in presenter.rows()}
    running = rows.pop(demo.info.fight)
    waiting = next(row for row in rows.values() if not row.primary)
    assert (running.button, waiting.button) == ("Resume", "Start")
    presenter.play(waiting.id)
    assert demo.info.fight == waiting.id == visited[0].record


def test_the_recap_says_how_things_stand_and_leaves_out_empty_sections(demo, campaign):
    page = recap_page(demo, GAME)
    assert list(page.sections)[:4] == ["Squad", "Time is running out", "Clocks", "Open clues"]
    assert page.briefing == demo.get(Mission, demo.info.mission).briefing
    assert page.sections["Open clues"][-1].lines == ["The sedative kills the eggs"]
    assert "Arsenic" in page.sections["Time is running out"][0].lines[0]
    empty = recap_page(campaign, GAME)
    assert (empty.mission, empty.entries, empty.sections) == ("", [], {})
