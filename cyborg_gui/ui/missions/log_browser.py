"""Reading the log back: search, filters, and notes."""

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField, search_field
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import Panel, row
from cyborg_gui.ui.presenters.missions.log_search import LogFilter, LogSearchPresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.log_view import LogView
from cyborg_gui.ui.widgets.note_entry import NoteEntry


class LogBrowser(Panel):
    def __init__(self, session: Session) -> None:
        self._presenter = LogSearchPresenter(session.campaign, session.game)
        self.search = search_field(_("Search the log"))
        self.person = ChoiceField({"": _("Everyone")}, _("Character"))
        self.topic = ChoiceField(self._presenter.topics(), _("Kind"))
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
        self._follows_the_end = True
        self.view.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.view.verticalScrollBar().rangeChanged.connect(self._follow_the_end)

    def show_mission(self, mission: str) -> None:
        """An empty id is what happened outside any mission."""
        self.note.mission = mission
        self.person.offer(self._presenter.people())
        if mission == self._presenter.mission:
            self._load()
        else:
            self._presenter.mission = mission
            self._from_the_end()

    def search_everywhere(self, words: str) -> None:
        self.everywhere.setChecked(True)
        self.search.setText(words)

    def _from_the_end(self) -> None:
        self._presenter.start_from_the_end()
        self._load()
        self._follows_the_end = True
        self._follow_the_end()

    def _scrolled(self, position: int) -> None:
        self._follows_the_end = position >= self.view.verticalScrollBar().maximum()

    def _follow_the_end(self) -> None:
        """The list is laid out late, so this runs again whenever its length changes."""
        if self._follows_the_end:
            bar = self.view.verticalScrollBar()
            bar.setValue(bar.maximum())

    def _show_earlier(self) -> None:
        self._follows_the_end = False
        self._presenter.reach_earlier()
        self._load()

    def _load(self) -> None:
        wanted = LogFilter(
            self.search.text(), self.person.value(), self.topic.value(), self.everywhere.isChecked()
        )
        page = self._presenter.page(wanted)
        self._earlier.setVisible(page.has_earlier)
        self.view.show_entries(page.entries, name_missions=wanted.all_missions)
        self._nothing.say(page.advice)
