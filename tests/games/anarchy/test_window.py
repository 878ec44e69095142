"""Anarchy at the real window."""

from msgspec.structs import replace

from cyborg_gui.engine.fight import FOES
from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.games.anarchy.play.fights import FIGHTS
from cyborg_gui.games.anarchy.rules import deeds, sheet
from cyborg_gui.games.anarchy.rules.fighters import Npc, Runner
from cyborg_gui.games.anarchy.rules.pools import PoolRoll
from cyborg_gui.games.anarchy.wording.rolls import asides
from cyborg_gui.story.records import Mission
from tests.support.anarchy import BOOK, Skirmish, arena_of, at, runner
from tests.support.paper import assert_well_laid_out, pages_of
from tests.support.playing import stored


def test_wizard_sheet_surprise_second_defence_worn_armour_grapple_and_a_restart(
    gm, choose_file, tmp_path
):
    gm.start()
    gm.click("Shadowrun: Anarchy")
    gm.type("Docks\n")
    gm.click("New character")
    gm.fill("Name", "Kit")
    gm.click("Next")
    for points in ("Strength +3", "Agility +4", "Willpower +2", "Logic +3", "Charisma +2"):
        gm.click(points)
    gm.click("Next")
    for skill in ("Firearms", "Close combat", "Biotech"):
        gm.fill(skill, "5")
    gm.click("Next")
    gm.click("Next")
    gm.click("Add: Weapons")
    gm.pick("Firearms", "Heavy pistol")
    gm.fill("Armour worn", "6")
    gm.click("Next")
    assert "follows the rules" in gm.words()
    gm.click("Finish")

    gm.press("Ctrl+P")
    choose_file(pdf := tmp_path / "kit.pdf")
    gm.click("Save as PDF…")
    (page,) = pages_of(pdf.read_bytes())
    assert_well_laid_out(pdf.read_bytes())
    assert all(words in page for words in ("Kit", "Heavy pistol 10D 6P", "Topps"))

    gm.click("Fight")
    gm.click("New fight")
    gm.type("security guard\n\n")
    gm.choose("Surprise", "The foes ambush the party")
    gm.session.set_typist("everybody")
    gm.click("Start")
    gm.dice("2 0", "1 0", "1 0")  # The clumsier guard has 1 hit, and Kit no more.
    gm.dice(4, 11, 10)
    assert at(gm, "Kit")[1].surprised and at(gm, "Kit")[1].initiative.value == 4 + 5 - 2

    assert "Defence, 5 dice" in gm.words()
    gm.dice("2 0", "1 0", 4)  # 6 + 1 net, of which the armour stops 4.
    assert (at(gm, "Kit")[0].physical, sheet.worn(at(gm, "Kit")[0])) == (3, 2)
    assert "Defence, 2 dice" in gm.words() and "− earlier defences 2" in gm.words()
    gm.dice("0 0", "1 0")

    gm.click("Unarmed")
    gm.click("Others…")
    gm.click("Grapple")
    gm.dice("3 0", "1 0", "2 0")  # As many hits as the net ones do not shake him off.
    assert at(gm, "Security guard")[1].held_by == (at(gm, "Kit")[0].id,)

    after = stored(gm.campaign)
    gm.restart()
    assert stored(gm.campaign) == after and ("held", "foe") in gm.card("Security guard")[2].badges
    gm.press("Ctrl+Z")
    assert not at(gm, "Security guard")[1].held_by


def test_the_budgets_of_clicks(gm, campaign):
    Skirmish(
        campaign,
        runner("A"),
        runner("B", points={"strength": 150, "willpower": 150}),
        start=False,
        bouncer=8,
    )
    gm.start(campaign.path)
    gm.click("Random character")
    assert len(gm.campaign.all(Runner)) == 3 and "departs" not in gm.words()
    gm.press("Ctrl+Z")
    gm.clicks = 0
    for button in ("Fight", "Start", "Attack"):
        gm.click(button)
    assert sum(place.acted for place in arena_of(gm).places.values()) == 1 and gm.clicks == 3
    lines = len(gm.log())
    gm.click("Again")
    assert len(gm.log()) == lines + 1
    gm.press("Ctrl+Z", "Ctrl+Z")

    gm.screen.tracker.presenter.pick_in_order(at(gm, "A")[0].id)
    gm.clicks = 0
    gm.click("Let the target act")
    gm.click("All 8")
    gm.click_card("B")
    gm.click("Attack")
    arena = arena_of(gm)
    assert {arena.places[id_].target for id_ in arena.members(FOES)} == {at(gm, "B")[0].id}
    assert gm.clicks == 4


