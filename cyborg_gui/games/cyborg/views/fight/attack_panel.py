"""The attack being aimed: who, with what, at what chance, and the die."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.text import capitalised, dotted, percent
from cyborg_gui.games.cyborg.play.actions import Attack
from cyborg_gui.games.cyborg.presenters.aim import Aim
from cyborg_gui.games.cyborg.rules import orders, sheet
from cyborg_gui.games.cyborg.rules.attack import dealt, master_strokes
from cyborg_gui.games.cyborg.views.fight.modifier_chips import ModifierChips
from cyborg_gui.games.cyborg.wording import attacks, names
from cyborg_gui.ui.fight.duel_header import Opposition, TileChoice
from cyborg_gui.ui.kit.buttons import Command, Segments, icon_button, toggle
from cyborg_gui.ui.kit.labels import Label, caption, tip
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Slot, column, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.dice_entry import DiceEntry


class AttackPanel(QWidget):
    aimed = Signal()
    aim: Aim

    def __init__(self, session: Session, *deeds: QWidget) -> None:
        super().__init__()
        self._names = Opposition()
        self.weapons = TileChoice()
        self.weapons.chosen.connect(lambda weapon: self.does(Aim.arm, weapon)())
        self.modifiers = ModifierChips(session)
        self.modifiers.aimed.connect(self.aimed)
        self.alike = toggle("", self.does(Aim.toggle_alike))
        self.spread = toggle("", self.does(Aim.toggle_spread))
        self.hull = toggle(_("At the vehicle"), self.does(Aim.toggle_vehicle))
        self._rounds = Slot()
        self.chance = Label(face=font(46, title=True))
        self._terms = Label(wrap=True)
        self._damage = Label("", "muted", font(12), wrap=True)
        self.warning = Label("", "warning", font(12), wrap=True)
        self.dice = DiceEntry(session, _("Attack"), self._prepare)
        self.dice.setMaximumWidth(px(256))
        swap = icon_button("swap", _("Let the target act"), self.does(Aim.swap))
        self.setLayout(
            column(
                row(
                    self._names,
                    swap,
                    STRETCH,
                    self.hull,
                    self.alike,
                    self.spread,
                    gap=6,
                ),
                self.weapons,
                row((self.modifiers, 1), column(STRETCH, self._rounds)),
                row(
                    self.chance,
                    (column(STRETCH, self._terms, self._damage, STRETCH, gap=1), 1),
                    (self.dice, 1),
                    gap=10,
                ),
                self.warning,
                Flow(*deeds, gap=4),
                gap=7,
            )
        )

    def does(self, change: Callable[..., object], *arguments: object) -> Command:
        """A command that changes the aim."""

        def command() -> None:
            change(self.aim, *arguments)
            self.aimed.emit()

        return command

    def step_rounds(self) -> None:
        rate = orders.preview(self.aim.arena, self.aim.order).weapon.rate
        self.does(Aim.set_rounds, self.aim.order.rounds % rate + 1)()

    def _prepare(self) -> Attack | None:
        order = self.aim.order
        return Attack(self.aim.arena.fight.id, order) if order.attackers and order.targets else None

    def show_aim(self, aim: Aim) -> orders.AttackPreview:
        self.aim = aim
        arena = aim.arena
        order = aim.order
        preview = orders.preview(arena, order)
        self._names.show_names(
            arena,
            order.attackers,
            ngettext("attacks", "attack", len(order.attackers)),
            order.targets,
        )
        vehicle = (
            arena.vehicle_of(order.targets[0]) if arena.fight.chase and order.targets else None
        )
        self.hull.setVisible(vehicle is not None)
        self.hull.setChecked(at_vehicle := orders.aims_at_vehicle(arena, order))
        if vehicle and at_vehicle:
            self._names.target.setText(local(vehicle.name).upper())
        group = max(len(aim.alike()), len(order.attackers))
        self.alike.setText(_("All {n}", n=group))
        self.alike.setVisible(group > 1)
        self.alike.setChecked(len(order.attackers) > 1)
        self.spread.setText(_("Spread") if len(order.attackers) > 1 else _("Blast all"))
        self.spread.setToolTip(tip(_("Ctrl+click adds or removes one target.")))
        several = len(order.attackers) > 1 or len(order.targets) > 1 or preview.weapon.blast
        self.spread.setVisible(several and not at_vehicle)
        self.spread.setChecked(len(order.targets) > 1)
        self._show_weapons(preview)
        self.modifiers.show_aim(aim, preview.weapon)
        self._show_odds(preview)
        warnings = dict.fromkeys(
            _(attacks.WARNINGS[each]) for each in orders.warnings(arena, order)
        )
        self.warning.say(capitalised(dotted(*warnings)))
        self.dice.refresh()
        return preview

    def _show_weapons(self, preview: orders.AttackPreview) -> None:
        arena = self.aim.arena
        order = self.aim.order
        book = arena.book
        attacker = arena.figures[order.attackers[0]]
        at_hand = sheet.attacks(book, attacker)
        tiles = self.weapons.offer([weapon.id for weapon in at_hand], preview.weapon.id)
        for tile, weapon in zip(tiles, at_hand, strict=True):
            chance = sheet.weapon_skill(book, attacker, weapon)
            cell = (
                f"{weapon.factor} = {orders.plain_damage(arena, order, weapon)}"
                if order.targets
                else weapon.factor
            )
            figures = dotted(
                percent(chance.value) if weapon in attacker.weapons else "",
                cell,
                names.ammunition(weapon),
            )
            why = names.explained(chance), names.weapon_traits(weapon)
            tile.show_text(
                names.weapon(weapon), figures, *why, tone="bad" if weapon.loaded == 0 else "plain"
            )
        if self._rounds.is_stale(preview.weapon.rate):
            self.rounds = Segments({n: str(n) for n in range(1, preview.weapon.rate + 1)}, "chip")
            self.rounds.edited.connect(lambda rounds: self.does(Aim.set_rounds, rounds)())
            self._rounds.fill(row(caption(_("Rounds")), self.rounds, gap=6))
            self._rounds.setVisible(preview.weapon.rate > 1)
        self.rounds.show_value(order.rounds)

    def _show_odds(self, preview: orders.AttackPreview) -> None:
        self.chance.setText(percent(preview.chance.value))
        self.chance.setToolTip(tip(names.explained(preview.chance)))
        self._terms.setText(names.terms(preview.chance))
        if preview.damage is None:
            self._damage.setText("")
        elif preview.damage and master_strokes(preview.chance.value):
            self._damage.setText(
                _(
                    "deals {n}, or {double} on a master stroke",
                    n=preview.damage,
                    double=dealt(preview.damage, True),
                )
            )
        else:
            self._damage.setText(_("deals {n}", n=preview.damage))
