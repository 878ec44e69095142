"""What was understood in the GM's files, before anything is imported."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from cyborg_gui.core.language import _
from cyborg_gui.exchange.importing import Decision
from cyborg_gui.ui.kit.buttons import button, button_for
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.labels import Label, heading
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, column, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.import_review import DECISIONS, DECISIONS_FOR_ALL, ImportReview
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.precaution import back_up_before
from cyborg_gui.ui.widgets.screen import Screen


class ImportScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Import").upper())
        self._review: ImportReview | None = None
        self.list = CardList(CardsModel(), _("What was understood"), height=48)
        self.list.setUniformItemSizes(True)
        self.list.chosen.connect(self._choose)
        self._summary = Label(wrap=True)
        self._comparison = Label(wrap=True)
        self._name = Label(face=font(20, title=True), wrap=True)
        self._decisions = {
            decision: button(_(text), partial(self._decide, decision))
            for decision, text in DECISIONS.items()
        }
        for_all = [
            button(_(text), partial(self._decide, decision, for_all=True), "chip")
            for decision, text in DECISIONS_FOR_ALL.items()
        ]
        self._conflict = Panel(
            heading(_("Already there, but different"), "warning"),
            self._name,
            self._comparison,
            Flow(*self._decisions.values()),
            Flow(*for_all),
        )
        self._apply = self.command(_("Import"), self._import, "Ctrl+Return")
        drop = self.command(_("Give up"), self._leave)
        outcome = Panel(heading(_("What will happen")), self._summary, STRETCH)
        for panel in (outcome, self._conflict):
            panel.setFixedWidth(px(360))
        body = row((self.list, 1), column(self._conflict, (outcome, 1), gap=10), gap=10)
        self.lay_out(body, button_for(drop), button_for(self._apply, role="primary"), dice=False)

    def review(self, paths: Sequence[Path]) -> None:
        self._review = ImportReview(self.campaign, self.session.game, paths)

    def refresh(self) -> None:
        review = self._review
        if review is None:
            self._show_nothing()
            return
        review.follow_campaign()
        review.selected = self.list.show_cards(review.cards(), review.selected)
        self.subtitle.setText(review.sources)
        self._summary.setText(review.summary())
        self._apply.setEnabled(review.is_decided)
        conflict = review.conflict()
        self._conflict.setVisible(conflict is not None)
        if conflict:
            self._name.setText(conflict.name)
            self._comparison.setText(conflict.comparison)
            self._decisions["both"].setVisible(conflict.can_keep_both)

    def _show_nothing(self) -> None:
        """The scene's key can lead back here once the import is over."""
        self.list.show_cards([])
        self.subtitle.setText("")
        self._summary.setText("")
        self._apply.setEnabled(False)
        self._conflict.hide()

    def _choose(self, id_: str) -> None:
        if self._review:
            self._review.selected = id_
            self.refresh()

    def _decide(self, decision: Decision, for_all: bool = False) -> None:
        if self._review:
            self._review.decide(decision, for_all)
            self.refresh()

    def _import(self) -> None:
        if self._review:
            back_up_before(self.session, "import")
            done = self._review.apply()
            self._leave()
            self.session.noticed.emit(done)

    def _leave(self) -> None:
        self._review = None
        self.session.go_back()
