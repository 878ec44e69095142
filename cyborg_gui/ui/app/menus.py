"""The menu bar. Menus show the shortcuts."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from cyborg_gui import __version__
from cyborg_gui.core.language import LANGUAGES, N_, _, language, pgettext
from cyborg_gui.core.text import percent, without_stray_bytes
from cyborg_gui.ui.app.library import Library
from cyborg_gui.ui.app.workspace import Workspace
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import Command, CommandGroup, action, entry, submenu
from cyborg_gui.ui.kit.input_guard import guard
from cyborg_gui.ui.kit.labels import Label, literal, shortened
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.players.controls import PlayersControls
from cyborg_gui.ui.widgets import file_dialogs
from cyborg_gui.ui.widgets.screen_header import fill_typist_menu

_THEMES = {"system": N_("Follow the system"), "dark": N_("Dark"), "light": N_("Light")}
_TEXT_SIZES = (90, 100, 115, 130, 150)


class Menus(QMenuBar):
    def __init__(
        self,
        library: Library,
        workspace: Workspace | None,
        prefer: Callable[..., None],
        take_files: Callable[[list[Path]], None],
        import_pasted: Command,
    ) -> None:
        super().__init__()
        self._library = library
        self._workspace = workspace
        self._prefer = prefer
        self._take_files = take_files
        self._import_pasted = import_pasted
        self._campaign_menu(self._menu(_("Campaign")))
        if workspace:
            self._edit_menu(self._menu(pgettext("menu", "Edit")))
            go = self._menu(_("Go"))
            go.addActions(workspace.ways)
            entry(
                go, _("Recap of the last evening"), partial(workspace.show_screen, ScreenId.RECAP)
            )
            for id_, label in workspace.side_ways().items():
                entry(go, label, partial(workspace.show_screen, id_))
            go.addSeparator()
            self._add(go, _("Find anything…"), self._find, "Ctrl+K")
            self._screen = self._menu("")
            workspace.screen_changed.connect(self._show_commands)
            self._show_commands()
        self._view_menu(self._menu(_("View")))
        help_menu = self._menu(_("Help"))
        entry(help_menu, _("A first evening"), partial(self._show_manual, _("first-evening.md")))
        self._add(help_menu, _("Manual"), partial(self._show_manual, "README.md"), "Shift+F1")
        self._add(help_menu, _("Shortcuts"), self._show_keys, "F1")
        entry(help_menu, _("About Cyborg GM"), self._about)

    def _menu(self, title: str) -> QMenu:
        menu = self.addMenu(title)
        menu.aboutToShow.connect(lambda: guard(menu))
        return menu

    def _add(
        self, menu: QMenu, text: str, command: Command, keys: str | QKeySequence.StandardKey
    ) -> None:
        menu.addAction(action(self, text, command, keys))

    def _campaign_menu(self, menu: QMenu) -> None:
        library = self._library
        self._add(menu, _("New…"), library.close, "Ctrl+Shift+N")
        self._add(menu, _("Open…"), lambda: library.browse(self), QKeySequence.StandardKey.Open)
        recent = submenu(menu, _("Recent campaigns"))
        recent.aboutToShow.connect(lambda: self._fill_recent(recent))
        demos = submenu(menu, _("Open the demo"))
        for game, title in library.games.titles.items():
            entry(demos, title, partial(library.open_demo, game))
        menu.addSeparator()
        self._add(menu, _("Import…"), self._import, "Ctrl+Shift+I")
        entry(menu, _("Import a folder of notes…"), self._import_folder)
        entry(menu, _("Paste a mission"), self._import_pasted)
        if library.session:
            self._add(menu, _("Export…"), self._export, "Ctrl+Shift+X")
        entry(menu, _("Backups…"), self._show_backups)
        menu.addSeparator()
        self._add(menu, _("Quit"), lambda: self.window().close(), "Ctrl+Q")

    def _usual_folder(self) -> Path:
        return Path(self._library.settings.now.output_folder or Path.home())

    def _import(self) -> None:
        self._take_files(file_dialogs.files_to_import(self, self._usual_folder()))

    def _import_folder(self) -> None:
        if folder := file_dialogs.folder(self, self._usual_folder()):
            self._take_files([folder])

    def _export(self) -> None:
        from cyborg_gui.ui.exchange.export_popover import ask_export

        if self._library.session:
            ask_export(self, self._library.session)

    def _fill_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._library.recent():
            entry(
                menu,
                without_stray_bytes(f"{path.stem}  ({path.parent})"),
                partial(self._library.open, path),
            )

    def _edit_menu(self, menu: QMenu) -> None:
        session = self._library.session
        assert session is not None
        undo = action(self, _("Undo"), session.undo, QKeySequence.StandardKey.Undo)
        redo = action(self, _("Redo"), session.redo, "Ctrl+Shift+Z Ctrl+Y")
        menu.addActions([undo, redo])
        dice = submenu(menu, _("Who types the dice"))

        def name_steps() -> None:
            undone, redone = (
                shortened(title, 70) for title in (session.undo_title(), session.redo_title())
            )
            undo.setText(literal(_("Undo: {title}", title=undone) if undone else _("Undo")))
            redo.setText(literal(_("Redo: {title}", title=redone) if redone else _("Redo")))
            dice.clear()
            fill_typist_menu(dice, session)

        menu.aboutToShow.connect(name_steps)

    def _view_menu(self, menu: QMenu) -> None:
        now = self._library.settings.now
        if self._library.session:
            look = self._library.games.screens(self._library.session.game.id).players_look
            self._players = PlayersControls(self._library.session, look, self, menu)
        for title, key, chosen, options in (
            (_("Language"), "language", language(), LANGUAGES),
            (_("Theme"), "theme", now.theme, {theme: _(text) for theme, text in _THEMES.items()}),
            (
                _("Text size"),
                "text_size",
                now.text_size,
                {size: percent(size) for size in _TEXT_SIZES},
            ),
        ):
            choices = submenu(menu, title)
            for value, text in options.items():
                entry(choices, text, partial(self._prefer, **{key: value}), value == chosen)

    def _show_commands(self) -> None:
        assert self._workspace is not None
        for old in self._screen.actions():
            self._screen.removeAction(old)
        for group in self._screen.findChildren(QMenu):
            group.deleteLater()
        commands = self._workspace.current_screen.menu()
        self._screen.setTitle(self._workspace.current_label)
        for item in commands:
            if isinstance(item, CommandGroup):
                submenu(self._screen, item.title).addActions(item.commands)
            else:
                self._screen.addAction(item)
        self._screen.menuAction().setVisible(bool(commands))

    def _show_backups(self) -> None:
        from cyborg_gui.ui.app.backups import BackupsWindow

        session = self._library.session
        BackupsWindow(self.window(), self._library, session.campaign.path if session else None)

    def _show_manual(self, page: str) -> None:
        from cyborg_gui.ui.app.manual import ManualWindow

        ManualWindow(self.window(), page)

    def _find(self) -> None:
        from cyborg_gui.ui.app.finder.box import Finder

        if self._library.session and self._workspace:
            Finder(self._library.session, self._workspace, self)

    def _show_keys(self) -> None:
        from cyborg_gui.ui.app.finder.key_list import show_keys

        space = self._workspace
        show_keys(
            self, *((space.current_label, space.current_screen.commands()) if space else ("", ()))
        )

    def _about(self) -> None:
        text = _(
            "An unofficial aid for other people’s games. The foes and the demo are our own "
            "inventions. It never uses the network.\n\nMade with Qt for Python (LGPL) and "
            "reportlab. The fonts are Fira Sans and Rajdhani (SIL Open Font License)."
        )
        games = map(self._library.games.rules, self._library.games.titles)
        text += "".join(f"\n\n{_(game.words.credit)}" for game in games if game.words.credit)
        Popover(self, f"Cyborg GM {__version__}", Label(text, wrap=True), verb=_("Close"))
