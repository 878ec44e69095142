"""The right of every tracker: who acts on whom, with what, the roll, and their keys."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.ui.kit.buttons import (
    Command,
    CommandGroup,
    action,
    button,
    button_for,
    icon_button,
    pop_menu,
    submenu,
    toggle,
    with_menu,
)
from cyborg_gui.ui.kit.chips import ChipChoice, show_chip
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.first_paint import FIRST_PAINT
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, shortened, tip
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, holder, row
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.fight.action import ActionPresenter
from cyborg_gui.ui.presenters.fight.selection import Selection
from cyborg_gui.ui.presenters.roll import Offer
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.roll_panel import roll_panel

_MOST_REMARKS = 4
_LONGEST_TACTICS = 150
_ONE_LINE_OF_TACTICS = 55
_LOW_WINDOW = 560
"""Under this height, a foe's tactics leave the room to the roll."""


class ActionPanel(Panel):
    """A game's subclass makes its own controls and commands, then calls ``lay_out``."""

    def __init__(self, session: Session, presenter: ActionPresenter[AnyArena]) -> None:
        super().__init__()
        self.session = session
        self.presenter = presenter
        self.actors = ElidedLabel("", "accent", font(22, title=True))
        self._verb = Label(tone="muted")
        self.targets = ElidedLabel("", "foe", font(22, title=True))
        self.tactics = Label("", "warning", font(12), wrap=True)
        self.alike = toggle("", self.gesture(lambda selection: selection.toggle_alike()))
        self.spread = toggle("", self.gesture(lambda selection: selection.toggle_spread()))
        self.weapons = ChipChoice()
        self.weapons.chosen.connect(lambda id_: self.changing(presenter.arm, id_)())
        self._remarks = [Label("", "muted", font(12), wrap=True) for _line in range(_MOST_REMARKS)]
        self.warning = Label("", "warning", font(12), wrap=True)
        self._parked = ElidedLabel(tone="warning")
        self._resume = button(_("Resume"), presenter.resume, "chip")
        self._on_hold = holder(row((self._parked, 1), self._resume))
        self._again = action(self, _("Repeat the last attack"), presenter.repeat, "Ctrl+G")
        self._skip = action(
            self, _("Other action, with no roll"), presenter.skip, "Ctrl+Shift+Return"
        )
        self.more = with_menu(button(_("More…"), role="chip"), self._fill_more)
        self.commands: list[QAction | CommandGroup] = []

    def show_controls(self) -> None:
        """The game's own controls, and which of its commands are possible."""
        raise NotImplementedError

    def fill_figure_menu(self, menu: QMenu, ids: Sequence[str]) -> None:
        raise NotImplementedError

    def hurt_targets(self) -> None:
        """Open the game's form for damage with no attacker."""
        raise NotImplementedError

    def lay_out(
        self,
        controls: QWidget,
        *,
        aiming: Sequence[QAction] = (),
        modifying: Sequence[QAction] = (),
        deeds: Sequence[QAction] = (),
        tools: Sequence[QWidget] = (),
        chips: Sequence[QWidget] = (),
        over_the_dice: Sequence[QWidget] = (),
    ) -> None:
        """The commands go into the menu's groups. ``chips`` stand by the names, ``tools`` below."""
        presenter = self.presenter
        self._idle_tools = holder(
            row(
                button_for(self._skip, _("Pass"), "chip"),
                button_for(self._again, _("Again"), "chip"),
                gap=4,
            )
        )
        advice = _("Click a target, then roll. Right-click a figure for all the rest.")
        self.dice = roll_panel(
            self.session, self._offer, advice, [*tools, self._idle_tools, self.more]
        )
        self.dice.always_in_view = True
        swap = self.gesture(lambda selection: selection.swap())
        names = row(
            self.actors,
            self._verb,
            self.targets,
            icon_button("swap", _("Let the target act"), swap),
            STRETCH,
            *chips,
            self.alike,
            self.spread,
            gap=6,
        )
        remarks = column(*self._remarks, self.warning, gap=0)
        self._attack = holder(column(names, self.tactics, self.weapons, controls, remarks, gap=2))
        self.setLayout(
            column(self._attack, self._on_hold, *over_the_dice, (self.dice, 1), gap=3, margin=8)
        )
        self.setFocusProxy(self.dice)
        for choice in controls.findChildren(ChoiceField):
            choice.closed.connect(self.setFocus)
        for number in controls.findChildren(NumberField):
            number.editingFinished.connect(partial(self._after_number, number))

        hurt = action(self, _("Damage the target…"), self.hurt_targets, "Ctrl+D")
        self._deeds = [*deeds, hurt]
        tracker = presenter.tracker
        self._figure_menus = [
            action(
                self,
                _("More for the attacker…"),
                lambda: self._pop_menu(tracker.selection.actors),
                "Ctrl+Shift+A",
            ),
            action(
                self,
                _("More for the target…"),
                lambda: self._pop_menu(tracker.selection.targets),
                "Ctrl+Shift+T",
            ),
        ]
        self._correct = action(self, _("Correct a die"), self.dice.offer_corrections, "Ctrl+U")
        self._rest = action(self, _("Roll the rest"), self.dice.roll_the_rest, "Alt+Return")
        self._give_up = action(self, _("Give up the roll"), self.dice.give_up)
        self.commands = [
            self._again,
            self._skip,
            CommandGroup(_("Other deeds"), [*self._deeds, *self._figure_menus]),
            CommandGroup(_("Attacker and target"), [*self._selection_keys(), *aiming]),
            CommandGroup(_("Weapon and modifiers"), [*self._weapon_keys(), *modifying]),
        ]
        self.roll_commands = [self._correct, self._rest, self._give_up]
        self._all = [each for group in self.commands for each in CommandGroup.flat(group)]

    def changing(self, change: Callable[..., object], *arguments: object) -> Command:
        """A command that changes the attack that is set up, or the one that waits for its dice."""
        return self.presenter.tracker.selecting(change, *arguments)

    def gesture(self, change: Callable[[Selection[AnyArena]], object]) -> Command:
        """The same, for the selection, which is made anew for each fight."""
        return self.changing(lambda: change(self.presenter.tracker.selection))

    def refresh(self) -> None:
        presenter = self.presenter
        live = presenter.is_live
        self.enable(live)
        self._attack.setVisible(presenter.shows_attack)
        if live:
            presenter.prepare()
            self._show_attack()
            self.show_controls()
            self._again.setEnabled(presenter.last_attack() is not None)
        parked = presenter.parked()
        self._parked.setText(parked)
        self._on_hold.setVisible(bool(parked))
        self.dice.refresh(presenter.last_told())
        asking = self.dice.is_asking
        self._resume.setVisible(not asking)
        self._idle_tools.setVisible(live and not asking)
        self.more.setVisible(live)
        self._rest.setEnabled(asking)
        self._give_up.setEnabled(asking)
        if self.session.referee.IS_A_REHEARSAL:
            self.more.hide()
            for command in (self._again, self._skip, *self._deeds, *self._figure_menus):
                command.setEnabled(False)

    def enable(self, enabled: bool) -> None:
        """All its commands."""
        for command in (*self._all, *self.roll_commands):
            command.setEnabled(enabled)

    def _offer(self) -> Offer:
        return self.presenter.offer_now()

    def _show_tactics(self) -> None:
        tactics = self.presenter.tactics()
        is_low = self.window().height() < px(_LOW_WINDOW)
        self.tactics.say(shortened(tactics, _ONE_LINE_OF_TACTICS if is_low else _LONGEST_TACTICS))
        self.tactics.setToolTip(tip(tactics))

    def _show_attack(self) -> None:
        presenter = self.presenter
        heading = presenter.heading()
        self.actors.setText(heading.actors.upper())
        self._verb.setText(heading.verb)
        self.targets.setText(heading.targets.upper())
        if FIRST_PAINT.is_awaited:
            self.tactics.hide()
            FIRST_PAINT.then(self, self._show_tactics)
        else:
            self._show_tactics()
        show_chip(self.alike, presenter.alike())
        show_chip(self.spread, presenter.spread())
        self.weapons.show_tiles(presenter.weapons())
        remarks = iter(presenter.remarks())
        for label in self._remarks:
            label.say(next(remarks, ""))
        self.warning.say("" if presenter.is_idle else presenter.warning())

    def _selection_keys(self) -> list[QAction]:
        def key(text: str, change: Callable[[Selection[AnyArena]], object], keys: str) -> QAction:
            return action(self, text, self.gesture(change), keys)

        return [
            key(_("Previous target"), lambda selection: selection.step_target(-1), "Up"),
            key(_("Next target"), lambda selection: selection.step_target(1), "Down"),
            key(_("Previous attacker"), lambda selection: selection.step_actor(-1), "Ctrl+Up"),
            key(_("Next attacker"), lambda selection: selection.step_actor(1), "Ctrl+Down"),
            key(_("All the like foes together"), lambda each: each.toggle_alike(), "Ctrl+L"),
        ]

    def _weapon_keys(self) -> list[QAction]:
        return [
            action(self, _("Previous weapon"), partial(self.weapons.step, -1), "Ctrl+Left"),
            action(self, _("Next weapon"), partial(self.weapons.step, 1), "Ctrl+Right"),
        ]

    def _fill_more(self, menu: QMenu) -> None:
        selection = self.presenter.tracker.selection
        menu.addActions(self._deeds)
        menu.addSeparator()
        for title, ids in ((_("Attacker"), selection.actors), (_("Target"), selection.targets)):
            if ids:
                self.fill_figure_menu(submenu(menu, title), ids)

    def _pop_menu(self, ids: Sequence[str]) -> None:
        if ids:
            pop_menu(self.more, lambda menu: self.fill_figure_menu(menu, ids))

    def _after_number(self, field: NumberField) -> None:
        """Enter goes back to the die. Tab has already taken the keyboard to the next field."""
        if field.hasFocus() and not field.refusal:
            self.setFocus()
