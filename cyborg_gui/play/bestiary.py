"""A campaign's catalogue of foes."""

from collections.abc import Callable
from typing import Generic, TypeVar

from msgspec.structs import replace

from cyborg_gui.core.language import _, in_every_language, local
from cyborg_gui.core.text import Text, sort_key
from cyborg_gui.engine.people import BaseFoe, BaseOpponent
from cyborg_gui.engine.records import edited
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id

F = TypeVar("F", bound=BaseFoe)


class Bestiary(Generic[F]):
    """A game gives its class of foe, those that it ships, and a way to make a blank one."""

    def __init__(
        self, kind: type[F], shipped: Callable[[], list[F]], blank: Callable[[str, Text], F]
    ) -> None:
        self.kind = kind
        self._shipped = shipped
        self._blank = blank

    def everyone(self, campaign: Campaign) -> list[F]:
        return sorted(campaign.all(self.kind), key=lambda foe: sort_key(local(foe.name)))

    def unnumbered(self, campaign: Campaign, copy: BaseOpponent) -> BaseOpponent:
        """A copy in play as the GM left it, under the bestiary's names, which have no number."""
        source = campaign.find(self.kind, copy.source) or copy
        return replace(copy, name=source.name, cover=source.cover)

    def stock(self, campaign: Campaign) -> None:
        """Add the program's own foes, but for those already there."""
        with campaign.change(lambda: _("Restore the program’s foes")) as change:
            change.put(*(foe for foe in self._shipped() if not campaign.find(self.kind, foe.id)))

    def add_foe(self, campaign: Campaign, foe: F | None = None) -> F:
        added = foe or self._blank(new_id(), in_every_language(lambda: _("New foe")))
        with campaign.change(lambda: _("Add {name}", name=local(added.name))) as change:
            change.put(added)
        return added

    def duplicate_foe(self, campaign: Campaign, foe: F) -> F:
        name = in_every_language(lambda: _("{name} (copy)", name=local(foe.name)))
        return self.add_foe(campaign, edited(foe, id=new_id(), name=name, shipped=False))

    def delete_foe(self, campaign: Campaign, foe: F) -> None:
        """Its copies in fights are records of their own, and stay."""
        with campaign.change(lambda: _("Delete “{name}”", name=local(foe.name))) as change:
            change.delete(foe)
