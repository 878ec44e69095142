"""What each runner did in a run, for its report."""

from collections.abc import Sequence

from cyborg_gui.core.blocks import Table
from cyborg_gui.core.language import _
from cyborg_gui.engine.records import Fact
from cyborg_gui.games.anarchy.rules.attack import Attacked
from cyborg_gui.games.anarchy.rules.care import Treated
from cyborg_gui.games.anarchy.rules.damage import Harmed
from cyborg_gui.games.anarchy.rules.tests import Tested
from cyborg_gui.play.game import CharacterSummary
from cyborg_gui.reports.tally import Tally


def tally(team: Sequence[CharacterSummary], facts: Sequence[Fact]) -> Table:
    counts = Tally()
    for fact in facts:
        if isinstance(fact, Attacked):
            _count_attack(counts, fact)
        elif isinstance(fact, Harmed):
            counts.add(fact.who, "taken", fact.injury.taken)
        if isinstance(fact, Attacked | Tested | Treated) and (rolled := fact.cast) and rolled.who:
            counts.add(rolled.who, "complications", rolled.complication)
    return counts.table(
        team,
        {
            "attacks": _("Hits"),
            "dealt": _("Damage dealt"),
            "felled": _("Foes felled"),
            "taken": _("Damage taken"),
            "complications": _("Complications"),
        },
    )


def _count_attack(counts: Tally, fact: Attacked) -> None:
    for impact in fact.impacts:
        counts.attempt(fact.who, "attacks", impact.hit)
        if injury := impact.injury:
            counts.add(fact.who, "dealt", injury.taken)
            counts.add(impact.target, "taken", injury.taken)
            if injury.states:
                counts.fell(fact.who, impact.target)
