"""Passes, clocks, rest and adventure points, as the window plays them."""

from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import local
from cyborg_gui.engine import lineup
from cyborg_gui.engine.asking import run
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.game_time import DAY, HOUR, MINUTE, TURN
from cyborg_gui.engine.telling import tell
from cyborg_gui.exchange.importing import plan_import
from cyborg_gui.games import load_game
from cyborg_gui.games.simulacres.play.actions import Harm, PassTime, TakeTest
from cyborg_gui.games.simulacres.play.adventures import Award, spend_points
from cyborg_gui.games.simulacres.play.fights import FIGHTS, MANUAL_EDITS
from cyborg_gui.games.simulacres.play.party import ROSTER, quick_npc, random_hero, with_grade
from cyborg_gui.games.simulacres.rules import (
    advancement,
    body,
    creation,
    passes,
    recovery,
    sheet,
    trials,
)
from cyborg_gui.games.simulacres.rules.beings import Advance, Health, Hero, Npc, Point, with_wound
from cyborg_gui.games.simulacres.rules.book import Quick
from cyborg_gui.games.simulacres.rules.damage import Hazard
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording.switches import SWITCHES
from cyborg_gui.play.rulings import set_ruling
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from tests.support.playing import Script, play
from tests.support.simulacres import BOOK, Brawl, hero


def told(campaign):
    return tell(campaign.log.latest(Search(), 1)[0].fact).sentence.replace("\u00a0", " ")


def test_everyone_is_paired_off_evenly_and_the_hidden_stay_out(campaign):
    fight = Brawl(campaign, hero("A"), hero("B"), thug=5)
    FIGHTS.move(campaign, fight.id, lineup.show, [fight["Thug 5"].id], "hidden")
    scene = Engagement(fight.arena)
    faces = {
        local(scene.beings[i].name): local(scene.beings[t].name) for i, t in scene.targets.items()
    }
    assert faces == {
        "A": "Thug 1",
        "B": "Thug 2",
        "Thug 1": "A",
        "Thug 2": "B",
        "Thug 3": "A",
        "Thug 4": "B",
    }


def test_one_felled_by_a_shot_still_strikes_in_that_pass_and_not_in_the_next(campaign):
    fight = Brawl(campaign, hero(weapon="large_revolver"), thug=1)
    fight.exchange("Nicolas", test=[2, 2], damage=[6, 6])
    assert fight.states("Thug") == ("dead",)
    fight.exchange("Thug", test=[1, 2], location=[2], damage=[4, 4])
    assert body.pv(fight["Nicolas"], "torso") == 3
    fight.end_pass()
    assert Engagement(fight.arena).waiting == []


def test_malaise_from_this_pass_counts_from_the_next(campaign):
    fight = Brawl(campaign, hero(weapon="bow"), thug=1)
    fight.exchange("Thug", test=[1, 2], location=[4], damage=[5, 5])
    id_ = fight["Nicolas"].id
    assert (
        body.malaise(BOOK, fight["Nicolas"]) == -1
        and Engagement(fight.arena).stake(id_).value.value == 10
    )
    fight.end_pass()
    assert Engagement(fight.arena).stake(id_).value.value == 9


def test_a_faint_costs_the_next_pass_alone(campaign):
    fight = Brawl(campaign, hero(), thug=1)
    play(campaign, Harm((fight["Nicolas"].id,), Hazard(zone="left_arm", pv=3)), check=[6, 5])
    fight.end_pass()
    assert fight.states("Nicolas") == ("stunned",) and len(fight.arena.sides_standing()) == 2
    fight.exchange(test=[6, 5])  # The thug rolls alone.
    fight.end_pass()
    assert fight.states("Nicolas") == ()


def test_the_heads_clock_runs_in_the_passes_after_the_wound(campaign):
    fight = Brawl(campaign, hero(), hero("Ally"), thug=1)
    play(campaign, Harm((fight["Nicolas"].id,), Hazard(zone="head", pv=3)))
    fight.end_pass()
    fight.end_pass()
    assert body.clocks(BOOK, fight["Nicolas"]) == {"head": TURN}
    fight.end_pass(check=[6, 5])
    assert fight.states("Nicolas") == ("dead",) and not fight["Nicolas"].in_service


def test_energy_in_ep_is_paid_once_and_held_for_that_action_only(campaign):
    fight = Brawl(campaign, hero(), thug=1)
    fight.declare("Nicolas", energy=(Point("precision", "value", "ep"),))
    for _pass in range(2):
        fight.exchange("Nicolas", test=[6, 6, 6, 6])
        assert campaign.log.latest(Search(), 1)[0].fact.trials[0].value.value == 12
    assert body.ep(fight["Nicolas"]) == 3
    assert trials.stake(BOOK, fight["Nicolas"], Attempt()).value.value == 10
    FIGHTS.end(campaign, fight.id)
    assert fight["Nicolas"].held == ()


