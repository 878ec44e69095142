"""Writing without leaving the scene."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.story.records import Mission, MissionPart
from cyborg_gui.ui.kit.layout import column, holder
from cyborg_gui.ui.missions.part_editor import PartEditor
from cyborg_gui.ui.missions.text_section import TextSection
from cyborg_gui.ui.presenters.missions.mission import MissionPresenter
from cyborg_gui.ui.session import Session


class SceneEditor(QWidget):
    """Of a scene, or of the mission's briefing while that is in view."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._presenter = MissionPresenter(session.campaign, session.game)
        self.scene = PartEditor(session, session.beside_wanted.emit, is_open=True)
        self._briefing = TextSection(session, _("Briefing"), lines=6)
        self._briefing.edited.connect(partial(self._presenter.write, "briefing"))
        self._secrets = TextSection(session, _("For the GM alone"), "warning", lines=6)
        self._secrets.edited.connect(partial(self._presenter.write, "secrets"))
        self._mission = holder(column((self._briefing, 1), (self._secrets, 1), gap=12))
        self.setLayout(column(self.scene, self._mission))

    def show_of(self, mission: Mission, scene: MissionPart | None) -> None:
        self.scene.setVisible(scene is not None)
        self._mission.setVisible(scene is None)
        if scene:
            self.scene.show_part(mission, scene)
            self.setFocusProxy(self.scene.text.input)
            return
        self._presenter.mission = mission
        itself = Target("mission", mission.id)
        self._briefing.show_text(mission.briefing, mission.id, itself)
        self._secrets.show_text(mission.secrets, mission.id, itself)
        self.setFocusProxy(self._briefing.input)
