from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from cyborg_gui.cli import main
from cyborg_gui.core.errors import UserError
from cyborg_gui.games import load_game
from cyborg_gui.reports.backup_content import content_of
from cyborg_gui.store.backing_up import back_up
from cyborg_gui.store.backups import Backup, backups_in, folder_of, superfluous
from cyborg_gui.store.campaign import Campaign
from tests.support.playing import stored


def kept(campaign):
    return backups_in(folder_of(campaign.path))


def test_a_backup_is_the_whole_campaign(demo):
    back_up(demo.path, "opening")
    with closing(Campaign.open(kept(demo)[0].path)) as copy:
        assert stored(copy) == stored(demo)
    assert "Véga" in content_of(kept(demo)[0], load_game).characters


def test_ten_years_of_daily_openings_leave_a_few_of_every_age():
    left, start = [], datetime(2020, 1, 1, 20)
    for hours in range(0, 24 * 3650, 12):
        now = start + timedelta(hours=hours)
        left.insert(0, Backup(now, "opening", Path(str(hours))))
        spare = set(superfluous(left))
        left = [each for each in left if each not in spare]
        ages = [(now - each.at).days for each in left]
        for low, high in ((1, 2), (7, 14), (28, 62), (300, 366)):
            assert hours < 24 * high or any(low <= age <= high for age in ages)
    assert len(left) <= 45 and left[-1].at == start


def test_a_busy_evening_pushes_out_nothing_older(campaign):
    now = datetime(2026, 5, 20, 20)
    for moment in (now - timedelta(days=35), *(now + timedelta(minutes=n) for n in range(20))):
        back_up(campaign.path, "opening", moment)
    assert [(each.at - now).days for each in kept(campaign)] == [0] * 6 + [-35]


def test_hours_of_play_keep_a_few_of_their_own_and_push_out_no_other():
    start = datetime(2026, 5, 20, 19, 55)
    left = [
        Backup(start + timedelta(minutes=1), "import", Path()),
        Backup(start, "opening", Path()),
    ]
    for minutes in range(10, 300, 10):
        left.insert(0, Backup(start + timedelta(minutes=minutes), "play", Path()))
        left = [each for each in left if each not in superfluous(left)]
    assert [f"{each.at:%H:%M}" for each in left] == [
        *("00:45", "00:35", "00:25"),
        *("00:05", "23:05", "22:05", "21:05"),
        *("19:56", "19:55"),
    ]


@pytest.mark.parametrize(
    ("reason", "stays"),
    [("migration", True), ("replaced", True), ("import", False), ("debrief", False)],
)
def test_a_backup_that_may_be_the_last_of_its_kind_is_never_thinned(campaign, reason, stays):
    start = datetime(2026, 5, 20, 20)
    back_up(campaign.path, "opening", start)  # The one that its day, week, month and year keep.
    for minutes in (1, 2):
        back_up(campaign.path, reason, start + timedelta(minutes=minutes))
    for days in range(40, 800, 40):
        back_up(campaign.path, "opening", start + timedelta(days=days))
    assert [each.reason for each in kept(campaign)].count(reason) == (2 if stays else 0)


def test_a_backup_made_while_the_clock_is_behind_is_not_thinned_at_once(campaign):
    start = datetime(2026, 5, 20, 20)
    for minutes in (0, 10, 11, 12, 13, 14, 5):
        back_up(campaign.path, "import", start + timedelta(minutes=minutes))
    assert [each.at.minute for each in kept(campaign)] == [14, 13, 12, 11, 10, 5, 0]


def test_a_damaged_campaign_makes_no_backup(demo):
    content = bytearray(demo.path.read_bytes())
    content[4096 * 3 : 4096 * 9] = b"\xff" * 4096 * 6
    demo.path.write_bytes(content)
    with pytest.raises(UserError, match="is damaged"):
        back_up(demo.path, "opening")
    assert not list(folder_of(demo.path).iterdir())


def test_the_import_command_backs_up_first(campaign):
    assert (
        main(
            [
                "import",
                str(campaign.path),
                str(Path(__file__).parents[1] / "samples/foes.csv"),
                "--on-conflict",
                "keep",
            ]
        )
        == 0
    )
    (backup,) = kept(campaign)
    with closing(Campaign.open(backup.path)) as copy:
        assert backup.reason == "import" and len(stored(copy)[0]) < len(stored(campaign)[0])
