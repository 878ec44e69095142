"""A cyborg's live sheet."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.text import dotted
from cyborg_gui.games.cyborg.play import by_hand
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
from cyborg_gui.ui.kit.fields import LineField, TextField
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, tip
from cyborg_gui.ui.kit.layout import STRETCH, Panel, WithAside, column, row, titled
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.portrait import Portrait
from cyborg_gui.ui.session import Session


class SheetView(WithAside):
    tested = Signal(str)

    def __init__(self, session: Session, *tools: QPushButton) -> None:
        self._campaign = session.campaign
        self._form = form = Form[Cyborg](self._save)
        self.name = form.attribute(LineField(_("Name"), role="name", patient=True), "name")
        self.name.setFont(font(29, title=True))
        self.player = form.attribute(LineField(_("Player"), role="name"), "player")
        self.player.setFixedWidth(px(130))
        self.portrait = form.attribute(Portrait(session, 68), "portrait")
        self._standing = ElidedLabel(tone="muted")
        self.departures = Label(tone="warning", wrap=True)
        self.correcting = toggle(_("Correct"), self._show_figures, role="")
        self.figures = FiguresView()
        self.editor = FiguresForm(session, from_paper=False)
        self.body = form.part(BodyPanel(session))
        self.weapons = form.part(WeaponsPanel(session, _("Weapons")))
        self.career = form.part(CareerPanel(session))
        self.texts = {
            name: form.attribute(TextField(lines=1), name)
            for name in ("equipment", "notes", "secrets")
        }
        titles = _("Equipment"), _("Notes"), _("For the GM alone")
        identity = column(
            row((self.name, 1), self.correcting, *tools, gap=5),
            row(self.player, self._standing, STRETCH),
            gap=0,
        )
        main = Panel(
            row(self.portrait, (identity, 1), gap=10),
            self.departures,
            self.figures,
            self.editor,
            STRETCH,
        )
        texts = Panel(
            *(
                (titled(title, field), 1)
                for title, field in zip(titles, self.texts.values(), strict=True)
            ),
            gap=5,
        )
        super().__init__(column(main, self.weapons, (self.career, 1), gap=10), self.body, texts)
        self.setTabOrder(self.name, self.player)
        self.figures.clicked.connect(self.tested)
        self.editor.edited.connect(self._save)

    @property
    def cyborg(self) -> Cyborg:
        return self._form.value

    def show_cyborg(self, cyborg: Cyborg) -> None:
        book = book_of(self._campaign)
        self._form.show(cyborg)
        resistance = sheet.resistance(book, cyborg)
        missions = ngettext("{n} mission", "{n} missions", cyborg.missions)
        self._standing.setText(
            dotted(
                local(sheet.rank(book, cyborg).name),
                missions,
                _("resistance {n}", n=resistance.value),
            )
        )
        self._standing.setToolTip(tip(names.explained(resistance)))
        self.departures.say(names.departures(creation.problems(book, cyborg)))
        self._show_figures()

    def _show_figures(self) -> None:
        correcting = self.correcting.isChecked()
        self.figures.setVisible(not correcting)
        self.editor.setVisible(correcting)
        if correcting:
            self.editor.show_value(self.cyborg)
        else:
            self.figures.show_cyborg(book_of(self._campaign), self.cyborg)

    def _save(self, cyborg: Cyborg, field: str = "") -> None:
        by_hand.correct(self._campaign, cyborg, merge=field and f"{cyborg.id}.{field}")
