"""The steps that make a character: scores, a profession, talents and gear."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, labelled, local
from cyborg_gui.core.text import number, sort_key
from cyborg_gui.engine.fields import NOTHING
from cyborg_gui.engine.shortlist import left_out
from cyborg_gui.games.simulacres.play import party
from cyborg_gui.games.simulacres.play.setting import book_for_chance
from cyborg_gui.games.simulacres.presenters.figure import weapon_talents
from cyborg_gui.games.simulacres.rules import creation, professions, sheet
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.rules.book import LEVELS, Book, Profession, Talent
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording import condition, names, overviews
from cyborg_gui.ui.presenters.choices import named_options
from cyborg_gui.ui.presenters.grid import Cell, CellValue, ChoiceInput, Column, GridPresenter
from cyborg_gui.ui.presenters.menu import PlainMenu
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

_LEVELS_FOR_SALE = [level for level in LEVELS if level <= 0]
"""A new character raises no talent above 0."""


def _points_left(book: Book, hero: Hero) -> int:
    return creation.POINTS - creation.spent(book, hero)


class _Step(WizardStep[Hero]):
    @property
    def book(self) -> Book:
        return book_of(self.draft.campaign)


class ScoreGroup(Struct, frozen=True):
    """Scores that share one budget."""

    title: str
    points_left: int
    scores: Sequence[Score]


class ScoresStep(_Step):
    TITLE = N_("Scores")
    ADVICE = N_(
        "A test adds one component, one means and one domain. Body and Resistance make the build."
    )
    CHANCE = CHOOSE_FOR_ME

    def groups(self) -> list[ScoreGroup]:
        return [
            ScoreGroup(
                _(names.BUDGETS[group.id]),
                creation.left_in(self.character, group),
                [self._score(group, key) for key in group.scores],
            )
            for group in creation.GROUPS
        ]

    def _score(self, group: creation.Group, key: str) -> Score:
        return Score(
            names.score(key),
            {value: str(value) for value in range(group.lowest, group.highest + 1)},
            self.character.stats.get(key, 0),
            partial(self._set_score, key),
        )

    def _set_score(self, key: str, value: int) -> None:
        self.draft.become(replace(self.character, stats=self.character.stats | {key: value}))

    def leave_to_chance(self) -> None:
        self.draft.become(party.random_scores(self.book, self.draft.dice, self.character))


class TradeStep(_Step):
    TITLE = N_("Profession")
    ADVICE = N_("It brings four free talents and a kit. Take one of these, or write your own.")
    CHANCE = CHOOSE_FOR_ME

    def professions(self, whole: bool = False) -> list[TileText]:
        """By name. With ``whole``, those of other settings follow."""
        book = self.book
        others = left_out(book, book.professions)
        tiles = [self._tile(book, each) for each in book.professions.values()]
        tiles.sort(key=lambda tile: (tile.id in others, sort_key(tile.title)))
        return [tile for tile in tiles if whole or tile.id not in others or tile.tone == "accent"]

    def _tile(self, book: Book, profession: Profession) -> TileText:
        hero = self.character
        name = professions.name_for(book, profession, hero)
        talents = (sheet.find_talent(book, hero, key) for key in profession.talents)
        trade = ", ".join(local(talent.name) for talent in talents if talent)
        kit = overviews.kit(professions.kit_of(book, profession))
        is_taken = (hero.profession, hero.trade) == (name, profession.talents)
        tone = "accent" if is_taken else "plain"
        return TileText(profession.id, local(name), trade, (trade, kit), tone=tone)

    def left_out(self) -> int:
        return len(left_out(self.book, self.book.professions))

    def kit(self) -> str:
        """What the profession that was taken brings."""
        assert isinstance(self.draft, party.HeroDraft)
        profession = self.book.professions.get(self.draft.kitted_as)
        brought = overviews.kit(professions.kit_of(self.book, profession)) if profession else ""
        return labelled(_("Its kit"), brought or NOTHING)

    def take(self, profession_id: str) -> None:
        assert isinstance(self.draft, party.HeroDraft)
        self.draft.take(self.book.professions[profession_id])

    def leave_to_chance(self) -> None:
        book = book_for_chance(self.draft.campaign)
        others = party.ROSTER.squad_of(self.draft.campaign, "")
        self.take(party.random_profession(book, self.draft.dice, others).id)


class TalentsStep(_Step):
    TITLE = N_("Talents")
    ADVICE = N_("Spend 15 adventure points (PA). What is left is kept for later.")
    CHANCE = CHOOSE_FOR_ME

    def points_left(self) -> int:
        return _points_left(self.book, self.character)

    def for_one_weapon(self) -> PlainMenu:
        return weapon_talents.at_creation(self.book, self.character, self.draft.become)

    def talents(self, whole: bool) -> dict[str, Talent]:
        """Those of the setting and those that it has, unless the list is ``whole``."""
        listed = sheet.talents_of if whole else sheet.in_view
        return listed(self.book, self.character)

    def left_out(self) -> int:
        return len(self.talents(whole=True)) - len(self.talents(whole=False))

    def grids(self, columns: int = 4, whole: bool = False) -> list[GridPresenter]:
        return [_TalentLevels(self, column, columns, whole) for column in range(columns)]

    def leave_to_chance(self) -> None:
        book = book_for_chance(self.draft.campaign)
        self.draft.become(party.random_talents(book, self.draft.dice, self.character))


class _TalentLevels(GridPresenter):
    """One column of the talents, each with the levels that can be bought and their prices."""

    def __init__(self, step: TalentsStep, column: int, columns: int, whole: bool) -> None:
        self._step = step
        self._whole = whole
        self._column = column
        self._columns = columns
        self._listed_for: Hero | None = None
        self._listed: Sequence[tuple[str, str]] = ()

    def _talents(self) -> Sequence[tuple[str, str]]:
        """Ids with names. They are asked for at each cell, and sorted only after a change."""
        hero = self._step.character
        if hero is not self._listed_for:
            by_name = list(named_options(self._step.talents(self._whole)).items())
            self._listed = in_columns(by_name, self._column, self._columns)
            self._listed_for = hero
        return self._listed

    def columns(self) -> Sequence[Column]:
        return Column(width=30, stretch=True), Column(width=100)

    def row_count(self) -> int:
        return len(self._talents())

    def cells(self, row: int) -> Sequence[Cell]:
        key, name = self._talents()[row]
        book = self._step.book
        hero = self._step.character
        start = sheet.starting_level(book, hero, key)
        options = {str(start): names.level(start)}
        for goal in _LEVELS_FOR_SALE:
            if cost := creation.talent_cost(start, goal):
                options[str(goal)] = f"{names.level(goal)} ({cost}\u00a0PA)"
        level = str(sheet.level(book, hero, key))
        shown = level if level in options else str(start)
        return Cell(name), Cell(input=ChoiceInput(shown, options), name=name)

    def edit(self, row: int, column: int, value: CellValue) -> None:
        key, _name = self._talents()[row]
        hero = self._step.character
        bought = {other: level for other, level in hero.bought.items() if other != key}
        if value != str(sheet.starting_level(self._step.book, hero, key)):
            bought[key] = int(value)
        self._step.draft.become(replace(hero, bought=bought))


class GearStep(_Step):
    TITLE = N_("Gear and review")
    ADVICE = N_("Weapons and armour cost no points. All of it can be changed on the sheet.")

    def verdict(self) -> Remark:
        return verdict(names.departures(self.book, self.character))


class HeroWizard(WizardPresenter[Hero]):
    def steps(self) -> list[WizardStep[Hero]]:
        kinds = IdentityStep[Hero], ScoresStep, TradeStep, TalentsStep, GearStep
        return [kind(self.draft) for kind in kinds]

    def summary(self) -> list[SummaryPart]:
        book = book_of(self.draft.campaign)
        hero = self.draft.character
        left = [
            (_(names.BUDGETS[group.id]), number(creation.left_in(hero, group)))
            for group in creation.GROUPS
        ]
        left.append(("PA", number(_points_left(book, hero))))
        health = [(_("Build"), _(names.BUILD_NAMES[sheet.build(hero).id]))]
        health += condition.full_life(book, hero)
        return [
            SummaryPart(_("Points left"), left),
            SummaryPart(_("Health"), health),
            SummaryPart(local(hero.profession)[:24] or _("Talents"), names.talents(book, hero)),
        ]
