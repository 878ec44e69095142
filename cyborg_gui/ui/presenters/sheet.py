"""What every game's sheet needs: its heading, its lists of ranks, and the rolls made from it."""

from collections.abc import Callable, Mapping
from typing import Protocol, TypeVar, runtime_checkable

from msgspec import Struct

from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.fields import Ranks
from cyborg_gui.engine.people import Person
from cyborg_gui.play.action import Action
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry, Search
from cyborg_gui.ui.presenters.lists import RankPresenter
from cyborg_gui.ui.presenters.menu import MenuEntry, PlainMenu

B = TypeVar("B", bound=BaseBook)
X = TypeVar("X", bound=Person)


class SheetHeading(Struct, frozen=True):
    standing: str
    """Who it is, and how far it has come."""
    departures: str = ""
    """Where it departs from the rules of creation."""
    tip: str = ""


def declared_ranks(
    field: Ranks[B, X],
    read_book: Callable[[], B],
    note: str = "",
    arrange: Callable[[X, Mapping[str, MenuEntry]], PlainMenu] | None = None,
) -> RankPresenter[X]:
    return RankPresenter(
        field.label,
        ranks=lambda figure: field.read(read_book(), figure),
        with_ranks=lambda figure, ranks: field.write(read_book(), figure, ranks),
        offered=lambda figure: field.entries(read_book(), figure),
        levels=field.levels(read_book()) if field.levels else field.limits,
        first=field.first,
        note=note,
        arrange=arrange,
    )


@runtime_checkable
class _RolledByFigures(Protocol):
    @property
    def who(self) -> tuple[str, ...]: ...


class SheetRolls:
    """The rolls made beside the roster: the last result, and the roll that can be made again."""

    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._fights = game.rules.fights
        self.last: Action | None = None
        self._since = campaign.log.next_id()

    def start_afresh(self) -> None:
        """What happened on other screens is not shown here."""
        self._since = self._campaign.log.next_id()

    def again(self) -> Action | None:
        """Nothing, once one of those who rolled has been deleted."""
        who: tuple[str, ...] = self.last.who if isinstance(self.last, _RolledByFigures) else ()
        all_there = all(self._fights.find_figure(self._campaign, id_) for id_ in who)
        return self.last if all_there else None

    def result(self) -> list[Entry]:
        entries = self._campaign.log.last_action(Search(topics=("test", "fight", "care")))
        return entries if entries and entries[0].id >= self._since else []
