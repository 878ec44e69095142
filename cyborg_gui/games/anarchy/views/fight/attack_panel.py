"""The right of the tracker: the attack about to be rolled, and what just happened."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtGui import QAction

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.games.anarchy.play.actions import Attack, GoOn
from cyborg_gui.games.anarchy.presenters.aim import Aim, Shot, again
from cyborg_gui.games.anarchy.rules import attack, deeds, turns
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.orders import Order
from cyborg_gui.games.anarchy.views.edge import EdgeAfter
from cyborg_gui.games.anarchy.views.fight.circumstances import Circumstances
from cyborg_gui.games.anarchy.wording import aiming, names
from cyborg_gui.play.action import Action
from cyborg_gui.ui.fight.duel_header import Opposition, selection_keys
from cyborg_gui.ui.fight.last_action import LastAction
from cyborg_gui.ui.kit.buttons import (
    action,
    button,
    button_for,
    icon_button,
    pop_menu,
    separator,
    toggle,
)
from cyborg_gui.ui.kit.fields import NumberField
from cyborg_gui.ui.kit.labels import ElidedLabel, Label
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, column, holder, row
from cyborg_gui.ui.kit.odds import Odds
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.fight.selection import in_view_order, neighbour
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.dice_entry import DiceEntry

if TYPE_CHECKING:
    from cyborg_gui.games.anarchy.views.fight.figure_menu import FigureMenu


class AttackPanel(Panel):
    aimed = Signal()
    aim: Aim

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._names = Opposition()
        self.odds = Odds(40)
        self.circumstances = Circumstances(session)
        self.edge = EdgeAfter(session)
        self.circumstances.edited.connect(self._aimed)
        self.dice = DiceEntry(session, _("Attack"), self._prepare)
        self.dice.setMaximumWidth(px(256))
        for each in self.circumstances.findChildren(NumberField):
            each.lineEdit().returnPressed.connect(self.dice.setFocus)
        self.lines = [ElidedLabel("", "muted", font(12)) for _line in range(2)]
        self.warning = Label("", "warning", font(12), wrap=True)
        self.alike = toggle("", self._toggle_alike)
        self.spread = button(_("Spread"), self._spread, "chip")
        self._again = action(self, _("Repeat the last attack"), self._repeat, "Ctrl+G")
        deed = self._deed
        move = action(self, _("Move…"), lambda: self._menu().ask_move(), "Ctrl+M")
        dodge = action(self, _("Total dodge"), partial(deed, deeds.total_dodge), "Ctrl+B")
        prepare = action(self, _("Prepare…"), lambda: self._menu().ask_reaction(), "Ctrl+R")
        self._escape = action(
            self, _("Get away…"), lambda: self._menu().ask_escape(), "Ctrl+Shift+D"
        )
        skip = action(
            self, _("Other action, with no roll"), partial(deed, deeds.act), "Ctrl+Shift+Return"
        )
        more = action(self, _("More for the attacker…"), self._pop_menu, "Ctrl+Shift+A")
        self._more = button_for(more, _("More…"))
        self._get_away = button_for(self._escape, role="lit")
        self.commands: list[QAction] = [
            separator(self),
            *selection_keys(
                self, self._step_target, self._step_actor, self.circumstances.weapons.step
            ),
            action(self, _("Let the target act"), self._swap, "Ctrl+T"),
            action(self, _("All the like foes together"), self._toggle_alike, "Ctrl+L"),
            action(self, _("Distance and modifiers"), self._type_numbers, "Ctrl+Shift+M"),
            separator(self),
            self._again,
            action(self, _("Correct a die"), self.dice.offer_corrections, "Ctrl+U"),
            action(self, _("Edge on the last roll…"), self.edge.click, "Ctrl+Shift+U"),
            move,
            dodge,
            prepare,
            self._escape,
            skip,
            action(
                self,
                _("Damage the target…"),
                lambda: self._menu(self.aim.order.targets).ask_harm(),
                "Ctrl+D",
            ),
            more,
            action(
                self,
                _("More for the target…"),
                lambda: self._pop_menu(self.aim.order.targets),
                "Ctrl+Shift+T",
            ),
        ]
        swap = icon_button("swap", _("Let the target act"), self._swap)
        buttons = (
            button_for(move),
            button_for(dodge),
            button_for(prepare),
            self._get_away,
            button_for(skip, _("Other action")),
            self._more,
        )
        self._live = holder(
            column(
                row(self._names, swap, STRETCH, self.alike, self.spread, gap=6),
                self.circumstances,
                row((self.odds, 1), self.dice, gap=8),
                column(
                    row((self.lines[0], 1), self.circumstances.defence_edge),
                    self.lines[1],
                    self.warning,
                    gap=1,
                ),
                Flow(*buttons, gap=4),
                gap=4,
            )
        )
        advice = _(
            "The next to act is selected. Click a foe to aim at it, then roll, or type the hits "
            "and the 1s."
        )
        self.last = LastAction(session, self.dice, self._again, advice, self.edge, in_full=True)
        self.setLayout(column(self._live, (self.last, 1), gap=6, margin=10))
        self.setFocusProxy(self.dice)

    def show_aim(self, aim: Aim) -> None:
        self.aim = aim
        arena = aim.arena
        live = arena.fight.status == "running" and bool(aim.order.attackers)
        self._live.setVisible(live)
        self.edge.setVisible(live)
        for command in self.commands:
            command.setEnabled(live)
        if live:
            self._shots = aim.shots()
            self._show_attack(arena, aim.order, *self._shots)
            self._again.setEnabled(self._last_attack() is not None)
            self.edge.refresh()
        self.last.show_fight(arena.fight, live)

    def _show_attack(
        self, arena: Battlefield, order: Order, shot: Shot, second: Shot | None = None
    ) -> None:
        id_ = order.attackers[0]
        self._names.show_names(arena, order.attackers, _("against"), order.targets)
        group = max(len(arena.alike(id_)), len(order.attackers))
        self.alike.setText(_("All {n}", n=group))
        self.alike.setVisible(group > 1)
        self.alike.setChecked(len(order.attackers) > 1)
        self.spread.setVisible(len(order.attackers) > 1)
        self.circumstances.show_aim(self.aim, self._shots)
        self.odds.show_odds(
            names.dice(shot.pool),
            self._headline(shot),
            names.pool_terms(shot.pool),
            "bad" if shot.refusal else "plain",
        )
        defence = shot.defence and labelled(
            f"{_('Defence')} {names.dice(shot.defence)}", names.pool_terms(shot.defence)
        )
        self.lines[0].say(defence or "")
        self.lines[1].say(
            dotted(
                f"{local(second.weapon.name)} {names.dice(second.pool)}",
                self._headline(second),
                names.pool_terms(second.pool),
            )
            if second
            else ""
        )
        waiting = turns.unranked(arena)
        self.warning.say(
            _("Initiative is still to roll.")
            if waiting
            else aiming.warnings(arena, id_, shot.weapon)
        )
        stuck = bool(arena.holders(id_) or arena.at_close_quarters(id_))
        self._escape.setEnabled(stuck)
        self._get_away.setVisible(stuck)
        self._get_away.setText(_("Break free…") if arena.holders(id_) else _("Disengage…"))
        self._moving_on = bool(waiting) or (not turns.next_to_act(arena) and not self.aim.by_hand)
        self.dice.verb = (
            _("Initiative")
            if waiting
            else _("End the turn")
            if self._moving_on
            else _("Attack")
            if shot.how.purpose == "strike"
            else capitalised(_(names.PURPOSES[shot.how.purpose]))
        )
        self.dice.refresh()

    def _headline(self, shot: Shot) -> str:
        arena = self.aim.arena
        id_ = self.aim.order.attackers[0]
        if shot.refusal:
            return aiming.refusal(
                shot.refusal,
                attack.reach_of(arena, id_, shot.weapon, shot.how.distance),
                shot.how.distance,
            )
        hurts = shot.how.purpose == "strike"
        return dotted(
            aiming.odds(arena.book, shot.pool, shot.defence, _("{chance} to hit")),
            _(
                "{damage} + net hits",
                damage=aiming.damage(arena.book, arena.figures[id_], shot.weapon),
            )
            * hurts,
        )

    def _prepare(self) -> Action | None:
        fight = self.aim.arena.fight.id
        first = self._shots[0]
        if self._moving_on:
            return GoOn(fight, whole_turn=True)
        aimed = self.aim.order.targets or first.how.purpose == "covering"
        return (
            Attack(fight, self.aim.order)
            if aimed and not any(shot.refusal for shot in self._shots)
            else None
        )

    def _aimed(self) -> None:
        self.aim.by_hand = True
        self.aimed.emit()
        if not any(each.hasFocus() for each in self.findChildren(NumberField)):
            self.setFocus()

    def select(self, ids: Sequence[str]) -> None:
        self.aim.select(ids)
        self._aimed()

    def join(self, ids: Sequence[str]) -> None:
        self.aim.join(ids)
        self._aimed()

    def _spread(self) -> None:
        arena = self.aim.arena
        self.aim.change(targets=tuple(arena.in_sight(arena.enemies(self.aim.order.attackers[0]))))
        self._aimed()

    def _step_actor(self, step: int) -> None:
        self.select([neighbour(in_view_order(self.aim.arena), self.aim.order.attackers[0], step)])

    def _step_target(self, step: int) -> None:
        arena = self.aim.arena
        order = self.aim.order
        if enemies := arena.able(arena.enemies(order.attackers[0])):
            self.aim.aim_at(neighbour(enemies, "".join(order.targets[:1]), step))
            self._aimed()

    def _swap(self) -> None:
        self.select(self.aim.order.targets[:1] or self.aim.order.attackers)

    def _toggle_alike(self) -> None:
        actors = self.aim.order.attackers
        self.join(actors[:1] if len(actors) > 1 else self.aim.arena.alike(actors[0]))

    def _type_numbers(self) -> None:
        first = next(each for each in self.circumstances.numbers.values() if each.isVisible())
        first.setFocus()
        first.selectAll()

    def _last_attack(self) -> Attack | None:
        last = self._session.referee.last_action()
        arena = self.aim.arena
        if (
            isinstance(last, Attack)
            and last.fight == arena.fight.id
            and arena.places.keys() >= {*last.order.attackers, *last.order.targets}
        ):
            return replace(last, order=again(last.order))
        return None

    def _repeat(self) -> None:
        if last := self._last_attack():
            self._session.referee.start(last)

    def _deed(self, deed: Callable[[Battlefield, str], None]) -> None:
        self._menu().presenter.each_does(deed)

    def _menu(self, ids: Sequence[str] = ()) -> "FigureMenu":
        from cyborg_gui.games.anarchy.views.fight.figure_menu import FigureMenu

        return FigureMenu(
            self._session, self._more, self.aim.arena, ids or self.aim.order.attackers
        )

    def _pop_menu(self, ids: Sequence[str] = ()) -> None:
        pop_menu(self._more, self._menu(ids).fill)
