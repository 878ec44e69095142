"""The current mission in play: its scene, and the clues, people and handouts at hand."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.kit.buttons import button, button_for
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.labels import Label, heading, shortened
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, Slot, column, holder, row, scrolling
from cyborg_gui.ui.kit.text_list import TextList
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.missions.handout import give_handout
from cyborg_gui.ui.presenters.missions.encounters import EncountersPresenter
from cyborg_gui.ui.presenters.missions.scene import ScenePresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.note_entry import NoteEntry
from cyborg_gui.ui.widgets.screen import Screen


class _ScenePanel(Panel):
    """What to read out, what to keep back, and the scene's fights."""

    _encounters: EncountersPresenter

    def __init__(self, session: Session, presenter: ScenePresenter) -> None:
        self._session = session
        self._presenter = presenter
        self._title = Label(face=font(28, title=True), wrap=True)
        self._play = button(_("Play this scene"), presenter.play)
        self._text = Label(face=font(16), wrap=True)
        self._secrets = Label(face=font(14), wrap=True)
        self._secrets_card = Panel(
            heading(_("For the GM alone"), "warning"), self._secrets, role="card", gap=4
        )
        self._list = TextList(_(session.game.words.encounters), gap=14)
        self._list.button_pressed.connect(lambda id_: self._encounters.play(id_))
        super().__init__(
            row((self._title, 1), self._play),
            self._text,
            self._secrets_card,
            self._list,
            STRETCH,
            gap=14,
            margin=18,
        )

    def show_mission(self, mission: Mission) -> None:
        page = self._presenter.page()
        self._title.setText(page.title)
        self._play.setVisible(page.can_be_played)
        self._text.setText(page.text)
        self._secrets.setText(page.secrets)
        self._secrets_card.setVisible(bool(page.secrets))
        session = self._session
        self._encounters = EncountersPresenter(
            session.campaign, session.game, session.visit, mission, self._presenter.scene
        )
        self._list.show_rows(self._encounters.rows())


class _AtHandPanel(Panel):
    """What belongs to the whole mission, whatever the scene."""

    def __init__(self, session: Session, presenter: ScenePresenter) -> None:
        self._session = session
        self._presenter = presenter
        self._clues = TextList(_("Clues"))
        self._clues.texts.ticked.connect(presenter.tick)
        self._handouts = Slot()
        self._people = TextList(_("People and places"))
        self._clues_section = _section(_("Clues"), self._clues)
        self._handouts_section = _section(_("Handouts"), self._handouts)
        self._people_section = _section(_("People and places"), self._people)
        sections = self._clues_section, self._handouts_section, self._people_section
        super().__init__(*sections, STRETCH, gap=16, margin=14)

    def refresh(self) -> None:
        clues = self._presenter.clues()
        self._clues.show_rows(clues)
        self._clues_section.setVisible(bool(clues))
        handouts = self._presenter.handouts()
        if self._handouts.is_stale(handouts):
            buttons = (
                button(
                    shortened(handout.title, 32),
                    partial(give_handout, self._session, self, handout.id),
                    picture="tick" if handout.done else "",
                )
                for handout in handouts
            )
            self._handouts.fill(Flow(*buttons))
        self._handouts_section.setVisible(bool(handouts))
        people = self._presenter.people_and_places()
        self._people.show_rows(people)
        self._people_section.setVisible(bool(people))


def _section(title: str, content: QWidget) -> QWidget:
    return holder(column(heading(title), content, gap=7))


class SceneScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Scene").upper())
        self._presenter = ScenePresenter(self.campaign)
        self.list = CardList(CardsModel(), _("Scenes"), height=40)
        self.list.setFixedWidth(px(230))
        self.list.chosen.connect(self._look_at)
        self._scene = _ScenePanel(session, self._presenter)
        self._at_hand = _AtHandPanel(session, self._presenter)
        self.note = NoteEntry(session, "scene")
        self._next = self.command(_("Next scene"), self._presenter.play_following, "Ctrl+E")
        prepare = self.command(
            _("Prepare the mission"),
            lambda: session.go(ScreenId.MISSIONS, self.campaign.info.mission, "scene"),
        )
        self.command(_("Write a note"), self.note.setFocus, "Ctrl+J")
        self._body = holder(
            row(
                self.list,
                (column((scrolling(self._scene), 1), self.note), 3),
                (scrolling(self._at_hand), 2),
                gap=10,
            )
        )
        advice = _(
            "Give the mission under way some scenes, clues and handouts, and play them from here."
        )
        self._empty = empty_state(
            "scene", _("No scene yet"), advice, button_for(prepare, role="primary")
        )
        self.lay_out(
            column(self._body, self._empty),
            button_for(prepare, _("Edit")),
            button_for(self._next, role="outline"),
            dice=False,
        )

    def refresh(self) -> None:
        presenter = self._presenter
        mission = presenter.mission
        ready = mission is not None and bool(mission.parts)
        self._body.setVisible(ready)
        self._empty.setVisible(not ready)
        self.subtitle.setText(local(mission.title) if mission else "")
        self._next.setEnabled(presenter.following is not None)
        if mission and ready:
            scene = presenter.scene
            self.list.show_cards(presenter.cards(), scene.id if scene else "")
            self._scene.show_mission(mission)
            self._at_hand.refresh()

    def open(self, destination: Destination) -> None:
        self._presenter.looked_at = destination.record

    def take_focus(self) -> None:
        self.list.setFocus()

    def _look_at(self, id_: str) -> None:
        self._presenter.looked_at = id_
        self.refresh()
