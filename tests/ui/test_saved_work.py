"""The ways in which a campaign could be lost, each tried at the window, in every game."""

import shutil
import sys
from contextlib import closing
from datetime import datetime, timedelta

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.games import GAMES
from cyborg_gui.store import backups, campaign_file
from cyborg_gui.store.backing_up import back_up
from cyborg_gui.store.campaign import Campaign
from tests.support.playing import stored

every_game = pytest.mark.parametrize("game", GAMES)


def reasons(gm):
    return [each.reason for each in backups.backups_in(backups.folder_of(gm.campaign.path))]


@pytest.mark.parametrize("left", [0, 50, 9000, -4096])
def test_a_truncated_campaign_is_named_left_alone_and_a_backup_is_offered(gm, demo, left):
    before, path = stored(demo), demo.path
    gm.start(path).quit()
    path.write_bytes(cut := path.read_bytes()[:left])
    gm.start()
    assert path.name in gm.message
    gm.click("Restore a backup…")
    gm.click("Restore as a copy")
    assert stored(gm.campaign) == before and gm.campaign.path != path and path.read_bytes() == cut


def test_damage_deep_in_a_large_campaign_is_found_by_its_backup(gm, demo, monkeypatch):
    monkeypatch.setattr(campaign_file, "CHECKED_AT_ONCE", 0)
    (page,) = demo._database.rows("SELECT rootpage FROM sqlite_schema WHERE name = 'log_by_place'")[
        0
    ]
    with demo.path.open("r+b") as file:
        file.seek((page - 1) * 4096 + 8)
        file.write(b"\xff" * 64)
    gm.start(demo.path)
    assert "is damaged" in gm.message


@every_game
def test_a_deleted_character_is_still_in_an_older_backup_weeks_later(gm, demo, game):
    gm.start(demo.path)
    roster = gm.session.game.rules.roster
    gone = roster.everyone(gm.campaign)[0]
    roster.delete(gm.campaign, gone)
    for hours in range(8, 24 * 30, 8):
        back_up(demo.path, "opening", datetime.now() + timedelta(hours=hours))
    gm.menu("Campaign", "Backups")
    gm.fill("A character’s name", local(gone.name))
    assert len(gm.front.list.shown) == 1
    gm.click("Restore as a copy")
    assert gm.campaign.get(roster.kind, gone.id) == gone and "This is a copy" in gm.message
    assert demo.find(roster.kind, gone.id) is None


@every_game
def test_a_backup_comes_before_an_import_and_before_a_debrief(gm, demo, game, tmp_path):
    from cyborg_gui.cli import main

    main(
        [
            "pregen",
            "--game",
            game,
            "--name",
            "Newcomer",
            "--seed",
            "1",
            "-o",
            str(recruits := tmp_path / "new.json"),
        ]
    )
    before = stored(demo)
    gm.start(demo.path)
    gm.window.take_files([recruits])
    gm.settle()
    gm.press("Ctrl+Return")
    gm.session.go("debrief", gm.campaign.info.mission)
    gm.click("Mission accomplished")
    assert reasons(gm) == ["debrief", "import", "opening"]
    with closing(Campaign.open(backups.backups_in(backups.folder_of(demo.path))[1].path)) as copy:
        assert stored(copy) == before != stored(gm.campaign)


def test_a_backup_that_fails_is_named_and_play_goes_on(gm, demo, home):
    home.mkdir(exist_ok=True)
    (home / "backups").write_text("in the way")
    gm.start(demo.path)
    assert "backups" in gm.message and gm.window.workspace


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody replace an open file")
def test_a_file_replaced_by_a_sync_service_is_noticed_and_neither_version_is_lost(
    gm, demo, tmp_path
):
    shutil.copy(demo.path, theirs := tmp_path / "theirs.cyborg")
    gm.start(demo.path)
    gm.session.go("fight")
    gm.press("Ctrl+J")
    gm.type("Only here\n")
    ours, content = stored(gm.campaign), theirs.read_bytes()
    theirs.replace(demo.path)
    gm.press("Ctrl+J")
    gm.type("Too late\n")
    assert "another program" in gm.message and demo.path.read_bytes() == content
    newest = backups.backups_in(backups.folder_of(demo.path))[0]
    with closing(Campaign.open(newest.path)) as copy:
        assert stored(copy) == ours


@every_game
@pytest.mark.parametrize("leave", ["F2", "quit"])
def test_a_note_is_kept_on_leaving_at_once(gm, game, leave):
    gm.start(demo=True, game=game)
    gm.press("Ctrl+J")
    gm.type("Half a thou")
    if leave != "quit":
        gm.press(leave)
    gm.restart()
    gm.session.go("fight")
    assert "Half a thou" in [each.text() for each in gm.visible() if each.inherits("QLineEdit")]


@every_game
def test_a_copy_of_a_foe_leaves_the_original_unchanged(gm, game):
    gm.start(demo=True, game=game)
    rules, campaign = gm.session.game.rules, gm.campaign
    originals = rules.bestiary.everyone(campaign), rules.material.book_of(campaign).weapons
    rules.bestiary.duplicate_foe(campaign, originals[0][0])
    gm.press("Ctrl+Z", *["Return"] * 12)
    for foe in campaign.all(rules.fights.arena_kind.OPPONENT):
        rules.manual_edits.correct(campaign, replace(foe, name="Edited"))
    assert (
        rules.bestiary.everyone(campaign),
        rules.material.book_of(campaign).weapons,
    ) == originals


@every_game
def test_two_paused_fights_can_both_be_resumed(gm, game):
    gm.start(demo=True, game=game)
    fights, first = gm.session.game.rules.fights, gm.campaign.info.fight
    as_left = fights.load(gm.campaign, first).places
    gm.press("Ctrl+Shift+P", "Ctrl+N")
    gm.type("\n")
    gm.press("Ctrl+Return")
    second = gm.campaign.info.fight
    gm.restart()
    for fight in (first, second, first):
        gm.session.go("fight", fight)
        gm.click("Resume")
        assert gm.campaign.info.fight == fight
    assert first != second and fights.load(gm.campaign, first).places == as_left
