"""One field that starts an action and then takes each die it asks for, or corrects one."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.asking import Answer, Choice, Roll
from cyborg_gui.engine.dice import dice_in_words, read_dice, what_to_type
from cyborg_gui.engine.kept_answers import Asked
from cyborg_gui.play.action import Action
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.referee import Referee
from cyborg_gui.play.tray import TRAY
from cyborg_gui.store.campaign import Campaign


class DicePrompt(Struct, frozen=True, kw_only=True):
    """What stands around the die field."""

    question: str
    caption: str
    asking: bool
    """An answer is awaited. Otherwise the question is the first of an action not yet begun."""
    is_new: bool
    """A question is awaited, and it is not the one that was shown."""
    is_over: bool
    """A question was awaited, and none is now."""
    choice: Asked | None
    can_go: bool
    can_roll_the_rest: bool
    can_correct: bool


class DicePresenter:
    """``prepare`` gives the action that the screen has set up, if it is ready."""

    def __init__(
        self,
        campaign: Campaign,
        game: AnyGame,
        referee: Referee,
        prepare: Callable[[], Action | None],
    ) -> None:
        self._campaign = campaign
        self._game = game
        self._referee = referee
        self._prepare = prepare
        self._shown: Asked | None = None
        self._was_asking = False
        self.correcting: Asked | None = None
        """An earlier answer that the GM wants to give again."""

    @property
    def awaited(self) -> Asked | None:
        return self.correcting or self._referee.waiting

    def prompt(self) -> DicePrompt:
        correctable = self._referee.correctable()
        if self.correcting not in correctable:
            self.correcting = None
        awaited = self.awaited
        action, asked = self._next()
        is_new = awaited is not None and awaited != self._shown
        is_over = self._was_asking and awaited is None
        self._shown = asked
        self._was_asking = awaited is not None
        question = self._describe(asked) if asked else ""
        choice = awaited if awaited and isinstance(awaited.question, Choice) else None
        return DicePrompt(
            question=question,
            caption=_("Correct: {die}", die=question) if self.correcting else question,
            asking=awaited is not None,
            is_new=is_new,
            is_over=is_over,
            choice=choice,
            can_go=bool(awaited or action),
            can_roll_the_rest=bool(awaited and not self.correcting and not choice),
            can_correct=bool(correctable),
        )

    def options(self, asked: Asked) -> dict[str, str]:
        choice = asked.question
        if not isinstance(choice, Choice):
            return {}
        return {option: self._name(choice, option) for option in choice.options}

    def answered(self) -> list[tuple[Asked, str]]:
        """The dice and choices that can still be corrected, each in words."""
        return [(asked, self._told(asked)) for asked in self._referee.correctable()]

    def start(self) -> bool:
        """Leaving the first die to whoever usually rolls it. Says whether an action began."""
        action = None if self.awaited else self._prepare()
        if action:
            self._referee.start(action)
        return action is not None

    def read(self, typed: str) -> Callable[[], None]:
        """What Enter does. Nothing typed rolls the die; an impossible die raises ``UserError``."""
        action, asked = self._next()
        answer = None
        if asked and isinstance(roll := asked.question, Roll):
            answer = read_dice(typed, roll) if typed else self._referee.dice.answer(roll)
        return partial(self._submit, action, asked, answer)

    def answer(self, asked: Asked, answer: Answer) -> None:
        self._submit(None, asked, answer)

    def cancel(self) -> None:
        """A correction if there is one, else the whole action."""
        if self.correcting:
            self.correcting = None
        elif self._referee.waiting:
            self._referee.cancel()

    def _next(self) -> tuple[Action | None, Asked | None]:
        """The action that Enter would start, if any, and the question that it would answer."""
        if awaited := self.awaited:
            return None, awaited
        action = self._prepare()
        return action, self._referee.first_question(action) if action else None

    def _submit(self, action: Action | None, asked: Asked | None, answer: Answer | None) -> None:
        self.correcting = None
        if action:
            self._referee.start(action, answer)
        elif asked and answer is not None:
            self._referee.answer(asked.key, answer)

    def _name(self, choice: Choice, option: str) -> str:
        return self._game.wording.name_option(self._campaign, choice, option)

    def _describe(self, asked: Asked) -> str:
        question = asked.question
        who = local(question.who.name) if question.who else ""
        what = "" if question.purpose == TRAY else self._game.wording.name_question(question)
        return dotted(who, what, what_to_type(question) if isinstance(question, Roll) else "")

    def _told(self, asked: Asked) -> str:
        answer = asked.answer or ()
        if isinstance(asked.question, Choice):
            words = self._name(asked.question, str(answer))
        else:
            words = dice_in_words(tuple(map(int, answer)), asked.question)
        return labelled(self._describe(asked), words)
