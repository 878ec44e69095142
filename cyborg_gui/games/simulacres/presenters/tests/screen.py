"""A test, a duel, a friendly contest or a resistance, for anyone."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import Text, capitalised, dotted, share
from cyborg_gui.engine.shortlist import Shortlist, left_out
from cyborg_gui.games.simulacres.game import GAME
from cyborg_gui.games.simulacres.play.actions import Duel, Resist, TakeTest
from cyborg_gui.games.simulacres.presenters.stakes import stake_line
from cyborg_gui.games.simulacres.presenters.tests.attempt import AttemptDraft
from cyborg_gui.games.simulacres.presenters.tests.tiles import tiles_of
from cyborg_gui.games.simulacres.rules import contests, trials
from cyborg_gui.games.simulacres.rules.beings import Being
from cyborg_gui.games.simulacres.rules.book import ENERGIES, Book, Energy, Formula
from cyborg_gui.games.simulacres.rules.trials import Stake
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.play.action import Action
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.choices import figures_at_hand
from cyborg_gui.ui.presenters.roll import Offer
from cyborg_gui.ui.presenters.tests import BaseTestsPresenter
from cyborg_gui.ui.presenters.tiles import TileText

Mode: TypeAlias = Literal["test", "duel", "contest", "resist"]
EVERYONE = "*"
GROUP = "+"
"""Those of a waiting test that was begun for several figures of a fight."""


class TrialsPresenter(BaseTestsPresenter):
    def __init__(self, campaign: Campaign, referee: Referee) -> None:
        super().__init__(campaign)
        self._referee = referee
        self.mode: Mode = "test"
        self.first = AttemptDraft(self.edited, Formula("body", "perception"))
        self.second = AttemptDraft(self.edited, Formula("body", "action"))
        self.passive = AttemptDraft(self.edited, Formula(means="resistance"), resisting=True)
        self.active = AttemptDraft(self.edited, Formula(means="desire"), resisting=True)
        self.aware = True
        """Whether an active resistance follows a passive one that fails."""
        self.contest_energy: Energy = ENERGIES[0]
        self.common_tests: list[TileText] = []
        self._waiting: TakeTest | Duel | Resist | None = None
        """The test that waits for its dice, which the forms then show and change."""
        self._described: TakeTest | Duel | Resist | None = None
        """What the forms describe, even if it would be refused."""
        self._refused: Sequence[str] = ()

    def modes(self) -> dict[Mode, str]:
        return {
            "test": _("Test"),
            "duel": _("Duel"),
            "contest": _("Friendly contest"),
            "resist": _("Resist"),
        }

    def energies(self) -> dict[Energy, str]:
        return {key: names.score(key) for key in ENERGIES}

    def drafts_in_view(self) -> list[AttemptDraft]:
        if self.mode == "resist":
            return [self.passive, self.active]
        return [self.first] if self.mode == "test" else [self.first, self.second]

    def verb(self) -> str:
        return _("Compare") if self.mode == "contest" else _("Roll")

    def set_mode(self, mode: Mode) -> None:
        self.mode = mode
        self.edited()

    def set_aware(self, aware: bool) -> None:
        self.aware = aware
        self.edited()

    def set_contest_energy(self, energy: Energy) -> None:
        self.contest_energy = energy
        self.edited()

    def set_tester(self, id_: str) -> None:
        if id_:
            self.first.pick(id_)
            self.passive.pick(id_)

    def roll_common_test(self, id_: str) -> None:
        """With the difficulties and the energy that are set."""
        test = book_of(self.campaign).tests[id_]
        self.first.set_formula(test.formula)
        self.refresh()
        if not isinstance(self.action, TakeTest):
            return
        named = replace(self.action, name=test.name)
        if self._waiting:
            self._referee.amend(named)
        else:
            self._referee.start(named)

    def forget_spending(self) -> None:
        if self._waiting is None:
            for draft in (self.first, self.second, self.passive, self.active):
                draft.forget_spending()

    def offer(self) -> Offer:
        if self._refused:
            return Offer(outlook=capitalised(names.problems(self._refused)))
        return super().offer()

    def follow(self, waiting: Action | None) -> None:
        if isinstance(waiting, Resist) and waiting.affliction:
            waiting = None  # An affliction sets its own test.
        if not isinstance(waiting, TakeTest | Duel | Resist):
            self._waiting = None
        elif waiting != self._waiting:
            self._waiting = waiting
            self._take_up(waiting)

    def carry_to(self, referee: Referee) -> None:
        """A test may become a duel, or be refused: its dice are kept all the same."""
        if self._waiting and self._described and self._described != self._waiting:
            self._waiting = self._described
            referee.amend(self._described)

    def _take_up(self, waiting: TakeTest | Duel | Resist) -> None:
        self.secret = waiting.secret
        who = waiting.who[0] if len(waiting.who) == 1 else GROUP
        if isinstance(waiting, TakeTest):
            self.mode = "test"
            self.first.pick(who)
            self.first.take_up(waiting.attempt)
        elif isinstance(waiting, Duel):
            self.mode = "contest" if waiting.friendly else "duel"
            self.contest_energy = waiting.friendly or self.contest_energy
            drafts = self.first, self.second
            for draft, id_, attempt in zip(drafts, waiting.who, waiting.attempts, strict=True):
                draft.pick(id_)
                draft.take_up(attempt)
        else:
            self.mode = "resist"
            self.passive.pick(who)
            self.passive.take_up(waiting.first)
            self.aware = waiting.then is not None
            self.active.take_up(waiting.then or self.active.attempt)

    def plan(self) -> Action | None:
        self._refused = ()
        self._described = self._describe()
        return None if self._refused else self._described

    def _describe(self) -> TakeTest | Duel | Resist | None:
        figures = figures_at_hand(self.campaign, GAME.rules)
        people = {id_: local(being.name) for id_, being in figures.items()}
        party = [id_ for id_, being in figures.items() if being.who.player]
        offered = {id_: people[id_] for id_ in party}
        lead = self.drafts_in_view()[0]
        group = [id_ for id_ in self._waiting.who if id_ in figures] if self._waiting else []
        if self.mode in ("test", "resist"):
            if len(party) > 1:
                offered[EVERYONE] = _("The whole party")
            if lead.who == GROUP and group == party:
                lead.who = EVERYONE
            elif lead.who == GROUP and group:
                offered[GROUP] = ", ".join(people[id_] for id_ in group)
        folded = left_out(book_of(self.campaign), figures)
        lead.offer(Shortlist(offered | people, folded))
        if not lead.who:
            return None
        ids = {EVERYONE: party, GROUP: group}.get(lead.who, [lead.who])
        beings = [figures[id_] for id_ in ids]
        rivals = {id_: name for id_, name in people.items() if id_ != ids[0]}
        self.second.offer(Shortlist(rivals, folded))
        book = book_of(self.campaign)
        if self.mode == "test":
            return self._test(book, beings)
        if self.mode == "resist":
            return self._resistance(book, beings)
        return self._duel(book, beings[0], figures[self.second.who]) if self.second.who else None

    def _test(self, book: Book, beings: Sequence[Being]) -> TakeTest:
        refused = self.first.assess(book, beings)
        attempt = self.first.attempt
        tests = list(book.tests.values())
        self.common_tests = tiles_of(book, beings[0], tests, attempt.difficulty)
        if len(beings) == 1:
            self._refused = refused
        waiting = self._waiting
        name: Text = ""
        if isinstance(waiting, TakeTest) and waiting.attempt.formula == attempt.formula:
            name = waiting.name
        return TakeTest(tuple(being.id for being in beings), attempt, name, self.secret)

    def _resistance(self, book: Book, beings: Sequence[Being]) -> Resist:
        active = self.active
        refused = self.passive.assess(book, beings) + active.assess(book, beings)
        detail = dotted(active.odds.detail, _("less the first ME"))
        active.odds = replace(active.odds, detail=detail)
        first = self.passive.attempt
        then = active.attempt if self.aware else None
        if then is None:
            active.warning = ""
        elif contests.cannot_pay_both(book, beings[0], first, then):
            unpaid = _(
                "The passive test leaves too few points: this one will go without its energy."
            )
            active.warning = f"{active.warning} {unpaid}".strip()
        self._refused = refused
        return Resist(tuple(being.id for being in beings), first, then, secret=self.secret)

    def _duel(self, book: Book, one: Being, other: Being) -> Duel:
        friendly = self.contest_energy if self.mode == "contest" else None
        drafts = self.first, self.second
        refusals = [
            draft.assess(book, [being], energy=not friendly, duel=True)
            for draft, being in zip(drafts, (one, other), strict=True)
        ]
        stakes = [trials.stake(book, draft.being, draft.attempt) for draft in drafts]
        for side, draft in enumerate(drafts):
            if friendly:
                stake = Stake(contests.friendly_value(book, draft.being, draft.attempt, friendly))
                headline = _("No dice, and no cost")
            else:
                stake = stakes[side]
                chance = trials.chance(book, stake, stakes[1 - side])
                headline = _("{chance} to win", chance=share(chance))
            draft.odds = stake_line(book, stake, refusals[side], headline)
        self._refused = refusals[0] or refusals[1]
        attempts = self.first.attempt, self.second.attempt
        return Duel((one.id, other.id), attempts, friendly, self.secret)
