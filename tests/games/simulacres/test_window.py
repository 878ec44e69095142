"""SimulacreS at the real window."""

from cyborg_gui.engine.fight import FOES
from cyborg_gui.engine.game_time import HOUR
from cyborg_gui.games.simulacres.play.fights import FIGHTS
from cyborg_gui.games.simulacres.play.party import ROSTER
from cyborg_gui.games.simulacres.rules import body, sheet
from cyborg_gui.games.simulacres.rules.beings import Hero, with_wound
from cyborg_gui.store.log import Search
from tests.support.paper import assert_well_laid_out, pages_of
from tests.support.playing import stored
from tests.support.simulacres import BOOK, Brawl, hero


def test_wizard_sheet_two_opponents_a_zone_at_0_its_healing_and_a_restart(
    gm, choose_file, tmp_path
):
    gm.start()
    gm.click("SimulacreS Alternative")
    gm.type("Kervoal\n")
    gm.click("New character")
    gm.fill("Name", "Nicolas")
    gm.click("Next")
    for key, score in hero().stats.items():
        gm.click(f"{key.capitalize()} {score}")
    gm.click("Next")
    gm.click("Doctor")
    gm.click("Next")
    gm.choose("Light weapons", "0 (3 PA)")
    assert gm.screen.wizard.page.budget.left.text() == "12"
    gm.click("Next")
    gm.click("Delete “Knife”")  # It came with the profession.
    gm.fill("Equipment", "A lucky coin")
    gm.click("Add: Weapons")
    gm.pick("Edged", "Dagger")
    assert "follows the rules" in gm.words()
    gm.click("Finish")

    gm.press("Ctrl+P")
    choose_file(pdf := tmp_path / "nicolas.pdf")
    gm.click("Save as PDF…")
    (page,) = pages_of(pdf.read_bytes())
    assert_well_laid_out(pdf.read_bytes())
    assert all(
        words in page
        for words in ("Nicolas", "A lucky coin", "Medicine +1", "Dagger 10 D/–", "Pierre Rosenthal")
    )

    gm.click("Fight")
    gm.click("New fight")
    gm.type("thug\n\n")
    gm.click("Start")
    gm.session.set_typist("everybody")
    assert "− outnumbered 1" in gm.words()
    gm.dice(6, 9, 3)  # He beats the first thug, and the second beats him.
    gm.dice(12, 4, 11, 4)  # His blow; then theirs, on the left arm; and he does not faint.
    nicolas = gm.named(Hero, "Nicolas")
    assert (body.pv(nicolas, "left_arm"), body.clocks(BOOK, nicolas)) == (0, {"left_arm": 2 * HOUR})
    assert gm.card("Thug")[2].badges == (("dead", "muted"),)
    assert gm.card("Nicolas")[2].badges == (
        ("left arm: 2 hours left", "bad"),
        ("malaise −1", "warning"),
    )
    assert gm.screen.tracker.table.table.lit_cells == ((2, 6),)  # Column C, 15 to 18.
    assert "3 PV  11 (2D6) + MR 4 = 15, column C" in gm.words()

    gm.press("Ctrl+Shift+E")
    gm.click("Party")
    gm.click("Care…")
    assert "On a failure, the limb is lost." in gm.words()
    gm.click("Roll")
    gm.dice(7)
    assert gm.log()[-1].endswith("dressed, and Nicolas is back up to 1 PV in the left arm.")
    gm.press("Ctrl+Shift+C")
    gm.click("+ 1 day")
    assert body.pv(gm.named(Hero, "Nicolas"), "left_arm") == 2
    assert gm.log()[-1] == "Nicolas regains 1 PV."

    after = stored(gm.campaign)
    gm.restart()
    assert stored(gm.campaign) == after and gm.field("Left arm").value() == 2
    gm.press("Ctrl+Z")
    assert gm.field("Left arm").value() == 1


def test_the_budgets_of_clicks(gm, campaign):
    fight = Brawl(campaign, hero("A"), hero("B"), start=False, bruiser=8)
    gm.start(campaign.path)
    gm.click("Random character")
    assert len(gm.campaign.all(Hero)) == 3 and "departs" not in gm.words()
    gm.press("Ctrl+Z")
    gm.clicks = 0
    for button in ("Fight", "Start", "Exchange"):
        gm.click(button)
    assert len(gm.campaign.log.last_action(Search())[-1].fact.trials) == 5 and gm.clicks == 3
    gm.click("Again")
    assert "PASS 1" in gm.words()
    gm.press("Ctrl+Z", "Ctrl+Z")

    gm.clicks = 0
    gm.click("Let the target act")
    gm.click("All 8")
    gm.click_card("B")
    gm.click("Exchange")
    arena = FIGHTS.load(gm.campaign, fight.id)
    foes = [arena.places[id_] for id_ in arena.members(FOES)]
    assert (
        all(place.acted and place.target == gm.named(Hero, "B").id for place in foes)
        and gm.clicks == 4
    )


