"""The fight screen: the fight being played or prepared, or else the list of those waiting."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.fight.tracker import Tracker
from cyborg_gui.ui.kit.buttons import (
    CommandGroup,
    button_for,
    icon_button,
    keys_of,
    restyle,
    with_menu,
)
from cyborg_gui.ui.kit.labels import literal, tip
from cyborg_gui.ui.kit.layout import Slot, column, holder
from cyborg_gui.ui.presenters.fight.screen import EncounterKind, FightScreenPresenter
from cyborg_gui.ui.presenters.shortcuts import for_this_keyboard
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen

FoeEditor: TypeAlias = tuple[QWidget, Callable[[str], None]]
"""A form, and what shows in it the foe in play that has a given id."""


class FightFrame(Screen):
    """A game's subclass gives the tracker, and the editor of a foe in play."""

    KIND = EncounterKind()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        kind = self.KIND
        self.presenter = FightScreenPresenter(self.campaign, session.game, kind)
        self._go_on = self.command(_(kind.go_on), lambda: self.tracker.presenter.go_on(), "Ctrl+E")
        self._play = self.command(_("Start"), self._play_fight_in_view, "Ctrl+Return")
        self._end = self.command(_(kind.end), self._end_fight, "Ctrl+Shift+E")
        self._pause = self.command(_(kind.pause), self._pause_fight, "Ctrl+Shift+P")
        self._rename = self.command(_("Rename…"), self._ask_name)
        self._new = self.command(_(kind.new), self._prepare, "Ctrl+N")
        self._print = self.command(
            _("Print the fight as it stands"),
            lambda: session.go(ScreenId.PRINT, section="fight"),
            "Ctrl+P",
        )
        self._back = self.command(_("Back"), self._go_back, "Alt+Left")
        self.tracker = self.make_tracker()
        self._lobby_slot = Slot()
        self._editor_slot = Slot()
        self._buttons = {
            self._rename: button_for(self._rename),
            self._back: button_for(self._back),
            self._new: button_for(self._new, role="outline"),
            self._end: button_for(self._end, role="primary"),
            self._go_on: button_for(self._go_on, role="outline"),
            self._play: button_for(self._play, role="primary"),
        }
        self._more = with_menu(
            icon_button("more", _("Pause or end"), role=""),
            lambda menu: menu.addActions(
                [self._pause, self._end, self._rename, self._new, self._print]
            ),
        )
        self.lay_out(
            holder(column(self.tracker, self._lobby_slot, self._editor_slot)),
            *self._buttons.values(),
            self._more,
        )

    def make_tracker(self) -> Tracker:
        raise NotImplementedError

    def make_editor(self) -> FoeEditor:
        raise NotImplementedError

    def commands(self) -> Sequence[QAction]:
        return [command for item in self.menu() for command in CommandGroup.flat(item)]

    def menu(self) -> Sequence[QAction | CommandGroup]:
        of_the_fight = [each for each in super().commands() if each is not self._go_on]
        return [
            self._go_on,
            *self.tracker.menu(),
            CommandGroup(_("Start, pause or end"), of_the_fight),
        ]

    def open(self, destination: Destination) -> None:
        self.presenter.open(destination.record)

    def refresh(self) -> None:
        shown = self.presenter
        gone_to = shown.refresh()
        if gone_to and self.isVisible():
            self.session.go(gone_to)
            return
        self.tracker.setVisible(shown.fight is not None)
        self._lobby_slot.setVisible(shown.in_lobby)
        self._editor_slot.setVisible(shown.foe is not None)
        title, subtitle = shown.heading(self.session.referee.so_far())
        self.title.setText(title.upper())
        self.subtitle.setText(subtitle)
        for command in self.tracker.commands:
            command.setEnabled(shown.fight is not None)
        if shown.fight:
            self.tracker.show_fight(shown.fight.id)
        elif shown.foe:
            self._show_editor(shown.foe.id)
        else:
            self._show_lobby()
        if not shown.fight:
            self.tracker.hide_events()
        if not shown.running:
            self.tracker.disable_deeds()
        self._show_buttons()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.isAncestorOf(self.tracker):  # A correction's window takes it, and fits it itself.
            self.tracker.fit_to(self.size())

    def refresh_for_a_correction(self) -> None:
        """Its tracker then stands in another window, where the fight does not go on."""
        self.refresh()
        for command in (*super().commands(), *self.tracker.commands):
            command.setEnabled(False)

    def take_focus(self) -> None:
        if self.presenter.fight:
            self.tracker.take_focus()
        elif self.presenter.foe:
            self._editor_slot.setFocus()
        else:
            self._lobby_slot.setFocus()

    def _show_buttons(self) -> None:
        shown = self.presenter
        turns = self.tracker.presenter
        for command in (self._go_on, self._pause, self._print):
            command.setEnabled(shown.running)
        self._end.setEnabled(shown.may_end)
        self._play.setEnabled(shown.may_play)
        self._back.setEnabled(shown.may_go_back)
        self._rename.setEnabled(shown.fight is not None)
        over = shown.running and turns.is_over() and not self.tracker.offers_a_wave
        offered = {self._end: over, self._new: shown.in_lobby, self._rename: shown.has_ended}
        for command, button in self._buttons.items():
            button.setVisible(offered.get(command, command.isEnabled()))
        self._more.setVisible(shown.may_end)
        self._play.setText(shown.play_words())
        self._buttons[self._play].setText(self._play.text())
        if shown.running:
            go_on = self._buttons[self._go_on]
            go_on.setText(literal(turns.go_on_words()))
            go_on.setToolTip(
                tip(f"{self._go_on.text()}  {keys_of(self._go_on)}", turns.go_on_tip())
            )
        due = shown.running and not over and turns.all_done()
        restyle(self._buttons[self._go_on], "primary" if due else "outline")

    def _show_editor(self, foe_id: str) -> None:
        if self._editor_slot.is_stale(True):
            form, self._show_foe = self.make_editor()
            self._editor_slot.fill(form)
        self._show_foe(foe_id)

    def _show_lobby(self) -> None:
        from cyborg_gui.ui.fight.lobby import Lobby

        if self._lobby_slot.is_stale(True):
            self._lobby = Lobby(self.session, self._new, self.KIND.screen)
            self._lobby.opened.connect(self._open_fight)
            self._lobby.played.connect(self._play_fight)
            self._lobby_slot.fill(self._lobby)
            self._lobby_slot.setFocusProxy(self._lobby)
        self._lobby.refresh()

    def _show_anew(self) -> None:
        """Looking at something else is no change of the campaign, so nothing else refreshes."""
        self.update_screen()
        self.take_focus()

    def _open_fight(self, fight_id: str) -> None:
        self.presenter.open(fight_id)
        self._show_anew()

    def _prepare(self) -> None:
        self.presenter.prepare()
        self._show_anew()

    def _ask_name(self) -> None:
        from cyborg_gui.ui.widgets.renaming import ask_new_name

        if fight := self.presenter.fight:
            ask_new_name(self.title, fight.name, self.presenter.rename)

    def _end_fight(self) -> None:
        referee = self.session.referee
        had_thrown = referee.has_thrown
        self.presenter.end()
        if had_thrown and not referee.in_progress:
            self.session.noticed.emit(
                for_this_keyboard(_("The waiting roll was not applied. Ctrl+Z brings it back."))
            )

    def _pause_fight(self) -> None:
        """The keyboard stays off Resume, which an Enter meant for a die would press."""
        self.presenter.pause()
        self.setFocus()

    def _go_back(self) -> None:
        sender = self.session.sent_from
        if self.presenter.foe and sender == self.KIND.screen:
            sender = None
        if self.presenter.foe and sender:  # A person's sheet, opened from their page.
            self.presenter.open("")
        else:
            self.presenter.go_back()
        self._show_anew()
        if sender:
            self.session.go(sender)

    def _play_fight_in_view(self) -> None:
        self._play_fight(self.tracker.arena.fight.id)

    def _play_fight(self, fight_id: str) -> None:
        self.presenter.play(fight_id)
        self._show_anew()
        self.tracker.presenter.started()
