"""What the story of a mission keeps of this game's facts."""

from collections.abc import Iterator, Sequence

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import number
from cyborg_gui.engine.lineup import Finish
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.engine.turning_points import (
    Closed,
    Deed,
    Fall,
    Fell,
    Maimed,
    Opened,
    Remark,
    Standing,
    Struck,
    TurningPoint,
    body_parts,
)
from cyborg_gui.games.cyborg.rules.attack import Attacked
from cyborg_gui.games.cyborg.rules.chase import ChaseSet
from cyborg_gui.games.cyborg.rules.corrections import Corrected
from cyborg_gui.games.cyborg.rules.debrief import Debriefed
from cyborg_gui.games.cyborg.rules.fight import CYBORGS
from cyborg_gui.games.cyborg.rules.fighters import STILL_ACTING
from cyborg_gui.games.cyborg.rules.harm import Harmed, Healed
from cyborg_gui.games.cyborg.rules.poison import Dosed, PoisonStruck
from cyborg_gui.games.cyborg.rules.turns import Fate, FightBegan, FightEnded, Ticked
from cyborg_gui.games.cyborg.rules.vehicles import Crashed
from cyborg_gui.games.cyborg.rules.wounds import Injury
from cyborg_gui.games.cyborg.wording.careers import rank_name
from cyborg_gui.games.cyborg.wording.tally import injuries_in

_WOUNDS = {
    "severed": (N_("loses {part}"), N_("severs {part}")),
    "pierced": (N_("has {part} pierced"), N_("pierces {part}")),
    "burnt": (N_("has {part} burnt"), N_("burns {part}")),
    "broken": (N_("has {part} broken"), N_("breaks {part}")),
    "crushed": (N_("has {part} crushed"), N_("crushes {part}")),
}
"""As it is suffered, then as it is dealt."""


def turning_points(fact: Fact) -> Iterator[TurningPoint]:
    match fact:
        case FightBegan():
            yield Opened()
        case FightEnded():
            yield from (_standing(fate.who, fate.health) for fate in fact.fates)
            yield Closed(fact.winner, _finishes(fact.fates))
        case ChaseSet(event="began"):
            yield Opened(fact.pursuer)
        case ChaseSet(event="on_foot"):
            yield Remark(_("The chase goes on, on foot."))
        case ChaseSet(event="ended"):
            yield Closed(None, _finishes(fact.fates), _end_of_chase(fact))
        case Crashed():
            words = _("A vehicle is wrecked ({name}).") if fact.wrecked else _("A crash ({name}).")
            yield Remark(words.format(name=local(fact.vehicle)))
        case Dosed():
            yield Deed(fact.who, _dose(fact))
        case Ticked(turns_left=0):
            yield Fell(fact.who, "dead", cause=_("suffocation"))
        case Healed():
            yield _standing(fact.who, fact.health)
        case Corrected():
            yield from _set_by_hand(fact)
        case Debriefed():
            yield from _debrief(fact)
    by = fact.attacker if isinstance(fact, Attacked) else None
    for who, injury in injuries_in(fact):
        yield from _injury(who, by, injury, _cause(fact))


def _cause(fact: Fact) -> str:
    match fact:
        case Harmed():
            return fact.hazard.cause
        case PoisonStruck():
            return _("poison")
        case Crashed():
            return _("a crash")
    return ""


def _standing(who: Who, health: int) -> Standing:
    return Standing(who, _("at {n} health", n=number(health)))


def _finishes(fates: Sequence[Fate]) -> tuple[Finish, ...]:
    return tuple(Finish(fate.who, fate.final_state) for fate in fates)


def _end_of_chase(fact: ChaseSet) -> str:
    pursuing = fact.pursuer.id == CYBORGS
    if fact.gap == "caught":
        return _("The party catches up with its quarry.") if pursuing else _("The party is caught.")
    if fact.gap == "escaped":
        return _("The quarry gets away.") if pursuing else _("The party shakes off its pursuers.")
    return ""


def _dose(fact: Dosed) -> str:
    """The players are not told which poison."""
    words = _("takes an antidote") if fact.antidote else _("is poisoned")
    return f"{words} ({local(fact.poison)})" if fact.poison else words


def _fall(states: Sequence[str]) -> Fall | None:
    if "dead" in states or "eliminated" in states:
        return "dead"
    if "dying" in states:
        return "dying"
    return None if STILL_ACTING.issuperset(states) else "down"


def _injury(who: Who, by: Who | None, injury: Injury, cause: str) -> Iterator[TurningPoint]:
    if by and injury.damage:
        yield Struck(who, by)
    yield _standing(who, injury.health)
    if wound := _lost_limb(who, by, injury):
        yield wound
    if fall := _fall(injury.states):
        # Whoever has just lost a limb faints from it: there is no second blow to tell.
        yield Fell(who, fall, None if wound else by, cause)


def _lost_limb(who: Who, by: Who | None, injury: Injury) -> Maimed | None:
    place = injury.location
    if not (place and injury.wound and place.role == "limb"):
        return None
    part = body_parts().get(place.id, "") if injury.humanoid else ""
    return Maimed(who, part or _("a limb"), *_WOUNDS[injury.wound], by)


def _set_by_hand(fact: Corrected) -> Iterator[TurningPoint]:
    for change in fact.differences:
        if change.field == "health" and isinstance(change.after, int):
            yield _standing(fact.who, change.after)
    gained = [each.key for each in fact.differences if each.field == "state" and each.after]
    if fall := _fall(gained):
        yield Fell(fact.who, fall)


def _debrief(fact: Debriefed) -> Iterator[TurningPoint]:
    if fact.chapter.ending not in (None, "fallen"):  # A death in the field was told there.
        yield Fell(fact.who, "dead")
    if fact.promoted:
        yield Deed(fact.who, _("earns a promotion ({rank})", rank=rank_name(fact.promoted.rank)))
