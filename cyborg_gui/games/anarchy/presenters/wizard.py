"""The steps that make a runner: an archetype, scores, amps, gear and a personality."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import capitalised, number
from cyborg_gui.games.anarchy.fields.figures import SKILLS
from cyborg_gui.games.anarchy.play import random_runners, team
from cyborg_gui.games.anarchy.presenters.team import archetype_tiles
from cyborg_gui.games.anarchy.rules import archetypes, creation, sheet
from cyborg_gui.games.anarchy.rules.archetypes import Part
from cyborg_gui.games.anarchy.rules.book import (
    ATTRIBUTES,
    MONITORS,
    Attribute,
    Book,
    Level,
    Metatype,
    Skill,
)
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.tables import book_of, shipped_archetypes
from cyborg_gui.games.anarchy.wording import names, overviews
from cyborg_gui.ui.presenters.grid import Cell, CellValue, Column, GridPresenter, NumberInput
from cyborg_gui.ui.presenters.tiles import TileText
from cyborg_gui.ui.presenters.wizard import (
    CHOOSE_FOR_ME,
    IdentityStep,
    Remark,
    Score,
    SummaryPart,
    WizardPresenter,
    WizardStep,
    in_columns,
    verdict,
)

_SKILL_COLUMNS = 3


class _Step(WizardStep[Runner]):
    @property
    def book(self) -> Book:
        return book_of(self.draft.campaign)


class _ChanceStep(_Step):
    """Chance keeps what the GM chose and fills in the rest. Asked again, it redraws its share."""

    CHANCE = CHOOSE_FOR_ME
    PARTS: ClassVar[Sequence[Part]]
    _kept: Runner
    _drawn: Runner | None = None

    def leave_to_chance(self) -> None:
        if self.character != self._drawn:
            self._kept = self._chosen_by_hand()
        dice = self.draft.dice
        runner = self._kept
        archetype = random_runners.varied(dice, random_runners.likeliest(dice, runner))
        for part in self.PARTS:
            runner = part.filled(self.book, runner, archetype)
        self.draft.become(runner)
        self._drawn = self.character

    def _chosen_by_hand(self) -> Runner:
        """Without the parts that are still as its archetype made them."""
        runner = self.character
        archetype = shipped_archetypes().get(runner.archetype)
        for part in self.PARTS:
            if archetype and part.is_unedited(self.book, runner, archetype):
                runner = part.emptied(runner)
        return runner


class ArchetypeStep(_Step, IdentityStep[Runner]):
    ADVICE = N_("Only the name is needed. An archetype fills in every page, for you to adjust.")

    def archetypes(self) -> list[TileText]:
        return [TileText("", _("No archetype"), _("Start from nothing")), *archetype_tiles()]

    def choose_archetype(self, id_: str) -> None:
        """It replaces all that the other pages hold, but the level."""
        runner = self.character
        if id_ == runner.archetype:
            return
        bare = Runner(
            id=runner.id,
            name=runner.name,
            gender=runner.gender,
            player=runner.player,
            portrait=runner.portrait,
            level=runner.level,
        )
        self.draft.become(team.ready_made(self.book, bare, id_) if id_ else bare)


class _SpendingStep(_ChanceStep):
    """A step that spends one of the level's budgets."""

    BUDGET: ClassVar[str]

    def points_left(self) -> int:
        return creation.points_left(self.book, self.character)[self.BUDGET]

    def score(self, attribute: Attribute) -> Score:
        """The points put in an attribute, and what it comes to."""
        runner = self.character
        most = creation.most_points(self.book, runner)
        return Score(
            names.attribute(attribute),
            {points: f"+{points}" for points in range(most + 1)},
            runner.points.get(attribute, 0),
            partial(self._put_points, attribute),
            str(sheet.attribute(self.book, runner, attribute)),
        )

    def _put_points(self, attribute: Attribute, points: int) -> None:
        runner = self.character
        self.draft.become(replace(runner, points=runner.points | {attribute: points}))


def _tiles(catalogue: Mapping[str, Metatype | Level]) -> list[TileText]:
    return [
        TileText(id_, local(entry.name), told := overviews.describe(entry), (told,))
        for id_, entry in catalogue.items()
    ]


