"""A body as it stands: life points, breath, balance, malaise and states; and what a loss does."""

from typing import Literal, TypeAlias

from cyborg_gui.engine.game_time import HOUR, MINUTE, TURN
from cyborg_gui.games.simulacres.rules import sheet
from cyborg_gui.games.simulacres.rules.beings import B, Being, with_health, with_wound
from cyborg_gui.games.simulacres.rules.book import LIMBS, VITAL, ZONES, Book, Zone

State: TypeAlias = Literal["dead", "unconscious", "shocked", "stunned"]
COMA = -4
CLOCK_UNITS = {"head": TURN, "torso": MINUTE} | dict.fromkeys(LIMBS, HOUR)


def pooled(book: Book, being: Being) -> bool:
    """Whether its life points are one pool, and not counted zone by zone."""
    return being.quick is not None or book.rulings.wounds == "pooled"


def all_zones(book: Book, being: Being) -> tuple[Zone, ...]:
    return ("pool",) if pooled(book, being) else ZONES


def zones(book: Book, being: Being) -> list[Zone]:
    """Those that it has not lost."""
    return [zone for zone in all_zones(book, being) if not being.wound(zone).lost]


def set_aside(book: Book, being: Being) -> list[Zone]:
    """Hurt while its life points were counted the other way. These wounds have no effect."""
    counted = all_zones(book, being)
    return [
        z for z, w in being.health.wounds.items() if z not in counted and w.taken and not w.lost
    ]


def is_dead(book: Book, being: Being) -> bool:
    if being.health.dead or not pooled(book, being):
        return being.health.dead
    left = pv(being, "pool")
    return left <= 0 if book.rulings.empty_pool == "dead" else left < 0


def max_pv(being: Being, zone: Zone) -> int:
    if being.quick:
        return being.quick.pv
    build = sheet.build(being)
    match zone:
        case "torso":
            full = build.torso
        case "left_leg" | "right_leg":
            full = build.leg
        case "pool":
            full = build.pool
        case _:
            full = build.other
    return max(1, full - being.wound(zone).shrunk)


def pv(being: Being, zone: Zone) -> int:
    """The life points left in a zone, which may be under 0."""
    return max_pv(being, zone) - being.wound(zone).taken


def ps(being: Being) -> int:
    """The breath that it has left."""
    return max(0, sheet.reserve(being, "ps") - being.health.ps_spent)


def ep(being: Being) -> int:
    """The psychic balance that it has left."""
    return max(0, sheet.reserve(being, "ep") - being.health.ep_spent)


def life_share(book: Book, being: Being) -> float:
    """From 0 to 1: its pool; or the worst of its head, its torso and its way to a coma."""
    if is_dead(book, being):
        return 0
    if pooled(book, being):
        return max(0, pv(being, "pool") / max(1, max_pv(being, "pool")))
    # Half a box for wounds too light to tick one, so that only the unhurt have a full gauge.
    is_scratched = any(being.wound(zone).taken == 1 for zone in zones(book, being))
    malaise_taken = (boxes(book, being) + is_scratched / 2) / (len(sheet.build(being).boxes) + 1)
    vital = (pv(being, zone) / max_pv(being, zone) for zone in VITAL)
    return max(0, min(1 - malaise_taken, *vital))


def gauge(book: Book, being: Being) -> float:
    """A pool's bar stands under its life points. Zones have no one figure, so breath counts too."""
    return life_share(book, being) if pooled(book, being) else vigour(book, being)


def vigour(book: Book, being: Being) -> float:
    """From 0 to 1: the worse of its life and of its breath."""
    return min(life_share(book, being), ps(being) / max(1, sheet.reserve(being, "ps")))


def boxes(book: Book, being: Being) -> int:
    """Of malaise, that are ticked."""
    if pooled(book, being):
        return 0
    return sum(
        wound.lost == "aching" if wound.lost else wound.taken >= 2
        for zone, wound in being.health.wounds.items()
        if zone != "pool"
    )


def _in_a_coma(book: Book, being: Being) -> bool:
    return (ticked := boxes(book, being)) > 0 and ticked > len(sheet.build(being).boxes)


def malaise(book: Book, being: Being) -> int:
    """What its wounds take from every test."""
    ticked = boxes(book, being)
    return (*sheet.build(being).boxes, *[COMA] * ticked)[ticked - 1] if ticked else 0


