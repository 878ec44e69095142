"""Making, opening and closing campaigns. At most one is open."""

import zlib
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from threading import Thread

from msgspec import Struct
from PySide6.QtCore import QDir, QLockFile, QObject, Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.files import data_folder, free_path, make_folder, write_whole
from cyborg_gui.core.language import _
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.new_campaign import create_campaign
from cyborg_gui.reports.recap import mark_recap_seen
from cyborg_gui.store import SUFFIX
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.app.game_screens import AnyScreens
from cyborg_gui.ui.kit.unsaved import settle_fields
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.settings import Settings
from cyborg_gui.ui.widgets import file_dialogs

_MOST_RECENT = 10


def campaigns_folder() -> Path:
    return data_folder() / "campaigns"


class Games(Struct, frozen=True):
    """How the shell reaches games without naming any."""

    default: str
    titles: dict[str, str]
    rules: Callable[[str], AnyGame]
    screens: Callable[[str], AnyScreens]


class Library(QObject):
    switched = Signal()
    backup_failed = Signal(object)

    def __init__(self, games: Games, settings: Settings) -> None:
        super().__init__()
        self.games = games
        self.settings = settings
        self.session: Session | None = None
        self._lock: QLockFile | None = None
        self._copying: Thread | None = None

    def recent(self) -> list[Path]:
        return [Path(path) for path in self.settings.now.recent]

    def create(self, name: str, folder: Path, game: str) -> None:
        make_folder(folder)
        path = free_path(folder, name, SUFFIX)
        create_campaign(self.games.rules(game), name, path)
        self.open(path)

    def create_from(self, paths: Sequence[Path]) -> None:
        """An empty campaign, ready for these files. If one is refused, none is made."""
        from cyborg_gui.exchange.importing import game_of, import_as_new

        game = self.games.rules(game_of(paths[0]) or self.games.default)
        campaign, _plan = import_as_new(game, paths, paths[0].stem)
        with closing(campaign):
            make_folder(campaigns_folder())
            campaign.save_as(path := free_path(campaigns_folder(), paths[0].stem, SUFFIX))
        self.open(path)

    def open_demo(self, id_: str = "") -> None:
        game = self.games.rules(id_ or self.games.default)
        make_folder(folder := data_folder() / "demos")
        path = free_path(folder, f"{_('Demo')} {game.title}", SUFFIX)
        write_whole(path, game.demo.read_bytes())
        self.open(path, fresh=True)

    def browse(self, parent: QWidget) -> None:
        if path := file_dialogs.campaign_to_open(parent, campaigns_folder()):
            self.open(path)

    def open(self, path: Path, fresh: bool = False) -> None:
        """If it fails, the campaign that was open stays open. A fresh demo needs no backup."""
        settle_fields()
        path = path.resolve()
        ours = self.session is not None and self.session.campaign.path == path
        lock = self._lock if ours else _locked(path)
        try:
            campaign = Campaign.open(path)
            try:
                if fresh:
                    mark_recap_seen(campaign)
                game = campaign.info.game
                session = Session(
                    campaign,
                    self.games.rules(game),
                    self.games.screens(game).foe_card,
                    self.settings,
                )
            except BaseException:
                campaign.close()
                raise
        except BaseException:
            if lock and not ours:
                lock.unlock()
            raise
        self._switch(session, lock)
        if not fresh:
            self._copying = Thread(target=self._back_up, args=(path,))
            self._copying.start()
        others = [other for other in self.settings.now.recent if other != str(path)]
        self.settings.set(recent=(str(path), *others)[:_MOST_RECENT], reopen=True)

    def _back_up(self, path: Path) -> None:
        """In a thread, so that a long campaign opens as quickly as a short one."""
        from cyborg_gui.store.backups import back_up

        try:
            back_up(path, "opening")
        except UserError as error:
            self.backup_failed.emit(error)

    def wait_for_backup(self) -> None:
        if self._copying:
            self._copying.join()

    def restore(self, backup: Path, name: str) -> None:
        """As a campaign of its own. Neither the backup nor the original changes."""
        make_folder(campaigns_folder())
        write_whole(path := free_path(campaigns_folder(), name, SUFFIX), backup.read_bytes())
        self.open(path)
        if self.session:
            self.session.warned.emit(_("This is a copy, restored as “{path}”.", path=path))

    def close(self) -> None:
        """Back to the first screen."""
        settle_fields()
        self._switch(None, None)
        self.settings.set(reopen=False)

    def release(self) -> None:
        """At the end of the program."""
        self._switch(None, None, announce=False)

    def _switch(
        self, session: Session | None, lock: QLockFile | None, announce: bool = True
    ) -> None:
        self.wait_for_backup()
        old = self.session
        old_lock = self._lock
        self.session = session
        self._lock = lock
        if announce:
            self.switched.emit()
        if old:
            old.close_players()
            old.blockSignals(True)
            old.campaign.close()
        if old_lock and old_lock is not lock:
            old_lock.unlock()


def _locked(path: Path) -> QLockFile:
    """Not beside the campaign, where a sync service would carry the lock to other machines."""
    name = f"{zlib.crc32(bytes(path)):08x}"
    lock = QLockFile(QDir.temp().filePath(f"cyborg-gui-{name}.lock"))
    lock.setStaleLockTime(0)
    if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
        raise UserError(_("“{path}” is already open in another window.", path=path))
    return lock
