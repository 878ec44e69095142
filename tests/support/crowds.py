"""The demo's fight and chase, brought to a given number of combatants."""

from cyborg_gui.engine import lineup
from tests.support.tour import go


def arena_in_view(gm):
    return gm.screen.tracker.arena


def start_the_chase(gm):
    encounters = gm.session.game.encounters(gm.campaign, gm.campaign.info.mission)
    go(gm, "chase", next(each.id for each in encounters if each.screen == "chase"))
    gm.press("Ctrl+Return")


def bring_to(gm, combatants):
    """Foes are taken off or added, and all the foes are standing."""
    rules = gm.session.game.rules
    arena = arena_in_view(gm)
    wanted = combatants - (len(arena.places) - len(arena.foes()))
    standing = arena.able(arena.foes())[:wanted]
    if others := [id_ for id_ in arena.foes() if id_ not in standing]:
        rules.fights.move(gm.campaign, arena.fight.id, lineup.remove, others)
    if wanted > len(standing):
        foe = rules.bestiary.everyone(gm.campaign)[0]
        rules.fights.add_foes(gm.campaign, arena.fight.id, foe, wanted - len(standing))
    gm.settle()
    assert len(arena_in_view(gm).places) == combatants
