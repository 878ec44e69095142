"""The screen of the NPCs: quick ones, with one value and a pool, or with a whole sheet."""

from PySide6.QtWidgets import QPushButton, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.engine.fields import COVER, NAME
from cyborg_gui.games.simulacres.fields.entries import OFFERED_IN
from cyborg_gui.games.simulacres.fields.figures import ALL_ROUNDER, MOST_EP, MOST_PS, SCORE
from cyborg_gui.games.simulacres.play.foe_recipes import NpcRecipes
from cyborg_gui.games.simulacres.play.party import BESTIARY
from cyborg_gui.games.simulacres.presenters.npcs import FULL_SHEET, GRADE, QUICK_SCORES, QuickNpc
from cyborg_gui.games.simulacres.rules.beings import Npc
from cyborg_gui.games.simulacres.rules.book import Book
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.views.figure.body_panel import BodyPanel
from cyborg_gui.games.simulacres.views.figure.scores import score_rows, talent_list
from cyborg_gui.games.simulacres.views.figure.weapons import WeaponsPanel
from cyborg_gui.games.simulacres.wording import full_sheet
from cyborg_gui.ui.bestiary.foe_page import FoePage, large_numbers
from cyborg_gui.ui.bestiary.screen import BestiaryFrame
from cyborg_gui.ui.kit.buttons import Segments
from cyborg_gui.ui.kit.fields import ChoiceField, LineField
from cyborg_gui.ui.kit.layout import STRETCH, column, holder, row, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.roster.sheet_parts import ByHandForm
from cyborg_gui.ui.session import Session


class NpcForm(FoePage[Book, Npc]):
    def __init__(self, session: Session, *tools: QPushButton, in_play: bool = False) -> None:
        form = ByHandForm[Book, Npc](session, book_of)
        grades = Segments(GRADE.options(book_of(session.campaign)), wrap=True)
        self._quick = large_numbers(form, QUICK_SCORES)
        self._session = session
        # Connected before the form's own slot, while the form still holds the quick NPC.
        grades.edited.connect(self._tell_what_changes)
        scores = score_rows(lambda key: form.titled(SCORE[key]))
        all_rounder = column(STRETCH, form.tick(ALL_ROUNDER))
        others = row(form.titled(MOST_PS), form.titled(MOST_EP), all_rounder, STRETCH, gap=10)
        self._scores = holder(column(scores, others, gap=3))
        note = _(
            "Any other talent is at 0, unless its base is X. A full sheet without the tick "
            "“Other talents at 0” has it at its base."
        )
        offered_in = [] if in_play else [form.titled(OFFERED_IN)]
        super().__init__(
            form,
            tools,
            scores=[
                form.declared(grades, GRADE),
                self._quick,
                self._scores,
                form.titled(COVER),
                *offered_in,
            ],
            lists=[form.part(WeaponsPanel(session))],
            panels=[
                form.part(BodyPanel(session, in_play)),
                form.part(talent_list(session.campaign, note)),
            ],
        )

    def show_foe(self, foe: Npc) -> None:
        super().show_foe(foe)
        self._quick.setVisible(foe.quick is not None)
        self._scores.setVisible(foe.quick is None)

    def _tell_what_changes(self, grade: str) -> None:
        if grade == FULL_SHEET and (told := full_sheet.notice(self._form.book, self._form.value)):
            self._session.noticed.emit(told)


class NpcScreen(BestiaryFrame[Book, Npc]):
    def __init__(self, session: Session) -> None:
        super().__init__(session, BESTIARY)

    def make_form(self, *tools: QPushButton) -> NpcForm:
        return NpcForm(self.session, *tools)

    def recipes(self) -> NpcRecipes:
        return NpcRecipes(self.campaign)

    def invent(self, anchor: QWidget) -> None:
        quick = QuickNpc(self.campaign, self.session.dice)
        name = LineField(quick.suggested_name, draft=True)
        grade = Segments(quick.grades)
        grade.show_value(quick.FIRST_GRADE)
        weapon = ChoiceField(quick.weapons)
        Popover(
            anchor,
            _("Quick NPC"),
            titled(NAME.label, name),
            grade,
            titled(_("Weapon"), weapon),
            verb=_("Add"),
            command=lambda: self.add(quick.made(name.text(), grade.value(), weapon.value())),
        )
