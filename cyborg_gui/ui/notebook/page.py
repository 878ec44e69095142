"""An entry's page, as it is read."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.ui.kit.buttons import button, icon_button
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, heading
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, Slot, column, holder, row
from cyborg_gui.ui.kit.markdown_document import BlockAction
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.notebook.entry_picture import EntryPicture
from cyborg_gui.ui.notebook.history import History
from cyborg_gui.ui.presenters.notebook.page import EntryPresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.linked_text import LinkedText


class EntryPage(Panel):
    edit_wanted = Signal(str)
    """With the name of the field to write in."""

    def __init__(self, session: Session, *tools: QWidget) -> None:
        super().__init__()
        self._session = session
        self._presenter: EntryPresenter
        self.picture = EntryPicture(session)
        self.picture.edited.connect(lambda id_: self._presenter.edit("picture", id_))
        self.name = ElidedLabel(face=font(30, title=True))
        self._standing = Slot()
        self.text = LinkedText(session)
        self.text.setAccessibleName(_("What the players may know"))
        self.secrets = LinkedText(session)
        self.secrets.setAccessibleName(_("For the GM alone"))
        self.secrets.offer(
            BlockAction(_("Reveal to the players"), "eye", lambda b: self._presenter.reveal(b))
        )
        self._margined = Panel(self.secrets, role="secret", margin=0)
        self._write_text = self._write_button(_("Write what they may know"), "text")
        self._write_secrets = self._write_button(_("Write a secret"), "secrets")
        self._revealed = Slot()
        self._revealed_texts: list[LinkedText] = []
        self.history = History(session)
        title = column(self.name, self._standing, gap=0)
        head = row(self.picture, (column(title, holder(Flow(*tools, gap=8)), STRETCH), 1), gap=16)
        head.setAlignment(self.picture, Qt.AlignmentFlag.AlignTop)
        public_title = heading(_("What the players may know"))
        public = column(public_title, self.text, self._revealed, self._write_text, gap=5)
        secret_title = heading(_("For the GM alone"), "warning")
        secret = column(secret_title, self._margined, self._write_secrets, gap=5)
        page = column(head, public, secret, self.history, gap=14, margin=16)
        page.addStretch(1000)
        self.setLayout(page)

    def _write_button(self, words: str, field: str) -> QWidget:
        write = button(words, partial(self.edit_wanted.emit, field), "chip", "edit")
        return holder(row(write, STRETCH))

    def show_entry(self, presenter: EntryPresenter) -> None:
        self._presenter = presenter
        entry = presenter.entry
        self.picture.show_entry(entry)
        self.name.setText(local(entry.name))
        self._show_standing()
        self.text.show_text(entry.text, presenter.mission_id, presenter.target)
        self.secrets.show_text(entry.secrets, presenter.mission_id, presenter.target)
        self.text.setVisible(bool(self.text.blocks))
        self._write_text.setHidden(bool(self.text.blocks))
        self._margined.setVisible(bool(self.secrets.blocks))
        self._write_secrets.setHidden(bool(self.secrets.blocks))
        self._show_revelations()
        self.history.show_entry(presenter)

    def _show_standing(self) -> None:
        pieces = self._presenter.standing()
        if self._standing.is_stale(pieces):
            self._standing.fill(Flow(*(Label(words, tone) for words, tone in pieces), gap=3))

    def _show_revelations(self) -> None:
        presenter = self._presenter
        revelations = presenter.revelations()
        dates = [date for date, _text in revelations]
        self._revealed.setVisible(bool(revelations))
        if self._revealed.is_stale(dates):
            self._revealed_texts = [LinkedText(self._session) for _date in dates]
            self._revealed.fill(column(*map(self._revelation, range(len(dates)), dates), gap=5))
        for view, (_date, text) in zip(self._revealed_texts, revelations, strict=True):
            view.show_text(text, presenter.mission_id, presenter.target)

    def _revelation(self, number: int, date: str) -> Panel:
        hide = icon_button(
            "lock", _("Make secret again"), lambda: self._presenter.make_secret_again(number)
        )
        self._revealed_texts[number].setAccessibleName(date)
        words = column(Label(date, "good", font(12)), self._revealed_texts[number], gap=0)
        return Panel(row((words, 1), hide), role="card", margin=8)
