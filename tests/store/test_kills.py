"""A real process, killed in mid-write. For the long run: pytest --kills 200 -s, on this file.

That is 200 kills for each of the five kinds of work.
"""

import os
import shutil
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from cyborg_gui.core.files import UNFINISHED
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games import load_game
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.backups import backups_in, folder_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.connecting import read_only
from cyborg_gui.store.log import Search
from cyborg_gui.store.soundness import is_sound
from tests.support.failures import file_content
from tests.support.frozen import MarkFoes, bring_up_to_date, long_campaign, release_with
from tests.support.killed_writer import IMPORTED, digest


def names_in(folder):
    """Under Wine, asking whether a file exists keeps SQLite from deleting it."""
    return os.listdir(folder) if folder.is_dir() else []  # noqa: PTH208


class Killer:
    def __init__(self, job, path, request):
        self.job = job
        self.path = path
        self.kills = request.config.getoption("kills")
        self.counts = Counter()
        self._chance = Random(7)

    def is_writing(self):
        if self.job == "backups":
            return any(UNFINISHED in name for name in set(names_in(self._backups)) - self._before)
        return f"{self.path.name}-journal" in names_in(self.path.parent)

    def __iter__(self):
        """For each kill, what the writer had said by then."""
        self._backups = folder_of(self.path)
        command = [sys.executable, "-m", "tests.support.killed_writer", self.job, self.path]
        for kill in range(self.kills):
            self._before = set(names_in(self._backups))
            with subprocess.Popen(
                [*command, str(kill)], stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
            ) as child:
                first = child.stdout.readline()
                time.sleep(self._chance.uniform(0, 0.1))
                while kill % 2 and not self.is_writing():  # Every other kill waits for a write.
                    assert child.poll() is None
                time.sleep(self._chance.uniform(0, 0.002))
                assert child.poll() is None
                child.kill()
                said = (first + child.stdout.read()).decode().split()
            self.counts.update(kills=1, in_mid_write=self.is_writing(), finished=len(said))
            yield said
        print(self.job, dict(self.counts))


def assert_nothing_lost(campaign, last_said):
    """It holds the last finished action, or one more, which is then a whole step."""
    found = digest(campaign)
    campaign.undo()
    assert last_said in (found, digest(campaign))
    campaign.redo()
    assert digest(campaign) == found


def assert_no_note_is_missing(campaign):
    numbers = [int(entry.fact.text.split()[0]) for entry in campaign.log.latest(Search())]
    assert numbers == list(range(1, len(numbers) + 1))
    assert campaign.info.name == (str(len(numbers)) if numbers else "Test")


def test_no_finished_action_is_ever_lost(campaign, request):
    for said in Killer("actions", campaign.path, request):
        with closing(Campaign.open(campaign.path)) as opened:
            assert_nothing_lost(opened, said[-1])
            assert_no_note_is_missing(opened)


def test_an_import_is_there_whole_or_not_at_all(campaign, request):
    for said in Killer("imports", campaign.path, request):
        with closing(Campaign.open(campaign.path)) as opened:
            assert_nothing_lost(opened, said[-1])
            foes = opened.all(load_game("cyborg").rules.bestiary.kind)
            notes = Counter(foe.notes for foe in foes if str(foe.name).startswith("Foe "))
            assert list(notes.values()) == [IMPORTED]
            opened.history.forget()


def test_every_backup_is_whole_in_both_folders(campaign, request):
    folder = folder_of(campaign.path)
    second = campaign.path.parent / "Cyborg GM" / folder.name
    checked = set()
    for said in Killer("backups", campaign.path, request):
        with closing(Campaign.open(campaign.path)) as opened:
            assert_nothing_lost(opened, said[-1])
        for backup in {*backups_in(folder), *backups_in(second)} - checked:
            with read_only(backup.path) as copy:
                assert is_sound(copy)
            with closing(Campaign.open(backup.path)) as opened:
                assert_no_note_is_missing(opened)
            checked.add(backup)
    assert {backup.path.parent for backup in checked} == {folder, second}


@pytest.fixture
def fought(demo):
    """The demo, with an attack that several others have followed."""
    referee = Referee(demo, Dice(1))
    demo.drafts.keep("first attack", demo.history.next_id())
    for _attack in range(5):
        referee.start(referee.last_action())
    return demo


def test_a_correction_is_there_whole_or_not_at_all(fought, request):
    for said in Killer("corrections", fought.path, request):
        with closing(Campaign.open(fought.path)) as opened:
            assert_nothing_lost(opened, said[-1])
            while opened.history.to_undo().id > opened.drafts.get("first attack", int) + 4:
                opened.undo()


def test_a_migration_is_there_whole_or_not_at_all(tmp_path, monkeypatch, request):
    load_game("cyborg")
    start = bring_up_to_date(long_campaign("cyborg", tmp_path / "start.cyborg"))
    unharmed = Path(shutil.copy(start, tmp_path / "unharmed.cyborg"))
    path = Path(shutil.copy(start, tmp_path / "killed.cyborg"))
    expected = {}
    for said in Killer("migrations", path, request):
        # The release that was killed goes on from whichever side of the commit it finds.
        upgrades = int(said[-1]) + 1
        with monkeypatch.context() as patch:
            release_with(patch, *[MarkFoes] * upgrades)
            Campaign.open(path).close()
            if upgrades not in expected:
                Campaign.open(Path(shutil.copy(start, unharmed))).close()
                expected[upgrades] = file_content(unharmed)
        assert file_content(path) == expected[upgrades]
        shutil.copy(start, path)
        shutil.rmtree(folder_of(path))
