"""The main window: the first screen, or an open campaign."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLibraryInfo, Qt, QTranslator, QUrl
from PySide6.QtGui import QCloseEvent, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, language, local, set_language
from cyborg_gui.exchange.files import Pasted
from cyborg_gui.ui.app.banner import Banner
from cyborg_gui.ui.app.library import Library
from cyborg_gui.ui.app.menus import Menus
from cyborg_gui.ui.app.workspace import Workspace
from cyborg_gui.ui.kit.drops import DROPS, path_of, picture_taker
from cyborg_gui.ui.kit.first_paint import FIRST_PAINT
from cyborg_gui.ui.kit.focus import FocusKeeper
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.input_guard import guard
from cyborg_gui.ui.kit.labels import shortened
from cyborg_gui.ui.kit.long_task import long_task, when_free
from cyborg_gui.ui.kit.popover import forget_unfinished_texts
from cyborg_gui.ui.kit.theme import apply_theme, font, style_sheet
from cyborg_gui.ui.kit.unsaved import settle_fields

if TYPE_CHECKING:
    from cyborg_gui.ui.app.trouble_bar import TroubleBar


class Window(QMainWindow):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        self.settings = library.settings
        self.workspace: Workspace | None = None
        self.banner: Banner
        self.trouble_bar: TroubleBar | None = None
        self._translator = QTranslator(self)
        self._focus = FocusKeeper(self, self._focus_home)
        guard(self)
        self._dress()
        self.setWindowIcon(icon("app", side=128))
        self.setMinimumSize(760, 480)
        DROPS.landed.connect(self.take_urls)
        DROPS.picture_landed.connect(self.take_picture)
        FIRST_PAINT.await_on(self)
        # Qt brings a window back into view if the screen that it was on is gone.
        if not self.restoreGeometry(self.settings.now.geometry):
            self.resize(1366, 700)
            if QGuiApplication.platformName() != "offscreen":
                self.resize(self.size().boundedTo(self.screen().availableSize()))
        library.switched.connect(self.rebuild)
        library.moved.connect(self._show_title)
        library.watch.failed.connect(self._raise)
        library.watch.mentioned.connect(self._mention)
        library.watch.trouble_changed.connect(self.show_trouble)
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

    def show_trouble(self) -> None:
        """The bar is made when it is first needed, which most evenings is never."""
        if self.trouble_bar is None and self.library.watch.trouble:
            from cyborg_gui.ui.app.trouble_bar import TroubleBar

            self.trouble_bar = TroubleBar(self, self.library)
        if self.trouble_bar:
            self.trouble_bar.refresh()
            self.banner.place()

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
        for old in (self.takeCentralWidget(), self.trouble_bar, *self.findChildren(Banner)):
            if old:
                old.hide()
                old.deleteLater()
        # Under a style sheet, each widget is styled again each time that it changes parent.
        self.setStyleSheet("")
        self.banner = Banner(self)
        self.trouble_bar = None
        self.setContentsMargins(0, 0, 0, 0)
        self.workspace = None
        forget_unfinished_texts()
        if session:
            self.workspace = Workspace(session, self.library.games.screens(session.game.id))
            session.noticed.connect(self.banner.tell)
            session.warned.connect(self.banner.warn)
            session.changed.connect(self.banner.place_soon)
            session.changed.connect(self._show_title, Qt.ConnectionType.UniqueConnection)
            session.offered.connect(self.banner.offer)
            session.paste_wanted.connect(self.import_pasted, Qt.ConnectionType.UniqueConnection)
            session.import_wanted.connect(self.take_files, Qt.ConnectionType.UniqueConnection)
            if session.players:
                session.players.refresh()
            content: QWidget = self.workspace
        else:
            from cyborg_gui.ui.app.welcome import Welcome

            content = Welcome(self.library, lambda code: self.prefer(language=code))
        self._show_title()
        self.setMenuBar(
            Menus(self.library, self.workspace, self.prefer, self.take_files, self.import_pasted)
        )
        self.setCentralWidget(content)
        self.setStyleSheet(style_sheet())
        content.show()
        self.show_trouble()
        if not self.workspace:
            content.setFocus()

    def _show_title(self) -> None:
        """A copy's file is named after the campaign, and its longer name tells it apart."""
        if self.library.session is None:
            self.setWindowTitle("Cyborg GM")
            return
        campaign = self.library.session.campaign
        name = local(campaign.info.name)
        if campaign.path and campaign.path.stem.startswith(f"{name} "):
            name = local(campaign.path.stem)
        self.setWindowTitle(f"{name} – Cyborg GM")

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

    def take_urls(self, urls: Sequence[QUrl], under: QWidget | None = None) -> None:
        """From a drop, with the widget that it landed on, or from the Finder."""
        paths = [path_of(url) for url in urls if url.isLocalFile()]
        addresses = [shortened(url.toDisplayString(), 80) for url in urls if not url.isLocalFile()]
        when_free(lambda: self.take_files(paths, addresses, under))

    def take_picture(self, content: bytes, under: QWidget | None) -> None:
        """From a drop of one that is in no file."""
        if taker := picture_taker(under):
            when_free(lambda: taker.take_picture(content))
        else:
            self.banner.warn(_("Drop a picture on a portrait, on a picture’s frame or in a text."))

    def take_files(
        self, paths: Sequence[Path], addresses: Sequence[str] = (), under: QWidget | None = None
    ) -> None:
        """A campaign is opened, and the rest goes into it. One message names what is left."""
        from cyborg_gui.ui.presenters.intake import Intake

        self._close_popups()
        settle_fields()
        intake = Intake(paths, addresses)
        if QApplication.activeModalWidget():
            intake.postpone()
        else:
            intake.place_pictures(picture_taker(under))
            intake.open_campaign(self.library.open)
            intake.review_imports(self.import_files)
        if report := intake.report():
            self.banner.warn(report)

    def import_pasted(self) -> None:
        """The text of the clipboard, as a mission."""
        copied = QApplication.clipboard().mimeData()
        if not (copied and (copied.text().strip() or copied.html())):
            raise UserError(_("Copy the text of a mission first, from Word, Obsidian or the web."))
        self.import_files([Pasted(copied.text(), copied.html())])

    def import_files(self, paths: Sequence[Path | Pasted], left_out: Sequence[str] = ()) -> None:
        """Show what they hold. If one is refused, or the GM cancels, all stays as it was.

        ``left_out`` tells of the files that came with them, and could not be read.
        """
        from cyborg_gui.exchange.importing import read_file
        from cyborg_gui.ui.presenters.import_review import ImportReview

        self.banner.hide()  # It may tell of an earlier file.
        session = self.library.session
        discard = None if session else self._discard_new_campaign
        with long_task(self, _("Import")) as task:
            if session:
                bundles = [read_file(session.campaign, session.game, path) for path in paths]
            else:
                session, bundles = self.library.create_from(paths)
            review = ImportReview(session.campaign, session.game, bundles, left_out)
        if task.cancelled:
            if discard:
                discard()
            else:
                self.banner.tell(_("Cancelled. Nothing was imported."))
        elif self.workspace:
            self.workspace.review_import(review, discard)

    def _discard_new_campaign(self) -> None:
        self.library.discard_if_unused()
        self.banner.tell(_("Cancelled. Nothing was imported."))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.trouble_bar:
            self.trouble_bar.place()
        for banner in self.findChildren(Banner, options=Qt.FindChildOption.FindDirectChildrenOnly):
            banner.place()

    def _close_popups(self) -> None:
        """As a click beside them does, which keeps their text."""
        while (popup := QApplication.activePopupWidget()) and popup.close():
            pass

    def keep_work(self) -> None:
        """Save what is being typed, and where the window is."""
        self._close_popups()
        settle_fields()
        with suppress(UserError):
            self.settings.set(geometry=bytes(self.saveGeometry().data()))

    def quit(self) -> None:
        """As the menu's Quit, whatever is in front of the window."""
        when_free(self._quit_now, cancel=True)

    def _quit_now(self) -> None:
        try:
            self.close()
        finally:
            QApplication.exit()  # It also ends the wait of a dialog.

    def closeEvent(self, event: QCloseEvent) -> None:
        self.keep_work()
        if self.library.session:
            self.library.session.close_players()
        event.accept()
