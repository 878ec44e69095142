"""The bestiary's screen: which foe is chosen, and what its commands do to it."""

from typing import Generic, TypeVar

from cyborg_gui.core.language import ngettext
from cyborg_gui.engine.people import BaseFoe
from cyborg_gui.play.bestiary import Bestiary
from cyborg_gui.store.campaign import Campaign

F = TypeVar("F", bound=BaseFoe)


class BestiaryPresenter(Generic[F]):
    """A foe that is added becomes the chosen one."""

    def __init__(self, campaign: Campaign, bestiary: Bestiary[F]) -> None:
        self._campaign = campaign
        self._bestiary = bestiary
        self.selected = ""

    @property
    def foe(self) -> F:
        return self._campaign.get(self._bestiary.kind, self.selected)

    def add(self, foe: F | None = None) -> None:
        """A blank one, unless it is given."""
        self.selected = self._bestiary.add_foe(self._campaign, foe).id

    def duplicate(self) -> None:
        self.selected = self._bestiary.duplicate_foe(self._campaign, self.foe).id

    def delete(self) -> None:
        self._bestiary.delete_foe(self._campaign, self.foe)

    def offer(self) -> str:
        """The button that brings the program's foes, if the campaign lacks any."""
        missing = self._bestiary.missing(self._campaign)
        if not missing:
            return ""
        return ngettext("{n} more foe", "{n} more foes", missing)

    def restore(self) -> None:
        self._bestiary.stock(self._campaign)
