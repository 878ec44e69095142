"""The lists on a sheet that the GM adds to: things carried, and skills with their ranks."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, TypeVar

from msgspec import Struct

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.book import CarriedEntry, with_copy
from cyborg_gui.engine.fields import Named
from cyborg_gui.engine.people import Person
from cyborg_gui.ui.presenters.grid import (
    Cell,
    CellValue,
    ChoiceInput,
    Column,
    GridPresenter,
    NumberInput,
)
from cyborg_gui.ui.presenters.menu import MenuEntry, PlainMenu, Submenu, by_name, other_settings

X = TypeVar("X", bound=Person)
T = TypeVar("T", bound=CarriedEntry)
_BUTTON = Column(width=34)


class ListPresenter(GridPresenter, Generic[X]):
    """A list that is part of one figure. It hands each edited figure to ``save``."""

    CAN_ADD = True
    figure: X

    def __init__(self, title: str, note: str = "") -> None:
        self.title = title
        self.note = note
        self.save: Callable[[X], object] = self.show

    def show(self, figure: X) -> None:
        self.figure = figure

    def add_menu(self) -> PlainMenu:
        raise NotImplementedError


class CarriedLine(Struct, frozen=True):
    """What a list says of a thing, after its name."""

    value: str
    explanation: str
    """How the value comes about."""
    traits: str


class Offer(Struct, Generic[T], frozen=True):
    """An entry of the “Add” menu. A ``custom`` thing is a blank, which the GM edits at once."""

    text: str
    thing: T
    submenu: str = ""
    custom: bool = False
    in_setting: bool = True


class CarriedPresenter(ListPresenter[X], Generic[X, T]):
    """A figure's copies of catalogue entries. A game says where it keeps them, and words them."""

    _EDIT_COLUMN = 3

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.things: tuple[T, ...] = ()
        self.open_editor: Callable[[T], object] = lambda _thing: None

    def carried(self, figure: X) -> tuple[T, ...]:
        raise NotImplementedError

    def carrying(self, figure: X, things: tuple[T, ...]) -> X:
        raise NotImplementedError

    def line(self, thing: T) -> CarriedLine:
        raise NotImplementedError

    def offers(self) -> Sequence[Offer[T]]:
        raise NotImplementedError

    def show(self, figure: X) -> None:
        super().show(figure)
        self.things = self.carried(figure)

    def columns(self) -> Sequence[Column]:
        return Column(width=154), Column(width=40), Column(width=0, stretch=True), _BUTTON, _BUTTON

    def row_count(self) -> int:
        return len(self.things)

    def cells(self, row: int) -> Sequence[Cell]:
        thing = self.things[row]
        name = local(thing.name)
        line = self.line(thing)
        return (
            Cell(name, bold=True),
            Cell(line.value, tip=line.explanation, bold=True),
            Cell(line.traits, tone="muted", small=True),
            Cell(button="edit", name=_("Edit “{name}”", name=name)),
            Cell(button="close", name=_("Delete “{name}”", name=name)),
        )

    def press(self, row: int, column: int) -> None:
        if column == self._EDIT_COLUMN:
            self.open_editor(self.things[row])
        else:
            self._carry(self.things[:row] + self.things[row + 1 :])

    def add_menu(self) -> PlainMenu:
        offers = self.offers()
        others = self._grouped([offer for offer in offers if not offer.in_setting])
        offered = self._grouped([offer for offer in offers if offer.in_setting])
        return [*offered, *other_settings(others)]

    def _grouped(self, offers: Sequence[Offer[T]]) -> PlainMenu:
        """The submenus, in the order of their first offers, then the offers that are in none."""
        submenus: dict[str, list[MenuEntry]] = {}
        for offer in offers:
            submenus.setdefault(offer.submenu, []).append(self.menu_entry(offer))
        loose = submenus.pop("", [])
        return [*(Submenu(title, entries) for title, entries in submenus.items()), *loose]

    def menu_entry(self, offer: Offer[T]) -> MenuEntry:
        return MenuEntry(offer.text, partial(self._take, offer))

    def update(self, thing: T) -> None:
        """The GM edited one of the things."""
        self._carry(tuple(thing if old.id == thing.id else old for old in self.things))

    def _take(self, offer: Offer[T]) -> None:
        things = with_copy(self.things, offer.thing)
        self._carry(things)
        if offer.custom:
            self.open_editor(things[-1])

    def _carry(self, things: tuple[T, ...]) -> None:
        self.save(self.carrying(self.figure, things))


class RankPresenter(ListPresenter[X]):
    """The entries of a catalogue in which a figure has a rank.

    ``levels`` is the lowest and the highest rank, or else each rank with its words. An entry is
    added at the rank ``first``. ``arrange`` makes the “Add” menu of its lines, which are given by
    id; without it they go by name.
    """

    def __init__(
        self,
        title: str,
        ranks: Callable[[X], Mapping[str, int]],
        with_ranks: Callable[[X, dict[str, int]], X],
        offered: Callable[[X], Mapping[str, Named]],
        levels: tuple[int, int] | Mapping[int, str],
        first: int,
        note: str = "",
        arrange: Callable[[X, Mapping[str, MenuEntry]], PlainMenu] | None = None,
    ) -> None:
        super().__init__(title, note)
        self._arrange = arrange
        self._ranks = ranks
        self._with_ranks = with_ranks
        self._offered = offered
        self._levels = levels
        self._first = first
        self._rows: list[tuple[str, str]] = []

    def show(self, figure: X) -> None:
        super().show(figure)
        offered = self._offered(figure)
        self._rows = [
            (id_, local(offered[id_].name)) for id_ in self._ranks(figure) if id_ in offered
        ]

    def columns(self) -> Sequence[Column]:
        return Column(width=40, stretch=True), Column(width=62), _BUTTON

    def row_count(self) -> int:
        return len(self._rows)

    def cells(self, row: int) -> Sequence[Cell]:
        id_, name = self._rows[row]
        return (
            Cell(name),
            Cell(input=self._input(self._ranks(self.figure)[id_]), name=name),
            Cell(button="close", name=_("Delete “{name}”", name=name)),
        )

    def edit(self, row: int, column: int, value: CellValue) -> None:
        self._set_rank(self._rows[row][0], int(value))

    def press(self, row: int, column: int) -> None:
        ranks = dict(self._ranks(self.figure))
        del ranks[self._rows[row][0]]
        self.save(self._with_ranks(self.figure, ranks))

    def add_menu(self) -> PlainMenu:
        ranks = self._ranks(self.figure)
        lines = {
            id_: MenuEntry(local(entry.name), partial(self._set_rank, id_, self._first))
            for id_, entry in self._offered(self.figure).items()
            if id_ not in ranks
        }
        if self._arrange:
            return self._arrange(self.figure, lines)
        return by_name((line.text, [line]) for line in lines.values())

    def _input(self, rank: int) -> NumberInput | ChoiceInput:
        if isinstance(self._levels, tuple):
            return NumberInput(rank, *self._levels)
        return ChoiceInput(str(rank), {str(level): text for level, text in self._levels.items()})

    def _set_rank(self, id_: str, rank: int) -> None:
        self.save(self._with_ranks(self.figure, {**self._ranks(self.figure), id_: rank}))
