"""A person with figures is one and the same in every fight."""

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.engine import lineup
from cyborg_gui.engine.fight import FOES
from cyborg_gui.exchange.bundle import Bundle
from cyborg_gui.exchange.importing import plan_import
from cyborg_gui.exchange.json_file import write_json
from cyborg_gui.exchange.mission_bundle import mission_bundle
from cyborg_gui.exchange.plan import Plan
from cyborg_gui.forecast.numbers import Numbers
from cyborg_gui.games import GAMES
from cyborg_gui.games.cyborg.play.by_hand import Heal
from cyborg_gui.play import people
from cyborg_gui.play.bringing import bring_into, bring_into_new_fight, warning_about
from cyborg_gui.play.entries import delete_entry, merge_entries, rename_entry
from cyborg_gui.play.moves import make_move
from cyborg_gui.play.names import names_of
from cyborg_gui.story import missions
from cyborg_gui.story.notebook import add_entry, blank_entry, edit_entry
from cyborg_gui.story.records import Alias, Mission, NotebookEntry
from tests.support.people import Table

every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def table(game):
    made = Table(game)
    yield made
    made.campaign.close()


@every_game
def test_wounds_go_to_the_next_mission_and_a_flight_does_not(table):
    amano = table.person("Amano")
    first = table.fight(amano)
    hurt = table.wound(amano)
    table.move(first, lineup.leave, [hurt.id], "fled")
    table.fights.end(table.campaign, first)
    assert table.state(amano).startswith("on the run")
    table.next_mission()
    arena = table.arena(table.fight(amano))
    assert list(arena.foes().values()) == [hurt] and arena.able([hurt.id])
    assert table.state(amano).startswith("in the fight")
    assert amano.id in missions.current_mission(table.campaign).entries


def test_the_doctor_who_fled_at_27_comes_back_at_27_unmasked(table):
    amano = table.person("Doctor Amano", "matriarch")
    first = table.fight(amano)
    assert table.seen() == ["Doctor Amano"] and people.guise(table.figure(amano)) == "under cover"
    table.move(first, lineup.show, [amano.figure], "revealed")
    table.set(amano, health=27)
    table.move(first, lineup.leave, [amano.figure], "fled")
    table.fights.end(table.campaign, first)
    (back,) = table.arena(table.fight(amano)).foes().values()
    assert (back.health, back.visibility) == (27, "revealed")


@every_game
def test_a_person_outlives_a_removal_a_fight_and_a_mission(table):
    amano = table.person("Amano")
    first = table.fight(amano)
    table.move(first, lineup.remove, [amano.figure])
    assert not table.arena(first).foes()
    table.fights.delete(table.campaign, table.fight(amano))
    missions.delete_mission(table.campaign, missions.current_mission(table.campaign))
    assert table.figure(amano)


def test_figures_taken_away_stay_for_their_fights_and_go_with_the_last(table):
    amano = table.person("Amano")
    fights = [table.fight(amano), table.fight(amano)]
    people.take_figures_away(table.campaign, table.game, amano)
    table.fights.delete(table.campaign, fights[0])
    assert list(table.arena(fights[1]).foes()) == [amano.figure]
    table.fights.delete(table.campaign, fights[1])
    assert table.opponents() == []


def test_other_figures_leave_no_unused_ones_behind(table):
    amano = table.person("Amano")
    people.give_figures(table.campaign, table.game, amano, table.foe("trooper"))
    assert [each.source for each in table.opponents()] == ["trooper"]


@every_game
def test_the_bestiary_and_balancing_leave_a_person_alone(table):
    amano = table.person("Amano")
    fight = table.fight(amano, start=False)
    table.fights.add_foes(table.campaign, fight, table.foe(), 2)
    before = table.figure(amano)
    table.game.rules.manual_edits.correct(table.campaign, replace(table.foe(), notes="Edited"))
    for total in (5, 1):
        Numbers(table.campaign, table.game, table.arena(fight)).apply(total)
        foes = table.arena(fight).foes()
        assert foes.pop(before.id) == before
        assert [(each.notes, each.unique) for each in foes.values()] == [("Edited", False)] * total
    assert table.arena(fight).alike(before.id) == [before.id]


@every_game
def test_time_passes_once_for_one_who_was_in_two_fights(table):
    amano = table.person("Amano")
    table.fight(amano)
    table.fight(amano)
    assert table.fights.in_the_story(table.campaign).count(table.figure(amano)) == 1


@every_game
def test_with_no_figures_one_step_gives_some_that_suit_the_trade(table):
    trade = {"cyborg": "guard", "simulacres": "gamekeeper", "anarchy": "bouncer"}[table.game.id]
    sources = []
    for text in ("Un vigile.", "A poacher.", "Videuse troll.", "Nobody."):
        add_entry(table.campaign, entry := replace(blank_entry("person", "X"), text=text))
        bring_into_new_fight(table.campaign, table.game, entry, "", as_ally=False)
        sources.append(table.figure(entry).source)
    assert trade in sources and sources[-1] in ("bystander", "passer_by")
    table.campaign.undo()
    assert len(table.opponents()) == len(table.campaign.all(table.fights.kind)) == 3
    assert table.campaign.get(NotebookEntry, entry.id) == entry


def test_a_copy_gives_way_to_a_person_of_the_same_name(table):
    fight = table.fight()
    table.fights.add_foes(table.campaign, fight, table.foe(), 2)
    bring_into(table.campaign, table.game, table.person("Guard 2"), fight)
    names = [local(each.name) for each in table.arena(fight).foes().values()]
    assert names == ["Guard 1", "Guard 3", "Guard 2"]


