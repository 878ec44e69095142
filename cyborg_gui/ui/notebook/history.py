"""An entry's history, mission by mission."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.labels import ElidedLabel, heading
from cyborg_gui.ui.kit.layout import STRETCH, Slot, column, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.notebook.page import EntryPresenter, HistoryRow
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.linked_text import LinkedText

_LINES_AT_FIRST = 8
_WIDEST_TITLE = 210


class History(QWidget):
    """It takes no room while there is nothing to tell, and begins with its latest rows only."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._presenter: EntryPresenter
        self._subject: Target | None = None
        self._most = _LINES_AT_FIRST
        self._texts: list[LinkedText] = []
        self._earlier = button(_("Further back"), self._show_earlier, "chip", "up")
        self._slot = Slot()
        title = heading(_("Its history, from the log"))
        self.setLayout(column(row(title, STRETCH, self._earlier), self._slot))

    def show_entry(self, presenter: EntryPresenter) -> None:
        if presenter.target != self._subject:
            self._most = _LINES_AT_FIRST
        self._presenter = presenter
        self._subject = presenter.target
        self._fill()

    def _show_earlier(self) -> None:
        self._most *= 3
        self._fill()

    def _fill(self) -> None:
        rows, has_earlier = self._presenter.history(self._most)
        self.setVisible(bool(rows))
        self._earlier.setVisible(has_earlier)
        if self._slot.is_stale([(each.mission, each.tone) for each in rows]):
            self._lay_out(rows)
        for text, each in zip(self._texts, rows, strict=True):
            text.show_text(each.text, each.mission_id, skip=self._subject)

    def _lay_out(self, rows: Sequence[HistoryRow]) -> None:
        self._texts = [LinkedText(self._session, 13, each.tone) for each in rows]
        lines = column(gap=4)
        widest = max((QFontMetrics(font(13)).horizontalAdvance(r.mission) for r in rows), default=0)
        width = min(widest + px(10), px(_WIDEST_TITLE))
        above = None
        for text, each in zip(self._texts, rows, strict=True):
            title = ElidedLabel("" if each.mission == above else each.mission, "muted", font(13))
            text.setAccessibleName(each.mission)
            title.setFixedWidth(width)
            title.setFixedHeight(px(20))
            line = row(title, (text, 1))
            line.setAlignment(title, Qt.AlignmentFlag.AlignTop)
            lines.addLayout(line)
            above = each.mission
        self._slot.fill(lines)
