"""The fights that are waiting: prepared ones and paused ones."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.cyborg.models.catalogue import fight_summary, waiting_fights
from cyborg_gui.games.cyborg.play import fights
from cyborg_gui.games.cyborg.rules.fight import Fight
from cyborg_gui.ui.kit.buttons import button, button_for, icon_button
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.labels import ElidedLabel
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.session import Session


class Lobby(Slot):
    opened = Signal(str)
    played = Signal(str)

    def __init__(self, session: Session, new: QAction, chases: bool) -> None:
        super().__init__()
        self._campaign, self._new, self._chases = session.campaign, new, chases

    def refresh(self) -> None:
        waiting = [
            (fight, fight_summary(self._campaign, fight))
            for fight in waiting_fights(self._campaign, self._chases)
        ]
        if not self.is_stale(waiting):
            return
        if waiting:
            lines = [self._line(fight, summary) for fight, summary in waiting]
            self.fill(column(*lines, STRETCH))
            self.setFocusProxy(lines[0])
        else:
            new = button_for(self._new, role="primary")
            advice = _(
                "Pick the foes, and the squad joins by itself. Start now, or keep it for later."
            )
            self.fill(
                empty_state("chase" if self._chases else "fight", _("All is quiet"), advice, new)
            )
            self.setFocusProxy(new)

    def _line(self, fight: Fight, summary: str) -> Panel:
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
            "bin", _("Delete"), partial(fights.delete_fight, self._campaign, fight.id)
        )
        line = Panel(row((words, 1), delete, look, play), margin=14)
        line.setFocusProxy(play)
        return line
