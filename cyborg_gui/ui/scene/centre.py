"""The middle panel: the scene, read or written, above the last lines of the log and a note."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.store.log import Entry
from cyborg_gui.ui.kit.in_view import InView
from cyborg_gui.ui.kit.layout import Panel, ask_for_no_height, column, holder, scrolling
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.log_view import LogView
from cyborg_gui.ui.widgets.note_entry import NoteEntry


class CentrePanel(Panel):
    def __init__(self, session: Session, pages: list[QWidget], newcomer: QWidget) -> None:
        self._pages = pages
        self._subject: object = None
        inside = holder(column(*pages))
        inside.setContentsMargins(px(16), px(4), px(14), px(4))
        self._area = scrolling(inside)
        self._area.setMinimumHeight(px(110))
        ask_for_no_height(self._area)
        self.log = LogView(session, brief=True)
        self.note = NoteEntry(session, "scene")
        self._note_in_view = InView(self.note, self.note.field.hasFocus)
        self.foot = holder(column(newcomer, self.log, self.note, gap=5))
        self.foot.setContentsMargins(px(16), 0, px(14), px(8))
        super().__init__((self._area, 1), self.foot, gap=4, margin=2)

    def show_page(self, shown: QWidget, subject: object) -> None:
        """Another ``subject`` is read from its top."""
        for page in self._pages:
            page.setVisible(page is shown)
        if (shown, subject) != self._subject:
            self._subject = shown, subject
            self._area.verticalScrollBar().setValue(0)

    def show_log(self, entries: list[Entry]) -> None:
        self.log.show_entries(entries[::-1])  # The latest is next to the note.
        self.log.setFixedHeight(self.log.sizeHintForRow(0) * len(entries))
        self.log.setVisible(bool(entries))

    def go_to_note(self) -> None:
        self.note.setFocus()
        self._note_in_view.start()
