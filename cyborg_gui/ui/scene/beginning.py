"""What the screen shows before there is any scene."""

from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.buttons import Command, button, button_for, with_menu
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.labels import shortened
from cyborg_gui.ui.kit.layout import STRETCH, Slot, row
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.presenters.menu import MenuEntry
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.drafting import draft_mission
from cyborg_gui.ui.widgets.ready_offer import ready_button

_LONGEST_TITLE = 32


class Beginning(Slot):
    _missions: Sequence[MenuEntry]

    def __init__(self, session: Session, begin_scene: Command, prepare: QAction) -> None:
        super().__init__()
        self._session = session
        self._begin_scene = begin_scene
        self._prepare = prepare

    def offer(self, missions: Sequence[MenuEntry]) -> None:
        """Those that are ready to be played."""
        self._missions = missions
        if self.is_stale([each.text for each in missions]):
            self.fill(self._with_missions() if missions else self._with_nothing())

    def _with_nothing(self) -> QWidget:
        draft = button(_("Draft a mission"), lambda: draft_mission(self, self._session))
        return empty_state(
            "scene",
            _("No scene yet"),
            _("Begin one here and make it up as you go, or prepare a mission first."),
            button(_("Begin a scene"), self._begin_scene, "primary"),
            button_for(self._prepare),
            under=[row(STRETCH, ready_button(self._session, ""), draft, STRETCH)],
        )

    def _with_missions(self) -> QWidget:
        if len(self._missions) == 1:
            words = _("Play “{title}”", title=shortened(self._missions[0].text, _LONGEST_TITLE))
            play = button(words, lambda: self._missions[0].run(), "primary")
        else:
            play = button(_("Play a mission…"), role="primary")
            with_menu(play, lambda menu: fill_menu(menu, self._missions))
        return empty_state(
            "scene",
            _("No mission is being played"),
            _("Play what you have prepared, or begin a scene and make it up as you go."),
            play,
            button(_("Begin a scene"), self._begin_scene),
        )
