"""What the action panel of any tracker shows and does."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.model import plain_text
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import dotted, first_few
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.play.action import Action
from cyborg_gui.play.last_roll import last_action_of_a_screen
from cyborg_gui.store.log import Entry
from cyborg_gui.ui.presenters.fight.tracker import TrackerPresenter, last_action
from cyborg_gui.ui.presenters.roll import Offer
from cyborg_gui.ui.presenters.tiles import Chip, TileText

A = TypeVar("A", bound=AnyArena, covariant=True)


class Heading(Struct, frozen=True):
    """Such as “Véga attacks Guard 2”."""

    actors: str
    verb: str
    targets: str


class ActionPresenter(Generic[A]):
    """A game's subclass words its attack, and has a method for each of its own controls."""

    def __init__(self, tracker: TrackerPresenter[A]) -> None:
        self.tracker = tracker
        self.campaign = tracker.campaign
        self.referee = tracker.referee

    def prepare(self) -> None:
        """Called before each showing, to work out once what several methods need."""

    def verb(self) -> str:
        """Between the actors and the targets."""
        return _("against")

    def weapons(self) -> list[TileText]:
        """Those at hand. The one in use is ``strong``."""
        raise NotImplementedError

    def arm(self, weapon_id: str) -> None:
        raise NotImplementedError

    def offer(self) -> Offer:
        """What Enter would start, with its odds."""
        raise NotImplementedError

    def remarks(self) -> Sequence[str]:
        """The arithmetic of the attack, a line each."""
        return ()

    def warning(self) -> str:
        """What is irregular about the attack."""
        return ""

    def skip(self) -> None:
        """The actors spend their action on something that needs no roll."""
        raise NotImplementedError

    def again(self, attack: Action) -> Action | None:
        """The last attack, as it would be made once more."""
        return attack

    def spread(self) -> Chip:
        """The choice between one target and all."""
        selection = self.tracker.selection
        if len(selection.actors) < 2:
            return Chip()
        return Chip(_("Spread"), len(selection.targets) > 1)

    @property
    def arena(self) -> A:
        return self.tracker.arena

    @property
    def is_live(self) -> bool:
        return self.tracker.running and bool(self.tracker.selection.actors)

    @property
    def shows_attack(self) -> bool:
        """Not while the dice of some other action are awaited."""
        waiting = self.referee.waiting_action()
        return self.is_live and (waiting is None or self.tracker.selection.owns(waiting))

    @property
    def is_idle(self) -> bool:
        return self.tracker.selection.has_nobody_to_fight and not self.referee.in_progress

    def offer_now(self) -> Offer:
        """The game's ``offer``, but no attack once there is nobody left to fight."""
        if not self.is_live:
            return Offer()
        offer = self.offer()
        is_attack = offer.action is None or self.tracker.selection.owns(offer.action)
        return Offer(outlook=_("Nobody is left to fight.")) if is_attack and self.is_idle else offer

    def heading(self) -> Heading:
        selection = self.tracker.selection
        targets = () if self.is_idle else selection.targets
        return Heading(
            self._named(selection.actors, _("{n} attackers")),
            self.verb() if targets else _("has no target"),
            self._named(targets, _("{n} targets")),
        )

    def tactics(self) -> str:
        """The GM's note on the foe that acts."""
        actors = self.tracker.selection.actors
        foe = self.arena.foes().get(actors[0]) if actors else None
        return " ".join(plain_text(parse(foe.notes)).split()) if foe else ""

    def alike(self) -> Chip:
        selection = self.tracker.selection
        group = max(len(selection.alike()), len(selection.actors))
        return Chip(_("All {n}", n=group) if group > 1 else "", len(selection.actors) > 1)

    def parked(self) -> str:
        """Who is in the action that was interrupted, if there is one."""
        action = self.referee.parked_action()
        if action is None:
            return ""
        figures = self.arena.figures
        names = [local(figures[id_].name) for id_ in action.cast.actors if id_ in figures]
        return dotted(_("A roll is on hold"), first_few(names, 3))

    def resume(self) -> None:
        self.referee.resume()

    def last_told(self) -> list[Entry]:
        return last_action(self.campaign, self.arena.fight)

    def last_attack(self) -> Action | None:
        last = last_action_of_a_screen(self.campaign.history)
        return self.again(last) if last and self.tracker.selection.can_take_up(last) else None

    def repeat(self) -> None:
        if attack := self.last_attack():
            self.referee.start(attack)

    def _named(self, ids: Sequence[str], many: str) -> str:
        if len(ids) > 1:
            return many.format(n=len(ids))
        return local(self.arena.figures[ids[0]].name) if ids else ""
