"""What a fight from outside must satisfy, beyond its shape, for every screen to show it."""

from cyborg_gui.engine.limits import check_sides, within
from cyborg_gui.engine.stored import RecordFields, Stored
from cyborg_gui.games.simulacres.fields.figures import HEALTH
from cyborg_gui.games.simulacres.rules import limits
from cyborg_gui.games.simulacres.rules.fight import Fight, Place

_PLACE = RecordFields(
    Place,
    Stored("difficulty", within=limits.DIFFICULTY),
    Stored("unloaded", within=limits.RELOAD),
    Stored("surprised_in", within=(0, 999_999)),
    Stored("before", parts=HEALTH),
    Stored("after", parts=HEALTH),
    rule=lambda place: within("energy", limits.ENERGY_POINTS, len(place.energy)),
)
FIGHT = RecordFields(Fight, Stored("places", parts=_PLACE), rule=check_sides)
