"""One fight in the forecast of a mission, under the care that comes before it."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, labelled
from cyborg_gui.core.text import share
from cyborg_gui.forecast.itinerary import StageResults
from cyborg_gui.forecast.mission_wording import CARES, stage_titles
from cyborg_gui.ui.kit.buttons import icon_button
from cyborg_gui.ui.kit.card_painting import gauge_tone
from cyborg_gui.ui.kit.empty import emblem
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField
from cyborg_gui.ui.kit.labels import ElidedLabel, draw_text, text_width, tip
from cyborg_gui.ui.kit.layout import STRETCH, Abreast, Panel, column, holder, row
from cyborg_gui.ui.kit.theme import colour, font, px
from cyborg_gui.ui.presenters.forecast import risk_tone
from cyborg_gui.ui.presenters.mission_forecast import Leg

_TICK_WIDTH = 22


class _Meter(QWidget):
    """A share in figures, over its bar and its title."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self._title = title
        self.share: float | None = None
        self._tone = "muted"
        self.setFixedSize(max(px(70), text_width(title, font(11)) + 2), px(46))

    def show_share(self, part: float | None, tone: str) -> None:
        self.share = part
        self._tone = tone
        self.setAccessibleName(labelled(self._title, self._words()))
        self.update()

    def _words(self) -> str:
        return "…" if self.share is None else share(self.share)

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.width()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_text(painter, QRect(0, 0, width, px(14)), self._title, font(11), "muted")
            figure = QRect(0, px(14), width, px(25))
            draw_text(painter, figure, self._words(), font(22, title=True), self._tone)
            painter.setPen(Qt.PenStyle.NoPen)
            for part, tone in ((1.0, "line"), (self.share or 0, self._tone)):
                painter.setBrush(colour(tone))
                painter.drawRoundedRect(QRectF(0, px(40), width * part, px(4)), px(2), px(2))


class LegCard(QWidget):
    toggled = Signal()
    moved = Signal(int)
    """By one step, up or down."""
    opened = Signal()

    def __init__(self, leg: Leg, is_first: bool, is_last: bool) -> None:
        super().__init__()
        self.care = ChoiceField({care: _(words) for care, words in CARES.items()})
        self.care.setSizeAdjustPolicy(self.care.SizeAdjustPolicy.AdjustToContents)
        self._before = holder(row(emblem("down", 16, "edge"), self.care, STRETCH, gap=12))
        self._before.setContentsMargins(px(13), 0, 0, 0)
        self.tick = CheckField("")
        self.tick.edited.connect(lambda _ticked: self.toggled.emit())
        self._emblem = emblem(leg.screen, 18, "muted")
        for mark in (self.tick, self._emblem):
            mark.setFixedWidth(px(_TICK_WIDTH))
        self._name = ElidedLabel(face=font(15, bold=True))
        self._detail = ElidedLabel(tone="muted", face=font(12))
        self._events = ElidedLabel(tone="muted", face=font(12))
        self._wave = ElidedLabel(tone="muted", face=font(12))
        self._left_out = ElidedLabel(tone="muted", face=font(12))
        self._warning = ElidedLabel(_("It goes wrong here"), "warning", font(12, bold=True))
        self.meters = [_Meter(title) for title in stage_titles()]
        self._figures = holder(row(*self.meters, STRETCH, gap=14))
        self.up = icon_button("up", _("Move up"), partial(self.moved.emit, -1))
        self.up.setEnabled(not is_first)
        self.down = icon_button("down", _("Move down"), partial(self.moved.emit, 1))
        self.down.setEnabled(not is_last)
        self.look = icon_button("eye", _("Look"), self.opened.emit)
        lines = self._name, self._detail, self._events, self._wave, self._left_out, self._warning
        words = holder(column(STRETCH, *lines, STRETCH, gap=1))
        words.setMinimumWidth(px(200))
        middle = Abreast((words, 1), self._figures, gap=6)
        tools = row(self.look, self.up, self.down, gap=0)
        line = row(self.tick, self._emblem, (middle, 1), tools, gap=10)
        self._card = Panel(line, role="tile", margin=10)
        self.setLayout(column(self._before, self._card, gap=6))

    def show_leg(self, leg: Leg) -> None:
        is_counted = leg.rank is not None
        self._before.setVisible(bool(leg.rank))
        self.care.show_value(leg.care)
        self.care.setAccessibleName(_("Care before “{name}”", name=leg.name))
        self.tick.setVisible(leg.can_be_ticked)
        self.tick.show_value(is_counted)
        self.tick.setAccessibleName(leg.name)
        self._emblem.setHidden(leg.can_be_ticked)
        self._name.setText(leg.name)
        self._name.set_tone("plain" if is_counted else "muted")
        self._detail.say(leg.detail)
        self._events.say(leg.events_counted)
        self._events.setToolTip(tip(*leg.events))
        self._wave.say(leg.wave_awaited)
        self._left_out.say(leg.left_out)
        self._figures.setVisible(is_counted)

    def show_results(self, results: StageResults | None, is_worst: bool) -> None:
        reached, lost, health = self.meters
        if results is None:
            for meter in self.meters:
                meter.show_share(None, "muted")
        else:
            reached.show_share(results.reached, "accent")
            lost.show_share(results.lost, risk_tone(results.lost))
            if results.reached:
                health.show_share(results.health, gauge_tone(results.health))
            else:
                health.show_share(None, "muted")
        self._warning.setVisible(is_worst)
        role = "banner" if is_worst else "tile"
        if self._card.property("role") != role:
            self._card.setProperty("role", role)
            self._card.style().polish(self._card)
