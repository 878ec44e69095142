"""A cyborg's live sheet."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.text import dotted
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.rules import creation, sheet
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.views.figure.body_panel import BodyPanel
from cyborg_gui.games.cyborg.views.figure.figures_form import FiguresForm
from cyborg_gui.games.cyborg.views.figure.figures_view import FiguresView
from cyborg_gui.games.cyborg.views.figure.weapons_panel import WeaponsPanel
from cyborg_gui.games.cyborg.views.squad.career_panel import CareerPanel
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.buttons import toggle
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.kit.layout import STRETCH, Panel, WithAside, column
from cyborg_gui.ui.roster.sheet_parts import SheetHead, by_hand_form, texts_panel
from cyborg_gui.ui.session import Session


class SheetView(WithAside):
    tested = Signal(str)

    def __init__(self, session: Session, *tools: QPushButton) -> None:
        self._campaign = session.campaign
        self._form = form = by_hand_form(session)
        self.correcting = toggle(_("Correct"), self._show_figures, role="")
        self.figures = FiguresView()
        self.editor = FiguresForm(session, from_paper=False)
        self.body = form.part(BodyPanel(session))
        self.weapons = form.part(WeaponsPanel(session, _("Weapons")))
        self.career = form.part(CareerPanel(session))
        self.head = SheetHead(session, form, self.correcting, *tools)
        main = Panel(self.head, self.figures, self.editor, STRETCH)
        super().__init__(
            column(main, self.weapons, (self.career, 1), gap=10), self.body, texts_panel(form)
        )
        self.figures.clicked.connect(self.tested)
        self.editor.edited.connect(partial(MANUAL_EDITS.correct, self._campaign))

    def show_character(self, cyborg: Cyborg) -> None:
        book = book_of(self._campaign)
        self._form.show(cyborg)
        resistance = sheet.resistance(book, cyborg)
        missions = ngettext("{n} mission", "{n} missions", cyborg.missions)
        self.head.standing.setText(
            dotted(
                local(sheet.rank(book, cyborg).name),
                missions,
                _("resistance {n}", n=resistance.value),
            )
        )
        self.head.standing.setToolTip(tip(names.explained(resistance)))
        self.head.departures.say(names.departures(creation.problems(book, cyborg)))
        self._show_figures()

    def _show_figures(self) -> None:
        correcting = self.correcting.isChecked()
        self.figures.setVisible(not correcting)
        self.editor.setVisible(correcting)
        if correcting:
            self.editor.show_value(self._form.value)
        else:
            self.figures.show_cyborg(book_of(self._campaign), self._form.value)
