"""The forecast of the fight in view. It starts again whenever that fight changes."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import share
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.forecast import wording
from cyborg_gui.forecast.workers import Forecast
from cyborg_gui.ui.forecast.balancing import Balancing
from cyborg_gui.ui.forecast.chart import HealthChart
from cyborg_gui.ui.forecast.risks import Risks
from cyborg_gui.ui.forecast.watch import Watch
from cyborg_gui.ui.kit.buttons import Command, button, icon_button
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, holder, row, scrolling
from cyborg_gui.ui.kit.odds import Odds
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.session import Session

_DRAFT = "forecast_fire"
_LULL = 250
"""Milliseconds after a change before it starts again, so that the tracker is served first."""


class ForecastPanel(Panel):
    def __init__(self, session: Session, close: Command) -> None:
        self._session, self._fire = session, session.campaign.drafts.get(_DRAFT, Fire) or Fire()
        self.forecast: Forecast | None = None
        self._arena: Any = None
        self._shown = -1
        self.odds, self.risks, self.chart = Odds(), Risks(), HealthChart()
        self.length, self._excuse = ElidedLabel(face=font(12)), Label(tone="muted", wrap=True)
        self.balancing = Balancing(session)
        self.balancing.levels.edited.connect(lambda _level: self._halt())  # It needs the workers.
        self._stop = button(_("Stop"), self._stop_or_start, "quiet")
        self._assumed = ElidedLabel(wording.assumptions(session.game), "muted", font(11))
        self._assumed.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        sides = {"party": _(session.game.words.party), "foes": _("Foes")}
        fires = [self._fire_field(key, name) for key, name in sides.items()]
        verdict = holder(column(self.odds, self.length, STRETCH, gap=2))
        verdict.setFixedWidth(px(250))
        self._figures = holder(
            row(
                verdict,
                (scrolling(self.risks), 3),
                (column(caption(self.chart.accessibleName()), (self.chart, 1), gap=0), 2),
                gap=20,
            )
        )
        self.balancing.setFixedWidth(px(230))
        tools = (
            button(_("Tactics"), self._explain, "quiet"),
            self._stop,
            icon_button("close", _("Close the forecast"), close),
        )
        super().__init__(
            row(heading(_("Forecast")), *fires, (self._assumed, 1), *tools, gap=6),
            (row((self._figures, 1), (self._excuse, 1), self.balancing, gap=20), 1),
            gap=3,
            margin=8,
        )
        self.setFixedHeight(px(172))
        self._watch = Watch(self)
        self._lull = QTimer(self, singleShot=True, interval=_LULL)
        self._lull.timeout.connect(self._start)

    def show_arena(self, arena: AnyArena) -> None:
        known, self._arena = self._arena, arena
        if known is None:
            self._start()
        elif _state(known) != _state(arena):
            self._watch.cancel()
            self.balancing.cancel()
            self._lull.start()

    def cancel(self) -> None:
        self._arena = None
        self._lull.stop()
        self._watch.cancel()
        self.balancing.cancel()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.cancel()

    def _fire_field(self, key: str, side: str) -> QWidget:
        def choose(focused: bool) -> None:
            self._fire = replace(self._fire, **{key: focused})
            self._start()
            self._session.campaign.drafts.keep(_DRAFT, self._fire)

        choice = ChoiceField({f: labelled(side, _(name)) for f, name in wording.FIRES.items()})
        choice.setSizeAdjustPolicy(choice.SizeAdjustPolicy.AdjustToContents)
        choice.setAccessibleName(side)
        choice.show_value(getattr(self._fire, key))
        choice.edited.connect(choose)
        return choice

    def _start(self) -> None:
        arena = self._arena
        if self._session.signalsBlocked():  # Its campaign was closed during the lull.
            return
        tactics = self._session.game.rules.tactics(arena, self._fire)
        self._excuse.say(excuse := wording.why_none(arena, tactics))
        self._figures.setHidden(bool(excuse))
        self._stop.setHidden(bool(excuse))
        self.balancing.setVisible(arena.fight.status == "prepared" and not excuse)
        self.balancing.offer(arena, self._fire)
        self._watch.cancel()
        self.forecast = None if excuse else Forecast(tactics)
        if self.forecast:
            self.risks.show_party({i: local(arena.figures[i].name) for i in tactics.party})
            self._shown = -1
            self._watch.follow(self.forecast, self._look)
            self._look()

    def _look(self) -> bool:
        assert self.forecast
        self._stop.setText(_("Start again"))
        over, tally = self.forecast.is_over(), self.forecast.tally
        if not over:
            self._stop.setText(_("Stop"))
        if tally.fights != self._shown:
            self._shown, known = tally.fights, bool(tally.fights)
            self.odds.show_odds(
                share(tally.mean("won")) if known else "…",
                _("The party wins"),
                wording.margin(tally) if known else "",
            )
            self.length.setText(wording.length(self._session.game, tally) if known else "")
            self.risks.show_tally(tally)
            self.chart.show_shares(tally.chart)
        return over

    def _stop_or_start(self) -> None:
        (self._halt if self._watch.isActive() else self._start)()

    def _halt(self) -> None:
        self._watch.cancel()
        if self.forecast:
            self._look()

    def _explain(self) -> None:
        text = Label(self._assumed.text(), wrap=True)
        Popover(self._stop, _("The tactics assumed"), text, verb=_("Close"))


def _state(arena: AnyArena) -> object:
    return arena.book, arena.fight, arena.places, arena.figures
