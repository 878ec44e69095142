"""The foot of a screen that has no panel of its own for the roll buttons of texts."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.layout import Slot
from cyborg_gui.ui.session import OwnUndo, Session

if TYPE_CHECKING:
    from cyborg_gui.ui.widgets.party_check import PartyCheckPanel


class SpareRollsInPlace(Slot):
    """A roll that waits follows the GM to any screen. Its result stays until the next change."""

    def __init__(self, session: Session, screen: QWidget) -> None:
        super().__init__()
        self._session = session
        self._screen = screen
        self._panel: PartyCheckPanel | None = None
        self._begun = 0
        self._was_asking = False
        self.hide()

    @property
    def is_asking(self) -> bool:
        """Be it in the screen's own panel."""
        return self._session.may_roll_in_place and self._session.rolls_in_place().is_asking

    def own_undo(self) -> OwnUndo | None:
        """The referee does not know of a test that has not begun."""
        if not (self._session.may_roll_in_place and self._session.rolls_in_place().is_held):
            return None
        return OwnUndo(_("the roll in progress"), self._session.rolls_in_place().close)

    def take_focus(self) -> bool:
        """Whether a die of a roll in place has taken the keyboard."""
        if not self._session.may_roll_in_place:
            return False
        return any(panel.take_focus() for panel in self._panels_in_view())

    def refresh(self, give_back_focus: Callable[[], None]) -> None:
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        is_wanted = self._session.may_roll_in_place and self._is_wanted()
        self.setVisible(is_wanted)
        if is_wanted:
            self._built_panel().refresh()
        # The next digits are meant for the screen, such as an attack, and not for the last tile.
        has_just_ended = self._was_asking and not self.is_asking
        self._was_asking = self.is_asking
        if had_focus and (has_just_ended or not is_wanted):
            give_back_focus()

    def _is_wanted(self) -> bool:
        rolls = self._session.rolls_in_place()
        began_here = self._screen.isVisible() and (self.isVisible() or self._begun != rolls.begun)
        self._begun = rolls.begun
        shown = rolls.shown()
        if shown is None or (shown.roll and not began_here):
            return False
        if shown.stage == "past" and not (rolls.reopened or rolls.has_just_kept):
            return False
        return all(panel is self._panel for panel in self._panels_in_view())

    def _panels_in_view(self) -> "list[PartyCheckPanel]":
        from cyborg_gui.ui.widgets.party_check import PartyCheckPanel

        panels = self._screen.findChildren(PartyCheckPanel)
        return [panel for panel in panels if panel.isVisibleTo(self._screen)]

    def _built_panel(self) -> "PartyCheckPanel":
        if self._panel is None:
            from cyborg_gui.ui.widgets.party_check import PartyCheckPanel

            self._panel = PartyCheckPanel(self._session)
            self.fill(self._panel)
        return self._panel