def test_twelve_fighters_are_in_view_and_a_pass_needs_no_mouse(gm):
    gm.start(demo=True, game="simulacres")
    lists = gm.screen.tracker.lists
    assert sum(bool(card.id) for each in lists for card in each.cards.rows) == 12
    assert [each.verticalScrollBar().maximum() for each in lists] == [0, 0]
    gm.press("Ctrl+Right", "Down", "Ctrl+B", "Return", "Ctrl+Space", "Ctrl+E")
    assert "PASS 3" in gm.words() and any("Gaspard" in line for line in gm.log()[-8:])


def test_a_parry_a_riposte_and_a_pulled_blow(gm, campaign):
    Brawl(campaign, hero(weapon="club", shield="large"), bruiser=1)
    gm.start(campaign.path).session.set_typist("everybody")
    gm.click("Parries")
    gm.click("Pulled −1")
    gm.dice(2, 3, 5, 4, 7)
    assert "Pulled blow: PV to deal" in gm.words()
    gm.click("0")
    gm.click("4")
    assert gm.log()[-1] == "Nicolas hits Bruiser (Club, MR 6) for 4 PS. Bruiser falls unconscious."


def test_a_test_with_difficulties_and_energy_then_a_duel_a_contest_and_a_resistance(gm, campaign):
    ROSTER.enlist(campaign, [hero()])
    gm.start(campaign.path).click("Tests")
    gm.click("Hard −2")
    gm.click("Simple +1")
    gm.click("Energy")
    gm.pick("Power, +1 to the value (1 PS)")
    assert "83 % of success" in gm.words() and "− difficulty 1 + energy 1" in gm.words()
    gm.dice(13)
    assert "13 on 2D6? Enter reads it as 1 and 3, which make 4." in gm.words()
    gm.press("Return")
    gm.dice(99)
    assert (
        gm.log()[-1]
        == "Nicolas passes the “Body, Perception and Human” test brilliantly (4 against 10, MR 6)."
    )
    assert body.ps(gm.named(Hero, "Nicolas")) == 3 and "Type the total, from 2 to 12." in gm.words()
    gm.press("Escape")
    gm.choose("Talent", "Surgery  X")
    assert not gm.screen.dice.go.isEnabled() and "cannot be used untrained" in gm.words()
    gm.click("Notice")
    assert gm.log()[-1].startswith("Nicolas ") and "the “Notice” test" in gm.log()[-1]

    gm.session.set_typist("everybody")
    gm.click("Duel")
    gm.choose("Against", "Thug")
    gm.dice(7, 3)
    assert gm.log()[-1].endswith("Thug wins.")
    gm.click("Friendly contest")
    gm.click("Compare")
    assert gm.log()[-1] == "Friendly contest: Nicolas has 10 and Thug has 6. Nicolas wins."
    gm.click("Resist")
    gm.fill("Attacker’s MR", "3\t")
    gm.click(gm.screen.dice.field)
    gm.dice(8, 5)
    assert gm.log()[-1] == (
        "Nicolas resists. Passive resistance: 8 against 6, ME 2. "
        "Active resistance: 5 against 7, MR 2."
    )


def test_a_poison_its_diagnosis_and_therapy(gm, campaign):
    ROSTER.enlist(campaign, [body.spend(hero(), balance=1)])
    gm.start(campaign.path).session.set_typist("everybody")
    gm.click("Poison…")
    gm.choose("Name", "Viper venom · poison")
    gm.click("Roll")
    gm.dice(10)
    nicolas = gm.named(Hero, "Nicolas")
    assert (body.pv(nicolas, "torso"), body.ps(nicolas), body.ailment(nicolas)) == (3, 3, -1)
    for care_, dice in (("Diagnosis · Viper venom", [6]), ("Therapy · 1 hour", [3, 5])):
        gm.click("Care…")
        gm.choose("Patient", f"Nicolas · {care_}")
        gm.click("Roll")
        gm.dice(*dice)
    health = gm.named(Hero, "Nicolas").health
    assert (health.ailments, health.ep_due) == ((), 1)


