"""The right of the tracker: the attack, the other deeds, their keys, and what just happened."""

from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton

from cyborg_gui.campaign.log import Search
from cyborg_gui.campaign.records import Mission
from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.models.aim import Aim
from cyborg_gui.games.cyborg.play import moves
from cyborg_gui.games.cyborg.play.actions import Attack
from cyborg_gui.games.cyborg.rules import deeds, orders
from cyborg_gui.games.cyborg.rules.fighters import Fighter
from cyborg_gui.games.cyborg.views.fight.attack_panel import AttackPanel
from cyborg_gui.games.cyborg.views.fight.figure_menu import FigureMenu
from cyborg_gui.games.cyborg.views.figure import care, popovers
from cyborg_gui.ui.kit.buttons import action, button_for, pop_menu, separator
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, row
from cyborg_gui.ui.report import Report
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
        self._of_actor, self._of_target = (
            button_for(of_actor, _("Attacker…")),
            button_for(of_target, _("Target…")),
        )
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
            action(self, _("Previous target"), does(Aim.step_target, -1), "Up"),
            action(self, _("Next target"), does(Aim.step_target, 1), "Down"),
            action(self, _("Add the next target"), does(Aim.step_target, 1, True), "Shift+Down"),
            action(self, _("Previous attacker"), does(Aim.step_attacker, -1), "Ctrl+Up"),
            action(self, _("Next attacker"), does(Aim.step_attacker, 1), "Ctrl+Down"),
            action(self, _("Previous weapon"), lambda: attack.step_weapon(-1), "Ctrl+Left"),
            action(self, _("Next weapon"), lambda: attack.step_weapon(1), "Ctrl+Right"),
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
                lambda: popovers.ask_healing(
                    session, self._of_actor, self._figures(self._order.attackers)
                ),
                "Ctrl+Shift+H",
            ),
            of_actor,
            of_target,
        ]
        self.report = Report(
            session, _("Click a target, then Attack. Right-click a figure for all the rest.")
        )
        self.again = button_for(self._again, _("Again"), "quiet")
        self._report_title = heading("")
        last = Panel(
            row(self._report_title, STRETCH, attack.dice.correct_button, self.again, gap=2),
            (self.report, 1),
            role="card",
            gap=3,
            margin=10,
        )
        self.setLayout(column(attack, (last, 1), gap=6, margin=12))

    @property
    def _order(self) -> orders.Order:
        return self.attack.aim.order

    def show_aim(self, aim: Aim) -> orders.Preview | None:
        fight = aim.field.fight
        live = fight.status == "running" and bool(aim.order.attackers)
        self.attack.setVisible(live)
        preview = self.attack.show_aim(aim) if live else None
        possible = {
            self._reload: preview is not None and bool(preview.weapon.spent),
            self._again: live and self._last_attack() is not None,
        }
        for command in self.commands:
            command.setEnabled(possible.get(command, live))
        self.attack.dice.correct_button.setVisible(live)
        self.again.setVisible(live)
        self._report_title.setText(
            (_("Summary") if fight.status == "ended" else _("Last action")).upper()
        )
        log, topics = self._session.campaign.log, ("fight", "chase", "test", "correction")
        mission = fight.mission if self._session.campaign.find(Mission, fight.mission) else ""
        entries = log.last_action(Search(mission=mission, scene=fight.id, topics=topics))
        self.report.show_action(entries, self.attack.dice if live else None)
        return preview

    def _last_attack(self) -> Attack | None:
        last, field = self._session.referee.last_action(), self.attack.aim.field
        if isinstance(last, Attack) and last.fight == field.fight.id:
            return (
                last
                if field.places.keys() >= {*last.order.attackers, *last.order.targets}
                else None
            )
        return None

    def _repeat(self) -> None:
        if last := self._last_attack():
            self._session.referee.start(last)

    def _reload_weapon(self) -> None:
        fight = self.attack.aim.field.fight
        moves.make_move(
            self._session.campaign,
            fight.id,
            deeds.reload,
            self._order.attackers,
            self._order.weapon,
        )

    def _skip(self) -> None:
        fight = self.attack.aim.field.fight
        moves.make_move(
            self._session.campaign, fight.id, deeds.set_acted, self._order.attackers, True
        )

    def _figures(self, ids: Sequence[str]) -> list[Fighter]:
        return [self.attack.aim.field.figures[id_] for id_ in ids]

    def _treat(self) -> None:
        field, healer = self.attack.aim.field, self._order.attackers[:1]
        allies_first = sorted(field.places, key=lambda id_: id_ in field.enemies(healer[0]))
        care.ask_first_aid(
            self._session, self._of_actor, self._figures(healer), self._figures(allies_first)
        )

    def _hurt_targets(self) -> None:
        if self._order.targets:
            popovers.ask_damage(self._session, self._of_target, self._figures(self._order.targets))

    def _pop_menu(self, anchor: QPushButton, ids: Sequence[str]) -> None:
        if ids:
            pop_menu(anchor, FigureMenu(self._session, anchor, self.attack.aim.field, ids).fill)
