"""People made up in mid-scene."""

from functools import partial

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import LANGUAGES
from cyborg_gui.core.resources import read_table
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games import GAMES
from cyborg_gui.play.inventing import Inventor
from cyborg_gui.play.person_lists import GENDERS, lists_for
from cyborg_gui.story import dossier, missions
from cyborg_gui.story.improvising import Improviser
from cyborg_gui.story.notebook import add_entry, blank_entry
from cyborg_gui.story.records import Alias, NotebookEntry
from tests.support.people import Table

SETTINGS = [(game, setting) for game in GAMES for setting in read_table(game, "people.toml")]


@pytest.fixture
def table(game):
    made = Table(game)
    yield made
    made.campaign.close()


def invent_person(campaign, game, dice):
    return Inventor(campaign, game).invent(dice, partial(add_entry, campaign))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kept", [True, False])
def test_twenty_in_a_row_differ_in_everything(table, kept):
    dice = Dice(1)
    inventor = Inventor(table.campaign, table.game)
    invented = []
    for _person in range(20):
        if kept or not invented:
            inventor.invent(dice, partial(add_entry, table.campaign))
        else:
            inventor.draw_another(dice)
        invented.append(inventor.untouched)
    parts = [
        (*each.name.split(" ", 1), *each.text["fr"].split(". ", 1), each.secrets["fr"])
        for each in invented
    ]
    assert [len(set(column)) for column in zip(*parts, strict=True)] == [20] * 5


@pytest.mark.parametrize(("game", "setting"), SETTINGS)
def test_every_line_reads_for_a_man_and_a_woman_and_names_a_real_foe(table, setting):
    rules = replace(table.game.rules, setting=lambda _campaign: setting)
    lists = lists_for(table.campaign, replace(table.game, rules=rules))
    assert len(lists.trades) >= 20 and table.foe(lists.ordinary)
    for phrase in (*lists.trades, *lists.traits, *lists.motives):
        assert not phrase.foe or table.foe(phrase.foe)
        forms = [phrase.said_of(gender)[code] for gender in GENDERS for code in LANGUAGES]
        assert set("[|]'").isdisjoint("".join(forms))


def test_a_name_is_never_one_that_the_campaign_has(table):
    first = invent_person(table.campaign, table.game, Dice(1))
    table.campaign.undo()
    add_entry(table.campaign, replace(blank_entry("place"), aliases=(Alias(first.name.upper()),)))
    assert invent_person(table.campaign, table.game, Dice(1)).name != first.name


def test_it_is_one_step_and_another_may_be_drawn_in_the_same_place(table):
    campaign = table.campaign
    scene = dossier.add_part(campaign, missions.add_mission(campaign, ()), "scene")
    inventor = Inventor(campaign, table.game)
    first = inventor.invent(Dice(1), Improviser(campaign, (), scene.id).add_entry)
    inventor.draw_another(Dice(1))
    second = inventor.untouched
    assert second.name != first.name and campaign.all(NotebookEntry) == [second]
    assert missions.current_mission(campaign).parts[0].entries == (second.id,)
    campaign.undo()
    assert campaign.all(NotebookEntry) == [first] and inventor.can_draw_another
    campaign.undo()
    assert not campaign.all(NotebookEntry) and not missions.current_mission(campaign).entries


@pytest.mark.parametrize("game", ["simulacres"])
def test_the_heroes_arms_and_talents_tell_the_setting(table):
    rules = table.game.rules
    book = rules.material.book_of(table.campaign)
    hero = rules.roster.kind(id="hero", name="Hero")
    settings = []
    sword = book.weapons["broadsword"]
    laser = replace(sword, name="Sabre laser")
    for changes in ({}, {"weapons": (sword,)}, {"bought": {"computing": 0}}, {"weapons": (laser,)}):
        with table.campaign.change(lambda: "") as change:
            change.put(replace(hero, **changes))
        settings.append(rules.setting(table.campaign))
    assert settings == ["twenties", "fantasy", "contemporary", "science_fiction"]
