from pathlib import Path

from cyborg_gui.exchange.exporting import export
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe
from tests.support.demo import GAME
from tests.support.drops import drop
from tests.support.playing import stored

SAMPLE = Path(__file__).parent.parent / "samples" / "foes.csv"


def test_a_dropped_spreadsheet_is_shown_then_asked_about_then_imported(gm, campaign):
    before = stored(gm.start(campaign.path).campaign)
    drop(gm, SAMPLE)
    assert "health 52 · R 4 · dodge 30 · Filament 55" in gm.card("Méduse des égouts")[2].left
    assert (
        "Yours: human · health 10" in gm.words() and "In the file: human · health 12" in gm.words()
    )
    assert not gm.button("Import").isEnabled() and stored(gm.campaign) == before
    gm.click("Keep both")
    gm.click("Import")
    assert (gm.named(Foe, "Guard").health, gm.named(Foe, "Garde (imported)").health) == (10, 12)
    gm.press("Ctrl+Z")
    assert stored(gm.campaign) == before


def test_a_bad_file_from_the_menu_changes_nothing(gm, choose_file, tmp_path):
    (tmp_path / "bad.csv").write_text("name,health\nBlob,many\n")
    choose_file(tmp_path / "bad.csv")
    gm.start(demo=True).menu("Campaign", "Import")
    assert "“bad.csv”, row 2, column “health”" in gm.message and "ROUND 2" in gm.words()


def test_export_from_the_menu(gm, choose_file, tmp_path):
    choose_file(tmp_path / "foes.csv")
    gm.start(demo=True).menu("Campaign", "Export")
    gm.choose("What", "Foes")
    gm.choose("Format", "CSV")
    gm.click("Export…")
    assert "Shearer,Docker,alien,42,6" in (tmp_path / "foes.csv").read_text("utf-8-sig")


def test_a_whole_campaign_dropped_on_the_first_screen_comes_back(gm, demo, tmp_path):
    (tmp_path / "osaka.json").write_bytes(export(demo, GAME, ".json").content)
    drop(gm.start(), tmp_path / "osaka.json")
    gm.click("Import")
    assert gm.campaign.all(Cyborg) == demo.all(Cyborg) and "ROUND 2" in gm.words()
    assert gm.window.windowTitle() == "Demo: the Osaka waterworks – Cyborg GM"


def test_a_dropped_campaign_opens(gm, campaign):
    drop(gm.start(), campaign.path)
    assert gm.campaign.info.name == "Test"


def test_the_preview_has_its_remarks_in_view_and_no_earlier_error(gm, campaign, tmp_path):
    (tmp_path / "bad.csv").write_text("name,health\nBlob,many\n")
    drop(gm.start(campaign.path), tmp_path / "bad.csv")
    assert "bad.csv" in gm.message
    drop(gm, SAMPLE.parent / "spreadsheets" / "typo.json")
    assert gm.message == ""
    assert "To import (1): Typo" in gm.words() and "Imported" not in gm.words()
    assert "“doge”" in gm.words() and "“weapon”" in gm.words()
    assert gm.screen.remarks.lines.visibleRegion() == gm.screen.remarks.lines.rect()
    assert "Street sweeper" in gm.words()
    gm.click("Import")
    assert gm.message == "Imported (1): Typo"


def test_two_rows_with_one_name_are_compared_with_each_other(gm, campaign):
    drop(gm.start(campaign.path), SAMPLE.parent / "spreadsheets" / "dup_new.csv")
    words = gm.words()
    assert "Rows 2 and 3 have the same name" in words
    assert "Already there" not in words and "Yours" not in words
    assert "“dup_new.csv” (row 2): alien · health 10" in words
    gm.click("Take this one instead")
    gm.click("Import")
    assert gm.named(Foe, "Zorg").health == 14
