"""What this game calls the things that the shell shows."""

from cyborg_gui.core.language import N_
from cyborg_gui.play.words import Words

WORDS = Words(
    topics={
        "fight": N_("Fights"),
        "chase": N_("Chases"),
        "test": N_("Tests"),
        "time": N_("Time and poison"),
        "debrief": N_("Debriefs"),
        "correction": N_("Corrections"),
        "squad": N_("Squad"),
    },
    party=N_("Squad"),
    whole_party=N_("Whole squad"),
    bestiary=N_("Bestiary"),
    encounters=N_("Fights and chases"),
    preparations={"fight": N_("Prepare a fight"), "chase": N_("Prepare a chase")},
    emblem="visor",
    respite=N_(
        "The best healer standing treats each of the hurt, once a day. Rest heals nothing more,"
        " and poison goes on working."
    ),
    tactics=N_(
        "Bursts are whole, an empty weapon is reloaded, and a blast hits one target. A "
        "lasting injury is any result of the wound table."
    ),
)
