"""What a record from outside must satisfy, beyond its shape, for every screen to show it."""

from cyborg_gui.core.errors import Invalid
from cyborg_gui.core.language import _
from cyborg_gui.engine.game_time import DAY
from cyborg_gui.engine.limits import among, check_campaign, check_sides, each_within, inner, within
from cyborg_gui.engine.records import Record
from cyborg_gui.games.simulacres.rules import damage, limits
from cyborg_gui.games.simulacres.rules.beings import Being, Health, Hero
from cyborg_gui.games.simulacres.rules.book import (
    LEVELS,
    LIMBS,
    SCORES,
    ZONES,
    Affliction,
    Armour,
    Rulings,
    Talent,
    Weapon,
)
from cyborg_gui.games.simulacres.rules.fight import Fight
from cyborg_gui.store.records import Info

_COUNT, _POINTS, _LEVEL = (0, 999), (-9999, 9999), (LEVELS[0], LEVELS[-1])


def check(record: Record) -> None:
    if isinstance(record, Being):
        _being(record)
    elif isinstance(record, Fight):
        check_sides(record)
        within("places", limits.DIFFICULTY, *(place.difficulty for place in record.places))
        inner("places", _health, (h for p in record.places for h in (p.before, p.after) if h))
        within("places", (0, 9), *(len(place.energy) for place in record.places))
    elif isinstance(record, Weapon):
        for field in ("pv", "ps"):
            if (column := getattr(record, field)) and not damage.COLUMN.fullmatch(column):
                raise Invalid(field, _("a column from A to K, such as D or A-3"))
    elif isinstance(record, Talent):
        among("base", ["X", "-4", "-2", "0"], ["X" if record.base is None else str(record.base)])
    elif isinstance(record, Armour):
        within("protection", limits.PROTECTION, record.protection)
        among("zones", ZONES, record.zones)
    elif isinstance(record, Affliction):
        within("virulence", limits.DIFFICULTY, record.virulence)
        each_within("effect", limits.LOSS, {"pv": record.pv, "ps": record.ps})
        within("ailment", limits.AILMENT, record.ailment)
    elif isinstance(record, Info):
        check_campaign(record.time, record.rulings, Rulings)


def _health(health: Health) -> None:
    wounds = health.wounds.values()
    within("wounds", _COUNT, *(w.taken for w in wounds), *(w.shrunk for w in wounds))
    within("wounds", (0, 99 * DAY), *(wound.clock for wound in wounds))
    within("wounds", (0, DAY - 1), *(w.day for w in wounds), *(w.busy for w in wounds))
    among("wounds", LIMBS, (zone for zone, wound in health.wounds.items() if wound.lost))
    within("ps_spent", _COUNT, health.ps_spent)
    within("ep_spent", _COUNT, health.ep_spent, health.ep_due)
    within("day", (0, DAY - 1), health.day, health.busy, health.rested, health.rest_days)
    within("ailments", limits.AILMENT, *(ailment.penalty for ailment in health.ailments))


def _being(being: Being) -> None:
    among("stats", SCORES, being.stats)
    each_within("stats", limits.SCORE, being.stats)
    each_within("bought", _LEVEL, being.bought)
    among("armour", ZONES, being.armour)
    each_within("armour", limits.PROTECTION, being.armour)
    inner("health", _health, [being.health])
    inner("weapons", check, being.weapons)
    inner("own_talents", check, being.own_talents)
    within("held", (0, 9), len(being.held))
    if being.quick:
        within("quick.value", limits.VALUE, being.quick.value)
        within("quick", limits.RESERVE, being.quick.pv, being.quick.ps, being.quick.ep)
    if isinstance(being, Hero):
        within(
            "career",
            _POINTS,
            being.gift,
            *(each.points for each in being.career),
            *(each.cost for each in being.advances),
        )
        within("paid_from", _LEVEL, *(base or 0 for base in being.paid_from.values()))
        for kind, keys in (("score", SCORES), ("reserve", ("ps", "ep"))):
            among("advances", keys, (each.key for each in being.advances if each.kind == kind))
        within("advances", _LEVEL, *(each.to for each in being.advances if each.kind == "talent"))
