import pytest
from PIL import Image
from PySide6.QtTest import QTest

from cyborg_gui.games.cyborg.rules import creation, sheet
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import printed_book
from tests.support.gm import LEFT, NO_KEY

BOOK = printed_book()


@pytest.fixture
def wizard(gm, campaign):
    gm.start(campaign.path).click("New cyborg")
    return gm.screen.wizard


def test_the_dropped_die_is_struck_and_a_bad_die_is_refused(gm, wizard):
    gm.click("2. Stats")
    gm.type("5262")
    assert [box.struck for box in wizard.page.boxes["strength"]] == [False, True, False, False]
    assert wizard.draft.cyborg.stats["strength"] == 13
    before = wizard.draft.cyborg
    gm.type("7")
    assert "type 1 to 6" in gm.words() and wizard.draft.cyborg == before


def test_back_and_forth_five_times_gives_the_same_budget_and_never_rerolls(gm, wizard):
    gm.click("4. Skills")
    gm.type("83173205")
    gm.click("Next")
    gm.click("Spend them for me")
    chosen_once = wizard.draft.cyborg
    for _time in range(5):
        for first_draw, skill in (("43", "camouflage"), ("83", "driving")):
            gm.click("Back")
            gm.type(first_draw)
            gm.click("Next")
            cyborg = wizard.draft.cyborg
            assert cyborg.owned[3] == skill
            assert int(wizard.page.budget.left.text()) == 80 - sum(
                cyborg.credit.get(s, 0) for s in cyborg.owned
            )
    for _page in range(4):
        gm.click("Back")
    gm.click("6. Review")
    assert wizard.draft.cyborg == chosen_once


def test_percentages_and_the_dodge_cap_follow_the_points(gm, wizard):
    gm.click("2. Stats")
    gm.type("643125526633443111445322")
    gm.click("5. 80 points")
    dodge = wizard.page.rows["dodge"]
    assert "cap of 40 % at +14" in gm.words()
    gm.fill(dodge.points, "15")
    assert (dodge.total.text(), wizard.page.budget.left.text()) == ("41\u00a0%", "65")
    assert "over the cap" in gm.words()
    gm.click("Next")
    gm.click("Finish")
    assert "departs from the rules" in gm.words()


def test_finish_three_times_makes_one_cyborg(gm, wizard):
    gm.click("6. Review")
    finish = gm.button("Finish")
    for _click in range(3):
        QTest.mouseClick(finish, LEFT, NO_KEY)
    gm.settle()
    assert len(gm.campaign.all(Cyborg)) == 1 and len(gm.log()) == 1


def test_it_reopens_in_mid_wizard_with_a_half_typed_name(gm, wizard):
    gm.click("3. Health")
    gm.type("4444444444")
    gm.click("1. Identity")
    gm.fill("Name", "Moloc")
    gm.restart()
    cyborg = gm.screen.wizard.draft.cyborg
    assert (cyborg.name, cyborg.max_health) == ("Moloc", 50)


def test_on_25_the_player_names_a_new_skill(gm, wizard):
    gm.click("4. Skills")
    gm.type("206")
    gm.click("New skill…")
    gm.type("Karaoké")
    gm.choose("Stat 3", "Will")
    gm.click("Add")
    gm.click("6. Review")
    gm.click("Finish")
    (cyborg,) = gm.campaign.all(Cyborg)
    assert (
        gm.cell("Karaoké")[2].text
        == f"{2 * cyborg.stats['strength'] + cyborg.stats['will']}\u00a0%"
    )
    assert cyborg.invented[0].id in cyborg.owned


def test_a_fake_portrait_is_refused_and_the_old_one_kept(gm, wizard, choose_file, tmp_path):
    Image.new("RGB", (50, 60)).save(tmp_path / "face.png")
    (tmp_path / "fake.png").write_text("no")
    for name in ("face.png", "fake.png"):
        choose_file(tmp_path / name)
        gm.click("Choose a portrait…")
    assert "fake.png” is not a readable picture" in gm.message
    assert gm.campaign.pictures.get(wizard.draft.cyborg.portrait)


def test_a_cyborg_is_typed_in_from_paper(gm, campaign):
    gm.start(campaign.path).click("Type one in from paper")
    gm.type("Ancien")
    gm.click("Next")
    gm.fill("Strength", "13\t12\t15\t11\t9\t10\t35\t")
    gm.click_cell("Driving")
    for skill, chance in (("Melee", 55), ("Firearms", 81), ("Dodge/Parry", 40), ("Driving", 46)):
        gm.fill(f"{skill}, %", f"{chance}\t")
    gm.click("Next")
    gm.click("Finish")
    cyborg = gm.named(Cyborg, "Ancien")
    assert [sheet.skill(BOOK, cyborg, s).value for s in cyborg.owned] == [55, 81, 40, 46]
    assert (cyborg.health, creation.problems(BOOK, cyborg)) == (35, [])


def test_figures_from_paper_hold_when_a_tick_or_a_stat_comes_after_them(gm, campaign):
    gm.start(campaign.path).click("Type one in from paper")
    gm.click("Next")
    gm.fill("Driving, %", "46\t")
    gm.fill("Melee, %", "55\t")
    gm.fill("Firearms, %", "30\t")  # As it already stood.
    gm.click_cell("Driving")
    assert gm.screen.wizard.draft.cyborg.credit == {"melee": 25, "driving": 16}
    gm.restart()
    gm.fill("Dexterity", "8\t")
    cyborg = gm.screen.wizard.draft.cyborg
    skills = "driving", "melee", "firearms"
    assert [sheet.skill(BOOK, cyborg, each).value for each in skills] == [46, 55, 30]
    assert not cyborg.adjustments


def test_one_click_for_a_cyborg_and_one_form_for_a_squad(gm, campaign):
    gm.start(campaign.path).click("Random cyborg")
    assert len(gm.campaign.all(Cyborg)) == gm.clicks == 1
    gm.press("Ctrl+Shift+R")
    gm.fill("Names, if you have any", "Un\nDeux")
    gm.click("Create them")
    everyone = gm.campaign.all(Cyborg)
    assert len({cyborg.name for cyborg in everyone}) == 5 and everyone[2].name == "Deux"
    assert not any(creation.problems(BOOK, cyborg) for cyborg in everyone)
    gm.press("Ctrl+Z")
    assert len(gm.campaign.all(Cyborg)) == 1


def test_a_click_on_the_die_that_has_the_keyboard_still_types_over_it(gm, wizard):
    gm.click("2. Stats")
    boxes = wizard.page.boxes["strength"]
    assert boxes[0].hasFocus()
    gm.click(boxes[0])
    gm.type("1234")
    assert [box.text() for box in boxes] == list("1234")
