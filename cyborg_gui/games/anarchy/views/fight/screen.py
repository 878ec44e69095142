"""This game's fight screen, and its tracker."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import N_, _
from cyborg_gui.games.anarchy.play.actions import Attack, GoOn
from cyborg_gui.games.anarchy.presenters.aim import Aim
from cyborg_gui.games.anarchy.presenters.cards import FighterCards
from cyborg_gui.games.anarchy.rules import turns
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.views.fight.attack_panel import AttackPanel
from cyborg_gui.games.anarchy.views.fight.order_view import OrderView
from cyborg_gui.ui.fight.screen import FightFrame
from cyborg_gui.ui.fight.tracker import Tracker
from cyborg_gui.ui.kit.buttons import action, entry
from cyborg_gui.ui.presenters.fight.selection import toggled
from cyborg_gui.ui.session import Session


class FightScreen(FightFrame):
    WORDS = FightFrame.WORDS | {"next": N_("Next narration")}

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.tracker.deeds.append(
            action(self.tracker, _("End the turn"), partial(self.go_on, True), "Ctrl+Shift+Space")
        )

    def make_tracker(self) -> Tracker:
        return TurnTracker(self.session)

    def make_editor(self) -> Any:
        from cyborg_gui.games.anarchy.views.npcs import NpcForm

        return NpcForm(self.session, in_play=True)

    def started(self) -> None:
        if turns.unranked(self.tracker.arena):
            self.go_on()

    def go_on(self, whole_turn: bool = False) -> None:
        arena = self.tracker.arena
        self.session.referee.start(GoOn(self.fight, whole_turn or not turns.next_to_act(arena)))

    def next_words(self, arena: Battlefield) -> str:
        if turns.unranked(arena):
            return _("Initiative")
        return _("Next narration") if turns.next_to_act(arena) else _("End the turn")

    def all_done(self, arena: Battlefield) -> bool:
        return bool(turns.unranked(arena)) or not turns.next_to_act(arena)


class TurnTracker(Tracker):
    aim: Aim

    def __init__(self, session: Session) -> None:
        self.panel, self.order = AttackPanel(session), OrderView(session)
        super().__init__(session, self.panel, self.order)
        self.panel.aimed.connect(self.show_aim)
        self.order.chosen.connect(lambda id_: self.panel.select((id_,)))
        self.deeds = self.panel.commands

    def make_setup(self) -> QWidget:
        from cyborg_gui.ui.fight.setup_panel import AmbushSetup

        return AmbushSetup(self.session)

    def follow(self, arena: Battlefield) -> None:
        if hasattr(self, "aim") and self.aim.arena.fight.id == arena.fight.id:
            self.aim.follow(arena)
        else:
            self.aim = Aim(arena)
        if waiting := self.waiting_in(arena, Attack):
            self.aim.order = waiting.order

    def show_aim(self) -> None:
        order, status = self.aim.order, self.arena.fight.status
        self.show_sides(
            FighterCards(
                self.arena, *((order.attackers, order.targets) if status == "running" else ())
            )
        )
        self.order.show_field(self.arena)
        if status != "prepared":
            self.panel.show_aim(self.aim)

    def choose(self, id_: str, adding: bool) -> None:
        """On the selected side a click chooses who acts; on any other, the target."""
        actors, places = self.aim.order.attackers, self.arena.places
        if actors and places[id_].side != places[actors[0]].side:
            self.panel.aim_at(id_, adding)
        elif adding:
            self.panel.join(toggled(actors, id_))
        else:
            self.panel.select((id_,))

    def fill_menu(self, id_: str, menu: QMenu) -> None:
        from cyborg_gui.games.anarchy.views.fight.figure_menu import FigureMenu

        actors = self.aim.order.attackers
        if self.arena.fight.status == "running" and actors:
            entry(menu, _("Act with this one"), partial(self.panel.select, (id_,)))
            entry(menu, _("Aim at this one"), partial(self.panel.aim_at, id_))
            entry(menu, _("Add to the targets"), partial(self.panel.aim_at, id_, True))
            menu.addSeparator()
        FigureMenu(
            self.session,
            self.anchor,
            self.arena,
            [id_, *(i for i in actors if i != id_ and id_ in actors)],
        ).fill(menu)
