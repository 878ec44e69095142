"""The game clock moving on, told in passes."""

from msgspec.structs import replace

from cyborg_gui.core.language import N_
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.games.simulacres.rules.recovery import Lived
from cyborg_gui.games.simulacres.wording import healing, names
from cyborg_gui.play.clock import TimeMoved, moved_by


class TimeWent(TimeMoved, frozen=True, tag="simulacres.time"):
    """Under a tag of its own, so that it can be told in passes."""

    events: tuple[Lived, ...] = ()
    """Everyone's, in the order of their dice."""


@tell.register
def _time_went(fact: TimeWent) -> Account:
    steps = tuple(healing.event_step(each.who, each.event) for each in fact.events)
    account = moved_by(fact, names.span(fact.seconds), N_("The clock moves on by 1 pass"))
    return replace(account, steps=steps)
