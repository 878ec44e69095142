"""The person who has just been invented."""

from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.story.records import NotebookEntry
from cyborg_gui.ui.kit.buttons import Command, button, icon_button, repeatable
from cyborg_gui.ui.kit.labels import Label, shortened
from cyborg_gui.ui.kit.layout import STRETCH, Abreast, Panel, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.notebook.into_fight import offer_fight
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.linked_text import LinkedText

_LONGEST_NAME = 32


class NewcomerCard(Panel):
    _entry: NotebookEntry

    def __init__(self, session: Session, draw_again: Command, dismiss: Command) -> None:
        self._name = Label(face=font(21, title=True))
        self._trait = LinkedText(session)
        self._motive = LinkedText(session, tone="warning")
        self._again = repeatable(button(_("Someone else"), draw_again, "chip", "reload"))
        fight = button(
            _("Bring into a fight…"), lambda: offer_fight(session, fight, self._entry), "chip"
        )
        close = icon_button("close", _("Close"), dismiss)
        super().__init__(
            Abreast(self._name, (row(STRETCH, self._again, fight, close, gap=5), 1), gap=2),
            self._trait,
            self._motive,
            role="prompt",
            gap=1,
            margin=10,
        )

    def show_entry(self, entry: NotebookEntry, can_draw_again: bool) -> None:
        self._again.setVisible(can_draw_again)
        self._entry = entry
        itself = Target("entry", entry.id)
        self._name.setText(shortened(local(entry.name), _LONGEST_NAME))
        self._trait.show_text(entry.text, skip=itself)
        self._motive.show_text(entry.secrets, skip=itself)
