"""This game's screens, for the shell."""

from cyborg_gui.core.language import N_
from cyborg_gui.ui.screen import GameScreens, ScreenSpec, lazily

SCREENS = GameScreens(
    (
        ScreenSpec("squad", N_("Squad"), lazily(f"{__package__}.squad.screen", "SquadScreen")),
        ScreenSpec(
            "bestiary", N_("Bestiary"), lazily(f"{__package__}.bestiary.screen", "BestiaryScreen")
        ),
        ScreenSpec("fight", N_("Fight"), lazily(f"{__package__}.fight.screen", "FightScreen")),
    )
)