class AttributesStep(_SpendingStep):
    TITLE = N_("Metatype and attributes")
    ADVICE = N_(
        "Each attribute starts at 1, plus the metatype’s bonus. The level sets the budgets."
    )
    BUDGET = "attributes"
    PARTS = (archetypes.SCORES,)

    def metatypes(self) -> list[TileText]:
        return _tiles(self.book.metatypes)

    def levels(self) -> list[TileText]:
        return _tiles(self.book.levels)

    def scores(self) -> list[Score]:
        """Edge is bought with the amps."""
        return [self.score(attribute) for attribute in ATTRIBUTES if attribute != "edge"]

    def choose_metatype(self, id_: str) -> None:
        self._refit(replace(self.character, metatype=id_))

    def choose_level(self, id_: str) -> None:
        self._refit(replace(self.character, level=id_))

    def _refit(self, changed: Runner) -> None:
        if archetype := shipped_archetypes().get(changed.archetype):
            changed = archetypes.refitted(self.book, self.character, changed, archetype)
        self.draft.become(changed)


class SkillsStep(_SpendingStep):
    TITLE = N_("Skills")
    ADVICE = N_(
        "A rank costs 1 point. So does a specialisation, which needs rank 2 and adds 2 dice. "
        "Tick it on each weapon that it fits, with the weapon’s pencil."
    )
    BUDGET = "skills"
    PARTS = (archetypes.SKILLS,)

    def grids(self) -> list[GridPresenter]:
        skills = list(self.book.skills.values())
        return [
            _SkillRanks(self, in_columns(skills, column, _SKILL_COLUMNS))
            for column in range(_SKILL_COLUMNS)
        ]


class _SkillRanks(GridPresenter):
    def __init__(self, step: SkillsStep, skills: Sequence[Skill]) -> None:
        self._step = step
        self._skills = skills

    def columns(self) -> Sequence[Column]:
        return Column(width=48), Column(width=36), Column(width=40, stretch=True)

    def row_count(self) -> int:
        return len(self._skills)

    def cells(self, row: int) -> Sequence[Cell]:
        skill = self._skills[row]
        rank = self._step.character.skills.get(skill.id, 0)
        return (
            Cell(input=NumberInput(rank, *SKILLS.limits), name=local(skill.name)),
            Cell(names.short(skill.attribute), tone="muted", small=True),
            Cell(local(skill.name)),
        )

    def edit(self, row: int, column: int, value: CellValue) -> None:
        runner = self._step.character
        ranks = runner.skills | {self._skills[row].id: int(value)}
        self._step.draft.become(replace(runner, skills=ranks))


class AmpsStep(_SpendingStep):
    TITLE = N_("Amps and qualities")
    ADVICE = N_(
        "Amps and Edge share one budget. Add two good qualities and a bad one, which are free."
    )
    BUDGET = "amps"
    PARTS = (archetypes.ENTRIES,)


class GearStep(_ChanceStep):
    TITLE = N_("Gear")
    ADVICE = N_("Weapons and armour cost no points. All of it can be changed on the sheet.")
    PARTS = (archetypes.WEAPONS, archetypes.GEAR)

    def allowance(self) -> str:
        level = creation.level_of(self.book, self.character)
        return _(
            "At this level: weapons {weapons}, gear {gear}, contacts {contacts}.",
            weapons=level.weapons,
            gear=level.gear,
            contacts=level.contacts,
        )


class PersonalityStep(_ChanceStep):
    TITLE = N_("Personality")
    ADVICE = N_(
        "What makes this runner someone. A cue said at the right moment may earn an Anarchy point."
    )
    PARTS = (archetypes.PERSONALITY,)

    def verdict(self) -> Remark:
        return verdict(names.departures(self.book, self.character))


class RunnerWizard(WizardPresenter[Runner]):
    def steps(self) -> list[WizardStep[Runner]]:
        kinds = ArchetypeStep, AttributesStep, SkillsStep, AmpsStep, GearStep, PersonalityStep
        return [kind(self.draft) for kind in kinds]

    def summary(self) -> list[SummaryPart]:
        book = book_of(self.draft.campaign)
        runner = self.draft.character
        left = [
            (_(names.BUDGETS[budget]), number(points))
            for budget, points in creation.points_left(book, runner).items()
        ]
        attributes = [
            (names.attribute(key), str(sheet.attribute(book, runner, key))) for key in ATTRIBUTES
        ]
        boxes = [
            (capitalised(_(names.MONITOR_NAMES[monitor])), str(sheet.boxes(book, runner, monitor)))
            for monitor in MONITORS
        ]
        return [
            SummaryPart(_("Points left"), left),
            SummaryPart(names.metatype(book, runner), attributes),
            SummaryPart(_("Boxes"), boxes),
        ]
