"""This game's screens, for the shell."""

from functools import partial

from cyborg_gui.core.language import N_
from cyborg_gui.games.cyborg.presenters.catalogue import foe_card
from cyborg_gui.play.game import deferred
from cyborg_gui.ui.widgets.screen import GameScreens, screen_in

_screen = partial(screen_in, __package__)

SCREENS = GameScreens(
    screens=(
        _screen("squad", N_("Squad"), "squad.screen", "SquadScreen"),
        _screen("bestiary", N_("Bestiary"), "bestiary.screen", "BestiaryScreen"),
        _screen("fight", N_("Fight"), "fight.screen", "FightScreen"),
        _screen("chase", N_("Chase"), "chase.screen", "ChaseScreen"),
    ),
    encounters={"fight": N_("Prepare a fight"), "chase": N_("Prepare a chase")},
    closing=_screen("debrief", N_("Debrief"), "squad.debrief_screen", "DebriefScreen"),
    catch_up=_screen(
        "catch_up", N_("Catch up from paper"), "squad.catch_up_screen", "CatchUpScreen"
    ),
    material=_screen("material", N_("Your material"), "material.screen", "MaterialScreen"),
    foe_card=foe_card,
    players_look=deferred(__package__, "scanner", "Scanner"),
)
