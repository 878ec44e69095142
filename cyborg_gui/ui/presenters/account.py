"""An action told line by line, each with the dice that settled it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.asking import Choice, Roll
from cyborg_gui.engine.dice import dice_name, face_of
from cyborg_gui.engine.kept_answers import Asked, Kept
from cyborg_gui.engine.telling import Account, Step, Tone
from cyborg_gui.ui.presenters.questions import QuestionWords

_MOST_IN_FULL = 3
"""With more accounts than this, each that is whole takes one line."""


class ThrownDie(Struct, frozen=True):
    """An answer that a click corrects."""

    key: str
    face: str
    description: str


class AccountLine(Struct, frozen=True):
    label: str
    text: str
    tone: Tone = "plain"
    detail: str = ""
    dice: tuple[ThrownDie, ...] = ()
    is_headline: bool = False


class AccountLines:
    """Deals the answers out to the steps that name their purposes, in order."""

    def __init__(self, words: QuestionWords, answered: Sequence[Asked]) -> None:
        self._words = words
        self._left = list(answered)
        self._questions = {asked.key: asked.question for asked in answered}

    def of(self, accounts: Sequence[Account]) -> list[AccountLine]:
        """An answer that no step tells yet comes last, so that each can be corrected."""
        in_brief = sum(bool(account.steps) for account in accounts) > _MOST_IN_FULL
        lines = []
        for account in map(_under_its_headline, accounts):
            steps = [self._line(step) for step in account.steps]
            if steps and steps[0].is_headline:
                lines += steps
                continue
            one_of_many = len(accounts) > 1 and len(steps) == 1
            if account.sentence and (in_brief or one_of_many or not steps):
                dice = tuple(die for step in steps for die in step.dice)
                text = _in_brief(account) if steps else account.sentence
                detail = account.steps[0].in_full if one_of_many else ""
                if account.brief and len(dice) > 1:
                    detail = self._named(dice)
                lines.append(AccountLine("", text, account.tone, detail, dice))
                continue
            if account.sentence:
                lines.append(AccountLine("", account.title, is_headline=True))
            lines += steps
        is_unfinished = not (accounts and accounts[-1].sentence)
        return lines + [self._untold(asked, is_unfinished) for asked in self._left]

    def _named(self, dice: Sequence[ThrownDie]) -> str:
        """What each was thrown for, where no step stands beside it."""
        return ", ".join(
            f"{self._words.what(self._questions[die.key]).lower()}\u00a0{die.face}" for die in dice
        )

    def _line(self, step: Step) -> AccountLine:
        if step.is_heading:
            return AccountLine("", step.text, is_headline=True)
        dice = []
        for purpose in step.dice:
            asked = next((each for each in self._left if each.question.purpose == purpose), None)
            if asked:
                self._left.remove(asked)
                dice.append(thrown_die(self._words, asked))
        return AccountLine(step.label, capitalised(step.text), step.tone, step.detail, tuple(dice))

    def _untold(self, asked: Asked, is_unfinished: bool) -> AccountLine:
        question = asked.question
        name = local(question.who.name) if question.who else ""
        text = _("Result to come") if is_unfinished else ""
        tone: Tone = "muted"
        if isinstance(question, Choice):
            tone = "plain"
            text = self._words.answer(question, asked.answer or "")
        die = thrown_die(self._words, asked)
        return AccountLine(self._words.what(question), text, tone, name, (die,))


def _in_brief(account: Account) -> str:
    """Its title, and whatever grave thing that leaves out."""
    if account.brief:
        return account.brief
    title = account.title
    if account.tone != "bad" or len(account.steps) == 1:
        return title
    grave = [step for step in account.steps if step.tone == "bad" and step.text not in title]
    return dotted(title, *(labelled(step.label, step.text) for step in grave))


def without_heading(account: Account) -> Account:
    return replace(account, steps=tuple(step for step in account.steps if not step.is_heading))


def _under_its_headline(account: Account) -> Account:
    """Once it is whole, a headline that tells the result takes the place of its heading."""
    if account.sentence and account.steps and account.steps[0].text != account.title:
        return without_heading(account)
    return account


def kept_line(words: QuestionWords, kept: Kept) -> AccountLine:
    """Dice that have been thrown, and that the account has not come to yet."""
    roll = kept.question
    assert isinstance(roll, Roll) and isinstance(kept.answer, tuple)
    text = words.answer(roll, kept.answer)
    name = local(roll.who.name) if roll.who else ""
    detail = dotted(name, dice_name(roll), _("already thrown, and kept"))
    return AccountLine(words.what(roll), text, "muted", detail)


def headline(text: str) -> list[AccountLine]:
    """One line, or none for no text."""
    return [AccountLine("", text, is_headline=True)] if text else []


def thrown_die(words: QuestionWords, asked: Asked) -> ThrownDie:
    question = asked.question
    answer = asked.answer or ()
    face = "…" if isinstance(question, Choice) else face_of(tuple(map(int, answer)), question)
    description = labelled(words.in_a_line(asked), words.answer(question, answer))
    return ThrownDie(asked.key, face, description)
