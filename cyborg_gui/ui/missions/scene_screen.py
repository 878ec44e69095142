"""The current mission in play: its scene, and the clues, people and handouts at hand."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.play.game import Encounter
from cyborg_gui.story import dossier
from cyborg_gui.story.missions import current_mission
from cyborg_gui.story.records import Mission, MissionPart
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import button, button_for
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import CheckField
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, caption, heading, shortened
from cyborg_gui.ui.kit.layout import (
    STRETCH,
    Flow,
    Item,
    Panel,
    Slot,
    column,
    holder,
    row,
    scrolling,
)
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.missions.handout import give_handout
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.note_entry import NoteEntry
from cyborg_gui.ui.widgets.screen import Screen


class SceneScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._looked_at = ""
        """A scene being read ahead. Only “Play this scene” moves the story."""
        self.list = CardList(CardsModel(), _("Scenes"), height=40)
        self.list.setFixedWidth(px(230))
        self.list.chosen.connect(self._look_at)
        self._scene, self._at_hand = Slot(), Slot()
        self.note = NoteEntry(session, "scene")
        self._next = self.command(_("Next scene"), self._go_on, "Ctrl+E")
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
        mission = current_mission(self.campaign)
        ready = mission is not None and bool(mission.parts)
        self._body.setVisible(ready)
        self._empty.setVisible(not ready)
        self.title.setText(_("Scene").upper())
        self.subtitle.setText(local(mission.title) if mission else "")
        self._next.setEnabled(self._following(mission) is not None)
        if mission is None or not ready:
            return
        scenes, current = dossier.parts_of(mission, "scene"), dossier.current_scene(mission)
        cards = [
            Card(s.id, f"{n}. {local(s.title)}", mark="actor" if s == current else "", done=s.done)
            for n, s in enumerate(scenes, 1)
        ]
        wanted = (
            self._looked_at
            if any(s.id == self._looked_at for s in scenes)
            else current.id
            if current
            else ""
        )
        shown = self.list.show_cards(cards, wanted)
        scene = next((each for each in scenes if each.id == shown), None)
        encounters = self.session.game.encounters(self.campaign, mission.id)
        if self._scene.is_stale((mission, scene, encounters)):
            self._scene.fill(self._scene_panel(mission, scene, encounters))
        if self._at_hand.is_stale(mission):
            self._at_hand.fill(self._at_hand_panel(mission))

    def take_focus(self) -> None:
        self._look_at("")
        self.list.setFocus()

    def _look_at(self, id_: str) -> None:
        self._looked_at = id_
        self.refresh()

    def _following(self, mission: Mission | None) -> MissionPart | None:
        scenes = dossier.parts_of(mission, "scene") if mission else []
        current = dossier.current_scene(mission) if mission else None
        return next(iter(scenes[scenes.index(current) + 1 :]), None) if current else None

    def _go_on(self) -> None:
        mission = current_mission(self.campaign)
        if mission and (scene := self._following(mission)):
            self._looked_at = ""
            dossier.set_done(self.campaign, mission, scene)

    def _scene_panel(
        self, mission: Mission, scene: MissionPart | None, encounters: list[Encounter]
    ) -> Panel:
        title, text, secrets = (
            (scene.title, scene.text, scene.secrets)
            if scene
            else (mission.title, mission.briefing, mission.secrets)
        )
        top: list[Item] = [(Label(local(title), face=font(28, title=True), wrap=True), 1)]
        if scene and scene != dossier.current_scene(mission):
            top.append(
                button(
                    _("Play this scene"), partial(dossier.set_done, self.campaign, mission, scene)
                )
            )
        items: list[Item] = [row(*top), Label(local(text), face=font(16), wrap=True)]
        if local(secrets):
            items.append(
                Panel(
                    heading(_("For the GM alone"), "warning"),
                    Label(local(secrets), face=font(14), wrap=True),
                    role="card",
                    gap=4,
                )
            )
        items += [
            self._encounter(each)
            for each in encounters
            if scene is None or each.id in scene.encounters
        ]
        return Panel(*items, STRETCH, gap=14, margin=18)

    def _encounter(self, encounter: Encounter) -> Panel:
        def go() -> None:
            if encounter.waiting:
                self.session.game.rules.fights.play(self.campaign, encounter.id)
            self.session.go(ScreenId(encounter.screen), encounter.id)

        words = column(
            ElidedLabel(encounter.name, face=font(15, bold=True)), caption(encounter.summary), gap=0
        )
        way = button(
            _("Play") if encounter.waiting else _("Look"),
            go,
            "primary" if encounter.waiting else "outline",
        )
        return Panel(row((words, 1), way), role="card")

    def _at_hand_panel(self, mission: Mission) -> Panel:
        handouts = [
            button(
                shortened(local(part.title), 32),
                partial(give_handout, self.session, self, part.id),
                picture="tick" if part.done else "",
            )
            for part in dossier.parts_of(mission, "handout")
        ]
        sections: dict[str, list[Item]] = {
            _("Clues"): [self._clue(mission, clue) for clue in dossier.parts_of(mission, "clue")],
            _("Handouts"): [Flow(*handouts)] if handouts else [],
            _("People and places"): [
                _described(part) for part in dossier.parts_of(mission, "person", "place")
            ],
        }
        blocks = [
            column(heading(title), *items, gap=7) for title, items in sections.items() if items
        ]
        return Panel(*blocks, STRETCH, gap=16, margin=14)

    def _clue(self, mission: Mission, clue: MissionPart) -> QWidget:
        box = CheckField("")
        box.setAccessibleName(local(clue.title))
        box.setChecked(clue.done)
        box.edited.connect(partial(dossier.set_done, self.campaign, mission, clue))
        return holder(row(column(box, STRETCH), (_described(clue), 1), gap=0))


def _described(part: MissionPart) -> QWidget:
    lines = [
        Label(local(part.title), "muted" if part.done else "plain", font(bold=True), wrap=True)
    ]
    lines += [
        Label(local(text), tone, font(12), wrap=True)
        for text, tone in ((part.text, "muted"), (part.secrets, "warning"))
        if local(text)
    ]
    return holder(column(*lines, gap=1))
