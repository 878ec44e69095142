"""The end of an adventure: its points for the whole party, and what each buys with them."""

from collections.abc import Sequence
from functools import partial

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.records import Fact
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.simulacres.play.adventures import Award, unpaid
from cyborg_gui.games.simulacres.rules import advancement
from cyborg_gui.games.simulacres.rules.advancement import Advanced, Awarded
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording import condition, names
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
from cyborg_gui.ui.presenters.fixed_grid import named_values


class AdventurePresenter(ClosingPresenter[Hero, set[str]]):
    """What is ticked is the ids of those who were heroic."""

    TICKS_KEY = "simulacres.heroic"
    TICKS = set[str]

    def unpaid(self, mission: Mission) -> list[Hero]:
        return unpaid(self.campaign, mission)

    def verdict(self, accomplished: bool) -> Award:
        return Award(self.mission, accomplished, tuple(sorted(self.ticks)))

    def cards(self, closing: Closing[Hero]) -> list[ClosingCard[Hero]]:
        cards = [self._before(hero) for hero in closing.waiting]
        for fact in closing.told:
            if isinstance(fact, Awarded) and (hero := self.campaign.find(Hero, fact.who.id)):
                cards.append(self._after(hero, closing.told))
        return cards + self.fallen()

    def _card(self, hero: Hero, *more: CardPart[Hero]) -> ClosingCard[Hero]:
        book = book_of(self.campaign)
        standing = dotted(local(hero.profession), condition.summary(book, hero))
        points = names.adventure_points(advancement.purse(book, hero))
        return ClosingCard(
            local(hero.name),
            [
                ClosingText(standing, size="caption"),
                ClosingText(points, "accent", "headline"),
                named_values(names.talents(book, hero)),
                *more,
            ],
        )

    def _before(self, hero: Hero) -> ClosingCard[Hero]:
        pay = _(
            "It earns {won} PA, or {lost} if the adventure failed.",
            won=advancement.PAY,
            lost=advancement.PAY_IF_FAILED,
        )
        heroism = ClosingTick(
            _("Heroism: 1 PA more"),
            hero.id in self.ticks,
            partial(self._set_heroic, hero.id),
            dotted(local(hero.name), _("heroism")),
        )
        return self._card(hero, ClosingText(pay, "muted"), heroism)

    def _after(self, hero: Hero, told: Sequence[Fact]) -> ClosingCard[Hero]:
        earned_and_spent = [
            ClosingText(tell(fact).sentence, "good")
            for fact in told
            if isinstance(fact, Awarded | Advanced) and fact.who.id == hero.id
        ]
        return self._card(hero, Rewards(hero), *earned_and_spent)

    def _set_heroic(self, hero_id: str, heroic: bool) -> None:
        self.keep_ticks(self.ticks | {hero_id} if heroic else self.ticks - {hero_id})
