"""The modifiers of the attack being aimed: the common ones as chips, all of them in a form."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import signed
from cyborg_gui.games.cyborg.play import moves
from cyborg_gui.games.cyborg.presenters.aim import Aim
from cyborg_gui.games.cyborg.rules import limits, orders
from cyborg_gui.games.cyborg.rules.book import Modifier, Weapon
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.ui.kit.buttons import button, toggle
from cyborg_gui.ui.kit.fields import CheckField, NumberField
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.kit.layout import Flow, grid, holder, row
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session

_COMMON = 8
_FREE = "free"
_STAYS = {
    "roll": N_("For this attack only"),
    "fight": N_("Stays on the fight until you lift it"),
    "attacker": N_("Stays on the attacker until you lift it"),
    "target": N_("Stays on the target until you lift it"),
}


class ModifierChips(QWidget):
    aimed = Signal()
    _aim: Aim

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._campaign = session.campaign
        self._modifiers = {
            **printed_book().modifiers,
            _FREE: Modifier(_FREE, _("Free figure"), 0, "roll", open_ended=True),
        }
        self._values: dict[str, int] = {}
        self.chips = {id_: toggle("", partial(self._toggle, id_)) for id_ in self._modifiers}
        for id_, chip in self.chips.items():
            chip.setToolTip(tip(_(_STAYS[self._modifiers[id_].stays_on])))
        self.more = button(_("More…"), self.open_form, "chip")
        self.setLayout(Flow(*self.chips.values(), self.more, gap=4))

    def show_aim(self, aim: Aim, weapon: Weapon) -> None:
        self._aim = aim
        arena = aim.arena
        order = aim.order
        target = order.targets[0] if order.targets else None
        self._values = orders.lasting_modifiers(arena, order.attackers[0], target) | order.modifiers
        imposed = orders.on_the_move(arena, order.attackers[0])
        for index, (id_, modifier) in enumerate(self._modifiers.items()):
            chip = self.chips[id_]
            value = self._values.get(id_, 0)
            chip.setText(f"{local(modifier.name)} {signed(value or modifier.value)}")
            chip.setChecked(bool(value))
            chip.setVisible(index < _COMMON or bool(value))
            chip.setEnabled(orders.applies(arena, id_, weapon) and id_ not in imposed)

    def _toggle(self, id_: str) -> None:
        self._set(id_, 0 if id_ in self._values else self._modifiers[id_].value)

    def _set(self, id_: str, value: int) -> None:
        if self._modifiers[id_].stays_on == "roll":
            self._aim.set_modifier(id_, value)
        else:
            moves.set_lasting(self._campaign, self._aim.arena.fight.id, self._aim.order, id_, value)
        self.aimed.emit()

    def open_form(self) -> None:
        lines = [self._line(modifier) for modifier in self._modifiers.values()]
        Popover(self.more, _("Modifiers"), grid(lines, 2, 3, down=True), verb=_("Done"))

    def _line(self, modifier: Modifier) -> QWidget:
        name = local(modifier.name)
        value = self._values.get(modifier.id, 0)
        box = CheckField(name)
        box.setChecked(bool(value))
        box.setToolTip(tip(_(_STAYS[modifier.stays_on])))
        figure = NumberField(*limits.MODIFIER, name)
        figure.show_value(value or modifier.value)
        box.edited.connect(lambda on: self._set(modifier.id, figure.value() if on else 0))
        figure.edited.connect(lambda typed: box.setChecked(bool(typed)))
        figure.edited.connect(partial(self._set, modifier.id))
        figure.setEnabled(modifier.open_ended)
        figure.setFixedWidth(px(52))
        return holder(row((box, 1), figure))
