"""The history of an entry of the notebook, told from the log."""

from msgspec import Struct

from cyborg_gui.core.language import local
from cyborg_gui.engine.telling import Tone
from cyborg_gui.reports.audience import Audience
from cyborg_gui.store.log import Search
from cyborg_gui.story.records import NotebookEntry


class HistoryLine(Struct, frozen=True):
    """Lines come in the order of the log, and each says in which mission it happened."""

    mission: str
    """Its title. Empty between missions."""
    text: str
    """Plain words, not Markdown."""
    tone: Tone = "plain"


def history_of(audience: Audience, entry: NotebookEntry) -> list[HistoryLine]:
    titles = {mission.id: local(mission.title) for mission in audience.missions()}
    logged = audience.story(audience.campaign.log.latest(Search(person=entry.id)))
    return [
        HistoryLine(titles.get(each.mission, ""), audience.tell(each.fact).sentence)
        for each in logged
    ]
