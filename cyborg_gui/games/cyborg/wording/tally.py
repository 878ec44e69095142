"""What each cyborg did in a mission, for its report."""

from collections.abc import Iterator, Sequence

from cyborg_gui.core.blocks import Table
from cyborg_gui.core.language import _
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.games.cyborg.rules.attack import Attacked
from cyborg_gui.games.cyborg.rules.checks import Tested
from cyborg_gui.games.cyborg.rules.first_aid import Treated
from cyborg_gui.games.cyborg.rules.harm import Harmed
from cyborg_gui.games.cyborg.rules.poison import PoisonStruck
from cyborg_gui.games.cyborg.rules.vehicles import Crashed, ShotAtVehicle
from cyborg_gui.games.cyborg.rules.wounds import Injury
from cyborg_gui.play.game import CharacterSummary
from cyborg_gui.reports.tally import Tally


def tally(squad: Sequence[CharacterSummary], facts: Sequence[Fact]) -> Table:
    counts = Tally()
    for fact in facts:
        for victim, injury in injuries_in(fact):
            counts.add(victim, "taken", injury.damage)
            counts.add(victim, "wounds", injury.wound is not None)
            if isinstance(fact, Attacked):
                counts.add(fact.attacker, "dealt", injury.damage)
                if "dead" in injury.states or "out" in injury.states:
                    counts.fell(fact.attacker, victim)
        if isinstance(fact, Attacked | ShotAtVehicle):
            for shot in fact.shots:
                counts.attempt(fact.attacker, "attacks", shot.hit)
        if isinstance(fact, ShotAtVehicle):
            counts.add(fact.attacker, "dealt", sum(fact.damage))
        elif isinstance(fact, Tested):
            counts.attempt(fact.who, "tests", fact.success)
        elif isinstance(fact, Treated):
            counts.attempt(fact.healer, "tests", fact.roll.success)
    return counts.table(
        squad,
        {
            "attacks": _("Hits"),
            "dealt": _("Damage dealt"),
            "felled": _("Kills"),
            "taken": _("Damage taken"),
            "wounds": _("Wounds"),
            "tests": _("Tests passed"),
        },
    )


def injuries_in(fact: Fact) -> Iterator[tuple[Who, Injury]]:
    if isinstance(fact, Attacked):
        blows = (blow for shot in fact.shots for blow in shot.blows)
        yield from ((blow.target, blow.injury) for blow in blows if blow.injury)
    elif isinstance(fact, Crashed):
        yield from ((jolt.who, jolt.injury) for jolt in fact.jolts if jolt.injury)
    elif isinstance(fact, PoisonStruck):
        yield from ((fact.who, strike.injury) for strike in fact.strikes)
    elif isinstance(fact, Harmed):
        yield fact.who, fact.injury
