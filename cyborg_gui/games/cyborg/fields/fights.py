"""What a fight from outside must satisfy, beyond its shape, for every screen to show it."""

from collections.abc import Collection

from cyborg_gui.engine.fight import FOES
from cyborg_gui.engine.limits import among, check_sides, within
from cyborg_gui.engine.stored import RecordFields, Stored
from cyborg_gui.games.cyborg.fields.entries import VEHICLE
from cyborg_gui.games.cyborg.rules import limits, pursuit
from cyborg_gui.games.cyborg.rules.fight import CYBORGS, Chase, Crew, Fight, Place
from cyborg_gui.games.cyborg.tables import printed_book

_CREWS = (CYBORGS, FOES)


def _modifiers() -> Collection[str]:
    return printed_book().modifiers


def _check_chase(chase: Chase) -> None:
    among("gap", pursuit.track(chase.on_foot), [chase.gap])
    among("crews", chase.crews, _CREWS)


def _check_order(fight: Fight) -> None:
    check_sides(fight, CYBORGS)
    sides = [side.id for side in fight.sides]
    among("sides", sides, fight.order)
    within("phase", (0, max(0, len(fight.order) - 1)), fight.phase)
    if not fight.chase and fight.status in ("running", "paused"):
        among("order", fight.order, sides)


_CREW = RecordFields(
    Crew, Stored("structure", within=(0, limits.MAX_HEALTH[1])), Stored("vehicle", parts=VEHICLE)
)
_CHASE = RecordFields(
    Chase,
    Stored("pursuer", among=lambda: _CREWS),
    Stored("crews", among=lambda: _CREWS, parts=_CREW),
    rule=_check_chase,
)
_PLACE = RecordFields(
    Place, Stored("modifiers", among=_modifiers), Stored("vehicle", parts=VEHICLE)
)
FIGHT = RecordFields(
    Fight,
    Stored("modifiers", among=_modifiers),
    Stored("places", parts=_PLACE),
    Stored("chase", parts=_CHASE),
    rule=_check_order,
)
