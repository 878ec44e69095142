"""What this game calls the things that the shell shows."""

from cyborg_gui.core.language import N_
from cyborg_gui.play.words import Words

WORDS = Words(
    topics={
        "fight": N_("Fights"),
        "test": N_("Tests"),
        "points": N_("Anarchy points"),
        "time": N_("Game clock"),
        "debrief": N_("End of the run"),
        "correction": N_("Corrections"),
        "squad": N_("Team"),
    },
    party=N_("Team"),
    closing=N_("End of the run"),
    round=N_("Turn {n}"),
    health_points=N_("{n} free boxes"),
    round_mark=N_("T{n}"),
    clock_caveat=N_(
        "Rest does nothing for the dying, and the clock asks them for no test: stabilise them, or "
        "roll one for each turn on their sheet."
    ),
    respite=N_(
        "The best healer standing stabilises the dying, treats the worse monitor and repairs "
        "armour. Rest heals at the pace of your material. Each fight costs a spirit a service."
    ),
    tactics=N_(
        "Distances stay as set, and melee is always in reach. Nobody spends Edge or Anarchy "
        "points. A lasting injury is being left dying."
    ),
    credit=N_(
        "Unofficial fan work. Shadowrun is a trademark of The Topps Company, Inc. Not "
        "affiliated with or endorsed by Topps, Catalyst Game Labs or Black Book Éditions."
    ),
)
