"""This game's screens, for the shell."""

from cyborg_gui.core.language import N_
from cyborg_gui.ui.screen import GameScreens, ScreenSpec, lazily

SCREENS = GameScreens(
    screens=(
        ScreenSpec("squad", N_("Squad"), lazily(f"{__package__}.squad.screen", "SquadScreen")),
        ScreenSpec(
            "bestiary", N_("Bestiary"), lazily(f"{__package__}.bestiary.screen", "BestiaryScreen")
        ),
        ScreenSpec("fight", N_("Fight"), lazily(f"{__package__}.fight.screen", "FightScreen")),
        ScreenSpec("chase", N_("Chase"), lazily(f"{__package__}.chase.screen", "ChaseScreen")),
    ),
    encounters={"fight": N_("Prepare a fight"), "chase": N_("Prepare a chase")},
    closing=ScreenSpec(
        "debrief", N_("Debrief"), lazily(f"{__package__}.squad.debrief_screen", "DebriefScreen")
    ),
    catch_up=ScreenSpec(
        "catch_up",
        N_("Catch up from paper"),
        lazily(f"{__package__}.squad.catch_up_screen", "CatchUpScreen"),
    ),
    material=ScreenSpec(
        "material", N_("Your material"), lazily(f"{__package__}.material.screen", "MaterialScreen")
    ),
)
