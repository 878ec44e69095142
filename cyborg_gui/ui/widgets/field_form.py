"""Inputs and whole forms, made from a game's declared fields."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.engine.book import BaseBook, CatalogueEntry
from cyborg_gui.engine.fields import (
    NAME,
    EntryForm,
    Field,
    Number,
    OneOf,
    Reference,
    ShortText,
    SimpleField,
    SomeOf,
    Tick,
)
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField, LineField
from cyborg_gui.ui.kit.form import F, Form, T
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import column, grid, holder, row, titled
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.relative_field import RelativeField
from cyborg_gui.ui.kit.several import SeveralField

B = TypeVar("B", bound=BaseBook)
E = TypeVar("E", bound=CatalogueEntry)
V = TypeVar("V")

_SHORT_LABEL = 24
"""Ticks with labels of at most so many letters stand two to a line."""


class FieldForm(Form[T], Generic[B, T]):
    """A form whose inputs take their label, limits, reading and writing from declared fields."""

    book: B
    """As it was when the record was last shown."""

    def __init__(self, read_book: Callable[[], B], save: Callable[[T, str], object]) -> None:
        super().__init__(save)
        self._read_book = read_book
        self._offers: list[Callable[[T], None]] = []

    def show(self, value: T) -> None:
        self.book = self._read_book()
        for offer in self._offers:
            offer(value)
        super().show(value)

    def declared(self, widget: F, field: Field[B, T, V]) -> F:
        """Tie a field to an input of the view's own making."""
        if field.key == NAME.key and isinstance(widget, LineField) and not widget.is_draft:
            widget.required()
        return self.bind(
            widget,
            lambda record: field.read(self.book, record),
            lambda record, value: field.write(self.book, record, value),
            field.key,
            field.applies_to,
        )

    def number(self, field: Number[B, T]) -> NumberField:
        zero = _(field.zero) if field.zero else ""
        return self.declared(NumberField(*field.limits, field.label, zero), field)

    def relative(self, field: Number[B, T]) -> RelativeField:
        """For a number that play moves up and down."""
        return self.declared(RelativeField(*field.limits, field.label), field)

    def tick(self, field: Tick[B, T]) -> CheckField:
        return self.declared(CheckField(field.label), field)

    def choice(self, field: OneOf[B, T, V]) -> ChoiceField[V]:
        return self._drop_down(field, field.options)

    def reference(self, field: Reference[B, T]) -> ChoiceField[str]:
        return self._drop_down(field, field.options)

    def _drop_down(
        self, field: Field[B, T, V], options: Callable[[B, T], Mapping[V, str]]
    ) -> ChoiceField[V]:
        """Its options follow the book."""
        widget = ChoiceField[V]({}, field.label)
        self._offers.append(lambda record: widget.offer(options(self.book, record)))
        return self.declared(widget, field)

    def input(self, field: SimpleField[B, T]) -> QWidget:
        match field:
            case Number():
                return self.number(field)
            case Tick():
                return self.tick(field)
            case ShortText():
                return self.declared(LineField(), field)
            case SomeOf():
                return self.declared(SeveralField(field.options()), field)
            case Reference():
                return self.reference(field)
        return self.choice(field)

    def titled(self, field: SimpleField[B, T]) -> QWidget:
        """The input under its label. A tick has its label beside it."""
        widget = self.input(field)
        return widget if isinstance(field, Tick) else titled(field.label, widget)


def entry_inputs(form: FieldForm[B, E], layout: EntryForm[B, E]) -> QWidget:
    """The name, a grid of numbers and choices, the texts, the ticks, the chips, the note."""
    page = column(form.titled(NAME))
    cells = []
    texts = []
    ticks = []
    chips = []
    for field in layout.fields:
        match field:
            case (choice, number):
                both = row((form.input(choice), 1), form.input(number), gap=4)
                cells.append(titled(choice.label, holder(both)))
            case ShortText():
                texts.append(field)
            case Tick():
                ticks.append(field)
            case SomeOf():
                chips.append(field)
            case Number() | OneOf() | Reference():
                cells.append(form.titled(field))
    page.addLayout(grid(cells, layout.columns))
    for text in texts:
        page.addWidget(form.titled(text))
    if ticks:
        are_short = all(len(tick.label) <= _SHORT_LABEL for tick in ticks)
        page.addLayout(grid([form.tick(tick) for tick in ticks], 2 if are_short else 1))
    for several in chips:
        page.addWidget(form.titled(several))
    if layout.note:
        page.addWidget(caption(_(layout.note), wrap=True))
    return holder(page)
