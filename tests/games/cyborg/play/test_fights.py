import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cyborg_gui.engine import lineup
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.fight import FOES, Side
from cyborg_gui.engine.telling import tell
from cyborg_gui.games import load_game
from cyborg_gui.games.cyborg.play import moves
from cyborg_gui.games.cyborg.play.actions import Attack, Check, Harm
from cyborg_gui.games.cyborg.play.bestiary import BESTIARY
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules import deeds, orders
from cyborg_gui.games.cyborg.rules.fight import CYBORGS
from cyborg_gui.games.cyborg.rules.fighters import Condition, Cyborg, Foe, armed_with
from cyborg_gui.games.cyborg.rules.harm import Hazard
from cyborg_gui.games.cyborg.rules.revelation import reveal_to_all
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.play.new_campaign import blank_campaign
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.log import Search
from tests.support.cyborg import Skirmish, recruit
from tests.support.playing import play, stored

MISS = {"attack": [99]}


@pytest.fixture
def fight(campaign):
    """The cyborgs go first, at speed 22 against 19."""
    return Skirmish(campaign, recruit("Kessler"), recruit("Véga"), spitter=1, guard=1)


def set_by_hand(fight, name, **changes):
    MANUAL_EDITS.correct(fight.campaign, replace(fight[name], **changes))


def last_entry(campaign):
    return campaign.log.latest(Search(), 1)[0]


def test_phases_alternate_and_the_order_holds_whoever_falls(fight):
    set_by_hand(fight, "Véga", states=("dead",))
    seen = []
    for _phase in range(4):
        seen.append((fight.arena.fight.round, fight.arena.fight.acting_side))
        fight.end_phase()
    assert seen == [(1, CYBORGS), (1, FOES), (2, CYBORGS), (2, FOES)]


def test_those_unable_to_act_count_for_no_initiative(campaign):
    fallen = recruit("Véga", states=("unconscious",))
    assert Skirmish(campaign, recruit(), fallen, spitter=1).arena.fight.acting_side == FOES


def test_surprise_goes_first_with_its_bonus_ready_for_that_phase_only(campaign):
    fight = Skirmish(campaign, recruit(), guard=1, start=False)
    FIGHTS.edit(campaign, fight.id, "surprise", FOES)
    FIGHTS.play(campaign, fight.id)
    assert fight.order("Guard", "Kessler").modifiers == {"surprise": 20}
    fight.end_phase(2)
    assert fight.order("Guard", "Kessler").modifiers == {}


def test_off_balance_lasts_until_its_own_sides_next_phase(fight):
    fight.attack("Kessler", "Spitter", {"attack": [1], "dodge": [10]})
    fight.end_phase()
    assert fight["Kessler"].states == ("off_balance",)
    fight.end_phase()
    assert fight["Kessler"].states == ()


def test_the_dying_die_after_their_own_phases(fight):
    set_by_hand(fight, "Spitter", states=("dying",), turns_left=2)
    left = []
    for _phase in range(4):
        fight.end_phase()
        left.append(fight["Spitter"].turns_left)
    assert (left, fight["Spitter"].states) == ([2, 1, 1, None], ("dead",))


@pytest.mark.parametrize(("name", "side"), [("Kessler", FOES), ("Spitter", CYBORGS)])
def test_changing_side_in_mid_round_ticks_a_countdown_exactly_once(fight, name, side):
    set_by_hand(
        fight, name, states=("dying",), turns_left=5, conditions=(Condition("Slow", turns=5),)
    )
    fight.end_phase()
    fight.move(lineup.change_side, fight.ids(name), Side(side))
    fight.end_phase()
    assert fight.arena.fight.round == 2
    assert (fight[name].turns_left, fight[name].conditions[0].turns) == (4, 4)


def test_a_side_that_cannot_act_is_passed_over_but_its_countdowns_move(fight):
    set_by_hand(fight, "Spitter", states=("dying", "unconscious"), turns_left=3)
    fight.move(lineup.leave, fight.ids("Guard"), "surrendered")
    fight.end_phase()
    assert (fight.arena.fight.round, fight.arena.fight.acting_side) == (2, CYBORGS)
    assert fight["Spitter"].turns_left == 2


def test_play_moves_forward_with_nobody_left(fight):
    fight.move(lineup.remove, fight.ids(*fight.names))
    fight.end_phase(2)
    assert (fight.names, fight.arena.fight.round) == ([], 3)
    assert len(fight.campaign.all(Cyborg)) == 2


def test_a_third_side_takes_its_own_phase(fight):
    fight.move(lineup.change_side, fight.ids("Guard"), Side("police", "Police"))
    fight.end_phase(2)
    assert orders.next_to_act(fight.arena) == fight["Guard"].id


