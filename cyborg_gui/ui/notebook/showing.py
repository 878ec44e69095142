"""Showing an entry to the players: on their screen, or else over the whole window, to be turned."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import local
from cyborg_gui.core.text import joined_paragraphs
from cyborg_gui.reports.audience import Players
from cyborg_gui.story.notebook import meet
from cyborg_gui.story.records import MissionPart, NotebookEntry
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.handout import show_handout


def show_to_players(session: Session, anchor: QWidget, entry: NotebookEntry) -> None:
    campaign = session.campaign
    meet(campaign, entry)
    entry = campaign.get(NotebookEntry, entry.id)
    if session.players and session.players_watch:
        session.players.show_entry(entry)
        session.exhibited.emit(local(entry.name))
    elif known := Players(campaign, session.game).may_know(entry):
        text = joined_paragraphs(known.text, *(each.text for each in known.revealed))
        handout = MissionPart(known.id, "handout", known.name, text, picture=known.picture)
        show_handout(anchor, campaign, handout)
