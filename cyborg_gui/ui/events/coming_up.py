"""What is coming, beside a fight or a scene. Nothing here takes the keyboard from a die."""

from functools import partial

from PySide6.QtCore import QObject, QPoint, QTimer
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.events.commands import EventCommands
from cyborg_gui.ui.kit.buttons import button, button_for, icon_button, pop_menu
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, holder, row
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.text_list import TextList
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.presenters.coming_up import ComingUp, Listed, Offer, Told, handouts_of
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.linked_text import LinkedText


class _OfferCard(Panel):
    def __init__(self, commands: EventCommands, is_wide: bool) -> None:
        self.when = Label(face=font(13, bold=True), wrap=True)
        self.then = Label(face=font(13), wrap=True)
        words = column(self.when, self.then, gap=0)
        apply = button_for(commands.apply, _("Apply"), "chosen")
        later = button_for(commands.later, _("Later"), "chip")
        if is_wide:
            super().__init__(row((words, 1), apply, later, gap=6), role="banner", margin=8)
        else:
            buttons = row(apply, later, STRETCH, gap=6)
            super().__init__(words, buttons, role="banner", gap=4, margin=6)
        self.setAccessibleName(_("An event is due"))

    def show_offer(self, offer: Offer | None) -> None:
        self.setVisible(offer is not None)
        if offer:
            self.when.say(offer.when)
            self.then.say(offer.then)


class ComingUpView(QObject):
    """Two parts for a screen to place: ``cards``, which want an answer, and the ``agenda``."""

    def __init__(
        self, session: Session, screen: QWidget, commands: EventCommands, is_wide: bool = False
    ) -> None:
        super().__init__(screen)
        self._session = session
        self._screen = screen
        self._commands = commands
        self.presenter = ComingUp(session.campaign, session.game, session.referee)
        self._applied: tuple[Listed, str] | None = None
        """With the fight that it prepares, until it has fired: it may wait for a table's die."""
        self.offer = _OfferCard(commands, is_wide)
        self._told = Slot()
        self.has_cards = False
        self._texts: list[LinkedText] = []
        self.cards = holder(column(self._told, self.offer, gap=4))
        self._title = heading("")
        self._due = Label(tone="warning", face=font(12))
        self._add = icon_button("plus", _("Add an event"), commands.add.trigger)
        self.head = holder(row(self._title, self._due, STRETCH, self._add, gap=8))
        self.agenda = TextList(_("Coming up"), 1)
        self.agenda.button_pressed.connect(self.apply)
        self.agenda.opened.connect(lambda id_: self._edit(self.presenter.find(id_)))
        self.agenda.menu_wanted.connect(self._pop_menu)

    @property
    def has_rows(self) -> bool:
        return bool(self.agenda.texts.rows)

    def refresh(self) -> None:
        """Once its presenter has read the fight or the scene."""
        presenter = self.presenter
        offer = presenter.offer()
        told = presenter.told()
        self.offer.show_offer(offer)
        self._show_told(told)
        self.has_cards = bool(offer or told)
        self.cards.setVisible(self.has_cards)
        self._title.setText(presenter.title().upper())
        self._add.setVisible(presenter.may_add)
        self._due.say(presenter.due_in_words())
        self.agenda.show_rows(presenter.rows())
        self.agenda.setVisible(self.has_rows)
        self._commands.answer_with(
            partial(self.apply, offer.id) if offer else None,
            partial(presenter.put_off, offer.id) if offer else None,
            partial(presenter.dismiss, told[0].id) if told else None,
        )
        self._follow_up()

    def _show_told(self, told: list[Told]) -> None:
        self._told.setVisible(bool(told))
        if self._told.is_stale(told):
            self._texts = []
            self._told.fill(column(*map(self._told_card, told), gap=4))
        texts = ((text, each.mission) for each in told for text in each.texts)
        for view, (text, mission) in zip(self._texts, texts, strict=True):
            view.show_text(text, mission)

    def _told_card(self, told: Told) -> QWidget:
        texts = [LinkedText(self._session, 13) for _text in told.texts]
        self._texts += texts
        when = ElidedLabel(told.when, "warning", font(12))
        done = button(_("Got it"), partial(self.presenter.dismiss, told.id), "chip")
        return Panel(row((when, 1), done), *texts, role="card", gap=2, margin=7)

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

    def _edit(self, listed: Listed) -> None:
        from cyborg_gui.ui.event_editor.editor import open_event_editor

        open_event_editor(self._session, self.agenda, listed.holder, listed.event)

    def _pop_menu(self, id_: str, at: QPoint) -> None:
        items = self.presenter.menu(id_)
        pop_menu(self.agenda, lambda menu: fill_menu(menu, items, self._edit), at)
