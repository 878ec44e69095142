"""Who is in the middle of a roll of a fight, while the GM turns to something else, such as care."""

from msgspec import Struct

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.records import Who
from cyborg_gui.play.referee import Referee


class MidRoll(Struct, frozen=True):
    """By their ids. The action of the ``actors`` is spoken for: nothing else may take it."""

    actors: frozenset[str] = frozenset()
    targets: frozenset[str] = frozenset()

    def __contains__(self, id_: str) -> bool:
        return id_ in self.actors or id_ in self.targets

    def warning(self, healer: Who) -> str:
        if healer.id not in self:
            return ""
        return _(
            "{name} is in the middle of a roll: it stands, and the care comes on top of it.",
            name=local(healer.name),
        )


NOBODY = MidRoll()


def mid_roll(referee: Referee) -> MidRoll:
    casts = [begun.known_action().cast for begun in referee.under_way()]
    return MidRoll(
        frozenset(id_ for cast in casts if cast.fight for id_ in cast.actors),
        frozenset(id_ for cast in casts if cast.fight for id_ in cast.targets),
    )
