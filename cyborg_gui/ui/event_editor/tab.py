"""The tab of the Missions screen where events and clocks are prepared."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.clocks.editor import edit_clock
from cyborg_gui.ui.clocks.panel import ClocksPanel
from cyborg_gui.ui.event_editor.list import EventList
from cyborg_gui.ui.kit.buttons import button, icon_button
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.labels import Label, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, holder, row, scrolling
from cyborg_gui.ui.session import Session


class EventsTab(QWidget):
    _mission: Mission

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        add = icon_button("plus", _("Add an event"), lambda: self.events.add(add))
        self.events = EventList(session)
        advice = _(
            "An event waits for its moment, then offers itself: two more arrive in round 4, the "
            "guards surrender when two have fallen.\nA clock shows what is coming nearer."
        )
        self._no_event = Label(advice, "muted", wrap=True)
        listed = scrolling(holder(column(self._no_event, self.events, STRETCH)))
        events = Panel(row(heading(_("Events")), STRETCH, add), (listed, 1), gap=2, margin=6)
        self.clocks = ClocksPanel(session)
        self._lists = holder(row((events, 3), (self.clocks, 2)))
        first_event = button(_("Add an event"), lambda: self.events.add(first_event), "primary")
        first_clock = button(_("Add a clock"), lambda: self._add_clock(first_clock))
        title = _("Nothing is coming yet")
        self._empty = empty_state("clock", title, advice, first_event, first_clock)
        self.setLayout(column(self._lists, self._empty))

    def show_of(self, mission: Mission) -> None:
        self._mission = mission
        self.events.show_of(mission)
        self.clocks.show_of(mission.id)
        has_events = bool(self.events.texts.rows)
        has_any = has_events or bool(self.clocks.list.clocks.rows)
        self._no_event.setHidden(has_events)
        self._lists.setVisible(has_any)
        self._empty.setHidden(has_any)

    def _add_clock(self, anchor: QWidget) -> None:
        edit_clock(self._session, anchor, None, self._mission.id)
