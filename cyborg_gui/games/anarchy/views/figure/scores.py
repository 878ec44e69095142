"""Attributes, skills and specialisations: typed, or shown as pools to roll."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.games.anarchy.rules import limits, sheet, tests
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, WORLDS, Attribute, Book
from cyborg_gui.games.anarchy.rules.fight import aside
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Specialisation
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import ChoiceField, LineField, NumberField
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.layout import Flow, Slot, column, grid, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.kit.tiles import OptionTile, SkillTile, StatTile
from cyborg_gui.ui.presenters.choices import named_options
from cyborg_gui.ui.roster.lists import RankList


def attribute_fields(campaign: Campaign, form: Form[Any]) -> QLayout:
    def field(key: Attribute) -> QWidget:
        typed = form.bind(
            NumberField(*limits.ATTRIBUTE),
            lambda f: sheet.attribute(book_of(campaign), f, key),
            lambda f, n: sheet.with_attribute(book_of(campaign), f, key, n),
        )
        typed.setFont(font(20, title=True))
        return titled(names.attribute(key), typed)

    return grid([field(key) for key in ATTRIBUTES], len(ATTRIBUTES), 5)


class MetatypeField(ChoiceField[str]):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(name=_("Metatype"))
        self._campaign = campaign

    def show_value(self, value: object) -> None:
        self.offer(named_options(book_of(self._campaign).metatypes) | {"": _("None")})
        super().show_value(value)


def skill_list(campaign: Campaign) -> RankList:
    return RankList(
        _("Skills"),
        "skills",
        lambda fighter: sheet.skills_of(book_of(campaign), fighter),
        partial(NumberField, *limits.RANK),
        1,
    )


class Specialisations(Slot):
    edited = Signal(object)

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign = campaign

    def show_value(self, value: Fighter) -> None:
        self._fighter, known = value, sheet.skills_of(book_of(self._campaign), value)
        if self.is_stale(value.specialisations):
            chips = [
                button(
                    dotted(
                        local(known[each.skill].name) if each.skill in known else "",
                        local(each.name) or "+2",
                    ),
                    partial(self._keep, value.specialisations[:n] + value.specialisations[n + 1 :]),
                    "chip",
                    "close",
                )
                for n, each in enumerate(value.specialisations)
            ]
            self._add = button(_("Specialisation…"), self._ask, "quiet", "plus")
            self.fill(Flow(*chips, self._add))

    def _keep(self, kept: tuple[Specialisation, ...]) -> None:
        self.edited.emit(replace(self._fighter, specialisations=kept))

    def _ask(self) -> None:
        book, fighter = book_of(self._campaign), self._fighter
        known = sheet.skills_of(book, fighter)
        skill = ChoiceField(
            {key: local(known[key].name) for key in names.owned(book, fighter)}
            | named_options(known)
        )
        name = LineField(_("Pistols, sewers, corporate law…"), draft=True)
        Popover(
            self._add,
            names.term_name("specialisation"),
            titled(_("Skill"), skill),
            titled(_("Name"), name),
            verb=_("Add"),
            command=lambda: self._keep(
                (*fighter.specialisations, Specialisation(skill.value(), name.text().strip()))
            ),
        )


class PoolTiles(Slot):
    """Its attributes, its defences and its skills. A click asks for a task."""

    clicked = Signal(object)

    def show_pools(self, book: Book, fighter: Fighter, every: bool = False) -> None:
        field, known = aside(book, [fighter]), sheet.skills_of(book, fighter)
        skills = list(named_options(known)) if every else names.owned(book, fighter)
        tasks = [Task("perception"), *(Task(key) for key in skills)]
        tasks += [
            Task(each.skill, specialised=True)
            for each in fighter.specialisations
            if each.skill in known
        ]
        tasks = list(dict.fromkeys(tasks))
        if self.is_stale(tasks):
            self._attributes = {key: StatTile(50) for key in ATTRIBUTES}
            self._defences = {world: OptionTile() for world in WORLDS}
            self.skills = {task: SkillTile() for task in tasks}
            for task, tile in (
                *self.skills.items(),
                *((Task(key), tile) for key, tile in self._attributes.items()),
            ):
                tile.clicked.connect(lambda _checked=False, task=task: self.clicked.emit(task))
            for tile in self._defences.values():
                tile.setEnabled(False)
            self.fill(
                column(
                    grid(list(self._attributes.values()), len(ATTRIBUTES), 4),
                    grid(list(self._defences.values()), len(WORLDS), 4),
                    grid(list(self.skills.values()), 3 if every else 2, 0, down=True),
                    gap=5,
                )
            )
        for key, stat in self._attributes.items():
            stat.show_figure(names.attribute(key), str(sheet.attribute(book, fighter, key)))
        for world, defence in self._defences.items():
            pool = tests.defence_pool(field, fighter.id, world)
            defence.show_figure(
                f"{_(names.SPECIAL_POOLS[f'{world}_defence'])} {names.dice(pool)}",
                names.pool_terms(pool),
            )
        for task, skill in self.skills.items():
            pool, rank = tests.task_pool(field, fighter.id, task), fighter.skills.get(task.what, 0)
            title = (
                _("Perception")
                if task.what == "perception"
                else names.skill(book, fighter, task.what)
                if task.specialised
                else f"{local(known[task.what].name)} {rank or ''}"
            )
            skill.show_figure(
                title.strip(), names.dice(pool), names.pool_terms(pool), strong=bool(rank)
            )
