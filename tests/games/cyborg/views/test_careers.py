from PySide6.QtWidgets import QAbstractButton

from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.story import missions
from tests.support.cyborg import recruit


def on_a_mission(gm, campaign, *cyborgs):
    ROSTER.enlist(campaign, cyborgs)
    missions.add_mission(campaign, tuple(cyborg.id for cyborg in cyborgs))
    gm.start(campaign.path).press("F7")


def test_a_plain_debrief_takes_two_clicks_and_is_not_offered_twice(gm, campaign):
    on_a_mission(gm, campaign, recruit(health=3), recruit("Véga"))
    gm.click("Debrief")
    gm.click("Mission accomplished")
    assert gm.clicks == 2 and [cyborg.missions for cyborg in gm.campaign.all(Cyborg)] == [1, 1]
    assert "before\nafter" in gm.words()
    assert "Mission accomplished" not in [each.text() for each in gm.visible(QAbstractButton)]


def test_the_end_of_careers_and_the_memorial(gm, campaign):
    squad = recruit("Old", missions=24), recruit("Bold", missions=22), recruit("Shiba", missions=21)
    on_a_mission(gm, campaign, *squad)
    gm.click("Debrief")
    assert "1 mission left before its elimination" in gm.words()
    gm.click("A suicide mission")
    gm.click("Mission accomplished")
    followers = gm.named(Cyborg, "Shiba").followers
    gm.click(
        f"Make the sheet{'s' * (followers > 1)} of {followers} follower{'s' * (followers > 1)}"
    )
    assert len(gm.campaign.all(Cyborg)) == 3 + followers and "Make the sheet" not in gm.words()
    gm.click("Squad")
    gm.click("Memorial")
    stones = gm.screen.memorial.list
    old, bold = (stones.model().index(row, 0) for row in range(2))
    assert "Eliminated by its makers" in old.data() and "Gave its life" in bold.data()
    gm.click(stones.viewport(), stones.visualRect(bold).center())
    assert gm.screen.sheet.head.name.text() == "Bold"


def test_the_wizard_makes_a_veteran_with_typed_dice_and_choices(gm, campaign):
    gm.start(campaign.path).click("New cyborg")
    gm.fill("Missions behind it, for a veteran", "3\t")
    gm.click("6. Career")
    gm.type("612")
    gm.choose("+1", "Will")
    recruit_ = gm.screen.wizard.draft.cyborg
    gm.click("Next")
    gm.click("Finish")
    (veteran,) = gm.campaign.all(Cyborg)
    assert (veteran.missions, veteran.max_health) == (3, recruit_.max_health + 9)
    assert veteran.promotions[0].stats == ("will", "speed")
