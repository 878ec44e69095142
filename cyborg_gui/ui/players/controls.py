"""The GM's commands for the players' screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.store.pictures import HANDOUT, fitted
from cyborg_gui.story import dossier
from cyborg_gui.story.missions import current_mission
from cyborg_gui.ui.kit.buttons import action, entry, submenu
from cyborg_gui.ui.session import PlayersDisplay, Session
from cyborg_gui.ui.widgets import file_dialogs
from cyborg_gui.ui.widgets.copied_pictures import copied_picture, has_copied_picture

if TYPE_CHECKING:
    from cyborg_gui.ui.players.look import Look


class PlayersControls:
    """Adds them to a menu. The window itself is loaded only when it is first opened."""

    def __init__(
        self, session: Session, look: Callable[[], "Look"], bar: QWidget, menu: QMenu
    ) -> None:
        self._session = session
        self._look = look
        self._bar = bar
        for text, command, keys in (
            (_("Open or close the players’ screen"), self._toggle, "F11"),
            (_("Blank the players’ screen"), self._blank, "F12"),
        ):
            made = action(bar, text, command, keys)
            menu.addAction(made)
            made.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        showing = submenu(menu, _("Show to the players"))
        showing.aboutToShow.connect(partial(self._fill, showing))
        menu.addSeparator()

    def _opened(self) -> PlayersDisplay:
        from cyborg_gui.ui.players.window import PlayersWindow

        session = self._session
        session.players = session.players or PlayersWindow(
            session, self._bar.window(), self._look()
        )
        if not session.players_watch:
            session.players.open()
        return session.players

    def _toggle(self) -> None:
        if self._session.players and self._session.players_watch:
            self._session.players.close()
        else:
            self._opened().show_picture(None)

    def _blank(self) -> None:
        if self._session.players and self._session.players_watch:
            blank = not self._session.players.blank
            self._session.players.set_blank(blank)
            self._session.noticed.emit(
                _("The players’ screen is blank.") if blank else _("The players’ screen is back.")
            )

    def _fill(self, menu: QMenu) -> None:
        menu.clear()
        entry(menu, _("The state of play"), lambda: self._opened().show_picture(None))
        entry(menu, _("A picture…"), self._show_file)
        if has_copied_picture():
            entry(menu, _("The copied picture"), lambda: self._show_picture(copied_picture()))
        mission = current_mission(self._session.campaign)
        for handout in dossier.parts_of(mission, "handout") if mission else ():
            entry(menu, local(handout.title), partial(self._give_handout, handout.id))

    def _give_handout(self, id_: str) -> None:
        from cyborg_gui.ui.widgets.handout import give_handout

        self._opened()
        give_handout(self._session, self._bar, id_)

    def _show_file(self) -> None:
        if path := file_dialogs.picture_to_open(self._bar):
            self._show_picture(path)

    def _show_picture(self, picture: Path | bytes) -> None:
        content = fitted(picture, HANDOUT)
        self._opened().show_picture(content)