def test_twelve_fighters_are_in_view(gm):
    gm.start(demo=True, game="anarchy")
    assert len(arena_of(gm).places) == 12
    assert not any(cards.verticalScrollBar().maximum() for cards in gm.screen.tracker.lists)


def test_more_hits_than_dice_is_refused_in_the_field(gm, fight):
    panel, before = fight(), stored(gm.campaign)
    gm.dice("10 0")
    assert panel.dice.refusal == "That is more than the 9 dice rolled."
    assert stored(gm.campaign) == before and not gm.session.referee.waiting


def test_a_distance_gives_the_band_or_the_reason_and_the_gm_may_override(gm, fight):
    panel = fight()
    gm.fill("Distance", "30")
    assert "medium range −2" in gm.words() and panel.dice.prompt.question.dice == "7 dice"
    gm.fill("Distance", "61")
    assert "it carries 60 m" in gm.words() and not panel.dice.go.isEnabled()
    gm.click("Allow it anyway")
    assert panel.dice.go.isEnabled()


def test_cover_stays_on_the_figure_and_darkness_on_the_fight(gm, fight):
    fight()
    gm.fill("Behind cover", "2")
    gm.click("Others…")
    gm.choose("Light and air", "Dim light")
    gm.restart()
    assert gm.screen.tracker.panel.dice.prompt.question.dice == "5 dice"


def test_edge_after_the_roll_keeps_the_other_dice(gm, fight):
    fight()
    gm.dice("1 0", "2 0")
    gm.click("Last roll…")
    gm.pick("Kit rerolls")
    gm.dice(3, 0)
    assert (at(gm, "Security guard")[0].physical, at(gm, "Kit")[0].edge_spent) == (6 + 2, 1)


def test_covering_fire_is_shared_out_and_too_many_hits_are_pointed_out(gm, fight):
    fight(runner(), runner("B"), runner("C"))
    gm.click("Others…")
    gm.click("Covering fire")
    gm.dice("3 0")
    assert [sum(at(gm, name)[1].covered.values()) for name in "BC"] == [2, 1]
    gm.card_menu("Kit", "Other actions", "Share out")
    gm.fill("C", "3")
    gm.press("Tab")
    assert "points too many" in gm.words()
    gm.fill("B", "0")
    gm.click("Share out")
    assert [sum(at(gm, name)[1].covered.values()) for name in "BC"] == [0, 3]


def test_two_weapons_are_two_attacks_with_half_the_pool(gm, fight):
    fight(runner(weapons=("heavy_pistol", "light_pistol")))
    gm.click("Others…")
    gm.choose("Second weapon", "+ Light pistol")
    gm.click("Done")
    assert "Attack, 5 dice" in gm.words() and "Light pistol (3 dice)" in gm.words()
    gm.dice("0 0", "1 0", "0 0", "1 0")
    assert at(gm, "Security guard")[1].defences == 2


def test_an_interruption_costs_a_point_which_goes_to_the_gm(gm, fight):
    panel = fight(runner(), runner("B"))
    gm.card_menu("B", "Other actions", "Interrupt:")
    assert (at(gm, "B")[0].anarchy, arena_of(gm).pot.points) == (2, 2)
    assert panel.presenter.aim.actors == (at(gm, "B")[0].id,)


def test_a_melee_is_left_by_disengaging_and_a_point_buys_an_action(gm, fight):
    fight(runner(weapons=("sword",)))
    gm.dice("0 0", "1 0")
    gm.click("Disengage…")
    gm.click("Disengage")
    gm.dice("0 0", "1 0")
    assert not at(gm, "Kit")[1].melee
    gm.card_menu("Security guard", "Other actions", "Act as well")
    assert not at(gm, "Security guard")[1].acted and arena_of(gm).pot.points == 0


def test_the_dying_roll_at_the_end_of_the_turn_until_stabilised(gm, fight):
    fight(runner(), runner("B", physical=10))
    gm.press("Ctrl+B", "Ctrl+Shift+Return")
    assert at(gm, "Kit")[1].total_dodge
    gm.dice("0 0")
    assert (at(gm, "B")[0].physical, arena_of(gm).fight.round) == (11, 2)
    gm.card_menu("B", "State", "Stabilise")
    gm.press("Ctrl+Shift+Space")
    assert (at(gm, "B")[0].physical, arena_of(gm).fight.round) == (11, 3)


def test_going_astral_asks_for_another_initiative(gm, fight):
    fight()
    gm.card_menu("Security guard", "State", "Initiative", "Astral")
    gm.dice(7)
    assert at(gm, "Security guard")[1].initiative.value == 7 + 3 + 10


