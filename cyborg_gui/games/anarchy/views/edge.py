"""Edge and the other declarations, made before a roll, while it waits, or after it."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.presenters.declarations import Declarations
from cyborg_gui.games.anarchy.presenters.possible_declarations import Declaration
from cyborg_gui.games.anarchy.rules.pools import Edge
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.ui.kit.buttons import button, toggle, with_menu
from cyborg_gui.ui.kit.chips import show_chip
from cyborg_gui.ui.kit.fields import ChoiceField, options
from cyborg_gui.ui.kit.labels import Label, caption, tip
from cyborg_gui.ui.kit.layout import Flow, column, holder, row
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.tiles import Chip


def edge_field(name: str) -> ChoiceField[Edge]:
    return ChoiceField(options(names.EDGES), name)


def labelled_number(field: NumberField) -> QWidget:
    """A small field after its name, to flow among chips."""
    field.setFixedWidth(px(34))
    field.setFixedHeight(px(26))
    return holder(row(caption(field.accessibleName()), field, gap=3))


class DeclarationBar(QWidget):
    """One click for each declaration whose moment it is. Its screen places the ``menu_button``."""

    def __init__(self, presenter: Declarations, with_modifier: bool = True) -> None:
        super().__init__()
        self._presenter = presenter
        self._with_modifier = with_modifier
        self._offered: list[Declaration] = []
        self._chips: list[QPushButton] = []
        self.menu_button = button(_("Edge…"), role="chip")
        self.menu_button.setToolTip(
            tip(_("Declare Edge, a total dodge or a counterspell, even late"))
        )
        with_menu(self.menu_button, lambda menu: fill_menu(menu, presenter.menu()))
        self.modifier = NumberField(*presenter.MODIFIER_LIMITS, names.term_name("modifier"))
        self.modifier.edited.connect(presenter.set_modifier)
        self._modifier_box = labelled_number(self.modifier)
        self._flow = Flow(self._modifier_box, gap=3)
        self.warning = Label("", "warning", font(12), wrap=True)
        self.setLayout(column(self._flow, self.warning, gap=0))

    def refresh(self) -> None:
        presenter = self._presenter
        self._offered = presenter.timely()
        while len(self._chips) < len(self._offered):
            self._chips.append(toggle("", partial(self._declare, len(self._chips))))
            self._flow.addWidget(self._chips[-1])
        chips = (each.chip for each in self._offered)
        for each in self._chips:
            show_chip(each, next(chips, Chip()))
        modifier = presenter.modifier() if self._with_modifier else None
        self._modifier_box.setVisible(modifier is not None)
        self.modifier.show_value(modifier or 0)
        self.warning.say(presenter.warning())
        self.setVisible(bool(self._offered or self.warning.text()) or modifier is not None)
        self.menu_button.setText(presenter.menu_name())
        self.menu_button.setVisible(bool(presenter.possible()))

    def _declare(self, position: int) -> None:
        # The click first applies what was half typed, which may withdraw the offer.
        if position < len(self._offered):
            self._presenter.declare(self._offered[position])
