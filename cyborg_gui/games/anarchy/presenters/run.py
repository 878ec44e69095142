"""The end of a run: what each runner gets back."""

from functools import partial

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.anarchy.play.actions import CloseRun, unpaid
from cyborg_gui.games.anarchy.rules import damage, sheet
from cyborg_gui.games.anarchy.rules.downtime import REFRESHES, Refresh, Rested
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import condition, names
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.presenters.closing import (
    Closing,
    ClosingCard,
    ClosingPresenter,
    ClosingText,
    ClosingTick,
)
from cyborg_gui.ui.presenters.fixed_grid import named_values

_DYING = ".dying"


class RunPresenter(ClosingPresenter[Runner, dict[str, tuple[Refresh, ...]]]):
    """What is kept for each runner is what the GM withholds. At first, only the dying's cure."""

    TICKS_KEY = "anarchy.withheld"
    TICKS = dict[str, tuple[Refresh, ...]]

    def unpaid(self, mission: Mission) -> list[Runner]:
        return unpaid(self.campaign, mission)

    def verdict(self, accomplished: bool) -> CloseRun:
        withheld = {runner.id: self._withheld(runner) for runner in self.closing().waiting}
        return CloseRun(self.mission, accomplished, withheld)

    def cards(self, closing: Closing[Runner]) -> list[ClosingCard[Runner]]:
        advice = ClosingText(
            _("The chapter says nothing of downtime. Untick what it does not get back."),
            size="caption",
        )
        cards = [
            self._card(runner, advice, *(self._tick(runner, what) for what in REFRESHES))
            for runner in closing.waiting
        ]
        for fact in closing.told:
            if isinstance(fact, Rested) and (runner := self.campaign.find(Runner, fact.who.id)):
                cards.append(self._card(runner, ClosingText(tell(fact).sentence, "good")))
        return cards + self.fallen()

    def _card(self, runner: Runner, *more: ClosingText | ClosingTick) -> ClosingCard[Runner]:
        book = book_of(self.campaign)
        reserves = [
            (_("Edge left"), str(sheet.edge_left(book, runner))),
            (_("Anarchy points"), str(runner.anarchy)),
        ]
        return ClosingCard(
            local(runner.name),
            [
                ClosingText(condition.monitors(book, runner), "accent", "headline"),
                ClosingText(condition.summary(book, runner), size="caption"),
                named_values(reserves),
                *more,
            ],
        )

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
