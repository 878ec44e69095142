"""What a record from outside must satisfy, beyond its shape, for every screen to show it."""

from cyborg_gui.core.errors import Invalid
from cyborg_gui.core.language import _
from cyborg_gui.engine.fight import FOES
from cyborg_gui.engine.game_time import HOUR
from cyborg_gui.engine.limits import among, check_campaign, check_sides, each_within, inner, within
from cyborg_gui.engine.records import Record
from cyborg_gui.games.cyborg.rules import limits, pursuit
from cyborg_gui.games.cyborg.rules.book import STATS, Poison, Rulings, Skill, Vehicle, Weapon
from cyborg_gui.games.cyborg.rules.fight import CYBORGS, Fight
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Fighter, Foe
from cyborg_gui.games.cyborg.rules.matrix import FACTORS
from cyborg_gui.games.cyborg.rules.wounds import LOCATIONS
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.store.records import Info

_COUNT, _FIGURE = (0, 99_999), (-99_999, 99_999)


def check(record: Record) -> None:
    if isinstance(record, Fighter):
        _fighter(record)
    elif isinstance(record, Fight):
        _fight(record)
    elif isinstance(record, Weapon | Poison):
        among("factor", FACTORS, [record.factor])
    if isinstance(record, Weapon):
        within("rate", limits.RATE, record.rate)
        within("magazine", limits.MAGAZINE, record.magazine, record.spent)
        within("chance", limits.PERCENTAGE, record.chance)
        inner("poison", check, [record.poison] if record.poison else [])
    elif isinstance(record, Vehicle):
        within("resistance", limits.RESISTANCE, record.resistance)
        within("structure", limits.MAX_HEALTH, record.structure)
        within("safety", limits.SAFETY, record.safety)
    elif isinstance(record, Skill):
        within("flat", limits.PERCENTAGE, record.flat)
        printed = printed_book().skills.get(record.id)
        if record.number != (printed.number if printed else None):
            raise Invalid("number", _("the book’s own number, or none"))
    elif isinstance(record, Info):
        check_campaign(record.time, record.rulings, Rulings)


def _fighter(fighter: Fighter) -> None:
    if fighter.stats.keys() != set(STATS):
        raise Invalid("stats", ", ".join(STATS))
    each_within("stats", limits.STAT, fighter.stats)
    # Play can carry health past what can be typed.
    within("health", (-9999, 9999), fighter.health)
    within("max_health", (1, 9999), fighter.max_health)
    within("resistance", limits.RESISTANCE, fighter.resistance)
    within("turns_left", _COUNT, fighter.turns_left, *(c.turns for c in fighter.conditions))
    within("conditions", limits.MODIFIER, *(c.modifier for c in fighter.conditions))
    within("doses", (0, HOUR - 1), *(dose.elapsed for dose in fighter.doses))
    inner("doses", check, (dose.poison for dose in fighter.doses))
    inner("weapons", check, fighter.weapons)
    if isinstance(fighter, Foe):
        within("dodge", limits.DODGE, fighter.dodge)
        within("skills", limits.PERCENTAGE, *fighter.skills.values())
        if len(fighter.locations) not in (0, len(LOCATIONS)):
            raise Invalid("locations", _("six faces, or none"))
    if isinstance(fighter, Cyborg):
        ranks, places = printed_book().ranks, [place.id for place in LOCATIONS]
        within(
            "missions", _COUNT, fighter.missions, fighter.kills, *(c.kills for c in fighter.career)
        )
        within("followers", (0, 99), fighter.followers)
        within("credit", _FIGURE, *fighter.credit.values(), *fighter.adjustments.values())
        among(
            "promotions",
            ranks,
            [*(p.rank for p in fighter.promotions), *(c.rank for c in fighter.career if c.rank)],
        )
        among(
            "wounds",
            places,
            [*fighter.wounds, *fighter.lost, *(id_ for c in fighter.career for id_ in c.wounds)],
        )
        inner("invented", check, fighter.invented)


def _fight(fight: Fight) -> None:
    sides = [side.id for side in fight.sides]
    check_sides(fight, CYBORGS)
    among("sides", sides, fight.order)
    among(
        "modifiers",
        printed_book().modifiers,
        [*fight.modifiers, *(key for p in fight.places for key in p.modifiers)],
    )
    within("phase", (0, max(0, len(fight.order) - 1)), fight.phase)
    inner("places", check, (place.vehicle for place in fight.places if place.vehicle))
    if chase := fight.chase:
        among("chase.gap", pursuit.track(chase.on_foot), [chase.gap])
        among("chase.crews", chase.crews, [CYBORGS, FOES])
        among("chase.pursuer", (CYBORGS, FOES), [chase.pursuer, *chase.crews])
        within("chase.crews", limits.MAGAZINE, *(crew.structure for crew in chase.crews.values()))
        inner("chase.crews", check, (crew.vehicle for crew in chase.crews.values()))
    elif fight.status in ("running", "paused"):
        among("order", fight.order, sides)
