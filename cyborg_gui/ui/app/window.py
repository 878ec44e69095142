"""The main window: the first screen, or an open campaign."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEvent, QLibraryInfo, Qt, QTimer, QTranslator
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, language, local, set_language
from cyborg_gui.store import SUFFIX
from cyborg_gui.ui.app.banner import Banner
from cyborg_gui.ui.app.library import Library
from cyborg_gui.ui.app.menus import Menus
from cyborg_gui.ui.app.workspace import Workspace
from cyborg_gui.ui.kit.focus import FocusKeeper
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.input_guard import guard
from cyborg_gui.ui.kit.long_task import long_task, when_free
from cyborg_gui.ui.kit.popover import forget_unfinished_texts
from cyborg_gui.ui.kit.theme import apply_theme, font, style_sheet
from cyborg_gui.ui.kit.unsaved import settle_fields


class Window(QMainWindow):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        self.settings = library.settings
        self.workspace: Workspace | None = None
        self.banner: Banner
        self._translator = QTranslator(self)
        self._focus = FocusKeeper(self, self._focus_home)
        guard(self)
        self._dress()
        self.setWindowIcon(icon("app", side=128))
        self.setMinimumSize(760, 480)
        self.setAcceptDrops(True)
        # Qt brings a window back into view if the screen that it was on is gone.
        if not self.restoreGeometry(self.settings.now.geometry):
            self.resize(1366, 700)
            if QGuiApplication.platformName() != "offscreen":
                self.resize(self.size().boundedTo(self.screen().availableSize()))
        library.switched.connect(self.rebuild)
        library.watch.failed.connect(self._raise)
        library.watch.mentioned.connect(self._mention)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._system_theme_changed)

    def prefer(self, **changes: object) -> None:
        """Change the language, theme or text size, and show it at once."""
        settle_fields()
        try:
            self.settings.set(**changes)
        finally:
            if "language" in changes:
                set_language(self.settings.now.language)
            self._dress()
            self.rebuild()

    def _raise(self, error: Exception) -> None:
        """From another thread, for this one's error reporter."""

        def fail() -> None:
            raise error

        when_free(fail)

    def _mention(self, notice: str) -> None:
        self.banner.mention(notice)

    def _system_theme_changed(self) -> None:
        if self.settings.now.theme == "system":
            when_free(self.prefer)

    def _dress(self) -> None:
        apply_theme(self.settings.now.theme, self.settings.now.text_size)
        self.setFont(font())  # The window was made before the application had its font.
        QApplication.removeTranslator(self._translator)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._translator.load(f"qtbase_{language()}", folder):
            QApplication.installTranslator(self._translator)

    def rebuild(self) -> None:
        session = self.library.session
        if self.workspace:
            self.workspace.current_screen.is_up = False
        for old in (self.takeCentralWidget(), *self.findChildren(Banner)):
            if old:
                old.hide()
                old.deleteLater()
        # Under a style sheet, each widget is styled again each time that it changes parent.
        self.setStyleSheet("")
        self.banner = Banner(self)
        self.workspace = None
        forget_unfinished_texts()
        if session:
            self.workspace = Workspace(session, self.library.games.screens(session.game.id))
            session.noticed.connect(self.banner.tell)
            session.warned.connect(self.banner.warn)
            session.offered.connect(self.banner.offer)
            if session.players:
                session.players.refresh()
            content: QWidget = self.workspace
            self.setWindowTitle(f"{local(session.campaign.info.name)} – Cyborg GM")
        else:
            from cyborg_gui.ui.app.welcome import Welcome

            content = Welcome(self.library, lambda code: self.prefer(language=code))
            self.setWindowTitle("Cyborg GM")
        self.setMenuBar(Menus(self.library, self.workspace, self.prefer, self.take_files))
        self.setCentralWidget(content)
        self.setStyleSheet(style_sheet())
        content.show()
        if not self.workspace:
            content.setFocus()

    def _focus_home(self) -> None:
        """The keyboard goes where the screen wants it or, if that is hidden, to no control."""
        if self.workspace:
            self.workspace.current_screen.take_focus()
        if self._focus.is_lost():
            self.setFocus()

    def focusNextPrevChild(self, next: bool) -> bool:
        """Qt also calls this when the focused widget is hidden or disabled."""
        return self._focus.catch() or super().focusNextPrevChild(next)

    def changeEvent(self, event: QEvent) -> None:
        """Qt gives the keyboard to the first button of a window that comes back without it."""
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._focus.rescue()
        super().changeEvent(event)

    def take_files(self, paths: Sequence[Path]) -> None:
        """A campaign is opened; anything else is imported, into a new campaign if none is open."""
        settle_fields()
        if paths and paths[0].suffix.lower() == SUFFIX:
            self.library.open(paths[0])
        elif paths:
            self.import_files(paths)

    def import_files(self, paths: Sequence[Path]) -> None:
        """Show what they hold. If one is refused, or the GM cancels, all stays as it was."""
        from cyborg_gui.exchange.importing import read_file
        from cyborg_gui.ui.presenters.import_review import ImportReview

        self.banner.hide()  # It may tell of an earlier file.
        session = self.library.session
        discard = None if session else self.library.discard_if_unused
        with long_task(self, _("Import")) as task:
            if session:
                bundles = [read_file(session.campaign, session.game, path) for path in paths]
            else:
                session, bundles = self.library.create_from(paths)
            review = ImportReview(session.campaign, session.game, bundles)
        if task.cancelled:
            if discard:
                discard()
            self.banner.tell(_("Cancelled. Nothing was imported."))
        elif self.workspace:
            self.workspace.review_import(review, discard)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        # The other program is waiting.
        QTimer.singleShot(0, self, lambda: when_free(lambda: self.take_files(paths)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for banner in self.findChildren(Banner, options=Qt.FindChildOption.FindDirectChildrenOnly):
            banner.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        settle_fields()
        with suppress(UserError):
            self.settings.set(geometry=bytes(self.saveGeometry().data()))
        if self.library.session:
            self.library.session.close_players()
        event.accept()
