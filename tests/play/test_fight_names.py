"""A new fight takes its name from its scene, or from its foes."""

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import LANGUAGES, speaking
from cyborg_gui.core.nouns import counted
from cyborg_gui.core.resources import read_table
from cyborg_gui.engine import lineup
from cyborg_gui.games import GAMES
from cyborg_gui.play.bringing import bring_into
from cyborg_gui.story import dossier, missions
from tests.support.people import Table


@pytest.fixture
def table(game):
    made = Table(game)
    yield made
    made.campaign.close()


def add(table, fight, foe, count, side="foes"):
    table.fights.add_foes(table.campaign, fight, table.foe(foe), count, side)


@pytest.mark.parametrize("screen", ["fight", "chase"])
def test_it_follows_its_foes_until_the_gm_names_it(table, screen):
    fight = table.fights.prepare(table.campaign, screen=screen)
    add(table, fight, "guard", 2)
    add(table, fight, "trooper", 1, "cyborgs")
    assert table.name(fight) == "2 Guards"
    bring_into(table.campaign, table.game, table.person("La docteure Amano"), fight)
    with speaking("fr"):
        assert table.name(fight) == "La docteure Amano et 2 Gardes"
    table.move(fight, lineup.remove, table.arena(fight).members("foes")[:1])
    assert table.name(fight) == "La docteure Amano and Guard"
    table.fights.edit(table.campaign, fight, "name", "The pumps")
    add(table, fight, "spitter", 3)
    assert table.name(fight) == "The pumps"


def test_a_running_fight_gains_its_reinforcements_and_keeps_those_cleared_away(table):
    add(table, fight := table.fight(), "spitter", 3)
    table.move(fight, lineup.remove, table.arena(fight).members("foes")[:2])
    assert table.name(fight) == "3 Spitters" and "Spitters" not in table.told()


def test_a_name_made_up_by_the_gm_gets_a_plural_unless_it_ends_in_a_number(table):
    add(table, fight := table.fight(start=False), "guard", 2)
    table.game.rules.manual_edits.correct(table.campaign, replace(table.foe(), name="Cheval 7"))
    assert table.name(fight) == "2 × Cheval 7"
    assert counted("Zorg", 3) == "3 Zorgs"


def test_many_kinds_are_counted(table):
    fight = table.fight(start=False)
    for foe in ("guard", "spitter", "mite", "moth"):
        add(table, fight, foe, 1)
    assert table.name(fight) == "Guard, Spitter and 2 other foes"


def test_the_fights_of_a_scene_take_its_name_once_it_has_one(table):
    campaign = table.campaign
    missions.add_mission(campaign, ())
    named = dossier.add_part(campaign, missions.current_mission(campaign), "scene", "The weir")
    blank = dossier.add_part(campaign, missions.current_mission(campaign), "scene")
    fights = [table.fights.prepare(campaign, scene=scene.id) for scene in (named, named, blank)]
    for fight in fights:
        add(table, fight, "guard", 2)
    assert list(map(table.name, fights)) == ["The weir", "The weir 2", "2 Guards"]


def test_a_fight_that_was_stored_with_its_name_keeps_it(table):
    with table.campaign.change(lambda: "") as change:
        change.put(table.fights.kind("old", "Fight 1", ""))
    add(table, "old", "guard", 2)
    assert table.name("old") == "Fight 1"


@pytest.mark.parametrize("game", GAMES)
def test_every_foe_of_the_program_has_its_plural(table):
    plurals = read_table("plurals.toml")
    for foe in table.game.rules.bestiary.everyone(table.campaign):
        assert all(foe.name[code] in plurals[code]["kinds"] for code in LANGUAGES)
