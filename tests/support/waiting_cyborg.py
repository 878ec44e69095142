"""Cyborg's actions that ask for dice, and what may change while they wait."""

from msgspec.structs import replace

from cyborg_gui.games.cyborg.play import moves
from cyborg_gui.games.cyborg.play.actions import Attack, Check, Drive, FirstAid, Harm
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.rules import chase, orders, sheet
from cyborg_gui.games.cyborg.rules.harm import Hazard
from cyborg_gui.games.cyborg.wording.chases import MANOEUVRES
from cyborg_gui.games.cyborg.wording.names import DAMAGE_TYPES
from tests.support.cyborg import Skirmish


def set_the_stage(campaign, random):
    """One time in three, a chase in place of the demo's fight."""
    if random.random() < 1 / 3:
        Skirmish(campaign, is_chase=True, guard=2)


def any_action(campaign, arena, random):
    able = arena.able(arena.places)
    actor = random.choice(able)
    some = tuple(random.sample(able, 2))
    actions = [
        Check(some, random.choice(["spot", "speed"]), fight=arena.fight.id),
        Harm(some, Hazard(random.choice(list(DAMAGE_TYPES)), points=random.randint(1, 40))),
        FirstAid(actor, some[0]),
        *[_attack(arena, actor, random)] * 6,
    ]
    if arena.fight.chase and chase.is_ready(arena):
        side = arena.places[actor].side
        manoeuvre = random.choice([None, *MANOEUVRES])
        actions += [Drive(arena.fight.id), Drive(arena.fight.id, side, manoeuvre)] * 3
    return random.choice(actions)


def _attack(arena, actor, random):
    attackers = arena.alike(actor) if random.random() < 0.3 else [actor]
    weapon = random.choice(sheet.attacks(arena.book, arena.figures[actor]))
    targets = tuple(random.sample(arena.enemies(actor), random.choice([1, 1, 2])))
    order = orders.usual_order(arena, attackers)
    order = replace(order, targets=targets, weapon=weapon.id, rounds=weapon.rate)
    return Attack(arena.fight.id, order)


def any_change(campaign, action, random):
    """The action with other arguments, and what is done to the campaign."""
    if isinstance(action, Check):
        return replace(action, modifier=random.randint(-30, 30)), lambda: None
    if not isinstance(action, Attack):
        return action, lambda: None
    order = action.order
    target = FIGHTS.figure(campaign, order.targets[0])
    rearmed = _attack(FIGHTS.load(campaign, action.fight), order.attackers[0], random).order
    modified = replace(order, modifiers={"free": random.randint(-40, 40)})
    return random.choice(
        [
            (replace(action, order=modified), lambda: None),
            (replace(action, order=replace(rearmed, attackers=order.attackers)), lambda: None),
            (action, lambda: moves.set_lasting(campaign, action.fight, order, "cover", -15)),
            (action, lambda: MANUAL_EDITS.correct(campaign, replace(target, health=2))),
        ]
    )