def test_the_end_of_an_adventure_for_the_whole_party(gm, campaign):
    Brawl(campaign, hero("A"), hero("B"), thug=1)
    gm.start(campaign.path).click("Missions")
    gm.click("End of the adventure")
    gm.click("A · heroism")
    gm.click("Mission accomplished")
    gm.click("B · Spend…")
    gm.pick("Its talents", "Medicine +1")
    assert (
        gm.log()[-1] == "B spends 5 PA (Medicine +1), and keeps 13 PA."
        and "A earns 4 PA" in gm.words()
    )
    assert sheet.level(BOOK, gm.named(Hero, "B"), "medicine") == 1


def test_an_illegal_character_is_reported_and_kept_and_a_correction_is_logged(gm, campaign):
    gm.start(campaign.path).click("New character")
    gm.click("5. Gear and review")
    assert "You may finish all the same." in gm.words()
    gm.click("Finish")
    assert "the components do not add up to 18" in gm.words()
    gm.fill("Head", "0\t")
    assert "Head from 3/3 to 0/3 · 1 pass left" in gm.log()[-1]


def test_catching_up_from_paper_is_one_step(gm, campaign):
    ROSTER.enlist(campaign, [hero()])
    gm.start(campaign.path).session.go("catch_up")
    before = stored(gm.campaign)
    gm.fill("Nicolas, Left leg", "0\t")
    gm.fill("Nicolas, PS", "1\t")
    gm.choose("Nicolas, Wounds", "all dressed")
    gm.click("Apply")
    nicolas = gm.named(Hero, "Nicolas")
    assert (body.pv(nicolas, "left_leg"), body.ps(nicolas), body.clocks(BOOK, nicolas)) == (
        0,
        1,
        {},
    )
    gm.press("Ctrl+Z")
    assert stored(gm.campaign) == before


def test_a_line_that_reads_all_dressed_is_applied_so(gm, campaign):
    ROSTER.enlist(campaign, [with_wound(hero(), "torso", taken=1, care="dressed"), hero("Ally")])
    gm.start(campaign.path).session.go("catch_up")
    gm.choose("Ally, Wounds", "all dressed")
    for name in ("Nicolas", "Ally"):
        gm.fill(f"{name}, Head", "1\t")
    gm.click("Apply")
    assert gm.named(Hero, "Nicolas").wound("head").care == "dressed"
    assert {z: w.care for z, w in gm.named(Hero, "Ally").health.wounds.items()} == {
        "head": "dressed"
    }


def test_the_tests_screen_keeps_what_was_clicked_and_warns_of_energy_that_cannot_be_paid(
    gm, campaign
):
    ROSTER.enlist(campaign, [body.spend(hero(), 3)])
    gm.start(campaign.path).click("Tests")
    gm.click("Heart")
    gm.choose("Talent", "Medicine  0")
    assert gm.screen.first.draft.attempt.formula.component == "heart"
    gm.click("Resist")
    for form in (gm.screen.passive, gm.screen.active):
        assert "without its energy" not in gm.words()
        gm.click(form.energy.add)
        gm.pick("Power, +1 to the value (1 PS)")
    gm.fill("Attacker’s MR", "3\t")
    assert "without its energy" in gm.words() and "− attacker’s MR 3" in gm.words()


def test_the_unconscious_may_roll_with_a_warning_and_be_treated_by_an_npc(gm, campaign):
    ROSTER.enlist(campaign, [body.lose(BOOK, body.spend(hero(), 4), "torso", 1)])
    gm.start(campaign.path).session.set_typist("everybody")
    gm.click("Care…")
    gm.choose("Treated by", "Thug")
    gm.click("Roll")
    gm.dice(11)
    assert gm.log()[-1].startswith("Thug gives first aid to Nicolas")
    gm.click("Tests")
    assert "Nicolas cannot act: unconscious." in gm.words() and gm.screen.dice.go.isEnabled()
    gm.press("Ctrl+Shift+C")
    gm.click("+ 1 pass")
    assert gm.log()[-1].startswith("The clock moves on by 1 pass")


def test_care_after_a_blow_in_the_same_pass_is_flagged(gm, campaign):
    fight = Brawl(campaign, body.lose(BOOK, hero(), "torso", 1), thug=1)
    fight.exchange("Nicolas", test=[6, 5, 6, 5])
    gm.start(campaign.path).click("More…")
    gm.pick("Care…")
    assert "Nicolas has already acted in this pass." in gm.words()
