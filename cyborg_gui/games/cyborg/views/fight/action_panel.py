"""The right of the tracker: the attack, the other deeds, their keys, and what just happened."""

from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.play.actions import Attack
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.presenters.aim import Aim
from cyborg_gui.games.cyborg.rules import deeds, orders
from cyborg_gui.games.cyborg.rules.fighters import Fighter
from cyborg_gui.games.cyborg.views.fight.attack_panel import AttackPanel
from cyborg_gui.ui.fight.duel_header import selection_keys
from cyborg_gui.ui.fight.last_action import LastAction
from cyborg_gui.ui.kit.buttons import action, button_for, pop_menu, separator
from cyborg_gui.ui.kit.layout import Panel, column
from cyborg_gui.ui.session import Session


class ActionPanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._reload = action(self, _("Reload"), self._reload_weapon, "Ctrl+R")
        skip = action(self, _("Other action, with no roll"), self._skip, "Ctrl+Shift+Return")
        aid = action(self, _("First aid…"), self._treat, "Ctrl+Shift+F")
        hurt = action(self, _("Damage the target…"), self._hurt_targets, "Ctrl+D")
        of_actor = action(
            self,
            _("More for the attacker…"),
            lambda: self._pop_menu(self._of_actor, self._order.attackers),
            "Ctrl+Shift+A",
        )
        of_target = action(
            self,
            _("More for the target…"),
            lambda: self._pop_menu(self._of_target, self._order.targets),
            "Ctrl+Shift+T",
        )
        self._of_actor = button_for(of_actor, _("Attacker…"))
        self._of_target = button_for(of_target, _("Target…"))
        self.attack = attack = AttackPanel(
            session,
            button_for(self._reload),
            button_for(skip, _("Pass")),
            button_for(aid),
            button_for(hurt, _("Damage…")),
            self._of_actor,
            self._of_target,
        )
        self._again = action(self, _("Repeat the last attack"), self._repeat, "Ctrl+G")
        does = attack.does
        self.commands: list[QAction] = [
            separator(self),
            *selection_keys(
                self,
                lambda step: does(Aim.step_target, step)(),
                lambda step: does(Aim.step_attacker, step)(),
                attack.weapons.step,
            ),
            action(self, _("Add the next target"), does(Aim.step_target, 1, True), "Shift+Down"),
            action(self, _("One more round"), attack.step_rounds, "Ctrl+B"),
            action(self, _("All the like foes together"), does(Aim.toggle_alike), "Ctrl+L"),
            action(self, _("Every target, or one"), does(Aim.toggle_spread), "Ctrl+T"),
            action(
                self, _("The vehicle, or its occupant"), does(Aim.toggle_vehicle), "Ctrl+Shift+V"
            ),
            action(self, _("Modifiers…"), attack.modifiers.open_form, "Ctrl+M"),
            separator(self),
            self._again,
            action(self, _("Correct a die"), attack.dice.offer_corrections, "Ctrl+U"),
            self._reload,
            skip,
            aid,
            hurt,
            action(
                self,
                _("Heal the attacker…"),
                self._heal,
                "Ctrl+Shift+H",
            ),
            of_actor,
            of_target,
        ]
        advice = _("Click a target, then Attack. Right-click a figure for all the rest.")
        self.last = LastAction(session, attack.dice, self._again, advice)
        self.setFocusProxy(attack.dice)
        self.setLayout(column(attack, (self.last, 1), gap=6, margin=12))

    @property
    def _order(self) -> orders.Order:
        return self.attack.aim.order

    def show_aim(self, aim: Aim) -> orders.AttackPreview | None:
        fight = aim.arena.fight
        live = fight.status == "running" and bool(aim.order.attackers)
        self.attack.setVisible(live)
        preview = self.attack.show_aim(aim) if live else None
        possible = {
            self._reload: preview is not None and bool(preview.weapon.spent),
            self._again: live and self._last_attack() is not None,
        }
        for command in self.commands:
            command.setEnabled(possible.get(command, live))
        self.last.show_fight(fight, live)
        return preview

    def _last_attack(self) -> Attack | None:
        last = self._session.referee.last_action()
        arena = self.attack.aim.arena
        if isinstance(last, Attack) and last.fight == arena.fight.id:
            return (
                last
                if arena.places.keys() >= {*last.order.attackers, *last.order.targets}
                else None
            )
        return None

    def _repeat(self) -> None:
        if last := self._last_attack():
            self._session.referee.start(last)

    def _reload_weapon(self) -> None:
        fight = self.attack.aim.arena.fight
        FIGHTS.move(
            self._session.campaign,
            fight.id,
            deeds.reload,
            self._order.attackers,
            self._order.weapon,
        )

    def _skip(self) -> None:
        fight = self.attack.aim.arena.fight
        FIGHTS.move(self._session.campaign, fight.id, deeds.set_acted, self._order.attackers, True)

    def _figures(self, ids: Sequence[str]) -> list[Fighter]:
        return [self.attack.aim.arena.figures[id_] for id_ in ids]

    def _heal(self) -> None:
        from cyborg_gui.games.cyborg.views.figure import popovers

        popovers.ask_healing(self._session, self._of_actor, self._figures(self._order.attackers))

    def _treat(self) -> None:
        from cyborg_gui.games.cyborg.views.figure import popovers

        arena = self.attack.aim.arena
        healer = self._order.attackers[:1]
        allies_first = sorted(arena.places, key=lambda id_: id_ in arena.enemies(healer[0]))
        popovers.ask_first_aid(
            self._session, self._of_actor, self._figures(healer), self._figures(allies_first)
        )

    def _hurt_targets(self) -> None:
        from cyborg_gui.games.cyborg.views.figure import popovers

        if self._order.targets:
            popovers.ask_damage(self._session, self._of_target, self._figures(self._order.targets))

    def _pop_menu(self, anchor: QPushButton, ids: Sequence[str]) -> None:
        from cyborg_gui.games.cyborg.views.fight.figure_menu import FigureMenu

        if ids:
            pop_menu(anchor, FigureMenu(self._session, anchor, self.attack.aim.arena, ids).fill)
