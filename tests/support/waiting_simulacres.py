"""SimulacreS's actions that ask for dice, and what may change while they wait."""

from functools import partial

from msgspec.structs import replace

from cyborg_gui.engine.game_time import DAY, HOUR
from cyborg_gui.games.simulacres.play.actions import (
    Duel,
    EndPass,
    Harm,
    PassTime,
    PlayExchanges,
    Resist,
    SenseSurprise,
    TakeTest,
    Treat,
)
from cyborg_gui.games.simulacres.play.fights import FIGHTS, MANUAL_EDITS, declare
from cyborg_gui.games.simulacres.rules import body, care, contests, sheet, trials
from cyborg_gui.games.simulacres.rules.book import Formula
from cyborg_gui.games.simulacres.rules.damage import Hazard
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.rules.trials import Attempt


def set_the_stage(campaign, random):
    """Someone has a grenade, someone a limb to save, and all have declared something."""
    arena = FIGHTS.load(campaign, campaign.info.fight)
    book = arena.book
    heroes = [being for being in arena.figures.values() if being.who.player]
    thrower, patient = random.sample(heroes, 2)
    MANUAL_EDITS.correct(campaign, replace(thrower, weapons=(book.weapons["grenade"],)))
    MANUAL_EDITS.correct(campaign, body.with_points(patient, "left_leg", random.choice([0, -1])))
    for id_ in arena.places:
        _any_declaration(campaign, id_, random)()


def any_action(campaign, arena, random):
    book = arena.book
    able = arena.able(arena.places)
    one, other = random.sample(able, 2)
    attempt = _any_attempt(arena, one, random)
    weapon = book.weapons[random.choice(["club", "grenade", "bow"])]
    actions = [
        PlayExchanges(arena.fight.id),
        *(PlayExchanges(arena.fight.id, (random.choice(able),)) for _often in range(6)),
        EndPass(arena.fight.id),
        SenseSurprise(arena.fight.id, (one, other)),
        TakeTest((one, other), attempt),
        Duel((one, other), (attempt, _any_attempt(arena, other, random))),
        Resist((one,), contests.passive("mind", 3), Attempt(Formula("mind", "desire"))),
        Resist((one, other), affliction=random.choice(list(book.afflictions.values()))),
        Harm((one,), random.choice([Hazard(weapon=weapon), Hazard(pv=3, ps=1)])),
        PassTime(random.choice([3 * HOUR, 2 * DAY])),
    ]
    cares = [
        Treat(one, patient.id, need)
        for patient in arena.figures.values()
        for need in care.needs(book, patient)
    ]
    return random.choice(actions + random.sample(cares, min(2, len(cares))))


def any_change(campaign, action, random):
    """The action with other arguments, and what is done to the campaign."""
    arena = FIGHTS.load(campaign, campaign.info.fight)
    involved = [*action.cast.actors, *action.cast.targets] or list(arena.places)
    if isinstance(action, PlayExchanges):
        involved = Engagement(arena).fighters(action.leads) or involved
    someone = random.choice(involved)
    being = arena.figures[someone]
    zone = random.choice(body.zones(arena.book, being))
    hurt = body.with_points(being, zone, random.randint(1, 3))
    by_hand = partial(MANUAL_EDITS.correct, campaign, hurt)
    difficulty = random.randint(-3, 3)
    match action:
        case PlayExchanges() if random.random() < 0.8:
            return action, _any_declaration(campaign, someone, random)
        case TakeTest():
            action = replace(action, attempt=_any_attempt(arena, action.who[0], random))
        case Duel():
            attempts = tuple(_any_attempt(arena, id_, random) for id_ in action.who)
            action = replace(action, attempts=attempts)
        case Resist():
            action = replace(action, first=replace(action.first, difficulty=difficulty))
        case Treat():
            action = replace(action, care=replace(action.care, difficulty=difficulty))
        case Harm():
            action = replace(action, hazard=replace(action.hazard, margin=abs(difficulty)))
    return action, by_hand


def _any_energy(book, being, attempt, random):
    points = trials.affordable(book, being, replace(attempt, energy=()))
    return tuple(random.sample(points, min(1, len(points))))


def _any_attempt(arena, id_, random):
    attempt = Attempt(Formula("body", "action"), random.randint(-3, 3))
    return replace(attempt, energy=_any_energy(arena.book, arena.figures[id_], attempt, random))


def _any_declaration(campaign, id_, random):
    arena = FIGHTS.load(campaign, campaign.info.fight)
    being = arena.figures[id_]
    choices = {
        "difficulty": random.randint(-2, 4),
        "weapon": random.choice(sheet.arms(arena.book, being)).id,
        "stance": random.choice(["all", "single", "parry"]),
        "aim": random.choice(["", "upper", "legs", "left_arm"]),
        "pull": random.random() < 0.5,
        "range": random.choice(["point_blank", "normal", "far"]),
        "target": random.choice(arena.enemies(id_)),
        "energy": _any_energy(arena.book, being, Engagement(arena).attempt(id_), random),
    }
    chosen = dict(random.sample(list(choices.items()), 3))
    return partial(declare, campaign, arena.fight.id, [id_], **chosen)
