"""A person made up in mid-scene."""

from cyborg_gui.engine.dice import Dice
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.notebook import add_entry, blank_entry
from cyborg_gui.story.records import Mission, NotebookEntry


def invent_person(
    campaign: Campaign,
    game: AnyGame,
    dice: Dice,
    mission: Mission | None = None,
    scene_id: str = "",
) -> NotebookEntry:
    entry = blank_entry("person")
    add_entry(campaign, entry, mission, scene_id)
    return entry
