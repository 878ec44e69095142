"""Making, opening and closing campaigns. At most one is open."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from PySide6.QtCore import QLockFile, QObject, Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.files import copy_whole, data_folder, free_path, make_folder, write_whole
from cyborg_gui.core.language import _
from cyborg_gui.core.progress import watched_by
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.new_campaign import create_campaign
from cyborg_gui.reports.recap import mark_recap_seen
from cyborg_gui.store import SUFFIX, left_behind
from cyborg_gui.store.backups import name_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.app.file_watch import FileWatch
from cyborg_gui.ui.app.game_screens import AnyScreens
from cyborg_gui.ui.app.lock import locked
from cyborg_gui.ui.kit.unsaved import settle_fields
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.settings import Settings
from cyborg_gui.ui.widgets import file_dialogs

if TYPE_CHECKING:
    from cyborg_gui.exchange.bundle import Bundle
    from cyborg_gui.exchange.importing import Source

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
    moved = Signal()
    """The open campaign goes on in another file."""

    def __init__(self, games: Games, settings: Settings) -> None:
        super().__init__()
        self.games = games
        self.settings = settings
        self.session: Session | None = None
        self._lock: QLockFile | None = None
        self.watch = FileWatch(settings)

    def recent(self) -> list[Path]:
        return [Path(path) for path in self.settings.now.recent]

    def create(self, name: str, folder: Path, game: str, setting: str = "") -> None:
        make_folder(folder)
        path = free_path(folder, name, SUFFIX)
        create_campaign(self.games.rules(game), name, path, setting)
        self.open(path, recall=False)

    def create_from(self, paths: Sequence["Source"]) -> tuple[Session, list["Bundle"]]:
        """Open an empty campaign for these files, and give what they hold, to be imported."""
        from cyborg_gui.exchange.importing import read_for_new_campaign

        name = paths[0].stem if isinstance(paths[0], Path) else _("New campaign")
        campaign, _game, bundles = read_for_new_campaign(
            lambda named: self.games.rules(named or self.games.default), paths, name
        )
        with closing(campaign), watched_by(None):
            make_folder(campaigns_folder())
            campaign.save_as(path := free_path(campaigns_folder(), name, SUFFIX))
            self.open(path, fresh=True)
        assert self.session is not None
        return self.session, bundles

    def discard_if_unused(self) -> None:
        """Close and delete the campaign of ``create_from``, unless anything was done in it."""
        campaign = self.session.campaign if self.session else None
        if not (campaign and campaign.path):
            return
        if campaign.history.to_undo() or campaign.history.to_redo():
            return
        others = (other for other in self.settings.now.recent if other != str(campaign.path))
        self.settings.set(recent=tuple(others))
        self.close()
        self.wait_for_backup()
        with suppress(OSError):
            campaign.path.unlink()

    def open_demo(self, id_: str = "") -> None:
        game = self.games.rules(id_ or self.games.default)
        make_folder(folder := data_folder() / "demos")
        path = free_path(folder, f"{_('Demo')} {game.title}", SUFFIX)
        write_whole(path, game.demo.read_bytes())
        self.open(path, fresh=True)

    def browse(self, parent: QWidget) -> None:
        if path := file_dialogs.campaign_to_open(parent, campaigns_folder()):
            self.open(path)

    def open(self, path: Path, fresh: bool = False, recall: bool = True) -> None:
        """If it fails, the campaign that was open stays open. A fresh one needs no backup.

        With ``recall``, a later version that its backups hold is offered. That is not for a new
        file, whose path may have been a deleted campaign's.
        """
        settle_fields()
        path = path.resolve()
        ours = self.session is not None and self.session.campaign.path == path
        lock = self._lock if ours else locked(path)
        try:
            campaign = Campaign.open(path)
            try:
                version = None
                if fresh:
                    mark_recap_seen(campaign)
                elif recall and campaign.file:
                    version = left_behind.recall(path, campaign.file.save)
                game = campaign.info.game
                session = Session(
                    campaign,
                    self.games.rules(game),
                    self.games.screens(game).character_card,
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
        self.watch.follow(session, back_up=not fresh)
        self.watch.offer(version)
        self._remember(path)

    def _remember(self, path: Path) -> None:
        others = [other for other in self.settings.now.recent if other != str(path)]
        self.settings.set(recent=(str(path), *others)[:_MOST_RECENT], reopen=True)

    def wait_for_backup(self) -> None:
        self.watch.wait()

    def go_on_in_a_copy(self) -> None:
        """When the file cannot be used. The screens stay as they are, with what was being typed."""
        backup = self.watch.present_version()
        if not (self.session and backup):
            return
        path = _copy_of(backup.path)
        lock = locked(path)
        self.session.campaign.go_on_in(path)
        left_behind.remember_copy(backup.path, path)
        if self._lock:
            self._lock.unlock()
        self._lock = lock
        self.watch.follow(self.session)
        self.moved.emit()
        self.session.warned.emit(_("You are now playing in a copy: “{path}”.", path=path))
        self._remember(path)

    def take_the_other_version(self) -> None:
        """The one that replaced ours in the file. Ours stays in the backups."""
        file = self.session.campaign.file if self.session else None
        if file is None:
            return
        ours = file.rescued
        self.open(file.path, recall=False)
        if ours and self.session:
            left_behind.forget(ours.path)
            self.session.noticed.emit(_("Your version stays in Campaign › Backups."))

    def restore(self, backup: Path, name: str = "") -> None:
        """As a campaign of its own. Neither the backup nor the original changes."""
        self.open(path := _copy_of(backup, name), recall=False)
        if left_behind.is_remembered(backup):
            left_behind.remember_copy(backup, path)
        if self.session:
            self.session.warned.emit(_("This is a copy, restored as “{path}”.", path=path))

    def close(self) -> None:
        """Back to the first screen."""
        settle_fields()
        self._switch(None, None)
        self.watch.follow(None)
        self.settings.set(reopen=False)

    def release(self) -> None:
        """At the end of the program, whose window is gone while the last backup is made."""
        self._switch(None, None, announce=False)
        self.watch.follow(None)
        self.wait_for_backup()

    def _switch(
        self, session: Session | None, lock: QLockFile | None, announce: bool = True
    ) -> None:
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


def _copy_of(backup: Path, name: str = "") -> Path:
    name = name or _("{name} (copy)", name=name_of(backup.parent))
    make_folder(campaigns_folder())
    path = free_path(campaigns_folder(), name, SUFFIX).resolve()
    copy_whole(backup, path)
    return path
