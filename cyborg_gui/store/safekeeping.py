"""The backups that nobody asks for: on opening, during play and on closing, in the background."""

import time
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import Thread

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.store import second_folder
from cyborg_gui.store.backing_up import back_up, rebuild
from cyborg_gui.store.backups import Backup, Reason
from cyborg_gui.store.campaign_file import CampaignFile
from cyborg_gui.store.saves import Save

MINUTES_BETWEEN_BACKUPS = 10


class Background:
    """Runs jobs in other threads, one after the other."""

    def __init__(self) -> None:
        self._last: Thread | None = None

    def add(self, job: Callable[[], None]) -> None:
        earlier = self._last

        def run() -> None:
            if earlier:
                earlier.join()
            job()

        self._last = Thread(target=run)
        self._last.start()

    def wait(self) -> None:
        if self._last:
            self._last.join()


class Safekeeper:
    """For one open campaign. ``warn`` and ``mention`` are called from another thread."""

    def __init__(
        self,
        file: CampaignFile,
        background: Background,
        second: Callable[[], Path | None],
        warn: Callable[[UserError], None],
        mention: Callable[[str], None],
    ) -> None:
        self._file = file
        self._journal = file.keep_journal()
        self._background = background
        self._second = second
        self._warn = warn
        self._mention = mention
        self._said: set[str] = set()
        """A backup that fails every ten minutes is reported once."""
        self._backed_up = file.save
        self._at_last_tick = file.save
        self._due = 0.0

    def open(self) -> None:
        self._request("opening")

    def tick(self) -> None:
        """Called every few seconds. A backup that is due waits for a lull in the play."""
        lull = self._file.save == self._at_last_tick
        self._at_last_tick = self._file.save
        if lull and time.monotonic() >= self._due and self._has_news():
            self._request("play")

    def catch_up(self) -> None:
        """Have all that was played in both folders, without waiting for the next backup."""
        if self._has_news():
            self._request("play")
        else:
            self._background.add(self._copy_to_second)

    def close(self) -> None:
        """After the campaign was closed. Its file is not read again, so its stick may go."""
        self._mention = lambda _notice: None
        if self._has_news():
            self._request("closing")
        else:
            self._background.add(self._copy_to_second)
        self._background.add(self._journal.close)

    def present_version(self) -> Backup | None:
        """A backup of what is on screen, made now unless it has been rescued."""
        if self._file.trouble:
            return self._file.rescued
        return self._make("play", self._file.save, datetime.now())

    def _has_news(self) -> bool:
        return self._file.save != self._backed_up and self._file.trouble is None

    def _request(self, reason: Reason) -> None:
        self._backed_up = self._file.save
        self._due = time.monotonic() + 60 * MINUTES_BETWEEN_BACKUPS
        self._background.add(partial(self._run, reason, self._file.save, datetime.now()))

    def _run(self, reason: Reason, save: Save, now: datetime) -> None:
        try:
            self._make(reason, save, now)
        except UserError as error:
            if self._is_news(str(error)):
                self._warn(error)
        else:
            self._copy_to_second()

    def _make(self, reason: Reason, save: Save, now: datetime) -> Backup:
        """Only the first reads the file, which checks it. The others cannot hold up a commit."""
        path = self._file.path
        rebuilt = None if reason == "opening" else rebuild(path, reason, self._journal, save, now)
        return rebuilt or back_up(path, reason, now)

    def _copy_to_second(self) -> None:
        folder = self._second()
        if folder is None:
            return
        if not second_folder.is_there(folder):
            notice = _("The second backup folder, “{path}”, is not there now.", path=folder)
            if self._is_news(notice):
                self._mention(notice)
            return
        try:
            second_folder.copy_newest(self._file.path, folder)
        except UserError as error:
            if self._is_news(f"failed in {folder}"):
                self._warn(UserError(_("No second backup was made. {why}", why=error)))

    def _is_news(self, message: str) -> bool:
        is_news = message not in self._said
        self._said.add(message)
        return is_news
