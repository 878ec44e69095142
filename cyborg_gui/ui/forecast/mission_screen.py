"""The forecast of a whole mission. It starts again whenever one of its fights changes."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent

from cyborg_gui.core.language import _, local
from cyborg_gui.forecast.itinerary import Care
from cyborg_gui.forecast.mission_wording import fate_of_the_dying
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.forecast.chart import HealthChart
from cyborg_gui.ui.forecast.leg_card import LegCard
from cyborg_gui.ui.forecast.watch import Watch
from cyborg_gui.ui.kit.buttons import button, button_for
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.labels import Label, heading
from cyborg_gui.ui.kit.layout import (
    STRETCH,
    Abreast,
    Panel,
    Slot,
    column,
    holder,
    row,
    scrolling,
    settle_layouts,
)
from cyborg_gui.ui.kit.odds import Odds
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.mission_forecast import Leg, MissionForecastPresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen


class MissionForecastScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Forecast").upper())
        self.presenter = MissionForecastPresenter(self.campaign, session.game)
        self._watch = Watch(self)
        back = self.command(_("Back to the mission"), self._go_to_mission)
        self._restore = self.command(_("In the order of the scenes"), self._restore_order)
        self._stop = button(_("Stop"), self._stop_or_start)
        self._tactics = button(_("The tactics assumed"), self._explain)
        self._empty = empty_state(
            "fight",
            _("No fight to forecast"),
            _("Prepare the mission’s fights, and see here how the party would come out of them."),
            button_for(back, role="primary"),
        )
        self._body = Abreast((self._route_panel(), 13), (self._results_panel(), 7), gap=10)
        body = column(self._body, self._empty)
        self.lay_out(body, self._tactics, self._stop, button_for(back), dice=False)

    def _route_panel(self) -> Panel:
        self.cards: dict[str, LegCard] = {}
        self._legs = Slot()
        self._restore_button = button_for(self._restore, role="chip")
        head = row(heading(_("The fights, in order")), STRETCH, self._restore_button)
        self._area = scrolling(holder(column(self._legs, STRETCH)))
        self._area.setMinimumHeight(px(240))
        panel = Panel(head, (self._area, 1), margin=14)
        panel.setMinimumWidth(px(480))
        return panel

    def _results_panel(self) -> Panel:
        self.odds = Odds(64)
        self.verdict = Label(face=font(14), wrap=True)
        self.risks = GridView(self.presenter.risks, _("Each one’s risk"), 28, whole=True)
        self.risks.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.chart = HealthChart()
        self.chart.setMaximumHeight(px(220))
        self._excuse = Label(tone="muted", wrap=True)
        note = Label(fate_of_the_dying(), "muted", font(12), wrap=True)
        parts = column(
            column(self.odds, self.verdict, gap=2),
            column(heading(self.risks.accessibleName()), self.risks, note, gap=4),
            (column(heading(self.chart.accessibleName()), (self.chart, 1), gap=4), 1),
            gap=16,
        )
        self._results = holder(parts)
        panel = Panel(self._excuse, (self._results, 100), STRETCH, margin=14)
        panel.setMinimumWidth(px(390))
        return panel

    def open(self, destination: Destination) -> None:
        if destination.record:
            self.presenter.open(destination.record)

    def refresh(self) -> None:
        presenter = self.presenter
        has_changed = presenter.follow()
        mission = presenter.mission
        self.subtitle.setText(local(mission.title) if mission else "")
        self._body.setVisible(bool(presenter.legs))
        self._empty.setHidden(bool(presenter.legs))
        self._restore.setEnabled(presenter.is_reordered)
        self._restore_button.setVisible(presenter.is_reordered)
        if self._legs.is_stale([(leg.id, leg.screen) for leg in presenter.legs]):
            self.cards = {leg.id: self._card(leg) for leg in presenter.legs}
            self._legs.fill(column(*self.cards.values(), gap=6))
        for leg in presenter.legs:
            self.cards[leg.id].show_leg(leg)
        self._excuse.say(excuse := presenter.excuse())
        for part in (self._results, self._stop, self._tactics):
            part.setHidden(bool(excuse))
        if has_changed:
            self._start()
        self._show_results()

    def hideEvent(self, event: QHideEvent) -> None:
        """Nobody is kept waiting for figures that are out of sight."""
        super().hideEvent(event)
        if self._watch.isActive() and not event.spontaneous():
            self._watch.cancel()
            self.presenter.forget()

    def _card(self, leg: Leg) -> LegCard:
        legs = self.presenter.legs
        card = LegCard(leg, is_first=leg is legs[0], is_last=leg is legs[-1])
        card.toggled.connect(partial(self._toggle, leg.id))
        card.moved.connect(partial(self._move, leg.id))
        card.care.edited.connect(partial(self._set_care, leg.id))
        card.opened.connect(partial(self.session.visit, Destination(ScreenId(leg.screen), leg.id)))
        return card

    def _start(self) -> None:
        self._watch.cancel()
        self.presenter.start()
        if self.presenter.forecast:
            self._stop.setText(_("Stop"))
            self._watch.follow(self.presenter.forecast, self._show_progress)

    def _show_progress(self) -> bool:
        self._stop.setText(_("Start again"))  # It stays so if the workers failed, which raises.
        over = self.presenter.advance()
        if not over:
            self._stop.setText(_("Stop"))
        self._show_results()
        return over

    def _show_results(self) -> None:
        presenter = self.presenter
        self.odds.show_line(presenter.odds())
        self.verdict.setText(presenter.verdict())
        self.risks.refresh()
        self.chart.show_shares(presenter.tally.chart)
        worst = presenter.worst_rank()
        for leg in presenter.legs:
            is_worst = worst is not None and leg.rank == worst
            self.cards[leg.id].show_results(presenter.results_of(leg), is_worst)

    def _stop_or_start(self) -> None:
        if self._watch.isActive():
            self._watch.cancel()
            self._show_progress()
        else:
            self._start()
            self._show_results()

    def _toggle(self, fight_id: str) -> None:
        self.presenter.toggle(fight_id)
        self.update_screen()

    def _set_care(self, fight_id: str, care: Care) -> None:
        self.presenter.set_care(fight_id, care)
        self.update_screen()

    def _move(self, fight_id: str, step: int) -> None:
        """The keyboard follows the fight, so that the same key moves it on."""
        self.presenter.move(fight_id, step)
        self.update_screen()
        card = self.cards[fight_id]
        same, other = (card.up, card.down) if step < 0 else (card.down, card.up)
        (same if same.isEnabled() else other).setFocus()
        settle_layouts()
        self._area.ensureWidgetVisible(card)

    def _restore_order(self) -> None:
        self.presenter.restore_order()
        self.update_screen()

    def _explain(self) -> None:
        text = Label(self.presenter.assumptions(), wrap=True)
        Popover(self._tactics, _("The tactics assumed"), text, verb=_("Close"))

    def _go_to_mission(self) -> None:
        mission = self.presenter.mission
        self.session.go(ScreenId.MISSIONS, mission.id if mission else "")
