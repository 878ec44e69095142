"""At the window: backups through the evening, and a file that is replaced or goes away."""

import shutil
import sys
from contextlib import closing
from pathlib import Path

import pytest

from cyborg_gui.core.errors import UserError
from cyborg_gui.games import GAMES
from cyborg_gui.store import safekeeping
from cyborg_gui.store.backups import backups_in, folder_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.app.lock import lock_file_of, locked
from tests.support.failures import file_content, overwrite, pull_out
from tests.support.playing import stored

can_move_an_open_file = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows lets nobody move or delete an open file"
)


@pytest.fixture
def path(demo, tmp_path):
    """The demo, on a stick."""
    (stick := tmp_path / "stick").mkdir()
    return Path(shutil.copy(demo.path, stick))


def jot(gm, text):
    gm.session.go("fight")
    gm.press("Ctrl+J")
    gm.type(f"{text}\n")


def some_seconds_pass(gm):
    for _tick in range(2):
        gm.window.library.watch.look()
    gm.window.library.wait_for_backup()
    gm.settle()


def reasons(path):
    return [each.reason for each in backups_in(folder_of(path))]


def newest(folder):
    return file_content(backups_in(folder)[0].path)


def test_a_long_evening_is_backed_up_as_it_goes_and_on_closing(gm, path, monkeypatch):
    monkeypatch.setattr(safekeeping, "MINUTES_BETWEEN_BACKUPS", 0)
    gm.start(path)
    jot(gm, "At ten")
    some_seconds_pass(gm)
    assert newest(folder_of(path)) == file_content(path)
    made = reasons(path)
    assert set(made) == {"play", "opening"}
    some_seconds_pass(gm)
    assert reasons(path) == made
    monkeypatch.setattr(safekeeping, "MINUTES_BETWEEN_BACKUPS", 10)
    jot(gm, "At eleven")
    some_seconds_pass(gm)
    made = reasons(path)
    jot(gm, "A minute later")
    some_seconds_pass(gm)
    assert reasons(path) == made
    gm.quit()
    assert reasons(path) == ["closing", *made]
    assert newest(folder_of(path)) == file_content(path)


def test_a_campaign_that_was_only_opened_gets_no_second_backup(gm, path):
    gm.start(path).quit()
    assert reasons(path) == ["opening"]


def test_play_in_a_fresh_demo_is_backed_up_too(gm):
    gm.start(demo=True)
    jot(gm, "Mine now")
    some_seconds_pass(gm)
    assert newest(folder_of(gm.campaign.path)) == file_content(gm.campaign.path)


@pytest.fixture
def replaced(gm, path, tmp_path):
    """Two evenings with as many saves. The one on screen has just been overwritten."""
    theirs = Path(shutil.copy(path, tmp_path / "theirs.cyborg"))
    gm.start(theirs)
    jot(gm, "Only there")
    gm.restart(path=path)
    jot(gm, "Only here!")
    ours = stored(gm.campaign)
    assert path.read_bytes()[24:28] == theirs.read_bytes()[24:28]  # SQLite's count of commits.
    overwrite(path, theirs.read_bytes())
    return ours, theirs.read_bytes()


@pytest.mark.parametrize("game", GAMES)
def test_an_overwritten_file_is_noticed_unasked_and_the_evening_goes_on_in_a_copy(
    gm, path, replaced, qtbot
):
    ours, theirs = replaced
    qtbot.waitUntil(lambda: "replaced by another program" in gm.message, timeout=30_000)
    assert stored(gm.campaign) == ours
    gm.click("Go on in a copy")
    assert stored(gm.campaign) == ours and gm.campaign.path.name in gm.message
    jot(gm, "And on")
    assert gm.log()[-2:] == ["Only here!", "And on"]
    assert path.read_bytes() == theirs
    gm.restart()
    assert gm.log()[-1] == "And on"


def test_the_other_version_can_be_taken_and_ours_stays_in_the_backups(gm, path, replaced):
    jot(gm, "Too late")
    gm.click("Open the other version")
    assert gm.campaign.path == path and gm.log()[-1] == "Only there"
    (kept,) = [each for each in backups_in(folder_of(path)) if each.reason == "replaced"]
    with closing(Campaign.open(kept.path)) as copy:
        assert stored(copy) == replaced[0]


