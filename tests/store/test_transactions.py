"""A change reaches the file whole or not at all, wherever it fails."""

import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from cyborg_gui.story.records import Mission
from tests.support.failures import file_content, refusing


def change_every_table(campaign):
    with campaign.change(lambda: "Everything") as change:
        change.put(replace(campaign.info, name="Renamed"), Mission("m", "Osaka"))
        change.log(missions.Note("Landed"))
        change.drafts["note"] = "Half a"
        change.pictures["p"] = b"picture"


def shown(campaign):
    """What the screens read, through the campaign's caches."""
    return (
        campaign.info,
        campaign.all(Mission),
        campaign.find(Mission, "m"),
        campaign.log.latest(Search()),
        campaign.history.to_undo(),
        campaign.history.to_redo(),
    )


@pytest.mark.parametrize("table", ["records", "log", "steps", "drafts", "pictures"])
def test_a_change_that_fails_in_any_table_leaves_nothing(campaign, table):
    missions.add_mission(campaign, ())
    campaign.undo()
    before, told = (file_content(campaign.path), shown(campaign)), []
    campaign.listeners.append(told.append)
    with refusing(campaign, table), pytest.raises(UserError):
        change_every_table(campaign)
    assert (file_content(campaign.path), shown(campaign)) == before and not told
    change_every_table(campaign)
    assert file_content(campaign.path)["pictures"] == [("p", b"picture")] and len(told) == 1


@pytest.mark.parametrize("error", [ZeroDivisionError, KeyboardInterrupt])
def test_so_does_one_that_the_program_breaks_off(campaign, monkeypatch, error):
    def fail(_pictures):
        raise error

    before = file_content(campaign.path), shown(campaign)
    monkeypatch.setattr(campaign.pictures, "write", fail)
    with pytest.raises(error):
        change_every_table(campaign)
    assert (file_content(campaign.path), shown(campaign)) == before


@pytest.mark.parametrize("table", ["log", "steps"])
@pytest.mark.parametrize("way", [Campaign.undo, Campaign.redo])
def test_an_undo_or_a_redo_that_fails_leaves_nothing(campaign, table, way):
    change_every_table(campaign)
    if way is Campaign.redo:
        campaign.undo()
    before = file_content(campaign.path), shown(campaign)
    with refusing(campaign, table), pytest.raises(UserError):
        way(campaign)
    assert (file_content(campaign.path), shown(campaign)) == before


def test_drafts_kept_together_fail_together(campaign):
    with refusing(campaign, "drafts", ["INSERT"], "NEW.key = 'second'"), pytest.raises(UserError):
        campaign.drafts.keep_all({"first": 1, "second": 2})
    assert file_content(campaign.path)["drafts"] == []


def test_a_change_that_cannot_be_committed_is_not_saved_with_the_next(campaign):
    campaign._database.rows("PRAGMA busy_timeout = 0")
    before = shown(campaign)
    with closing(sqlite3.connect(campaign.path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM records").fetchall()
        with pytest.raises(UserError, match="another program is using it"):
            change_every_table(campaign)
    assert shown(campaign) == before
    campaign.drafts.keep("later", 1)
    content = file_content(campaign.path)
    assert (content["drafts"], content["log"]) == ([("later", "1")], [])


def test_changes_in_one_transaction_see_each_other_and_are_announced_once_saved(campaign):
    told = []
    campaign.listeners.append(
        lambda changed: told.append((changed, len(file_content(campaign.path)["steps"])))
    )
    with campaign.transaction():
        change_every_table(campaign)
        missions.edit_mission(campaign, "m", "briefing", "Go")
    assert campaign.all(Mission) == [Mission("m", "Osaka", briefing="Go")]
    assert told == [({("info", "info"), ("mission", "m"), ("log", "1")}, 2)]


def test_what_was_read_inside_a_failed_transaction_is_forgotten(campaign):
    before = file_content(campaign.path), shown(campaign)
    with pytest.raises(ZeroDivisionError), campaign.transaction():
        change_every_table(campaign)
        assert shown(campaign) != before[1]
        raise ZeroDivisionError
    assert (file_content(campaign.path), shown(campaign)) == before


def test_a_commit_waits_for_the_disk_and_goes_through_a_journal(campaign):
    """No test can cut the power, so this reads the settings that a power cut would try."""
    with closing(Campaign.open(campaign.path)) as opened:
        missions.add_mission(opened, ())
        extra = 3
        assert opened._database.value("PRAGMA synchronous") == extra
        assert opened._database.value("PRAGMA fullfsync") == 1
        assert opened._database.value("PRAGMA journal_mode") == "delete"
