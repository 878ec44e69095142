"""A person invented in mid-scene, who stays in view until the GM moves on."""

from cyborg_gui.engine.dice import Dice
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.inventing import invent_person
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
        self._step = 0

    @property
    def entry(self) -> NotebookEntry | None:
        if self._scene != self._story.scene_id:
            return None
        return self._campaign.find(NotebookEntry, self._id)

    @property
    def can_draw_again(self) -> bool:
        """Until anything else is done, as that may be about this person."""
        step = self._campaign.history.to_undo()
        return self.entry is not None and step is not None and step.id == self._step

    def invent(self) -> None:
        story = self._story
        self._scene = story.scene_id
        self._step = self._campaign.history.next_id()
        self._id = invent_person(
            self._campaign, self._game, self._dice, story.mission, story.scene_id
        ).id

    def draw_again(self) -> None:
        """The first one leaves no trace."""
        with self._campaign.transaction():
            if self.can_draw_again:
                self._campaign.undo()
            self.invent()

    def dismiss(self) -> None:
        self._id = ""
