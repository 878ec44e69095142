"""The Print screen: choose a document, look at it, then print it or save it."""

from PySide6.QtCore import QLocale
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import LANGUAGES, _, ngettext
from cyborg_gui.core.text import dotted
from cyborg_gui.play.print_job import PaperSize, Printed, characters_in_words
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.kit.buttons import Segments, button, button_for
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, holder, row, titled
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.paper.pickers import SheetPicker, TickView
from cyborg_gui.ui.paper.preview import PdfPreview, blank_on_this_computer
from cyborg_gui.ui.paper.printer import ask_and_print, has_printer
from cyborg_gui.ui.paper.progress import JobProgress
from cyborg_gui.ui.presenters.printing import PrintPresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.saving import save_as
from cyborg_gui.ui.widgets.screen import Screen

_NOTHING = Printed(b"")


def usual_paper(session: Session) -> PaperSize:
    """The one last chosen, or else that of the GM's country."""
    countries = QLocale.Country
    lettered = countries.UnitedStates, countries.Canada, countries.Mexico
    local_paper: PaperSize = "letter" if QLocale.system().territory() in lettered else "a4"
    return session.settings.now.paper or local_paper


def _font_warnings(printed: Printed) -> str:
    blank = characters_in_words(blank_on_this_computer(printed.unembedded))
    if not blank:
        return printed.warning
    lacking = _(
        "This computer has no font for these characters, which it would print as blanks: {list}",
        list=blank,
    )
    return f"{printed.warning}\n{lacking}".strip()


class PrintScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Print").upper())
        self.presenter = PrintPresenter(session.campaign, session.game, usual_paper(session))
        self.printed = _NOTHING
        self.documents = CardList(CardsModel(), _("Document"), height=38)
        self.documents.chosen.connect(self._choose_document)
        self.preview = PdfPreview()
        self.progress = JobProgress()
        self.progress.finished.connect(self._show)
        self.progress.cancelled.connect(self._stopped)
        self._empty = Slot()
        self._save = self.command(_("Save as PDF…"), self._save_pdf, "Ctrl+S")
        self._markdown = self.command(_("Save as Markdown…"), self._save_markdown)
        self._print = self.command(_("Print…"), self._send_to_printer, "Ctrl+P")
        catch_up = self.command(
            ScreenId.CATCH_UP.label(session.game.words), lambda: session.go(ScreenId.CATCH_UP)
        )
        side = holder(column((self.documents, 1), button_for(catch_up)))
        side.setFixedWidth(px(214))
        middle = column(self.progress, (self.preview, 1), (self._empty, 1))
        self.lay_out(
            row(side, (middle, 1), self._options(), gap=10),
            button_for(self._save, role="outline"),
            button_for(self._print, role="primary"),
            dice=False,
        )

    def _options(self) -> Panel:
        presenter = self.presenter
        self.sheets = SheetPicker(presenter.sheets, _(self.session.game.words.whole_party))
        self.sheets.edited.connect(self.refresh)
        self.mission = ChoiceField()
        self.mission.edited.connect(self._choose_mission)
        self._mission_box = titled(_("Mission"), self.mission)
        self.players = CheckField(_("Players’ edition, with no secret"))
        self.players.edited.connect(self._choose_edition)
        self.every_blow = CheckField(_("Blow by blow, with the dice"))
        self.every_blow.edited.connect(self._choose_manner)
        self.handouts = TickView(presenter.handouts, _("Handouts"))
        self.handouts.edited.connect(self.refresh)
        self._handouts_box = titled(_("Handouts"), self.handouts)
        self._markdown_button = button_for(self._markdown)
        self.warning = Label(tone="warning", wrap=True)
        paper = Segments({"a4": "A4", "letter": _("US Letter")})
        paper.show_value(presenter.paper)
        paper.edited.connect(self._choose_paper)
        language = Segments(LANGUAGES)
        language.show_value(presenter.language)
        language.edited.connect(self._choose_language)
        zoom = Segments({True: _("Whole page"), False: _("Full width")})
        zoom.edited.connect(self.preview.set_whole_page)
        options = Panel(
            (self.sheets, 100),
            self._mission_box,
            self.players,
            self.every_blow,
            (self._handouts_box, 100),
            self._markdown_button,
            STRETCH,
            self.warning,
            titled(_("Paper"), paper),
            titled(_("Language"), language),
            titled(_("Preview"), zoom),
        )
        options.setFixedWidth(px(284))
        return options

    def open(self, destination: Destination) -> None:
        self.presenter.open(destination.section, destination.record)

    def fill_ahead(self) -> None:
        """Nothing is put on paper until it is looked at."""

    def take_focus(self) -> None:
        self.documents.setFocus()

    def refresh(self) -> None:
        presenter = self.presenter
        presenter.refresh()
        self.documents.show_cards(presenter.documents(), presenter.document)
        self.mission.offer(presenter.missions())
        self.mission.show_value(presenter.mission)
        self.players.show_value(presenter.for_players)
        self.sheets.setVisible(presenter.has_sheets)
        self._mission_box.setVisible(presenter.has_mission)
        self.players.setVisible(presenter.has_editions)
        self._handouts_box.setVisible(bool(presenter.handouts.ticks))
        self.every_blow.setVisible(presenter.has_markdown)
        self._markdown_button.setVisible(presenter.has_markdown)
        self._markdown.setEnabled(presenter.has_markdown and presenter.lack() is None)
        self.sheets.refresh()
        self.handouts.refresh()
        if presenter.needs_making():
            self._make()

    def hideEvent(self, event: QHideEvent) -> None:
        """Out of sight, the campaign may change or close under a job."""
        if self.progress.busy and not event.spontaneous():
            self.progress.stop()
            self.presenter.forget_making()

    def _choose_document(self, document: str) -> None:
        self.presenter.document = document
        self.refresh()

    def _choose_mission(self, mission: str) -> None:
        self.presenter.mission = mission
        self.refresh()

    def _choose_edition(self, for_players: bool) -> None:
        self.presenter.set_for_players(for_players)
        self.refresh()

    def _choose_manner(self, every_blow: bool) -> None:
        self.presenter.every_blow = every_blow
        self.refresh()

    def _choose_paper(self, paper: PaperSize) -> None:
        self.presenter.paper = paper
        self.refresh()
        self.session.settings.set(paper=paper)

    def _choose_language(self, language: str) -> None:
        self.presenter.language = language
        self.refresh()

    def _make(self) -> None:
        self.progress.stop()
        self._show(_NOTHING)
        if lack := self.presenter.lack():
            title, advice, screen = lack
            self._say(
                title, advice, button(_("Go there"), lambda: self.session.go(screen), "primary")
            )
        else:
            self.progress.start(self.presenter.work(), self.presenter.language)

    def _say(self, title: str, advice: str, way_on: QWidget) -> None:
        self._empty.fill(empty_state("print", title, advice, way_on))
        self._empty.show()
        self.preview.hide()

    def _stopped(self) -> None:
        again = button(_("Start again"), self._make, "primary")
        self._say(_("Cancelled"), _("Nothing was printed or saved."), again)

    def _show(self, printed: Printed) -> None:
        self.printed = printed
        self._empty.hide()
        self.preview.show()
        self.preview.show_pdf(printed.content)
        self.warning.say(_font_warnings(printed))
        pages = ngettext("{n} page", "{n} pages", self.preview.pdf.pageCount())
        self.subtitle.setText(dotted(self.presenter.title, pages if printed.content else ""))
        for command in (self._save, self._print):
            command.setEnabled(bool(printed.content))

    def _mark_printed(self) -> None:
        self.presenter.mark_printed(self.printed)
        self.refresh()

    def _save_pdf(self) -> None:
        if save_as(self, self.session, self.presenter.file_name(), ".pdf", lambda: self.printed):
            self._mark_printed()

    def _send_to_printer(self) -> None:
        if not has_printer():
            self.session.warned.emit(
                _("No printer is set up on this computer. Save a PDF, and print it elsewhere.")
            )
            self.session.offered.emit({self._save.text(): self._save.trigger})
        elif ask_and_print(self, self.preview.pdf, self.presenter.file_name()):
            self._mark_printed()

    def _save_markdown(self) -> None:
        save_as(self, self.session, self.presenter.file_name(), ".md", self.presenter.markdown)
