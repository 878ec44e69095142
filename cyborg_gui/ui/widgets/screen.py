"""What every screen has: a header, its commands, and a refresh when the campaign changes."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from msgspec.structs import replace
from PySide6.QtGui import QAction, QKeySequence, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.kit.buttons import Command, CommandGroup, action, button
from cyborg_gui.ui.kit.first_paint import FIRST_PAINT
from cyborg_gui.ui.kit.layout import Item, Panel, Slot, column, holder, scrolling, settle_layouts
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.roll import RollPresenter
from cyborg_gui.ui.session import OwnUndo, Session
from cyborg_gui.ui.widgets.roll_panel import RollPanel
from cyborg_gui.ui.widgets.screen_header import ScreenHeader
from cyborg_gui.ui.widgets.spare_rolls_in_place import SpareRollsInPlace


class Screen(QWidget):
    """``refresh`` is called when the screen comes up and, while it is up, after each change."""

    has_texts = False
    """Whether it is full of Markdown."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.campaign = session.campaign
        self.is_up = False
        self._awaiting: QWidget | None = None
        self._header = ScreenHeader(session)
        self.title = self._header.title
        self.subtitle = self._header.subtitle
        self._commands: list[QAction] = []
        self._spare = Slot()
        self._spare.hide()
        self._in_place = SpareRollsInPlace(session, self)
        session.changed.connect(self.update_screen)

    def lay_out(self, body: QWidget | QLayout, *tools: Item, dice: bool = True) -> None:
        self._header.add_tools(tools, dice)
        content = scrolling(holder(body) if isinstance(body, QLayout) else body)
        self.setLayout(
            page := column(self._header, self._spare, (content, 1), self._in_place, gap=6)
        )
        page.setContentsMargins(px(12), px(6), px(12), px(10))

    def command(
        self, text: str, run: Command, keys: str | QKeySequence.StandardKey = ""
    ) -> QAction:
        """It shows in the screen's menu, and its keys work while the screen is up."""
        self._commands.append(made := action(self, text, run, keys))
        return made

    def commands(self) -> Sequence[QAction]:
        return self._commands

    def menu(self) -> Sequence[QAction | CommandGroup]:
        """The same commands, in groups if they are many."""
        return self.commands()

    def open(self, destination: Destination) -> None:
        """Bring up one record, as asked by another screen."""

    def turn_to(self, target: Target) -> bool:
        """Whether the screen shows this itself, instead of having it opened beside."""
        return False

    def tell_of_exhibit(self, title: str) -> None:
        """Something was just put on the players' screen."""
        self.session.noticed.emit(
            _("The players see “{title}”. View › Show to the players takes it away.", title=title)
        )

    def refresh(self) -> None:
        raise NotImplementedError

    def fill_after_first_paint(self, body: QWidget) -> None:
        """For a screen full of Markdown, on which the program may start."""
        if FIRST_PAINT.is_awaited:
            self._awaiting = body
            body.hide()
            FIRST_PAINT.then(self, self._fill_at_last)

    def _fill_at_last(self) -> None:
        body, self._awaiting = self._awaiting, None
        if body:
            self.update_screen()
            body.show()
            if self.is_up:
                self.take_focus()
                self.settle()

    def settle(self) -> None:
        """Texts find their heights before they are painted."""
        if self.has_texts and self.isVisible():
            settle_layouts()

    def fill_ahead(self) -> None:
        """Out of sight, before the first visit. Disabled meanwhile, it cannot take the focus."""
        self.setEnabled(False)
        try:
            self.refresh()
        finally:
            self.setEnabled(True)

    def take_focus(self) -> None:
        self.setFocus()

    def own_undo(self) -> OwnUndo | None:
        return None

    def update_screen(self) -> None:
        if not self.is_up:
            return
        focused = self.focusWidget() if self.isVisible() else None
        if not self._awaiting:
            self.refresh()
        if not self.is_up:  # It handed over to another screen.
            return
        self.session.own_undo = self._in_place.own_undo() or self.own_undo()
        self._header.refresh()
        is_lost = focused and not (focused.isVisible() and focused.isEnabled())
        if is_lost and not self._in_place.take_focus():
            self.take_focus()
        self._keep_the_die_in_view()
        self._in_place.refresh(self.take_focus)

    def _keep_the_die_in_view(self) -> None:
        """A die that is asked for always has a field, whatever the screen, and so its result."""
        was_shown = not self._spare.isHidden()
        if self._in_place.is_asking:
            shown = False
        elif self.session.referee.in_progress:
            shown = not any(
                panel.isVisibleTo(self) and not self._spare.isAncestorOf(panel)
                for panel in self.findChildren(RollPanel)
            )
        else:
            shown = was_shown and self.isVisible() and self._spare_rolls.has_result
        if shown and self._spare.is_stale(True):
            self._build_spare_panel()
        self._spare.setVisible(shown)
        if shown:
            self._spare_panel.refresh()
            self._close_spare.setVisible(not self._spare_panel.is_asking)
        elif was_shown:
            self.take_focus()

    def _build_spare_panel(self) -> None:
        def close() -> None:
            self._spare_rolls.forget_result()
            self.update_screen()

        session = self.session
        self._spare_rolls = RollPresenter(session.campaign, session.game, session.referee)
        self._close_spare = button(_("Close"), close, "chip")
        self._spare_panel = RollPanel(
            self._spare_rolls, session.changed.emit, tools=[self._close_spare], wide=True
        )
        self._spare.fill(Panel(self._spare_panel, margin=8))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.take_focus()


ScreenBuilder: TypeAlias = Callable[[ScreenId, Session], Screen]


def foe_cards(session: Session, whole: bool = True, kept: str = "") -> list[Card]:
    """Unless it is ``whole``, only those of the campaign's setting, and the one ``kept``."""
    book = session.game.rules.material.book_of(session.campaign)
    foes = session.game.rules.bestiary.everyone(session.campaign)
    cards = [session.foe_card(book, foe) for foe in foes if book.offers(foe)]
    others = [foe for foe in foes if not book.offers(foe) and (whole or foe.id == kept)]
    badge = _("other setting"), "muted"
    for card in (session.foe_card(book, foe) for foe in others):
        cards.append(replace(card, badges=(*card.badges, badge)))
    return cards


def foes_left_out(session: Session) -> int:
    book = session.game.rules.material.book_of(session.campaign)
    return sum(
        not book.offers(foe) for foe in session.campaign.all(session.game.rules.bestiary.kind)
    )
