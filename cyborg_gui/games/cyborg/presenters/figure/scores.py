"""A cyborg's stats and skills: as tiles that one click tests, or as a grid that the GM types."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import percent
from cyborg_gui.engine.fields import Number
from cyborg_gui.engine.totals import Total
from cyborg_gui.games.cyborg.fields import figures
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import STATS, Book, Skill
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.store.records import new_id
from cyborg_gui.ui.presenters.grid import (
    Cell,
    CellValue,
    Column,
    GridPresenter,
    NumberInput,
    TickInput,
)
from cyborg_gui.ui.presenters.tiles import TileText


def stat_tiles(cyborg: Cyborg) -> list[TileText]:
    totals = {stat: sheet.stat(cyborg, stat) for stat in STATS}
    return [
        TileText(stat, names.stat(stat), str(total.value), (names.explained(total),), _tone(total))
        for stat, total in totals.items()
    ]


def skill_tiles(book: Book, cyborg: Cyborg) -> list[TileText]:
    tiles = []
    for id_, skill in sheet.skills_of(book, cyborg).items():
        total = sheet.skill(book, cyborg, id_)
        tips = names.explained(total), names.base_of(skill, cyborg)
        owned = id_ in cyborg.owned
        tiles.append(
            TileText(id_, local(skill.name), percent(total.value), tips, _tone(total), owned)
        )
    return tiles


def _tone(total: Total) -> str:
    wounded = any(term.key in ("wounds", "right_arm") for term in total.terms)
    return "bad" if wounded else "plain"


def invented_skill(typed: str, stats: Sequence[str]) -> Skill:
    """One that the book lacks. Its base is the sum of the stats."""
    chosen = tuple(stat for key in stats for stat in STATS if stat == key)
    return Skill(new_id(), typed.strip() or _("New skill"), chosen)


def with_invented(cyborg: Cyborg, skill: Skill) -> Cyborg:
    return replace(cyborg, invented=(*cyborg.invented, skill), owned=(*cyborg.owned, skill.id))


class SkillEditor(GridPresenter):
    """One of the ``blocks`` of skills that stand side by side, so that Tab goes down each in turn.

    From paper, ``type_percentage`` takes a skill's final figure; else a skill has its credit and
    an adjustment.
    """

    _book: Book
    _cyborg: Cyborg

    def __init__(
        self,
        save: Callable[[Cyborg], object],
        type_percentage: Callable[[str, int], object] | None = None,
        block: int = 0,
        blocks: int = 1,
    ) -> None:
        self._save = save
        self._type_percentage = type_percentage
        self._from_paper = type_percentage is not None
        self._block = block
        self._blocks = blocks
        self._skills: list[Skill] = []

    def show(self, book: Book, cyborg: Cyborg) -> None:
        self._book = book
        self._cyborg = cyborg
        skills = list(sheet.skills_of(book, cyborg).values())
        length = -(-len(skills) // self._blocks)
        self._skills = skills[self._block * length : (self._block + 1) * length]

    def columns(self) -> Sequence[Column]:
        name = Column(width=90, stretch=True)
        number = Column(width=47)
        return (name, number) if self._from_paper else (name, number, number, Column(width=48))

    def row_count(self) -> int:
        return len(self._skills)

    def _numbers(self, skill: Skill) -> list[Number[Book, Cyborg]]:
        if self._from_paper:
            return [figures.percentage(skill)]
        return [figures.credit(skill), figures.adjustment(skill.id)]

    def cells(self, row: int) -> Sequence[Cell]:
        book = self._book
        cyborg = self._cyborg
        skill = self._skills[row]
        owned = figures.owned(skill)
        cells = [Cell(owned.label, TickInput(owned.read(book, cyborg)), owned.label)]
        for field in self._numbers(skill):
            what = "%" if self._from_paper else field.label
            typed = NumberInput(field.read(book, cyborg), *field.limits, confirms=self._from_paper)
            cells.append(Cell(input=typed, name=f"{owned.label}, {what}"))
        if not self._from_paper:
            cells.append(Cell(percent(sheet.skill(book, cyborg, skill.id).value), align="right"))
        return cells

    def edit(self, row: int, column: int, value: CellValue) -> None:
        skill = self._skills[row]
        if column == 0:
            self._save(figures.owned(skill).write(self._book, self._cyborg, bool(value)))
        elif self._type_percentage:
            self._type_percentage(skill.id, int(value))
        else:
            field = self._numbers(skill)[column - 1]
            self._save(field.write(self._book, self._cyborg, int(value)))
