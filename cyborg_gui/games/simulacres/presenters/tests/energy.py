"""Declaring points of energy for a test."""

from collections.abc import Callable, Sequence
from functools import partial

from cyborg_gui.core.language import _, ngettext
from cyborg_gui.core.text import dotted
from cyborg_gui.games.simulacres.play.fights import FIGHTS, MANUAL_EDITS
from cyborg_gui.games.simulacres.rules import trials
from cyborg_gui.games.simulacres.rules.beings import Being, Point, Use
from cyborg_gui.games.simulacres.rules.book import Book
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.menu import MenuEntry, PlainMenu


class EnergyPresenter:
    """The points declared for one attempt, those that could be added, and those still held."""

    def __init__(self, campaign: Campaign, declare: Callable[[tuple[Point, ...]], None]) -> None:
        self._campaign = campaign
        self._declare = declare
        self._id = ""
        self._uses: Sequence[Use] = ()
        self._held: Sequence[Point] = ()
        self.points: tuple[Point, ...] = ()
        self.affordable: list[Point] = []

    def show(self, book: Book, being: Being, attempt: Attempt, uses: Sequence[Use] = ()) -> None:
        """With no ``uses``, those of a plain test."""
        self._id = being.id
        self._uses = uses or trials.uses(book)
        self._held = trials.still_held(being, attempt.formula)
        self.points = attempt.energy
        affordable = trials.affordable(book, being, attempt)
        self.affordable = [point for point in affordable if point.use in self._uses]

    def menu(self) -> PlainMenu:
        """Points paid in PS come before those paid in EP."""
        return [
            MenuEntry(names.point(point), partial(self._declare, (*self.points, point)))
            for point in sorted(self.affordable, key=lambda point: point.paid == "ep")
        ]

    def declared(self) -> list[str]:
        return [
            dotted(names.point(point), "" if point.use in self._uses else _("no effect"))
            for point in self.points
        ]

    def held(self) -> list[str]:
        return [names.point(point) for point in self._held]

    def release_words(self) -> str:
        return ngettext("Release {n} point held", "Release {n} points held", len(self._held))

    def drop(self, index: int) -> None:
        self._declare(self.points[:index] + self.points[index + 1 :])

    def release(self) -> None:
        being = FIGHTS.figure(self._campaign, self._id)
        MANUAL_EDITS.correct(self._campaign, trials.action_changed(being))
