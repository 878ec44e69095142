"""The page on which a paper sheet's figures are typed."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.play.character_draft import C
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import STRETCH, Item, column, row, titled
from cyborg_gui.ui.presenters.paper_copy import FiguresStep
from cyborg_gui.ui.roster.pages import FormPage
from cyborg_gui.ui.widgets.field_form import B


class FiguresPage(FormPage[B, C]):
    """A game's scores, then a line that takes its skills, beside the list that it fills."""

    def __init__(self, step: FiguresStep[C], read_book: Callable[[], B]) -> None:
        super().__init__(step, read_book)
        self._step = step
        self.line = LineField(_(step.EXAMPLE), draft=True, patient=True)
        self.line.edited.connect(self._take_line)
        self._problem = Label(tone="bad", wrap=True)
        self._problem.hide()

    def lay_out(self, first: QWidget, scores: list[Item], skills: list[Item]) -> None:
        """``first`` gets the keyboard. Tab then follows the order of the arguments."""
        line = titled(_(self._step.LINE), self.line)
        left = column(*scores, line, self._problem, STRETCH, gap=12)
        self.setLayout(row((left, 5), (column(*skills, STRETCH), 3), gap=16))
        self.setFocusProxy(first)

    def refresh(self) -> None:
        super().refresh()
        self.line.show_value(self._step.draft.unread)
        self._problem.say(self._step.problems())

    def _take_line(self, typed: str) -> None:
        left, _problems = self._step.type_skills(typed)
        self.line.show_value(left)
        self.line.end(False)
