"""The team's screen: a runner's card, and the test that a click on its sheet rolls."""

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, local, ngettext
from cyborg_gui.core.text import dotted
from cyborg_gui.games.anarchy.play.actions import TakeTest
from cyborg_gui.games.anarchy.play.team import RunnerDraft, ready_made
from cyborg_gui.games.anarchy.presenters.cards import runner_card
from cyborg_gui.games.anarchy.rules import tests
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.tables import book_of, shipped_archetypes
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.play.action import Action
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.roster import Career, RosterPresenter, RosterWords
from cyborg_gui.ui.presenters.tiles import TileText

_SKILLS_RECALLED = 3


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

    def career(self, character: Runner) -> Career:
        book = book_of(self.campaign)
        skills = names.owned(book, character)[:_SKILLS_RECALLED]
        totals = dotted(
            names.metatype(book, character),
            ngettext("{n} run", "{n} runs", len(character.runs)),
            _("{n} karma earned", n=character.karma_total) if character.karma_total else "",
            ", ".join(names.skill(book, character, key) for key in skills),
        )
        return Career(totals)

    def test_of(
        self, runner: Runner, subject: str, difficulty: int, secret: bool
    ) -> TakeTest | None:
        """A skill that is one runner's own is not asked of the others."""
        if not tests.can_attempt(book_of(self.campaign), runner, subject):
            return None
        return TakeTest((runner.id,), Task(subject), difficulty, secret=secret)

    def test(self, task: Task, difficulty: int, secret: bool) -> TakeTest:
        return TakeTest((self.selected,), task, difficulty, secret=secret)

    def amended(self, waiting: Action | None, difficulty: int, secret: bool) -> Action | None:
        """The test that waits for its dice, as the controls now have it."""
        if not isinstance(waiting, TakeTest):
            return None
        return replace(waiting, difficulty=difficulty, secret=secret)
