"""Each ruling, with its options and the reason for its default."""

from functools import partial

from cyborg_gui.core.language import N_
from cyborg_gui.games.simulacres.rules.book import Rulings
from cyborg_gui.play.rulings import switch_of

_switch = partial(switch_of, Rulings())

SETTING = _switch(
    "setting",
    N_("Setting"),
    N_(
        "It shortens the lists of talents, weapons, armour, kits, professions and NPCs, and "
        "flavours what is drawn at random. Nobody loses anything, and the rest stays under "
        "“Other settings”. Each entry’s settings are our suggestion: change them in Your material."
    ),
    none=N_("all settings"),
    fantasy=N_("medieval fantasy"),
    swashbuckling=N_("swashbuckling"),
    twenties=N_("1920s, horror"),
    contemporary=N_("present day"),
    science_fiction=N_("science fiction"),
)
SWITCHES = (
    SETTING,
    _switch(
        "criticals",
        N_("Critical successes and failures"),
        N_("The book offers both or neither, and its later rules rely on them."),
        on=N_("are played"),
        off=N_("are not: no roll is special"),
    ),
    _switch(
        "wounds",
        N_("A character’s life points"),
        N_(
            "The book treats and heals each zone apart. Changing this sets aside the present "
            "wounds: each sheet lists them, for you to enter again."
        ),
        zones=N_("go by zone"),
        pooled=N_("are one pool"),
    ),
    _switch(
        "empty_pool",
        N_("A pool at 0 PV"),
        N_("Version 7 says death in its text, and coma on one of its sheets."),
        dead=N_("is death"),
        coma=N_("is a coma, with death under 0"),
    ),
    _switch(
        "range_damage",
        N_("Range and damage"),
        N_("Version 7 shifts them, and our excerpt of the book stops short of it."),
        shifts=N_("range shifts the columns"),
        fixed=N_("the columns stay"),
    ),
)
