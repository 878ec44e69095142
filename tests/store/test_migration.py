"""A campaign file of a past format is upgraded in every table, or left untouched."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.play.referee import Referee
from cyborg_gui.reports.backup_content import content_of
from cyborg_gui.store.backups import backups_in, folder_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.upgrades.chain import current_version
from cyborg_gui.store.upgrades.upgrade import StoredRecord, Upgrade
from cyborg_gui.story.records import Mission, NotebookEntry
from tests.support.failures import file_content
from tests.support.frozen import (
    Failing,
    MarkFoes,
    MoveToPages,
    Page,
    RenameKeys,
    bring_up_to_date,
    give_old_keys,
    long_campaign,
    release_with,
)

every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def path(game, tmp_path):
    load_game(game)  # Its facts and actions are read by their tags.
    return bring_up_to_date(long_campaign(game, tmp_path / "long.cyborg"))


def opened(path):
    return closing(Campaign.open(path))


def ask(path, query):
    with closing(sqlite3.connect(path)) as file, file:
        return file.execute(query).fetchall()


@every_game
def test_a_renamed_field_is_renamed_wherever_it_is(path, monkeypatch):
    expected = file_content(path)
    give_old_keys(path)
    aged = file_content(path)
    assert all(aged[table] != expected[table] for table in ("records", "log", "steps", "drafts"))
    release_with(monkeypatch, RenameKeys)
    Campaign.open(path).close()
    found = file_content(path)
    drafts = {key: json.loads(body) for key, body in expected.pop("drafts")}
    drafts["pending_action"].pop("gestures", None)
    assert {key: json.loads(body) for key, body in found.pop("drafts")} == drafts
    assert [row[:-1] for row in found["steps"]] == [row[:-1] for row in expected["steps"]]
    for new, old in zip(found.pop("steps"), expected.pop("steps"), strict=True):
        assert sorted(json.loads(new[-1])) == sorted(json.loads(old[-1]))
    assert found == expected


def with_pages_apart(campaign):
    """What ``MoveToPages`` should make of a campaign that has not been through it."""
    missions, pages = [], []
    for mission in campaign.all(Mission):
        moved = [part for part in mission.parts if part.kind in ("scene", "clue")]
        missions.append(replace(mission, parts=tuple(p for p in mission.parts if p not in moved)))
        pages += [Page(f"{mission.id}.{part.id}", part.title, mission.id) for part in moved]
    return missions, sorted(pages, key=lambda page: page.id)


@every_game
def test_undo_across_a_split_gives_back_the_old_content_in_its_new_rows(
    path, tmp_path, monkeypatch
):
    with opened(shutil.copy(path, tmp_path / "old.cyborg")) as old:
        release_with(monkeypatch, MoveToPages)
        counts = set()
        with opened(path) as new:
            for move in (Campaign.undo, Campaign.redo):
                while step := move(new):
                    assert step == move(old)
                    assert (new.all(Mission), new.all(Page)) == with_pages_apart(old)
                    assert new.all(NotebookEntry) == old.all(NotebookEntry)
                    counts.add(len(new.all(Page)) + len(new.all(NotebookEntry)))
                assert move(old) is None
    assert 0 in counts and len(counts) > 6


class RenameFoesInPlay(Upgrade):
    def record(self, record):
        if record.kind == "opponent":
            record.body["name"] = "Renamed"
        return [record]


@every_game
def test_a_roll_still_waits_though_the_records_that_it_read_were_upgraded(path, monkeypatch):
    release_with(monkeypatch, RenameFoesInPlay)
    with opened(path) as campaign:
        assert Referee(campaign, Dice(1)).waiting.question.who.name == "Renamed"


class ChangeDrafts(Upgrade):
    def draft(self, key, draft):
        return {"old": None, "count": [self.game, draft]}.get(key, draft)

    def record(self, record):
        assert "id" in record.body
        return [record]


def test_a_draft_is_changed_or_dropped_and_an_unreadable_one_is_no_obstacle(campaign, monkeypatch):
    wizard = {"cyborg": {"id": "new"}, "answers": {"no": "record"}}
    campaign.drafts.keep_all({"old": 1, "count": 2, "cyborg.recruit": wizard})
    ask(campaign.path, "INSERT INTO drafts VALUES ('torn', '{')")
    release_with(monkeypatch, ChangeDrafts)
    with opened(campaign.path) as again:
        assert again.drafts.get("count", tuple[str, int]) == ("cyborg", 2)
        assert again.drafts.get("cyborg.recruit", dict) == wizard
    assert "old" not in dict(file_content(campaign.path)["drafts"])


class QueryFoes(Upgrade):
    def record(self, record):
        if record.kind == "foe":
            record.body["notes"] += "?"
        return [record]


def test_a_file_takes_the_upgrades_that_it_lacks_once_each_and_in_order(
    path, tmp_path, monkeypatch
):
    older = shutil.copy(path, tmp_path / "older.cyborg")
    release_with(monkeypatch, MarkFoes)
    Campaign.open(path).close()
    release_with(monkeypatch, QueryFoes)
    for each in (path, older, older):
        with opened(each) as campaign:
            foes = campaign.all(load_game("cyborg").rules.bestiary.kind)
            assert foes and all(foe.notes.endswith("!?") for foe in foes)
            assert not any(foe.notes.endswith(("!!?", "?!?")) for foe in foes)
    assert len(backups_in(folder_of(older))) == 1


class AddTable(Upgrade):
    SQL = ("CREATE TABLE more (x)",)


def test_a_migration_may_change_the_tables_and_is_backed_up_first(path, monkeypatch):
    give_old_keys(path)
    before = file_content(path)
    release_with(monkeypatch, AddTable, RenameKeys)
    Campaign.open(path).close()
    assert ask(path, "SELECT * FROM more") == []
    assert ask(path, "PRAGMA user_version") == [(current_version(),)]
    (backup,) = backups_in(folder_of(path))
    assert ask(backup.path, "PRAGMA user_version") == [(current_version() - 2,)]
    assert (backup.reason, file_content(backup.path)) == ("migration", before)
    assert "Véga" in content_of(backup, load_game).characters


class BadSql(Upgrade):
    SQL = ("DROP TABLE log", "DROP TABLE absent")


class SameIdTwice(Upgrade):
    def record(self, record):
        return [record, StoredRecord(Page.KIND, {"id": "same"})]


class UnreadableResult(Upgrade):
    def record(self, record):
        if record.kind == "info":
            del record.body["game"]
        return [record]


class NoId(Upgrade):
    def record(self, record):
        return [record, StoredRecord(Page.KIND, {})]


@pytest.mark.parametrize("failing", [Failing, BadSql, SameIdTwice, UnreadableResult, NoId])
def test_a_migration_that_fails_leaves_the_file_untouched(path, monkeypatch, failing):
    before = path.read_bytes()
    release_with(monkeypatch, AddTable, MarkFoes, MoveToPages, failing)
    with pytest.raises(UserError, match=r"long\.cyborg” could not be brought.*left untouched"):
        Campaign.open(path)
    assert path.read_bytes() == before
    assert [backup.reason for backup in backups_in(folder_of(path))] == ["migration"]


def test_a_migration_waits_until_a_backup_can_be_made(path, monkeypatch):
    before = path.read_bytes()
    monkeypatch.setenv("CYBORG_GUI_HOME", str(path))  # A file, where a folder should be.
    release_with(monkeypatch, MarkFoes)
    with pytest.raises(UserError):
        Campaign.open(path)
    assert path.read_bytes() == before


def test_a_new_campaign_is_in_the_newest_format(tmp_path, monkeypatch):
    release_with(monkeypatch, Failing)
    with closing(Campaign.in_memory("cyborg", "New")) as campaign:
        campaign.save_as(path := tmp_path / "new.cyborg")
    assert ask(path, "PRAGMA user_version") == [(current_version(),)]


def test_a_released_campaign_gets_the_tables_of_a_new_one(path, campaign):
    columns = (
        "SELECT each.name, column.name FROM sqlite_master AS each "
        "LEFT JOIN pragma_table_info(each.name) AS column ORDER BY 1, column.cid"
    )
    assert ask(path, columns) == ask(campaign.path, columns)
