"""The team's screen: a runner's card, and the test that a click on its sheet rolls."""

from msgspec.structs import replace

from cyborg_gui.core.language import N_, local
from cyborg_gui.games.anarchy.play.actions import TakeTest
from cyborg_gui.games.anarchy.play.team import RunnerDraft, ready_made
from cyborg_gui.games.anarchy.presenters.cards import runner_card
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.tables import book_of, shipped_archetypes
from cyborg_gui.play.action import Action
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.roster import RosterPresenter, RosterWords
from cyborg_gui.ui.presenters.tiles import TileText


def archetype_tiles() -> list[TileText]:
    return [
        TileText(id_, local(archetype.name), local(archetype.pitch), (local(archetype.pitch),))
        for id_, archetype in shipped_archetypes().items()
    ]


class TeamPresenter(RosterPresenter[Runner]):
    DRAFT = RunnerDraft
    WORDS = RosterWords(ready_made=N_("Archetype"))

    def ready_made(self) -> list[TileText]:
        return archetype_tiles()

    def make_ready(self, id_: str, name: str) -> Runner:
        return ready_made(book_of(self.campaign), RunnerDraft.blank(self.campaign, name), id_)

    def card(self, character: Runner) -> Card:
        return runner_card(book_of(self.campaign), character)

    def test(self, task: Task, difficulty: int, secret: bool) -> TakeTest:
        return TakeTest((self.selected,), task, difficulty, secret=secret)

    def amended(self, waiting: Action | None, difficulty: int, secret: bool) -> TakeTest | None:
        """The test that waits for its dice, as the controls now have it."""
        if not isinstance(waiting, TakeTest):
            return None
        return replace(waiting, difficulty=difficulty, secret=secret)
