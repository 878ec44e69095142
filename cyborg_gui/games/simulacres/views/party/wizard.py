"""The pages of this game's wizard."""

from PySide6.QtGui import QResizeEvent

from cyborg_gui.core.language import _
from cyborg_gui.engine.fields import EQUIPMENT
from cyborg_gui.games.simulacres.presenters.wizard import (
    GearStep,
    HeroWizard,
    ScoreGroup,
    ScoresStep,
    TalentsStep,
    TradeStep,
)
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.rules.book import Book
from cyborg_gui.games.simulacres.views.figure.body_panel import BodyPanel
from cyborg_gui.games.simulacres.views.figure.scores import TradeFields, ask_talent, hobbies_field
from cyborg_gui.games.simulacres.views.figure.weapons import WeaponsPanel
from cyborg_gui.games.simulacres.views.tests.tiles import TestTiles
from cyborg_gui.games.simulacres.wording import reminders
from cyborg_gui.play.character_draft import CharacterDraft
from cyborg_gui.ui.kit.buttons import button, with_menu
from cyborg_gui.ui.kit.fields import TextField
from cyborg_gui.ui.kit.labels import ElidedLabel, heading, tip
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, grid, row, titled
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.kit.tile_list import TileList
from cyborg_gui.ui.kit.tiles import OptionTile
from cyborg_gui.ui.presenters.wizard import WizardStep
from cyborg_gui.ui.roster.pages import (
    Budget,
    FormPage,
    GridColumns,
    IdentityPage,
    ScoreRow,
    show_remark,
    verdict_label,
)
from cyborg_gui.ui.roster.wizard import WizardFrame, WizardPage
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.setting import OtherSettings

_MOST_TALENT_COLUMNS = 4
_TALENT_WIDTH = 225
"""What a column needs to show a name beside its level."""


class _GroupPanel(Panel):
    def __init__(self, group: ScoreGroup) -> None:
        self._budget = Budget(26)
        self._rows = [ScoreRow(score) for score in group.scores]
        super().__init__(heading(group.title), self._budget, *self._rows, STRETCH, role="card")

    def show_group(self, group: ScoreGroup) -> None:
        self._budget.show_left(group.points_left)
        for line, score in zip(self._rows, group.scores, strict=True):
            line.show_score(score)


class ScoresPage(WizardPage):
    def __init__(self, step: ScoresStep) -> None:
        super().__init__()
        self._step = step
        self._panels = [_GroupPanel(group) for group in step.groups()]
        self.setLayout(column(grid(self._panels, len(self._panels), 8), STRETCH))

    def refresh(self) -> None:
        for panel, group in zip(self._panels, self._step.groups(), strict=True):
            panel.show_group(group)


class TradePage(FormPage[Book, Hero]):
    def __init__(self, session: Session, step: TradeStep) -> None:
        super().__init__(step, lambda: step.book)
        fields = self.form.part(TradeFields(session.campaign, draft=True))
        self._step = step
        self._kit = ElidedLabel(tone="muted")
        self._professions = TileList(_("Professions"), 2, OptionTile)
        self._professions.chosen.connect(lambda id_: step.take(id_))
        self._others = OtherSettings(self.refresh)
        kit = row((self._kit, 1), self._others)
        self.setLayout(column(fields, kit, self._professions, STRETCH, gap=8))

    def refresh(self) -> None:
        super().refresh()
        self._kit.setText(self._step.kit())
        self._professions.show_tiles(self._step.professions(self._others.is_open))
        self._others.show_count(self._step.left_out())


class TalentsPage(FormPage[Book, Hero]):
    def __init__(self, step: TalentsStep) -> None:
        super().__init__(step, lambda: step.book)
        self._step = step
        self.budget = Budget(30)
        hobbies = hobbies_field(self.form, draft=True)
        invent = button(
            _("New talent…"), lambda: ask_talent(invent, step.character, step.draft.become)
        )
        one_weapon = with_menu(
            button(_("For one weapon")), lambda menu: fill_menu(menu, step.for_one_weapon())
        )
        one_weapon.setToolTip(tip(*reminders.weapon_talents()))
        self._slot = Slot()
        self._others = OtherSettings(lambda: self._lay_out(self._columns))
        self._lay_out(_MOST_TALENT_COLUMNS)
        head = row(self.budget, (hobbies, 1), column(STRETCH, row(one_weapon, invent)), gap=14)
        self.setLayout(column(head, self._slot, self._others, STRETCH, gap=4))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out(max(1, min(_MOST_TALENT_COLUMNS, self.width() // px(_TALENT_WIDTH))))

    def _lay_out(self, columns: int) -> None:
        self._columns = columns
        whole = self._others.is_open
        if self._slot.is_stale((columns, whole)):
            self._levels = GridColumns(self._step.grids(columns, whole), _("Talents"), 29)
            self._slot.fill(self._levels)
            self._levels.refresh()

    def refresh(self) -> None:
        super().refresh()
        self.budget.show_left(self._step.points_left())
        self._others.show_count(self._step.left_out())
        self._levels.refresh()


class GearPage(FormPage[Book, Hero]):
    def __init__(self, session: Session, step: GearStep) -> None:
        super().__init__(step, lambda: step.book)
        self._step = step
        self.verdict = verdict_label()
        self._tests = TestTiles(2)
        self._tests.setEnabled(False)
        weapons = self.form.part(WeaponsPanel(session))
        body = self.form.part(BodyPanel(session, in_play=False))
        equipment = titled(EQUIPMENT.label, self.form.declared(TextField(), EQUIPMENT))
        left = column(weapons, heading(_("Common tests")), self._tests, self.verdict, STRETCH)
        self.setLayout(row((left, 6), (column(body, (equipment, 1)), 5)))

    def refresh(self) -> None:
        super().refresh()
        step = self._step
        self._tests.show_tests(step.book, step.character, list(step.book.tests.values()))
        show_remark(self.verdict, step.verdict())


class Wizard(WizardFrame[Hero]):
    PAGE_WIDTH = 780

    def __init__(self, session: Session, draft: CharacterDraft[Hero]) -> None:
        super().__init__(session, HeroWizard(draft))

    def make_page(self, step: WizardStep[Hero]) -> WizardPage:
        match step:
            case ScoresStep():
                return ScoresPage(step)
            case TradeStep():
                return TradePage(self.session, step)
            case TalentsStep():
                return TalentsPage(step)
            case GearStep():
                return GearPage(self.session, step)
        return IdentityPage(self.session, step)
