"""A person invented in mid-scene, who stays in view until the GM moves on."""

from cyborg_gui.engine.dice import Dice
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.inventing import Inventor
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import NotebookEntry
from cyborg_gui.ui.presenters.scene.story import ScenePresenter


class NewcomerPresenter:
    def __init__(
        self, campaign: Campaign, game: AnyGame, dice: Dice, story: ScenePresenter
    ) -> None:
        self._inventor = Inventor(campaign, game)
        self._dice = dice
        self._story = story
        self._scene = ""
        self._moment = ("", "")

    @property
    def entry(self) -> NotebookEntry | None:
        """Until the story moves on, or the person fights or is edited."""
        is_there = self._scene == self._story.scene_id and self._moment == self._now()
        return self._inventor.untouched if is_there else None

    @property
    def can_draw_again(self) -> bool:
        return self.entry is not None and self._inventor.can_draw_another

    def invent(self) -> None:
        self._inventor.invent(self._dice, self._story.improviser().add_entry)
        self._scene = self._story.scene_id
        self._moment = self._now()

    def draw_again(self) -> None:
        if self.can_draw_again:
            self._inventor.draw_another(self._dice)

    def dismiss(self) -> None:
        self._inventor.forget()

    def follow_story(self) -> None:
        """Coming back to a scene does not bring its newcomer back."""
        if self._moment != self._now():
            self.dismiss()

    def _now(self) -> tuple[str, str]:
        mission = self._story.mission
        current = self._story.current
        return mission.id if mission else "", current.id if current else ""
