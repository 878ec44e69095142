"""The fights that are waiting: prepared ones and paused ones."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtGui import QAction

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.engine.lineup_in_words import FIGHT_STATUSES
from cyborg_gui.engine.people import BaseOpponent
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.kit.buttons import button, button_for, icon_button
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, tip
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, grid, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.mission_story import MissionStory

_ACROSS = 4


class Lobby(Slot):
    opened = Signal(str)
    played = Signal(str)

    def __init__(self, session: Session, new: QAction, screen: str) -> None:
        super().__init__()
        self._campaign, self._fights = session.campaign, session.game.rules.fights
        self._session, self._new, self._screen = session, new, screen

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
        waiting = [(fight, self._summary(fight), self._foes(fight)) for fight in fights]
        if self.is_stale(waiting):
            self._show(waiting)
        if waiting:
            self.story.show_mission(current)

    def _show(self, waiting: list[tuple[BaseFight, str, list[Card]]]) -> None:
        if waiting:
            self.story = MissionStory(self._session)
            lines = [self._line(*each) for each in waiting]
            self.fill(column(*lines, (self.story, 1000), STRETCH))
            self.setFocusProxy(lines[0])
        else:
            new = button_for(self._new, role="primary")
            advice = _(
                "Pick the foes, and the characters join by themselves. Start now, or keep it for "
                "later."
            )
            self.fill(empty_state(self._screen, _("All is quiet"), advice, new))
            self.setFocusProxy(new)

    def _summary(self, fight: BaseFight) -> str:
        mission = self._campaign.find(Mission, fight.mission)
        foes = sum(not place.player for place in fight.places)
        return dotted(
            _(FIGHT_STATUSES[fight.status]),
            local(mission.title) if mission else "",
            ngettext("{n} foe", "{n} foes", foes) if foes else _("no foe yet"),
        )

    def _foes(self, fight: BaseFight) -> list[Card]:
        """One card for the copies of each foe, under the bestiary's name if they are several."""
        arena = self._fights.load(self._campaign, fight.id)
        kinds: dict[str, list[BaseOpponent]] = {}
        for copy in arena.foes().values():
            kinds.setdefault(copy.source or copy.id, []).append(copy)
        cards = []
        for copies in kinds.values():
            foe, several = copies[0], len(copies) > 1
            if several:
                foe = self._session.game.rules.bestiary.unnumbered(self._campaign, foe)
            card = self._session.foe_card(arena.book, foe)
            cards.append(replace(card, figure=f"× {len(copies)}" * several))
        return cards

    def _line(self, fight: BaseFight, summary: str, foes: list[Card]) -> Panel:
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
        tiles = [grid([_tile(card) for card in foes], _ACROSS)] if foes else []
        line = Panel(row((words, 1), delete, look, play), *tiles, gap=10, margin=14)
        line.setFocusProxy(play)
        return line


def _tile(card: Card) -> Panel:
    name = ElidedLabel(card.title, face=font(14, bold=True))
    tile = Panel(
        row((name, 1), Label(card.figure, "foe", font(17, title=True))),
        *(ElidedLabel(text, "muted", font(12)) for text in (card.left, card.right)),
        role="card",
        gap=2,
        margin=9,
    )
    tile.setToolTip(tip(*card.lines))
    return tile
