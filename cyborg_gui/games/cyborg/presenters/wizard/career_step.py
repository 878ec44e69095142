"""A veteran's past: the health that each debrief brought, and each promotion's dice and choices."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.engine.asking import Choice
from cyborg_gui.engine.dice import dice_name
from cyborg_gui.engine.kept_answers import Asked
from cyborg_gui.engine.records import Fact
from cyborg_gui.engine.so_far import common_beginning
from cyborg_gui.engine.telling import Step
from cyborg_gui.games.cyborg.presenters.wizard.step import DiceStep, Die, die_of
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.debrief import Debriefed
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.wording import careers, debriefs, questions


class Pick(Struct, frozen=True):
    """A choice that is already made, and can be changed."""

    key: str
    options: Mapping[str, str]
    value: str


class CareerInput(Struct, frozen=True):
    caption: str
    answer: Die | Pick


class CareerStage(Struct, frozen=True):
    """One promotion, or else the health of all the missions."""

    title: str
    learnt: str
    """The skills that it brought."""
    inputs: Sequence[CareerInput]


class CareerStep(DiceStep):
    TITLE = N_("Career")
    ADVICE = N_("Each mission adds 1D6 health. Type over any die, and change any choice.")
    STAGE = "career"

    def told(self) -> list[Step]:
        """As in a debrief, with the number of the mission before its health."""
        so_far = self.draft.career_so_far()
        steps = [step for fact in so_far.settled.facts for step in _steps(fact)]
        if so_far.endings:
            steps += common_beginning(*map(_steps, so_far.endings))
        return steps

    def veteran_so_far(self) -> Cyborg:
        """After the last mission of which every die is thrown, with the next one's health."""
        so_far = self.draft.career_so_far()
        missions = len(so_far.settled.facts)
        veteran = self.draft.past[missions - 1][0] if missions else self.draft.cyborg
        gains = {fact.hardening for fact in so_far.endings if isinstance(fact, Debriefed)}
        if len(gains) != 1:
            return veteran
        return replace(veteran, max_health=veteran.max_health + gains.pop())

    def stages(self) -> list[CareerStage]:
        health_first = sorted(self.asked_here(), key=lambda asked: bool(_rank_of(asked)))
        learnt = self._learnt()
        return [
            CareerStage(
                careers.rank_name(rank) if rank else _("Hardening"),
                learnt.get(rank, ""),
                [self._input(asked) for asked in group],
            )
            for rank, group in groupby(health_first, _rank_of)
        ]

    def _learnt(self) -> dict[str, str]:
        """By rank. A promotion lists every skill then owned, the new ones last."""
        veteran = self.draft.veteran
        skills = sheet.skills_of(self.book, veteran)
        known = len(self.draft.cyborg.owned)
        learnt = {}
        for promotion in veteran.promotions:
            new = promotion.skills[known:]
            learnt[promotion.rank] = ", ".join(local(skills[id_].name) for id_ in new)
            known = len(promotion.skills)
        return learnt

    def _input(self, asked: Asked) -> CareerInput:
        question = asked.question
        name = questions.name_question(question)
        if isinstance(question, Choice):
            options = {
                option: questions.name_option(self.draft.campaign, question, option)
                for option in question.options
            }
            caption = "+1" if question.purpose == "stat" else name
            return CareerInput(caption, Pick(asked.key, options, str(asked.answer)))
        captions = {"health": "", "followers": name}
        return CareerInput(captions.get(question.purpose, dice_name(question)), die_of(asked, name))


def _steps(fact: Fact) -> list[Step]:
    assert isinstance(fact, Debriefed)
    hardening, *others = debriefs.die_by_die(fact)
    return [replace(hardening, label=_("Mission {n}", n=fact.missions)), *others]


def _rank_of(asked: Asked) -> str:
    """A promotion's questions have slots that begin with its rank."""
    return "" if asked.question.purpose == "health" else asked.question.slot.partition(".")[0]
