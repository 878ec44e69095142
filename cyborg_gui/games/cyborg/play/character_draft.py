"""A cyborg in the making: the wizard's draft, and what it comes to."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from cyborg_gui.engine.asking import Answer, Asked, Question, replay
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.cyborg.play import roster
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules import creation, debrief
from cyborg_gui.games.cyborg.rules.book import Skill
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.play.character_draft import CharacterDraft, Draft
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id


class _Draft(Draft[Cyborg], frozen=True, rename={"character": "cyborg"}):
    character: Cyborg
    """What was typed. Unless it comes from paper, the dice then decide its figures."""
    from_paper: bool = False
    answers: dict[str, Answer] = {}
    missions: int = 0


class CyborgDraft(CharacterDraft[Cyborg]):
    """``cyborg`` is the recruit as created; ``veteran`` is the same after its past missions."""

    ROSTER, KEY, DRAFT = ROSTER, "cyborg.recruit", _Draft
    _draft: _Draft
    asked: tuple[Asked, ...] = ()
    draws: tuple[creation.Draw, ...] = ()

    @classmethod
    def blank(cls, campaign: Campaign, name: str) -> Cyborg:
        return creation.blank_cyborg(book_of(campaign), new_id(), name)

    @classmethod
    def on_paper(cls, campaign: Campaign, dice: Dice) -> "CyborgDraft":
        return cls(campaign, dice, _Draft(cls.blank(campaign, ""), from_paper=True))

    def finished(self) -> Cyborg:
        cyborg = self.veteran
        return replace(cyborg, invented=tuple(s for s in cyborg.invented if s.id in cyborg.owned))

    @property
    def from_paper(self) -> bool:
        return self._draft.from_paper

    @property
    def missions(self) -> int:
        return self._draft.missions

    def set_missions(self, missions: int) -> None:
        self._keep(replace(self._draft, missions=missions))

    def copy_from_paper(self, cyborg: Cyborg) -> None:
        self.become(replace(cyborg, paper_missions=cyborg.missions))

    def answer(self, key: str, answer: Answer) -> None:
        self._keep(replace(self._draft, answers=self._draft.answers | {key: answer}))

    def reroll(self, forgotten: Iterable[Asked]) -> None:
        keys = {asked.key for asked in forgotten}
        kept = {key: answer for key, answer in self._draft.answers.items() if key not in keys}
        self._keep(replace(self._draft, answers=kept))

    def invent_skill(self, key: str, skill: Skill) -> None:
        self.edit(invented=(*self._draft.character.invented, skill))
        self.answer(key, skill.id)

    def spend(self, skill: str, points: int) -> None:
        self.edit(credit=self._draft.character.credit | {skill: points})

    def spend_sensibly(self) -> None:
        self.edit(credit=creation.spend_sensibly(book_of(self.campaign), self.cyborg).credit)

    def _keep(self, draft: Any) -> None:
        answers = dict(draft.answers)
        cyborg, asked, draws = draft.character, self.asked, self.draws
        if not draft.from_paper:
            rule = creation.roll_cyborg(book_of(self.campaign), cyborg)
            progress = replay(rule, answers, self._first_guess)
            assert progress.result is not None
            asked, (cyborg, draws) = progress.answered, progress.result
            cyborg = creation.with_credit(cyborg, draft.character.credit)
        career = replay(
            debrief.serve(book_of(self.campaign), cyborg, draft.missions),
            answers,
            self._first_guess,
        )
        super()._keep(replace(draft, answers=answers))
        self.cyborg: Cyborg = cyborg
        self.asked, self.draws = asked, draws
        self.career, self.veteran = career.answered, career.result or self.cyborg

    def _first_guess(self, question: Question) -> Answer:
        return roster.sensible_answer(book_of(self.campaign), self.dice, question)
