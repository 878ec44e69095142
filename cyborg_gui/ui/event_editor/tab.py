"""The tab of the Missions screen where events and clocks are prepared."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.engine.game_time import HOUR
from cyborg_gui.engine.time_in_words import hour_in_words
from cyborg_gui.story.missions import edit_mission
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.clocks.editor import edit_clock
from cyborg_gui.ui.clocks.panel import ClocksPanel
from cyborg_gui.ui.event_editor.list import EventList
from cyborg_gui.ui.kit.buttons import button, icon_button
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.labels import Label, heading, tip
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, holder, row, scrolling
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session


class EventsTab(QWidget):
    _mission: Mission

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        add = icon_button("plus", _("Add an event"), lambda: self.events.add(add))
        self.events = EventList(session)
        advice = _(
            "An event waits for its moment, then offers itself: two more arrive when the alarm "
            "sounds, the guards surrender when two have fallen.\nA clock shows what is coming "
            "nearer."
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
        hours: dict[int | None, str] = {None: _("at any hour")}
        hours |= {hour: _("at {hour}", hour=hour_in_words(hour * HOUR)) for hour in range(24)}
        opening = _("The mission opens")
        self.hour = ChoiceField(hours, opening)
        self.hour.setFixedWidth(px(170))
        self.hour.setToolTip(tip(_("When it is played, the game clock moves on to this hour.")))
        self.hour.edited.connect(self._set_hour)
        head = row(Label(opening, "muted"), self.hour, STRETCH)
        self.setLayout(column(head, (self._lists, 1), (self._empty, 1)))

    def show_of(self, mission: Mission) -> None:
        self._mission = mission
        self.hour.show_value(mission.hour)
        self.events.show_of(mission)
        self.clocks.show_of(mission.id)
        has_events = bool(self.events.texts.rows)
        has_any = has_events or bool(self.clocks.list.clocks.rows)
        self._no_event.setHidden(has_events)
        self._lists.setVisible(has_any)
        self._empty.setHidden(has_any)

    def _set_hour(self, hour: int | None) -> None:
        edit_mission(self._session.campaign, self._mission.id, "hour", hour)

    def _add_clock(self, anchor: QWidget) -> None:
        edit_clock(self._session, anchor, None, self._mission.id)
