from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from cyborg_gui.core.language import speaking
from cyborg_gui.engine.asking import run
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.cyborg import wording  # noqa: F401  (registers how facts are told)
from cyborg_gui.games.cyborg.rules import sheet, wounds
from cyborg_gui.games.cyborg.rules.attack import Target, resolve_attack
from cyborg_gui.games.cyborg.rules.fighters import Condition, armed_with
from cyborg_gui.games.cyborg.tables import printed_book, shipped_foes
from tests.support.cyborg import recruit
from tests.support.playing import Script

BOOK = printed_book()
FOES = {foe.id: foe for foe in shipped_foes()}


def strike(attacker, weapon, *targets, **dice):
    script = Script(**dice)
    held = next(w for w in sheet.attacks(BOOK, attacker) if w.id == weapon)
    result = run(resolve_attack(BOOK, attacker, held, [Target(t) for t in targets]), script)
    script.assert_used_up()
    return result


@given(st.integers(), st.sampled_from(sorted(BOOK.weapons)), st.sampled_from(sorted(FOES)))
def test_any_weapon_on_any_foe_keeps_its_accounts(seed, weapon, foe):
    dice, target = Dice(seed), FOES[foe]
    attacker = armed_with(recruit(weapons=()), BOOK.weapons[weapon])
    for _attack in range(12):
        held = attacker.weapons[0]
        figures, fact = run(
            resolve_attack(BOOK, attacker, held, [Target(target)], held.rate), dice.answer
        )
        after = figures[target.id]
        assert target.health - after.health == sum(shot.damage for shot in fact.shots)
        assert after.wounds.keys() >= target.wounds.keys()
        assert after.health <= 0 or not (after.wounds or after.states)
        assert not after.dead or after.states == ("dead",)
        assert ("dying" in after.states) == (after.turns_left is not None)
        if held.magazine:
            assert figures[attacker.id].weapons[0].loaded == max(0, held.loaded - held.rate)
        for language in ("en", "fr"):
            with speaking(language):
                assert str(fact.shots[0].die) in tell(fact).sentence
        attacker, target = figures[attacker.id], after


def test_a_blast_has_one_roll_and_each_dodges_and_suffers_alone():
    figures, _fact = strike(
        recruit(),
        "grenade_launcher",
        FOES["spitter"],
        FOES["shearer"],
        FOES["matriarch"],
        attack=[20],
        dodge=[5, 90, 90],
    )
    assert [figures[foe].health for foe in ("spitter", "shearer", "matriarch")] == [
        18,
        42 - 18,
        60 - 20,
    ]


def test_a_cyborg_in_its_own_blast_spends_its_round_and_takes_the_damage():
    cyborg = recruit()
    figures, _fact = strike(
        cyborg, "grenade_launcher", FOES["spitter"], cyborg, attack=[21], dodge=[90, 90]
    )
    assert (figures[cyborg.id].health, figures[cyborg.id].weapons[2].loaded) == (27, 3)


def test_the_fist_follows_strength_and_the_butt_is_a_club():
    weak = recruit(stats=recruit().stats | {"strength": 7})
    assert strike(weak, "fist", FOES["spitter"], attack=[1], dodge=[99])[1].shots[0].damage == 4
    assert strike(weak, "butt", FOES["spitter"], attack=[1], dodge=[99])[1].shots[0].damage == 5


def test_only_a_humanoids_limbs_carry_figures():
    maimed = {"right_arm": "severed", "left_leg": "pierced"}
    for id_, expected in (("spitter", (22, 10, 8)), ("matriarch", (60, 25, 12))):
        foe = replace(FOES[id_], wounds=maimed)
        chance, dodge = (
            sheet.weapon_skill(BOOK, foe, foe.weapons[0]),
            sheet.skill(BOOK, foe, "dodge"),
        )
        assert (chance.value, dodge.value, sheet.stat(foe, "speed").value) == expected


def test_a_foes_own_table_rolls_again_on_each_face_of_a_lost_part():
    foe = replace(FOES["lamprey"], health=0, wounds={"part_1": "severed"})
    figures, _fact = strike(
        recruit(), "chainsaw", foe, attack=[1], dodge=[99], location=[1, 2, 4], constitution=[1]
    )
    assert figures["lamprey"].wounds == {"part_1": "severed", "part_3": "severed"}


def test_a_table_of_lost_limbs_alone_does_not_roll_for_ever():
    table = wounds.own_table([("arm", "limb")] * 6)
    foe = replace(FOES["lamprey"], health=0, locations=table, wounds={"part_1": "severed"})
    figures, _fact = strike(recruit(), "chainsaw", foe, attack=[1], dodge=[99], constitution=[20])
    assert figures["lamprey"].dead


def test_the_death_count_is_rolled_once():
    strangler = armed_with(recruit(), BOOK.weapons["rope"])
    foe = replace(FOES["spitter"], health=0, states=("dying",), turns_left=2)
    figures, _fact = strike(strangler, "rope", foe, attack=[1], dodge=[99])
    assert figures["spitter"].turns_left == 2


def test_conditions_count_where_they_apply():
    attacker = recruit(conditions=(Condition("Blind", -20), Condition("Slow", -30, "dodge")))
    marked = (Condition("Marked", 10, "attackers"), Condition("Slow", -20, "dodge"))
    _figures, fact = strike(
        attacker, "chainsaw", replace(FOES["spitter"], conditions=marked), attack=[45]
    )
    assert (fact.chance.value, fact.shots[0].blows[0].no_dodge) == (45, "no_skill")


def test_healing_wakes_only_above_zero_and_stops_at_the_maximum():
    fallen = recruit(health=-6, states=("coma", "paralysed", "unconscious"))
    assert wounds.heal(fallen, 6).states == ("coma", "unconscious")
    assert wounds.heal(fallen, 7).states == ("coma",)
    assert wounds.heal(fallen, 99).health == 35
