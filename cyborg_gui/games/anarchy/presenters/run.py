"""The end of a run: its karma, and what each runner gets back."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.records import Fact, Value
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.anarchy.play.actions import CloseRun, unpaid
from cyborg_gui.games.anarchy.rules import advancement, damage, limits, sheet
from cyborg_gui.games.anarchy.rules.advancement import Bought, Earned
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES
from cyborg_gui.games.anarchy.rules.downtime import REFRESHES, Refresh, Rested
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import condition, karma, names
from cyborg_gui.play.roster import in_order
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.presenters.closing import (
    CardPart,
    Closing,
    ClosingCard,
    ClosingPresenter,
    ClosingText,
    ClosingTick,
    Rewards,
)
from cyborg_gui.ui.presenters.fixed_grid import FixedGrid, named_values

_DYING = ".dying"
_PAY_KEY = "anarchy.pay"


class _Pay(Value, frozen=True):
    """What the GM has set for a run so far. With no ``karma``, it pays the usual."""

    karma: int | None = None
    stood_out: tuple[str, ...] = ()


class RunPresenter(ClosingPresenter[Runner, dict[str, tuple[Refresh, ...]]]):
    """What is kept for each runner is what the GM withholds. At first, only the dying's cure."""

    TICKS_KEY = "anarchy.withheld"
    TICKS = dict[str, tuple[Refresh, ...]]

    KARMA_LIMITS = limits.POINTS

    def unpaid(self, mission: Mission) -> list[Runner]:
        return in_order(unpaid(self.campaign, mission))

    def verdict(self, accomplished: bool) -> CloseRun:
        withheld = {runner.id: self._withheld(runner) for runner in self.closing().waiting}
        stood_out = self._pay().stood_out
        return CloseRun(self.mission, accomplished, withheld, self.karma(), stood_out)

    def karma(self) -> int:
        """What the run pays each runner."""
        karma = self._pay().karma
        return book_of(self.campaign).scale.run if karma is None else karma

    def set_karma(self, karma: int) -> None:
        self._keep_pay(replace(self._pay(), karma=karma))

    def sources(self, closing: Closing[Runner]) -> object:
        return super().sources(closing), self._pay()

    def _pays(self) -> dict[str, _Pay]:
        """By mission, so that the GM may set it for a run that is still to play."""
        return self.campaign.drafts.get(_PAY_KEY, dict[str, _Pay]) or {}

    def _pay(self) -> _Pay:
        return self._pays().get(self.mission, _Pay())

    def _keep_pay(self, pay: _Pay) -> None:
        self.campaign.drafts.keep(_PAY_KEY, self._pays() | {self.mission: pay})

    def advice(self) -> str:
        ruling = _("The chapter says nothing of downtime. Untick what it does not get back.")
        return f"{super().advice()}\n{ruling}"

    def cards(self, closing: Closing[Runner]) -> list[ClosingCard[Runner]]:
        cards = [
            self._card(
                runner,
                self._award(runner),
                self._standing_out(runner),
                *(self._tick(runner, what) for what in REFRESHES),
            )
            for runner in closing.waiting
        ]
        paid = {fact.who.id for fact in closing.told if isinstance(fact, Rested)}
        cards += [
            self._card(
                runner,
                _balance(runner),
                self._scores(runner),
                Rewards(runner),
                *_told_of(runner, closing.told),
            )
            for runner in in_order(self.campaign.all(Runner))
            if runner.id in paid
        ]
        return cards + self.fallen()

    def _card(
        self, runner: Runner, figures: Sequence[ClosingText], *more: CardPart[Runner]
    ) -> ClosingCard[Runner]:
        book = book_of(self.campaign)
        reserves = [
            (_("Edge left"), str(sheet.edge_left(book, runner))),
            (_("Anarchy points"), str(runner.anarchy)),
        ]
        return ClosingCard(
            local(runner.name),
            [
                *figures,
                ClosingText(condition.summary(book, runner), size="caption"),
                named_values(reserves),
                *more,
            ],
        )

    def _award(self, runner: Runner) -> list[ClosingText]:
        """What the verdict will pay it."""
        stood_out = runner.id in self._pay().stood_out
        _paid, earned = advancement.award(book_of(self.campaign), runner, self.karma(), stood_out)
        return [
            ClosingText(f"+{karma.amount(earned.karma)}", "accent", "headline"),
            ClosingText(_("That will make {balance}.", balance=karma.standing(earned.left))),
        ]

    def _scores(self, runner: Runner) -> FixedGrid:
        """What karma can raise, as its prices count it."""
        book = book_of(self.campaign)
        skills = sheet.skills_of(book, runner)
        scores = []
        for attribute in ATTRIBUTES:
            plain = str(sheet.attribute(book, runner, attribute))
            shown = karma.with_bonus(book, runner, attribute) or plain
            scores.append((names.attribute(attribute), shown))
        for key in names.owned(book, runner):
            scores.append((local(skills[key].name), str(runner.skills[key])))
        return named_values(scores)

    def _standing_out(self, runner: Runner) -> ClosingTick:
        more = karma.amount(book_of(self.campaign).scale.standing_out)
        text = _("Stood out: {karma} more", gender=runner.gender, karma=more)
        ticked = runner.id in self._pay().stood_out
        change = partial(self._set_stood_out, runner.id)
        return ClosingTick(text, ticked, change, dotted(local(runner.name), text))

    def _set_stood_out(self, runner_id: str, stood_out: bool) -> None:
        pay = self._pay()
        others = tuple(each for each in pay.stood_out if each != runner_id)
        self._keep_pay(replace(pay, stood_out=(*others, runner_id) if stood_out else others))

    def _tick(self, runner: Runner, what: Refresh) -> ClosingTick:
        text = capitalised(_(names.REFRESH_NAMES[what]))
        given = what not in self._withheld(runner)
        change = partial(self._give, runner, what)
        return ClosingTick(text, given, change, dotted(local(runner.name), text))

    def _key(self, runner: Runner, what: Refresh) -> str:
        """Healing one who is dying is a decision apart, which stabilising it makes void."""
        is_cure = what == "health" and damage.is_bleeding(book_of(self.campaign), runner)
        return f"{runner.id}{_DYING}" if is_cure else runner.id

    def _withheld(self, runner: Runner) -> tuple[Refresh, ...]:
        ticks = {f"{runner.id}{_DYING}": ("health",), **self.ticks}
        return tuple(what for what in REFRESHES if what in ticks.get(self._key(runner, what), ()))

    def _give(self, runner: Runner, what: Refresh, given: bool) -> None:
        key = self._key(runner, what)
        others = tuple(each for each in self.ticks.get(key, ()) if each != what)
        self.keep_ticks(self.ticks | {key: others if given else (*others, what)})


def _balance(runner: Runner) -> list[ClosingText]:
    if runner.karma < 0:
        figure = ClosingText(karma.amount(runner.karma), "warning", "headline")
        return [figure, ClosingText(_("in debt"), "warning")]
    figure = ClosingText(karma.amount(runner.karma), "accent", "headline")
    return [figure, ClosingText(_("left to spend"))]


def _told_of(runner: Runner, told: Sequence[Fact]) -> list[ClosingText]:
    """What it got back, earned and bought."""
    accounts = (
        tell(fact)
        for fact in told
        if isinstance(fact, Rested | Earned | Bought) and fact.who.id == runner.id
    )
    return [ClosingText(account.sentence, account.tone) for account in accounts]
