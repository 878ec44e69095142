"""The wizard's frame: its steps, its buttons, and the character so far."""

from collections.abc import Sequence
from typing import ClassVar, Generic

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.play.character_draft import C
from cyborg_gui.ui.kit.buttons import Segments, action, button, button_for, repeatable
from cyborg_gui.ui.kit.input_guard import count_every_click
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, row, scrolling
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.fixed_grid import FixedGrid, named_values
from cyborg_gui.ui.presenters.wizard import SummaryPart, WizardPresenter, WizardStep
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.fixed_grid import FixedGridView

_SUMMARY_WIDTH = 232
_GAP = 10
_MARGIN = 16
_TALL = 560
"""Under this height a step has its advice but no title, which the list of steps repeats."""


class WizardPage(QWidget):
    """The view of one step. ``refresh`` is called after each change to the draft."""

    refused = Signal(str)
    done = Signal()
    """It asks for the next step."""

    def refresh(self) -> None:
        raise NotImplementedError


class WizardFrame(QWidget, Generic[C]):
    """A game's subclass makes the page of each step."""

    PAGE_WIDTH: ClassVar[int] = 640
    """What the widest page needs. The summary gives way to it."""

    finished = Signal()
    given_up = Signal()
    changed = Signal()
    page: WizardPage

    def __init__(self, session: Session, presenter: WizardPresenter[C]) -> None:
        super().__init__()
        self.session = session
        self.presenter = presenter
        self.draft = presenter.draft
        self._steps_slot = Slot()
        self._page_slot = Slot()
        self._page_area = scrolling(self._page_slot)
        self._title = Label(face=font(28, title=True))
        self._advice = Label(tone="muted", wrap=True)
        self.refusal = Label(tone="bad", wrap=True)
        self._summary = _Summary(len(presenter.summary()))
        self._chance = button("", lambda: presenter.step.leave_to_chance(), picture="dice")
        self._back = repeatable(button(_("Back"), lambda: self._go_to(self.draft.step - 1)))
        forward = action(self, _("Next"), self._forward, "Ctrl+Return")
        self.addAction(forward)
        self._next = button_for(forward, role="primary")
        give_up = button(_("Give up"), self.given_up.emit)
        main = Panel(
            self._steps_slot,
            row((column(self._title, self._advice, gap=6), 1), self._chance),
            (self._page_area, 1),
            row(give_up, (self.refusal, 1), self._back, self._next),
            gap=_GAP,
            margin=_MARGIN,
        )
        self._side = scrolling(self._summary)
        self._side.setFixedWidth(px(_SUMMARY_WIDTH))
        self.setLayout(row((main, 1), self._side, gap=_GAP))
        self.draft.on_change = self._refresh
        self._refresh()

    def make_page(self, step: WizardStep[C]) -> WizardPage:
        raise NotImplementedError

    def hasHeightForWidth(self) -> bool:
        """Else the whole screen would scroll with a long page, and take the buttons out of view."""
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        beside = self.PAGE_WIDTH + 2 * _MARGIN + _GAP + _SUMMARY_WIDTH
        self._side.setVisible(self.width() >= px(beside))
        self._title.setVisible(self.height() >= px(_TALL) or not self._advice.text())

    def _refresh(self) -> None:
        turned = self._page_slot.is_stale((self.draft.step, self.presenter.step.awaits_dice))
        if turned:
            self._show_step(self.presenter.step)
        self.refusal.clear()
        self.page.refresh()
        if self._steps_slot.is_stale(titles := self.presenter.step_titles()):
            self._steps = Segments(titles, wrap=True)
            self._steps.edited.connect(self._go_to)
            self._steps_slot.fill(self._steps)
        self._steps.show_value(self.draft.step)
        self._summary.show_parts(self.presenter.name(), self.presenter.summary())
        self.changed.emit()
        if turned:
            self._focus_page()

    def _show_step(self, step: WizardStep[C]) -> None:
        self.page = self.make_page(step)
        self.page.refused.connect(self._remark)
        self.page.done.connect(self._forward)
        self._page_slot.fill(self.page)
        self._page_area.verticalScrollBar().setValue(0)
        self._title.setText(_(step.TITLE))
        self._advice.say("" if step.awaits_dice else _(step.ADVICE))
        self._chance.setText(f" {_(step.CHANCE)}" if step.CHANCE else "")
        self._chance.setVisible(bool(step.CHANCE))
        self._fit()
        self._back.setEnabled(self.draft.step > 0)
        self._next.setText(_("Finish") if self.presenter.on_last_step else _("Next"))
        count_every_click(self._next, not self.presenter.on_last_step)

    def _remark(self, text: str, tone: str = "bad") -> None:
        self.refusal.setText(text)
        self.refusal.set_tone(tone)

    def _focus_page(self) -> None:
        self.setFocusProxy(self.page if self.page.focusProxy() else self._next)
        self.setFocus()

    def _go_to(self, index: int) -> None:
        self.setFocusProxy(self._next)
        self._next.setFocus()  # A die half typed is taken as the keyboard leaves its box.
        self._remark(self.presenter.go_to(index), "warning")
        self._focus_page()

    def _forward(self) -> None:
        if self.presenter.on_last_step:
            self.finished.emit()
        else:
            self._go_to(self.draft.step + 1)


class _Summary(Panel):
    """The character so far, beside the page."""

    def __init__(self, parts: int) -> None:
        self._name = ElidedLabel("", "accent", font(26, title=True))
        self._headings = [heading("") for _part in range(parts)]
        self._grids = [FixedGridView(FixedGrid(), "", 21) for _part in range(parts)]
        self._blanks = [Label("…", "muted") for _part in range(parts)]
        # Cells have a margin of their own: the labels are set in by as much, to line up with them.
        for label in (*self._headings, *self._blanks):
            label.setIndent(px(4))
        name = row(self._name, margin=4)
        blocks = zip(self._headings, self._grids, self._blanks, strict=True)
        super().__init__(name, *(column(*block, gap=3) for block in blocks), STRETCH, gap=9)

    def show_parts(self, name: str, parts: Sequence[SummaryPart]) -> None:
        self._name.setText(name)
        for index, part in enumerate(parts):
            self._headings[index].setText(part.title.upper())
            self._grids[index].setAccessibleName(part.title)
            self._grids[index].horizontalHeader().setAccessibleName(part.title)
            self._grids[index].show_grid(named_values(part.lines))
            self._blanks[index].setHidden(bool(part.lines))
