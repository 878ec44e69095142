"""A cyborg in the making: the wizard's draft, and what it comes to."""

from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from cyborg_gui.engine.asking import Answer, Question
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.kept_answers import Asked, replay, without_questions
from cyborg_gui.games.cyborg.play import roster
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules import creation, debrief
from cyborg_gui.games.cyborg.rules.book import Skill
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.play.character_draft import CharacterDraft, SavedDraft
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id


class _SavedCyborg(SavedDraft[Cyborg], frozen=True, rename={"character": "cyborg"}):
    character: Cyborg
    """What was typed. Unless it comes from paper, the dice then decide its scores."""
    from_paper: bool = False
    answers: dict[str, Answer] = {}
    missions: int = 0


class CyborgDraft(CharacterDraft[Cyborg]):
    """It keeps the dice and the choices, and plays the rules again with them after each change."""

    ROSTER = ROSTER
    KEY = "cyborg.recruit"
    SAVED = _SavedCyborg
    _saved: _SavedCyborg

    cyborg: Cyborg
    """As it was created."""
    veteran: Cyborg
    """The same, after its past missions."""
    asked: tuple[Asked, ...]
    """The dice and choices of its creation."""
    career: tuple[Asked, ...]
    """Those of its past missions."""
    draws: tuple[creation.Draw, ...]

    @classmethod
    def blank(cls, campaign: Campaign, name: str) -> Cyborg:
        return creation.blank_cyborg(book_of(campaign), new_id(), name)

    @classmethod
    def on_paper(cls, campaign: Campaign, dice: Dice) -> Self:
        return cls(campaign, dice, _SavedCyborg(cls.blank(campaign, ""), from_paper=True))

    def finished(self) -> Cyborg:
        cyborg = self.veteran
        return replace(cyborg, invented=tuple(s for s in cyborg.invented if s.id in cyborg.owned))

    @property
    def from_paper(self) -> bool:
        return self._saved.from_paper

    @property
    def missions(self) -> int:
        return self._saved.missions

    def set_missions(self, missions: int) -> None:
        self._change(replace(self._saved, missions=missions))

    def copy_from_paper(self, cyborg: Cyborg) -> None:
        self.become(replace(cyborg, paper_missions=cyborg.missions))

    def answer(self, key: str, answer: Answer) -> None:
        self._change(replace(self._saved, answers=self._saved.answers | {key: answer}))

    def reroll(self, forgotten: Iterable[Asked]) -> None:
        keys = {asked.key for asked in forgotten}
        kept = {key: answer for key, answer in self._saved.answers.items() if key not in keys}
        self._change(replace(self._saved, answers=kept))

    def invent_skill(self, key: str, skill: Skill) -> None:
        self.become(replace(self.character, invented=(*self.character.invented, skill)))
        self.answer(key, skill.id)

    def spend(self, skill: str, points: int) -> None:
        self.become(replace(self.character, credit=self.character.credit | {skill: points}))

    def spend_sensibly(self) -> None:
        spent = creation.spend_sensibly(book_of(self.campaign), self.cyborg)
        self.become(replace(self.character, credit=spent.credit))

    def _keep(self, saved: SavedDraft[Cyborg]) -> None:
        """Whatever the rules ask that has no answer yet is rolled, and kept with the rest."""
        assert isinstance(saved, _SavedCyborg)
        book = book_of(self.campaign)
        answers = without_questions(saved.answers)
        cyborg = saved.character
        asked: tuple[Asked, ...] = ()
        draws: tuple[creation.Draw, ...] = ()
        if not saved.from_paper:
            rolled = replay(creation.roll_cyborg(book, cyborg), answers, self._first_guess)
            assert rolled.result is not None
            asked = rolled.answered
            cyborg, draws = rolled.result
            cyborg = creation.with_credit(cyborg, saved.character.credit)
        served = replay(debrief.serve(book, cyborg, saved.missions), answers, self._first_guess)
        super()._keep(replace(saved, answers={key: kept.answer for key, kept in answers.items()}))
        self.cyborg = cyborg
        self.veteran = served.result or cyborg
        self.asked = asked
        self.career = served.answered
        self.draws = draws

    def _first_guess(self, question: Question) -> Answer:
        return roster.sensible_answer(book_of(self.campaign), self.dice, question)
