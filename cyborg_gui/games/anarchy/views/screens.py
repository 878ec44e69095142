"""This game's screens, for the shell."""

from functools import partial

from cyborg_gui.core.language import N_
from cyborg_gui.games.anarchy.presenters.cards import npc_card
from cyborg_gui.ui.widgets.screen import GameScreens, screen_in

_screen = partial(screen_in, __package__)

SCREENS = GameScreens(
    screens=(
        _screen("squad", N_("Team"), "team.screen", "TeamScreen"),
        _screen("tests", N_("Tests"), "tests", "TestsScreen", "dice"),
        _screen("bestiary", N_("NPCs"), "npcs", "NpcScreen", "bust"),
        _screen("fight", N_("Fight"), "fight.screen", "FightScreen"),
    ),
    encounters={"fight": N_("Prepare a fight")},
    closing=_screen("debrief", N_("End of the run"), "team.run_screen", "RunScreen"),
    catch_up=_screen(
        "catch_up", N_("Catch up from paper"), "team.catch_up_screen", "CatchUpScreen"
    ),
    material=_screen("material", N_("Your material"), "material", "MaterialScreen"),
    foe_card=npc_card,
)
