"""Menus that set a figure's states and wounds by hand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.cyborg.rules.fighters import STATES, F, Location, with_state_toggled
from cyborg_gui.games.cyborg.rules.wounds import location_table, with_wound, wounds_possible
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.buttons import entry, submenu


def fill_states(menu: QMenu, fighter: F, save: Callable[[F], object]) -> None:
    for state in STATES:
        toggled = with_state_toggled(fighter, state)
        entry(
            menu,
            capitalised(names.states([state])),
            partial(save, toggled),
            state in fighter.states,
        )


def fill_location(menu: QMenu, fighter: F, place: Location, save: Callable[[F], object]) -> None:
    current = fighter.wounds.get(place.id)
    for wound in (None, *wounds_possible(place)):
        text = names.wound(place, wound, fighter.humanoid) if wound else _("unhurt")
        entry(
            menu,
            capitalised(text),
            partial(save, with_wound(fighter, place.id, wound)),
            wound == current,
        )


def fill_wounds(menu: QMenu, fighter: F, save: Callable[[F], object]) -> None:
    for place in dict.fromkeys(place.id for place in location_table(fighter)):
        location = next(each for each in location_table(fighter) if each.id == place)
        if wounds_possible(location):
            title = capitalised(names.location(location, fighter.humanoid))
            fill_location(submenu(menu, title), fighter, location, save)
