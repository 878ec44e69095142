"""The events that a mission has prepared. A click on one edits it."""

from functools import partial

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.kit.buttons import pop_menu
from cyborg_gui.ui.kit.in_view import scroll_to
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.text_list import TextList
from cyborg_gui.ui.presenters.event_editor.prepared import Held, PreparedEvents
from cyborg_gui.ui.session import Session

_LAID_OUT_MS = 50
"""By then what scrolls around the list has made room for a new row."""


class EventList(TextList):
    _presenter: PreparedEvents

    def __init__(self, session: Session) -> None:
        super().__init__(_("Events"), gap=5)
        self._session = session
        self.opened.connect(lambda id_: self._edit(self, self._presenter.held(id_)))
        self.menu_wanted.connect(self._pop_menu)

    def show_of(self, mission: Mission, scene_id: str = "") -> None:
        """With a scene, only its own."""
        self._presenter = PreparedEvents(
            self._session.campaign, self._session.game, mission, scene_id
        )
        known = {each.id for each in self.texts.rows}
        rows = self._presenter.rows()
        self.show_rows(rows)
        added = [each.id for each in rows if each.id and each.id not in known]
        if len(added) == 1 and known:
            QTimer.singleShot(_LAID_OUT_MS, self, partial(self._bring_into_view, added[0]))

    def _bring_into_view(self, id_: str) -> None:
        for rank, each in enumerate(self.texts.rows):
            if each.id == id_:
                scroll_to(self, self.visualRect(self.texts.index(rank)))

    def add(self, anchor: QWidget) -> None:
        """The GM first says whose it is, if there is a fight that it could belong to."""
        items = self._presenter.adding_menu()
        if items:
            pop_menu(anchor, lambda menu: fill_menu(menu, items, partial(self._edit, anchor)))
        else:
            self._edit(anchor, Held(self._presenter.mission))

    def _pop_menu(self, id_: str, at: QPoint) -> None:
        items = self._presenter.menu(id_)
        pop_menu(self, lambda menu: fill_menu(menu, items, partial(self._edit, self)), at)

    def _edit(self, anchor: QWidget, held: Held) -> None:
        from cyborg_gui.ui.event_editor.editor import open_event_editor

        open_event_editor(self._session, anchor, held.holder, held.event, self._presenter.scene_id)
