"""What every screen has: a header, its commands, and a refresh when the campaign changes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from PySide6.QtGui import QAction, QKeySequence, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QMenu, QSizePolicy, QWidget

from cyborg_gui.core.language import N_, _
from cyborg_gui.play.referee import Typist
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.kit.buttons import (
    Command,
    CommandGroup,
    action,
    button,
    entry,
    repeatable,
    with_menu,
)
from cyborg_gui.ui.kit.labels import ElidedLabel, literal, shortened, tip
from cyborg_gui.ui.kit.layout import Item, Panel, Slot, column, holder, row, scrolling
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.roll import RollPresenter
from cyborg_gui.ui.session import OwnUndo, Session
from cyborg_gui.ui.widgets.roll_panel import RollPanel

TYPISTS: dict[Typist, str] = {
    "nobody": N_("Dice: rolled for me"),
    "players": N_("Dice: players’ are typed"),
    "everybody": N_("Dice: all typed"),
}


class Screen(QWidget):
    """``refresh`` is called when the screen comes up and, while it is up, after each change."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.campaign = session.campaign
        self.is_up = False
        self._roomy = True
        self.title = ElidedLabel(face=font(25, title=True))
        self.subtitle = ElidedLabel(tone="muted")
        self.subtitle.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._commands: list[QAction] = []
        self._dice = with_menu(button("", picture="dice"), self._fill_dice_menu)
        self._undo = repeatable(button("", session.undo, picture="undo"))
        self._undo.setMinimumWidth(px(40))
        self._spare = Slot()
        self._spare.hide()
        session.changed.connect(self.update_screen)

    def lay_out(self, body: QWidget | QLayout, *tools: Item, dice: bool = True) -> None:
        header = row(self.title, (self.subtitle, 1), self._undo, self._dice, *tools, gap=10)
        header.addStrut(px(34))
        content = scrolling(holder(body) if isinstance(body, QLayout) else body)
        self.setLayout(page := column(header, self._spare, (content, 1), gap=6))
        page.setContentsMargins(px(12), px(6), px(12), px(10))
        self._dice.setVisible(dice)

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

    def refresh(self) -> None:
        raise NotImplementedError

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
        self.refresh()
        if not self.is_up:  # It handed over to another screen.
            return
        self.session.own_undo = self.own_undo()
        undone = self.session.undo_title()
        whole = _("Undo: {title}", title=undone) if undone else _("Undo")
        self._undo.setText(" " + literal(shortened(whole, 40 if self._roomy else 18)))
        self._undo.setToolTip(tip(whole))
        self._undo.setEnabled(bool(undone))
        self._dice.setText(" " + _(TYPISTS[self.session.referee.typist]))
        if focused and not (focused.isVisible() and focused.isEnabled()):
            self.take_focus()
        self._keep_the_die_in_view()

    def _keep_the_die_in_view(self) -> None:
        """A die that is asked for always has a field, whatever the screen, and so its result."""
        was_shown = not self._spare.isHidden()
        if self.session.referee.in_progress:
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

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._roomy != (roomy := self.width() > px(1150)):
            self._roomy = roomy
            self.update_screen()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.take_focus()

    def _fill_dice_menu(self, menu: QMenu) -> None:
        fill_typist_menu(menu, self.session)


ScreenBuilder: TypeAlias = Callable[[ScreenId, Session], Screen]


def fill_typist_menu(menu: QMenu, session: Session) -> None:
    for typist, text in TYPISTS.items():
        entry(menu, _(text), partial(session.set_typist, typist), typist == session.referee.typist)


def foe_cards(session: Session) -> list[Card]:
    book = session.game.rules.material.book_of(session.campaign)
    return [
        session.foe_card(book, foe)
        for foe in session.game.rules.bestiary.everyone(session.campaign)
    ]
