"""What is coming, beside a fight or a scene. Nothing here takes the keyboard from a die."""

from functools import partial
from itertools import accumulate

from PySide6.QtCore import QObject, QPoint, QTimer
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.events.cards import GAP, OfferCard, ToldCards
from cyborg_gui.ui.events.commands import EventCommands
from cyborg_gui.ui.kit.buttons import button, icon_button, pop_menu
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import STRETCH, column, holder, row
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.text_list import TextList
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.coming_up import ComingUp, Listed, Offer, Told, handouts_of
from cyborg_gui.ui.presenters.text_rows import TextRow
from cyborg_gui.ui.session import Session


class ComingUpView(QObject):
    """Parts for a screen to place: ``cards``, which want an answer, and the ``agenda``.

    The screen says how much room they have. The ``head`` counts what is left out, and unfolds it.
    """

    def __init__(
        self, session: Session, screen: QWidget, commands: EventCommands, is_wide: bool = False
    ) -> None:
        super().__init__(screen)
        self._session = session
        self._screen = screen
        self.commands = commands
        self.presenter = ComingUp(session.campaign, session.game, session.referee)
        self._applied: tuple[Listed, str] | None = None
        """With the fight that it prepares, until it has fired: it may wait for a table's die."""
        self.offered: Offer | None = None
        self.reminders: list[Told] = []
        self._rows: list[TextRow] = []
        self._brief_rows: list[TextRow] = []
        self.offer = OfferCard(commands, is_wide)
        self._told = ToldCards(session, self.presenter.dismiss)
        self.cards = holder(column(self.offer, self._told, gap=GAP))
        self._title = heading("")
        self._more = button("", lambda: self.unfold(self._more), "fold", "down")
        self._add = icon_button("plus", _("Add an event"), commands.add.trigger)
        self.head = holder(row(self._title, self._more, STRETCH, self._add, gap=4))
        self.agenda = TextList(_("Coming up"), 0)
        self.agenda.button_pressed.connect(self.apply)
        self.agenda.opened.connect(lambda id_: self.edit(self.presenter.find(id_)))
        self.agenda.menu_wanted.connect(self.pop_menu)

    @property
    def has_cards(self) -> bool:
        return bool(self.offered or self.reminders)

    @property
    def has_rows(self) -> bool:
        return bool(self._rows)

    def refresh(self) -> None:
        """Once its presenter has read the fight or the scene."""
        presenter = self.presenter
        self.offered = presenter.offer()
        self.reminders = presenter.told()
        self._rows = presenter.rows()
        self._brief_rows = presenter.rows(brief=True)
        self.offer.show_offer(self.offered)
        self._told.show_told(self.reminders)
        self.cards.setVisible(self.has_cards)
        self._title.setText(presenter.title().upper())
        self._add.setVisible(presenter.may_add)
        due = presenter.to_answer()
        self.commands.answer_with(
            partial(self.apply, due.id) if due else None,
            partial(presenter.put_off, due.id) if due and self.offered else None,
            partial(presenter.dismiss, self.reminders[0].id) if self.reminders else None,
            partial(presenter.ignore, due.id) if due else None,
        )
        self._follow_up()

    # Fitting the room.

    def height_of_cards(self, width: int, reminders: int | None = None) -> int:
        """The offer and so many reminders, or all of them."""
        offer = self.offer.heightForWidth(width) + px(GAP) if self.offered else 0
        return offer + self._told.height_at(width, reminders)

    def height_of_rows(self, width: int) -> int:
        return sum(self.agenda.height_of(each, width) for each in self._rows)

    def fit_reminders(self, width: int, room: int) -> int:
        """Gives the room that is left.

        The newest is shown unless it hides what is more pressing; the others, if they hide nothing.
        """
        for_cards = room - self.height_of_rows(width)
        count = len(self.reminders)
        while count > 1 and self.height_of_cards(width, count) > for_cards:
            count -= 1
        pressing = self._brief_rows[: self.presenter.rows_before_reminders()]
        needed = sum(self.agenda.height_of(each, width) for each in pressing)
        if pressing and self.height_of_cards(width, count) + needed > room:
            count = 0
        for rank, card in enumerate(self._told.cards):
            card.setVisible(rank < count)
        return room - self.height_of_cards(width, count)

    def fit_rows(self, width: int, room: int) -> None:
        """Whole if they all fit so. If not they are cut short, and then the last are left out."""
        rows = self._rows
        if self.height_of_rows(width) > room:
            ends = accumulate(self.agenda.height_of(each, width) for each in self._brief_rows)
            rows = self._brief_rows[: sum(end <= room for end in ends)]
        self.agenda.show_rows(rows)
        self.agenda.setVisible(bool(rows))
        left_out = len(self._rows) - len(rows) + sum(c.isHidden() for c in self._told.cards)
        self._more.setText(" " + ngettext("{n} more", "{n} more", left_out))
        self._more.setVisible(left_out > 0)

    # What the GM does.

    def unfold(self, anchor: QWidget) -> None:
        from cyborg_gui.ui.events.unfolded import unfold

        unfold(self._session, self, anchor)

    def apply(self, id_: str) -> None:
        listed = self.presenter.find(id_)
        self._applied = listed, self.presenter.apply(id_)
        self._follow_up()

    def _follow_up(self) -> None:
        if self._applied is None:
            return
        if self.presenter.has_fired(self._applied[0]):
            # Not in the middle of the change that a die has just completed.
            QTimer.singleShot(0, self, partial(self._show_what_follows, *self._applied))
            self._applied = None
        elif not self._session.referee.in_progress:
            self._applied = None

    def _show_what_follows(self, listed: Listed, fight_id: str) -> None:
        from cyborg_gui.ui.widgets.handout import give_handout

        session = self._session
        if fight := session.campaign.find(session.game.rules.fights.kind, fight_id):
            if isinstance(listed.holder, type(fight)):
                session.go(ScreenId.FIGHT, fight.id)
            else:
                session.noticed.emit(_("The fight “{name}” is ready.", name=local(fight.name)))
        for handout in handouts_of(listed.event):
            give_handout(session, self._screen, handout)

    def edit(self, listed: Listed) -> None:
        from cyborg_gui.ui.event_editor.editor import open_event_editor

        open_event_editor(self._session, self.head, listed.holder, listed.event)

    def pop_menu(self, id_: str, at: QPoint) -> None:
        items = self.presenter.menu(id_)
        pop_menu(self._screen, lambda menu: fill_menu(menu, items, self.edit), at)
