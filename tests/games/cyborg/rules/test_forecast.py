"""The tactics of a forecast, and the figures that are remembered to make it quick."""

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from cyborg_gui.engine.asking import run
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.forecast.simulation import simulate
from cyborg_gui.games.cyborg.rules import attack
from cyborg_gui.games.cyborg.rules.book import Rulings
from cyborg_gui.games.cyborg.rules.fighters import Condition
from cyborg_gui.games.cyborg.rules.tactics import CyborgTactics
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.store.records import new_id
from tests.support.cyborg import Skirmish, recruit


def asked_in(tactics, rounds):
    """The attack rolls of the first rounds, in a fight where every one misses."""
    arena, asked = tactics.start.copy(), []

    def miss(roll):
        asked.append((arena.fight.round, roll.who.id))
        return (100,)

    assert run(tactics.play(arena, list(arena.places)), miss) == ("stalemate", 100)
    return [each for each in asked if each[0] <= rounds]


def test_an_empty_weapon_is_reloaded_and_a_hundred_rounds_are_a_stalemate(campaign):
    gun = printed_book().weapons["sawn_off_shotgun"]
    fight = Skirmish(campaign, recruit(weapons=(gun,)), guard=1)
    asked = asked_in(CyborgTactics(fight.arena, Fire()), 4)
    assert [n for n, id_ in asked if id_ == fight["Kessler"].id] == [1, 1, 3, 3]


def test_the_weapon_is_the_best_against_that_target(campaign):
    fight = Skirmish(campaign, recruit(), mite=1, devourer=1)
    tactics = CyborgTactics(fight.arena, Fire())
    chosen = [tactics.best_weapon(*tactics.party, foe).id for foe in tactics.foes]
    assert chosen == ["sawn_off_shotgun", "grenade_launcher"]


def test_focused_fire_kills_more_and_nobody_suffers_for_being_listed_first(campaign):
    fight = Skirmish(campaign, *map(recruit, "ABCD"), spitter=7)
    spread, focused = (
        simulate(CyborgTactics(fight.arena, Fire(foes=focus)), range(500))
        for focus in (False, True)
    )
    deaths = [focused.risk(id_).death for id_ in fight.ids(*"ABCD")]
    assert sum(deaths) > 1.2 * sum(spread.risk(id_).death for id_ in fight.ids(*"ABCD"))
    assert max(deaths) - min(deaths) < 0.1


CHANGES = st.sampled_from(
    [
        {"health": -3, "states": ("dying",), "turns_left": 2, "kills": 4, "weapons": ()},
        {"wounds": {"right_arm": "broken"}},
        {"wounds": {"left_leg": "burnt"}},
        {"adjustments": {"firearms": 7, "speed": -6}},
        {"conditions": (Condition("Dazzled", -20),)},
        {"credit": {}},
        {"resistance": 3},
    ]
)


@given(st.lists(CHANGES, max_size=6), st.sampled_from(["base", "unusable"]))
def test_what_is_remembered_is_what_would_be_derived(changes, untrained):
    book = replace(printed_book(), rulings=Rulings(untrained_skills=untrained))
    cyborg, gun = recruit(id="same", owned=("dodge",)), book.weapons["sawn_off_shotgun"]
    for change in changes:
        cyborg = replace(cyborg, **change)
        figures = [
            (
                attack.attack_chance(book, each, gun, 1, {}),
                attack.dodge_against(book, attack.Target(each)),
                attack.cell_against(book, gun, attack.Target(each)),
            )
            for each in (cyborg, replace(cyborg, id=new_id()))
        ]
        assert figures[0] == figures[1]
