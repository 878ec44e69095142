"""The dice of one step of the wizard, as the roll panel asks for them."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, local
from cyborg_gui.engine.asking import Answer, Choice, Question
from cyborg_gui.engine.dice import read_dice
from cyborg_gui.engine.kept_answers import Asked
from cyborg_gui.engine.records import Who
from cyborg_gui.engine.telling import Account
from cyborg_gui.games.cyborg.play.character_draft import CyborgDraft
from cyborg_gui.games.cyborg.presenters.wizard.step import DiceStep
from cyborg_gui.games.cyborg.rules.book import Skill
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.log import Entry
from cyborg_gui.ui.presenters.account import AccountLine, AccountLines
from cyborg_gui.ui.presenters.prompt import BaseRollPresenter, Prompt, choose_nothing
from cyborg_gui.ui.presenters.questions import QuestionWords


class _DraftWords(QuestionWords):
    """The cyborg is not in the campaign yet: its name, player and skills are the draft's."""

    def __init__(self, draft: CyborgDraft, game: AnyGame) -> None:
        super().__init__(draft.campaign, game)
        self._draft = draft

    def whose(self, question: Question, typed: bool) -> str:
        who = self._draft.character.who
        named = replace(who, name=local(who.name).strip() or _("the new cyborg"))
        return super().whose(replace(question, who=named), typed)

    def player_of(self, who: Who) -> str:
        return local(self._draft.character.player)

    def answer(self, question: Question, answer: Answer) -> str:
        for skill in self._draft.character.invented:
            if skill.id == answer:
                return local(skill.name)
        return super().answer(question, answer)


class StepRolls(BaseRollPresenter):
    """After the step's last die, Enter calls ``go_on``."""

    def __init__(self, step: DiceStep, game: AnyGame, go_on: Callable[[], None]) -> None:
        super().__init__(_DraftWords(step.draft, game))
        self._step = step
        self._draft = step.draft
        self._go_on = go_on
        self._after_a_correction: Sequence[Asked] | None = None

    @property
    def is_asking(self) -> bool:
        return self._awaited() is not None

    @property
    def can_invent_a_skill(self) -> bool:
        asked = self._awaited()
        return asked is not None and asked.question.purpose == "skill"

    def answered(self) -> Sequence[Asked]:
        return self._step.thrown()

    def prompt(self) -> Prompt:
        if not self._corrected():
            self.correcting = ""
        if asked := self._awaited():
            # The wizard's own "Give up" is in view, and there is no smaller thing to give up.
            return replace(self._awaiting(asked), can_give_up=False)
        return Prompt(
            whose=_("No die is left to roll"),
            what=_("All settled"),
            stakes=_("Enter goes to the next step. A click on a die corrects it."),
            has_entry=False,
            just_ended=True,
        )

    def lines(self, entries: Sequence[Entry]) -> list[AccountLine]:
        so_far = Account("", steps=tuple(self._step.told()))
        return AccountLines(self._words, self.answered()).of([so_far])

    def read(self, typed: str) -> Callable[[], None]:
        asked = self._awaited()
        if asked is None or isinstance(asked.question, Choice):
            if typed:
                raise UserError(_("No die is awaited."))
            return choose_nothing if asked else self._go_on
        roll = asked.question
        dice = read_dice(typed, roll) if typed else self._draft.dice.answer(roll)
        return partial(self._answer, asked, dice)

    def press(self) -> None:
        self.read("")()

    def choose(self, option: str) -> None:
        if asked := self._awaited():
            self._answer(asked, option)

    def invent_skill(self, skill: Skill) -> None:
        if asked := self._awaited():
            self.correcting = ""
            self._draft.invent_skill(asked.key, skill)

    def roll_the_rest(self) -> None:
        self._draft.roll_the_rest(self._step.STAGE)

    def escape(self) -> None:
        """Out of a correction, even one just made, with the die as it was. Never out of a draft."""
        if not self.correcting and self._after_a_correction == self.answered():
            self._draft.undo()
        self._after_a_correction = None
        self.give_up()

    def give_up(self) -> None:
        self.correcting = ""

    def _awaited(self) -> Asked | None:
        return self._corrected() or self._step.awaited()

    def _answer(self, asked: Asked, answer: Answer) -> None:
        self.correcting = ""
        self._draft.answer(asked.key, answer)
        self._after_a_correction = None if asked.answer is None else self.answered()
