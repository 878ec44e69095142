"""A foe's stat block, in the bestiary or in play."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout, QPushButton, QWidget

from cyborg_gui.core.language import N_, _
from cyborg_gui.engine.fields import Number
from cyborg_gui.games.cyborg.fields import figures as fields
from cyborg_gui.games.cyborg.presenters.foe import (
    FACES,
    damage_dealt,
    damage_taken,
    dealt_title,
    foe_skills,
)
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Foe
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.views.figure.body_panel import BodyPanel
from cyborg_gui.games.cyborg.views.figure.weapons_panel import WeaponsPanel
from cyborg_gui.ui.bestiary.foe_page import FoePage, large_numbers
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import Panel, column, holder, row, titled
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.fixed_grid import FixedGrid
from cyborg_gui.ui.roster.list_panels import RankPanel
from cyborg_gui.ui.roster.sheet_parts import ByHandForm
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.field_form import FieldForm
from cyborg_gui.ui.widgets.fixed_grid import FixedGridView


class FoeForm(FoePage[Book, Foe]):
    CREDIT = N_("Our own invention: the book gives no figures for foes.")
    ASIDE_WIDTH = 292

    def __init__(self, session: Session, *tools: QPushButton, in_play: bool = False) -> None:
        form = ByHandForm[Book, Foe](session, book_of)
        cover = form.input(fields.COVER)
        # In play, its health is on the body panel.
        health = [] if in_play else [fields.FULL_HEALTH]
        numbers: list[Number[Book, Foe]] = [*health, fields.RESISTANCE, fields.DODGE]
        numbers += fields.STAT.values()
        self.weapons = form.part(WeaponsPanel(session, _("Attacks"), in_play))
        self._matchup = None if in_play else _MatchupPanel()
        self._own_parts = _location_table(form)
        anatomy = Panel(
            heading(fields.BODY.label),
            form.choice(fields.BODY),
            self._own_parts,
            form.tick(fields.BREATHES),
            form.tick(fields.DROPS_AT_ZERO),
        )
        skills = RankPanel(foe_skills(partial(book_of, session.campaign)))
        super().__init__(
            form,
            tools,
            scores=[
                row((titled(fields.COVER.label, cover), 1), form.titled(fields.NATURE)),
                form.titled(fields.TRUE_FORM),
                large_numbers(form, numbers),
            ],
            lists=[self.weapons],
            panels=[self._matchup or form.part(BodyPanel(session)), anatomy, form.part(skills)],
        )
        self.setTabOrder(self.name, cover)

    def show_foe(self, foe: Foe) -> None:
        super().show_foe(foe)
        self._own_parts.setVisible(foe.body == "custom")
        if self._matchup:
            self._matchup.show_foe(self._form.book, foe)


def _location_table(form: FieldForm[Book, Foe]) -> QWidget:
    lines = []
    for number, face in enumerate(FACES, start=1):
        name = form.declared(LineField(face.name.label, patient=True), face.name)
        lines.append(row(caption(str(number)), (name, 1), form.choice(face.role), gap=5))
    advice = caption(_("D6 at 0 health. Faces with one name are one part."), wrap=True)
    return holder(column(advice, *lines, gap=3))


class _MatchupPanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        page = column(gap=3)
        page.setContentsMargins(px(8), px(12), px(8), px(10))
        self.setLayout(page)
        self.dealt = self._add_grid(page, dealt_title(), "foe")
        self.taken = self._add_grid(page, _("It takes"), "accent")

    def _add_grid(self, page: QBoxLayout, title: str, tone: str) -> FixedGridView:
        above = heading(title, tone)
        above.setIndent(px(4))  # As the cells are.
        grid = FixedGridView(FixedGrid(), title, row_height=21)
        page.addWidget(above)
        page.addWidget(grid)
        return grid

    def show_foe(self, book: Book, foe: Foe) -> None:
        self.dealt.show_grid(damage_dealt(book, foe))
        self.taken.show_grid(damage_taken(book, foe))
