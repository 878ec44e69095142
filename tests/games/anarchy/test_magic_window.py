"""A mage at the window: the tracker, the sheet, the Tests screen and an NPC's page."""

from cyborg_gui.games.anarchy.play.following import spirit_of
from cyborg_gui.games.anarchy.play.team import ROSTER
from cyborg_gui.games.anarchy.rules import sheet
from cyborg_gui.games.anarchy.rules.fighters import Npc, Runner
from tests.support.anarchy import at, mage, runner


def test_a_mage_summons_then_counters_a_spell(gm, fight):
    fight(mage(), mage=1)
    gm.click("Magic…")
    gm.pick("Summon a spirit…")
    gm.click("8")
    gm.click("Summon")
    gm.dice("4 0", "2 0", "7")
    assert "3 services" in gm.card("Nyx’s spirit")[2].right
    gm.card_menu("Nyx’s spirit", "Other actions", "Magic", "Spend a service")
    assert at(gm, "Nyx’s spirit")[0].services == 2
    gm.click("Pass")
    gm.dice("2 0")
    gm.click("Nyx: counterspell (1 point)")
    gm.dice("3 0")
    assert gm.log()[-1].startswith("Nyx counters the spell cast by Security mage (Fire spell, 3")
    assert (at(gm, "Nyx")[0].anarchy, at(gm, "Nyx")[1].defences) == (2, 0)


def test_one_with_no_rank_summons_only_if_the_gm_insists(gm, fight):
    fight(runner())
    gm.press("Ctrl+Shift+G")
    assert "takes a rank" in gm.words() and not gm.button("Summon").isEnabled()
    gm.click("Allow it anyway")
    gm.click("Summon")
    gm.dice("0 0", "1 0")
    assert gm.log()[-1].startswith("Kit fails to summon a spirit") and at(gm, "Kit")[1].acted


def test_magic_outside_a_fight(gm, campaign):
    ROSTER.enlist(campaign, [nyx := mage(weapons=("fire_spell", "knife"))])
    gm.start(campaign.path)
    gm.session.set_typist("everybody")

    def stored():
        return gm.campaign.get(Runner, nyx.id)

    gm.session.go("squad", nyx.id)
    gm.click("Add: Magic")
    gm.pick("Healing spell")
    gm.click("Delete “Knife”")
    assert [weapon.id for weapon in stored().weapons] == ["fire_spell", "healing_spell"]
    gm.click("Summon…")
    gm.press("Return")
    gm.dice("2 0", "1 0")
    assert "owes 2 services" in gm.words()
    gm.click("Dismiss the spirit")
    assert spirit_of(gm.campaign, stored()) is None

    gm.session.go("tests", nyx.id)
    gm.choose(gm.screen.first.what, "Conjuring 3")
    gm.click("Summon")
    gm.dice("3 0", "3 0")
    spirit = spirit_of(gm.campaign, stored())
    assert (spirit.services, spirit.skills["close_combat"]) == (1, 4)

    gm.session.go("bestiary", "guard")
    gm.settle()
    assert gm.button("Physical monitor · 10 boxes") and gm.button("Physical defence · 4D")
    gm.choose("Nature", "Program")
    guard = gm.campaign.get(Npc, "guard")
    assert (guard.is_machine, sheet.world_of(guard)) == (True, "matrix")
    assert gm.button("Initiative · 2D6+13")