def test_a_blast_catches_others_and_is_weaker_at_its_edge(campaign):
    fight = Brawl(campaign, hero(weapon="grenade"), thug=3)
    fight.declare("Nicolas", blast={fight["Thug 2"].id: "within", fight["Thug 3"].id: "edge"})
    fight.exchange("Nicolas", test=[4, 4], damage=[4, 4] * 3)
    assert [
        (body.pv(fight[f"Thug {n}"], "pool"), body.ps(fight[f"Thug {n}"])) for n in (1, 2, 3)
    ] == [(1, 0), (1, 0), (3, 0)]


def test_a_parry_at_nobody_never_makes_another_roll_twice(campaign):
    fight = Brawl(campaign, hero("A"), hero("B", shield="small"), thug=1)
    fight.declare("B", stance="parry")
    fight.exchange(test=[6, 6] * 3)
    assert Engagement(fight.arena).waiting == []


def test_the_clock_stops_for_everyone_at_a_death(campaign):
    dying, tired = body.lose(BOOK, hero(), "torso", 4), body.spend(hero("Ally"), 3)
    ROSTER.enlist(campaign, [dying, tired])
    before = campaign.info.time
    play(campaign, PassTime(DAY), check=[1, 2, 6, 5])
    assert campaign.info.time - before == 4 * MINUTE
    assert campaign.get(Hero, dying.id).health.dead and body.ps(campaign.get(Hero, tired.id)) == 1


@given(st.lists(st.integers(1, 40), min_size=1, max_size=8))
def test_rest_in_pieces_is_rest_in_one_go(hours):
    start = body.spend(with_wound(hero(), "torso", taken=3, care="dressed"), 4, 2)

    def rested(spans):
        being = start
        for span in spans:
            (being,), *_told = run(recovery.live_through(BOOK, [being], span * HOUR), Script())
        return being

    assert rested(hours) == rested([sum(hours)])


def test_a_bestiary_entry_that_is_tested_never_changes(campaign):
    before = campaign.get(Npc, "duellist")
    play(campaign, TakeTest(("duellist",), Attempt(energy=(Point("speed"),))), test=[5, 6])
    assert campaign.get(Npc, "duellist") == before and "11 against 12" in told(campaign)


def test_an_adventure_pays_once_and_its_points_buy_what_the_book_says(campaign):
    fight = Brawl(campaign, first := hero("A"), second := hero("B"), thug=1)
    mission = campaign.info.mission
    for _twice in range(2):
        play(campaign, Award(mission, True, (first.id,)))
    assert [advancement.purse(BOOK, campaign.get(Hero, each.id)) for each in (first, second)] == [
        19,
        18,
    ]
    assert fight.arena.fight.status == "ended"
    costs = {(o.key, o.to): o.cost for o in advancement.offers(BOOK, first)}
    wanted = {
        ("body", 6): 20,
        ("action", 4): 10,
        ("plant", 1): 5,
        ("power", 2): 10,
        ("human", 3): 20,
        ("ps", 5): 30,
        ("medicine", 1): 5,
        ("light_weapons", 2): 20,
        ("surgery", 0): 5,
        ("riding", -2): 1,
    }
    assert wanted.items() <= costs.items()
    spend_points(campaign, first.id, Advance("score", "action", 4, 10))
    after = campaign.get(Hero, first.id)
    assert (
        sheet.score(after, "action"),
        advancement.purse(BOOK, after),
        creation.problems(BOOK, after),
    ) == (4, 9, [])


@given(st.integers(), st.integers(0, 40))
def test_a_random_character_is_legal_and_never_in_debt(seed, adventures):
    with closing(Campaign.in_memory("simulacres", "")) as campaign:
        made = random_hero(campaign, Dice(seed), "id", "Name", adventures)
    assert creation.problems(BOOK, made) == [] and advancement.purse(BOOK, made) >= 0
    assert len(made.career) == adventures


def test_a_spreadsheet_of_npcs_in_french(campaign, tmp_path):
    (path := tmp_path / "pmj.csv").write_text(
        "Nom;Niveau;PV;Armure;Bouclier;Armes;Talents\n"
        'Garde;fort;7;2;petit;"épée large; Dard (C-1/A)";discrétion +1\n',
        "cp1252",
    )
    (item,) = plan_import(campaign, load_game("simulacres"), [path]).items
    npc = item.record
    assert (npc.quick, npc.armour, npc.shield, npc.bought) == (
        Quick(9, 7, 4, 4),
        {"torso": 2},
        "small",
        {"stealth": 1},
    )
    assert [(w.pv, w.ps) for w in npc.weapons] == [("E", "B"), ("C-1", "A")]
    path.write_text("name,grade,weapons\nGuard,strong,Blaster\n")
    with pytest.raises(UserError, match=r"row 2, column “weapons”.*Blaster"):
        plan_import(campaign, load_game("simulacres"), [path])


