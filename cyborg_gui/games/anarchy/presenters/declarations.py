"""Declaring Edge, a dodge or a modifier on a roll. A late one is played too, and says so."""

from functools import partial

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.games.anarchy.play.actions import Attack, Escape, TakeTest
from cyborg_gui.games.anarchy.play.care import Treat
from cyborg_gui.games.anarchy.presenters.counterspells import WithCounterspells
from cyborg_gui.games.anarchy.presenters.possible_declarations import Declaration
from cyborg_gui.games.anarchy.rules import limits
from cyborg_gui.play.action import Action
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.menu import MenuEntry, PlainMenu


class Declarations(WithCounterspells):
    MODIFIER_LIMITS = limits.MODIFIER

    def __init__(self, campaign: Campaign, referee: Referee) -> None:
        super().__init__(campaign, referee)
        self._late: Action | None = None
        """The action as the last late declaration left it."""

    def timely(self) -> list[Declaration]:
        """While a roll waits: those whose moment it is, and those that can be taken back."""
        if not self._referee.in_progress:
            return []
        return [each for each in self.possible() if each.made or not each.late]

    def menu_name(self) -> str:
        """An attack has more than Edge to declare, and the next one is set up once it ends."""
        if not isinstance(self._referee.open_action(), Attack):
            return _("Edge…")
        return _("Declare…") if self._referee.in_progress else _("Last roll…")

    def menu(self) -> PlainMenu:
        """All of them, the late ones too."""
        entries = []
        for each in self.possible():
            words = (
                _("{what} (late)", what=each.words) if each.late and not each.made else each.words
            )
            entries.append(MenuEntry(words, partial(self.declare, each), each.made))
        return entries

    def declare(self, declaration: Declaration) -> None:
        late = declaration.late and not declaration.made
        self._amend(declaration.amended, late, declaration.rerolls)

    def modifier(self) -> int | None:
        """Of a waiting action that has only one."""
        waiting = self._referee.waiting_action()
        return waiting.modifier if isinstance(waiting, Escape | TakeTest | Treat) else None

    def set_modifier(self, modifier: int) -> None:
        waiting = self._referee.waiting_action()
        if isinstance(waiting, Escape | TakeTest | Treat):
            self._amend(waiting.with_modifier(modifier), self.have_fallen("escape", "test"))

    def note_change(self, waiting: TakeTest, changed: TakeTest) -> None:
        """A form is about to change a waiting test."""
        declared = next((each for each in self.possible() if each.amended == changed), None)
        if declared:
            late = declared.late and not declared.made
        else:
            ours = changed.task != waiting.task and self.have_fallen("test")
            late = ours or (changed.rival != waiting.rival and self.have_fallen("opposition"))
        if late:
            self.note_late(changed)

    def note_late(self, action: Action | None) -> None:
        """This action has been, or is about to be, changed after the moment for that."""
        self._late = action

    def warning(self) -> str:
        """What is irregular about the declarations on the roll that waits."""
        if self._late is not None and self._late != self._referee.waiting_action():
            self._late = None
        late = _("declared late: the dice had already fallen") if self._late else ""
        objections = [each.objection for each in self.timely() if each.made]
        return capitalised(dotted(late, *objections))

    def _amend(self, action: Action, late: bool, rerolls: bool = False) -> None:
        if late:
            self.note_late(action)
        self._referee.amend(action, rerolls)