def test_labels_are_distinct_and_never_change(campaign):
    fight = Skirmish(campaign, guard=4)
    fight.move(lineup.remove, fight.ids("Guard 2"))
    fight.add("guard")
    assert fight.names == ["Guard 1", "Guard 3", "Guard 4", "Guard 5"]
    fight.move(lineup.remove, fight.ids("Guard 5"))
    fight.add("guard")
    assert fight.names[-1] == "Guard 6"


def test_cyborgs_keep_their_wounds_from_fight_to_fight(fight):
    set_by_hand(fight, "Véga", health=3)
    dice = {"attack": [11], "dodge": [99], "location": [3], "constitution": [1]}
    fight.attack("Spitter", "Véga", dice)
    FIGHTS.end(fight.campaign, fight.id)
    again = Skirmish(fight.campaign, guard=1)
    assert (again["Véga"].health, again["Véga"].wounds) == (-5, {"right_leg": "burnt"})


def test_the_summary_names_the_victor_and_keeps_hidden_foes_out(fight):
    fight.attack("Kessler", "Guard", {"attack": [11], "dodge": [99]})
    fight.move(lineup.show, fight.ids("Spitter"), "hidden")
    assert last_entry(fight.campaign).secret
    fight.move(lineup.leave, fight.ids("Spitter"), "fled")
    FIGHTS.end(fight.campaign, fight.id)
    summary = last_entry(fight.campaign)
    assert not summary.secret
    assert tell(summary.fact).sentence == (
        "“Spitter and Guard” ends after 1 round. Victory: Cyborgs. "
        "Kessler and Véga (35/35); Guard (0/10, out of the fight)."
    )


def test_a_second_fight_pauses_the_first_and_both_resume(fight):
    fight.attack("Kessler", "Spitter", MISS)
    second = Skirmish(fight.campaign, shearer=1)
    assert fight.arena.fight.status == "paused"
    FIGHTS.play(fight.campaign, fight.id)
    assert (fight.arena.fight.status, second.arena.fight.status) == ("running", "paused")
    assert orders.next_to_act(fight.arena) == fight["Véga"].id


def test_a_prepared_fight_takes_the_squad_as_it_is_on_the_day(campaign):
    fight = Skirmish(campaign, recruit("Kessler"), recruit("Véga"), guard=1, start=False)
    ROSTER.set_retired(campaign, fight["Kessler"], True)
    ROSTER.enlist(campaign, [recruit("Moloch")])
    FIGHTS.play(campaign, fight.id)
    assert sorted(fight.names) == ["Guard", "Moloch", "Véga"]


def test_copies_and_their_originals_leave_each_other_alone(fight):
    campaign = fight.campaign
    original = campaign.get(Foe, "guard")
    fight.attack("Guard", "Kessler", MISS, rounds=1)
    set_by_hand(fight, "Guard", health=1, dodge=90)
    assert campaign.get(Foe, "guard") == original
    BESTIARY.delete_foe(campaign, original)
    assert fight["Guard"].weapons[0].loaded == 49


def test_a_group_shares_out_its_targets_and_leaves_the_fallen(campaign):
    fight = Skirmish(campaign, recruit("Kessler", health=1), recruit("Véga"), spitter=4)
    dice = {"attack": [11, 99, 99, 99], "dodge": [99], "location": [6]}
    fight.attack("Spitter 1, Spitter 2, Spitter 3, Spitter 4", "Kessler, Véga", dice)
    aimed = [entry.fact.targets[0].name for entry in campaign.log.last_action(Search())]
    assert aimed == ["Kessler", "Véga", "Véga", "Véga"]
    assert campaign.undo().title["en"] == "4 attacks"


def test_lasting_modifiers_stay_where_they_belong(fight):
    order = fight.order("Kessler", "Guard", weapon="sawn_off_shotgun")
    for modifier, value in (("darkness", -25), ("cover", -15), ("attacker_pinned", -10)):
        moves.set_lasting(fight.campaign, fight.id, order, modifier, value)

    def chance(attacker, target, weapon="sawn_off_shotgun"):
        return orders.preview(
            fight.arena, fight.order(attacker, target, weapon=weapon)
        ).chance.value

    assert chance("Kessler", "Guard") == 71 - 25 - 15 - 10
    assert chance("Véga", "Guard") == 71 - 25 - 15
    assert chance("Véga", "Spitter") == 71 - 25
    assert chance("Véga", "Guard", "chainsaw") == 55 - 25


