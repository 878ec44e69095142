"""The line in which the GM writes a note. Half a note is kept as a draft."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.store.change import NewEntry
from cyborg_gui.story import missions
from cyborg_gui.ui.kit.fields import CheckField, LineField
from cyborg_gui.ui.kit.layout import row
from cyborg_gui.ui.session import Session


class NoteEntry(QWidget):
    added = Signal()

    def __init__(self, session: Session, key: str) -> None:
        super().__init__()
        self._campaign, self._key = session.campaign, f"note.{key}"
        self.mission: str | None = None
        self.scene, self.turn = "", 0
        self.field = LineField(_("Add a note…"), draft=True)
        self.secret = CheckField(_("Secret"))
        text, secret = self._campaign.drafts.get(self._key, tuple[str, bool]) or ("", False)
        self.field.setText(text)
        self.secret.setChecked(secret)
        self.field.edited.connect(self._keep)
        self.secret.edited.connect(self._keep)
        self.field.returnPressed.connect(self._add)
        self.setLayout(row((self.field, 1), self.secret))
        self.setFocusProxy(self.field)

    def _keep(self) -> None:
        draft = self.field.text(), self.secret.isChecked()
        self._campaign.drafts.keep(self._key, draft if draft[0] else None)

    def _add(self) -> None:
        if text := self.field.text().strip():
            note = NewEntry(
                missions.Note(text), self.secret.isChecked(), self.scene, self.turn, self.mission
            )
            missions.add_note(self._campaign, note, self._key)
            self.field.setText("")
        self.added.emit()
