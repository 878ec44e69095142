"""Leaving a mission: for its debrief, or for another one."""

from cyborg_gui.story.records import Mission, MissionPart
from cyborg_gui.ui.destinations import ScreenId
from tests.support.eventful import stock_eventful_mission


def test_another_mission_pauses_the_fight_and_its_last_scene_leads_to_the_debrief(gm):
    gm.start(demo=True)
    campaign = gm.campaign
    fights = gm.session.game.rules.fights
    _mission, fight, _guard, _wave = stock_eventful_mission(campaign)
    fights.play(campaign, fight.id)
    with campaign.change(lambda: "Set up") as change:
        change.put(Mission("next", "Next", parts=(MissionPart("end", "scene", "End", "Rain."),)))
    gm.session.go(ScreenId.MISSIONS, "next")
    gm.settle()
    gm.click("Play this mission")
    assert (campaign.info.fight, campaign.get(fights.kind, fight.id).status) == ("", "paused")
    assert "is still under way" in gm.message
    gm.click("End the mission: Debrief")
    assert type(gm.screen).__name__ == "DebriefScreen"
    campaign.undo()
    assert campaign.info.fight == fight.id
