"""This game's tracker: the aim, the matrix and the attack panel."""

from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.play.actions import Attack
from cyborg_gui.games.cyborg.presenters.aim import Aim
from cyborg_gui.games.cyborg.presenters.combatants import CyborgCards
from cyborg_gui.games.cyborg.rules import orders
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.views.fight.action_panel import ActionPanel
from cyborg_gui.games.cyborg.views.fight.matrix_view import MatrixView, open_calculator
from cyborg_gui.ui.fight.tracker import Tracker
from cyborg_gui.ui.kit.buttons import action, button_for, entry
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, row
from cyborg_gui.ui.session import Session


class CyborgTracker(Tracker):
    aim: Aim

    def __init__(self, session: Session, board: QWidget | None = None) -> None:
        self.panel, self.matrix = ActionPanel(session), MatrixView()
        whole = action(self.panel, _("Whole matrix"), self._open_calculator, "Ctrl+Shift+M")
        title = row(heading(_("Damage matrix")), STRETCH, button_for(whole, _("All"), "quiet"))
        super().__init__(session, self.panel, Panel(title, self.matrix, gap=0, margin=8), board)
        self.panel.attack.aimed.connect(self.show_aim)
        self.matrix.picked.connect(self._open_calculator)
        self.commands.append(whole)
        self.deeds = self.panel.commands

    def make_setup(self) -> QWidget:
        from cyborg_gui.games.cyborg.views.fight.setup_panel import CyborgSetup

        return CyborgSetup(self.session)

    def follow(self, arena: Battlefield) -> None:
        if hasattr(self, "aim") and self.aim.arena.fight.id == arena.fight.id:
            self.aim.follow(arena)
        else:
            self.aim = Aim(arena)
        if waiting := self.waiting_in(arena, Attack):
            self.aim.order = waiting.order

    def show_aim(self) -> None:
        arena = self.aim.arena
        order = self.aim.order if arena.fight.status == "running" else orders.Order()
        self.show_sides(CyborgCards(arena, order.attackers, order.targets))
        preview = self.panel.show_aim(self.aim) if arena.fight.status != "prepared" else None
        lit = (preview.weapon.factor, preview.resistance) if preview else (self.matrix.factor, None)
        self.matrix.light(arena.book.rulings, *lit)

    def choose(self, id_: str, adding: bool) -> None:
        self.panel.attack.does(Aim.click, id_, adding)()

    def fill_menu(self, id_: str, menu: QMenu) -> None:
        from cyborg_gui.games.cyborg.views.fight.figure_menu import FigureMenu

        order, does = self.aim.order, self.panel.attack.does
        group = next((ids for ids in (order.attackers, order.targets) if id_ in ids), ())
        if self.arena.fight.status == "running":
            entry(menu, _("Act with this one"), does(Aim.select, [id_]))
            entry(menu, _("Aim at this one"), does(Aim.target, id_))
            entry(menu, _("Put in the blast"), does(Aim.target, id_, True), id_ in order.targets)
            menu.addSeparator()
        FigureMenu(
            self.session, self.anchor, self.arena, [id_, *(i for i in group if i != id_)]
        ).fill(menu)

    def _open_calculator(self, factor: str = "", resistance: int | None = None) -> None:
        lit = self.matrix.resistance or 0 if resistance is None else resistance
        open_calculator(self.lists[0], self.matrix.rulings, factor or self.matrix.factor, lit)
