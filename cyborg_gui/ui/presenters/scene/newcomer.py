"""A person invented in mid-scene, who stays in view until the GM moves on."""

from cyborg_gui.engine.dice import Dice
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.inventing import draw_another, invent_person
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import NotebookEntry
from cyborg_gui.ui.presenters.scene.story import ScenePresenter


class NewcomerPresenter:
    def __init__(
        self, campaign: Campaign, game: AnyGame, dice: Dice, story: ScenePresenter
    ) -> None:
        self._campaign = campaign
        self._game = game
        self._dice = dice
        self._story = story
        self._id = ""
        self._scene = ""

    @property
    def entry(self) -> NotebookEntry | None:
        if self._scene != self._story.scene_id:
            return None
        return self._campaign.find(NotebookEntry, self._id)

    def invent(self) -> None:
        story = self._story
        self._scene = story.scene_id
        entry = invent_person(self._campaign, self._game, self._dice, story.mission, self._scene)
        self._id = entry.id

    def draw_again(self) -> None:
        if entry := self.entry:
            draw_another(self._campaign, self._game, self._dice, entry)

    def dismiss(self) -> None:
        self._id = ""
