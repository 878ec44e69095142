"""What a game calls the things that the shell shows."""

from collections.abc import Callable, Mapping

from msgspec import Struct, field

from cyborg_gui.core.language import N_
from cyborg_gui.engine.time_in_words import span_in_words


class Words(Struct, frozen=True):
    """What this game calls the things that the shell shows. None is translated yet."""

    topics: Mapping[str, str]
    """This game's kinds of log entry, each with its label."""
    emblem: str = "bust"
    """The icon of a character with no portrait."""
    party: str = N_("Party")
    whole_party: str = N_("Everyone")
    bestiary: str = N_("NPCs")
    preparations: Mapping[str, str] = field(
        default_factory=lambda: {"fight": N_("Prepare a fight")}
    )
    """The screens whose encounters can be prepared, each with its invitation."""
    encounters: str = N_("Fights")
    closing: str = N_("Debrief")
    round: str = N_("Round {n}")
    clock_caveat: str = ""
    """What moving the clock does not do for those whose time is running out."""
    round_mark: str = N_("R{n}")
    health_points: str = N_("{n} health")
    """What an event counts of a figure's health."""
    turns: str = N_("turns")
    """The smallest unit of the game clock."""
    span: Callable[[int], str] = span_in_words
    tactics: str = ""
    """What a forecast assumes of this game's own rules."""
    respite: str = ""
    """What a mission's forecast assumes of care and rest."""
    credit: str = ""
    """What the owners of the game ask for, in the About box and on paper."""
