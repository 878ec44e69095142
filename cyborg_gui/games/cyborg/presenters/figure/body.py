"""A figure's wounds, states, conditions and poisons, and the menus that set them by hand."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised
from cyborg_gui.engine.game_time import day_of
from cyborg_gui.games.cyborg.play import by_hand
from cyborg_gui.games.cyborg.rules.fighters import (
    STATES,
    Condition,
    Cyborg,
    F,
    Fighter,
    Location,
    with_condition,
    with_state_toggled,
)
from cyborg_gui.games.cyborg.rules.wounds import (
    LOCATIONS,
    location_table,
    with_wound,
    wounds_possible,
)
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.wording import condition, names
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.grid import Cell, Column, ShortGrid
from cyborg_gui.ui.presenters.menu import MenuEntry, PlainMenu, Submenu


def state_menu(fighter: F, save: Callable[[F], object]) -> PlainMenu:
    return [
        MenuEntry(
            capitalised(names.states([state], fighter.gender)),
            partial(save, with_state_toggled(fighter, state)),
            state in fighter.states,
        )
        for state in STATES
    ]


def wound_menu(fighter: F, save: Callable[[F], object]) -> PlainMenu:
    """One submenu for each part that can be wounded, however many faces of the die lead to it."""
    parts: dict[str, Location] = {}
    for place in location_table(fighter):
        parts.setdefault(place.id, place)
    return [
        Submenu(
            capitalised(names.location(place, fighter.humanoid)),
            _wounds_at(fighter, place, save),
        )
        for place in parts.values()
        if wounds_possible(place)
    ]


def _wounds_at(fighter: F, place: Location, save: Callable[[F], object]) -> PlainMenu:
    entries = []
    for wound in (None, *wounds_possible(place)):
        text = names.wound(place, wound, fighter.humanoid) if wound else _("unhurt")
        run = partial(save, with_wound(fighter, place.id, wound))
        entries.append(MenuEntry(capitalised(text), run, wound == fighter.wounds.get(place.id)))
    return entries


class BodyPresenter(ShortGrid):
    """Its rows are the figure's troubles: what lasts, then its conditions, then its antidotes."""

    fighter: Fighter

    def __init__(self, campaign: Campaign, save: Callable[[Fighter], object]) -> None:
        self._campaign = campaign
        self._save = save
        self._lasting: list[Cell] = []

    def show(self, fighter: Fighter) -> None:
        self.fighter = fighter
        badges = condition.badges(book_of(self._campaign), replace(fighter, conditions=()))
        if fighter.treated_on == day_of(self._campaign.info.time):
            badges.append((_("treated today", gender=fighter.gender), "muted"))
        self._lasting = [Cell(capitalised(text), tone=tone) for text, tone in badges]
        rows = [[cell] for cell in self._lasting]
        for each in fighter.conditions:
            rows.append([_chip(names.condition(each)), Cell(name=_("Lift"), button="close")])
        for dose in () if fighter.dead else fighter.doses:
            rows.append([_chip(_("Antidote ({poison})", poison=local(dose.poison.name)))])
        self.rows = rows or [[Cell(_("No wound"), tone="muted")]]

    def columns(self) -> Sequence[Column]:
        words = Column(width=40, stretch=True, wraps=True)
        return [words, Column(width=28)] if self.fighter.conditions else [words]

    @property
    def is_dying(self) -> bool:
        return "dying" in self.fighter.states

    @property
    def hurt_parts(self) -> dict[str, bool]:
        """Each wounded part, and whether it is gone."""
        return {part: wound == "severed" for part, wound in self.fighter.wounds.items()}

    @property
    def healers(self) -> list[Cyborg]:
        return [each for each in self._campaign.all(Cyborg) if each.in_service]

    def part_menu(self, part: str) -> PlainMenu:
        """For a click on the diagram. The head takes no wound, so it offers the states."""
        place = next(place for place in LOCATIONS if place.id == part)
        if wounds_possible(place):
            return _wounds_at(self.fighter, place, self._save)
        return state_menu(self.fighter, self._save)

    def condition_to_edit(self, row: int, column: int) -> Condition | None:
        """The one whose words are in this cell."""
        place = row - len(self._lasting)
        if column == 0 and 0 <= place < len(self.fighter.conditions):
            return self.fighter.conditions[place]
        return None

    def set_condition(self, new: Condition | None, instead_of: Condition | None = None) -> None:
        self._save(with_condition(self.fighter, new, instead_of))

    def press(self, row: int, column: int) -> None:
        conditions = self.fighter.conditions
        place = row - len(self._lasting)
        if place >= len(conditions):
            dose = self.fighter.doses[place - len(conditions)]
            by_hand.give_antidote(self._campaign, self.fighter, dose.poison)
        elif column == 1:
            self.set_condition(None, instead_of=conditions[place])


def _chip(text: str) -> Cell:
    return Cell(text, small=True, align="centre", pressable=True)