@can_move_an_open_file
def test_without_its_stick_the_evening_goes_on_in_a_copy(gm, path):
    gm.start(path)
    jot(gm, "Before")
    with pull_out(path.parent):
        jot(gm, "Refused")
        assert "out of reach" in gm.message and "damaged" not in gm.message
        gm.click("Go on in a copy")
        gm.press("Ctrl+J", "Return")  # The note that was refused is still in its field.
    gm.restart()
    assert gm.log()[-2:] == ["Before", "Refused"]
    assert reasons(gm.campaign.path) == ["opening", "closing", "opening"]


@can_move_an_open_file
def test_a_stick_that_is_put_back_is_taken_up_again(gm, path):
    gm.start(path)
    with pull_out(path.parent):
        some_seconds_pass(gm)
        assert "out of reach" in gm.message
    some_seconds_pass(gm)
    assert "is back" in gm.message
    jot(gm, "After")
    assert "After" in file_content(path)["log"][-1][-1]


def type_a_briefing(gm, text):
    gm.session.go("missions", gm.campaign.info.mission)
    gm.click(gm.field("Briefing"))
    gm.press("Ctrl+A")
    gm.type(text)
    return gm.window.focusWidget()


def briefing(gm):
    return gm.campaign.get(Mission, gm.campaign.info.mission).briefing


@can_move_an_open_file
@pytest.mark.parametrize("way_out", ["put back", "copy", "quit"])
def test_what_is_typed_as_the_stick_goes_is_kept(gm, path, way_out):
    gm.start(path)
    field = type_a_briefing(gm, "Go to")
    with pull_out(path.parent):
        gm.type(" Osaka")
        field.settle()
        some_seconds_pass(gm)
        assert field.value() == "Go to Osaka" and "put the stick back" in gm.message
        if way_out == "copy":
            gm.click("Go on in a copy")
        elif way_out == "quit":
            gm.quit()
    gm.restart()
    if way_out == "quit":
        assert "this file lacks" in gm.message
        gm.click("Open that version, as a copy")
    assert briefing(gm) == "Go to Osaka"
    assert (gm.campaign.path == path) == (way_out == "put back")


@can_move_an_open_file
def test_looking_around_without_the_stick_leaves_nothing_behind(gm, path):
    gm.start(path)
    with pull_out(path.parent):
        gm.press("F3", "F2")
        gm.quit()
        gm.start()
    gm.click("Try again")
    gm.window.library.wait_for_backup()
    gm.settle()
    assert gm.campaign.path == path and gm.message == ""


def test_a_version_left_in_the_backups_is_recalled_at_the_next_start(gm, path, replaced):
    gm.press("Ctrl+J")
    gm.type("Half a thou")
    gm.restart()
    assert gm.log()[-1] == "Only there" and "this file lacks" in gm.message
    gm.click("Open that version, as a copy")
    assert stored(gm.campaign) == replaced[0]
    assert "Half a thou" in [each.text() for each in gm.visible() if each.inherits("QLineEdit")]
    copy = gm.campaign.path
    gm.restart(path=path)
    assert "You went on in a copy" in gm.message and copy.name in gm.message
    gm.click("Open the copy")
    assert gm.campaign.path == copy and gm.message == ""


def test_the_version_that_the_gm_chose_is_not_questioned_again(gm, path, replaced):
    some_seconds_pass(gm)
    gm.click("Open the other version")
    some_seconds_pass(gm)
    assert gm.message == "Your version stays in Campaign › Backups."
    assert gm.restart().message == ""


@can_move_an_open_file
def test_a_version_left_behind_is_kept_and_offered_until_the_gm_answers(gm, path):
    gm.start(path)
    field = type_a_briefing(gm, "Go to")
    field.settle()
    with pull_out(path.parent):
        gm.type(" Osaka")
        gm.quit()
    for evening in range(6):
        gm.restart(path=path)
        jot(gm, f"Evening {evening}")
        gm.session.warned.emit("Another message")
        assert "this file lacks" in gm.message
    (kept,) = [each for each in backups_in(folder_of(path)) if each.reason == "unreachable"]
    assert "Go to Osaka" in str(file_content(kept.path)["records"])
    gm.window.banner.hide()
    gm.click("Stay with this file")
    assert gm.message == "That version stays in Campaign › Backups."
    assert gm.restart().restart().message == ""
    (kept,) = [each for each in backups_in(folder_of(path)) if each.reason == "replaced"]
    assert "Go to Osaka" in str(file_content(kept.path)["records"])


