"""The line in which the GM writes a note. Half a note is kept as a draft."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.fields import CheckField, LineField
from cyborg_gui.ui.kit.in_view import NEVER_COVERED
from cyborg_gui.ui.kit.layout import row
from cyborg_gui.ui.presenters.log import NotePresenter
from cyborg_gui.ui.session import Session


class NoteEntry(QWidget):
    """Its owner sets ``mission``, ``scene`` and ``turn``, which say where a note is filed."""

    added = Signal()

    def __init__(self, session: Session, key: str) -> None:
        super().__init__()
        self._presenter = NotePresenter(session.campaign, key)
        self.mission: str | None = None
        self.scene = ""
        self.turn = 0
        self.field = LineField(_("Add a note…"), draft=True)
        self.field.setProperty(NEVER_COVERED, True)
        self.secret = CheckField(_("Secret"))
        text, secret = self._presenter.draft()
        self.field.setText(text)
        self.secret.setChecked(secret)
        self.field.edited.connect(self._keep)
        self.secret.edited.connect(self._keep)
        self.field.returnPressed.connect(self._add)
        self.setLayout(row((self.field, 1), self.secret))
        self.setFocusProxy(self.field)

    def _keep(self) -> None:
        self._presenter.keep(self.field.text(), self.secret.isChecked())

    def _add(self) -> None:
        secret = self.secret.isChecked()
        if self._presenter.add(self.field.text(), secret, self.mission, self.scene, self.turn):
            self.field.setText("")
            self.secret.show_value(False)
        self.added.emit()
