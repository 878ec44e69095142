"""What the steps of a cyborg's creation have in common, and those that roll dice."""

from typing import ClassVar

from msgspec import Struct

from cyborg_gui.core.language import N_
from cyborg_gui.engine.asking import Roll
from cyborg_gui.engine.kept_answers import Asked
from cyborg_gui.engine.telling import Step
from cyborg_gui.games.cyborg.play.character_draft import CyborgDraft
from cyborg_gui.games.cyborg.play.draft_dice import Stage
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
    """Its dice are awaited one by one, or else rolled as it is shown, to be typed over."""

    CHANCE = N_("Roll again")
    STAGE: ClassVar[Stage]

    @property
    def awaits_dice(self) -> bool:
        return self.draft.dice_are_typed

    def asked_here(self) -> list[Asked]:
        return self.draft.asked(self.STAGE)

    def thrown(self) -> list[Asked]:
        return self.draft.thrown(self.STAGE)

    def awaited(self) -> Asked | None:
        return self.draft.awaited(self.STAGE)

    def told(self) -> list[Step]:
        """What the dice that are thrown have settled."""
        raise NotImplementedError

    def type_over(self, die: Die, value: int) -> None:
        """Nothing happens if another die has meanwhile done away with this one's roll."""
        for asked in self.asked_here():
            if asked.key == die.key:
                dice = list(faces(asked))
                dice[die.index] = value
                self.draft.answer(die.key, tuple(dice))

    def leave_to_chance(self) -> None:
        self.draft.reroll(self.STAGE)
