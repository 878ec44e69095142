"""What the roll panel shows around its field, and what it needs of whoever asks for dice."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.asking import Roll
from cyborg_gui.engine.kept_answers import Asked
from cyborg_gui.store.log import Entry
from cyborg_gui.ui.presenters.account import (
    AccountLine,
    ThrownDie,
    thrown_die,
)
from cyborg_gui.ui.presenters.questions import QuestionWords


class Prompt(Struct, frozen=True, kw_only=True):
    """All that stands around the die field."""

    whose: str = ""
    what: str = ""
    dice: str = ""
    stakes: str = ""
    stakes_tone: str = "muted"
    hint: str = ""
    verb: str = ""
    """Of the button. With none, there is nothing to do."""
    options: dict[str, str] = {}
    """Of a choice, which takes the place of the field."""
    asking: bool = False
    """An action has begun, or one of its dice is being corrected."""
    can_roll_the_rest: bool = False
    can_give_up: bool = True
    has_entry: bool = True
    """Without the field and its button, Enter does what the screen's own main button does."""
    just_ended: bool = False
    """The account stays at its end, where the last result is, although nothing is asked."""
    subject: object = None
    """What the digits in the field were typed for. They are dropped when it changes."""


class BaseRollPresenter:
    """What the roll panel needs, whoever asks for the dice: the referee, or a wizard's draft."""

    def __init__(self, words: QuestionWords) -> None:
        self._words = words
        self.correcting = ""
        """The key of an earlier answer that the GM wants to give again."""

    @property
    def is_asking(self) -> bool:
        raise NotImplementedError

    def answered(self) -> Sequence[Asked]:
        """The dice and choices that can still be corrected."""
        raise NotImplementedError

    def prompt(self) -> Prompt:
        raise NotImplementedError

    def lines(self, entries: Sequence[Entry]) -> list[AccountLine]:
        raise NotImplementedError

    def read(self, typed: str) -> Callable[[], None]:
        """What Enter does. Nothing typed rolls the die; an impossible die raises ``UserError``."""
        raise NotImplementedError

    def press(self) -> None:
        """The button, with nothing typed."""
        raise NotImplementedError

    def choose(self, option: str) -> None:
        raise NotImplementedError

    def roll_the_rest(self) -> None:
        raise NotImplementedError

    def escape(self) -> None:
        raise NotImplementedError

    def give_up(self) -> None:
        raise NotImplementedError

    def thrown(self) -> list[ThrownDie]:
        return [thrown_die(self._words, asked) for asked in self.answered()]

    def _corrected(self) -> Asked | None:
        if not self.correcting:
            return None
        return next((asked for asked in self.answered() if asked.key == self.correcting), None)

    def _awaiting(self, asked: Asked) -> Prompt:
        """For a die or a choice that the GM is asked for, be it for the second time."""
        prompt = replace(
            self._of_question(asked, typed=True),
            verb=_("Roll"),
            options=self._words.options(asked.question),
            asking=True,
            can_roll_the_rest=isinstance(asked.question, Roll),
            subject=(asked.key, asked.answer),
        )
        if asked.answer is None:
            return prompt
        return replace(prompt, whose=_("Correcting a die"), can_roll_the_rest=False)

    def _of_question(self, asked: Asked, typed: bool) -> Prompt:
        words = self._words
        question = asked.question
        stakes = words.stakes(question) if isinstance(question, Roll) else ""
        hint = words.how_to_answer(asked)
        has_changed = asked.answer is not None or asked.outdated or asked.thrown
        return Prompt(
            whose=dotted(words.whose(question, typed), words.when(question)),
            what=words.what(question),
            dice=words.dice(asked),
            stakes=hint if has_changed else stakes or hint,
            stakes_tone="warning" if has_changed else "muted",
            hint=hint,
        )


def choose_nothing() -> None:
    """Enter chooses no option: it may follow a die that was typed by habit."""
