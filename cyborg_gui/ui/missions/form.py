"""One mission: its title and status; and its texts, with its squad and its fights beside them."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.scenarios.outlines.records import open_outline
from cyborg_gui.story.records import Mission, MissionStatus
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import button, icon_button, toggle
from cyborg_gui.ui.kit.fields import ChoiceField, LineField
from cyborg_gui.ui.kit.labels import caption, heading, shortened
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Slot, column, holder, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.missions.encounter_list import EncounterList
from cyborg_gui.ui.missions.list_and_page import narrow, page_panel
from cyborg_gui.ui.missions.text_section import TextSection
from cyborg_gui.ui.presenters.missions.mission import MissionPresenter, SquadChoice, status_options
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.perils import warn_of_perils


class MissionHead(QWidget):
    """It stays above every tab."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._presenter = presenter = MissionPresenter(session.campaign, session.game)
        self.title = LineField(_("Title"), role="name").required()
        self.title.setFont(font(23, title=True))
        self.title.edited.connect(partial(presenter.write, "title"))
        self.status = ChoiceField(status_options(), _("Status"))
        self.status.edited.connect(self._set_status)
        self._play = button(_("Play this mission"), self._take_up, "lit")
        closing = _(session.game.words.closing)
        close = button(closing, lambda: session.go(ScreenId.DEBRIEF, presenter.mission.id))
        delete = icon_button("bin", _("Delete the mission"), presenter.delete)
        print_ = icon_button(
            "print",
            _("Print the mission"),
            lambda: session.go(ScreenId.PRINT, presenter.mission.id, "pack"),
        )
        self.setLayout(row((self.title, 1), self._play, self.status, close, print_, delete))

    def show_mission(self, mission: Mission) -> None:
        self._presenter.mission = mission
        self.title.show_value(mission.title)
        self.status.show_value(mission.status)
        self._play.setVisible(self._presenter.can_be_played)

    def _take_up(self) -> None:
        notice = self._presenter.play()
        if self._presenter.has_scenes:
            self._session.go(ScreenId.SCENE)
        if notice:
            self._session.noticed.emit(notice)

    def _set_status(self, status: MissionStatus) -> None:
        if notice := self._presenter.set_status(status):
            if status != "under_way" and (perils := self._presenter.perils()):
                warn_of_perils(self._session, self.status, perils, notice)
            else:
                self._session.noticed.emit(notice)


class MissionForm(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._presenter = presenter = MissionPresenter(session.campaign, session.game)
        self._campaign = session.campaign
        self.briefing = TextSection(session, _("Briefing"))
        self.briefing.edited.connect(partial(presenter.write, "briefing"))
        self._secrets = TextSection(session, _("For the GM alone"), "warning")
        self._secrets.edited.connect(partial(presenter.write, "secrets"))
        self._outcome = TextSection(session, _("Outcome"))
        self._outcome.edited.connect(partial(presenter.write, "outcome"))
        self._squad = Slot()
        self.encounters = EncounterList(session)
        texts = column(self.briefing, self._secrets, self._outcome, STRETCH, gap=16)
        party = column(heading(_(session.game.words.party)), self._squad, gap=6)
        self._outline = button(
            _("Reroll the draft…"),
            lambda: session.go(ScreenId.OUTLINE, presenter.mission.id),
            picture="dice",
        )
        party.insertWidget(0, self._outline)
        side = page_panel(holder(column(party, self.encounters, STRETCH, gap=16)))
        self.setLayout(row((page_panel(holder(texts)), 5), (narrow(side, 230, 300), 2)))

    def show_mission(self, mission: Mission) -> None:
        self._presenter.mission = mission
        itself = Target("mission", mission.id)
        self.briefing.show_text(mission.briefing, mission.id, itself)
        self._secrets.show_text(mission.secrets, mission.id, itself)
        self._outcome.show_text(mission.outcome, mission.id, itself)
        self._outline.setVisible(open_outline(self._campaign, mission.id) is not None)
        squad = self._presenter.squad()
        if self._squad.is_stale(squad):
            chips = [self._chip(choice) for choice in squad]
            nobody = _("There is no character yet.")
            self._squad.fill(Flow(*chips) if chips else caption(nobody, wrap=True))
        self.encounters.show_of(mission)

    def _chip(self, choice: SquadChoice) -> QPushButton:
        chip = toggle(shortened(choice.name, 24), partial(self._presenter.toggle, choice.id))
        chip.setChecked(choice.chosen)
        return chip
