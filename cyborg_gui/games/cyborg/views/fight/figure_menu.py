"""All that can be done with figures in a fight, other than an attack."""

from functools import partial

from PySide6.QtWidgets import QMenu

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.games.cyborg.play import by_hand
from cyborg_gui.games.cyborg.play.actions import Check
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.presenters.figure.body import state_menu, wound_menu
from cyborg_gui.games.cyborg.rules import deeds
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.rules.fighters import Condition, Foe, with_condition
from cyborg_gui.games.cyborg.rules.revelation import reveal_to_all
from cyborg_gui.games.cyborg.views.fight.check_popover import ask_test
from cyborg_gui.games.cyborg.views.figure import popovers
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.fight.lineup_menu import LineupMenu
from cyborg_gui.ui.kit.buttons import entry, submenu
from cyborg_gui.ui.kit.menus import fill_menu


class FigureMenu(LineupMenu[Battlefield]):
    def deeds(self, menu: QMenu) -> None:
        session, arena, ids = self.session, self.arena, self.ids
        entry(
            menu,
            _("Has acted"),
            self.move(deeds.set_acted, ids, not self.place.acted),
            self.place.acted,
        )
        entry(
            menu, _("Test a stat or a skill…"), partial(ask_test, session, self.anchor, arena, ids)
        )
        for text, skill in (
            (_("Hide (camouflage)"), "camouflage"),
            (_("Look for the hidden (spot)"), "spot"),
        ):
            entry(
                menu, text, partial(session.referee.start, Check(ids, skill, fight=arena.fight.id))
            )
        if self.place.camouflaged:
            entry(menu, _("Leave its hiding place"), self.move(deeds.break_cover, ids))
        loot = submenu(menu, _("Pick up a weapon"))
        for owner, weapon in deeds.loot(arena, ids[0]):
            text = dotted(
                names.weapon(weapon), names.ammunition(weapon), local(arena.figures[owner].name)
            )
            entry(loot, text, self.move(deeds.pick_up, ids[0], owner, weapon))
        loot.setEnabled(not loot.isEmpty())

    def body(self, menu: QMenu) -> None:
        session, anchor, first = self.session, self.anchor, self.first
        save = partial(MANUAL_EDITS.correct, self.campaign)
        entry(menu, _("Damage…"), partial(popovers.ask_damage, session, anchor, self.figures))
        entry(menu, _("Heal…"), partial(popovers.ask_healing, session, anchor, self.figures))
        entry(menu, _("Add a condition…"), partial(popovers.ask_condition, anchor, self._give))
        entry(menu, _("Poison…"), partial(popovers.ask_poison, session, anchor, self.figures))
        for dose in first.doses:
            antidote = _("Antidote ({poison})", poison=local(dose.poison.name))
            entry(menu, antidote, partial(by_hand.give_antidote, self.campaign, first, dose.poison))
        for each in first.conditions:
            entry(
                menu,
                _("Lift “{name}”", name=local(each.name)),
                partial(save, with_condition(first, None, each)),
            )
        fill_menu(submenu(menu, _("State")), state_menu(first, save))
        fill_menu(submenu(menu, _("Wounds")), wound_menu(first, save))
        arena, ids = self.arena, self.ids
        riding = submenu(menu, _("Vehicle"))
        riding.menuAction().setVisible(arena.fight.chase is None)
        entry(riding, _("On foot"), self.move(deeds.board, ids, None), self.place.vehicle is None)
        for vehicle in arena.book.vehicles.values():
            entry(
                riding,
                local(vehicle.name),
                self.move(deeds.board, ids, vehicle),
                vehicle == self.place.vehicle,
            )

    def seen_as(self, menu: QMenu) -> None:
        super().seen_as(menu)
        if isinstance(self.first, Foe) and self.first.kind == "alien":
            entry(
                menu,
                _("Revealed to the humans present, who faint"),
                self.move(reveal_to_all, self.ids),
            )

    def sides(self, menu: QMenu, new: bool = True) -> None:
        super().sides(menu, self.arena.fight.chase is None)

    def _give(self, condition: Condition) -> None:
        MANUAL_EDITS.correct(
            self.campaign, *(with_condition(figure, condition) for figure in self.figures)
        )
