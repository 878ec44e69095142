"""The wizard's frame: its steps, its buttons, and the cyborg so far."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.play.recruit import Recruit
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.views.wizard.career_page import CareerPage
from cyborg_gui.games.cyborg.views.wizard.dice_pages import HealthPage, SkillsPage, StatsPage
from cyborg_gui.games.cyborg.views.wizard.page import Page
from cyborg_gui.games.cyborg.views.wizard.plain_pages import IdentityPage, PaperPage, ReviewPage
from cyborg_gui.games.cyborg.views.wizard.points_page import PointsPage
from cyborg_gui.games.cyborg.views.wizard.summary import Summary
from cyborg_gui.ui.kit.buttons import Segments, action, button, button_for
from cyborg_gui.ui.kit.fields import settle_fields
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, row, scrolling
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.session import Session

_ROLLED: list[type[Page]] = [
    IdentityPage,
    StatsPage,
    HealthPage,
    SkillsPage,
    PointsPage,
    CareerPage,
    ReviewPage,
]
_FROM_PAPER: list[type[Page]] = [IdentityPage, PaperPage, ReviewPage]


class Wizard(QWidget):
    closed = Signal(str)
    """With the new cyborg's id, or nothing if it was given up."""
    changed = Signal()
    page: Page

    def __init__(self, session: Session, recruit: Recruit) -> None:
        super().__init__()
        self._session, self.recruit = session, recruit
        self._steps_slot = Slot()
        self._title, self._advice = Label(face=font(28, title=True)), Label(tone="muted", wrap=True)
        self.refusal = Label(tone="bad", wrap=True)
        self._slot, self._summary = Slot(), Summary()
        self._again = button(_("Roll again"), self._reroll, picture="dice")
        self._back = button(_("Back"), lambda: self._go_to(recruit.step - 1))
        forward = action(self, _("Next"), self._forward, "Ctrl+Return Ctrl+Enter")
        self.addAction(forward)
        self._next = button_for(forward, role="primary")
        main = Panel(
            self._steps_slot,
            row(self._title, STRETCH, self._again),
            self._advice,
            (scrolling(self._slot), 1),
            row(button(_("Give up"), self._give_up), (self.refusal, 1), self._back, self._next),
            gap=10,
            margin=18,
        )
        self.setLayout(row((main, 1), self._summary, gap=10))
        self._show_page()

    @property
    def _pages(self) -> list[type[Page]]:
        if self.recruit.from_paper:
            return _FROM_PAPER
        return [page for page in _ROLLED if page is not CareerPage or self.recruit.missions]

    def _show_page(self) -> None:
        step = self.recruit.step
        self.page = self._pages[step](self._session, self.recruit)
        self.page.changed.connect(self._refresh)
        self.page.refused.connect(self.refusal.setText)
        self._slot.fill(self.page)
        self._title.setText(_(self.page.TITLE))
        self._advice.setText(_(self.page.ADVICE))
        self._again.setVisible(bool(self.page.DICE))
        self._back.setEnabled(step > 0)
        self._next.setText(_("Finish") if step == len(self._pages) - 1 else _("Next"))
        self._refresh()
        self.setFocusProxy(self.page if self.page.focusProxy() else self._next)
        self.setFocus()

    def _refresh(self) -> None:
        self.refusal.clear()
        self.page.refresh()
        if self._steps_slot.is_stale(self._pages):
            self._steps = Segments(
                {n: f"{n + 1}. {_(page.TITLE)}" for n, page in enumerate(self._pages)}, wrap=True
            )
            self._steps.edited.connect(self._go_to)
            self._steps_slot.fill(self._steps)
        self._steps.show_value(self.recruit.step)
        seen = (
            _ROLLED
            if self.recruit.from_paper and self.recruit.step
            else _ROLLED[: self.recruit.step + 1]
        )
        reached = {purpose for page in seen for purpose in page.DICE}
        cyborg = (
            self.recruit.veteran
            if isinstance(self.page, CareerPage | ReviewPage)
            else self.recruit.cyborg
        )
        self._summary.show_cyborg(book_of(self._session.campaign), cyborg, reached)
        self.changed.emit()

    def undo(self) -> None:
        step = self.recruit.step
        self.recruit.undo()
        if step == self.recruit.step:
            self._refresh()
        else:
            self._show_page()

    def _go_to(self, step: int) -> None:
        settle_fields()
        self.setFocusProxy(self._next)
        self._next.setFocus()  # A die half typed is taken as the keyboard leaves its box.
        self.recruit.go_to(min(step, len(self._pages) - 1))
        self._show_page()

    def _reroll(self) -> None:
        self.recruit.reroll(self.page.rolled_here())
        self._refresh()

    def _forward(self) -> None:
        if self.recruit.step < len(self._pages) - 1:
            self._go_to(self.recruit.step + 1)
        else:
            self.closed.emit(self.recruit.finish().id)

    def _give_up(self) -> None:
        settle_fields()
        self.recruit.abandon()
        self.closed.emit("")
