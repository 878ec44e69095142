import shutil
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.store import history
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import missions
from cyborg_gui.story.records import Mission
from tests.support.playing import stored


def reopened(campaign):
    return closing(Campaign.open(campaign.path))


def test_a_change_is_in_the_file_at_once_and_a_copy_has_it(campaign, tmp_path):
    mission = missions.add_mission(campaign, ())
    with closing(Campaign.open(shutil.copy(campaign.path, tmp_path / "stick #1.cyborg"))) as copy:
        assert copy.info.mission == mission.id
    assert sorted(path.name for path in tmp_path.iterdir()) == ["stick #1.cyborg", "test.cyborg"]


def test_undo_and_redo_survive_a_restart(campaign):
    first = stored(campaign)
    missions.add_mission(campaign, ())
    second = stored(campaign)
    with reopened(campaign) as again:
        assert again.undo().title == {"en": "New mission", "fr": "Nouvelle mission"}
        assert stored(again) == first
        assert again.undo() is None
    with reopened(campaign) as again:
        again.redo()
        assert stored(again) == second


def test_a_new_change_drops_what_could_be_redone(campaign):
    missions.add_mission(campaign, ())
    campaign.undo()
    missions.add_mission(campaign, ())
    assert campaign.redo() is None
    assert len(campaign.all(Mission)) == 1


def test_words_typed_in_one_field_undo_as_one_step(campaign):
    id_ = missions.add_mission(campaign, ()).id
    for field, text in (("briefing", "Go"), ("briefing", "Go to Osaka"), ("outcome", "Won")):
        missions.edit_mission(campaign, id_, field, text)
    campaign.undo()
    assert campaign.get(Mission, id_).briefing == "Go to Osaka"
    campaign.undo()
    assert campaign.get(Mission, id_).briefing == ""


def test_a_change_that_fails_leaves_nothing(campaign):
    first = stored(campaign)
    with pytest.raises(ZeroDivisionError), campaign.change(lambda: "Half") as change:
        change.put(Mission("m", "Half"))
        change.put(Mission("n", str(1 / 0)))
    assert stored(campaign) == first


def test_the_history_is_bounded_but_keeps_its_promise(monkeypatch):
    assert history.KEPT_STEPS >= 1000
    monkeypatch.setattr(history, "KEPT_STEPS", 30)
    with closing(Campaign.in_memory("cyborg", "Test")) as campaign:
        for number in range(250):
            with campaign.change(lambda: "Rename") as change:
                change.put(replace(campaign.info, name=str(number)))
        assert 30 <= sum(1 for _step in iter(campaign.undo, None)) <= 131


def test_a_full_disk_is_named_and_nothing_unsaved_is_shown(campaign):
    id_ = missions.add_mission(campaign, ()).id
    campaign._database.rows("PRAGMA max_page_count = 1")
    with pytest.raises(UserError, match="the disk is full"):
        missions.edit_mission(campaign, id_, "briefing", "x" * 100_000)
    assert campaign.get(Mission, id_).briefing == ""
    assert campaign.history.to_undo().title["en"] == "New mission"


def test_a_read_only_file_is_named(campaign):
    campaign._database.rows("PRAGMA query_only = ON")
    with pytest.raises(UserError, match="read-only"):
        missions.add_mission(campaign, ())
    assert campaign.all(Mission) == []


def test_a_change_by_another_program_is_noticed_and_not_overwritten(campaign):
    with reopened(campaign) as other:
        theirs = missions.add_mission(other, ())
    with pytest.raises(UserError, match="another program"):
        missions.add_mission(campaign, ())
    with reopened(campaign) as again:
        assert [mission.id for mission in again.all(Mission)] == [theirs.id]


def newer(content):
    return content[:60] + (99).to_bytes(4, "big") + content[64:]


def foreign_database(_content):
    with closing(sqlite3.connect(":memory:")) as other:
        other.execute("CREATE TABLE recipes (name)")
        return other.serialize()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: b"", "empty or cut short"),
        (lambda content: content[:50], "empty or cut short"),
        (lambda content: content[: len(content) // 2], "damaged"),
        (lambda content: content[:4096] + b"\xff" * (len(content) - 4096), "damaged"),
        (lambda content: content.replace(b'"game":', b'"gone":'), "damaged"),
        (lambda content: b"name,health\nGuard,10\n", "not a Cyborg GM campaign"),
        (foreign_database, "not a Cyborg GM campaign"),
        (newer, "newer Cyborg GM .format 99"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_left_untouched(campaign, tmp_path, spoil, cause):
    path, content = tmp_path / "bad.cyborg", spoil(campaign.path.read_bytes())
    path.write_bytes(content)
    with pytest.raises(UserError, match=rf"bad\.cyborg.*{cause}"):
        Campaign.open(path)
    assert path.read_bytes() == content


def test_a_missing_file_is_not_created(tmp_path):
    with pytest.raises(UserError, match="no such file"):
        Campaign.open(tmp_path / "gone.cyborg")
    assert not (tmp_path / "gone.cyborg").exists()
