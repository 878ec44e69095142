"""Each ruling, with its options and the reason for its default."""

from functools import partial

from cyborg_gui.core.language import N_
from cyborg_gui.games.anarchy.rules.book import Rulings
from cyborg_gui.play.rulings import switch_of

_switch = partial(switch_of, Rulings())

SWITCHES = (
    _switch(
        "armour_dice",
        N_("The dice of armour"),
        N_("Armour cannot take more points than it has."),
        absorbable=N_("the lesser of damage and armour"),
        every_point=N_("one for each point of damage"),
    ),
    _switch(
        "zero_hits",
        N_("0 successes against 0"),
        N_("The chapter only asks for as many as the other side."),
        succeeds=N_("succeeds"),
        fails=N_("fails"),
    ),
    _switch(
        "defence_penalty",
        N_("The penalty for repeated defences"),
        N_("The chapter lets it grow without an end."),
        uncapped=N_("comes after the cap of 5"),
        capped=N_("counts toward the cap"),
    ),
    _switch(
        "crossbow_long",
        N_("A crossbow past 100 m"),
        N_("The table gives it 180 m, but no long band."),
        forbidden=N_("cannot shoot"),
        allowed=N_("shoots at −4, up to 180 m"),
    ),
)