def test_nobody_dodges_in_a_vehicle_which_adds_its_resistance(fight):
    fight.move(deeds.board, fight.ids("Spitter"), printed_book().vehicles["van"])
    fight.attack("Kessler", "Spitter", {"attack": [66]}, weapon="sawn_off_shotgun")
    assert fight["Spitter"].health == 18 - 5


def test_irregular_attacks_are_warned_of_and_allowed(fight):
    armed = armed_with(fight["Kessler"], printed_book().weapons["rocket_launcher"].holding(0))
    MANUAL_EDITS.correct(fight.campaign, replace(armed, wounds={"left_arm": "broken"}))
    fight.end_phase()
    order = fight.order("Kessler", "Guard", weapon="rocket_launcher")
    assert list(orders.warnings(fight.arena, order)) == ["out_of_turn", "ammunition", "two_handed"]
    fight.attack("Kessler", "Guard", {"attack": [1], "dodge": [99]}, weapon="rocket_launcher")
    assert (fight["Guard"].states, fight["Kessler"].weapons[-1].loaded) == (("out",), 0)


@pytest.mark.parametrize(("ruling", "acted"), [("action", True), ("free", False)])
def test_reloading(fight, ruling, acted):
    with fight.campaign.change(lambda: "Ruling") as change:
        change.put(replace(fight.campaign.info, rulings={"reload": ruling}))
    fight.attack("Kessler", "Guard", MISS, weapon="grenade_launcher")
    fight.end_phase(2)
    fight.move(deeds.reload, fight.ids("Kessler"), "grenade_launcher")
    assert fight["Kessler"].weapons[2].loaded == 4
    assert fight.arena.places[fight["Kessler"].id].acted == acted


def test_a_picked_up_weapon_keeps_its_ammunition_and_takes_the_cyborgs_skill(fight):
    fight.attack("Guard", "Kessler", {"attack": [99] * 5})
    loot = deeds.loot(fight.arena, fight["Kessler"].id)
    assert [weapon.id for _owner, weapon in loot] == ["machine_pistol", "club"]
    fight.move(deeds.pick_up, fight["Kessler"].id, *loot[0])
    preview = orders.preview(fight.arena, fight.order("Kessler", "Spitter"))
    assert (preview.weapon.loaded, preview.chance.value) == (45, 71 + 5)
    assert [weapon.id for weapon in fight["Guard"].weapons] == ["club"]


def test_camouflage_is_lifted_only_by_a_successful_spot(fight):
    def unseen():
        return "unseen" in orders.warnings(fight.arena, fight.order("Kessler", "Spitter"))

    play(fight.campaign, Check(fight.ids("Spitter"), "camouflage", fight=fight.id), skill=[30])
    play(fight.campaign, Check(fight.ids("Kessler"), "spot", fight=fight.id), skill=[41])
    assert unseen()
    play(fight.campaign, Check(fight.ids("Véga"), "spot", fight=fight.id), skill=[40])
    assert not unseen()


def test_humans_faint_at_a_true_form(fight):
    fight.move(reveal_to_all, fight.ids("Spitter"))
    assert (fight["Guard"].states, fight["Kessler"].states) == (("unconscious",), ())


def test_damage_with_no_attacker_reaches_the_wound_table(fight):
    play(fight.campaign, Harm(fight.ids("Kessler", "Spitter"), Hazard("burning_engulfing", "R")))
    assert (fight["Kessler"].health, fight["Spitter"].states) == (20, ("dead",))


def test_a_deleted_cyborg_leaves_the_fight_and_its_log_readable(fight):
    fight.attack("Kessler", "Guard", MISS)
    attack = last_entry(fight.campaign)
    ROSTER.delete(fight.campaign, fight["Kessler"])
    assert "Kessler" not in fight.names
    assert tell(attack.fact).sentence.startswith("Kessler attacks Guard")
    fight.campaign.undo()
    assert fight.names[0] == "Kessler"


@settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(st.integers())
def test_undoing_a_whole_random_fight_gives_back_each_state_exactly(seed):
    campaign, dice = blank_campaign(load_game("cyborg"), "Test"), Dice(seed)
    fight = Skirmish(
        campaign, *ROSTER.random_squad(campaign, dice, 3), shearer=2, lamprey=1, guard=2
    )
    referee, states = Referee(campaign, dice), [stored(campaign)]
    for _move in range(40):
        if actor := orders.next_to_act(fight.arena):
            referee.start(Attack(fight.id, orders.usual_order(fight.arena, [actor])))
        else:
            fight.end_phase()
        states.append(stored(campaign))
    for state in reversed(states[:-1]):
        campaign.undo()
        assert stored(campaign) == state
    while campaign.redo():
        pass
    assert stored(campaign) == states[-1]
    campaign.close()
