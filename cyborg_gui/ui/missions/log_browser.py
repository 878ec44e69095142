"""Reading the log back: search, filters, and notes."""

from PySide6.QtCore import QTimer

from cyborg_gui.core.language import _
from cyborg_gui.store.log import Search
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField, search_field
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import Panel, row
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.log_view import LogView
from cyborg_gui.ui.widgets.note_entry import NoteEntry

_PAGE = 150
_SECRETS = "secrets"


class LogBrowser(Panel):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._mission: str | None = None
        self._shown = _PAGE
        self.search = search_field(_("Search the log"))
        self.person = ChoiceField(name=_("Character"))
        topics = {topic: _(label) for topic, label in session.game.words.topics.items()}
        shell = {
            "note": _("Notes"),
            "dice": _("Dice tray"),
            "mission": _("Missions"),
            _SECRETS: _("Secrets"),
        }
        self.topic = ChoiceField({"": _("Every kind"), **topics, **shell}, _("Kind"))
        self.everywhere = CheckField(_("All missions"))
        self.view = LogView(session)
        self.note = NoteEntry(session, "missions")
        self._earlier = button(_("Show earlier entries"), self._show_earlier, "quiet")
        self._nothing = Label(tone="muted", wrap=True)
        super().__init__(
            row((self.search, 1), self.everywhere),
            row((self.person, 1), (self.topic, 1)),
            self._earlier,
            self._nothing,
            (self.view, 1),
            self.note,
        )
        for signal in (
            self.search.textChanged,
            self.person.edited,
            self.topic.edited,
            self.everywhere.edited,
            self.note.added,
        ):
            signal.connect(self._from_the_end)

    def show_mission(self, mission: str) -> None:
        """An empty id is what happened outside any mission."""
        self.note.mission, other = mission, mission != self._mission
        self._mission = mission
        characters = self._session.game.characters(self._session.campaign)
        self.person.offer({"": _("Everyone"), **{c.id: c.name for c in characters}})
        if other:
            self._from_the_end()
        else:
            self._load()

    def _from_the_end(self) -> None:
        self._shown = _PAGE
        self._load()
        QTimer.singleShot(0, self.view, self.view.scrollToBottom)

    def _show_earlier(self) -> None:
        self._shown *= 3
        self._load()

    def _load(self) -> None:
        topic, everywhere = self.topic.value(), self.everywhere.isChecked()
        search = Search(
            mission=None if everywhere else self._mission,
            words=self.search.text(),
            person=self.person.value() or "",
            topics=(topic,) if topic not in ("", _SECRETS) else (),
            secret_only=topic == _SECRETS,
        )
        entries = self._session.campaign.log.latest(search, self._shown + 1)
        self._earlier.setVisible(len(entries) > self._shown)
        self.view.show_entries(entries[-self._shown :], name_missions=everywhere)
        filtered = search.words or search.person or topic
        advice = (
            _("Nothing matches.")
            if filtered
            else _("Fights, tests and corrections will write themselves here.")
        )
        self._nothing.say("" if entries else advice)