def test_an_older_copy_put_over_the_closed_file_is_noticed(gm, path):
    older = path.read_bytes()
    gm.start(path)
    jot(gm, "Last night")
    gm.quit()
    path.write_bytes(older)
    gm.start(path).restart()
    assert "this file lacks" in gm.message
    gm.click("Open that version, as a copy")
    assert gm.log()[-1] == "Last night"


def test_play_on_another_computer_and_undo_are_not_taken_for_an_older_copy(
    gm, path, tmp_path, monkeypatch
):
    gm.start(path)
    jot(gm, "Here")
    gm.quit()
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("CYBORG_GUI_HOME", str(tmp_path / "other computer"))
        gm.start(path)
        gm.press("Ctrl+Z", "Ctrl+Z")
        gm.quit()
    assert gm.start(path).message == ""
    assert "Here" not in gm.log()


def test_a_new_campaign_is_not_offered_the_backups_of_a_deleted_namesake(gm, tmp_path):
    library = gm.start().window.library
    library.create("Osaka", tmp_path, "cyborg")
    jot(gm, "In the first")
    first = gm.campaign.path
    library.close()
    library.wait_for_backup()
    first.unlink()
    library.create("Osaka", tmp_path, "cyborg")
    assert gm.campaign.path == first and gm.message == ""
    assert gm.restart().message == ""


@can_move_an_open_file
def test_a_note_that_was_refused_without_the_stick_is_offered_at_the_next_start(gm, path):
    gm.start(path)
    with pull_out(path.parent):
        jot(gm, "Janus is the traitor")
        gm.quit()
    gm.start()
    gm.click("Open that version, as a copy")
    gm.session.go("fight")
    gm.press("Ctrl+J", "Return")
    assert gm.log()[-1] == "Janus is the traitor"


def test_one_answer_settles_every_copy(gm, path):
    for _evening in range(2):
        gm.restart(path=path)
        gm.campaign._database.rows("PRAGMA query_only = ON")
        jot(gm, "Refused")
        gm.click("Go on in a copy")
        jot(gm, "In a copy")
    gm.restart(path=path)
    gm.click("Stay with this file")
    assert gm.restart().message == ""


def test_a_copy_that_is_put_back_over_its_file_leaves_nothing_behind(gm, path, replaced):
    some_seconds_pass(gm)
    gm.click("Go on in a copy")
    jot(gm, "In the copy")
    copy = gm.campaign.path
    gm.quit()
    shutil.copy(copy, path)
    gm.start(path)
    assert gm.log()[-1] == "In the copy" and gm.message == ""


@pytest.mark.parametrize("size", [(1366, 700), (1024, 600)])
def test_lasting_trouble_covers_nothing_and_a_refused_action_says_so(gm, path, replaced, size):
    gm.window.resize(*size)
    some_seconds_pass(gm)
    assert "not done" not in gm.message
    jot(gm, "Refused")
    assert "That was not done" in gm.message
    gm.window.prefer(language="fr")
    gm.settle()
    bar = gm.window.trouble_bar
    assert bar.isVisible() and gm.window.rect().contains(bar.geometry())
    assert not bar.geometry().intersects(gm.window.workspace.geometry())
    gm.click("Continuer dans une copie")
    assert not bar.isVisible()
    assert gm.window.workspace.geometry().bottom() == gm.window.rect().bottom()


@can_move_an_open_file
@pytest.mark.parametrize("game", GAMES)
def test_the_keyboard_stays_in_a_note_as_the_stick_goes_and_comes_back(gm, path):
    gm.start(path)
    gm.session.go("fight")
    gm.press("Ctrl+J")
    gm.type("Before, ")
    with pull_out(path.parent):
        some_seconds_pass(gm)
        gm.type("without, ")
    some_seconds_pass(gm)
    gm.type("after\n")
    assert gm.log()[-1] == "Before, without, after"


