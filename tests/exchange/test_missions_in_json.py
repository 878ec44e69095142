"""The JSON still lists a mission's people among its parts, and carries a mission on its own."""

import json
import shutil
from contextlib import closing

import pytest
from msgspec.structs import replace

from cyborg_gui.cli import main
from cyborg_gui.exchange.exporting import export
from cyborg_gui.exchange.importing import plan_import
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import notebook
from cyborg_gui.story.missions import current_mission
from cyborg_gui.story.records import Mission, NotebookEntry
from tests.support.demo import GAME
from tests.support.frozen import FROZEN


@pytest.fixture
def released(tmp_path):
    with closing(Campaign.open(shutil.copy(FROZEN / "1.cyborg", tmp_path / "1.cyborg"))) as opened:
        yield opened


def exported(campaign, only=None):
    return json.loads(export(campaign, GAME, ".json", only).content)


def people_of(document):
    return [part for part in document["missions"][-1]["parts"] if part["kind"] == "person"]


def bring_in(campaign, document, tmp_path):
    (path := tmp_path / "edited.json").write_text(json.dumps(document), encoding="utf-8")
    plan = plan_import(campaign, GAME, [path])
    changed = [item for item in plan.items if not item.identical]
    for item in changed:
        item.decision = "replace"
    plan.apply()
    return [item.record for item in changed]


def test_a_released_export_holds_nothing_new_for_its_migrated_campaign(released):
    items = plan_import(released, GAME, [FROZEN / "1.json"]).items
    assert sum(isinstance(item.record, NotebookEntry) for item in items) == 3
    assert all(item.identical for item in items)


def test_two_people_with_one_name_stay_two(tmp_path):
    person = {"id": "p", "kind": "person", "title": "Endo"}
    missions = [
        {"id": "a", "title": "A", "parts": [person | {"text": "One"}, person | {"text": "Two"}]},
        {"id": "b", "title": "B", "parts": [person | {"text": "Three"}]},
    ]
    document = {"format": "cyborg-gm", "version": 1, "game": "cyborg", "missions": missions}
    with closing(Campaign.in_memory("cyborg", "New")) as campaign:
        bring_in(campaign, document, tmp_path)
        assert [entry.text for entry in campaign.all(NotebookEntry)] == ["One", "Two", "Three"]
        parts = [part for mission in exported(campaign)["missions"] for part in mission["parts"]]
    assert [(part["id"], part["text"]) for part in parts] == [
        ("p", "One"),
        ("p", "Two"),
        ("p", "Three"),
    ]


@pytest.mark.parametrize("only", [None, "missions"])
def test_a_program_that_edits_a_person_among_the_parts_is_obeyed(released, tmp_path, only):
    document = exported(released, only)
    people_of(document)[0]["text"] = "Edited"
    (changed,) = bring_in(released, document, tmp_path)
    assert released.get(NotebookEntry, changed.id).text == "Edited"
    assert people_of(exported(released))[0]["text"] == "Edited"


def test_so_is_one_that_edits_the_notebook(released, tmp_path):
    document = exported(released)
    document["notebook"][0]["text"] = "Edited"
    (changed,) = bring_in(released, document, tmp_path)
    assert (changed.id, changed.text) == (document["notebook"][0]["id"], "Edited")


def test_and_one_that_adds_a_person_and_keeps_only_the_keys_that_it_knows(released, tmp_path):
    whole = exported(released)
    document = {key: whole[key] for key in ("format", "version", "game", "missions")}
    document["missions"][-1]["parts"].insert(0, {"id": "new", "kind": "person", "title": "Ito"})
    bring_in(released, document, tmp_path)
    assert len(released.all(NotebookEntry)) == 4
    listed = exported(released)["missions"][-1]["parts"]
    assert [part["id"] for part in listed] == [p["id"] for p in document["missions"][-1]["parts"]]


def test_a_new_person_is_listed_last_and_a_group_or_a_deleted_one_not_at_all(released):
    before = [part["title"] for part in people_of(exported(released))]
    for kind in ("person", "group"):
        notebook.add_entry(released, notebook.blank_entry(kind, kind), current_mission(released))
    with released.change(lambda: "Delete") as change:
        change.delete(released.get(NotebookEntry, people_of(exported(released))[0]["entry"]))
    assert [part["title"] for part in people_of(exported(released))] == [*before[1:], "person"]


@pytest.mark.parametrize("game", GAMES)
def test_one_mission_goes_to_another_gm_with_all_that_it_uses(demo, game, tmp_path):
    mission = current_mission(demo)
    named = replace(notebook.blank_entry("group", "The Ferrymen"), secrets="They smuggle.")
    notebook.add_entry(demo, named)
    notebook.add_entry(demo, notebook.blank_entry("place", "Elsewhere"))
    with demo.change(lambda: "Edit") as change:
        change.put(mission := replace(mission, secrets="Ask the ferrymen."))
    file = tmp_path / "mission.json"
    title = mission.title["fr"].upper()
    assert main(["export", str(demo.path), "--mission", title, "-o", str(file)]) == 0
    game = load_game(game)
    assert all(item.identical for item in plan_import(demo, game, [file]).items)

    assert main(["import", str(tmp_path / "theirs.cyborg"), str(file)]) == 0
    with closing(Campaign.open(tmp_path / "theirs.cyborg")) as theirs:
        assert theirs.all(Mission) == [mission]
        entries = theirs.all(NotebookEntry)
        assert {named.id, *mission.entries} <= {entry.id for entry in entries}
        assert "Elsewhere" not in [entry.name for entry in entries]
        assert not theirs.all(game.rules.roster.kind)
        fights = game.rules.fights
        ours = fights.of_mission(demo, mission.id)
        assert ours
        for fight in ours:
            assert fights.load(theirs, fight.id).foes() == fights.load(demo, fight.id).foes()
        assert all(theirs.pictures.get(part.picture) for part in mission.parts if part.picture)
