"""Sheets on paper: choose, look, then print or save."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths

from cyborg_gui.campaign.game import Paper, Printed
from cyborg_gui.core.files import file_name, write_whole
from cyborg_gui.core.language import LANGUAGES, _, language, local, ngettext, speaking
from cyborg_gui.ui import file_dialogs
from cyborg_gui.ui.kit.buttons import Segments, button, button_for
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import CheckField
from cyborg_gui.ui.kit.labels import Label, heading, shortened
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, row, scrolling, titled
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.preview import Preview
from cyborg_gui.ui.screen import Screen
from cyborg_gui.ui.session import Session


def _usual_paper() -> Paper:
    countries = QLocale.Country
    lettered = countries.UnitedStates, countries.Canada, countries.Mexico
    return "letter" if QLocale.system().territory() in lettered else "a4"


class PrintScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Print").upper())
        self._ticked: set[str] | None = None
        """``None`` is everyone in service, including those yet to come."""
        self._printed = Printed(b"", "")
        self._name = ""
        self._list = Slot()
        self.paper = Segments({"a4": "A4", "letter": _("US Letter")})
        self.paper.show_value(session.settings.now.paper or _usual_paper())
        self.paper.edited.connect(self._set_paper)
        self.language = Segments(LANGUAGES)
        self.language.show_value(language())
        self.language.edited.connect(self.refresh)
        self.preview = Preview()
        zoom = Segments({True: _("Whole page"), False: _("Full width")})
        zoom.edited.connect(self.preview.set_whole_page)
        self.warning = Label(tone="warning", wrap=True)
        self._save = self.command(_("Save as PDF…"), self._save_pdf, "Ctrl+S")
        self._print = self.command(
            _("Print…"), lambda: self.preview.ask_and_print(self._name), "Ctrl+P"
        )
        self._options = Panel(
            row(heading(_("Sheets")), STRETCH, button(_("Whole squad"), self._tick_squad, "quiet")),
            (scrolling(self._list), 1),
            self.warning,
            titled(_("Paper"), self.paper),
            titled(_("Language"), self.language),
            titled(_("Preview"), zoom),
            gap=10,
        )
        self._options.setFixedWidth(px(280))
        self._empty = empty_state(
            "print",
            _("No sheet to print yet"),
            _("Make a character first: one click is enough."),
            button(_("Go to the squad"), lambda: session.go("squad"), "primary"),
        )
        body = row(self._options, (self.preview, 1), (self._empty, 1), gap=10)
        self.lay_out(
            body,
            button_for(self._save, role="outline"),
            button_for(self._print, role="primary"),
            dice=False,
        )

    def open(self, subject: str) -> None:
        self._ticked = {subject}

    def refresh(self) -> None:
        everyone = self.session.game.characters(self.campaign)
        chosen = [
            c for c in everyone if (c.active if self._ticked is None else c.id in self._ticked)
        ]
        self._ids = [character.id for character in chosen]
        self._name = chosen[0].name if len(chosen) == 1 else local(self.campaign.info.name)
        if self._list.is_stale([(c.id, c.name) for c in everyone]):
            self._boxes = {c.id: CheckField(shortened(c.name, 28)) for c in everyone}
            for id_, box in self._boxes.items():
                box.edited.connect(partial(self._tick, id_))
            self._list.fill(column(*self._boxes.values(), STRETCH))
        for id_, box in self._boxes.items():
            box.show_value(id_ in self._ids)
        with speaking(self.language.value()):
            printed = (
                self.session.game.print_sheets(self.campaign, self._ids, self.paper.value())
                if chosen
                else Printed(b"", "")
            )
        if printed != self._printed:
            self._printed = printed
            self.preview.show_pdf(printed.pdf)
        self.warning.say(printed.warning)
        self.subtitle.setText(ngettext("{n} page", "{n} pages", self.preview.pdf.pageCount()))
        for command in (self._save, self._print):
            command.setEnabled(bool(chosen))
        self._options.setVisible(bool(everyone))
        self.preview.setVisible(bool(everyone))
        self._empty.setVisible(not everyone)

    def _tick(self, id_: str, ticked: bool) -> None:
        self._ticked = {*self._ids, id_} if ticked else set(self._ids) - {id_}
        self.refresh()

    def _tick_squad(self) -> None:
        self._ticked = None
        self.refresh()

    def _set_paper(self, paper: Paper) -> None:
        self.refresh()
        self.session.settings.set(paper=paper)

    def _save_pdf(self) -> None:
        settings = self.session.settings
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        proposed = Path(settings.now.output_folder or documents) / file_name(self._name, ".pdf")
        if path := file_dialogs.file_to_save(self, proposed):
            write_whole(path, self._printed.pdf)
            self.session.noticed.emit(_("Saved: {path}", path=path))
            settings.set(output_folder=str(path.parent))
