"""Actions that were put aside with their dice."""

from collections.abc import Iterator

from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.play.action import decoded
from cyborg_gui.play.waiting import Begun, first_new
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.upgrades.chain import PARKED_ACTIONS

_MOST_ASLEEP = 3
"""Those of fights that ended would pile up. Undoing such an end brings its roll back."""


class ParkedActions:
    """Kept as a draft. One whose fight is not running is asleep: neither shown nor resumed."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        stored = campaign.drafts.get(PARKED_ACTIONS, tuple[Begun, ...]) or ()
        self.all = tuple(each for each in stored if decoded(each.action))

    def add(self, begun: Begun) -> None:
        asleep = [each for each in self.all if self._is_asleep(each)]
        forgotten = asleep[:-_MOST_ASLEEP]
        self._keep((*(each for each in self.all if each not in forgotten), begun))

    def latest(self) -> Begun | None:
        return next(self.awake(), None)

    def woken(self) -> Begun | None:
        """One that stopped with its fight, which now runs again."""
        if not any(each.stopped for each in self.all):
            return None
        return next((each for each in self.awake() if each.stopped), None)

    def take(self, begun: Begun) -> Begun:
        self._keep(tuple(each for each in self.all if each is not begun))
        return replace(begun, stopped=False)

    def awake(self) -> Iterator[Begun]:
        return (each for each in reversed(self.all) if not self._is_asleep(each))

    def _is_asleep(self, begun: Begun) -> bool:
        try:
            objections = begun.known_action().objections(self._campaign)
        except (LookupError, UserError):  # Its fight was deleted.
            return True
        objection = first_new(objections, begun.tolerated)
        return objection is not None and objection.kind == "stopped"

    def _keep(self, parked: tuple[Begun, ...]) -> None:
        self.all = parked
        self._campaign.drafts.keep(PARKED_ACTIONS, parked or None)
