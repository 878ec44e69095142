"""What may go wrong in a mission that is being prepared."""

import pytest
from msgspec.structs import replace

from cyborg_gui.games import load_game
from cyborg_gui.play.mission_warnings import warnings_of
from cyborg_gui.story.notebook import add_entry
from cyborg_gui.story.records import Alias, Lead, Mission, MissionPart, NotebookEntry


def scene(id_, **fields):
    return MissionPart(id_, "scene", f"The {id_} room", **fields)


def clue(id_, **fields):
    return MissionPart(id_, "clue", f"The {id_} stain", **fields)


def warned(campaign, *parts, **fields):
    mission = Mission("prepared", "Prepared", parts=parts, **fields)
    with campaign.change(lambda: "Prepare") as change:
        change.put(mission)
    found = warnings_of(campaign, load_game(campaign.info.game), mission)
    return [(each.problem, each.where.id, each.subject) for each in found]


def test_a_clue_should_lie_in_two_scenes(campaign):
    scenes = scene("red", holds=("oil", "ink")), scene("blue", secrets="See The oil stain.")
    clues = clue("oil"), clue("ink"), clue("tea"), clue("mud", done=True)
    assert warned(campaign, *scenes, *clues) == [("lost_clue", "tea", ""), ("lone_clue", "ink", "")]
    assert warned(campaign, *clues) == []
    assert warned(campaign, *scenes, *clues, status="accomplished") == []


def test_a_scene_with_no_lead_goes_on_to_the_next(campaign):
    later = scene("blue"), scene("grey", leads=(Lead("grey"),)), scene("pink"), scene("tan")
    assert warned(campaign, scene("red", text="Not yet The tan room."), later[0], *later[2:]) == []
    first = scene("red", leads=(Lead("blue"),), text="Or The tan room.")
    map_ = MissionPart("map", "handout", "A map", text="It shows [[The pink room]].")
    assert warned(campaign, first, *later, map_) == []
    back = scene("blue", leads=(Lead("red"),))
    assert warned(campaign, first, back, *later[1:], map_) == [("no_way_in", "grey", "")]


def test_a_dead_link_is_told_once_where_it_stands(campaign):
    parts = scene("red", text="[[Bob]] and [[Bob]]", secrets="[[Psychology]] [[The red room]]")
    assert warned(campaign, parts, secrets="[[Eve|she]]") == [
        ("dead_link", "prepared", "Eve"),
        ("dead_link", "red", "Bob"),
    ]


@pytest.mark.parametrize(
    ("game", "text", "skill"),
    [
        ("cyborg", "Melee -10, Strength +3, Train driving -5, [[Train driving]]", "Train driving"),
        ("simulacres", "Observation -1, Notice -2, Heart + Desire + Human, Zoology +1", "Zoology"),
        ("anarchy", "Perception -1, Logic + Willpower, Firearms +1, Tasking -2", "Tasking"),
    ],
)
def test_a_skill_that_nobody_has(demo, text, skill):
    room = scene("red", secrets=text)
    assert warned(demo, room) == [("untrained", "red", skill)]
    assert warned(demo, replace(room, done=True)) == []


@pytest.mark.parametrize("game", ["anarchy"])
def test_of_tests_joined_by_or_one_is_enough(demo):
    either = scene("red", secrets="Tasking -2 or Logic + Willpower. Firearms +1, ou Tasking +1")
    assert warned(demo, either) == []
    neither = scene("red", secrets="Tasking -2 or Animals +1, then Firearms +1")
    assert warned(demo, neither) == [("untrained", "red", "Tasking")]


def test_a_secret_name_for_the_players_and_a_dead_link_in_a_page_are_pointed_out(campaign):
    aliases = Alias("The chemist"), Alias("Queen of the vats", secret=True)
    add_entry(campaign, NotebookEntry("ines", "person", "Ines", aliases, secrets="See [[Nutrex]]."))
    safe = scene("red", text="The chemist, [[Queen of the vats|she]].", secrets="Queen of the vats")
    letter = MissionPart("letter", "handout", "A letter", "Fear the queen of the vats.")
    assert warned(campaign, safe, letter) == [
        ("secret_told", "letter", "queen of the vats"),
        ("dead_link", "ines", "Nutrex"),
    ]
    told = scene("red", text="You see The oil stain.")
    assert warned(campaign, told, clue("oil")) == [("secret_told", "red", "The oil stain")]
