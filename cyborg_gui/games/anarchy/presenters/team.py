"""The team's screen: a runner's card, and the test that a click on its sheet rolls."""

from msgspec.structs import replace

from cyborg_gui.games.anarchy.play.actions import TakeTest
from cyborg_gui.games.anarchy.play.team import RunnerDraft
from cyborg_gui.games.anarchy.presenters.cards import runner_card
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.play.action import Action
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.roster import RosterPresenter


class TeamPresenter(RosterPresenter[Runner]):
    DRAFT = RunnerDraft

    def card(self, character: Runner) -> Card:
        return runner_card(book_of(self.campaign), character)

    def test(self, task: Task, difficulty: int, secret: bool) -> TakeTest:
        return TakeTest((self.selected,), task, difficulty, secret=secret)

    def amended(self, waiting: Action | None, difficulty: int, secret: bool) -> TakeTest | None:
        """The test that waits for its dice, as the controls now have it."""
        if not isinstance(waiting, TakeTest):
            return None
        return replace(waiting, difficulty=difficulty, secret=secret)
