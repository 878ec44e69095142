"""The debrief of a whole squad, as one step."""

from cyborg_gui.core.language import _
from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.records import Outcome
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules.debrief import Wishes, debrief, was_paid
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.play.action import Action, Reader
from cyborg_gui.story.records import Mission


def unpaid(campaign: Reader, mission: Mission) -> list[Cyborg]:
    """Those on the mission who have not had its debrief, with any who fell on it."""
    named = [cyborg for id_ in mission.squad if (cyborg := campaign.find(Cyborg, id_))]
    return [
        cyborg
        for cyborg in named or ROSTER.squad_of(campaign, mission.id)
        if not was_paid(cyborg, mission.id)
        and not (cyborg.dead and cyborg.career and cyborg.career[-1].ending)
    ]


class Debrief(Action, frozen=True, tag="cyborg.debrief"):
    """It also ends the mission, and any of its fights that is running or paused."""

    mission: str
    accomplished: bool
    wishes: dict[str, Wishes] = {}

    def play(self, reader: Reader) -> Rule[Outcome]:
        book = book_of(reader)
        mission = reader.get(Mission, self.mission)
        squad = unpaid(reader, mission)
        went = [cyborg.id for cyborg in squad]
        records, facts, verdict = FIGHTS.close_mission(reader, mission, self.accomplished, went)
        for cyborg in squad:
            wishes = self.wishes.get(cyborg.id, Wishes())
            cyborg, fact = yield from debrief(
                book, cyborg, mission.id, mission.title, self.accomplished, wishes
            )
            records.append(cyborg)
            facts.append(fact)
        return Outcome(tuple(records), (*facts, *verdict), mission=mission.id)

    def title(self, outcome: Outcome) -> str:
        return _("Debrief")
