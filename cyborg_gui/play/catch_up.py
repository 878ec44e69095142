"""What the GM copies from paper, kept as a draft until it is applied as one step."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import sort_key
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.fields import Number, OneOf
from cyborg_gui.engine.limits import Limits
from cyborg_gui.engine.people import Person
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.game_fields import CatchUpField
from cyborg_gui.store.campaign import Campaign

_Typed: TypeAlias = dict[str, dict[str, int | str]]
"""The draft: by figure, then by the key of a field, in the order in which they were typed."""


class NumberCell(Struct, frozen=True):
    key: str
    label: str
    value: int
    limits: Limits


class ChoiceCell(Struct, frozen=True):
    key: str
    label: str
    value: str
    options: Mapping[str, str]


class CatchUpRow(Struct, frozen=True):
    """One figure, with what was typed for it. See ``CatchUpLine`` for the layout."""

    id: str
    name: str
    cells: list[NumberCell | ChoiceCell | None]
    extras: list[NumberCell]
    extras_title: str


class CatchUp:
    """Only the cells that were typed are kept, so the others follow the campaign."""

    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._rules = game.rules
        self._line_of = game.fields().catch_up
        self._draft_key = f"{game.id}.catch_up"
        self._undo_stack: list[_Typed] = []
        """The typed cells as they stood before each change, the latest last."""
        self.reload()

    def reload(self) -> None:
        """Take in what has changed in the campaign. No row is worked out until it is asked for."""
        campaign = self._campaign
        self._book = self._rules.material.book_of(campaign)
        self._typed = campaign.drafts.get(self._draft_key, _Typed) or {}
        squad: list[Person] = [c for c in campaign.all(self._rules.roster.kind) if c.in_service]
        self._stored = {character.id: character for character in squad}
        if campaign.info.fight:
            self._stored |= self._rules.fights.load(campaign, campaign.info.fight).figures
        self.figures = sorted(self._stored.values(), key=_characters_first)
        """Everyone in service, then the foes of the running fight, as they are stored."""

    def row(self, index: int) -> CatchUpRow:
        figure = self._as_typed(self.figures[index])
        line = self._line_of(self._book, figure)
        return CatchUpRow(
            figure.id,
            local(figure.name),
            [self._cell(field, figure) if field else None for field in line.fields],
            [self._number_cell(field, figure) for field in line.extras],
            line.extras_title,
        )

    def outline(self, index: int) -> tuple[list[str], int]:
        """The heads of a row's columns and how many extras it has, far cheaper than the row."""
        line = self._line_of(self._book, self.figures[index])
        heads = [field.label if field else "" for field in line.fields]
        return [*heads, line.extras_title], len(line.extras)

    def note(self, id_: str, key: str, value: int | str) -> None:
        """The GM typed in a cell."""
        line = self._line_of(self._book, self._as_typed(self._stored[id_]))
        self._undo_stack.append(dict(self._typed))
        self._typed[id_] = {**self._typed.get(id_, {}), **line.implied.get(key, {}), key: value}
        self._campaign.drafts.keep(self._draft_key, self._typed)

    @property
    def can_take_back(self) -> bool:
        return bool(self._undo_stack)

    def take_back(self) -> None:
        """The last cell that was typed, or the last clearing."""
        self._typed = self._undo_stack.pop()
        self._campaign.drafts.keep(self._draft_key, self._typed or None)

    def clear(self) -> None:
        self._undo_stack.append(self._typed)
        self._typed = {}
        self._campaign.drafts.keep(self._draft_key, None)

    def changed(self) -> list[Person]:
        """The figures that ``apply`` would save."""
        typed = (self._as_typed(figure) for figure in self.figures if figure.id in self._typed)
        return [figure for figure in typed if figure != self._stored[figure.id]]

    def apply(self) -> None:
        self.reload()
        if changed := self.changed():
            self._rules.manual_edits.correct(
                self._campaign, *changed, title=lambda: _("Catch up"), draft_key=self._draft_key
            )
            self._undo_stack.clear()
            self.reload()

    def _as_typed(self, figure: Person) -> Person:
        """A cell that the figure no longer has, such as a weapon it dropped, is passed over."""
        if figure.id not in self._typed:
            return figure
        line = self._line_of(self._book, figure)
        fields = {field.key: field for field in (*line.fields, *line.extras) if field}
        for key, value in self._typed[figure.id].items():
            match fields.get(key):
                case Number() as number if isinstance(value, int):
                    figure = number.write(self._book, figure, value)
                case OneOf() as choice if isinstance(value, str):
                    figure = choice.write(self._book, figure, value)
        return figure

    def _cell(
        self, field: CatchUpField[BaseBook, Person], figure: Person
    ) -> NumberCell | ChoiceCell:
        if isinstance(field, Number):
            return self._number_cell(field, figure)
        value = field.read(self._book, figure)
        return ChoiceCell(field.key, field.label, value, field.options(self._book))

    def _number_cell(self, field: Number[BaseBook, Person], figure: Person) -> NumberCell:
        return NumberCell(field.key, field.label, field.read(self._book, figure), field.limits)


def _characters_first(figure: Person) -> tuple[bool, str]:
    return not figure.who.player, sort_key(local(figure.name))
