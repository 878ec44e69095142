"""When and how a character died, as the log has it."""

from msgspec import Struct

from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Who
from cyborg_gui.engine.turning_points import Fell
from cyborg_gui.play.clock import TimeMoved
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry, Search

_LAST_ENTRIES = 60
"""Little is logged of the dead, so a death is among their latest entries."""


class Death(Struct, frozen=True):
    entry: Entry
    killer: Who | None = None
    lingered: bool = False
    """It lay dying first, and no blow finished it."""
    cause: Text = ""


def death_of(campaign: Campaign, game: AnyGame, id_: str) -> Death | None:
    """For a character who is dead. ``None`` if it came to the campaign so."""
    death = None
    dying: Fell | None = None
    by_hand = None
    for entry in campaign.log.latest(Search(person=id_), _LAST_ENTRIES):
        if entry.fact.TOPIC == "correction":
            by_hand = Death(entry)
        for point in game.wording.turning_points(entry.fact):
            if not isinstance(point, Fell) or point.who.id != id_:
                continue
            if point.fall != "dead":
                death = None
                dying = point if point.fall == "dying" else None
            elif dying and not point.by:
                death = Death(entry, dying.by, lingered=True, cause=point.cause or dying.cause)
            else:
                death = Death(entry, point.by, cause=point.cause)
    # With no fall in the log, the GM set it so by hand.
    return death or by_hand


def moment_of(campaign: Campaign, entry: Entry) -> int:
    """The game clock at that entry, which is where the next move of the clock started from."""
    for later in campaign.log.latest(Search(topics=("time",))):
        is_after = later.place > entry.place and later.step != entry.step
        if is_after and isinstance(later.fact, TimeMoved):
            return later.fact.now - later.fact.seconds
    return campaign.info.time