def test_a_quick_npc(gm, campaign):
    gm.start(campaign.path)
    gm.click("NPCs")
    gm.press("Ctrl+R")
    gm.fill("Name", "Rex")
    gm.click("10D")
    gm.choose("Weapon", "Shotgun")
    gm.click("Add")
    rex = gm.named(Npc, "Rex")
    assert (rex.skills, sheet.attribute(BOOK, rex, "logic")) == (
        {"close_combat": 5, "firearms": 5},
        5,
    )


def test_the_target_may_spend_edge_before_it_defends(gm, fight):
    fight()
    gm.click("Pass")
    gm.click("Others…")
    gm.click("Edge in defence")
    gm.click("Done")
    gm.dice("1 0")
    assert "4s count · 7 dice" in gm.words()
    gm.dice("2 0")
    assert at(gm, "Kit")[0].edge_spent == 1


def test_the_narrator_is_the_one_shown_and_the_last_may_interrupt_it(gm, fight):
    fight(runner(), runner("B"), runner("C"))
    gm.click("Pass")
    assert [tile.title for tile in gm.screen.tracker.order.list.tiles if tile.strong] == ["B"]
    gm.card_menu("Kit", "Other actions", "Interrupt: 1 Anarchy point")
    assert arena_of(gm).fight.narrator == at(gm, "B")[0].id
    gm.click("Pass")
    gm.click("Pass")
    gm.click("Next narration")
    assert arena_of(gm).fight.narrator == at(gm, "Security guard")[0].id


def test_a_group_goes_by_initiative_survives_a_restart_and_meets_edge(gm, fight):
    fight(guard=2)
    second = at(gm, "Security guard 2")[0].id
    FIGHTS.move(
        gm.campaign,
        arena_of(gm).fight.id,
        deeds.set_marks,
        [second],
        initiative=Total.of(Term("by_hand", 9)),
    )
    gm.click("Pass")
    gm.click("All 2")
    gm.dice("2 0")
    gm.restart()
    assert gm.screen.tracker.presenter.selection.order.attackers == (
        second,
        at(gm, "Security guard 1")[0].id,
    )
    gm.dice("1 0", 0, "0 0", "1 0")
    assert at(gm, "Kit")[0].physical == 7
    gm.click("Last roll…")
    gm.pick("Kit rerolls the misses · against Security guard 2")
    while gm.session.referee.waiting:
        gm.dice(2)
    assert (at(gm, "Kit")[0].physical, at(gm, "Kit")[0].edge_spent) == (0, 1)


def test_a_group_stops_when_its_target_falls(gm, fight):
    fight(runner(physical=9, armour=0), guard=2)
    gm.click("Pass")
    gm.click("All 2")
    gm.dice("2 0", "0 0")
    assert not gm.session.referee.waiting and at(gm, "Kit")[0].physical == 9 + 8
    assert not at(gm, "Security guard 2")[1].acted


def test_two_complications_in_one_action_name_their_runner_once():
    kit, twin = runner().who, runner().who
    dice = Total.of(Term("by_hand", 4))
    unlucky = PoolRoll(kit, "defence", dice, 0, 2), PoolRoll(kit, "armour", dice, 1, 1)
    assert asides(*unlucky) == " Complication for Kit."
    assert asides(*unlucky, PoolRoll(twin, "attack", dice, 0, 1)).endswith("Kit and Kit.")


def test_a_runners_card_shows_what_is_left_to_spend(gm, fight):
    fight(runner(), runner("B"))
    assert "Edge 2 · Anarchy 3" in gm.card("B")[2].right
    assert gm.card("Security guard")[2].right == "Edge 1 · armour 6"
    gm.card_menu("B", "Other actions", "Interrupt:")
    assert "Edge 2 · Anarchy 2" in gm.card("B")[2].right


def test_a_waiting_fight_shows_like_foes_once_with_their_number(gm, campaign):
    Skirmish(campaign, runner(), start=False, guard=2, bouncer=1)
    gm.start(campaign.path)
    gm.click("Fight")
    assert "3 foes" in gm.words() and "× 2" in gm.words() and "× 1" not in gm.words()
    assert "2 Security guards and Bouncer" in gm.words()
    assert gm.words().replace("2 Security guards", "").count("Security guard") == 1


def test_the_end_of_a_run_shows_its_story_and_who_did_not_come_back(gm):
    gm.start(demo=True, game="anarchy")
    mission = gm.campaign.get(Mission, gm.campaign.info.mission)
    gm.session.go("debrief", mission.id)
    gm.settle()
    assert gm.screen.story.isVisible() and "Did not come back." not in gm.words()
    with gm.campaign.change(lambda: "Death") as change:
        change.put(replace(gm.campaign.get(Runner, mission.squad[0]), dead=True))
    gm.settle()
    assert gm.words().count("Did not come back.") == 1
