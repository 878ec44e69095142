"""The forecast of the fight in view. It starts again whenever that fight changes."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from cyborg_gui.core.language import _
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.forecast.workers import Forecast
from cyborg_gui.ui.forecast.balancing import Balancing
from cyborg_gui.ui.forecast.chart import HealthChart
from cyborg_gui.ui.forecast.watch import Watch
from cyborg_gui.ui.kit.buttons import Command, button, icon_button
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, caption, heading, tip
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, holder, row
from cyborg_gui.ui.kit.odds import Odds
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.forecast import BalancePresenter, ForecastPresenter
from cyborg_gui.ui.session import Session

_RESTART_DELAY = 250
"""Milliseconds after a change, so that the tracker is served first."""
_ROOM_FOR_ALL = 1100
"""The width that the verdict, the risks, the chart and the balancing need side by side."""


class ForecastPanel(Panel):
    def __init__(self, session: Session, close: Command) -> None:
        self._session = session
        self._presenter = presenter = ForecastPresenter(session.campaign, session.game)
        self.odds = Odds()
        self.length = ElidedLabel(face=font(12))
        self.events = ElidedLabel(tone="muted", face=font(12))
        self.wave = ElidedLabel(tone="muted", face=font(12))
        self.left_out = ElidedLabel(tone="muted", face=font(12))
        self.risks = GridView(presenter.risks, _("Forecast"), row_height=20)
        self.risks.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.risks.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.chart = HealthChart()
        self._excuse = Label(tone="muted", wrap=True)
        self.balancing = Balancing()
        self.balancing.searching.connect(self._give_way)
        self._stop = button(_("Stop"), self._stop_or_start, "quiet")
        self._tactics = button(_("The tactics assumed"), self._explain, "quiet")
        self._tactics.setToolTip(tip(presenter.assumptions()))
        self._party_fire = self._fire_field(_(session.game.words.party), presenter.fire.party)
        self._foes_fire = self._fire_field(_("Foes"), presenter.fire.foes)

        lines = self.length, self.events, self.wave, self.left_out
        verdict = holder(column(self.odds, *lines, STRETCH, gap=0))
        verdict.setFixedWidth(px(250))
        chart = column(caption(self.chart.accessibleName()), (self.chart, 1), gap=0)
        self._titled_chart = holder(chart)
        self._results = holder(row(verdict, (self.risks, 3), (self._titled_chart, 1), gap=12))
        super().__init__(
            row(
                heading(_("Forecast")),
                self._party_fire,
                self._foes_fire,
                self._tactics,
                STRETCH,
                self._stop,
                icon_button("close", _("Close the forecast"), close),
                gap=6,
            ),
            (row((self._results, 1), (self._excuse, 1), self.balancing, gap=12), 1),
            gap=3,
            margin=8,
        )
        self.setFixedHeight(px(172))
        self._watch = Watch(self)
        self._restart = QTimer(self, singleShot=True, interval=_RESTART_DELAY)
        self._restart.timeout.connect(self._start)

    @property
    def forecast(self) -> Forecast | None:
        return self._presenter.forecast

    def show_arena(self, arena: AnyArena) -> None:
        just_opened = self._presenter.arena is None
        changed = self._presenter.follow(arena)
        if just_opened:
            self._start()
        elif changed:
            self._watch.cancel()
            self.balancing.cancel()
            self._restart.start()

    def cancel(self) -> None:
        self._presenter.arena = None
        self._restart.stop()
        self._watch.cancel()
        self.balancing.cancel()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.cancel()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_the_chart()

    def _fit_the_chart(self) -> None:
        """It gives way to the characters' risks, where there is no room for both."""
        has_room = self.balancing.isHidden() or self.width() >= px(_ROOM_FOR_ALL)
        self._titled_chart.setVisible(has_room)

    def _fire_field(self, side: str, focused: bool) -> ChoiceField[bool]:
        field = ChoiceField(self._presenter.fire_options(side), side)
        field.setSizeAdjustPolicy(field.SizeAdjustPolicy.AdjustToContents)
        field.show_value(focused)
        field.edited.connect(self._change_fire)
        return field

    def _change_fire(self) -> None:
        self._presenter.set_fire(self._party_fire.value(), self._foes_fire.value())
        self._start()

    def _start(self) -> None:
        presenter = self._presenter
        session = self._session
        arena = presenter.arena
        if arena is None or session.signalsBlocked():  # Its campaign was closed during the delay.
            return
        self._watch.cancel()
        self.balancing.offer(
            BalancePresenter(session.campaign, session.game, arena, presenter.fire)
        )
        presenter.start(arena)
        self._excuse.say(presenter.excuse)
        self.events.say(presenter.events_counted)
        self.events.setToolTip(tip(*presenter.events()))
        self.wave.say(presenter.wave_awaited)
        self.left_out.say(presenter.left_out)
        self._results.setHidden(bool(presenter.excuse))
        self._stop.setHidden(bool(presenter.excuse))
        self.balancing.setVisible(arena.fight.status == "prepared" and not presenter.excuse)
        self._fit_the_chart()
        if presenter.forecast:
            self._watch.follow(presenter.forecast, self._show_progress)
            self._show_results()
            self._show_progress()

    def _show_progress(self) -> bool:
        played = self._presenter.tally.fights
        self._stop.setText(_("Start again"))  # It stays so if the workers failed, which raises.
        over = self._presenter.advance()
        if not over:
            self._stop.setText(_("Stop"))
        if self._presenter.tally.fights != played:
            self._show_results()
        return over

    def _show_results(self) -> None:
        self.odds.show_line(self._presenter.odds())
        self.length.setText(self._presenter.length())
        self.risks.refresh()
        self.chart.show_shares(self._presenter.tally.chart)

    def _give_way(self, is_searching: bool) -> None:
        """The search needs the workers."""
        if self.forecast:
            self.forecast.set_paused(is_searching)

    def _stop_or_start(self) -> None:
        if self._watch.isActive():
            self._watch.cancel()
            self._show_progress()
        else:
            self._start()

    def _explain(self) -> None:
        lines = [self._presenter.assumptions(), *self._presenter.events()]
        text = Label("\n".join(lines), wrap=True)
        Popover(self._tactics, _("The tactics assumed"), text, verb=_("Close"))
