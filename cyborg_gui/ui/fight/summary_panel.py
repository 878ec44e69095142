"""The summary of a fight that is over, in place of the action panel."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, heading, literal
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, row, scrolling
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.fight.summary import Summary, SummaryLine, SummarySection
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.perils import care_button, offer_care


def _care_button(line: SummaryLine, session: Session) -> QWidget:
    care = care_button(line.names, lambda: offer_care(session, care, line.patient))
    return care


def _section(section: SummarySection, session: Session) -> QWidget:
    """Its title, with a name and a few words on each line beside it."""
    lines = QGridLayout()
    lines.setHorizontalSpacing(px(10))
    lines.setVerticalSpacing(px(2))
    lines.setColumnStretch(0, 2)
    lines.setColumnStretch(1, 3)
    for index, line in enumerate(section.lines):
        names = Label(line.names, "plain" if line.of_the_party else "muted", font(bold=True), True)
        text = Label(line.text, "bad" if line.patient else "plain", wrap=True)
        for label in (names, text):
            if not line.patient:
                label.setAlignment(Qt.AlignmentFlag.AlignTop)
            label.setMinimumWidth(px(60))
        lines.addWidget(names, index, 0)
        if line.patient:
            lines.addLayout(row((text, 1), _care_button(line, session)), index, 1)
        else:
            lines.addWidget(text, index, 1)
    panel = Panel(heading(section.title, section.tone), lines, role="card", gap=1, margin=0)
    panel.setContentsMargins(px(10), px(4), px(10), px(6))
    return panel


class SummaryPanel(Panel):
    def __init__(self, session: Session) -> None:
        self._session = session
        self.outcome = ElidedLabel(face=font(28, title=True))
        self._detail = ElidedLabel(tone="muted")
        self._sections = Slot()
        self.back = button("", self._go_back, "primary", "scene")
        super().__init__(
            self.outcome,
            (scrolling(self._sections), 1),
            row((self._detail, 1), self.back),
            gap=6,
            margin=10,
        )
        self.setFocusProxy(self.back)

    def show_summary(self, summary: Summary) -> None:
        self.summary = summary
        self.outcome.setText(summary.outcome.upper())
        self.outcome.set_tone(summary.tone)
        self._detail.setText(summary.detail)
        self.back.setText(" " + literal(summary.way_back))
        if self._sections.is_stale(summary.sections):
            sections = [_section(section, self._session) for section in summary.sections]
            nothing = _("Nobody was hurt, and nothing was spent.")
            parts = sections or [Label(nothing, "muted", wrap=True)]
            self._sections.fill(column(*parts, STRETCH, gap=4))

    def _go_back(self) -> None:
        self._session.visit(self.summary.destination)
