"""A cyborg in the making: the wizard's draft, and what it comes to."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.campaign.records import new_id
from cyborg_gui.core.asking import Answer, Asked, Question, replay
from cyborg_gui.core.dice import Dice
from cyborg_gui.core.records import Value
from cyborg_gui.games.cyborg.play import roster
from cyborg_gui.games.cyborg.rules import creation, debrief
from cyborg_gui.games.cyborg.rules.book import Skill
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of

_DRAFT = "cyborg.recruit"


class _Draft(Value, frozen=True):
    cyborg: Cyborg
    """What was typed. Unless it comes from paper, the dice then decide its figures."""
    from_paper: bool = False
    answers: dict[str, Answer] = {}
    step: int = 0
    missions: int = 0


@dataclass
class Recruit:
    """Every change is kept at once, so the wizard reopens where it was.

    ``cyborg`` is the recruit as created; ``veteran`` is the same after its past missions.
    """

    campaign: Campaign
    dice: Dice
    _draft: _Draft

    def __post_init__(self) -> None:
        self.earlier: list[_Draft] = []
        self.asked: tuple[Asked, ...] = ()
        self.career: tuple[Asked, ...] = ()
        self.draws: tuple[creation.Draw, ...] = ()
        self._keep(self._draft)
        self.earlier.clear()

    @classmethod
    def begin(cls, campaign: Campaign, dice: Dice, from_paper: bool = False) -> "Recruit":
        name = "" if from_paper else roster.suggest_name(dice, roster.names_taken(campaign))
        blank = creation.blank_cyborg(book_of(campaign), new_id(), name)
        return cls(campaign, dice, _Draft(blank, from_paper))

    @classmethod
    def resume(cls, campaign: Campaign, dice: Dice) -> "Recruit | None":
        draft = campaign.drafts.get(_DRAFT, _Draft)
        return cls(campaign, dice, draft) if draft else None

    @property
    def step(self) -> int:
        return self._draft.step

    @property
    def from_paper(self) -> bool:
        return self._draft.from_paper

    @property
    def missions(self) -> int:
        return self._draft.missions

    def set_missions(self, missions: int) -> None:
        self._keep(replace(self._draft, missions=missions))

    def go_to(self, step: int) -> None:
        self._keep(replace(self._draft, step=step))

    def edit(self, **changes: object) -> None:
        self._keep(replace(self._draft, cyborg=replace(self._draft.cyborg, **changes)))

    def copy_from_paper(self, cyborg: Cyborg) -> None:
        self._keep(replace(self._draft, cyborg=replace(cyborg, paper_missions=cyborg.missions)))

    def suggest_name(self) -> None:
        taken = roster.names_taken(self.campaign) | {str(self.cyborg.name)}
        self.edit(name=roster.suggest_name(self.dice, taken))

    def answer(self, key: str, answer: Answer) -> None:
        self._keep(replace(self._draft, answers=self._draft.answers | {key: answer}))

    def reroll(self, forgotten: Iterable[Asked]) -> None:
        keys = {asked.key for asked in forgotten}
        kept = {key: answer for key, answer in self._draft.answers.items() if key not in keys}
        self._keep(replace(self._draft, answers=kept))

    def invent_skill(self, key: str, skill: Skill) -> None:
        self.edit(invented=(*self._draft.cyborg.invented, skill))
        self.answer(key, skill.id)

    def spend(self, skill: str, points: int) -> None:
        self.edit(credit=self._draft.cyborg.credit | {skill: points})

    def spend_sensibly(self) -> None:
        self.edit(credit=creation.spend_sensibly(book_of(self.campaign), self.cyborg).credit)

    def finish(self) -> Cyborg:
        """The draft's id is the cyborg's, so finishing twice makes one."""
        cyborg = self.veteran
        cyborg = replace(cyborg, invented=tuple(s for s in cyborg.invented if s.id in cyborg.owned))
        if not str(cyborg.name).strip():
            cyborg = replace(
                cyborg, name=roster.suggest_name(self.dice, roster.names_taken(self.campaign))
            )
        if self.campaign.find(Cyborg, cyborg.id) is None:
            roster.enlist(self.campaign, [cyborg], _DRAFT)
        return cyborg

    def undo(self) -> None:
        if self.earlier:
            self._keep(self.earlier.pop())
            self.earlier.pop()

    def restore(self) -> None:
        """After ``abandon``."""
        self.campaign.drafts.keep(_DRAFT, self._draft)

    def abandon(self) -> None:
        self.campaign.drafts.keep(_DRAFT, None)

    def _keep(self, draft: _Draft) -> None:
        answers = dict(draft.answers)
        cyborg, asked, draws = draft.cyborg, self.asked, self.draws
        if not draft.from_paper:
            rule = creation.roll_cyborg(book_of(self.campaign), cyborg)
            progress = replay(rule, answers, self._first_guess)
            assert progress.result is not None
            asked, (cyborg, draws) = progress.answered, progress.result
            cyborg = creation.with_credit(cyborg, draft.cyborg.credit)
        career = replay(
            debrief.serve(book_of(self.campaign), cyborg, draft.missions),
            answers,
            self._first_guess,
        )
        draft = replace(draft, answers=answers)
        self.campaign.drafts.keep(_DRAFT, draft)
        self.earlier.append(self._draft)
        self._draft, self.cyborg, self.asked, self.draws = draft, cyborg, asked, draws
        self.career, self.veteran = career.answered, career.result or cyborg

    def _first_guess(self, question: Question) -> Answer:
        return roster.sensible_answer(book_of(self.campaign), self.dice, question)
