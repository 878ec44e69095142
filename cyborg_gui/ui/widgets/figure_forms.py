"""What the panels and popovers about a figure have in common, in any game."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.conditions import given_name
from cyborg_gui.engine.fields import Number, ShortText
from cyborg_gui.engine.lineup_in_words import listed
from cyborg_gui.engine.people import Person
from cyborg_gui.ui.kit.buttons import Command
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.labels import Label, shortened
from cyborg_gui.ui.kit.layout import Item, Panel, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.presenters import conditions
from cyborg_gui.ui.widgets.field_form import FieldForm

B = TypeVar("B", bound=BaseBook)
T = TypeVar("T", bound=Struct)
X_contra = TypeVar("X_contra", bound=Person, contravariant=True)


class FigurePanel(Panel, Generic[X_contra]):
    """A part of a sheet. It shows a whole figure and emits the edited one; its owner saves it."""

    edited = Signal(object)

    def show_value(self, value: X_contra) -> None:
        raise NotImplementedError

    def save(self, figure: X_contra, _key: str = "") -> None:
        self.edited.emit(figure)


class DraftForm(FieldForm[B, T]):
    """A popover's form. Its ``value`` follows the edits, and nothing is saved."""

    def __init__(self, book: B) -> None:
        super().__init__(lambda: book, lambda draft, _key: self.show(draft))

    def line(self, field: ShortText[B, T], hint: str = "") -> QWidget:
        return titled(field.label, self.declared(LineField(hint, draft=True), field))


def whom(figures: Sequence[Person]) -> Label:
    return Label(shortened(listed(figure.who for figure in figures), 160), wrap=True)


def condition_popover(
    anchor: QWidget,
    figures: Sequence[Person],
    form: DraftForm[B, T],
    first: T,
    *inputs: Item,
    give: Callable[[T], object],
) -> None:
    """A condition's name, the game's own inputs, and whether it is secret."""
    name = form.line(conditions.NAME, _("Blinded, slowed, enraged…"))
    secret = form.tick(conditions.SECRET)
    form.show(first)

    def apply() -> None:
        give(replace(form.value, name=given_name(conditions.NAME.read(form.book, form.value))))

    Popover(
        anchor, _("condition"), whom(figures), name, *inputs, secret, verb=_("Apply"), command=apply
    )


def ask_new_condition(
    anchor: QWidget,
    figures: Sequence[Person],
    book: B,
    modifier: Number[B, conditions.NewCondition],
    give: Callable[[conditions.NewCondition], object],
) -> None:
    form = DraftForm[B, conditions.NewCondition](book)
    condition_popover(
        anchor, figures, form, conditions.NewCondition(), form.titled(modifier), give=give
    )


def damage_popover(
    anchor: QWidget, figures: Sequence[Person], *inputs: Item, deal: Command
) -> None:
    title = _("Damage with no attacker")
    Popover(anchor, title, whom(figures), *inputs, verb=_("Deal the damage"), command=deal)
