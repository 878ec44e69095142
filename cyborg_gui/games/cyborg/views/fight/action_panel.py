"""What this game adds to the action panel: rounds, modifiers, reloading and first aid."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.presenters.fight.attack import AttackPresenter, ModifierLine
from cyborg_gui.ui.fight.action_panel import ActionPanel
from cyborg_gui.ui.kit.buttons import Segments, action, button, button_for, toggle
from cyborg_gui.ui.kit.chips import show_chip
from cyborg_gui.ui.kit.fields import CheckField
from cyborg_gui.ui.kit.labels import caption, tip
from cyborg_gui.ui.kit.layout import Flow, Slot, grid, holder, row
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session

_NARROW = 420
"""Under this width, more of the modifiers are left to “Others…”."""


class AttackPanel(ActionPanel):
    presenter: AttackPresenter

    def __init__(self, session: Session, presenter: AttackPresenter) -> None:
        super().__init__(session, presenter)
        self._narrow = False
        self.chips = {
            id_: toggle("", self.changing(presenter.toggle_modifier, id_))
            for id_ in presenter.modifiers
        }
        self._all_modifiers = button(_("Others…"), self._ask_modifiers, "chip")
        self._rounds = Slot()
        toggle_vehicle = self.changing(lambda: presenter.aim.toggle_vehicle())
        self.hull = toggle("", toggle_vehicle)
        self._reload = action(self, _("Reload"), presenter.reload, "Ctrl+R")
        self._reload_button = button_for(self._reload, role="chip")
        add_target = self.gesture(lambda selection: selection.step_target(1, adding=True))
        spread = self.gesture(lambda selection: selection.toggle_spread())
        self.lay_out(
            holder(Flow(self._rounds, *self.chips.values(), self._all_modifiers, gap=3)),
            aiming=[
                action(self, _("Add the next target"), add_target, "Shift+Down"),
                action(self, _("Every target, or one"), spread, "Ctrl+T"),
                action(self, _("The vehicle, or its occupant"), toggle_vehicle, "Ctrl+Shift+V"),
            ],
            modifying=[
                action(self, _("One more round"), self.changing(presenter.step_rounds), "Ctrl+B"),
                action(self, _("Modifiers…"), self._ask_modifiers, "Ctrl+M"),
            ],
            deeds=[
                self._reload,
                action(self, _("Care…"), self._treat, "Ctrl+Shift+F"),
                action(self, _("Heal the attacker by hand…"), self._heal, "Ctrl+Shift+H"),
            ],
            tools=[self._reload_button],
            chips=[self.hull],
        )

    def show_controls(self) -> None:
        presenter = self.presenter
        weapon = presenter.preview.weapon
        show_chip(self.hull, presenter.vehicle())
        for id_, chip in presenter.modifier_chips(self._narrow).items():
            show_chip(self.chips[id_], chip)
        if self._rounds.is_stale(weapon.rate):
            self.rounds = Segments({n: str(n) for n in range(1, weapon.rate + 1)}, "chip")
            self.rounds.edited.connect(lambda n: self.changing(presenter.aim.set_rounds, n)())
            self._rounds.fill(row(caption(_("Rounds")), self.rounds, gap=5))
            self._rounds.setVisible(weapon.rate > 1)
        self.rounds.show_value(presenter.aim.order.rounds)
        self._reload.setEnabled(bool(weapon.spent))
        self._reload_button.setVisible(bool(weapon.spent) and not self.dice.is_asking)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        narrow = self.width() < px(_NARROW)
        if narrow != self._narrow:
            self._narrow = narrow
            if self.weapons.tiles and self.presenter.is_live:  # An attack has been shown.
                self.show_controls()

    def fill_figure_menu(self, menu: QMenu, ids: Sequence[str]) -> None:
        from cyborg_gui.games.cyborg.views.fight.figure_menu import FigureMenu

        FigureMenu(self.session, self.weapons, self.presenter.arena, ids).fill(menu)

    def hurt_targets(self) -> None:
        from cyborg_gui.games.cyborg.views.figure import popovers

        if targets := self.presenter.figures(self.presenter.aim.targets):
            popovers.ask_damage(self.session, self.weapons, targets)

    def _heal(self) -> None:
        from cyborg_gui.games.cyborg.views.figure import popovers

        actors = self.presenter.figures(self.presenter.aim.actors)
        popovers.ask_healing(self.session, self.weapons, actors)

    def _treat(self) -> None:
        from cyborg_gui.games.cyborg.views.figure import popovers

        healer = self.presenter.figures(self.presenter.aim.actors[:1])
        popovers.ask_first_aid(self.session, self.weapons, healer, self.presenter.patients())

    def _ask_modifiers(self) -> None:
        lines = [self._modifier_line(line) for line in self.presenter.modifier_lines()]
        Popover(self._all_modifiers, _("Modifiers"), grid(lines, 2, 3, down=True), verb=_("Done"))

    def _modifier_line(self, line: ModifierLine) -> QWidget:
        def apply(value: int) -> None:
            box.setChecked(bool(value))
            self.changing(self.presenter.set_modifier, line.id, value)()

        box = CheckField(line.name)
        box.setChecked(line.applied)
        box.setToolTip(tip(line.tip))
        figure = NumberField(*self.presenter.MODIFIER_LIMITS, line.name)
        figure.show_value(line.value)
        figure.setEnabled(line.open_ended)
        figure.setFixedWidth(px(52))
        box.edited.connect(lambda ticked: apply(figure.value() if ticked else 0))
        figure.edited.connect(apply)
        return holder(row((box, 1), figure))
