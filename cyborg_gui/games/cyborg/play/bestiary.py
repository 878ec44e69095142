"""This game's catalogue of foes."""

from cyborg_gui.core.language import N_
from cyborg_gui.core.text import Text
from cyborg_gui.games.cyborg.rules.book import STATS, Weapon
from cyborg_gui.games.cyborg.rules.fighters import Foe
from cyborg_gui.games.cyborg.tables import shipped_foes
from cyborg_gui.play.bestiary import Bestiary
from cyborg_gui.play.material import named


def blank_weapon(natural: bool) -> Weapon:
    name = named(N_("Claws") if natural else N_("New weapon"))
    return Weapon(
        "attack", name, "melee", "K", "tearing", chance=50 if natural else None, natural=natural
    )


def _blank(id_: str, name: Text) -> Foe:
    return Foe(
        id=id_,
        name=name,
        stats=dict.fromkeys(STATS, 10),
        health=20,
        max_health=20,
        resistance=3,
        dodge=20,
        weapons=(blank_weapon(natural=True),),
    )


BESTIARY = Bestiary(Foe, shipped_foes, _blank)
