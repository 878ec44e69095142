"""Each ruling, with its options and the reason for its default."""

from functools import partial

from cyborg_gui.core.language import N_
from cyborg_gui.games.cyborg.rules.book import Rulings
from cyborg_gui.play.rulings import switch_of

_switch = partial(switch_of, Rulings())

SWITCHES = (
    _switch(
        "misprint",
        N_("Factor D against resistance 3"),
        N_("One formula gives all 241 other cells, so the printed 2 looks like a slip of the pen."),
        corrected=N_("deals 5"),
        printed=N_("deals 2, as printed"),
    ),
    _switch(
        "stat_test_tie",
        N_("A D20 equal to the stat"),
        N_("The book’s only example is not a tie, and all its other rolls succeed on equal."),
        succeeds=N_("succeeds"),
        fails=N_("fails"),
    ),
    _switch(
        "untrained_skills",
        N_("A skill that is not owned"),
        N_("Otherwise few squads could drive a car, dress a wound or notice a clue."),
        base=N_("is used at its base"),
        unusable=N_("cannot be used"),
    ),
    _switch(
        "dodge_cap",
        N_("The 40 % cap on dodge"),
        N_("The book sets the cap and never lifts it."),
        always=N_("holds for life"),
        creation=N_("only holds at creation"),
    ),
    _switch(
        "pierced_limb",
        N_("A pierced limb"),
        N_("The book only sends lost limbs to the operating table."),
        heals=N_("heals at the debrief"),
        surgery=N_("needs surgery"),
    ),
    _switch(
        "reload",
        N_("Reloading"),
        N_("The book does not say, and a magazine would mean nothing if it were free."),
        action=N_("takes the action"),
        free=N_("is free"),
    ),
    _switch(
        "failed_driving",
        N_("A failed driving roll"),
        N_("The book leaves the choice to the GM."),
        ask=N_("asks the GM"),
        slip=N_("is a slip"),
        accident=N_("is an accident"),
    ),
    _switch(
        "poison_resistance",
        N_("Resistance to poison"),
        N_("Everywhere else in the book, “health” is what is left of it."),
        current=N_("follows current health"),
        maximum=N_("follows maximum health"),
    ),
)
