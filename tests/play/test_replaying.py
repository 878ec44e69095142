"""A mission that was played is made ready to play again."""

import pytest
from msgspec.structs import replace

from cyborg_gui.exchange.mission_bundle import mission_bundle
from cyborg_gui.exchange.plan import Plan
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.play.replaying import make_ready, was_played
from cyborg_gui.store.log import Search
from cyborg_gui.story.missions import current_mission
from cyborg_gui.story.records import Mission, NotebookEntry

pytestmark = pytest.mark.parametrize("game", GAMES)


def test_an_imported_mission_says_that_it_was_played_and_is_made_ready(demo, campaign, game):
    game = load_game(game)
    fights = game.rules.fights
    fight_id = demo.info.fight
    played = fights.load(demo, fight_id).foes().values()
    fights.end(demo, fight_id)
    mission = replace(current_mission(demo), status="accomplished", outcome="Won")
    plan = Plan(campaign, game, [mission_bundle(demo, game, mission)])
    assert "Make ready to play" in plan.remarks()[-1]
    plan.apply()
    make_ready(campaign, game, mission)
    ready = campaign.get(Mission, mission.id)
    assert (ready.status, ready.scene, ready.outcome, ready.squad) == ("planned", "", "", ())
    assert not was_played(campaign, game, ready)
    fights.play(campaign, fight_id)
    arena = fights.load(campaign, fight_id)
    assert [foe.name for foe in arena.foes().values()] == [foe.name for foe in played]
    assert arena.able(arena.foes()) == list(arena.foes())
    assert arena.fight.round == 1


def test_a_person_and_the_log_are_left_alone_and_one_undo_brings_all_back(demo, game):
    game = load_game(game)
    fights = game.rules.fights
    arena = fights.load(demo, demo.info.fight)
    fallen = next(foe for foe in arena.foes().values() if not arena.can_act(foe.id))
    person = replace(fallen, unique=True)
    with demo.change(lambda: "Given") as change:
        change.put(person, NotebookEntry("p", "person", "Sato", figure=person.id))

    def state():
        return [{r.id: r for r in demo.all(kind)} for kind in (Mission, fights.kind, type(person))]

    before, info, log = state(), demo.info, demo.log.latest(Search())
    make_ready(demo, game, current_mission(demo))
    assert fights.load(demo, arena.fight.id).foes()[person.id] == person
    assert (demo.info.mission, demo.info.fight, demo.log.latest(Search())) == ("", "", log)
    demo.undo()
    assert (state(), demo.info) == (before, info)
