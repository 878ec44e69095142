"""The labels of a fight's foes, and how they follow the bestiary until it starts."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.exchange.bundle import Bundle
from cyborg_gui.exchange.plan import Plan
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.rules.fighters import Foe
from cyborg_gui.store.campaign import Campaign
from tests.support.cyborg import Skirmish, recruit

CYBORG = load_game("cyborg")


def labels_after(additions):
    campaign = Campaign.in_memory("cyborg", "Test")
    blank = CYBORG.rules.bestiary.add_foe(campaign)
    fights = CYBORG.rules.fights
    fight = fights.prepare(campaign)
    for name, cover, count in additions:
        fights.add_foes(campaign, fight, replace(blank, name=name, cover=cover), count)
    labels = [(foe.name, foe.cover) for foe in fights.load(campaign, fight).foes().values()]
    campaign.close()
    return labels


def test_two_kinds_with_one_cover_are_numbered_together():
    assert labels_after([("Spy", "Waiter", 2), ("Thug", "Waiter", 1), ("Waiter", "", 1)]) == [
        ("Spy 1", "Waiter 1"),
        ("Spy 2", "Waiter 2"),
        ("Thug", "Waiter 3"),
        ("Waiter 4", ""),
    ]


WORDS = st.sampled_from(["Spy", "Waiter", "waiter", "Waiter 2", {"en": "Waiter", "fr": "Serveur"}])


@given(st.lists(st.tuples(WORDS, WORDS | st.just(""), st.integers(1, 3)), max_size=5))
def test_no_two_foes_share_a_label(additions):
    pairs = labels_after(additions)
    labels = [each.lower() for pair in pairs for each in set(map(local, pair)) if each]
    assert len(labels) == len(set(labels))


def edit(campaign, figure, **changes):
    MANUAL_EDITS.correct(campaign, replace(figure, **changes))


@pytest.fixture
def fight(campaign):
    return Skirmish(campaign, recruit(), guard=2, spitter=1, start=False)


def guard(campaign):
    return campaign.get(Foe, "guard")


def test_copies_follow_except_in_what_was_set_by_hand_and_one_undo_restores_all(campaign, fight):
    edit(campaign, fight["Guard 2"], dodge=77)
    before = fight.arena.figures
    edit(campaign, guard(campaign), dodge=5, resistance=9)
    assert [(fight[name].dodge, fight[name].resistance) for name in ("Guard 1", "Guard 2")] == [
        (5, 9),
        (77, 9),
    ]
    assert fight["Spitter"] == before[fight["Spitter"].id]
    campaign.undo()
    assert fight.arena.figures == before and guard(campaign).resistance != 9


def test_stats_and_weapons_follow_one_by_one(campaign, fight):
    own = fight["Guard 1"]
    first, *others = own.weapons
    edit(
        campaign,
        own,
        stats=own.stats | {"will": 3},
        weapons=(replace(first, name="Lucky"), *others),
    )
    entry = guard(campaign)
    more = replace(first, id="more")
    stats = entry.stats | {"will": 17, "speed": 18}
    edit(campaign, entry, stats=stats, weapons=(replace(first, factor="A"), *others, more))
    followed = fight["Guard 1"]
    assert (followed.stats["will"], followed.stats["speed"]) == (3, 18)
    assert followed.weapons == (replace(first, name="Lucky", factor="A"), *others, more)


def test_a_new_name_or_cover_keeps_labels_apart(campaign, fight):
    fight.add("guard")
    edit(campaign, fight["Guard 3"], name="Boris")
    edit(campaign, guard(campaign), name="Sentry", cover="Waiter")
    edit(campaign, campaign.get(Foe, "spitter"), cover="Waiter")
    fight.add("guard")
    foes = list(fight.arena.foes().values())
    assert [local(foe.name) for foe in foes] == [
        "Sentry 1",
        "Sentry 2",
        "Spitter",
        "Boris",
        "Sentry 3",
    ]
    covers = {foe.cover for foe in foes}
    assert len(covers) == 5 and all(cover.startswith("Waiter") for cover in covers)


def test_a_fight_that_has_started_is_left_alone(campaign):
    fight = Skirmish(campaign, recruit(), guard=1)
    before = fight["Guard"]
    edit(campaign, guard(campaign), resistance=9)
    assert fight["Guard"] == before


def test_an_import_that_replaces_a_foe_is_an_edit(campaign, fight):
    plan = Plan(campaign, CYBORG, [Bundle([replace(guard(campaign), resistance=9)], source="x")])
    for item in plan.items:
        item.decision = "replace"
    plan.apply()
    assert fight["Guard 1"].resistance == 9


@pytest.mark.parametrize("game", GAMES)
def test_the_fights_of_each_demo_follow(game, demo):
    rules = load_game(game).rules
    prepared = next(f for f in demo.all(rules.fights.kind) if f.status == "prepared")
    copy = next(iter(rules.fights.load(demo, prepared.id).foes().values()))
    entry = demo.get(rules.bestiary.kind, copy.source)
    rules.manual_edits.correct(demo, replace(entry, weapons=(), notes="Unarmed"))
    followed = rules.fights.load(demo, prepared.id).figures[copy.id]
    assert copy.weapons and (followed.weapons, followed.notes) == ((), "Unarmed")