def test_bringing_twice_changes_nothing_and_one_who_fled_returns(table):
    amano = table.person("Amano")
    fight = table.fight(amano)
    step = table.campaign.history.to_undo()
    bring_into(table.campaign, table.game, amano, fight, "cyborgs")
    assert table.campaign.history.to_undo() == step
    table.move(fight, lineup.leave, [amano.figure], "fled")
    bring_into(table.campaign, table.game, amano, fight)
    place = table.arena(fight).places[amano.figure]
    assert (place.exit, place.side) == (None, FOES)


def test_the_dead_may_be_brought_with_a_warning(table):
    amano = table.person("Amano")
    assert not warning_about(table.campaign, table.game, amano)
    table.set(amano, states=("dead",))
    assert amano.figure in table.arena(table.fight(amano)).places
    assert "no longer alive" in warning_about(table.campaign, table.game, amano)
    assert table.state(amano) == "dead"


@every_game
def test_healing_gives_back_full_health(table):
    amano = table.person("Amano")
    whole = table.figure(amano)
    people.heal(table.campaign, table.game, table.wound(amano))
    assert table.figure(amano) == whole


def test_the_players_do_not_learn_what_befalls_a_person_between_fights(table):
    amano = table.person("Amano")
    table.set(amano, health=2)
    make_move(table.campaign, Heal((amano.figure,), 5))
    assert table.figure(amano).health == 7 and "Amano" not in table.told()


def test_a_foe_is_kept_as_it_is_and_its_disguise_stays_on(table):
    fight = table.fight()
    table.fights.add_foes(table.campaign, fight, table.foe("matriarch"), 1)
    (id_,) = table.arena(fight).foes()
    entry = blank_entry("person", "Queen Xal")
    people.keep_in_notebook(table.campaign, table.game, table.arena(fight), id_, entry)
    kept = table.campaign.get(NotebookEntry, entry.id)
    assert (kept.figure, kept.met, table.figure(kept).name) == (id_, False, "Queen Xal")
    assert table.seen() == ["Doctor"] and "Xal" not in table.told()


def test_a_later_disguise_does_not_rewrite_an_earlier_fight(table):
    amano = table.person("Amano")
    table.fights.end(table.campaign, table.fight(amano))
    before = table.told()
    table.set(amano, visibility="disguised", cover="Waiter")
    assert "Amano" in before and table.told() == before
    table.fights.end(table.campaign, second := table.fight(amano))
    assert table.seen() == ["Amano", "Waiter"] and "Amano" not in table.told(second)
    table.set(amano, visibility="revealed")
    assert table.seen() == ["Amano", "Waiter"] and "Amano" not in table.told(second)


def test_one_who_stayed_hidden_was_not_seen_there_whatever_came_next(table):
    amano = table.person("Amano")
    table.set(amano, visibility="hidden")
    table.fights.end(table.campaign, table.fight(amano))
    mission = table.campaign.info.mission
    table.next_mission()
    table.move(table.fight(amano), lineup.show, [amano.figure], "revealed")
    assert table.seen(mission) == [] and table.seen() == ["Amano"]


@every_game
def test_a_mission_carries_its_people_to_another_campaign(table, tmp_path):
    amano = table.person("Amano")
    fight = table.fight(amano, start=False)
    hurt = table.wound(amano)
    (mission,) = table.campaign.all(Mission)
    bundle = mission_bundle(table.campaign, table.game, mission)
    (path := tmp_path / "mission.json").write_bytes(write_json(table.game, bundle))
    other = Table(table.game.id)
    plan_import(other.campaign, other.game, [path]).apply()
    assert other.figure(amano) == hurt and other.arena(fight).fight.named_after_foes
    other.campaign.close()


def test_renaming_follows_into_the_figure_its_disguise_and_its_fight(table):
    amano = table.person("Amano", "matriarch")
    fight = table.fight(amano)
    rename_entry(table.campaign, table.game, table.now(amano), "Doctor Amano")
    assert table.seen() == [table.name(fight)] == [table.figure(amano).name] == ["Doctor Amano"]


def test_no_renaming_gives_a_disguised_person_away(table):
    alien = table.person("Amano", "matriarch")
    edit_entry(table.campaign, alien.id, "aliases", (Alias("Queen Xal", secret=True),))
    spy = table.person("Black")
    table.set(spy, visibility="disguised", cover="Waiter")
    table.fight(alien, spy)
    for entry, name in ((alien, "Queen Xal"), (spy, "Agent Black")):
        rename_entry(table.campaign, table.game, table.now(entry), name)
        assert table.figure(entry).name == name and name not in table.told()
    assert table.seen() == ["Amano", "Waiter"]


def test_deleting_or_merging_entries_leaves_their_fight_whole(table):
    kept, absorbed, deleted = map(table.person, ("Amano", "Endo", "Ito"))
    fight = table.fight(kept, absorbed, deleted)
    before = table.arena(fight).foes()
    merge_entries(table.campaign, table.game, kept, absorbed)
    delete_entry(table.campaign, table.game, deleted)
    assert table.arena(fight).foes() == before and len(before) == 3


def test_an_entry_that_an_import_duplicates_does_not_share_the_figures(table):
    amano = table.person("Amano")
    plan = Plan(table.campaign, table.game, [Bundle([replace(amano, text="Another")])])
    plan.items[0].decision = "both"
    plan.apply()
    assert [each.figure for each in table.campaign.all(NotebookEntry)] == [amano.figure, ""]


def test_a_name_links_to_the_person_and_not_to_the_fight_named_after_them(table):
    amano = table.person("Amano")
    table.fight(amano, start=False)
    names = names_of(table.campaign, table.game)
    assert names.find("Amano", table.campaign.info.mission).id == amano.id
