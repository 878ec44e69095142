"""The debrief of a whole squad, as one step."""

from msgspec.structs import replace

from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.campaign.missions import MissionMoved
from cyborg_gui.campaign.records import Info, Mission, MissionStatus
from cyborg_gui.campaign.referee import Action, Reader
from cyborg_gui.core.asking import Rule
from cyborg_gui.core.language import _
from cyborg_gui.core.records import Fact, Outcome, Record
from cyborg_gui.games.cyborg.play.battlefield import load_field, squad_of
from cyborg_gui.games.cyborg.play.fights import conclude
from cyborg_gui.games.cyborg.rules.debrief import Wishes, debrief, was_paid
from cyborg_gui.games.cyborg.rules.fight import Fight
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of


def unpaid(campaign: Campaign | Reader, mission: Mission) -> list[Cyborg]:
    """Those on the mission who have not had its debrief, with any who fell on it."""
    named = [cyborg for id_ in mission.squad if (cyborg := campaign.find(Cyborg, id_))]
    return [
        cyborg
        for cyborg in named or squad_of(campaign, mission.id)
        if not was_paid(cyborg, mission.id)
        and not (cyborg.dead and cyborg.career and cyborg.career[-1].ending)
    ]


class Debrief(Action, frozen=True, tag="cyborg.debrief"):
    """It also ends the mission, and any of its fights that is running or paused."""

    mission: str
    accomplished: bool
    wishes: dict[str, Wishes] = {}

    def play(self, reader: Reader) -> Rule[Outcome]:
        book, info, mission = (
            book_of(reader),
            reader.get(Info, "info"),
            reader.get(Mission, self.mission),
        )
        squad = unpaid(reader, mission)
        records: list[Record] = []
        facts: list[Fact] = []
        for fight in reader.all(Fight):
            if fight.mission == mission.id and fight.status in ("running", "paused"):
                conclude(field := load_field(reader, fight.id))
                records += field.outcome().records
                facts += field.facts
                info = replace(info, fight="") if info.fight == fight.id else info
        for cyborg in squad:
            wishes = self.wishes.get(cyborg.id, Wishes())
            cyborg, fact = yield from debrief(
                book, cyborg, mission.id, mission.title, self.accomplished, wishes
            )
            records.append(cyborg)
            facts.append(fact)
        status: MissionStatus = "accomplished" if self.accomplished else "failed"
        if status != mission.status:
            facts.append(MissionMoved(mission.title, status))
        went = tuple(dict.fromkeys([*mission.squad, *(cyborg.id for cyborg in squad)]))
        records.append(replace(mission, status=status, squad=went))
        records.append(replace(info, mission="") if info.mission == mission.id else info)
        return Outcome(tuple(records), tuple(facts), mission=mission.id)

    def title(self, outcome: Outcome) -> str:
        return _("Debrief")
