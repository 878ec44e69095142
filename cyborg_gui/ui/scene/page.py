"""The middle of the screen: what to read out, what to keep back, the fights and the ways on."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.links import CheckButton, Target
from cyborg_gui.core.text import Text
from cyborg_gui.story.records import Mission, MissionPart
from cyborg_gui.ui.forecast.difficulty_watch import DifficultyWatch
from cyborg_gui.ui.kit.buttons import Command, button
from cyborg_gui.ui.kit.labels import Label, caption, shortened, tip
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, Slot, column, holder, row
from cyborg_gui.ui.kit.markdown_document import Spot
from cyborg_gui.ui.kit.text_list import TextList
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.missions.encounters import EncountersPresenter
from cyborg_gui.ui.presenters.scene.credit import clues_beside
from cyborg_gui.ui.presenters.scene.story import WayOn
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.linked_text import LinkedText

_LONGEST_WAY = 54


class SceneText(LinkedText):
    aimed = Signal(CheckButton, object)
    """A test was asked for here: with the ids of the clues that its passage names."""

    def follow(self, spot: Spot) -> None:
        super().follow(spot)
        if isinstance(spot.link, CheckButton):
            rank = sum(each.link == spot.link and each.start < spot.start for each in self.spots)
            self.aimed.emit(spot.link, clues_beside(self.blocks, spot.link, rank))


class ScenePage(QWidget):
    followed = Signal(str)
    """With the id of the scene that a lead goes to."""
    _encounters: EncountersPresenter

    def __init__(self, session: Session, edit: Command, close: QWidget, *tools: QWidget) -> None:
        """``close`` ends the page, and ``tools`` end the line of its title."""
        super().__init__()
        self._session = session
        self._title = Label(face=font(27, title=True), wrap=True)
        self.text = SceneText(session, 16)
        self._aloud = Panel(role="aloud")
        padded = column(self.text)  # A change of theme resets the margins of the frame itself.
        padded.setContentsMargins(px(12), px(7), px(12), px(8))
        self._aloud.setLayout(padded)
        self.secrets = SceneText(session)
        self._write = button(_("Nothing is written here yet. Write…"), edit, "fold", "edit")
        self.fights = TextList(_(session.game.words.encounters), gap=5)
        self.fights.button_pressed.connect(lambda id_: self._encounters.play(id_))
        self.fights.opened.connect(lambda id_: session.beside_wanted.emit(Target("fight", id_)))
        self._difficulty = DifficultyWatch(self, session, self._fill_fights)
        self._forecast = button(_("Forecast the mission"), lambda: self._encounters.forecast())
        self._ways = Slot()
        self._ways_caption = caption("")
        self._reading = Label(tone="warning", face=font(12), wrap=True)
        self._then = holder(row(self._ways_caption, (self._ways, 1)))
        self.setLayout(
            column(
                row((self._title, 1), *tools, gap=6),
                self._reading,
                self._aloud,
                self.secrets,
                self._write,
                self.fights,
                row(self._forecast, STRETCH),
                self._then,
                row(close, STRETCH),
                STRETCH,
                gap=9,
            )
        )

    def show_scene(
        self, mission: Mission, scene: MissionPart, ways: Sequence[WayOn], reading: str
    ) -> None:
        """``reading`` says so if the players are in another scene."""
        self._reading.say(reading)
        self._title.setText(local(scene.title))
        self._show_texts(mission, scene.text, scene.secrets, Target("scene", scene.id, mission.id))
        self._show_fights(mission, scene)
        self._show_ways(ways, is_in_play=not reading)

    def show_briefing(self, mission: Mission) -> None:
        """With all the mission's fights."""
        self._title.setText(local(mission.title))
        self._show_texts(mission, mission.briefing, mission.secrets, Target("mission", mission.id))
        self._show_fights(mission, None)
        self._then.hide()
        self._reading.hide()

    def _show_texts(self, mission: Mission, text: Text, secrets: Text, subject: Target) -> None:
        self.text.show_text(text, mission.id, subject)
        self.secrets.show_text(secrets, mission.id, subject)
        self._aloud.setVisible(bool(self.text.blocks))
        self.secrets.setVisible(bool(self.secrets.blocks))
        self._write.setVisible(not (self.text.blocks or self.secrets.blocks))

    def _show_fights(self, mission: Mission, scene: MissionPart | None) -> None:
        session = self._session
        self._encounters = EncountersPresenter(
            session.campaign, session.game, session.visit, mission, scene
        )
        self._fill_fights()
        self._difficulty.wake()
        self._forecast.setVisible(self._encounters.can_be_forecast)

    def _fill_fights(self) -> None:
        rows = self._encounters.rows()
        self.fights.show_rows(rows)
        self.fights.setVisible(bool(rows))

    def _show_ways(self, ways: Sequence[WayOn], is_in_play: bool) -> None:
        """A button takes the players on. One that only reads looks like a link."""
        self._ways_caption.setText(_("Then") if is_in_play else _("Read on"))
        self._then.setVisible(bool(ways))
        if self._ways.is_stale((ways, is_in_play)):
            self._ways.fill(Flow(*(self._way_button(way, is_in_play) for way in ways), gap=6))

    def _way_button(self, way: WayOn, is_in_play: bool) -> QWidget:
        """The words give way before the title does."""
        title = shortened(way.title, _LONGEST_WAY * 2 // 3 if way.when else _LONGEST_WAY)
        brief = WayOn(way.scene, title, shortened(way.when, _LONGEST_WAY - len(title)))
        follow = partial(self.followed.emit, way.scene)
        if is_in_play:
            made = button(brief.words, follow)
            made.setToolTip(tip(way.words, _("Takes the players there.")))
        else:
            made = button(brief.words, follow, "fold", "eye")
            made.setToolTip(tip(way.words, _("Reads it, and leaves the players where they are.")))
        return made
