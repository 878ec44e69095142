"""One line of the editor: words, with a field in each blank."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.ui.clocks.moment_field import MomentField
from cyborg_gui.ui.kit.fields import ChoiceField, LineField
from cyborg_gui.ui.kit.labels import Label, text_width
from cyborg_gui.ui.kit.layout import Flow, Slot, row
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.event_editor.sentences import (
    Blank,
    Number,
    Option,
    Sentence,
    Time,
    Words,
)

_WIDEST_CHOICE = 260


class SentenceView(Slot):
    filled = Signal()

    def __init__(self, fill: Callable[[str, object], None]) -> None:
        super().__init__()
        self._fill = fill
        self._labels: list[Label] = []
        self._fields: dict[str, QWidget] = {}

    def show_sentence(self, sentence: Sentence) -> None:
        """Its fields are made again only when they are no longer the same ones."""
        pieces = sentence.pieces()
        if self.is_stale([name for _words, name in pieces]):
            self._lay_out(sentence)
        for label, (words, _name) in zip(self._labels, pieces, strict=True):
            label.say(words)
        for name, field in self._fields.items():
            if isinstance(blank := sentence.blanks[name], Option):
                assert isinstance(field, ChoiceField)
                field.offer(blank.options)
                field.show_value(blank.value)
                width = text_width(field.currentText(), font()) + px(38)
                field.setFixedWidth(min(width, px(_WIDEST_CHOICE)))

    def take_focus(self) -> None:
        """It goes to the first thing to type, if there is any."""
        fields = list(self._fields.values())
        next((each for each in fields if not isinstance(each, ChoiceField)), fields[0]).setFocus()

    def refuse(self) -> None:
        self.take_focus()
        for field in self._fields.values():
            if isinstance(field, MomentField):
                field.refuse()

    def fields(self) -> list[QWidget]:
        return list(self._fields.values())

    def _lay_out(self, sentence: Sentence) -> None:
        focused = next((name for name, field in self._fields.items() if field.hasFocus()), "")
        self._labels = []
        self._fields = {}
        parts: list[QWidget] = []
        for _words, name in sentence.pieces():
            self._labels.append(Label(face=font(14)))
            parts.append(self._labels[-1])
            if name:
                self._fields[name] = self._field(name, sentence.blanks[name])
                parts.append(self._fields[name])
        if "text" in self._fields or "time" in self._fields:
            self.fill(row(*((part, int(part in self.fields())) for part in parts), gap=6))
        else:
            self.fill(Flow(*parts, gap=6))
        if focused == "clock" and "name" in self._fields:  # A new one was asked for.
            focused = "name"
        if focused in self._fields:
            self._fields[focused].setFocus()

    def _field(self, name: str, blank: Blank) -> QWidget:
        edited = partial(self._edited, name)
        match blank:
            case Number():
                number = NumberField(blank.lowest, blank.highest, blank.label)
                number.show_value(blank.value)
                number.setFixedWidth(px(46))
                number.edited.connect(edited)
                return number
            case Words():
                line = LineField(blank.hint, draft=True)
                line.setAccessibleName(blank.label)
                line.show_value(blank.value)
                line.textChanged.connect(edited if name == "search" else partial(self._fill, name))
                return line
            case Time():
                return MomentField(blank.typed, blank.label, abreast=True)
        choice = ChoiceField(blank.options, blank.label)
        choice.edited.connect(edited)
        return choice

    def _edited(self, name: str, value: object) -> None:
        self._fill(name, value)
        self.filled.emit()
