"""Anarchy's actions that ask for dice, and what may change while they wait."""

from msgspec.structs import replace

from cyborg_gui.games.anarchy.play.actions import Attack, Harm
from cyborg_gui.games.anarchy.rules import orders


def set_the_stage(campaign, random):
    pass


def any_action(campaign, arena, random):
    actor = random.choice(arena.able(arena.places))
    attack = Attack(arena.fight.id, orders.usual_order(arena, [actor]))
    return random.choice([attack, attack, Harm((actor,), random.randint(1, 6))])


def any_change(campaign, action, random):
    """The action with other arguments, and what is done to the campaign."""
    if not isinstance(action, Attack):
        return action, lambda: None
    key = random.choice(["modifier", "defence_modifier"])
    order = replace(action.order, chosen=action.order.chosen | {key: random.randint(-2, 3)})
    return replace(action, order=order), lambda: None
