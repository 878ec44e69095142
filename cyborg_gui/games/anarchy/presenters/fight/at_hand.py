"""What a figure's menu has, and the action panel offers in one click when its moment comes."""

from typing import Literal

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.play.fights import FIGHTS
from cyborg_gui.games.anarchy.presenters.fight.tracker import TurnPresenter
from cyborg_gui.games.anarchy.presenters.figure import role
from cyborg_gui.games.anarchy.rules import deeds, orders, roleplay, sheet
from cyborg_gui.games.anarchy.rules.book import Weapon
from cyborg_gui.games.anarchy.rules.fighters import Fighter
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.ui.presenters.fight.tracker import last_action
from cyborg_gui.ui.presenters.menu import PlainMenu
from cyborg_gui.ui.presenters.tiles import Chip


class AtHand:
    """A chip with no text is not offered, as none is while dice are awaited."""

    def __init__(self, tracker: TurnPresenter) -> None:
        self._tracker = tracker

    @property
    def _actor(self) -> Fighter:
        return self._tracker.arena.figures[self._tracker.selection.actors[0]]

    @property
    def _weapon(self) -> Weapon:
        tracker = self._tracker
        return orders.weapon_of(tracker.arena, self._actor.id, tracker.selection.order.weapon)

    @property
    def _is_rolling(self) -> bool:
        return self._tracker.referee.in_progress

    def boost(self) -> Chip:
        can_pay = not roleplay.why_not_boost(self._tracker.arena, self._actor.id)
        if self._is_rolling or not (can_pay and role.has_boost_menu(self._actor)):
            return Chip()
        return Chip(names.dice_change(roleplay.MOST_BOOST) + "…", tip=_("Spend a point for dice"))

    def boost_menu(self) -> PlainMenu:
        return role.boost_menu(self._tracker.campaign, self._actor)

    def magazine(self, which: Literal["spare", "last"]) -> Chip:
        """For an empty weapon. Whether its spare was used is for the table to say."""
        arena = self._tracker.arena
        weapon = self._weapon
        if self._is_rolling or weapon.supply != "empty" or not sheet.is_ranged(arena.book, weapon):
            return Chip()
        if which == "spare":
            return Chip(_("Spare magazine"), tip=_("Load the spare magazine"))
        objection = names.objection(deeds.why_not_find_magazine(arena, self._actor.id, weapon))
        return Chip(_("Last magazine (1 point)"), tip=objection or _("Find a last magazine"))

    def load(self, which: Literal["spare", "last"]) -> None:
        tracker = self._tracker
        fight = tracker.arena.fight.id
        FIGHTS.move(tracker.campaign, fight, deeds.resupply, self._actor.id, self._weapon, which)

    def coverer(self) -> str:
        """Whoever has just given covering fire, whose dice can be shared out otherwise."""
        arena = self._tracker.arena
        if self._is_rolling or not any(place.covering for place in arena.places.values()):
            return ""
        facts = (entry.fact for entry in last_action(self._tracker.campaign, arena.fight))
        ids = (fact.who.id for fact in facts if isinstance(fact, deeds.Covered))
        return next((id_ for id_ in ids if id_ in arena.places), "")
