from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe
from tests.support.cyborg import Skirmish, recruit


def test_an_aircraft_with_its_own_skill_flies_in_a_chase(gm, campaign):
    Skirmish(campaign, recruit(), driver=1, is_chase=True)
    gm.start(campaign.path).click("Rules")
    gm.click("Your material")
    gm.click("Skills")
    gm.click("Add")
    gm.type("Gliding\t")
    gm.choose("Stat 1", "Strength")
    gm.click("Vehicles")
    gm.click("Add")
    gm.type("Glider\t0\t1000\t")
    assert gm.field("Structure").refusal == "Type a number from 1 to 999."
    gm.choose("Driven or flown with", "Gliding")
    gm.click("Chase")
    gm.choose(gm.screen.board.crews["cyborgs"].vehicle, "Glider")
    assert "PURSUER\n37 %" in gm.words()
    gm.click("Squad")
    assert gm.cell("Gliding")[2].text == "37\u00a0%"


def test_an_own_poison_on_an_own_weapon_reaches_a_sheet(gm, campaign):
    Skirmish(campaign, recruit(), start=False)
    gm.start(campaign.path).session.go("material")
    for shelf, name in (("Poisons", "Curare"), ("Weapons", "Blowpipe")):
        gm.click(shelf)
        gm.click("Add")
        gm.type(f"{name}\t")
    gm.choose("Poison", "Curare")
    gm.click("Squad")
    gm.click(gm.screen.sheet.weapons.add)
    gm.pick("Melee weapons", "Blowpipe")
    assert gm.named(Cyborg, "Kessler").weapons[-1].poison.name == "Curare"


def test_the_generator_adds_an_alien_with_its_matchup(gm, campaign):
    gm.start(campaign.path).click("Bestiary")
    gm.click("Generate a foe…")
    gm.choose("Kind of body", "Colossal")
    gm.click("Generate")
    alien = gm.named(Foe, gm.screen.form.name.text())
    assert alien.name["fr"].startswith("Tour ") and "Our own invention" in gm.words()
    assert "IT DEALS, TO RESISTANCE 7" in gm.words()
    assert gm.field("It deals, to resistance 7").grid.index(0, 0).data() == "Trampling"
