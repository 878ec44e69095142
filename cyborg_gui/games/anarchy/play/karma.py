"""Spending karma. ``mission`` is the run whose log gets it, if not the one under way."""

from cyborg_gui.engine.records import Fact, Outcome
from cyborg_gui.games.anarchy.play.team import self_contained
from cyborg_gui.games.anarchy.rules import advancement
from cyborg_gui.games.anarchy.rules.fighters import Purchase, Runner
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.store.campaign import Campaign


def spend(
    campaign: Campaign, runner_id: str, purchase: Purchase, mission: str | None = None
) -> None:
    runner, fact = advancement.buy(book_of(campaign), campaign.get(Runner, runner_id), purchase)
    _save(campaign, runner, fact, mission)


def refund_last(campaign: Campaign, runner_id: str, mission: str | None = None) -> None:
    runner, fact = advancement.refund_last(book_of(campaign), campaign.get(Runner, runner_id))
    _save(campaign, runner, fact, mission)


def _save(campaign: Campaign, runner: Runner, fact: Fact, mission: str | None) -> None:
    runner = self_contained(book_of(campaign), runner)
    with campaign.change() as change:
        change.apply(Outcome((runner,), (fact,), mission=mission))