def ailment(being: Being, secret: bool = False) -> int:
    """What its diseases and poisons take from every test: the known ones, or the secret ones."""
    return sum(each.penalty for each in being.health.ailments if each.secret == secret)


def clocks(book: Book, being: Being) -> dict[Zone, int]:
    """Those that run, with the seconds left."""
    if being.health.dead or pooled(book, being):
        return {}
    return {zone: left for zone in ZONES if (left := being.wound(zone).clock)}


def full_clock(being: Being, zone: Zone) -> int:
    """The seconds between two survival checks for a zone at 0 or less."""
    return max(1, sheet.score(being, "resistance")) * CLOCK_UNITS[zone]


def can_act(book: Book, being: Being) -> bool:
    """One who is stunned is still in the fight."""
    return states(book, being) in ((), ("stunned",))


def states(book: Book, being: Being) -> tuple[State, ...]:
    health = being.health
    if is_dead(book, being):
        return ("dead",)
    vital: tuple[Zone, ...] = ("pool",) if pooled(book, being) else VITAL
    out = not ps(being) or (
        bool(health.wounds)
        and (
            any(zone in health.wounds and pv(being, zone) <= 0 for zone in vital)
            or _in_a_coma(book, being)
        )
    )
    shocked: tuple[State, ...] = () if ep(being) else ("shocked",)
    if out:
        return (*shocked, "unconscious")
    return (*shocked, "stunned") if health.stunned else shocked


def spend(being: B, breath: int = 0, balance: int = 0) -> B:
    """PS and EP. They stop at 0, and at their maximum for a gain."""
    if breath:
        spent = min(sheet.reserve(being, "ps"), being.health.ps_spent + breath)
        being = with_health(being, ps_spent=max(0, spent))
    if balance:
        spent = min(sheet.reserve(being, "ep"), being.health.ep_spent + balance)
        being = with_health(being, ep_spent=max(0, spent))
    return being


def lose(book: Book, being: B, zone: Zone, points: int) -> B:
    """A new wound undoes any care of its zone, and starts the day of healing again."""
    if not points:
        return being
    being = with_wound(being, zone, taken=being.wound(zone).taken + points, care="", day=0, busy=0)
    being = with_health(being, day=0, busy=0)
    if pv(being, zone) < 0:  # A zone under 0 takes all its breath.
        being = spend(being, breath=ps(being))
    return settled(book, being)


def heal(book: Book, being: B, zone: Zone, points: int) -> B:
    return settled(book, with_wound(being, zone, taken=max(0, being.wound(zone).taken - points)))


def lose_zone(being: B, zone: Zone) -> B:
    """For good. Losing the head or the torso is death."""
    if zone in LIMBS:
        return with_wound(being, zone, lost="aching", clock=0, care="", day=0, busy=0)
    return with_health(with_wound(being, zone, clock=0), dead=True)


def settled(book: Book, being: B) -> B:
    """With what its life points imply: each clock running or not, and an empty pool's death.

    Wounds that were set aside are forgotten, so that they cannot come back.
    """
    counted = all_zones(book, being)
    for zone, wound in being.health.wounds.items():
        if wound.lost:
            continue
        if zone not in counted or not wound.taken:
            being = with_wound(being, zone, taken=0, clock=0, care="", day=0, busy=0)
        elif zone != "pool" and (pv(being, zone) <= 0 and wound.care != "dressed") != bool(
            wound.clock
        ):
            being = with_wound(being, zone, clock=0 if wound.clock else full_clock(being, zone))
    return with_health(being, dead=is_dead(book, being))


def with_points(being: B, which: Zone | Literal["ps", "ep"], left: int) -> B:
    """A zone's PV, the PS or the EP, set by hand. A refilled pool comes back to life."""
    if which == "ps":
        return with_health(being, ps_spent=max(0, sheet.reserve(being, which) - left))
    if which == "ep":
        return with_health(being, ep_spent=max(0, sheet.reserve(being, which) - left))
    if left < pv(being, which):
        being = with_wound(being, which, care="", day=0, busy=0)
    being = with_wound(being, which, taken=max(0, max_pv(being, which) - left))
    return with_health(being, dead=False) if which == "pool" else being


def with_death(being: B, dead: bool) -> B:
    """By hand. One brought back has at least 1 PV in its pool."""
    if not dead and pv(being, "pool") < 1:
        being = with_points(being, "pool", 1)
    return with_health(being, dead=dead)
