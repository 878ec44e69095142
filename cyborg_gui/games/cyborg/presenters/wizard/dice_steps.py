"""The steps where dice decide: stats, health and skills."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from msgspec import Struct

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.asking import Choice
from cyborg_gui.engine.kept_answers import Asked
from cyborg_gui.engine.telling import Step
from cyborg_gui.games.cyborg.presenters.wizard.step import DiceStep, Die, die_of, faces
from cyborg_gui.games.cyborg.rules import creation, sheet
from cyborg_gui.games.cyborg.rules.book import COMBAT_SKILLS
from cyborg_gui.games.cyborg.wording import debriefs, names
from cyborg_gui.ui.presenters.fixed_grid import FixedGrid
from cyborg_gui.ui.presenters.grid import Cell, Column
from cyborg_gui.ui.presenters.wizard import Remark

_TABLE_COLUMNS = 5


class RolledValue(Struct, frozen=True):
    """A stat or the health, with the dice that made it."""

    name: str
    dice: Sequence[Die]
    total: str


def _rolled(asked: Asked, name: str, total: int, dropped: int | None = None) -> RolledValue:
    dice = [
        die_of(asked, _("{what}, die {n}", what=name, n=index + 1), index, index == dropped)
        for index in range(len(faces(asked)))
    ]
    return RolledValue(name, dice, str(total))


class StatsStep(DiceStep):
    TITLE = N_("Stats")
    ADVICE = N_("Each stat is the best three of four D6. With real dice, type over these.")
    STAGE = "stats"

    def told(self) -> list[Step]:
        steps = []
        for rolled in list(self.stats().values())[: len(self.thrown())]:
            addition = " + ".join(str(die.value) for die in rolled.dice if not die.struck)
            steps.append(Step(rolled.name, rolled.total, "accent", addition, ("stats",)))
        return steps

    def stats(self) -> dict[str, RolledValue]:
        rolls = {asked.question.slot: asked for asked in self.asked_here()}
        return {
            stat: _rolled(
                rolls[stat], names.stat(stat), value, creation.dropped_die(faces(rolls[stat]))
            )
            for stat, value in self.draft.cyborg.stats.items()
        }


class HealthStep(DiceStep):
    TITLE = N_("Health")
    ADVICE = N_("Ten D4, plus 10. An ordinary human has 10.")
    STAGE = "health"

    def told(self) -> list[Step]:
        if self.awaited():
            return []
        return [Step(_("Health"), self.health().total, "accent", self.addition(), ("health",))]

    def health(self) -> RolledValue:
        return _rolled(self.asked_here()[0], _("Health"), self.draft.cyborg.max_health)

    def addition(self) -> str:
        return f"{sum(faces(self.asked_here()[0]))} + {creation.BASE_HEALTH}"


class SkillDraw(Struct, frozen=True):
    """One draw on the table of skills. It has ``options`` if it fell on the player's choice."""

    slot: str
    d20: Die
    d6: Die
    number: str
    skill: str
    name: Remark
    note: str
    options: Mapping[str, str]
    choice_key: str


class SkillsStep(DiceStep):
    TITLE = N_("Skills")
    ADVICE = N_("Melee, firearms and dodge come free. Three more are drawn with D20 + D6 − 1.")
    STAGE = "skills"

    def told(self) -> list[Step]:
        steps = (step for draw in self.draft.draws for step in debriefs.skill_drawn(draw))
        thrown = len(self.thrown())
        told = []
        for step in steps:
            thrown -= len(step.dice)
            if thrown < 0:
                break
            told.append(step)
        return told

    def drawn(self) -> int:
        """How many skills the dice that are thrown have brought."""
        awaited = self.awaited()
        slot = awaited.question.slot if awaited else None
        settled = takewhile(lambda draw: draw.slot != slot, self.draft.draws)
        return sum(draw.kept for draw in settled)

    def draws(self) -> list[SkillDraw]:
        return [self._worded(draw) for draw in self.draft.draws]

    def _worded(self, draw: creation.Draw) -> SkillDraw:
        skills = sheet.skills_of(self.book, self.draft.cyborg)
        asked = {
            each.question.purpose: each
            for each in self.asked_here()
            if each.question.slot == draw.slot
        }
        skill = skills[draw.skill]
        note = names.formula(skill) if draw.kept else _("already owned: drawn again")
        choice = asked.get("skill")
        options = {}
        if choice and isinstance(choice.question, Choice):
            note = dotted(_("The player’s choice"), note)
            options = {id_: local(skills[id_].name) for id_ in choice.question.options}
        return SkillDraw(
            slot=draw.slot,
            d20=die_of(asked["skill_d20"], "D20", struck=not draw.kept),
            d6=die_of(asked["skill_d6"], "D6", struck=not draw.kept),
            number=str(draw.number),
            skill=draw.skill,
            name=Remark(local(skill.name), "plain" if draw.kept else "muted"),
            note=note,
            options=options,
            choice_key=choice.key if choice else "",
        )

    def table(self) -> FixedGrid:
        """What each number draws, running down the columns."""
        lines = [
            f"{skill.number}  {local(skill.name)}"
            for skill in self.book.skills.values()
            if skill.number and skill.id not in COMBAT_SKILLS
        ]
        lines.append(f"{creation.PLAYERS_CHOICE}  {_('The player’s choice')}")
        cells = [Cell(line, tone="muted", small=True) for line in lines]
        height = -(-len(cells) // _TABLE_COLUMNS)
        rows = [cells[row::height] for row in range(height)]
        return FixedGrid([Column(stretch=True)] * _TABLE_COLUMNS, rows)
