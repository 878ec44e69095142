"""Typed text and typed dice end up where the GM meant them."""

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.rules.book import Weapon
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.store.log import Search
from cyborg_gui.story import dossier, missions


@pytest.fixture
def demo_gm(gm):
    return gm.start(demo=True)


def test_a_half_typed_figure_is_saved_before_any_button(demo_gm):
    gm = demo_gm
    gm.press("F5", "Return")
    gm.fill(gm.screen.board.crews["cyborgs"].structure, "12")
    gm.click("To the fight")
    assert gm.log()[-3] == "Set by hand for Car: structure 12."


def test_picking_the_same_vehicle_again_does_not_repair_it(demo_gm):
    gm = demo_gm
    gm.press("F5", "Return")
    crew = gm.screen.board.crews["cyborgs"]
    gm.fill(crew.structure, "10\n")
    gm.choose(crew.vehicle, "Car")
    assert crew.structure.value() == 10


def test_a_record_renamed_out_of_the_search_stays_in_the_form(demo_gm):
    gm = demo_gm
    gm.session.go("material")
    gm.fill("Search", "rifle")
    gm.fill("Name", "Win\n")
    gm.type("chester\n")
    assert [local(weapon.name) for weapon in gm.campaign.all(Weapon)] == ["Winchester"]


def test_a_debrief_outlives_edits_and_undo_takes_back_one_choice(demo_gm):
    gm, mission = demo_gm, demo_gm.campaign.info.mission
    gm.session.go("debrief", mission)
    gm.press("Ctrl+Return", "Tab", "Return", "Tab", "Return")
    asked = gm.session.referee.waiting
    gm.press("Tab", "Return")
    assert gm.session.referee.waiting != asked
    missions.edit_mission(gm.campaign, mission, "outcome", "Won")
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert gm.session.referee.waiting == asked
    MANUAL_EDITS.correct(gm.campaign, replace(gm.named(Cyborg, "Véga"), health=1))
    assert gm.session.referee.waiting.key == asked.key


def test_undo_in_the_wizard_is_the_wizards_own(demo_gm):
    gm, log = demo_gm, demo_gm.log()
    gm.press("F2", "Ctrl+N")
    gm.type("Rex\tJean Paul")
    gm.press("Ctrl+Return")
    gm.type("6666" + "1")
    gm.press("Ctrl+Z")
    gm.click("Give up")
    gm.press("Ctrl+Z")
    cyborg = gm.screen.wizard.draft.cyborg
    assert (cyborg.name, cyborg.player, cyborg.stats["strength"], gm.log()) == (
        "Rex",
        "Jean Paul",
        18,
        log,
    )


def test_a_die_has_a_field_on_any_screen(demo_gm):
    gm = demo_gm
    gm.session.set_typist("everybody")
    gm.press("Ctrl+Shift+E")
    gm.card_menu("Véga", "Damage…")
    gm.type("5\n")
    assert "for Véga" in gm.words() and "Location · D6" in gm.words()
    gm.dice(3)
    assert gm.named(Cyborg, "Véga").wounds["right_leg"] == "broken"


def test_tab_goes_from_a_title_to_its_text(demo_gm):
    gm = demo_gm
    gm.press("F7")
    gm.click("Clues")
    gm.click("New clue")
    gm.type("Badge\tUnder the mat\t")
    clue = dossier.parts_of(missions.current_mission(gm.campaign), "clue")[-1]
    assert (clue.title, clue.text, clue.done) == ("Badge", "Under the mat", False)


def test_a_fight_logs_into_its_own_mission(demo_gm):
    gm, own = demo_gm, demo_gm.campaign.info.mission
    # The window pauses the fight now, but a campaign of the release may have been left so.
    missions.play_mission(gm.campaign, missions.add_mission(gm.campaign, ()))
    gm.press("F4", "Return")
    assert gm.campaign.log.latest(Search(), 1)[0].mission == own != gm.campaign.info.mission


def test_a_promotion_skipped_by_hand_comes_at_the_next_debrief(demo_gm):
    gm = demo_gm
    MANUAL_EDITS.correct(gm.campaign, replace(gm.named(Cyborg, "Kessler"), missions=11))
    gm.session.go("debrief", gm.campaign.info.mission)
    gm.settle()
    assert gm.words().count("If accomplished: Grand-Machine") == 4
