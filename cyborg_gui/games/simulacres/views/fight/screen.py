"""This game's fight screen, and its tracker."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from cyborg_gui.core.language import N_, _
from cyborg_gui.games.simulacres.play.actions import EndPass, Exchange
from cyborg_gui.games.simulacres.presenters.cards import FighterCards
from cyborg_gui.games.simulacres.presenters.focus import Focus
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.views.fight.damage_view import DamageView
from cyborg_gui.games.simulacres.views.fight.exchange_panel import ExchangePanel
from cyborg_gui.ui.fight.screen import FightFrame
from cyborg_gui.ui.fight.tracker import Tracker
from cyborg_gui.ui.kit.buttons import entry
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import Panel
from cyborg_gui.ui.presenters.fight.selection import toggled
from cyborg_gui.ui.session import Session


class FightScreen(FightFrame):
    WORDS = FightFrame.WORDS | {"next": N_("Next pass")}
    tracker: "PassTracker"

    def make_tracker(self) -> Tracker:
        return PassTracker(self.session)

    def make_editor(self) -> Any:
        from cyborg_gui.games.simulacres.views.npcs import NpcForm

        return NpcForm(self.session, in_play=True)

    def go_on(self) -> None:
        self.session.referee.start(EndPass(self.fight))

    def all_done(self, arena: Battlefield) -> bool:
        return not self.tracker.focus.now.waiting

    def is_over(self, arena: Battlefield) -> bool:
        """Not while someone who was felled has a last blow to strike."""
        waiting = self.tracker.focus.now.waiting
        return super().is_over(arena) and arena.able(waiting) == waiting


class PassTracker(Tracker):
    focus: Focus

    def __init__(self, session: Session) -> None:
        self.panel, self.table = ExchangePanel(session), DamageView()
        super().__init__(
            session, self.panel, Panel(heading(_("Damage table")), self.table, gap=0, margin=8)
        )
        self.panel.aimed.connect(self.show_aim)
        self.deeds = self.panel.commands

    def follow(self, arena: Battlefield) -> None:
        if hasattr(self, "focus") and self.focus.arena.fight.id == arena.fight.id:
            self.focus.follow(arena)
        else:
            self.focus = Focus(arena)
        if (waiting := self.waiting_in(arena, Exchange)) and waiting.leads:
            self.focus.actors = waiting.leads

    def show_aim(self) -> None:
        focus, status = self.focus, self.arena.fight.status
        live = status == "running" and bool(focus.actors)
        self.show_sides(FighterCards(focus.now, *((focus.actors, focus.targets) if live else ())))
        entries = self.panel.show_focus(focus) if status != "prepared" else []
        self.table.light(focus, live, [entry.fact for entry in entries])

    def choose(self, id_: str, adding: bool) -> None:
        """On the selected side a click chooses who fights; on any other, whom they face."""
        actors, places = self.focus.actors, self.arena.places
        if actors and places[id_].side != places[actors[0]].side:
            self.panel.face(id_, adding)
        else:
            self.panel.select(toggled(actors, id_) if adding else (id_,))

    def fill_menu(self, id_: str, menu: QMenu) -> None:
        from cyborg_gui.games.simulacres.views.fight.figure_menu import FigureMenu

        actors = self.focus.actors
        if self.arena.fight.status == "running" and actors:
            entry(menu, _("Act with this one"), partial(self.panel.select, (id_,)))
            entry(menu, _("Aim at this one"), partial(self.panel.face, id_))
            if self.arena.weapon_of(actors[0]).kind == "blast":
                caught = self.arena.places[actors[0]].blast.get(id_)
                for where, text in (
                    ("within", _("Include in the blast")),
                    ("edge", _("At the edge of the blast")),
                ):
                    entry(menu, text, partial(self.panel.catch, id_, where), caught == where)
            menu.addSeparator()
        FigureMenu(
            self.session,
            self.anchor,
            self.arena,
            [id_, *(i for i in actors if i != id_ and id_ in actors)],
        ).fill(menu)