def test_a_short_message_does_not_keep_the_height_of_a_taller_one(gm, path):
    banner = gm.start(path).window.banner
    banner.tell("As wide " * 20)
    gm.settle()
    height = banner.height()
    banner.warn("Long " * 90)
    banner.offer({"One": print, "Two": print})
    gm.settle()
    banner.tell("As wide " * 20)
    gm.settle()
    assert banner.height() == height


def test_the_title_tells_a_copy_from_its_campaign(gm, campaign, path):
    gm.start(Path(shutil.copy(campaign.path, path.with_name("Test.cyborg"))))
    overwrite(gm.campaign.path, b"")
    some_seconds_pass(gm)
    assert gm.window.windowTitle() == "Test – Cyborg GM"
    gm.click("Go on in a copy")
    assert gm.window.windowTitle() == "Test (copy) – Cyborg GM"


def test_starting_without_the_stick_offers_the_end_of_the_last_evening(gm, path):
    gm.start(path)
    jot(gm, "Last words")
    gm.quit()
    with pull_out(path.parent):
        gm.start()
        assert "no such file" in gm.message and "put it in" in gm.message
        gm.click("Restore a backup…")
        gm.click("Restore as a copy")
    assert gm.log()[-1] == "Last words"


def test_a_disk_that_takes_no_change_offers_a_copy(gm, path):
    gm.start(path)
    jot(gm, "Before")
    gm.campaign._database.rows("PRAGMA query_only = ON")
    jot(gm, "Refused")
    gm.click("Go on in a copy")
    gm.press("Ctrl+J", "Return")
    assert gm.log()[-2:] == ["Before", "Refused"]
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert "Before" not in gm.log() and "Before" in file_content(path)["log"][-1][-1]


@pytest.fixture
def second(gm, path, tmp_path, choose_file):
    """The folder of this campaign's backups, in the second folder that the GM has just named."""
    (chosen := tmp_path / "synced").mkdir()
    gm.start(path)
    gm.menu("Campaign", "Backups")
    choose_file(chosen)
    gm.click("Choose…")
    assert str(chosen) in gm.words()
    gm.click("Close")
    return chosen / "Cyborg GM" / folder_of(path).name


def test_the_second_folder_gets_a_backup_at_once_and_at_the_end(gm, path, second):
    assert newest(second) == file_content(path)
    jot(gm, "Later")
    gm.quit()
    assert newest(second) == file_content(path)


def test_an_absent_second_folder_is_a_quiet_notice_and_catches_up(gm, path, second):
    gm.quit()
    with pull_out(second.parent):  # The folder above stays, as a stick's mount point may.
        gm.start(path)
        assert "is not there now" in gm.message and gm.window.banner._timer.isActive()
        jot(gm, "Without it")
        gm.menu("Campaign", "Backups")
        assert "(not there now)" in gm.words()
        gm.click("Close")
        assert not second.parent.exists()
    gm.quit()
    assert newest(second) == file_content(path)


def test_the_second_folder_brings_a_campaign_to_a_new_computer(
    gm, path, second, tmp_path, monkeypatch, choose_file
):
    jot(gm, "On the old one")
    gm.quit()
    monkeypatch.setenv("CYBORG_GUI_HOME", str(tmp_path / "new computer"))
    gm.start()
    gm.menu("Campaign", "Backups")
    choose_file(second.parent.parent)
    gm.click("Choose…")
    gm.click("Restore as a copy")
    assert gm.log()[-1] == "On the old one"


def test_the_second_folder_can_be_given_up(gm, second):
    gm.menu("Campaign", "Backups")
    gm.click("Stop using it")
    gm.click("Close")
    before = backups_in(second)
    jot(gm, "Later")
    gm.quit()
    assert backups_in(second) == before


@pytest.mark.parametrize("left", [b"", b"\0" * 60, b"1\npython\n", b"4\nother\nother-computer\n"])
def test_a_lock_file_that_nobody_holds_is_no_obstacle(gm, path, left):
    lock_file_of(path).write_bytes(left)
    gm.start(path)
    assert gm.campaign.path == path


def test_a_lock_that_is_held_stays_held_even_if_its_file_says_nothing(path):
    lock = locked(path)
    if sys.platform != "win32":  # There, nobody else can write to it.
        lock_file_of(path).write_bytes(b"")
    for _attempt in range(2):
        with pytest.raises(UserError, match="already open"):
            locked(path)
    lock.unlock()
