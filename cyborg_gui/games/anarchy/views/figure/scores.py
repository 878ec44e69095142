"""Attributes, skills and specialisations: typed, or shown as pools to roll."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.fields.figures import ATTRIBUTE, SKILLS
from cyborg_gui.games.anarchy.presenters.figure.scores import Pools, with_bonuses
from cyborg_gui.games.anarchy.presenters.figure.specialisations import (
    SpecialisationForm,
    SpecialisationsPresenter,
)
from cyborg_gui.games.anarchy.rules.book import Book
from cyborg_gui.games.anarchy.rules.fighters import F, Fighter
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField, LineField
from cyborg_gui.ui.kit.labels import Label, caption
from cyborg_gui.ui.kit.layout import Flow, Slot, column, grid, holder, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.kit.tile_list import TileList, TileRow
from cyborg_gui.ui.kit.tiles import StatTile
from cyborg_gui.ui.presenters.sheet import declared_ranks
from cyborg_gui.ui.roster.list_panels import RankPanel
from cyborg_gui.ui.widgets.field_form import FieldForm
from cyborg_gui.ui.widgets.spending import PriceLabel


def attribute_fields(form: FieldForm[Book, F]) -> QLayout:
    inputs = []
    for field in ATTRIBUTE.values():
        typed = form.number(field)
        typed.setFont(font(20, title=True))
        inputs.append(titled(field.label, typed))
    bonuses = form.part(_WithBonuses(lambda: form.book))
    return column(grid(inputs, len(inputs), 5), bonuses, gap=3)


class _WithBonuses(Label):
    """The inputs above it hold the attributes without their bonuses."""

    edited = Signal(object)

    def __init__(self, read_book: Callable[[], Book]) -> None:
        super().__init__(tone="accent", face=font(12), wrap=True)
        self._read_book = read_book

    def show_value(self, value: Fighter) -> None:
        self.say(with_bonuses(self._read_book(), value))


def skill_list(campaign: Campaign) -> RankPanel[Fighter]:
    return RankPanel(declared_ranks(SKILLS, partial(book_of, campaign)))


class Specialisations(Slot):
    """Each is a chip, which a click removes."""

    edited = Signal(object)

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign = campaign

    def show_value(self, value: Fighter) -> None:
        self._presenter = SpecialisationsPresenter(book_of(self._campaign), value, self.edited.emit)
        titles = self._presenter.titles()
        if self.is_stale(titles):
            chips = [
                button(title, partial(self._remove, place), "chip", "close")
                for place, title in enumerate(titles)
            ]
            self._add = button(_("Specialisation…"), self._ask, "quiet", "plus")
            self.fill(Flow(*chips, self._add))

    def _remove(self, place: int) -> None:
        self._presenter.remove(place)

    def _ask(self) -> None:
        ask_specialisation(self._add, self._presenter)


def ask_specialisation(anchor: QWidget, form: SpecialisationForm) -> None:
    skill = ChoiceField(form.skills())
    name = LineField(_("Pistols, sewers, corporate law…"), draft=True)
    weapons = Slot()
    ticks: dict[str, CheckField] = {}
    price = PriceLabel()
    body = holder(column(titled(_("Skill"), skill), titled(_("Name"), name), weapons, price))

    def show_skill() -> None:
        key = skill.value()
        ticks.clear()
        for id_, weapon in form.weapons(key).items():
            ticks[id_] = CheckField(weapon)
            ticks[id_].show_value(form.is_proposed(key))
        weapons.fill(column(caption(_("What it covers: +2 dice")), *ticks.values(), gap=4))
        weapons.setVisible(bool(ticks))
        for before, after in pairwise([name, *ticks.values()]):
            QWidget.setTabOrder(before, after)
        price.quote(form.price(key))

    def take() -> None:
        fits = tuple(id_ for id_, tick in ticks.items() if tick.isChecked())
        form.take(skill.value(), name.text(), fits)

    show_skill()
    popover = Popover(anchor, names.term_name("specialisation"), body, verb=form.verb, command=take)
    skill.edited.connect(show_skill)
    skill.edited.connect(popover.fit)


class PoolTiles(QWidget):
    """Its attributes, its initiative, its defences and its skills."""

    clicked = Signal(object)
    """The task to roll."""

    def __init__(self) -> None:
        super().__init__()
        self._attributes = TileRow(partial(StatTile, 48))
        self._defences = TileRow(partial(StatTile, 44))
        self._defences.setEnabled(False)
        self.skills = TileList(_("Skills"), columns=2)
        self._attributes.chosen.connect(self._choose)
        self.skills.chosen.connect(self._choose)
        self.setLayout(column(self._attributes, self._defences, self.skills, gap=4))

    def show_pools(self, book: Book, fighter: Fighter, every: bool = False) -> None:
        self._pools = pools = Pools(book, fighter, every)
        self._attributes.show_tiles(pools.attributes)
        self._defences.show_tiles(pools.defences)
        self.skills.show_tiles(pools.skills, columns=3 if every else 2)

    def _choose(self, id_: str) -> None:
        self.clicked.emit(self._pools.tasks[id_])
