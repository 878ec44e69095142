"""An entry's page, while it is edited."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised
from cyborg_gui.play.writings import kind_in_words
from cyborg_gui.story.notebook import NEW_NAMES
from cyborg_gui.story.records import Alias
from cyborg_gui.ui.kit.buttons import Segments, icon_button
from cyborg_gui.ui.kit.fields import CheckField, LineField
from cyborg_gui.ui.kit.labels import Label, heading
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, Slot, column, holder, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.notebook.entry_picture import EntryPicture
from cyborg_gui.ui.presenters.notebook.page import EntryPresenter, short_name
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.markdown_field import MarkdownField


class EntryForm(Panel):
    def __init__(self, session: Session, done: QWidget) -> None:
        super().__init__()
        self._session = session
        self._presenter: EntryPresenter
        self.picture = EntryPicture(session)
        # Patient, as the players' screen may be showing this person in a fight.
        self.name = LineField(_("Name"), role="name", patient=True).required()
        self.name.setFont(font(30, title=True))
        self.kind = Segments({kind: capitalised(kind_in_words(kind)) for kind in NEW_NAMES}, "chip")
        self.kind.edited.connect(lambda kind: self._presenter.set_kind(kind))
        self.met = CheckField(_("Known to the players"))
        self.new_alias = LineField(_("Add an alias"), patient=True)
        self.new_alias.setFixedWidth(px(170))
        self.new_alias.edited.connect(self._add_alias)
        self._aliases = Slot()
        self.text = MarkdownField(session, _("What anyone can see, hear or ask about."), 5)
        self.secrets = MarkdownField(
            session, _("One secret a paragraph: each is revealed alone."), 5
        )
        self.text.setAccessibleName(_("What the players may know"))
        self.secrets.setAccessibleName(_("For the GM alone"))
        self.name.edited.connect(self._rename)
        self.picture.edited.connect(partial(self._edit, "picture"))
        self.met.edited.connect(partial(self._edit, "met"))
        self.text.edited.connect(partial(self._edit, "text"))
        self.secrets.edited.connect(partial(self._edit, "secrets"))
        aliases = row(self.new_alias, (self._aliases, 1))
        aliases.setAlignment(self.new_alias, Qt.AlignmentFlag.AlignTop)
        about = column(
            row((self.name, 1), done), holder(Flow(self.kind, self.met, gap=12)), aliases, gap=6
        )
        head = row(column(self.picture, STRETCH), (about, 1), gap=16)
        public = column(heading(_("What the players may know")), (self.text, 1), gap=5)
        secret = column(heading(_("For the GM alone"), "warning"), (self.secrets, 1), gap=5)
        self.setLayout(column(head, (public, 2), (secret, 3), gap=12, margin=16))

    def show_entry(self, presenter: EntryPresenter) -> None:
        self._presenter = presenter
        entry = presenter.entry
        self.picture.show_entry(entry)
        self.name.show_value(entry.name)
        self.kind.show_value(entry.kind)
        self.met.show_value(entry.met)
        self.text.show_value(entry.text)
        self.secrets.show_value(entry.secrets)
        if self._aliases.is_stale(entry.aliases):
            self._aliases.fill(Flow(*map(self._chip, entry.aliases)))

    def write_in(self, field: str) -> None:
        {"name": self.name, "text": self.text, "secrets": self.secrets}[field].setFocus()

    def _edit(self, field: str, value: object) -> None:
        self._presenter.edit(field, value)

    def _rename(self, name: str) -> None:
        if notice := self._presenter.rename(name):
            self._session.noticed.emit(notice)

    def _add_alias(self, typed: str) -> None:
        self.new_alias.clear()
        self._presenter.add_alias(typed)

    def _chip(self, alias: Alias) -> Panel:
        name = short_name(alias)
        if alias.secret:
            picture, words = "lock", _("“{name}” is secret: let the players know it", name=name)
        else:
            picture, words = "eye", _("The players may know “{name}”: make it secret", name=name)
        toggle = icon_button(picture, words, lambda: self._presenter.toggle_secret(alias))
        remove = icon_button(
            "close", _("Remove “{name}”", name=name), lambda: self._presenter.remove_alias(alias)
        )
        label = Label(name, "warning" if alias.secret else "plain")
        return Panel(row(toggle, label, remove, gap=0), role="card", margin=2)
