"""A campaign's catalogue of foes."""

from collections.abc import Callable
from functools import cached_property
from typing import Generic, TypeVar

from msgspec.structs import replace

from cyborg_gui.core.language import _, in_every_language, local
from cyborg_gui.core.text import Text, sort_key
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.people import BaseFoe, BaseOpponent, Person
from cyborg_gui.engine.records import edited
from cyborg_gui.play.fight_names import name_after_foes
from cyborg_gui.play.fights import Fights
from cyborg_gui.play.following import follow
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import Change
from cyborg_gui.store.records import new_id

F = TypeVar("F", bound=BaseFoe)
A = TypeVar("A", bound=AnyArena)
X = TypeVar("X", bound=Person)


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

    def usual(self, campaign: Campaign, id_: str) -> F:
        """One of the program's own foes: as the GM has edited it, or as it came if it is gone."""
        found = campaign.find(self.kind, id_)
        return found or next(foe for foe in self._shipped() if foe.id == id_)

    def missing(self, campaign: Campaign) -> int:
        """How many of the program's own foes it lacks: deleted, or newer than the campaign."""
        return sum(not campaign.find(self.kind, foe.id) for foe in self._todays)

    @cached_property
    def _todays(self) -> list[F]:
        return self._shipped()

    def is_as_shipped(self, foe: F) -> bool:
        return foe in self._todays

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
        return self.add_foe(campaign, edited(foe.under_id(new_id()), name=name, shipped=False))

    def delete_foe(self, campaign: Campaign, foe: F) -> None:
        """Its copies in fights are records of their own, and stay."""
        with campaign.change(lambda: _("Delete “{name}”", name=local(foe.name))) as change:
            change.delete(foe)


def update_prepared_fights(campaign: Campaign, change: Change, fights: Fights[A, X]) -> None:
    """Add to a change what its edits of the bestiary do to the fights that have not started.

    A fight or a copy that the change itself writes, as an import may, is left as it is written.
    """
    edits = []
    for new in change.records.values():
        if isinstance(new, BaseFoe) and not isinstance(new, BaseOpponent):
            old = campaign.find(type(new), new.id)
            if old and old != new:
                edits.append((old, new))
    if not edits:
        return
    for fight in campaign.all(fights.kind):
        if fight.status != "prepared" or (fight.KIND, fight.id) in change.records:
            continue
        arena = fights.load(campaign, fight.id)
        for old, new in edits:
            follow(arena, old, new)
        for copy in arena.foes().values():
            change.records.setdefault((copy.KIND, copy.id), copy)
        name_after_foes(arena)
        change.put(replace(fight, name=arena.fight.name, numbers=arena.fight.numbers))
