"""The forecast of a whole mission, at the window."""

from cyborg_gui.story import missions
from cyborg_gui.story.records import Mission
from tests.support.forecast import Party
from tests.support.tour import go


def test_it_is_reached_from_the_mission_and_its_briefing_and_follows_the_choices(gm, campaign):
    party = Party("cyborg", campaign=campaign)
    easy, deadly = party.prepare(1), party.prepare(15)
    [mission] = campaign.all(Mission)
    missions.play_mission(campaign, mission)
    missions.edit_mission(campaign, mission.id, "briefing", "Hold the gate.")
    campaign.close()
    gm.start(campaign.path)
    go(gm, "scene")
    gm.click("Forecast the mission")
    screen = gm.screen
    gm.qtbot.waitUntil(lambda: "%" in screen.odds.value.text(), timeout=30_000)
    gm.click("Stop")
    assert gm.button("Start again")
    assert "at “15 Guards”" in screen.verdict.text()
    assert screen.cards[deadly].meters[1].share > 0.9
    assert screen.cards[deadly].care.isVisible() and not screen.cards[easy].care.isVisible()

    gm.click(screen.cards[deadly].up)
    assert list(screen.cards) == [deadly, easy] and screen.cards[deadly].down.hasFocus()
    gm.choose(screen.cards[easy].care, "A night’s rest")
    assert screen.presenter.legs[1].care == "night"
    gm.click("In the order of the scenes")
    gm.click(screen.cards[deadly].tick)
    gm.click("Back to the mission")
    gm.click("Forecast the mission")
    gm.qtbot.waitUntil(lambda: "%" in screen.odds.value.text(), timeout=30_000)
    assert screen.verdict.text() == "The party won every fight, each time."
