"""One field that starts an action and then takes each die it asks for, or corrects one."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.asking import Answer, Choice
from cyborg_gui.engine.dice import is_a_count, read_dice
from cyborg_gui.engine.kept_answers import Asked
from cyborg_gui.engine.telling import tell
from cyborg_gui.play.action import Action
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.referee import Referee
from cyborg_gui.reports.present_names import PresentNames
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.history import UndoStep
from cyborg_gui.store.log import Entry, Search
from cyborg_gui.ui.presenters.account import (
    AccountLine,
    AccountLines,
    headline,
    kept_line,
    without_heading,
)
from cyborg_gui.ui.presenters.prompt import BaseRollPresenter, Prompt, choose_nothing
from cyborg_gui.ui.presenters.questions import QuestionWords


class Offer(Struct, frozen=True):
    """What a screen has set up for the die field to start."""

    action: Action | None = None
    verb: str = ""
    outlook: str = ""
    """The odds of the whole action, in place of its first die's; or why there is no action."""


class RollPresenter(BaseRollPresenter):
    """For the actions of the referee."""

    def __init__(
        self,
        campaign: Campaign,
        game: AnyGame,
        referee: Referee,
        offer: Callable[[], Offer] = Offer,
    ) -> None:
        super().__init__(QuestionWords(campaign, game))
        self._campaign = campaign
        self._game = game
        self._referee = referee
        self._offer = offer
        self._correction: UndoStep | None = None
        """The step that corrected a finished action from here, which Escape takes back."""
        self._waited_at: UndoStep | None = None
        """The campaign's last step when an action was last shown in progress."""
        self._was_waiting = False
        self._result: UndoStep | None = None
        """The step of the action whose last die was given here."""

    @property
    def is_asking(self) -> bool:
        return self._referee.in_progress or self._corrected() is not None

    @property
    def _is_asked_in_place(self) -> bool:
        """A die has one field. The window of a correction has no panel but this one."""
        waiting = self._referee.waiting_action()
        return bool(waiting and waiting.is_asked_in_place) and not self._referee.IS_A_REHEARSAL

    def prompt(self) -> Prompt:
        # The window of a correction has its own way out.
        return replace(self._prompt(), can_give_up=not self._referee.IS_A_REHEARSAL)

    def _prompt(self) -> Prompt:
        referee = self._referee
        if self._is_asked_in_place:
            return Prompt(has_entry=False, stakes=_("Finish or close the roll below first."))
        if corrected := self._corrected():
            return self._asking(corrected)
        self.correcting = ""
        if referee.waiting:
            prompt = self._asking(referee.waiting)
            if referee.interrupted_by:
                return replace(prompt, whose=dotted(_("Resumed"), prompt.whose))
            return prompt
        if objection := referee.objection:
            return Prompt(
                whose=_("The dice are kept"),
                what=_("On hold"),
                stakes=objection.in_words(),
                stakes_tone="warning",
                verb="" if objection.is_final else _("Go on"),
                asking=True,
                subject=objection,
            )
        if referee.in_progress:
            return Prompt(
                has_entry=not referee.IS_A_REHEARSAL,
                whose=_("No die is left to roll"),
                what=_("Result"),
                stakes=_("Enter applies it."),
                verb=_("Apply"),
                asking=True,
                subject="result",
            )
        return self._offered(self._offer())

    def lines(self, entries: Sequence[Entry]) -> list[AccountLine]:
        """The action in progress so far, or just ended here; or else these entries of the log."""
        referee = self._referee
        self._notice_the_end()
        if referee.in_progress:
            return [] if self._is_asked_in_place else self._lines_so_far()
        if self.has_result:
            entries = self._campaign.log.last_action(Search())
        return self._lines_of(entries)

    def _lines_of(self, entries: Sequence[Entry]) -> list[AccountLine]:
        names = PresentNames(self._campaign, self._game)
        accounts = [tell(names.entry(entry).fact) for entry in entries]
        return AccountLines(self._words, self._referee.dice_of(entries)).of(accounts)

    @property
    def has_result(self) -> bool:
        """Whether an action that waited here has ended, and nothing has happened since."""
        self._notice_the_end()
        return self._result is not None and self._result == self._campaign.history.to_undo()

    def forget_result(self) -> None:
        self._result = None
        self._was_waiting = False

    def _notice_the_end(self) -> None:
        if self._referee.in_progress:
            self._result = None
            self._waited_at = self._campaign.history.to_undo()
        elif self._was_waiting and self._referee.correctable():
            last = self._campaign.history.to_undo()
            self._result = None if last == self._waited_at else last
        self._was_waiting = self._referee.in_progress and not self._is_asked_in_place

    def _lines_so_far(self) -> list[AccountLine]:
        """An interruption is told last, so that its result is in view when the roll comes back."""
        referee = self._referee
        waiting = referee.waiting_action()
        accounts = referee.so_far().accounts()
        if waiting and len(waiting.cast.actors) == len(accounts) == 1:  # The panel names it.
            accounts = [without_heading(accounts[0])]
        lines = AccountLines(self._words, referee.correctable()).of(accounts)
        lines += [kept_line(self._words, kept) for kept in referee.kept_for_later()]
        if waiting and type(waiting) is not type(self._offer().action):
            cast = self._words.cast(waiting.cast) if waiting.cast.targets else ""
            intent = waiting.intent(self._campaign)
            if intent and referee.waiting and not lines:  # It takes the place of the advice.
                lines.append(AccountLine("", self._words.how_to_answer(referee.waiting), "muted"))
            lines[:0] = headline(intent or cast)
        if referee.interrupted_by:
            told = [tell(entry.fact) for entry in self._campaign.log.last_action(Search())]
            lines += [*headline(_("Meanwhile")), *AccountLines(self._words, ()).of(told)]
        return lines

    def answered(self) -> Sequence[Asked]:
        return self._referee.correctable()

    def read(self, typed: str) -> Callable[[], None]:
        referee = self._referee
        asked = self._awaited()
        action = None if self.is_asking else self._offer().action
        if action:
            asked = referee.first_question(action)
        if asked is None or isinstance(asked.question, Choice):
            if typed:
                why = referee.objection.in_words() if referee.objection else ""
                raise UserError(f"{why} {_('No die is awaited.')}".strip())
            if action:
                return partial(referee.start, action)
            return choose_nothing if asked else referee.confirm
        roll = asked.question
        dice = read_dice(typed, roll) if typed else referee.dice.answer(roll)
        counted = bool(typed) and is_a_count(typed, roll)
        if action:
            return partial(referee.start, action, dice, counted)
        return partial(self._answer, asked, dice, counted)

    def press(self) -> None:
        """The button, with nothing typed: an action leaves its first die to whoever rolls it."""
        if self._referee.objection and not self._corrected():
            self._referee.overrule()
        elif self.is_asking:
            self.read("")()
        elif action := self._offer().action:
            self._referee.start(action)

    def choose(self, option: str) -> None:
        if asked := self._awaited():
            self._answer(asked, option)

    def roll_the_rest(self) -> None:
        self._referee.roll_the_rest()

    def escape(self) -> None:
        """Out of a correction if there is one, with the die as it was; else out of the action."""
        gesture = self._referee.last_gesture
        last_step = self._campaign.history.to_undo()
        if gesture and gesture.corrects and not self._corrected():
            self._referee.take_back()
        elif last_step and last_step == self._correction and not self.is_asking:
            self._campaign.undo()
        else:
            self.give_up()

    def give_up(self) -> None:
        if self._corrected():
            self.correcting = ""
        elif self._referee.in_progress:
            self._referee.cancel()

    def _answer(self, asked: Asked, answer: Answer, counted: bool = False) -> None:
        was_finished = not self._referee.in_progress
        before = self._campaign.history.to_undo()
        self.correcting = ""
        self._referee.answer(asked.key, answer, counted)
        after = self._campaign.history.to_undo()
        self._correction = after if was_finished and after != before else None

    def _awaited(self) -> Asked | None:
        return self._corrected() or self._referee.waiting

    def _asking(self, asked: Asked) -> Prompt:
        waiting = self._referee.waiting_action()
        prompt = self._awaiting(asked)
        offer = self._offer()
        is_first_throw = not (self._referee.correctable() or asked.thrown or asked.outdated)
        if waiting and waiting == offer.action and is_first_throw:
            prompt = replace(prompt, stakes=offer.outlook or prompt.stakes)
        return replace(prompt, subject=(prompt.subject, waiting and waiting.cast))

    def _offered(self, offer: Offer) -> Prompt:
        if offer.action is None:
            return Prompt(stakes=offer.outlook)
        asked = self._referee.first_question(offer.action)
        # Once anything has been logged, even the same question is another roll.
        subject = (asked and asked.key, offer.action.cast, self._campaign.log.next_id())
        if asked is None:
            return Prompt(what=offer.verb, stakes=offer.outlook, verb=offer.verb, subject=subject)
        prompt = self._of_question(asked, self._referee.is_typed(asked.question))
        stakes = offer.outlook or prompt.stakes
        return replace(prompt, stakes=stakes, verb=offer.verb, subject=subject)


class SideRollPresenter(RollPresenter):
    """For a panel beside a list, which stays as it is while a roll waits in the strip below."""

    @property
    def is_asking(self) -> bool:
        return super().is_asking and not self._is_asked_in_place

    def prompt(self) -> Prompt:
        return Prompt() if self._is_asked_in_place else super().prompt()

    def lines(self, entries: Sequence[Entry]) -> list[AccountLine]:
        return self._lines_of(entries) if self._is_asked_in_place else super().lines(entries)
