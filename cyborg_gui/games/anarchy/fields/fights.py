"""What a fight from outside must satisfy, beyond its shape, for every screen to show it."""

from cyborg_gui.engine.limits import among, check_sides
from cyborg_gui.engine.stored import RecordFields, Stored
from cyborg_gui.games.anarchy.rules import attack, limits
from cyborg_gui.games.anarchy.rules.book import WORLDS
from cyborg_gui.games.anarchy.rules.fight import Fight, Place


def _check_initiative(place: Place) -> None:
    if place.initiative:
        known = ("dice", "logic", "agility", "bonus", "floor", "surprise", *WORLDS)
        among("initiative", known, [term.key for term in place.initiative.terms] or [""])


_PLACE = RecordFields(
    Place,
    *(Stored(key, within=limits.COUNT) for key in ("defences", "moved", "covering", "distance")),
    Stored("cover", within=(0, attack.MOST_COVER)),
    Stored("covered", within=limits.POINTS),
    rule=_check_initiative,
)
FIGHT = RecordFields(Fight, Stored("places", parts=_PLACE), rule=check_sides)