def rule(campaign, key, value):
    set_ruling(campaign, next(switch for switch in SWITCHES if switch.key == key), value)


@pytest.mark.parametrize("weapon", ["bow", "dagger"])
def test_foes_rolled_one_by_one_keep_their_bonus_for_numbers(campaign, weapon):
    fight = Brawl(campaign, hero(weapon=weapon), thug=2)
    if weapon == "dagger":
        FIGHTS.move(campaign, fight.id, passes.set_acted, [fight["Nicolas"].id], True)
    for name in ("Thug 1", "Thug 2"):
        fight.exchange(name, test=[6, 5])
        assert campaign.log.latest(Search(), 1)[0].fact.trials[0].value.value == 7


def test_a_correction_by_hand_counts_in_the_pass_of_the_wound(campaign):
    fight = Brawl(campaign, body.spend(hero(), 4), hero("Ally"), thug=1)
    ids = fight["Nicolas"].id, fight["Thug"].id
    play(campaign, Harm(ids, Hazard(zone="torso", pv=2)))
    MANUAL_EDITS.correct(campaign, body.with_death(fight["Thug"], True))
    MANUAL_EDITS.correct(campaign, replace(fight["Nicolas"], health=Health()))
    assert Engagement(fight.arena).ready == [ids[0], fight["Ally"].id]


def test_a_small_correction_leaves_the_felled_their_last_blow(campaign):
    fight = Brawl(campaign, hero(), thug=1)
    play(campaign, Harm((fight["Thug"].id,), Hazard(pv=9)))
    MANUAL_EDITS.correct(campaign, body.with_points(fight["Thug"], "ep", 1))
    assert fight["Thug"].id in Engagement(fight.arena).waiting


def test_wounds_set_aside_by_a_ruling_never_come_back(campaign):
    ROSTER.enlist(campaign, [dying := body.lose(BOOK, hero(), "torso", 4)])
    rule(campaign, "wounds", "pooled")
    assert body.set_aside(book_of(campaign), dying) == ["torso"]
    play(campaign, PassTime(HOUR))
    rule(campaign, "wounds", "zones")
    assert campaign.get(Hero, dying.id).health == Health()


def test_an_empty_pool_follows_the_ruling_in_force(campaign):
    rule(campaign, "empty_pool", "coma")
    fight = Brawl(campaign, hero(), thug=1)
    play(campaign, Harm((fight["Thug"].id,), Hazard(pv=4)))
    assert fight.states("Thug") == ("unconscious",)
    rule(campaign, "empty_pool", "dead")
    assert fight.states("Thug") == ("dead",)
    play(campaign, PassTime(DAY))
    assert fight["Thug"].health.dead


def test_each_zone_has_its_own_day_of_healing(campaign):
    ROSTER.enlist(campaign, [hurt := with_wound(hero(), "torso", taken=2, care="dressed")])
    play(campaign, PassTime(20 * HOUR))
    play(campaign, Harm((hurt.id,), Hazard(zone="left_arm", pv=1)))
    for hours, dice, left in ((4, [], (3, 2)), (20, [2, 2], (3, 3))):
        play(campaign, PassTime(hours * HOUR), check=dice)
        now = campaign.get(Hero, hurt.id)
        assert (body.pv(now, "torso"), body.pv(now, "left_arm")) == left


def test_rest_drops_the_energy_held_and_work_does_not(campaign):
    ROSTER.enlist(
        campaign, [busy := trials.pay(hero(), Attempt(energy=(Point("speed", paid="ep"),)))]
    )
    play(campaign, PassTime(HOUR, (busy.id,)))
    assert len(campaign.get(Hero, busy.id).held) == 1
    play(campaign, PassTime(HOUR))
    assert campaign.get(Hero, busy.id).held == ()


def test_a_new_base_in_the_catalogue_reprices_nobody(campaign):
    made = random_hero(campaign, Dice(1), "id", "Name")
    book = replace(BOOK, talents={key: replace(t, base=0) for key, t in BOOK.talents.items()})
    assert advancement.purse(book, made) == advancement.purse(BOOK, made) < 3


def test_a_lowered_grade_loses_its_energy():
    npc = quick_npc(BOOK, "id", "Name", "exceptional")
    assert [sheet.score(n, "power") for n in (npc, with_grade(BOOK, npc, "strong"))] == [1, 0]


def test_energy_is_offered_only_where_it_can_do_something(campaign):
    fight = Brawl(campaign, hero(weapon="grenade"), hero("Ally"), thug=1)
    rule(campaign, "criticals", "off")
    id_ = fight["Nicolas"].id
    assert Engagement(fight.arena).uses(id_) == ["value", "margin", "damage"]
    fight.declare("Nicolas", target=fight["Ally"].id)
    assert Engagement(fight.arena).uses(id_) == ["value", "margin"]
