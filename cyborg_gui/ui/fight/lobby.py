"""The fights that are waiting: prepared ones and paused ones."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction

from cyborg_gui.campaign.records import Mission
from cyborg_gui.core.cast_in_words import FIGHT_STATUSES, listed
from cyborg_gui.core.fight import Clash
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.ui.kit.buttons import button, button_for, icon_button
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.labels import ElidedLabel
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.session import Session


class Lobby(Slot):
    opened = Signal(str)
    played = Signal(str)

    def __init__(self, session: Session, new: QAction, screen: str) -> None:
        super().__init__()
        self._campaign, self._fights = session.campaign, session.game.fights
        self._new, self._screen = new, screen

    def refresh(self) -> None:
        current = self._campaign.info.mission
        fights = sorted(
            (
                f
                for f in self._campaign.all(self._fights.kind)
                if f.status != "ended" and f.screen == self._screen
            ),
            key=lambda fight: (fight.mission != current, fight.status == "prepared"),
        )
        waiting = [(fight, self._summary(fight)) for fight in fights]
        if not self.is_stale(waiting):
            return
        if waiting:
            lines = [self._line(fight, summary) for fight, summary in waiting]
            self.fill(column(*lines, STRETCH))
            self.setFocusProxy(lines[0])
        else:
            new = button_for(self._new, role="primary")
            advice = _(
                "Pick the foes, and the characters join by themselves. Start now, or keep it for "
                "later."
            )
            self.fill(empty_state(self._screen, _("All is quiet"), advice, new))
            self.setFocusProxy(new)

    def _summary(self, fight: Clash) -> str:
        field, mission = (
            self._fights.load(self._campaign, fight.id),
            self._campaign.find(Mission, fight.mission),
        )
        foes = listed(field.figures[i].who for i, place in field.places.items() if not place.player)
        status = _(FIGHT_STATUSES[fight.status])
        return dotted(status, local(mission.title) if mission else "", foes or _("no foe yet"))

    def _line(self, fight: Clash, summary: str) -> Panel:
        play = button(
            _("Start") if fight.status == "prepared" else _("Resume"),
            partial(self.played.emit, fight.id),
            "primary",
        )
        play.setMinimumWidth(px(120))
        words = column(
            ElidedLabel(local(fight.name), face=font(21, title=True)),
            ElidedLabel(capitalised(summary), "muted"),
            gap=2,
        )
        look = button(
            _("Edit") if fight.status == "prepared" else _("Look"),
            partial(self.opened.emit, fight.id),
        )
        delete = icon_button(
            "bin", _("Delete"), partial(self._fights.delete, self._campaign, fight.id)
        )
        line = Panel(row((words, 1), delete, look, play), margin=14)
        line.setFocusProxy(play)
        return line
