"""What was understood in the GM's files, before anything is imported."""

from collections.abc import Callable

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.model import TextBlock
from cyborg_gui.core.progress import stage
from cyborg_gui.exchange.items import Decision
from cyborg_gui.exchange.pieces import PieceKind
from cyborg_gui.ui.exchange.import_panels import LinesPanel, RecordPanel
from cyborg_gui.ui.exchange.writing_panel import WritingPanel
from cyborg_gui.ui.kit.buttons import button_for
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import Panel, column, row
from cyborg_gui.ui.kit.long_task import long_task
from cyborg_gui.ui.presenters.import_review import ImportReview
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.precaution import back_up_before
from cyborg_gui.ui.widgets.screen import Screen


class ImportScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Import").upper())
        self._review: ImportReview | None = None
        self._discard_campaign: Callable[[], None] | None = None
        self.list = CardList(CardsModel(), _("What was understood"), height=48)
        self.list.setUniformItemSizes(True)
        self.list.chosen.connect(self._choose)
        self.summary = LinesPanel()
        self.remarks = LinesPanel("warning")
        self._writing = WritingPanel(self._set_kind, self._picture, self._linked)
        self._record = RecordPanel(self._decide, self._writing)
        self._apply = self.command(_("Import"), self._import, "Ctrl+Return")
        drop = self.command(_("Give up"), self._give_up)
        understood = Panel(heading(_("What was understood")), (self.list, 1), gap=6)
        left = column(self.summary, (understood, 1), gap=10)
        body = column(self.remarks, (row((left, 1), (self._record, 1), gap=10), 1), gap=10)
        self.lay_out(body, button_for(drop), button_for(self._apply, role="primary"), dice=False)

    def review(self, review: ImportReview, discard_campaign: Callable[[], None] | None) -> None:
        """``discard_campaign`` is for one that was made for these files, if they are given up."""
        self._review = review
        self._discard_campaign = discard_campaign

    def take_focus(self) -> None:
        self.list.setFocus()

    def refresh(self) -> None:
        if self._review and self._review.is_stale:
            self._compare_again(self._review)
        review = self._review
        if review is None:
            self._show_nothing()
            return
        review.selected = self.list.show_cards(review.cards(), review.selected)
        self.subtitle.setText(review.sources)
        self.summary.show_lines(_("What will happen"), review.summary())
        remarks = review.remarks
        self.remarks.show_lines(_("To check in the files ({n})", n=len(remarks)), remarks)
        self._apply.setEnabled(review.is_decided)
        self._record.show_record(review.selection(), review.conflict())
        self._writing.show_writing(review.writing(), review.kinds())

    def _compare_again(self, review: ImportReview) -> None:
        with long_task(self, _("Import")) as task:
            review.follow_campaign()
        if task.cancelled:
            self._review = None

    def _show_nothing(self) -> None:
        """The scene's key can lead back here once the import is over."""
        self.list.show_cards([])
        self.subtitle.setText("")
        self.summary.show_lines(_("What will happen"), [_("There is nothing to import.")])
        self.remarks.hide()
        self._apply.setEnabled(False)
        self._record.hide()

    def _choose(self, id_: str) -> None:
        if self._review:
            self._review.selected = id_
            self.refresh()

    def _decide(self, decision: Decision, for_all: bool) -> None:
        if self._review:
            self._review.decide(decision, for_all)
            self.refresh()

    def _set_kind(self, kind: PieceKind, for_its_group: bool) -> None:
        if self._review:
            with long_task(self, _("Import")) as task:
                self._review.set_kind(kind, for_its_group)
            if task.cancelled:
                self._give_up()
            else:
                self.refresh()

    def _linked(self, text: str) -> tuple[TextBlock, ...]:
        return self._review.linked(text) if self._review else ()

    def _picture(self, id_: str) -> bytes | None:
        return self._review.picture(id_) if self._review else None

    def _import(self) -> None:
        review = self._review
        if review is None:
            return
        with long_task(self, _("Import")) as task:
            if not self._discard_campaign:
                stage(_("Backing up the campaign"))
                back_up_before(self.session, "import")
            done = review.apply()
        if not task.cancelled:
            self._leave()
            if destination := review.destination():
                self.session.visit(destination)
            self.session.noticed.emit(done)
        elif self._discard_campaign:
            self._give_up()
        else:
            self.session.noticed.emit(_("Cancelled. Nothing was imported."))

    def _give_up(self) -> None:
        discard_campaign = self._discard_campaign
        self._leave()
        if discard_campaign:
            discard_campaign()

    def _leave(self) -> None:
        self._review = None
        self._discard_campaign = None
        self.session.go_back()
