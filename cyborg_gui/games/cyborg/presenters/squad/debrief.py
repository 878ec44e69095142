"""The debrief: what awaits each cyborg, and afterwards how it has changed."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import capitalised, number
from cyborg_gui.games.cyborg.play.debriefing import Debrief, unpaid
from cyborg_gui.games.cyborg.rules import promotion
from cyborg_gui.games.cyborg.rules.debrief import Debriefed, Shift, Wishes, for_surgery
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.wording import careers, condition, debriefs
from cyborg_gui.play.referee import Referee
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
from cyborg_gui.ui.presenters.fixed_grid import FixedGrid
from cyborg_gui.ui.presenters.grid import Cell, Column

_Wish = Literal["operate_again", "choose_skills", "sacrifice"]


class DebriefPresenter(ClosingPresenter[Cyborg, dict[str, Wishes]]):
    TICKS_KEY = "cyborg.debrief_wishes"
    TICKS = dict[str, Wishes]

    def unpaid(self, mission: Mission) -> list[Cyborg]:
        return unpaid(self.campaign, mission)

    def verdict(self, accomplished: bool) -> Debrief:
        return Debrief(self.mission, accomplished, self.ticks)

    def amend(self, referee: Referee) -> None:
        if waiting := self._waiting(referee):
            referee.amend(self.verdict(waiting.accomplished))

    def follow(self, referee: Referee) -> bool:
        waiting = self._waiting(referee)
        if waiting is None or waiting.wishes == self.ticks:
            return False
        self.ticks = waiting.wishes
        return True

    def _waiting(self, referee: Referee) -> Debrief | None:
        action = referee.waiting_action()
        return action if isinstance(action, Debrief) and action.mission == self.mission else None

    def cards(self, closing: Closing[Cyborg]) -> list[ClosingCard[Cyborg]]:
        settled = {fact.who.id: fact for fact in closing.so_far if isinstance(fact, Debriefed)}
        cards = []
        for cyborg in closing.waiting:
            fact = settled.get(cyborg.id)
            parts = self._after(fact) if fact else self._before(cyborg)
            cards.append(ClosingCard(local(cyborg.name), list(parts)))
        return cards + [
            ClosingCard(local(fact.who.name), [*self._after(fact), *self._rewards(fact)])
            for fact in closing.told
            if isinstance(fact, Debriefed)
        ]

    def _before(self, cyborg: Cyborg) -> Iterator[CardPart[Cyborg]]:
        book = book_of(self.campaign)
        yield ClosingText(careers.totals(cyborg), size="caption")
        yield ClosingText(condition.summary(book, cyborg))
        if cyborg.dead:
            yield ClosingText(_("It will go to the memorial.", gender=cyborg.gender), "muted")
            return
        wishes = self.ticks.get(cyborg.id, Wishes())
        wish = partial(self._wish, cyborg.id)
        if places := for_surgery(book, cyborg):
            yield ClosingText(labelled(_("Surgery"), ", ".join(map(careers.place, places))), "bad")
        if cyborg.lost:
            yield ClosingTick(
                _("Operate again"), wishes.operate_again, partial(wish, "operate_again")
            )
        if rank := promotion.earned_at(book, cyborg, cyborg.missions + 1):
            ahead = _(
                "If accomplished: {rank} ({gains}).",
                rank=local(rank.name),
                gains=careers.rank_brings(rank),
            )
            yield ClosingText(ahead, "accent")
            if rank.new_skills:
                choose = partial(wish, "choose_skills")
                yield ClosingTick(_("Choose the skills"), wishes.choose_skills, choose)
        if warning := careers.end_is_near(cyborg.missions):
            yield ClosingText(capitalised(warning), "warning")
            yield ClosingTick(_("A suicide mission"), wishes.sacrifice, partial(wish, "sacrifice"))

    def _after(self, fact: Debriefed) -> Iterator[CardPart[Cyborg]]:
        for event in debriefs.events(fact):
            yield ClosingText(labelled(event.label, event.text), event.tone)
        if fact.shifts:
            yield _before_and_after(fact.shifts)

    def _rewards(self, fact: Debriefed) -> Iterator[CardPart[Cyborg]]:
        if cyborg := self.campaign.find(Cyborg, fact.who.id):
            yield Rewards(cyborg)

    def _wish(self, cyborg_id: str, wish: _Wish, wanted: bool) -> None:
        wishes = replace(self.ticks.get(cyborg_id, Wishes()), **{wish: wanted})
        self.keep_ticks(self.ticks | {cyborg_id: wishes})


def _before_and_after(shifts: Sequence[Shift]) -> FixedGrid:
    muted = partial(Cell, tone="muted", align="right")
    rows = [(Cell(), muted(_("before")), muted(_("after")))]
    for shift in shifts:
        after = Cell(number(shift.after), tone="good", bold=True, align="right")
        rows.append((Cell(careers.shifted(shift)), muted(number(shift.before)), after))
    return FixedGrid((Column(width=20, stretch=True), Column(width=50), Column(width=44)), rows)
