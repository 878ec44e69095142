"""The open campaign's file is overwritten, swapped or taken away, and no version is lost."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath
from random import Random

import pytest
from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.games import load_game
from cyborg_gui.store.backing_up import back_up, rebuild
from cyborg_gui.store.backups import backups_in, folder_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.connecting import connect
from cyborg_gui.store.trouble import ChangedElsewhere, Damaged, OutOfReach
from cyborg_gui.story.missions import Note
from tests.support.failures import file_content, overwrite, pull_out, refusing
from tests.support.frozen import bring_up_to_date, long_campaign
from tests.support.playing import stored

can_move_an_open_file = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows lets nobody move or delete an open file"
)
PORTRAIT = Path(__file__).parents[1] / "samples" / "pictures" / "portrait.avif"


def note(campaign, text):
    with campaign.change() as change:
        change.put(replace(campaign.info, name=text))
        change.log(Note(text))


@pytest.fixture
def evening(tmp_path):
    """A campaign of the first release, opened as the window opens it, on a stick of its own."""
    load_game("cyborg")
    (stick := tmp_path / "stick").mkdir()
    campaign = Campaign.open(bring_up_to_date(long_campaign("cyborg", stick / "evening.cyborg")))
    with closing(campaign.file.keep_journal()), closing(campaign):
        back_up(campaign.path, "opening")
        yield campaign


def other_version(campaign, tmp_path, saves):
    path = Path(shutil.copy(campaign.path, tmp_path / "theirs.cyborg"))
    with closing(Campaign.open(path)) as theirs:
        for number in range(saves):
            note(theirs, f"Them {number}")
    return path


def rescued(campaign):
    newest = backups_in(folder_of(campaign.path))[0]
    return newest.reason, file_content(newest.path)


@pytest.mark.parametrize("our_saves", [0, 3])
@pytest.mark.parametrize("their_saves", [1, 3, 40])
def test_a_version_copied_over_the_file_is_noticed_and_both_are_whole(
    evening, tmp_path, our_saves, their_saves
):
    theirs = other_version(evening, tmp_path, their_saves)
    for number in range(our_saves):
        note(evening, f"Ours {number}")
    ours = file_content(evening.path)
    on_screen = stored(evening)
    overwrite(evening.path, theirs.read_bytes())
    for _attempt in range(2):
        with pytest.raises(ChangedElsewhere, match="Your version is whole"):
            note(evening, "Too late")
    assert evening.path.read_bytes() == theirs.read_bytes()
    assert rescued(evening) == ("replaced", ours)
    assert stored(evening) == on_screen
    assert len(backups_in(folder_of(evening.path))) == 2


def test_two_versions_of_the_first_release_with_as_many_saves_are_told_apart(tmp_path):
    def saved_once(name):
        path = long_campaign("cyborg", tmp_path / f"{name}.cyborg")
        with closing(sqlite3.connect(path)) as file, file:
            file.execute("REPLACE INTO drafts VALUES ('note', ?)", [f'"{name}"'])
        return path

    theirs = saved_once("them").read_bytes()
    os.utime(path := saved_once("ours"), (0, 0))
    load_game("cyborg")
    with closing(Campaign.open(path)) as campaign:
        path.write_bytes(theirs)
        with pytest.raises(ChangedElsewhere):
            note(campaign, "Too late")
    assert path.read_bytes() == theirs


@pytest.mark.parametrize("length", [0, 60, 5000, 100_000])
def test_a_copy_caught_half_way_is_not_written_to(evening, tmp_path, length):
    half = other_version(evening, tmp_path, 1).read_bytes()[:length]
    note(evening, "Ours")
    ours = file_content(evening.path)
    overwrite(evening.path, half)
    with pytest.raises(ChangedElsewhere):
        note(evening, "Too late")
    assert evening.path.read_bytes() == half
    assert rescued(evening) == ("replaced", ours)


def test_closing_rescues_what_nobody_had_noticed(evening, tmp_path):
    theirs = other_version(evening, tmp_path, 1)
    note(evening, "Ours")
    ours = file_content(evening.path)
    overwrite(evening.path, theirs.read_bytes())
    evening.close()
    assert rescued(evening) == ("replaced", ours)


def test_with_no_backup_to_build_on_none_is_promised(evening, tmp_path):
    theirs = other_version(evening, tmp_path, 1)
    note(evening, "Ours")
    shutil.rmtree(folder_of(evening.path))
    overwrite(evening.path, theirs.read_bytes())
    with pytest.raises(ChangedElsewhere, match="could not be kept"):
        note(evening, "Too late")
    assert backups_in(folder_of(evening.path)) == []


def test_a_damaged_backup_gives_way_to_the_one_before(evening, tmp_path):
    note(evening, "First")
    newest = back_up(evening.path, "import").path
    content = newest.read_bytes()
    newest.write_bytes(content[: len(content) // 2])
    note(evening, "Second")
    ours = file_content(evening.path)
    overwrite(evening.path, b"")
    with pytest.raises(ChangedElsewhere):
        evening.check_file()
    assert rescued(evening) == ("replaced", ours)


@pytest.mark.parametrize("seed", range(4))
def test_any_save_is_rebuilt_as_the_file_had_it(evening, seed):
    chance = Random(seed)

    def refused():
        with refusing(evening, "log"), pytest.raises(UserError):
            note(evening, "Never saved")

    deeds = [
        lambda: note(evening, f"Été {chance.random()} \0 💥"),
        lambda: evening.drafts.keep(chance.choice("ab"), chance.choice([None, 1, "x"])),
        lambda: evening.pictures.add(PORTRAIT, chance.randint(10, 30)),
        lambda: back_up(evening.path, "debrief"),
        evening.undo,
        evening.undo,
        evening.redo,
        refused,
    ]
    for _round in range(4):
        for deed in chance.choices(deeds, k=8):
            deed()
        backup = rebuild(evening.path, "play", evening.file.journal, evening.file.save)
        assert file_content(backup.path) == file_content(evening.path)


def test_a_new_date_alone_is_no_change(evening):
    note(evening, "First")
    os.utime(evening.path, (0, 0))
    note(evening, "Second")
    assert file_content(evening.path)["log"] == stored(evening)[1]


@can_move_an_open_file
def test_the_same_version_put_in_its_place_is_no_change(evening, tmp_path):
    note(evening, "First")
    Path(shutil.copy(evening.path, tmp_path / "same.cyborg")).replace(evening.path)
    note(evening, "Second")
    assert "Second" in file_content(evening.path)["log"][-1][-1]


@can_move_an_open_file
def test_a_stick_that_is_pulled_out_is_named_and_play_goes_on_when_it_is_back(evening):
    note(evening, "Before")
    ours = file_content(evening.path)
    with pull_out(evening.path.parent):
        with pytest.raises(OutOfReach, match=r"out of reach.*Your version is whole"):
            note(evening, "Lost")
        assert rescued(evening) == ("unreachable", ours)
        assert evening.info.name == "Before"
    note(evening, "After")
    assert ["Before" in row[-1] for row in file_content(evening.path)["log"][-2:]] == [True, False]


@can_move_an_open_file
def test_a_stick_that_comes_back_with_another_version_is_noticed(evening, tmp_path):
    theirs = other_version(evening, tmp_path, 1)
    note(evening, "Ours")
    ours = file_content(evening.path)
    with pull_out(evening.path.parent) as elsewhere:
        with pytest.raises(OutOfReach):
            evening.check_file()
        shutil.copy(theirs, elsewhere / evening.path.name)
    with pytest.raises(ChangedElsewhere):
        note(evening, "Too late")
    assert rescued(evening) == ("replaced", ours)


@can_move_an_open_file
def test_a_read_that_fails_as_the_stick_goes_does_not_call_the_campaign_damaged(evening):
    evening._database.rows("PRAGMA shrink_memory")
    with pull_out(evening.path.parent) as elsewhere:
        (elsewhere / evening.path.name).write_bytes(b"\xff" * 100_000)
        with pytest.raises(OutOfReach):
            stored(evening)
        assert stored(evening)[1]


def test_the_backup_of_a_file_that_is_gone_names_that_cause(tmp_path):
    with pytest.raises(OutOfReach, match="no such file"):
        back_up(tmp_path / "gone.cyborg", "opening")


def test_a_refusal_by_sqlite_is_not_called_damage(campaign):
    with refusing(campaign, "log"), pytest.raises(UserError, match="refused") as caught:
        note(campaign, "No")
    assert not isinstance(caught.value, Damaged)


@pytest.mark.skipif(sys.platform == "win32", reason="It would look for a real share")
def test_sqlite_is_given_the_path_of_a_windows_share_as_it_is(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    share = PureWindowsPath("//nas/jeux de rôle/100% #1?.cyborg")
    with closing(connect(share, "rwc")) as file:
        file.execute("CREATE TABLE rows (body)")
    assert (tmp_path / r"\\nas\jeux de rôle\100% #1?.cyborg").is_file()


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows has such paths")
def test_a_campaign_opens_by_a_path_that_begins_as_a_share_does(campaign):
    with closing(Campaign.open(Path(rf"\\?\{campaign.path}"))) as opened:
        note(opened, "Far away")
        assert back_up(opened.path, "opening").path.is_file()
