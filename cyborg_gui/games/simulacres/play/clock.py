"""The game clock moving on, told in passes."""

from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.play.clock import TimeMoved, moved_by


class TimeWent(TimeMoved, frozen=True, tag="simulacres.time"):
    """Under a tag of its own, so that it can be told in passes."""


@tell.register
def _time_went(fact: TimeWent) -> Account:
    return moved_by(names.span(fact.seconds), fact.now)
