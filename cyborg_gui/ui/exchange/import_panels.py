"""The panels of the import screen: lines to read, and the selected record with its choices."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout

from cyborg_gui.exchange.items import Decision
from cyborg_gui.ui.exchange.writing_panel import WritingPanel
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, caption, heading, shortened
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, Slot, column, holder, scrolling
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.import_review import Conflict, Selection

_TALLEST_LINES = 112
_LONGEST_VALUE = 400


class LinesPanel(Panel):
    """As tall as its lines, which scroll if they are many. With none, it takes no room."""

    def __init__(self, tone: str = "muted") -> None:
        self._heading = heading("", tone)
        self.lines = Label(wrap=True)
        self.lines.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.lines.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._area = scrolling(self.lines)
        role = "banner" if tone == "warning" else "panel"
        super().__init__(self._heading, self._area, role=role, gap=4)

    def show_lines(self, title: str, lines: Sequence[str]) -> None:
        self._heading.setText(title.upper())
        self.lines.setText("\n".join(f"• {line}" for line in lines))
        self.setVisible(bool(lines))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        wanted = self.lines.heightForWidth(self._area.width()) + px(2)
        self._area.setFixedHeight(min(wanted, px(_TALLEST_LINES)))


class RecordPanel(Panel):
    def __init__(self, decide: Callable[[Decision, bool], None], writing: WritingPanel) -> None:
        self._decide = decide
        self._name = ElidedLabel(face=font(20, title=True))
        self._choices = Slot()
        self._details = Slot()
        read = holder(column(self._details, writing, STRETCH, gap=10))
        super().__init__(self._name, self._choices, writing.kinds, (scrolling(read), 1))

    def show_record(self, selection: Selection | None, conflict: Conflict | None) -> None:
        self.setVisible(selection is not None)
        if selection is None:
            return
        self._name.setText(selection.name)
        self._choices.setVisible(conflict is not None)
        if conflict and self._choices.is_stale(conflict):
            self._offer(conflict)
        if self._details.is_stale((selection, conflict)):
            words = (conflict and conflict.comparison) or selection.description
            description = Label(words, "muted", wrap=True)
            self._details.fill(column(description, _table(selection, conflict), gap=10))

    def _offer(self, conflict: Conflict) -> None:
        for_this = [
            button(text, partial(self._decide, decision, False), "outline")
            for decision, text in conflict.choices.items()
        ]
        for_all = [
            button(text, partial(self._decide, decision, True), "chip")
            for decision, text in conflict.choices_for_all.items()
        ]
        cause = Label(conflict.cause, "warning", wrap=True)
        self._choices.fill(column(cause, Flow(*for_this), holder(Flow(*for_all))))


def _table(selection: Selection, conflict: Conflict | None) -> QGridLayout:
    """What differs has both its values, side by side."""
    table = QGridLayout()
    table.setHorizontalSpacing(px(14))
    table.setVerticalSpacing(px(4))
    table.setColumnStretch(1, 1)
    top = Qt.AlignmentFlag.AlignTop
    if conflict and any(detail.other for detail in selection.details):
        table.setColumnStretch(2, 1)
        for place, side in enumerate(conflict.sides, 1):
            table.addWidget(caption(side, wrap=True), 0, place)
    for line, detail in enumerate(selection.details, 1):
        label = Label(detail.label, "muted", wrap=True)
        label.setFixedWidth(px(130))
        tone = "warning" if detail.other else "plain"
        values = [
            Label(shortened(text, _LONGEST_VALUE), tone, wrap=True)
            for text in (detail.other, detail.value)
            if text
        ]
        for place, each in enumerate([label, *values]):
            each.setAlignment(top)
            table.addWidget(each, line, place, 1, 2 if place and not detail.other else 1)
    return table
