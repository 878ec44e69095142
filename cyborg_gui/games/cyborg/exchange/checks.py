"""What a record from outside must satisfy, beyond its shape, for every screen to show it."""

from collections.abc import Collection, Iterable

import msgspec

from cyborg_gui.campaign.records import Info
from cyborg_gui.core.errors import Invalid
from cyborg_gui.core.game_time import DAY, HOUR
from cyborg_gui.core.language import _
from cyborg_gui.core.records import Record
from cyborg_gui.games.cyborg.rules import limits, pursuit
from cyborg_gui.games.cyborg.rules.book import STATS, Poison, Rulings, Skill, Vehicle, Weapon
from cyborg_gui.games.cyborg.rules.fight import CYBORGS, FOES, Fight
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Fighter, Foe
from cyborg_gui.games.cyborg.rules.matrix import FACTORS
from cyborg_gui.games.cyborg.rules.wounds import LOCATIONS
from cyborg_gui.games.cyborg.tables import printed_book

_COUNT, _FIGURE = (0, 99_999), (-99_999, 99_999)


def _within(field: str, limit: tuple[int, int], *values: int | None) -> None:
    if any(value is not None and not limit[0] <= value <= limit[1] for value in values):
        raise Invalid(field, _("a whole number from {low} to {high}", low=limit[0], high=limit[1]))


def _among(field: str, allowed: Collection[str], values: Iterable[str]) -> None:
    if not set(allowed).issuperset(values):
        raise Invalid(field, _("one of {list}", list=", ".join(allowed)))


def check(record: Record) -> None:
    if isinstance(record, Fighter):
        _fighter(record)
    elif isinstance(record, Fight):
        _fight(record)
    elif isinstance(record, Weapon | Poison):
        _among("factor", FACTORS, [record.factor])
    if isinstance(record, Weapon):
        _within("rate", limits.RATE, record.rate)
        _within("magazine", limits.MAGAZINE, record.magazine, record.spent)
        _within("chance", limits.PERCENTAGE, record.chance)
        _inner("poison", [record.poison] if record.poison else [])
    elif isinstance(record, Vehicle):
        _within("resistance", limits.RESISTANCE, record.resistance)
        _within("structure", limits.MAX_HEALTH, record.structure)
        _within("safety", limits.SAFETY, record.safety)
    elif isinstance(record, Skill):
        _within("flat", limits.PERCENTAGE, record.flat)
        printed = printed_book().skills.get(record.id)
        if record.number != (printed.number if printed else None):
            raise Invalid("number", _("the book’s own number, or none"))
    elif isinstance(record, Info):
        _within("time", (0, 1_000_000 * DAY), record.time)
        try:
            msgspec.convert(record.rulings, Rulings)
        except msgspec.ValidationError as error:
            raise Invalid("rulings", _("rulings that this game has")) from error


def _inner(field: str, records: Iterable[Record]) -> None:
    for index, record in enumerate(records):
        try:
            check(record)
        except Invalid as error:
            raise Invalid(f"{field}[{index}].{error.field}", error.expected) from error


def _fighter(fighter: Fighter) -> None:
    if fighter.stats.keys() != set(STATS):
        raise Invalid("stats", ", ".join(STATS))
    _within("stats", limits.STAT, *fighter.stats.values())
    # Play can carry health past what can be typed.
    _within("health", (-9999, 9999), fighter.health)
    _within("max_health", (1, 9999), fighter.max_health)
    _within("resistance", limits.RESISTANCE, fighter.resistance)
    _within("turns_left", _COUNT, fighter.turns_left, *(c.turns for c in fighter.conditions))
    _within("conditions", limits.MODIFIER, *(c.modifier for c in fighter.conditions))
    _within("doses", (0, HOUR - 1), *(dose.elapsed for dose in fighter.doses))
    _inner("doses", (dose.poison for dose in fighter.doses))
    _inner("weapons", fighter.weapons)
    if isinstance(fighter, Foe):
        _within("dodge", limits.DODGE, fighter.dodge)
        _within("skills", limits.PERCENTAGE, *fighter.skills.values())
        if len(fighter.locations) not in (0, len(LOCATIONS)):
            raise Invalid("locations", _("six faces, or none"))
    if isinstance(fighter, Cyborg):
        ranks, places = printed_book().ranks, [place.id for place in LOCATIONS]
        _within(
            "missions", _COUNT, fighter.missions, fighter.kills, *(c.kills for c in fighter.career)
        )
        _within("followers", (0, 99), fighter.followers)
        _within("credit", _FIGURE, *fighter.credit.values(), *fighter.adjustments.values())
        _among(
            "promotions",
            ranks,
            [*(p.rank for p in fighter.promotions), *(c.rank for c in fighter.career if c.rank)],
        )
        _among(
            "wounds",
            places,
            [*fighter.wounds, *fighter.lost, *(id_ for c in fighter.career for id_ in c.wounds)],
        )
        _inner("invented", fighter.invented)


def _fight(fight: Fight) -> None:
    sides = [side.id for side in fight.sides]
    _among("sides", sides, [CYBORGS, FOES, *fight.order, *(place.side for place in fight.places)])
    _among(
        "modifiers",
        printed_book().modifiers,
        [*fight.modifiers, *(key for p in fight.places for key in p.modifiers)],
    )
    _within("phase", (0, max(0, len(fight.order) - 1)), fight.phase)
    _inner("places", (place.vehicle for place in fight.places if place.vehicle))
    if chase := fight.chase:
        _among("chase.gap", pursuit.track(chase.on_foot), [chase.gap])
        _among("chase.crews", chase.crews, [CYBORGS, FOES])
        _among("chase.pursuer", (CYBORGS, FOES), [chase.pursuer, *chase.crews])
        _within("chase.crews", limits.MAGAZINE, *(crew.structure for crew in chase.crews.values()))
        _inner("chase.crews", (crew.vehicle for crew in chase.crews.values()))
    elif fight.status in ("running", "paused"):
        _among("order", fight.order, sides)
