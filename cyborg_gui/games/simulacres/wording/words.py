"""What this game calls the things that the shell shows."""

from cyborg_gui.core.language import N_
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.play.words import Words

WORDS = Words(
    topics={
        "fight": N_("Fights"),
        "test": N_("Tests"),
        "care": N_("Care and recovery"),
        "time": N_("Game clock"),
        "debrief": N_("Adventure points"),
        "correction": N_("Corrections"),
        "squad": N_("Party"),
    },
    turns=N_("passes"),
    span=names.span,
    closing=N_("End of the adventure"),
    round=N_("Pass {n}"),
    health_points=N_("{n} PV"),
    round_mark=N_("P{n}"),
    respite=N_(
        "The best healer standing treats each wound with the simplest kit, but risks a zone only"
        " with an even chance. Rest brings back PS by the hour and PV by the day."
    ),
    tactics=N_(
        "Nobody aims, parries or spends energy, and a blast hits one target. Surprise counts as"
        " it is set. An empty weapon is reloaded, unless another is worth more or its bearer is"
        " attacked in melee. A lasting injury is a zone, or the pool, at 0 or under."
    ),
    credit=N_(
        "The Simulacres™ system is a registered trademark of Pierre Rosenthal and is under "
        "copyright ©. Non-commercial use only."
    ),
)
