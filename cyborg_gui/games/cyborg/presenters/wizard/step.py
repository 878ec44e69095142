"""What the steps of a cyborg's creation have in common, and those that roll dice."""

from collections.abc import Sequence

from msgspec import Struct

from cyborg_gui.core.language import N_
from cyborg_gui.engine.asking import Roll
from cyborg_gui.engine.kept_answers import Asked
from cyborg_gui.games.cyborg.play.character_draft import CyborgDraft
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.ui.presenters.wizard import WizardStep


class CyborgStep(WizardStep[Cyborg]):
    draft: CyborgDraft

    @property
    def book(self) -> Book:
        return book_of(self.draft.campaign)


class Die(Struct, frozen=True):
    """A die that is already rolled, and can be typed over: one of those of the roll ``key``."""

    key: str
    index: int
    sides: int
    name: str
    value: int
    struck: bool = False
    """It does not count."""


def faces(asked: Asked) -> tuple[int, ...]:
    """What a roll's dice show."""
    return asked.answer if isinstance(asked.answer, tuple) else ()


def die_of(asked: Asked, name: str, index: int = 0, struck: bool = False) -> Die:
    assert isinstance(asked.question, Roll)
    return Die(asked.key, index, asked.question.sides, name, faces(asked)[index], struck)


class DiceStep(CyborgStep):
    """Its dice are rolled before it is shown. The GM may type over any, or roll them all again."""

    CHANCE = N_("Roll again")

    def asked_here(self) -> Sequence[Asked]:
        raise NotImplementedError

    def asked_for(self, *purposes: str) -> list[Asked]:
        """Of the dice and choices of creation."""
        return [asked for asked in self.draft.asked if asked.question.purpose in purposes]

    def type_over(self, die: Die, value: int) -> None:
        """Nothing happens if another die has meanwhile done away with this one's roll."""
        for asked in self.asked_here():
            if asked.key == die.key:
                dice = list(faces(asked))
                dice[die.index] = value
                self.draft.answer(die.key, tuple(dice))

    def leave_to_chance(self) -> None:
        self.draft.reroll(self.asked_here())
