"""What the story of a run keeps of this game's facts."""

from collections.abc import Iterator

from cyborg_gui.core.language import _, enumerated, local
from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.engine.turning_points import (
    Deed,
    Fell,
    Standing,
    Struck,
    TurningPoint,
    ambush,
)
from cyborg_gui.games.anarchy.rules.attack import Attacked
from cyborg_gui.games.anarchy.rules.book import MONITORS
from cyborg_gui.games.anarchy.rules.care import Mended, Regained, Treated
from cyborg_gui.games.anarchy.rules.counterspell import Counterspell
from cyborg_gui.games.anarchy.rules.damage import Bled, Harmed, Injury
from cyborg_gui.games.anarchy.rules.deeds import Did
from cyborg_gui.games.anarchy.rules.escape import Escaped
from cyborg_gui.games.anarchy.rules.spirits import Summoned
from cyborg_gui.games.anarchy.rules.turns import Ambushed
from cyborg_gui.games.anarchy.wording import names


def turning_points(fact: Fact) -> Iterator[TurningPoint]:
    match fact:
        case Attacked(counter=Counterspell(cancels=True, cast=roll)) if roll.who:
            yield Deed(roll.who, _("counters a spell cast by {name}", name=local(fact.who.name)))
        case Summoned() if fact.spirit:
            yield Deed(fact.who, _("summons a spirit"))
        case Attacked():
            for impact in fact.impacts:
                if impact.held:
                    yield Deed(fact.who, _("pins down {name}", name=local(impact.target.name)))
                if impact.injury:
                    yield from _injury(impact.target, fact.who, impact.injury)
        case Harmed():
            yield from _injury(fact.who, None, fact.injury, fact.cause)
        case Bled(dead=True) if fact.cast.who:
            yield Fell(fact.cast.who, "dead")
        case Did(deed="stabilise"):
            yield Deed(fact.who, _("pulls through"))
        case Treated(need="stabilise", success=True) if fact.cast.who:
            yield Deed(fact.cast.who, _("stabilises {name}", name=local(fact.patient.name)))
        case Treated() | Mended() if fact.regained:
            yield from _recovery(fact.patient, fact.regained)
        case Escaped(way="break_free", free=True):
            yield Deed(fact.who, _("breaks free"))
        case Ambushed() if fact.surprised:
            yield ambush(fact.surprised)


def _recovery(who: Who, regained: Regained) -> Iterator[TurningPoint]:
    if regained.back_up:
        yield Deed(who, _("gets back up"))


def _injury(who: Who, by: Who | None, injury: Injury, cause: Text = "") -> Iterator[TurningPoint]:
    if by and injury.taken:
        yield Struck(who, by)
    tracks = zip(MONITORS, (injury.physical, injury.stun), strict=True)
    in_all = [names.damage(taken, key) for key, (taken, _most) in tracks if taken]
    if in_all:  # As on its card: the boxes that are taken.
        yield Standing(who, _("with {damage}", damage=enumerated(in_all)))
    if "dead" in injury.states:
        yield Fell(who, "dead", by, cause)
    elif "dying" in injury.states:
        yield Fell(who, "dying", by, cause)
    elif injury.states:  # A machine is never said to die.
        yield Fell(who, "down", by)
