"""The game clock moving on, and why it stops early."""

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, ngettext
from cyborg_gui.engine.lineup_in_words import together
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.games.simulacres.rules.recovery import Lived
from cyborg_gui.games.simulacres.wording import healing, names
from cyborg_gui.play.clock import TimeMoved, moved_by


class TimeWent(TimeMoved, frozen=True, tag="simulacres.time"):
    """Under a tag of its own, so that it can be told in passes."""

    events: tuple[Lived, ...] = ()
    """Everyone's, in the order of their dice."""


class ClockStopped(Fact, frozen=True, tag="simulacres.time_stopped"):
    """Short of what the GM asked: at a death or, with no ``dead``, at a wound that turned grave."""

    TOPIC = "time"
    unspent: int
    dead: tuple[Who, ...] = ()


@tell.register
def _time_went(fact: TimeWent) -> Account:
    steps = tuple(healing.event_step(each.who, each.event) for each in fact.events)
    account = moved_by(fact, names.span(fact.seconds), N_("The clock moves on by 1 pass"))
    return replace(account, steps=steps)


@tell.register
def _clock_stopped(fact: ClockStopped) -> Account:
    why = _("A wound has turned grave")
    if fact.dead:
        why = ngettext("{names} dies", "{names} die", len(fact.dead), names=together(fact.dead))
    words = _("{why}: the clock stops, with {span} still to go.")
    return Account(words.format(why=why, span=names.clock(fact.unspent)), "warning")
