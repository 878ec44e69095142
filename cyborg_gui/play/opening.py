"""Taking a mission up, at the hour at which its story opens."""

from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.missions import opening_time, play_mission
from cyborg_gui.story.records import Mission


def open_mission(campaign: Campaign, game: AnyGame, mission: Mission) -> None:
    """The clock is left to the GM if waiting would cost a life, or call for dice."""
    wait = opening_time(campaign, mission) - campaign.info.time
    if wait and mission.status == "planned" and not game.urgencies(campaign):
        game.rules.pass_time(campaign, wait, ())
    play_mission(campaign, mission)
