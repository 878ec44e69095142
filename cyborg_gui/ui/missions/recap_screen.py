"""Where the table had got to, shown when a campaign is opened on a later day."""

from PySide6.QtWidgets import QLayout

from cyborg_gui.core.language import _
from cyborg_gui.reports.recap import mark_recap_seen
from cyborg_gui.ui.kit.buttons import Segments, button_for
from cyborg_gui.ui.kit.first_paint import FIRST_PAINT
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, holder, row, scrolling
from cyborg_gui.ui.kit.text_list import TextList
from cyborg_gui.ui.presenters.missions.recap import RecapPage, recap_page, recap_story
from cyborg_gui.ui.presenters.text_rows import TextRow
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.linked_text import LinkedText
from cyborg_gui.ui.widgets.log_view import LogView
from cyborg_gui.ui.widgets.screen import Screen


def _section(title: str, rows: list[TextRow]) -> QLayout:
    lines = TextList(title, gap=5)
    lines.show_rows(rows)
    return column(heading(title), lines, gap=5)


class RecapScreen(Screen):
    has_texts = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Last time").upper())
        self._every_blow = False
        self.story: list[LinkedText] = []
        self._story_slot = Slot()
        self._story_area = scrolling(holder(column(self._story_slot, STRETCH)))
        self.log = LogView(session)
        self.briefing = LinkedText(session)
        self.briefing.setAccessibleName(_("Briefing"))
        self._briefing_box = holder(column(heading(_("Briefing")), self.briefing, gap=5))
        self._standing = Slot()
        manner = Segments({False: _("As a story"), True: _("Blow by blow")})
        manner.edited.connect(self._choose_manner)
        carry_on = self.command(_("Carry on"), self._carry_on, "Return")
        head = row(heading(_("What happened")), STRETCH, manner)
        story = Panel(head, (self._story_area, 1), (self.log, 1), margin=16)
        standing = Panel(self._briefing_box, self._standing, STRETCH, gap=18, margin=16)
        self.lay_out(
            row((story, 3), (scrolling(standing), 2), gap=10),
            button_for(carry_on, role="primary"),
            dice=False,
        )
        FIRST_PAINT.then(self, self.update_screen)

    def refresh(self) -> None:
        page = recap_page(self.campaign, self.session.game)
        self.subtitle.setText(page.mission)
        self._story_area.setHidden(self._every_blow)
        self.log.setVisible(self._every_blow)
        self.log.show_entries(page.entries if self._every_blow else [])
        self._briefing_box.setVisible(bool(page.briefing))
        if not FIRST_PAINT.is_awaited:  # The program may start on this screen.
            self._show_texts(page)
        if self._standing.is_stale(page.sections):
            sections = (_section(title, rows) for title, rows in page.sections.items())
            self._standing.fill(column(*sections, gap=18))
        self.settle()

    def _show_texts(self, page: RecapPage) -> None:
        story = recap_story(self.campaign, self.session.game, page.entries)
        secrets = [text.secret for text in story]
        if self._story_slot.is_stale(secrets):
            self._lay_out_story(secrets)
        for view, text in zip(self.story, story, strict=True):
            view.show_text(text.markdown, page.mission_id)
        self.briefing.show_text(page.briefing, page.mission_id)

    def _lay_out_story(self, secrets: list[bool]) -> None:
        self.story = []
        texts = column(gap=10)
        for secret in secrets:
            view = LinkedText(self.session, *((13, "warning") if secret else (15, "plain")))
            view.setAccessibleName(_("Secret") if secret else _("What happened"))
            self.story.append(view)
            texts.addWidget(Panel(view, role="secret", margin=0) if secret else view)
        self._story_slot.fill(texts)

    def _choose_manner(self, every_blow: bool) -> None:
        self._every_blow = every_blow
        self.refresh()

    def _carry_on(self) -> None:
        self.session.go_back()
        mark_recap_seen(self.campaign)
