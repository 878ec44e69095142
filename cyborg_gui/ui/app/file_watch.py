"""Looking after the open campaign's file: its backups, and noticing when it is replaced or gone."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from cyborg_gui.core.language import _
from cyborg_gui.core.progress import waiting_for
from cyborg_gui.store import left_behind
from cyborg_gui.store.backups import Backup
from cyborg_gui.store.safekeeping import Background, Safekeeper
from cyborg_gui.store.second_folder import prepare
from cyborg_gui.store.trouble import FileTrouble, LeftBehind
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.settings import Settings

_MS_BETWEEN_LOOKS = 2000


class FileWatch(QObject):
    failed = Signal(object)
    """With the error, for the window's reporter."""
    mentioned = Signal(str)
    trouble_changed = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._background = Background()
        self._session: Session | None = None
        self._keeper: Safekeeper | None = None
        self._trouble_shown: FileTrouble | None = None
        self._left_behind: LeftBehind | None = None
        self._timer = QTimer(self, interval=_MS_BETWEEN_LOOKS)
        self._timer.timeout.connect(self.look)

    def follow(self, session: Session | None, back_up: bool = True) -> None:
        """The file that was followed until now must be closed. It gets its last backup."""
        if self._keeper:
            self._keeper.close()
        self._session = session
        self._keeper = None
        self._trouble_shown = None
        self._left_behind = None
        self._timer.stop()
        if session and (file := session.campaign.file):
            self._keeper = Safekeeper(
                file, self._background, self.second_folder, self.failed.emit, self.mentioned.emit
            )
            if back_up:
                self._keeper.open()
            self._timer.start()
        self.trouble_changed.emit()

    def offer(self, version: LeftBehind | None) -> None:
        self._left_behind = version
        self.trouble_changed.emit()

    @property
    def trouble(self) -> FileTrouble | None:
        """Of the open campaign, until it ends or the GM answers."""
        file = self._session.campaign.file if self._session else None
        return (file.trouble or self._left_behind) if file else None

    def keep_this_version(self) -> None:
        version = self._left_behind
        self.offer(None)
        if self._session and version and version.path:
            left_behind.decline(version.path, version.rescued)
            if version.copy is None:
                self._session.noticed.emit(_("That version stays in Campaign › Backups."))

    def look(self) -> None:
        if not (self._session and self._keeper):
            return
        campaign = self._session.campaign
        with suppress(FileTrouble):
            campaign.check_file()
        trouble = campaign.file.trouble if campaign.file else None
        if trouble is self._trouble_shown:
            self._keeper.tick()
            return
        self._trouble_shown = trouble
        self.trouble_changed.emit()
        if trouble is None:
            self._session.noticed.emit(_("“{path}” is back. You can go on.", path=campaign.path))

    def second_folder(self) -> Path | None:
        chosen = self._settings.now.second_backup_folder
        return Path(chosen) if chosen else None

    def set_second_folder(self, chosen: Path | None) -> None:
        self._settings.set(second_backup_folder=str(prepare(chosen)) if chosen else "")

    def present_version(self) -> Backup | None:
        return self._keeper.present_version() if self._keeper else None

    def catch_up(self) -> None:
        """Have all that was played in both folders of backups."""
        if self._keeper:
            self._keeper.catch_up()
        waiting_for(self.wait)

    def wait(self) -> None:
        """For the backups that are under way."""
        self._background.wait()
