"""The circumstances of an attack: the common ones in a line, and all of them in a form."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.anarchy.presenters.fight.circumstances import (
    FLAGS,
    NUMBERS,
    SIDES,
    Circumstances,
)
from cyborg_gui.games.anarchy.views.edge import labelled_number
from cyborg_gui.ui.fight.action_panel import ActionPanel
from cyborg_gui.ui.kit.buttons import Segments, button, toggle
from cyborg_gui.ui.kit.chips import show_chip
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import Flow, grid, holder, row, titled
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px


class CircumstancesLine(QWidget):
    def __init__(self, panel: ActionPanel, presenter: Circumstances, *more: QWidget) -> None:
        """``more`` flow at the end of the line."""
        super().__init__()
        self._changing = changing = panel.changing
        self._presenter = presenter
        self.numbers = {key: self._number(key) for key in NUMBERS}
        self._band = caption()
        self._band.setContentsMargins(0, 0, px(6), 0)
        distance = self.numbers["distance"]
        distance.setFixedSize(px(46), px(26))
        distance.lineEdit().textEdited.connect(self._measure)
        self._controls = {
            key: holder(row(field, self._band, gap=3))
            if field is distance
            else labelled_number(field)
            for key, field in self.numbers.items()
        }
        self.flags = {
            key: toggle(_(text), changing(presenter.toggle, key)) for key, text in FLAGS.items()
        }
        self._controls |= self.flags
        self._purpose = toggle("", changing(presenter.toggle_purpose))
        self._edges = {side: toggle("", changing(presenter.toggle_edge, side)) for side in SIDES}
        self._second = toggle("", changing(presenter.pair_with, ""))
        self._gloom = toggle("", changing(presenter.darken, ""))
        self.others = button(_("Others…"), self._ask_all, "chip")
        chips = (*self._edges.values(), self._purpose, self._second, self._gloom)
        self.setLayout(Flow(*self._controls.values(), *chips, self.others, *more, gap=4))

    def refresh(self) -> None:
        presenter = self._presenter
        in_view = presenter.in_view()
        for key, control in self._controls.items():
            # A field keeps its place while it is typed in, even as it comes back to 0.
            is_typed_in = key in self.numbers and self.numbers[key].hasFocus()
            control.setVisible(key in in_view or (is_typed_in and key in presenter.relevant()))
        for key, field in self.numbers.items():
            field.show_value(presenter.value(key))
        for key, flag in self.flags.items():
            flag.setChecked(bool(presenter.value(key)))
        if "distance" in in_view:
            self._band.setText(presenter.band())
        show_chip(self._purpose, presenter.purpose_chip())
        for side, edge in self._edges.items():
            show_chip(edge, presenter.edge_in_view(side))
        show_chip(self._second, presenter.second_chip())
        show_chip(self._gloom, presenter.gloom_chip())

    def type_numbers(self) -> None:
        """The keyboard goes to the first of them."""
        first = next((each for each in self.numbers.values() if each.isVisible()), None)
        if first:
            first.setFocus()
            first.selectAll()

    def _number(self, key: str) -> NumberField:
        name, limits = NUMBERS[key]
        field = NumberField(*limits, capitalised(_(name)))
        field.edited.connect(partial(self._set, key))
        return field

    def _set(self, key: str, value: int) -> None:
        self._changing(self._presenter.set_value, key, value)()

    def _measure(self, typed: str) -> None:
        """The band follows each digit, unless a waiting roll would be replayed for each."""
        is_valid = typed.isdecimal() and int(typed) <= self.numbers["distance"].maximum()
        if is_valid and not self._presenter.is_rolling:
            self._set("distance", int(typed))

    def _ask_all(self) -> None:
        """Picking a purpose closes the form, as other circumstances then bear on the attack."""
        presenter = self._presenter
        relevant = presenter.relevant()
        numbers = {key: self._number(key) for key in NUMBERS if key in relevant}
        for key, field in numbers.items():
            field.show_value(presenter.value(key))
        gloom = self._choice(
            _("Light and air"), presenter.glooms(), presenter.gloom(), presenter.darken
        )
        if visibility := numbers.get("visibility"):
            gloom.edited.connect(lambda: visibility.show_value(presenter.value("visibility")))
        second = self._choice(
            _("Second weapon"),
            presenter.second_weapons(),
            presenter.second_weapon(),
            presenter.pair_with,
        )
        purposes = Segments(presenter.purposes(), "chip")
        purposes.show_value(presenter.purpose())
        form = Popover(
            self.others,
            _("Modifiers"),
            purposes,
            row(*(titled(each.accessibleName(), each) for each in (gloom, second))),
            grid([titled(each.accessibleName(), each) for each in numbers.values()], 3),
            grid(self._boxes(relevant), 2, 4),
            verb=_("Done"),
        )
        purposes.edited.connect(form.apply)
        purposes.edited.connect(lambda key: self._changing(presenter.set_purpose, key)())

    def _choice(
        self, name: str, options: Mapping[str, str], value: str, change: Callable[[str], None]
    ) -> ChoiceField[str]:
        field = ChoiceField(options, name)
        field.show_value(value)
        field.setEnabled(bool(options))
        field.edited.connect(lambda id_: self._changing(change, id_)())
        return field

    def _boxes(self, relevant: Sequence[str]) -> list[CheckField]:
        presenter = self._presenter
        boxes = []
        for key in (key for key in FLAGS if key in relevant):
            boxes.append(CheckField(_(FLAGS[key])))
            boxes[-1].show_value(bool(presenter.value(key)))
            boxes[-1].edited.connect(partial(self._set, key))
        if (edge := presenter.edge("target")).text:
            boxes.append(CheckField(edge.text))
            boxes[-1].show_value(edge.ticked)
            boxes[-1].edited.connect(lambda: self._changing(presenter.toggle_edge, "target")())
        return boxes
