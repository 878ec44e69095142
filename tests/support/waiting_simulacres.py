"""SimulacreS's actions that ask for dice, and what may change while they wait."""

from functools import partial

from cyborg_gui.games.simulacres.play.actions import PlayExchanges
from cyborg_gui.games.simulacres.play.fights import declare


def set_the_stage(campaign, random):
    pass


def any_action(campaign, arena, random):
    return PlayExchanges(arena.fight.id)


def any_change(campaign, action, random):
    """The action with other arguments, and what is done to the campaign."""
    from cyborg_gui.games.simulacres.play.fights import FIGHTS

    fighter = random.choice(list(FIGHTS.load(campaign, action.fight).places))
    difficulty = random.randint(-2, 2)
    return action, partial(declare, campaign, action.fight, [fighter], difficulty=difficulty)
