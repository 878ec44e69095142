"""One mission: its texts, its squad and its fights."""

from functools import partial

from PySide6.QtWidgets import QPushButton

from cyborg_gui.core.language import _
from cyborg_gui.story.records import Mission, MissionStatus
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import button, icon_button, toggle
from cyborg_gui.ui.kit.fields import ChoiceField, LineField, TextField
from cyborg_gui.ui.kit.labels import caption, shortened
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, Slot, column, row, titled
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.missions.encounter_list import EncounterList
from cyborg_gui.ui.presenters.missions.mission import MissionPresenter, SquadChoice, status_options
from cyborg_gui.ui.session import Session


class MissionForm(Panel):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._presenter = presenter = MissionPresenter(session.campaign, session.game)
        self.title = LineField(_("Title"), role="name").required()
        self.title.setFont(font(23, title=True))
        self.title.edited.connect(partial(presenter.write, "title"))
        self._briefing = TextField()
        self._briefing.edited.connect(partial(presenter.write, "briefing"))
        self._secrets = TextField(lines=2)
        self._secrets.edited.connect(partial(presenter.write, "secrets"))
        self._outcome = TextField(lines=1)
        self._outcome.edited.connect(partial(presenter.write, "outcome"))
        self.status = ChoiceField(status_options(), _("Status"))
        self.status.edited.connect(self._set_status)
        self._play = button(_("Play this mission"), presenter.play)
        self._squad = Slot()
        self.encounters = EncounterList(session)
        words = session.game.words
        close = button(_(words.closing), lambda: session.go(ScreenId.DEBRIEF, presenter.mission.id))
        delete = icon_button("bin", _("Delete the mission"), presenter.delete)
        super().__init__(
            self.title,
            row(self.status, close, STRETCH, delete),
            self._play,
            (titled(_("Briefing"), self._briefing), 3),
            column(caption(_(words.party)), self._squad, gap=3),
            self.encounters,
            (titled(_("For the GM alone"), self._secrets), 2),
            (titled(_("Outcome"), self._outcome), 1),
        )
        self.setTabOrder(self.title, self._briefing)

    def show_mission(self, mission: Mission) -> None:
        self._presenter.mission = mission
        self.title.show_value(mission.title)
        self.status.show_value(mission.status)
        self._briefing.show_value(mission.briefing)
        self._secrets.show_value(mission.secrets)
        self._outcome.show_value(mission.outcome)
        self._play.setVisible(self._presenter.can_be_played)
        squad = self._presenter.squad()
        if self._squad.is_stale(squad):
            chips = [self._chip(choice) for choice in squad]
            self._squad.fill(Flow(*chips) if chips else caption(_("There is no character yet.")))
        self.encounters.show_of(mission)

    def _chip(self, choice: SquadChoice) -> QPushButton:
        chip = toggle(shortened(choice.name, 24), partial(self._presenter.toggle, choice.id))
        chip.setChecked(choice.chosen)
        return chip

    def _set_status(self, status: MissionStatus) -> None:
        if notice := self._presenter.set_status(status):
            self._session.noticed.emit(notice)
