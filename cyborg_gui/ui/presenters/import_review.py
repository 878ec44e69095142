"""What was understood in the GM's files, and what to do where the campaign already has it."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from cyborg_gui.core.language import N_, _, labelled
from cyborg_gui.core.text import dotted
from cyborg_gui.exchange.bundle import section_of
from cyborg_gui.exchange.importing import Decision, Item, Plan, plan_import
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import Info
from cyborg_gui.ui.presenters.cards import Card

DECISIONS: dict[Decision, str] = {
    "keep": N_("Keep mine"),
    "replace": N_("Replace mine"),
    "both": N_("Keep both"),
}
DECISIONS_FOR_ALL: dict[Decision, str] = {
    "keep": N_("Keep all mine"),
    "replace": N_("Replace them all"),
    "both": N_("Keep both, for all"),
}


class Conflict(Struct, frozen=True):
    name: str
    comparison: str
    can_keep_both: bool


class ImportReview:
    """Nothing changes until ``apply``. A file that cannot be read raises ``UserError`` at once."""

    def __init__(self, campaign: Campaign, game: AnyGame, paths: Sequence[Path]) -> None:
        self._campaign = campaign
        self._game = game
        self.selected = ""
        self._adopt(plan_import(campaign, game, paths))

    @property
    def sources(self) -> str:
        return ", ".join(bundle.source for bundle in self._plan.bundles)

    @property
    def is_decided(self) -> bool:
        return not self._plan.undecided()

    def follow_campaign(self) -> None:
        """If the campaign has changed under the plan, the files are compared with it again."""
        if self._planned_at != self._last_step():
            self._adopt(Plan(self._campaign, self._game, self._plan.bundles))

    def cards(self) -> list[Card]:
        return [self._card(id_, item) for id_, item in self._items.items()]

    def summary(self) -> str:
        lines = self._plan.summary()
        if undecided := self._plan.undecided():
            lines.insert(0, _("{n} still to decide.", n=len(undecided)))
        return "\n\n".join(lines)

    def conflict(self) -> Conflict | None:
        """That of the selected item, if it has one."""
        item = self._items.get(self.selected)
        if not (item and item.existing and item.differs):
            return None
        describe = self._game.wording.describe
        sides = {_("Yours"): describe(item.existing), _("In the file"): describe(item.record)}
        comparison = "\n\n".join(labelled(side, text) for side, text in sides.items() if text)
        return Conflict(item.name, comparison, item.copyable)

    def decide(self, decision: Decision, for_all: bool = False) -> None:
        """Then select the next that waits. Of what cannot be there twice, the GM's own is kept."""
        for item in self._items.values() if for_all else [self._items[self.selected]]:
            item.decision = "keep" if decision == "both" and not item.copyable else decision
        waiting = (id_ for id_, item in self._items.items() if item.differs and not item.decision)
        self.selected = next(waiting, self.selected)

    def apply(self) -> str:
        """Gives what was done."""
        plan = self._plan
        plan.apply()
        return "\n".join(plan.summary())

    def _adopt(self, plan: Plan) -> None:
        """What needs a decision comes first, and what is already there last."""
        self._plan = plan
        self._planned_at = self._last_step()
        items = sorted(plan.items, key=lambda item: (not item.differs, item.identical))
        self._items = {str(place): item for place, item in enumerate(items)}

    def _last_step(self) -> int:
        step = self._campaign.history.to_undo()
        return step.id if step else 0

    def _card(self, id_: str, item: Item) -> Card:
        record = item.record
        section = "" if isinstance(record, Info) else _(section_of(self._game, record).label)
        return Card(
            id_,
            item.name,
            dotted(section, self._game.wording.describe(record)),
            badges=(_badge(item),),
            tone="muted" if item.identical else "plain",
        )


def _badge(item: Item) -> tuple[str, str]:
    if item.identical:
        return _("already there"), "muted"
    if not item.differs:
        return _("new"), "good"
    if item.decision:
        return _(DECISIONS[item.decision]), "accent"
    return _("to decide"), "warning"
