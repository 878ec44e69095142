"""The right of the screen: the people and places, clues and handouts of the scene."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, ngettext
from cyborg_gui.core.markdown.links import Target, TargetKind
from cyborg_gui.story.records import PartKind
from cyborg_gui.ui.kit.buttons import button, icon_button, pop_menu
from cyborg_gui.ui.kit.icons import icon
from cyborg_gui.ui.kit.in_view import scroll_to
from cyborg_gui.ui.kit.labels import Label, heading
from cyborg_gui.ui.kit.layout import (
    STRETCH,
    Panel,
    Slot,
    ask_for_no_height,
    column,
    holder,
    row,
    scrolling,
)
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.text_list import TextList
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.missions.adding import offer_parts
from cyborg_gui.ui.notebook.entry_picker import pick_entry
from cyborg_gui.ui.notebook.into_fight import offer_fight
from cyborg_gui.ui.presenters.menu import PlainMenu
from cyborg_gui.ui.presenters.scene.at_hand import AtHandPresenter, Shelf
from cyborg_gui.ui.scene.players_line import PlayersLine
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.handout import give_handout

if TYPE_CHECKING:
    from cyborg_gui.ui.events.coming_up import ComingUpView


class ShelfView(QWidget):
    """What is in the scene, then a line that unfolds the mission's others."""

    def __init__(
        self, session: Session, title: str, add_words: str, add: Callable[[QWidget], object]
    ) -> None:
        super().__init__()
        pictures = session.campaign.pictures.get
        self.here = TextList(title, 5, pictures)
        self.others = TextList(_("{title}: the mission’s others", title=title), 5, pictures)
        self.lists = (self.here, self.others)
        self.add = icon_button("plus", add_words, lambda: add(self.add))
        self.remark = Label(tone="good", face=font(12), wrap=True)
        self._fold = button("", self._switch, "fold")
        self._unfolded: dict[str, bool] = {}
        """By mission."""
        self._put_forward: int | None = None
        head = row(heading(title), STRETCH, self.add, gap=0)
        self.setLayout(column(head, self.remark, self.here, self._fold, self.others, gap=4))
        self.remark.hide()

    def show_shelf(self, shelf: Shelf, mission: str) -> None:
        self._shelf = shelf
        self._mission = mission
        if shelf.others:
            self._unfolded.setdefault(mission, not shelf.is_sorted)
        is_unfolded = self._unfolded.get(mission, False)
        self.here.show_rows(shelf.here)
        self.here.setVisible(bool(shelf.here))
        self.others.show_rows(shelf.others if is_unfolded else ())
        self.others.setVisible(is_unfolded and bool(shelf.others))
        count = len(shelf.others)
        if shelf.here:
            words = ngettext("{n} other in the mission", "{n} others in the mission", count)
        else:
            words = _("{n} in the mission", n=count)
        self._fold.setText(words)
        self._fold.setIcon(icon("up" if is_unfolded else "down", "muted"))
        self._fold.setVisible(bool(shelf.others))
        put_forward = next((place for place, each in enumerate(shelf.here) if each.outline), None)
        if put_forward is not None and put_forward != self._put_forward:
            QTimer.singleShot(0, self, partial(self._bring_into_view, put_forward))
        self._put_forward = put_forward

    def _bring_into_view(self, place: int) -> None:
        scroll_to(self.here, self.here.visualRect(self.here.texts.index(place)))

    def _switch(self) -> None:
        self._unfolded[self._mission] = not self._unfolded[self._mission]
        self.show_shelf(self._shelf, self._mission)


class AtHandPanel(Panel):
    _presenter: AtHandPresenter

    def __init__(self, session: Session) -> None:
        self._session = session
        shelf = partial(ShelfView, session)
        self.entries = shelf(_("In this scene"), _("Add a person or a place"), self._pick)
        self.clues = shelf(_("Clues"), _("Add a clue"), partial(self._offer, "clue"))
        self.handouts = shelf(_("Handouts"), _("Add a handout"), partial(self._offer, "handout"))
        self.coming_up = Slot()
        self.coming_up.hide()
        shelves = column(self.entries, self.clues, self.handouts, STRETCH, gap=12, margin=8)
        self._shelves = holder(shelves)
        self._events: ComingUpView | None = None
        self.players = PlayersLine(session)
        area = scrolling(self._shelves)
        super().__init__((area, 1), self.coming_up, self.players, gap=0, margin=2)
        ask_for_no_height(self)
        for rows in self.entries.lists:
            rows.opened.connect(partial(self._open, "entry"))
            rows.button_pressed.connect(lambda id_: self._presenter.meet(id_))
            rows.menu_wanted.connect(self._entry_menu)
        for rows in self.clues.lists:
            rows.opened.connect(partial(self._open, "clue"))
            rows.button_pressed.connect(lambda id_: self._presenter.tick(id_))
            rows.texts.ticked.connect(lambda id_, found: self._presenter.tick(id_, found))
            rows.menu_wanted.connect(lambda id_, at: self._pop(self._presenter.clue_menu(id_), at))
        for rows in self.handouts.lists:
            rows.opened.connect(partial(self._open, "handout"))
            rows.button_pressed.connect(partial(give_handout, session, self))
            rows.menu_wanted.connect(
                lambda id_, at: self._pop(self._presenter.handout_menu(id_), at)
            )

    def show_all(self, presenter: AtHandPresenter) -> None:
        self._presenter = presenter
        mission = presenter.mission.id
        self.players.refresh()
        self.entries.show_shelf(presenter.entries(), mission)
        self.clues.show_shelf(presenter.clues(), mission)
        self.clues.remark.say(presenter.winners_in_words())
        self.handouts.show_shelf(presenter.handouts(), mission)

    def show_events(self, events: "ComingUpView") -> None:
        """Under the shelves, which scroll without them."""
        if self._events is None:
            self._events = events
            self.coming_up.fill(column(events.head, events.agenda, gap=2, margin=8))
        self.coming_up.setVisible(events.has_rows)
        self._fit_events()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_events()

    def _fit_events(self) -> None:
        """They have what the shelves leave, and a fifth of the height at least."""
        if self._events:
            taken = self._shelves.heightForWidth(self.width()) + self.players.sizeHint().height()
            free = self.height() - taken - self._events.head.sizeHint().height() - px(24)
            self._events.fit_rows(self.width() - px(22), max(free, self.height() // 5))

    def _open(self, kind: TargetKind, id_: str) -> None:
        mission = "" if kind == "entry" else self._presenter.mission.id
        self._session.beside_wanted.emit(Target(kind, id_, mission))

    def _pop(self, items: PlainMenu, at: QPoint) -> None:
        pop_menu(self, lambda menu: fill_menu(menu, items), at)

    def _entry_menu(self, id_: str, at: QPoint) -> None:
        items = self._presenter.entry_menu(id_)
        into_fight = partial(offer_fight, self._session, self.entries.add)
        pop_menu(self, lambda menu: fill_menu(menu, items, into_fight), at)

    def _pick(self, anchor: QWidget) -> None:
        pick_entry(self._session, anchor, lambda entry: self._presenter.put(entry))

    def _offer(self, kind: PartKind, anchor: QWidget) -> None:
        offer_parts(anchor, self._presenter.adding_menu(kind), self._presenter.add)
