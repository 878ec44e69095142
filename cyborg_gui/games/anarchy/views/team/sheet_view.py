"""A runner's live sheet."""

from collections.abc import Sequence

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.fields.figures import (
    FIREWALL,
    KARMA,
    KARMA_TOTAL,
    METATYPE,
    SIGHT,
    WHOLE_NATURAL_ARMOUR,
)
from cyborg_gui.games.anarchy.presenters.figure.scores import karma_note, sheet_heading
from cyborg_gui.games.anarchy.rules.book import Book
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.views.figure.condition_panel import ConditionPanel
from cyborg_gui.games.anarchy.views.figure.gear import EntriesPanel
from cyborg_gui.games.anarchy.views.figure.magic import ArmsPanel, MagicPanel
from cyborg_gui.games.anarchy.views.figure.scores import (
    PoolTiles,
    Specialisations,
    attribute_fields,
    skill_list,
)
from cyborg_gui.games.anarchy.views.team.role import RoleView
from cyborg_gui.ui.kit.buttons import Segments, button, toggle, with_menu
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Item, Panel, column, grid, holder, row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.sheet import SheetHeading
from cyborg_gui.ui.roster.sheet_parts import SheetFrame
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.field_form import FieldForm

_SELDOM_CHANGED = (METATYPE, SIGHT, WHOLE_NATURAL_ARMOUR, FIREWALL, KARMA_TOTAL)


class SheetView(SheetFrame[Book, Runner]):
    ASIDE_WIDTH = 350
    GAP_BETWEEN_PANELS = 6

    def __init__(self, session: Session, *tools: QPushButton) -> None:
        self.every = toggle(_("All the skills"), self.show_main)
        self.pools = PoolTiles()
        self.condition = ConditionPanel(session, runner=True)
        self.spend = with_menu(button(_("Spend…"), role="chip"), self._offer_purchases)
        self._earned = caption()
        foot = row(heading(KARMA.label), self._earned, self.spend, STRETCH, self.every, gap=6)
        scores = holder(column(self.pools, foot, gap=1))
        lists = MagicPanel(session), ArmsPanel(session), EntriesPanel(session)
        for each in lists:  # So that a new runner’s sheet holds on a laptop’s screen.
            each.tighten()
        super().__init__(session, book_of, tools, scores, lists, self.condition)
        self.karma = self.form.relative(KARMA)
        self.karma.setFixedSize(px(46), px(26))
        foot.insertWidget(1, self.karma)
        self.setTabOrder(self.pools.skills, self.karma)

    def texts_panel(self, texts: Sequence[Item]) -> QWidget:
        """The narrative half comes first, as it is what play looks at."""
        self.role = self.form.part(RoleView(self.session.campaign))
        self._pages = {
            "role": holder(column(self.role, STRETCH)),
            "texts": holder(column(*texts, gap=5, margin=4)),
        }
        self.pages = Segments({"role": _("Role"), "texts": _("Equipment and notes")}, "chip")
        self.pages.edited.connect(self._turn_to)
        self._pages["texts"].hide()
        pages = ((page, 1) for page in self._pages.values())
        return Panel(row(self.pages, STRETCH, margin=3), *pages, gap=2, margin=8)

    def _turn_to(self, chosen: str) -> None:
        for key, page in self._pages.items():
            page.setVisible(key == chosen)

    def _offer_purchases(self, menu: QMenu) -> None:
        from cyborg_gui.games.anarchy.views.team.spending import fill_offers

        fill_offers(self.session.campaign, self.form.value, menu, self.spend)

    def heading(self, book: Book, character: Runner) -> SheetHeading:
        return sheet_heading(book, character)

    def show_scores(self, book: Book, character: Runner) -> None:
        self.pools.show_pools(book, character, self.every.isChecked())
        note = karma_note(character)
        self._earned.say(note.text)
        self._earned.set_tone(note.tone)

    def make_editor(self, form: FieldForm[Book, Runner]) -> QWidget:
        campaign = self.session.campaign
        return holder(
            column(
                attribute_fields(form),
                grid([form.titled(field) for field in _SELDOM_CHANGED], 5, 5),
                form.part(skill_list(campaign)),
                form.part(Specialisations(campaign)),
            )
        )
