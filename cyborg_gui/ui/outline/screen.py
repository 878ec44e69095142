"""A drafted mission on one page: the GM keeps what pleases, and rerolls the rest."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout

from cyborg_gui.core.language import _
from cyborg_gui.scenarios.outlines.records import PEOPLE, PLACES, SCENES, Part
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.kit.buttons import button, button_for
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import column, holder, row, stack
from cyborg_gui.ui.kit.long_task import long_task
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.outline.card import PartView
from cyborg_gui.ui.presenters.missions.outline import OutlinePresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.drafting import draft_mission
from cyborg_gui.ui.widgets.screen import Screen

_COLUMNS: tuple[tuple[str, tuple[Part, ...]], ...] = (
    ("warning", ("goal", "twist", "clues")),
    ("foe", (*PEOPLE, "clock")),
    ("good", (*PLACES, "fight")),
    ("accent", SCENES),
)
"""Each with the tone of its headings."""
_GAP = 6
_ROOM_FOR_FOUR = 900


class OutlineScreen(Screen):
    has_texts = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Draft").upper())
        self._presenter = OutlinePresenter(self.campaign, session.game, session.dice)
        self._rest = self.command(_("Reroll the rest"), self._reroll_the_rest, "Ctrl+R")
        self._finish = self.command(_("Open the mission"), self._open_mission, "Ctrl+Return")
        self._discard = self.command(_("Discard the draft"), self._discard_draft)
        draft = self.command(_("Draft a mission"), partial(draft_mission, self, session))
        self.views: dict[Part, PartView] = {}
        self._loose_ends = Label("", "warning", font(13), wrap=True)
        head = self._view("title", "accent")
        columns = [self._column(tone, parts) for tone, parts in _COLUMNS]
        halves = [row((columns[n], 1), (columns[n + 1], 1), gap=_GAP) for n in (0, 2)]
        self._halves = row(*((half, 1) for half in halves), gap=_GAP)
        self._page = holder(column(head, self._loose_ends, (self._halves, 1), gap=_GAP))
        self._empty = empty_state(
            "dice",
            _("No draft to reroll"),
            _("A drafted mission can be rerolled here, part by part, until it is played."),
            button_for(draft, role="primary"),
            button(_("Missions"), partial(session.go, ScreenId.MISSIONS)),
        )
        self._tools = [
            button_for(self._discard, _("Discard")),
            button_for(self._rest, role="outline"),
            button_for(self._finish, role="primary"),
        ]
        body = holder(column(self._page, self._empty))
        self.lay_out(column(body), *self._tools, dice=False)
        self.fill_after_first_paint(body)

    def _column(self, tone: str, parts: tuple[Part, ...]) -> QLayout:
        return column(*(self._view(part, tone) for part in parts), gap=_GAP)

    def _view(self, part: Part, tone: str) -> PartView:
        self.views[part] = PartView(
            tone,
            font(24, title=True) if part == "title" else font(14, bold=True),
            15 if part in ("goal", "twist") else 13,
            partial(self._reroll, part),
            partial(self._presenter.switch_kept, part),
            self.session.beside_wanted.emit,
        )
        return self.views[part]

    def open(self, destination: Destination) -> None:
        self._presenter.open(destination.record)

    def refresh(self) -> None:
        outline = self._presenter.outline
        is_open = outline is not None
        self.subtitle.setText(_("Keep what you like, and reroll the rest") if is_open else "")
        self._empty.setHidden(is_open)
        for widget in (self._page, *self._tools):
            widget.setVisible(is_open)
        for command in (self._rest, self._finish, self._discard):
            command.setEnabled(is_open)
        if outline:
            cards = self._presenter.cards(outline)
            for part, view in self.views.items():
                view.setVisible(part in cards)
                if part in cards:
                    view.show_card(cards[part])
            self._loose_ends.say(self._presenter.loose_ends(outline))
        self.settle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        stack(self._halves, self.width() < px(_ROOM_FOR_FOUR))

    def _reroll(self, part: Part) -> None:
        with long_task(self, self.views[part].reroll.accessibleName()):
            if notice := self._presenter.reroll(part):
                self.session.noticed.emit(notice)

    def _reroll_the_rest(self) -> None:
        with long_task(self, self._rest.text()):
            self._presenter.reroll_the_rest()

    def _open_mission(self) -> None:
        self.session.go(ScreenId.MISSIONS, self._presenter.mission_id)

    def _discard_draft(self) -> None:
        self._presenter.discard()
        self.session.go(ScreenId.MISSIONS)
