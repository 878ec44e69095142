"""A test, a duel, a friendly contest or a resistance, for anyone."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted, share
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
from cyborg_gui.ui.presenters.tests import BaseTestsPresenter
from cyborg_gui.ui.presenters.tiles import TileText

Mode: TypeAlias = Literal["test", "duel", "contest", "resist"]
EVERYONE = "*"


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
        self._contest_energy: Energy = ENERGIES[0]
        self.common_tests: list[TileText] = []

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
        self._contest_energy = energy
        self.edited()

    def set_tester(self, id_: str) -> None:
        self.first.who = id_
        self.passive.who = id_

    def roll_common_test(self, id_: str) -> None:
        """With the difficulties and the energy that are set."""
        test = book_of(self.campaign).tests[id_]
        self.first.set_formula(test.formula)
        self.refresh()
        if isinstance(self.action, TakeTest):
            self._referee.start(replace(self.action, name=test.name))

    def forget_spending(self) -> None:
        for draft in (self.first, self.second, self.passive, self.active):
            draft.forget_spending()

    def plan(self) -> Action | None:
        figures = figures_at_hand(self.campaign, GAME.rules)
        people = {id_: local(being.name) for id_, being in figures.items()}
        party = [id_ for id_, being in figures.items() if being.who.player]
        offered = {id_: people[id_] for id_ in party}
        if len(party) > 1 and self.mode in ("test", "resist"):
            offered[EVERYONE] = _("The whole party")
        lead = self.drafts_in_view()[0]
        lead.offer(offered | people)
        if not lead.who:
            return None
        ids = party if lead.who == EVERYONE else [lead.who]
        beings = [figures[id_] for id_ in ids]
        self.second.offer({id_: name for id_, name in people.items() if id_ != ids[0]})
        book = book_of(self.campaign)
        if self.mode == "test":
            return self._test(book, beings)
        if self.mode == "resist":
            return self._resistance(book, beings)
        return self._duel(book, beings[0], figures[self.second.who]) if self.second.who else None

    def _test(self, book: Book, beings: Sequence[Being]) -> TakeTest | None:
        refused = self.first.assess(book, beings)
        attempt = self.first.attempt
        tests = list(book.tests.values())
        self.common_tests = tiles_of(book, beings[0], tests, attempt.difficulty)
        if refused and len(beings) == 1:
            return None
        return TakeTest(tuple(being.id for being in beings), attempt, secret=self.secret)

    def _resistance(self, book: Book, beings: Sequence[Being]) -> Resist | None:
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
        if refused:
            return None
        return Resist(tuple(being.id for being in beings), first, then, secret=self.secret)

    def _duel(self, book: Book, one: Being, other: Being) -> Duel | None:
        friendly = self._contest_energy if self.mode == "contest" else None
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
        if any(refusals):
            return None
        attempts = self.first.attempt, self.second.attempt
        return Duel((one.id, other.id), attempts, friendly, self.secret)
