import pytest

from cyborg_gui.engine.fight import FOES
from cyborg_gui.games.cyborg.play.actions import Drive
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.rules import chase, orders
from cyborg_gui.games.cyborg.rules.fight import CYBORGS
from cyborg_gui.games.cyborg.tables import printed_book
from tests.support.cyborg import Skirmish, recruit
from tests.support.playing import play

BOOK = printed_book()


@pytest.fixture
def race(campaign):
    """Kessler drives a car at 46 %, after a van driven at 65 %."""
    squad = recruit("Kessler"), recruit("Véga", credit={"firearms": 30})
    return Skirmish(campaign, *squad, driver=1, is_chase=True)


def structures(race):
    return [crew.structure for crew in race.arena.fight.chase.crews.values()]


def test_shots_have_their_modifiers_set_and_go_to_the_vehicle_first(race):
    previews = [
        orders.preview(race.arena, race.order(name, "Road leech")) for name in ("Kessler", "Véga")
    ]
    assert [(p.weapon.id, p.chance.value, p.damage) for p in previews] == [
        ("sawn_off_shotgun", 51, 8),
        ("sawn_off_shotgun", 61, 8),
    ]
    race.attack("Véga", "Road leech", {"attack": [10]})
    assert (structures(race), race["Road leech"].health) == ([35, 34], 22)
    race.attack("Kessler", "Road leech", {"attack": [11]}, at_vehicle=False)
    assert race["Road leech"].health == 22 - 5


def test_a_rider_is_offered_before_a_vehicle_of_no_resistance(race):
    race.move(chase.set_vehicle, FOES, BOOK.vehicles["motorbike"])
    assert not race.order("Véga", "Road leech").at_vehicle
    race.attack("Véga", "Road leech", {"attack": [11]}, at_vehicle=True)
    assert structures(race) == [35, 15]


def test_an_accident_hurts_those_aboard_and_the_gm_says_if_it_still_runs(race):
    dice = {"pursuer": [90], "quarry": [5], "safety": [2, 3], "damage": [43]}
    play(race.campaign, Drive(race.id), {"failure": ["accident"], "wreck": ["wrecked"]}, **dice)
    assert (race["Kessler"].health, race["Véga"].health, structures(race)) == (35, 25, [35, 50])
    assert race.arena.fight.chase.gap == "medium" and chase.is_decided(race.arena)


@pytest.mark.parametrize(
    ("dice", "gap"), [((1, 2), "alongside"), ((2, 1), "short"), ((7, 7), "alongside")]
)
def test_from_alongside_only_the_quarry_can_gain(race, dice, gap):
    race.move(chase.set_gap, "alongside")
    play(race.campaign, Drive(race.id), pursuer=dice[:1], quarry=dice[1:])
    assert (race.arena.fight.chase.gap, race.arena.fight.round) == (gap, 2)


def test_forcing_off_the_road_needs_alongside_and_gives_an_accident(race):
    assert chase.irregular(race.arena, CYBORGS, "force_off") == "too_far"
    race.move(chase.set_gap, "alongside")
    assert [chase.irregular(race.arena, CYBORGS, m) for m in ("force_off", "ram")] == ["", "wide"]
    play(
        race.campaign,
        Drive(race.id, CYBORGS, "force_off"),
        {"wreck": ["runs"]},
        skill=[46],
        safety=[4],
        damage=[20],
    )
    assert race["Road leech"].health == 17
    assert "has_acted" in orders.warnings(race.arena, race.order("Kessler", "Road leech"))


def test_ramming_wears_both_and_can_wreck_one(race):
    race.move(chase.set_structure, FOES, 6)
    play(
        race.campaign,
        Drive(race.id, CYBORGS, "ram"),
        {"wreck": ["wrecked"]},
        skill=[1],
        impact=[9],
        safety=[1],
    )
    assert structures(race) == [26, 0]


def test_a_failed_stunt_can_be_a_slip(race):
    play(race.campaign, Drive(race.id, FOES, "stunt"), {"failure": ["slip"]}, skill=[66], slip=[4])
    assert structures(race) == [35, 46]


def test_on_foot_the_fastest_leads_and_shots_are_on_the_run(race):
    race.move(chase.set_on_foot, True)
    race.move(chase.swap_roles)
    assert orders.preview(race.arena, race.order("Véga", "Road leech")).chance.value == 66
    for _turn in range(2):
        play(race.campaign, Drive(race.id), pursuer=[12], quarry=[12])
    assert race.arena.fight.chase.gap == "caught"


def test_a_chase_becomes_a_fight_with_its_wounds_and_ammunition(race):
    race.attack("Véga", "Road leech", {"attack": [11]}, at_vehicle=False)
    race.move(chase.turn_to_fight)
    preview = orders.preview(race.arena, race.order("Véga", "Road leech"))
    assert (race["Road leech"].health, preview.weapon.loaded, preview.chance.value) == (17, 1, 71)
    assert (race.arena.fight.chase, race.arena.fight.acting_side) == (None, CYBORGS)


def test_a_grand_sudoken_brings_the_dark_jet(campaign):
    race = Skirmish(campaign, recruit(missions=15), is_chase=True)
    assert race.arena.fight.chase.crews[CYBORGS].vehicle.id == "dark_jet_45"
    FIGHTS.end(campaign, race.id)
    assert campaign.info.fight == ""
