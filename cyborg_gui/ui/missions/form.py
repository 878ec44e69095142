"""One mission: its texts, its squad and its fights."""

from functools import partial

from cyborg_gui.core.language import _
from cyborg_gui.story import missions
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import button, icon_button, toggle
from cyborg_gui.ui.kit.fields import ChoiceField, LineField, TextField, options
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import caption, shortened
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, Slot, column, row, titled
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.missions.encounter_list import EncounterList
from cyborg_gui.ui.session import Session


class MissionForm(Panel):
    def __init__(self, session: Session) -> None:
        self._session, self._campaign = session, session.campaign
        self._form = form = Form[Mission](self._save)
        self.title = form.attribute(LineField(_("Title"), role="name"), "title")
        self.title.setFont(font(23, title=True))
        self.status = form.attribute(ChoiceField(options(missions.STATUSES), _("Status")), "status")
        self._play = button(
            _("Play this mission"), lambda: missions.play_mission(self._campaign, form.value)
        )
        delete = icon_button(
            "bin",
            _("Delete the mission"),
            lambda: missions.delete_mission(self._campaign, form.value),
        )
        briefing = form.attribute(TextField(), "briefing")
        self._squad = Slot()
        self.encounters = EncounterList(session)
        close = button(
            _(session.game.words.closing), lambda: session.go(ScreenId.DEBRIEF, form.value.id)
        )
        super().__init__(
            self.title,
            row(self.status, close, STRETCH, delete),
            self._play,
            (titled(_("Briefing"), briefing), 3),
            column(caption(_(session.game.words.party)), self._squad, gap=3),
            self.encounters,
            (titled(_("For the GM alone"), form.attribute(TextField(lines=2), "secrets")), 2),
            (titled(_("Outcome"), form.attribute(TextField(lines=1), "outcome")), 1),
        )
        self.setTabOrder(self.title, briefing)

    def show_mission(self, mission: Mission) -> None:
        self._form.show(mission)
        self._play.setVisible(
            mission.id != self._campaign.info.mission and mission.status in ("planned", "under_way")
        )
        game = self._session.game
        everyone = [
            (c.id, c.name)
            for c in game.characters(self._campaign)
            if c.active or c.id in mission.squad
        ]
        if self._squad.is_stale((everyone, mission.squad)):
            chips = [
                toggle(shortened(name, 24), partial(self._toggle, id_)) for id_, name in everyone
            ]
            for chip, (id_, _name) in zip(chips, everyone, strict=True):
                chip.setChecked(id_ in mission.squad)
            self._squad.fill(Flow(*chips) if chips else caption(_("There is no character yet.")))
        self.encounters.show_of(mission)

    def _save(self, mission: Mission, field: str) -> None:
        if field == "status":
            missions.set_status(self._campaign, self._form.value, mission.status)
            if mission.status in ("accomplished", "failed"):
                closing = _(self._session.game.words.closing)
                self._session.noticed.emit(
                    _("The status alone changes no sheet: “{name}” does.", name=closing)
                )
        else:
            missions.edit_mission(self._campaign, mission.id, field, getattr(mission, field))

    def _toggle(self, id_: str) -> None:
        mission = self._form.value
        squad = (
            [other for other in mission.squad if other != id_]
            if id_ in mission.squad
            else [*mission.squad, id_]
        )
        missions.edit_mission(self._campaign, mission.id, "squad", tuple(squad))
