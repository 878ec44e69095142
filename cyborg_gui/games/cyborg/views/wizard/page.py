"""What the wizard's pages have in common."""

from functools import partial

from cyborg_gui.core.language import _
from cyborg_gui.engine.asking import Asked
from cyborg_gui.games.cyborg.play.character_draft import CyborgDraft
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.ui.kit.buttons import Command
from cyborg_gui.ui.kit.die_field import DieBox
from cyborg_gui.ui.roster.wizard import WizardPage


class Page(WizardPage[CyborgDraft]):
    DICE: tuple[str, ...] = ()
    """What “Roll again” rolls."""

    def at_random(self) -> tuple[str, Command] | None:
        return (
            (_("Roll again"), lambda: self.draft.reroll(self.rolled_here())) if self.DICE else None
        )

    @property
    def book(self) -> Book:
        return book_of(self.session.campaign)

    def rolled_here(self) -> list[Asked]:
        return [asked for asked in self.draft.asked if asked.question.purpose in self.DICE]

    def asked(self, purpose: str, slot: str = "") -> Asked | None:
        found = (
            a
            for a in (*self.draft.asked, *self.draft.career)
            if (a.question.purpose, a.question.slot) == (purpose, slot)
        )
        return next(found, None)

    def dice(self, purpose: str, slot: str = "") -> tuple[int, ...]:
        asked = self.asked(purpose, slot)
        return asked.answer if asked and isinstance(asked.answer, tuple) else ()

    def die_box(
        self, sides: int, name: str, purpose: str, slot: str = "", index: int = 0, side: int = 52
    ) -> DieBox:
        box = DieBox(sides, name, side)
        box.edited.connect(self.does(partial(self._type_die, purpose, slot, index)))
        box.refused.connect(self.refused)
        return box

    def _type_die(self, purpose: str, slot: str, index: int, die: int) -> None:
        if asked := self.asked(purpose, slot):
            dice = self.dice(purpose, slot)
            self.draft.answer(asked.key, (*dice[:index], die, *dice[index + 1 :]))
