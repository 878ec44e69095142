"""Damage with no attacker and healing by hand: the fields of their popovers, and what they do."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import N_
from cyborg_gui.engine.fields import Number, OneOf, ShortText, Tick
from cyborg_gui.games.anarchy.play.actions import Harm
from cyborg_gui.games.anarchy.rules import limits
from cyborg_gui.games.anarchy.rules.book import Book, Monitor
from cyborg_gui.games.anarchy.rules.fighters import Fighter
from cyborg_gui.games.anarchy.wording import names

POINTS = Number[Book, Harm]("points", N_("damage"), limits.DAMAGE)
MONITOR = OneOf[Book, Harm, Monitor]("monitor", N_("Monitor"), names.MONITOR_NAMES)
PAST_ARMOUR = Tick[Book, Harm]("past_armour", N_("Armour does not count"))
CAUSE = ShortText[Book, Harm]("cause", N_("Cause"))


def proposed(fighters: Sequence[Fighter]) -> Harm:
    return Harm(tuple(each.id for each in fighters), points=0)


def action(draft: Harm) -> Harm:
    return replace(draft, cause=draft.cause.strip())


class Healing(Struct, frozen=True):
    """How many boxes are erased from each monitor."""

    physical: int = 0
    stun: int = 0

    def given_to(self, fighter: Fighter) -> Fighter:
        physical = max(0, fighter.physical - self.physical)
        return replace(fighter, physical=physical, stun=max(0, fighter.stun - self.stun))


BOXES_ERASED = tuple(
    Number[Book, Healing](key, name, limits.DAMAGE) for key, name in names.MONITOR_NAMES.items()
)
