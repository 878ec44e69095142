"""What was understood in the GM's files, before anything is imported."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from cyborg_gui.core.language import N_, _
from cyborg_gui.core.text import dotted
from cyborg_gui.exchange.bundle import section_of
from cyborg_gui.exchange.importing import Decision, Item, Plan, plan_import
from cyborg_gui.store.records import Info
from cyborg_gui.ui.kit.buttons import button, button_for
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.labels import Label, heading
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, column, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.precaution import back_up_before
from cyborg_gui.ui.widgets.screen import Screen

_DECISIONS: dict[Decision, str] = {
    "keep": N_("Keep mine"),
    "replace": N_("Replace mine"),
    "both": N_("Keep both"),
}
_FOR_ALL: dict[Decision, str] = {
    "keep": N_("Keep all mine"),
    "replace": N_("Replace them all"),
    "both": N_("Keep both, for all"),
}


class ImportScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Import").upper())
        self.plan: Plan | None = None
        self._planned_at, self._selected = 0, ""
        self.list = CardList(CardsModel(), _("What was understood"), height=48)
        self.list.setUniformItemSizes(True)
        self.list.chosen.connect(self._choose)
        self._summary, self._both_sides = Label(wrap=True), Label(wrap=True)
        self._name = Label(face=font(20, title=True), wrap=True)
        self._one = {
            d: button(_(text), partial(self._decide, d, False)) for d, text in _DECISIONS.items()
        }
        for_all = [
            button(_(text), partial(self._decide, d, True), "chip") for d, text in _FOR_ALL.items()
        ]
        self._conflict = Panel(
            heading(_("Already there, but different"), "warning"),
            self._name,
            self._both_sides,
            Flow(*self._one.values()),
            Flow(*for_all),
        )
        self._apply = self.command(_("Import"), self._import, "Ctrl+Return")
        drop = self.command(_("Give up"), self._leave)
        aside = Panel(heading(_("What will happen")), self._summary, STRETCH)
        for panel in (aside, self._conflict):
            panel.setFixedWidth(px(360))
        body = row((self.list, 1), column(self._conflict, (aside, 1), gap=10), gap=10)
        self.lay_out(body, button_for(drop), button_for(self._apply, role="primary"), dice=False)

    def review(self, paths: Sequence[Path]) -> None:
        self.plan, self._selected = plan_import(self.campaign, self.session.game, paths), ""
        self._planned_at = self._step()

    def _step(self) -> int:
        step = self.campaign.history.to_undo()
        return step.id if step else 0

    def refresh(self) -> None:
        if self.plan and self._planned_at != self._step():  # The campaign changed under the plan.
            self.plan, self._planned_at = (
                Plan(self.campaign, self.session.game, self.plan.bundles),
                self._step(),
            )
        plan = self.plan
        items = (
            sorted(plan.items, key=lambda item: (not item.differs, item.identical)) if plan else []
        )
        self._items = {str(index): item for index, item in enumerate(items)}
        self._selected = self.list.show_cards(
            [self._card(id_, item) for id_, item in self._items.items()], self._selected
        )
        self.subtitle.setText(", ".join(bundle.source for bundle in plan.bundles) if plan else "")
        undecided = plan.undecided() if plan else []
        waiting = [_("{n} still to decide.", n=len(undecided))] if undecided else []
        self._summary.setText("\n\n".join([*waiting, *(plan.summary() if plan else [])]))
        self._apply.setEnabled(plan is not None and not undecided)
        item = self._items.get(self._selected)
        self._conflict.setVisible(item is not None and item.differs)
        if item and item.existing:
            describe = self.session.game.wording.describe
            self._name.setText(item.name)
            sides = (_("Yours"), describe(item.existing)), (_("In the file"), describe(item.record))
            self._both_sides.setText(
                "\n\n".join(
                    _("{label}: {text}", label=label, text=text) for label, text in sides if text
                )
            )
            self._one["both"].setVisible(item.copyable)

    def _card(self, id_: str, item: Item) -> Card:
        game, record = self.session.game, item.record
        if item.differs:
            badge = (
                (_(_DECISIONS[item.decision]), "accent")
                if item.decision
                else (_("to decide"), "warning")
            )
        else:
            badge = (_("already there"), "muted") if item.identical else (_("new"), "good")
        section = "" if isinstance(record, Info) else _(section_of(game, record).label)
        return Card(
            id_,
            item.name,
            dotted(section, game.wording.describe(record)),
            badges=(badge,),
            tone="muted" if item.identical else "plain",
        )

    def _choose(self, id_: str) -> None:
        self._selected = id_
        self.refresh()

    def _decide(self, decision: Decision, for_all: bool) -> None:
        for item in self._items.values() if for_all else [self._items[self._selected]]:
            item.decision = decision if item.copyable or decision != "both" else "keep"
        waiting = (id_ for id_, item in self._items.items() if item.differs and not item.decision)
        self._choose(next(waiting, self._selected))

    def _import(self) -> None:
        if plan := self.plan:
            back_up_before(self.session, "import")
            plan.apply()
            self._leave()
            self.session.noticed.emit("\n".join(plan.summary()))

    def _leave(self) -> None:
        self.plan = None
        self.session.go_back()
