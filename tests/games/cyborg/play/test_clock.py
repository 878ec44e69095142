from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from cyborg_gui.engine.game_time import DAY, HOUR, MINUTE, TURN
from cyborg_gui.games import load_game
from cyborg_gui.games.cyborg.play import by_hand, clock
from cyborg_gui.games.cyborg.play.actions import FirstAid
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.rules.book import Poison
from cyborg_gui.games.cyborg.rules.checks import skill_chance
from cyborg_gui.games.cyborg.rules.poison import endure, hours_left, poisoned
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.store.log import Search
from tests.support.cyborg import Skirmish, recruit
from tests.support.playing import play

BOOK = printed_book()
POISONS = st.lists(st.sampled_from(sorted(BOOK.poisons)), min_size=1, max_size=3)


def dosed(health, poisons):
    cyborg = recruit(health=health, max_health=health)
    for poison in poisons:
        cyborg = endure(BOOK, poisoned(cyborg, BOOK.poisons[poison]), 10 * MINUTE)[0]
    return cyborg


@given(st.integers(1, 150), POISONS, st.lists(st.integers(1, 900), max_size=12))
def test_time_in_pieces_does_what_it_does_at_once(health, poisons, turns):
    whole = pieces = dosed(health, poisons)
    for span in turns:
        pieces = endure(BOOK, pieces, span * TURN)[0]
    assert endure(BOOK, whole, sum(turns) * TURN)[0] == pieces


@given(st.integers(-5, 150), POISONS)
def test_the_hours_left_are_the_hours_that_it_lives(health, poisons):
    cyborg = dosed(health, poisons)
    hours = hours_left(BOOK, cyborg)
    assert not endure(BOOK, cyborg, (hours - 1) * HOUR)[0].dead
    assert endure(BOOK, cyborg, hours * HOUR)[0].dead


def test_a_poison_too_weak_to_hurt_gives_no_deadline():
    assert hours_left(BOOK, poisoned(recruit(health=50), Poison("tea", "Tea", "A"))) is None


def test_a_venomous_bite_strikes_hourly_until_the_antidote(campaign):
    fight = Skirmish(campaign, recruit(), lamprey=1)
    fight.attack("Velvet lamprey", "Kessler", {"attack": [11], "dodge": [99]})
    assert [c.name["en"] for c in fight["Kessler"].conditions] == ["madness"]
    clock.pass_time(campaign, 59 * MINUTE)
    assert fight["Kessler"].health == 28
    clock.pass_time(campaign, MINUTE)
    assert fight["Kessler"].health == 28 - 13
    by_hand.give_antidote(campaign, fight["Kessler"], BOOK.poisons["colendraline"])
    clock.pass_time(campaign, DAY)
    assert (fight["Kessler"].health, fight["Kessler"].conditions) == (15, ())


def test_symptoms_carry_the_gms_penalty():
    assert (
        skill_chance(BOOK, poisoned(recruit(), BOOK.poisons["arsenic"], -20), "firearms").value
        == 51
    )


def test_turns_count_down_the_dying_and_a_wounded_human_is_urgent(campaign):
    fight = Skirmish(
        campaign, recruit(states=("dying",), turns_left=2), recruit("Véga"), bystander=1
    )
    dice = {"attack": [11], "dodge": [99], "location": [5], "constitution": [1]}
    fight.attack("Véga", "Ordinary human", dice, weapon="sawn_off_shotgun")
    assert any("urgent: surgery" in line for line in load_game("cyborg").urgencies(campaign))
    clock.pass_time(campaign, TURN)
    assert fight["Kessler"].turns_left == 1
    clock.pass_time(campaign, TURN)
    assert fight["Kessler"].dead
    assert len(campaign.log.latest(Search(words="urgent"))) == 2


def test_first_aid_remembers_the_day_and_takes_the_healers_action(campaign):
    fight = Skirmish(campaign, recruit(), recruit("Véga", health=10), guard=1)

    def treat():
        play(campaign, FirstAid(*fight.ids("Kessler", "Véga")), skill=[35])
        return campaign.log.latest(Search(), 1)[0].fact.again

    assert [treat(), treat()] == [False, True]
    assert fight.arena.places[fight["Kessler"].id].acted
    clock.pass_time(campaign, 16 * HOUR)
    MANUAL_EDITS.correct(campaign, replace(fight["Véga"], health=9))
    assert treat() is False
