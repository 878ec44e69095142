"""All that can be done with figures in a fight, other than an exchange."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias

from cyborg_gui.core.language import _, local, pgettext
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.simulacres.play.actions import SenseSurprise, TakeTest
from cyborg_gui.games.simulacres.play.fights import MANUAL_EDITS
from cyborg_gui.games.simulacres.presenters.figure.menus import ailment_entries, state_menu
from cyborg_gui.games.simulacres.rules import passes, reloading, surprise
from cyborg_gui.games.simulacres.rules.beings import Being
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.ui.presenters.fight.lineup_menu import LineupMenu
from cyborg_gui.ui.presenters.menu import SEPARATOR, FormEntry, Menu, MenuEntry, PlainMenu

FigureForm: TypeAlias = Literal["poison"]


class FigureMenuPresenter(LineupMenu[Battlefield, FigureForm]):
    def set_acted(self, acted: bool) -> Callable[[], None]:
        return self.move(passes.set_acted, self.ids, acted)

    def action_items(self) -> Menu[FigureForm]:
        """The common tests."""
        entries = []
        for test in self.arena.book.tests.values():
            action = TakeTest(self.ids, Attempt(test.formula), test.name)
            entries.append(MenuEntry(local(test.name), partial(self.referee.start, action)))
        return entries

    def condition_items(self) -> Menu[FigureForm]:
        save = partial(MANUAL_EDITS.correct, self.campaign)
        return [FormEntry(_("Poison…"), "poison"), SEPARATOR, *ailment_entries(self.first, save)]

    def state_items(self) -> Menu[FigureForm]:
        save = partial(MANUAL_EDITS.correct, self.campaign)
        of_the_body = state_menu(self.arena.book, self.first, save)
        return [*self._surprise_items(), *self._weapon_items(), SEPARATOR, *of_the_body]

    def _surprise_items(self) -> PlainMenu:
        arena = self.arena
        if arena.fight.status == "ended":
            return []
        # Once all have fought, a surprise can only bear on the pass to come.
        is_spent = arena.fight.round > 0 and not Engagement(arena).waiting
        in_pass = max(1, arena.fight.round) + is_spent
        caught = surprise.is_off_guard(arena, self.first.id)
        words = capitalised(pgettext("in a pass", "surprised", gender=self.first.gender))
        side = arena.able(arena.members(self.place.side))
        entries = [
            MenuEntry(words, self.move(surprise.catch, self.ids, 0 if caught else in_pass), caught)
        ]
        if len(side) > 1:
            everyone = self.move(surprise.catch, side, in_pass)
            entries.append(MenuEntry(_("The whole side is surprised"), everyone))
        if caught and arena.fight.status == "running":
            off_guard = tuple(id_ for id_ in self.ids if surprise.is_off_guard(arena, id_))
            test = SenseSurprise(arena.fight.id, off_guard)
            entries.append(MenuEntry(_("Sense the attack"), partial(self.referee.start, test)))
        return entries

    def _weapon_items(self) -> PlainMenu:
        id_ = self.first.id
        weapon = self.arena.weapon_of(id_)
        if not reloading.passes_for(self.arena.book, weapon):
            return []
        loaded = not reloading.passes_left(self.arena, id_, weapon)
        toggle = self.move(reloading.set_loaded, id_, not loaded)
        return [MenuEntry(_("Weapon loaded"), toggle, loaded)]

    def healers(self) -> list[Being]:
        return [self.arena.figures[id_] for id_ in self.arena.members(self.place.side)]
