"""An evening that is made up as it goes: its people, its title and its end."""

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.engine import lineup
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.telling import tell
from cyborg_gui.reports.audience import Audience
from cyborg_gui.store.change import NewEntry
from cyborg_gui.store.log import Search
from cyborg_gui.story import dossier, missions, notebook
from cyborg_gui.story.records import NotebookEntry
from cyborg_gui.ui.presenters.fight.screen import EncounterKind, FightScreenPresenter
from cyborg_gui.ui.presenters.missions.mission import MissionPresenter
from cyborg_gui.ui.presenters.missions.mission_list import MissionListPresenter
from cyborg_gui.ui.presenters.notebook.browsing import NotebookPresenter
from cyborg_gui.ui.presenters.notebook.page import EntryPresenter
from cyborg_gui.ui.presenters.scene.at_hand import AtHandPresenter
from cyborg_gui.ui.presenters.scene.newcomer import NewcomerPresenter
from cyborg_gui.ui.presenters.scene.story import ScenePresenter
from tests.support.people import Table
from tests.support.prepared import prepare_mission


@pytest.fixture
def table():
    made = Table("cyborg")
    yield made
    made.campaign.close()


@pytest.fixture
def story(table):
    return ScenePresenter(table.campaign, table.game)


@pytest.fixture
def newcomer(table, story):
    return NewcomerPresenter(table.campaign, table.game, Dice(1), story)


def log(table):
    return [tell(line.fact).sentence for line in table.campaign.log.latest(Search())]


def note(table, text):
    missions.add_note(table.campaign, NewEntry(missions.Note(text)))


@pytest.mark.parametrize("since", ["edit", "fight", "note", "scene"])
def test_nobody_is_drawn_over_a_person_who_has_a_story(table, story, newcomer, since):
    story.add_scene("The quay")
    newcomer.invent()
    entry = newcomer.entry
    assert newcomer.can_draw_again
    {
        "edit": lambda: notebook.edit_entry(table.campaign, entry.id, "secrets", "A spy."),
        "fight": lambda: table.fight(entry),
        "note": lambda: note(table, f"{entry.name} lies."),
        "scene": lambda: story.add_scene("The roof"),
    }[since]()
    before = table.now(entry), log(table)
    story.look_at(story.cards()[0].id)
    newcomer.draw_again()
    assert (table.now(entry), log(table)) == before and not newcomer.can_draw_again
    assert (newcomer.entry is not None) == (since == "note")


def test_the_first_scene_takes_in_who_was_invented_and_titles_the_mission(table, story, newcomer):
    listed = MissionListPresenter(table.campaign, table.game)
    newcomer.invent()
    entry = newcomer.entry
    story.add_scene("The quay")
    listed.follow_play()
    assert story.scene.entries == (entry.id,) and local(listed.mission.title) == "The quay"
    dossier.edit_part(table.campaign, story.mission, replace(story.scene, title="The docks"))
    assert story.mission.title == "The docks"
    story.rename_mission("Brest")
    dossier.edit_part(table.campaign, story.mission, replace(story.scene, title="The port"))
    assert story.mission.title == "Brest"


def test_a_mission_that_ends_in_its_first_scene_logs_it_ahead_of_the_rest(table, story):
    prepare_mission(table.campaign)
    note(table, "Rain")
    form = MissionPresenter(table.campaign, table.game)
    form.mission = story.mission
    form.set_status("accomplished")
    assert log(table)[1:4] == ["Scene: The spillway.", "Met: Mrs Endo.", "Rain"]


def test_a_planned_mission_is_offered_until_one_is_played(table, story):
    prepare_mission(table.campaign)
    missions.set_status(table.campaign, story.mission, "planned")
    (offer,) = story.missions_to_play()
    offer.run()
    assert (offer.text, story.scene_id, story.missions_to_play()) == ("Osaka", "spillway", [])


def test_a_person_faced_under_their_name_is_known_and_needs_no_meeting(table, story):
    prepare_mission(table.campaign)
    seen, lurking = table.person("Gus"), table.person("Ines")
    table.set(lurking, visibility="hidden")
    dossier.edit_part(table.campaign, story.mission, replace(story.scene, secrets="Gus, Ines."))
    fight = table.fight(seen, lurking)
    rows = AtHandPresenter(table.campaign, table.game, story.mission, story.scene).entries().here
    assert [row.button for row in rows[1:]] == ["", "Meet"] and "in the fight" in rows[1].lines[1]
    assert table.now(seen).met and not table.now(lurking).met
    table.move(fight, lineup.show, [lurking.figure], "revealed")
    assert table.now(lurking).met


def test_a_fight_is_renamed_while_it_runs_and_once_it_is_over(table):
    fight = table.fight(table.person("Gus"))
    screen = FightScreenPresenter(table.campaign, table.game, EncounterKind())
    screen.refresh()
    screen.rename("The brawl")
    screen.end()
    assert table.name(fight) == "The brawl"
    screen.rename("The rout")
    assert table.name(fight) == "The rout" and table.arena(fight).fight.status == "ended"
    gm = Audience(table.campaign, table.game)
    lines = gm.story(table.campaign.log.latest(Search(scene=fight)))
    told = [gm.tell(line.fact).sentence for line in lines]
    assert "“The rout”" in told[0] and "“The rout”" in told[-1]


def test_whoever_a_scene_names_is_in_the_mission_for_the_notebook_too(table):
    prepare_mission(table.campaign)
    notebook.add_entry(table.campaign, NotebookEntry("zed", "person", "Zed"))
    browser = NotebookPresenter(table.campaign, table.game)
    browser.update()
    assert "amano" in browser.rows[:4] and browser.rows[5:] == ["zed"]
    entries = notebook.entries_with(table.campaign, ("amano", "endo", "zed"))
    words = [EntryPresenter(table.campaign, table.game, e).mission_words() for e in entries]
    assert words == ["", "Take out of “Osaka”", "Add to “Osaka”"]


def test_a_new_entry_is_kept_only_if_something_was_written(table):
    browser = NotebookPresenter(table.campaign, table.game)
    for secrets in ("", "A spy."):
        browser.add()
        browser.update()
        notebook.edit_entry(table.campaign, browser.entry.id, "secrets", secrets)
        browser.set_editing(False)
    assert [entry.secrets for entry in table.campaign.all(NotebookEntry)] == ["A spy."]


@pytest.mark.parametrize("met", [True, False])
def test_renaming_someone_known_says_what_becomes_of_the_old_name(table, met):
    notebook.add_entry(table.campaign, entry := NotebookEntry("gus", "person", "Gus", met=met))
    assert ("“Gus”" in EntryPresenter(table.campaign, table.game, entry).rename("Max")) == met
    assert not EntryPresenter(table.campaign, table.game, table.now(entry)).rename("Maxime")
