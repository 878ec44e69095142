"""Paper: choose a document, look at it, then print it or save it."""

from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.blocks import as_markdown
from cyborg_gui.core.language import LANGUAGES, _, language, local, ngettext, speaking
from cyborg_gui.core.text import dotted
from cyborg_gui.play.print_job import DOCUMENTS, Job, PaperSize, Printed
from cyborg_gui.play.printed import mark_printed
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.kit.buttons import Segments, button, button_for
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, holder, row, titled
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.paper.preview import Preview
from cyborg_gui.ui.paper.progress import JobProgress
from cyborg_gui.ui.paper.sheet_picker import SheetPicker
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.saving import save_as
from cyborg_gui.ui.widgets.screen import Screen

_OF_A_MISSION = ("pack", "report", "foe_cards")
_WITH_SECRETS = ("pack", "report", "chronicle")
_AS_MARKDOWN = ("report", "chronicle")
_NOTHING = Printed(b"")


def usual_paper(session: Session) -> PaperSize:
    countries = QLocale.Country
    lettered = QLocale.system().territory() in (
        countries.UnitedStates,
        countries.Canada,
        countries.Mexico,
    )
    return session.settings.now.paper or ("letter" if lettered else "a4")


class PrintScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Print").upper())
        self._document, self.printed = "sheets", _NOTHING
        self._made: object = None
        self.documents = CardList(CardsModel(), _("Document"), height=38)
        self.documents.chosen.connect(self._choose)
        self.sheets, self.mission = SheetPicker(session), ChoiceField()
        self._mission = titled(_("Mission"), self.mission)
        self.players = CheckField(_("Players’ edition, with no secret"))
        self.paper, self.language = (
            Segments[PaperSize]({"a4": "A4", "letter": _("US Letter")}),
            Segments(LANGUAGES),
        )
        self.paper.show_value(usual_paper(session))
        self.language.show_value(language())
        for field in (self.sheets, self.mission, self.players, self.paper, self.language):
            field.edited.connect(self.refresh)
        self.paper.edited.connect(lambda paper: session.settings.set(paper=paper))
        self.preview, self.progress, self._empty = Preview(), JobProgress(), Slot()
        self.progress.finished.connect(self._show)
        self.progress.cancelled.connect(self._stopped)
        zoom = Segments({True: _("Whole page"), False: _("Full width")})
        zoom.edited.connect(self.preview.set_whole_page)
        self.warning = Label(tone="warning", wrap=True)
        self._save = self.command(_("Save as PDF…"), self._save_pdf, "Ctrl+S")
        self._markdown = self.command(_("Save as Markdown…"), self._save_markdown)
        self._markdown_button = button_for(self._markdown)
        self._print = self.command(_("Print…"), self._print_it, "Ctrl+P")
        catch_up = self.command(
            ScreenId.CATCH_UP.label(session.game.words), lambda: session.go(ScreenId.CATCH_UP)
        )
        choices = (
            titled(_("Paper"), self.paper),
            titled(_("Language"), self.language),
            titled(_("Preview"), zoom),
        )
        options = Panel(
            (self.sheets, 100),
            self._mission,
            self.players,
            self._markdown_button,
            STRETCH,
            self.warning,
            *choices,
        )
        options.setFixedWidth(px(284))
        side = holder(column((self.documents, 1), button_for(catch_up)))
        side.setFixedWidth(px(214))
        body = row(
            side, (column(self.progress, (self.preview, 1), (self._empty, 1)), 1), options, gap=10
        )
        self.lay_out(
            body,
            button_for(self._save, role="outline"),
            button_for(self._print, role="primary"),
            dice=False,
        )

    def open(self, destination: Destination) -> None:
        """A document, or one character's sheet."""
        self._document = destination.section or "sheets"
        self.sheets.ticked = {destination.record} if destination.record else None

    def fill_ahead(self) -> None:
        """Nothing is put on paper until it is looked at."""

    def take_focus(self) -> None:
        self.documents.setFocus()

    def _choose(self, document: str) -> None:
        self._document = document
        self.refresh()

    def refresh(self) -> None:
        document = self.documents.show_cards(
            [Card(id_, _(label)) for id_, label in DOCUMENTS.items()], self._document
        )
        missions = self.campaign.all(Mission)[::-1]
        missions.sort(key=lambda mission: mission.id != self.campaign.info.mission)
        whole = {"": _("The whole bestiary")} if document == "foe_cards" else {}
        self.mission.offer({mission.id: local(mission.title) for mission in missions} | whole)
        if document == "sheets":
            self.sheets.refresh()
        for widget, shown in (
            (self.sheets, ("sheets",)),
            (self._mission, _OF_A_MISSION),
            (self.players, _WITH_SECRETS),
            (self._markdown_button, _AS_MARKDOWN),
        ):
            widget.setVisible(document in shown)
        self._markdown.setEnabled(document in _AS_MARKDOWN and self._lack() is None)
        step = self.campaign.history.to_undo()
        wanted = self._job(), self.language.value(), step.id if step else 0
        if wanted != self._made:
            self._made = wanted
            self._make()

    def _job(self) -> Job:
        document = self._document
        characters = tuple(self.sheets.chosen) if document == "sheets" else ()
        mission = (self.mission.value() or "") if document in _OF_A_MISSION else ""
        return Job(
            document,
            self.paper.value(),
            characters,
            mission,
            document in _WITH_SECRETS and self.players.isChecked(),
        )

    def _lack(self) -> tuple[str, str, ScreenId] | None:
        """What the document needs and does not have: a title, advice, and the screen that helps."""
        job = self._job()
        if job.document == "sheets" and not job.characters:
            return (
                _("No sheet to print yet"),
                _("Tick a character, or make one: one click is enough."),
                ScreenId.SQUAD,
            )
        if job.document in ("pack", "report") and not job.mission:
            return _("No mission yet"), _("This document is about one mission."), ScreenId.MISSIONS
        if job.document == "fight" and not self.campaign.info.fight:
            return (
                _("All is quiet"),
                _("Start or resume a fight, and it can be printed as it stands."),
                ScreenId.FIGHT,
            )
        return None

    def _make(self) -> None:
        self.progress.stop()
        self._show(_NOTHING)
        if lack := self._lack():
            self._say(
                lack[0], lack[1], button(_("Go there"), lambda: self.session.go(lack[2]), "primary")
            )
            return
        self.progress.start(
            partial(self.session.game.render, self.campaign, self._job()), self.language.value()
        )

    def _say(self, title: str, advice: str, way: QWidget) -> None:
        self._empty.fill(empty_state("print", title, advice, way))
        self._empty.show()
        self.preview.hide()

    def _stopped(self) -> None:
        self._say(
            _("Cancelled"),
            _("Nothing was printed or saved."),
            button(_("Start again"), self._make, "primary"),
        )

    def _show(self, printed: Printed) -> None:
        self.printed = printed
        self._empty.hide()
        self.preview.show()
        self.preview.show_pdf(printed.content)
        self.warning.say(printed.warning)
        pages = (
            ngettext("{n} page", "{n} pages", self.preview.pdf.pageCount())
            if printed.content
            else ""
        )
        self.subtitle.setText(dotted(_(DOCUMENTS[self._document]), pages))
        for command in (self._save, self._print):
            command.setEnabled(bool(printed.content))

    def hideEvent(self, event: QHideEvent) -> None:
        """Out of sight, the campaign may change or close under a job."""
        if self.progress.busy and not event.spontaneous():
            self.progress.stop()
            self._made = None

    def _name(self) -> str:
        job = self._job()
        if len(job.characters) == 1:
            return self.sheets.chosen[job.characters[0]]
        mission = self.campaign.find(Mission, job.mission)
        subject = local(mission.title if mission else self.campaign.info.name)
        return " - ".join(
            [subject, _(DOCUMENTS[job.document]), *([_("players")] if job.for_players else [])]
        )

    def _mark(self) -> None:
        mark_printed(self.campaign, self.session.game, self.printed.sheets)
        self.refresh()

    def _save_pdf(self) -> None:
        if save_as(self, self.session, self._name(), ".pdf", lambda: self.printed):
            self._mark()

    def _print_it(self) -> None:
        if self.preview.ask_and_print(self._name()):
            self._mark()

    def _save_markdown(self) -> None:
        def written() -> Printed:
            from cyborg_gui.reports import report
            from cyborg_gui.reports.audience import audience_of

            job = self._job()
            audience = audience_of(self.campaign, self.session.game, job.for_players)
            with speaking(self.language.value()):
                mission = self.campaign.find(Mission, job.mission)
                blocks = (
                    report.mission_report(audience, mission)
                    if mission
                    else report.chronicle(audience)
                )
                return Printed(as_markdown(blocks).encode())

        save_as(self, self.session, self._name(), ".md", written)
