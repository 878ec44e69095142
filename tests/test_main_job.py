"""An evening, from the first launch to a restart, with the mouse and the keyboard."""

from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Opponent
from tests.support.paper import assert_well_laid_out, pages_of
from tests.support.playing import stored


def test_wizard_sheet_fight_undo_and_restart(gm, choose_file, tmp_path):
    gm.start()
    gm.click("Français")
    gm.type("Osaka\n")

    gm.click("Nouveau cyborg")
    gm.fill("Nom", "Véga")
    gm.fill("Joueur", "Inès")
    gm.click("Suivant")
    gm.type("6431 2552 6633 4431 1144 5322".replace(" ", ""))
    gm.click("Suivant")
    gm.type("1234123423")
    gm.click("Suivant")
    gm.type("83" + "173" + "205")
    gm.click("Suivant")
    gm.type("16\t30\t14\t10\t5\t5")
    assert gm.screen.wizard.page.budget.left.text() == "0"
    gm.click("Suivant")
    assert "conforme aux règles" in gm.words()
    gm.click("Terminer")

    gm.press("Ctrl+P")
    choose_file(tmp_path / "vega.pdf")
    gm.click("Enregistrer en PDF…")
    (sheet,) = pages_of((tmp_path / "vega.pdf").read_bytes())
    assert_well_laid_out((tmp_path / "vega.pdf").read_bytes())
    assert "Véga" in sheet and "Inès" in sheet and "SANTÉ 35" in sheet
    assert "Arme à feu DEX+DEX+RAP 71 %" in sheet and "Conduite DEX+VOL+CON 46 %" in sheet

    gm.click("Combat")
    gm.click("Nouveau combat")
    gm.type("gargouilleur")
    gm.click("Ajouter")
    gm.click("Commencer")
    gm.click("Dés : lancés pour moi")
    gm.pick("Dés : tous saisis")
    gm.dice(12, 88)  # The alien is faster: it spits, and she fails to dodge.
    assert gm.card("Véga")[2].value == "27 / 35"
    gm.press("Ctrl+E")
    gm.dice(21, 50)
    before = stored(gm.campaign)
    gm.click("Rejouer")
    gm.dice(40, 77, 1, 3)  # A master stroke, no dodge, the right arm, still standing.
    assert gm.named(Opponent, "Gargouilleur").wounds == {"right_arm": "severed"}
    assert gm.card("Gargouilleur")[2].badges[0] == ("bras droit tranché", "bad")
    assert "facteur H contre résistance 3 = 9, × 2 = 18" in gm.words()
    after, log = stored(gm.campaign), gm.log()
    assert log[-1] == (
        "Véga attaque Gargouilleur (Tronçonneuse) : coup de maître (40 contre 55), "
        "18 dégâts, reste −9. Bras droit tranché (constitution 3 contre 9)."
    )

    gm.press("Ctrl+Z")
    assert stored(gm.campaign) == before
    assert gm.message == "Annulé : Véga touche Gargouilleur : 18 dégâts"
    gm.press("Ctrl+Shift+Z")

    gm.restart()
    assert "TOUR 1" in gm.words()
    assert (stored(gm.campaign), gm.log()) == (after, log)
    assert gm.card("Gargouilleur")[2].value == "−9 / 18"
    gm.press("Ctrl+Z")
    assert stored(gm.campaign) == before
    assert gm.named(Cyborg, "Véga").health == 27
