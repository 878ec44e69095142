"""What a game calls the things that the shell shows."""

from collections.abc import Callable

from msgspec import Struct

from cyborg_gui.core.language import N_
from cyborg_gui.engine.time_in_words import span_in_words


class Words(Struct, frozen=True):
    """What this game calls the things that the shell shows. None is translated yet."""

    party: str = N_("Party")
    whole_party: str = N_("Everyone")
    encounters: str = N_("Fights")
    closing: str = N_("Debrief")
    round: str = N_("Round {n}")
    round_mark: str = N_("R{n}")
    turns: str = N_("turns")
    """The smallest unit of the game clock."""
    span: Callable[[int], str] = span_in_words
    tactics: str = ""
    """What a forecast assumes of this game's own rules."""
    credit: str = ""
    """What the owners of the game ask for, in the About box and on paper."""
