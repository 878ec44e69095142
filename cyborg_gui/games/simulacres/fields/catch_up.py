"""A figure's line in the catch-up grid: each zone, breath, balance, dressings and death."""

from typing import Literal

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _
from cyborg_gui.engine.fields import NOTHING, Number, OneOf
from cyborg_gui.games.simulacres.fields.figures import EP_LEFT, PS_LEFT, PV_LEFT
from cyborg_gui.games.simulacres.rules import body, sheet
from cyborg_gui.games.simulacres.rules.beings import Being, with_wound
from cyborg_gui.games.simulacres.rules.book import ZONES, Book, Zone
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.play.game_fields import CatchUpLine


def _zones_not_lost(being: Being) -> list[Zone]:
    return [zone for zone in PV_LEFT if not being.wound(zone).lost]


def _with_care(being: Being, care: Literal["", "dressed"]) -> Being:
    """The unhurt zones too, for the cells that are typed later. Saving clears those."""
    for zone in _zones_not_lost(being):
        being = with_wound(being, zone, care=care)
    return being


def _dressing(book: Book, being: Being) -> str:
    wounds = map(being.wound, body.zones(book, being))
    cares = {wound.care for wound in wounds if wound.taken or wound.care}
    return "dressed" if cares == {"dressed"} else ""


def _life_points(zone: Zone) -> Number[Book, Being]:
    """A new wound undoes its zone's dressing, unless the GM said that all were dressed."""

    def put(book: Book, being: Being, left: int) -> Being:
        all_dressed = all(being.wound(each).care == "dressed" for each in _zones_not_lost(being))
        being = PV_LEFT[zone].write(book, being, left)
        return _with_care(being, "dressed") if all_dressed else being

    return replace(PV_LEFT[zone], put=put)


_LIFE_POINTS = {zone: _life_points(zone) for zone in PV_LEFT}
_DRESSING = OneOf[Book, Being, str](
    "dressed",
    N_("Wounds"),
    lambda _book: {"": NOTHING, "dressed": _("all dressed")},
    get=_dressing,
    put=lambda _book, being, chosen: _with_care(being, "dressed" if chosen else ""),
)
_STATE = OneOf[Book, Being, str](
    "state",
    N_("State"),
    lambda _book: {"": NOTHING, "dead": names.states(["dead"])},
    get=lambda book, being: "dead" if body.is_dead(book, being) else "",
    put=lambda _book, being, chosen: body.with_death(being, chosen == "dead"),
)


def line(book: Book, being: Being) -> CatchUpLine[Book, Being]:
    zones = body.all_zones(book, being)
    gaps = [None] * (len(ZONES) - len(zones))
    # While the line reads “all dressed”, that goes for a new wound too.
    still_dressed = {_DRESSING.key: "dressed"} if _dressing(book, being) else {}
    return CatchUpLine(
        [
            *(_LIFE_POINTS[zone] for zone in zones),
            *gaps,
            replace(PS_LEFT, limits=(0, sheet.reserve(being, "ps"))),
            replace(EP_LEFT, limits=(0, sheet.reserve(being, "ep"))),
            _DRESSING,
            _STATE,
        ],
        implied=dict.fromkeys(zones, still_dressed),
    )
