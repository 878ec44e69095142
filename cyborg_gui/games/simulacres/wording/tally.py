"""What each hero did in an adventure, for its report."""

from collections.abc import Sequence

from cyborg_gui.core.blocks import Table
from cyborg_gui.core.language import _
from cyborg_gui.engine.records import Fact
from cyborg_gui.games.simulacres.rules.care import Treated
from cyborg_gui.games.simulacres.rules.contests import Duelled, Resisted, Tested
from cyborg_gui.games.simulacres.rules.damage import Blow, Harmed
from cyborg_gui.games.simulacres.rules.passes import Exchanged
from cyborg_gui.games.simulacres.rules.surprise import Sensed
from cyborg_gui.play.game import CharacterSummary
from cyborg_gui.reports.tally import Tally


def tally(party: Sequence[CharacterSummary], facts: Sequence[Fact]) -> Table:
    counts = Tally()
    for fact in facts:
        if isinstance(fact, Exchanged):
            for blow in fact.blows:
                _count_blow(counts, blow)
        elif isinstance(fact, Harmed):
            _count_blow(counts, fact.blow)
        elif isinstance(fact, Tested | Sensed):
            counts.attempt(fact.trial.who, "tests", fact.trial.result.success)
        elif isinstance(fact, Duelled | Resisted | Treated):
            for trial in fact.trials:
                counts.attempt(trial.who, "tests", trial.result.success)
    return counts.table(
        party,
        {
            "blows": _("Blows landed"),
            "dealt": _("PV dealt"),
            "felled": _("Foes felled"),
            "taken": _("PV lost"),
            "tests": _("Tests passed"),
        },
    )


def _count_blow(counts: Tally, blow: Blow) -> None:
    counts.add(blow.target, "taken", blow.pv)
    if blow.by:
        counts.add(blow.by, "blows")
        counts.add(blow.by, "dealt", blow.pv)
        if "dead" in blow.aftermath.states or "unconscious" in blow.aftermath.states:
            counts.fell(blow.by, blow.target)
