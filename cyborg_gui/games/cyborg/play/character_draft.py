"""A cyborg in the making: the wizard's draft, and what it comes to."""

from collections.abc import Collection
from itertools import takewhile

from msgspec.structs import replace

from cyborg_gui.core.language import _
from cyborg_gui.engine.asking import Answer, Question, Roll, Rule
from cyborg_gui.engine.kept_answers import Asked, replay, without_questions
from cyborg_gui.engine.records import Outcome
from cyborg_gui.engine.so_far import SoFar, settled_by
from cyborg_gui.games.cyborg.play.draft_dice import (
    STEP_OF,
    PlayedDraft,
    SavedCyborg,
    Stage,
    play_draft,
    stage_of,
)
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules import creation, debrief, sheet
from cyborg_gui.games.cyborg.rules.book import Skill
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.play.character_draft import CharacterDraft, SavedDraft
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id


class CyborgDraft(CharacterDraft[Cyborg]):
    """It keeps the dice and the choices, and plays the rules again with them after each change."""

    ROSTER = ROSTER
    KEY = "cyborg.recruit"
    SAVED = SavedCyborg
    _saved: SavedCyborg

    dice_are_typed = True
    """Whether the step in view waits for its dice. Opening a draft must roll none of them."""
    _played: PlayedDraft
    _career_so_far: SoFar | None
    """Worked out once after each change: it plays the whole career twice."""

    @classmethod
    def blank(cls, campaign: Campaign, name: str) -> Cyborg:
        return creation.blank_cyborg(book_of(campaign), new_id(), name)

    @property
    def cyborg(self) -> Cyborg:
        """As it was created."""
        return self._played.cyborg

    @property
    def draws(self) -> tuple[creation.Draw, ...]:
        return self._played.draws

    @property
    def past(self) -> list[tuple[Cyborg, debrief.Debriefed]]:
        """The cyborg after each of its past missions."""
        return self._played.past

    @property
    def veteran(self) -> Cyborg:
        return self.past[-1][0] if self.past else self.cyborg

    def finished(self) -> Cyborg:
        cyborg = self.veteran
        return replace(cyborg, invented=tuple(s for s in cyborg.invented if s.id in cyborg.owned))

    def finish(self) -> Cyborg:
        """What was never asked for is rolled first."""
        last_step = max(STEP_OF.values())
        self._played = play_draft(book_of(self.campaign), self._saved, self.dice, last_step)
        return super().finish()

    # A sheet copied from paper.

    def copy_from_paper(self, cyborg: Cyborg) -> None:
        self._copy(replace(cyborg, paper_missions=cyborg.missions), self._percentages())

    def type_percentage(self, skill: str, percentage: int) -> None:
        self._copy(self.character, self._percentages() | {skill: percentage})

    def _percentages(self) -> dict[str, int]:
        """The first release kept only the points that a typed figure came to."""
        book = book_of(self.campaign)
        cyborg = self.character
        typed = sheet.skills_of(book, cyborg).keys() & {*cyborg.credit, *cyborg.adjustments}
        found = {skill: sheet.uncapped_skill(book, cyborg, skill).value for skill in sorted(typed)}
        return found | self._saved.percentages

    def _copy(self, cyborg: Cyborg, percentages: dict[str, int]) -> None:
        cyborg = creation.with_percentages(book_of(self.campaign), cyborg, percentages)
        self._change(replace(self._saved, character=cyborg, percentages=percentages))

    # The dice.

    def set_dice_typed(self, typed: bool) -> None:
        if typed != self.dice_are_typed:
            self.dice_are_typed = typed
            self._keep(self._saved)
            self.on_change()

    def asked(self, stage: Stage) -> list[Asked]:
        """With a stand-in for each answer that is missing."""
        return [asked for asked in self._played.asked if stage_of(asked.question) == stage]

    def thrown(self, stage: Stage) -> list[Asked]:
        """The dice and choices up to the first that is awaited."""
        kept = self._saved.answers
        return list(takewhile(lambda each: kept.get(each.key) == each.answer, self.asked(stage)))

    def awaited(self, stage: Stage) -> Asked | None:
        left = self.asked(stage)[len(self.thrown(stage)) :]
        return replace(left[0], answer=None) if left else None

    def career_so_far(self) -> SoFar:
        if self._career_so_far is None:
            self._career_so_far = self._settled_of_the_career()
        return self._career_so_far

    def _settled_of_the_career(self) -> SoFar:
        if self.awaited("career") is None:
            return SoFar(Outcome(facts=tuple(fact for _cyborg, fact in self.past)))

        def career() -> Rule[Outcome]:
            book = book_of(self.campaign)
            past = yield from debrief.past_missions(book, self.cyborg, self.missions)
            return Outcome(facts=tuple(fact for _cyborg, fact in past))

        thrown = {asked.key: self._saved.answers[asked.key] for asked in self.thrown("career")}
        return settled_by(career, without_questions(thrown))

    def answer(self, key: str, answer: Answer) -> None:
        self._change(self._answering({key: answer}))

    def roll_the_rest(self, stage: Stage) -> None:
        """Up to the next choice, which is the player's."""
        book = book_of(self.campaign)
        answers = without_questions(self._saved.answers)

        def supply(question: Question) -> Answer | None:
            is_a_die_of_it = isinstance(question, Roll) and stage_of(question) == stage
            return self.dice.answer(question) if is_a_die_of_it else None

        if stage == "career":
            replay(debrief.past_missions(book, self.cyborg, self.missions), answers, supply)
        else:
            replay(creation.roll_cyborg(book, self.character), answers, supply)
        self._change(self._answering({key: kept.answer for key, kept in answers.items()}))

    def reroll(self, stage: Stage) -> None:
        """The dice of a draw that a correction did away with go too, or they could come back."""
        others = {each.key for each in self._played.asked if stage_of(each.question) != stage}
        self._change(self._forgetting(self._saved.answers.keys() - others))

    def invent_skill(self, key: str, skill: Skill) -> None:
        cyborg = replace(self.character, invented=(*self.character.invented, skill))
        self._change(replace(self._answering({key: skill.id}), character=cyborg))

    def spend(self, skill: str, points: int) -> None:
        self.become(replace(self.character, credit=self.character.credit | {skill: points}))

    def spend_sensibly(self) -> None:
        spent = creation.spend_sensibly(book_of(self.campaign), self.cyborg)
        self.become(replace(self.character, credit=spent.credit))

    # Undo. What came before the wizard was reopened is gone, but its dice can still be taken back.

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier or self._last_typed())

    def undo_title(self) -> str:
        before = self._earlier[-1] if self._earlier else self._forgetting(self._last_typed())
        assert isinstance(before, SavedCyborg)
        has_other_dice = before.answers != self._saved.answers
        if has_other_dice and replace(before, answers=self._saved.answers) == self._saved:
            return _("the last die")
        return super().undo_title()

    def undo(self) -> None:
        if not self._earlier and self.can_undo:
            self._earlier.append(self._forgetting(self._last_typed()))
        super().undo()

    def _last_typed(self) -> list[str]:
        """The key of the last die of the step in view, if it has any."""
        for stage, step in STEP_OF.items():
            if step == self.step and self.dice_are_typed:
                return [asked.key for asked in self.thrown(stage)[-1:]]
        return []

    def _answering(self, answers: dict[str, Answer]) -> SavedCyborg:
        return replace(self._saved, answers=self._saved.answers | answers)

    def _forgetting(self, keys: Collection[str]) -> SavedCyborg:
        kept = {key: answer for key, answer in self._saved.answers.items() if key not in keys}
        return replace(self._saved, answers=kept)

    def _keep(self, saved: SavedDraft[Cyborg]) -> None:
        assert isinstance(saved, SavedCyborg)
        rolled_up_to = saved.step - 1 if self.dice_are_typed else saved.step
        played = play_draft(book_of(self.campaign), saved, self.dice, rolled_up_to)
        super()._keep(replace(saved, answers=played.answers))
        self._played = played
        self._career_so_far = None
