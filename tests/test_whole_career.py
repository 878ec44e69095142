"""A chase, an accident, a poisoning, first aid and a debrief, in the real window."""

from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from tests.support.cyborg import recruit
from tests.support.playing import stored


def test_from_a_chase_to_a_promotion(gm, campaign):
    ROSTER.enlist(campaign, [recruit("Véga", missions=2)])
    gm.start(campaign.path).session.set_typist("everybody")

    def vega():
        return gm.named(Cyborg, "Véga")

    gm.click("Chase")
    gm.click("New chase")
    gm.type("shearer\n")
    gm.choose(gm.screen.board.crews["cyborgs"].vehicle, "Jeep")
    gm.click("Start")
    gm.click("Roll the turn")
    gm.dice(12, 29)
    assert gm.log()[-1].endswith("Gap: medium, then short.")
    gm.click("Roll the turn")
    gm.dice(80, 20)
    gm.click("An accident")
    gm.dice(5, 99)
    gm.click("It is wrecked")
    assert gm.log()[-1] == (
        "Accident (Jeep). Véga (safety 5 against 1, D100 99 ÷ 4), 24 damage, 11 left. "
        "The vehicle is wrecked."
    )

    gm.click("To the fight")
    assert gm.window.workspace.current == "fight" and gm.card("Véga")[2].value == "11 / 35"
    gm.dice(99)
    gm.press("Ctrl+E")
    gm.dice(11, 99, 2, 3)
    assert (vega().health, vega().wounds) == (-1, {"left_arm": "severed"})

    gm.press("Ctrl+E")
    gm.click("More…")
    gm.pick("Care…")
    gm.click("Roll")
    gm.dice(20, 12)
    gm.click("More…")
    gm.pick("Care…")
    assert "Already treated today." in gm.words()
    gm.press("Escape")
    gm.click("Squad")
    gm.fill("Health", "30\n")
    gm.click("Poison…")
    gm.choose("Poison", "Arsenic · N · blurred sight")
    gm.click("Apply")
    assert "Arsenic, 3 h left" in gm.words() and "blurred sight" in gm.words()
    gm.click("Game clock")
    gm.click("+ 1 hour")
    assert vega().health == 18 and "Arsenic, 2 h left" in gm.words()

    before = stored(gm.campaign)
    gm.click("Missions")
    gm.click("Debrief")
    assert "Surgery: left arm" in gm.words() and "If accomplished: Initiate" in gm.words()
    gm.click("Mission accomplished")
    gm.click("Came in time")
    gm.dice(6)
    gm.restart().dice(4)
    gm.click("Dexterity")
    gm.click("Speed")
    assert "Maximum health\n35\n39" in gm.words() and "Firearms\n71\n79" in gm.words()
    assert (vega().wounds, vega().doses, vega().grafts) == ({}, (), ("strength",))
    gm.click("Squad")
    assert "Left arm severed · graft: Strength +1 · promoted Initiate" in gm.words()
    gm.press("Ctrl+Z")
    assert stored(gm.campaign) == before
