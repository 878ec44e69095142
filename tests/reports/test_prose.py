"""How the story words names, wounds, clues and secrets, and what the players get of them."""

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import local, speaking
from cyborg_gui.core.nouns import in_a_sentence, of
from cyborg_gui.engine import lineup
from cyborg_gui.engine.records import Who
from cyborg_gui.engine.turning_points import Fell, Maimed
from cyborg_gui.games.cyborg.rules.fighters import Location
from cyborg_gui.games.cyborg.rules.harm import Harmed, Hazard
from cyborg_gui.games.cyborg.rules.wounds import Injury
from cyborg_gui.games.simulacres.rules import damage
from cyborg_gui.reports.audience import Audience, Players
from cyborg_gui.reports.events import clauses_of
from cyborg_gui.reports.log_search import search_log
from cyborg_gui.reports.sentences import named, paragraph
from cyborg_gui.store.change import NewEntry
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from cyborg_gui.story.dossier import Reached
from cyborg_gui.story.records import Mission, MissionPart, NotebookEntry
from cyborg_gui.ui.presenters.missions.recap import recap_story
from tests.reports.test_story import foes, game_of, log, move, put, told_of_the_last


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("Le hangar", "du hangar"),
        ("Les docks", "des docks"),
        ("L'Office des eaux", "de l'Office des eaux"),
        ("Docteure Morvan", "de la docteure Morvan"),
        ("Inspecteur Ito", "de l’inspecteur Ito"),
        ("Capitaine Ito", "de Capitaine Ito"),
        ("Mère des citernes", "de la mère des citernes"),
        ("Le Goff", "de Le Goff"),
        ("Lazare", "de Lazare"),
        ("Orion", "d’Orion"),
    ],
)
def test_a_name_takes_its_french_article(name, told):
    with speaking("fr"):
        assert of(in_a_sentence(name)) == told


def test_a_shipped_kind_and_any_numbered_foe_is_given_a_gender_and_a_plural():
    names = ("Couturière", "Garde 1", "Garde 3", "Zombie 1", "Zombie 2", "Banshee 4")
    with speaking("fr"):
        told = named([Who(name, name) for name in names], are_new=True)
    assert told == "une couturière, deux gardes, deux zombies et une banshee"


def test_a_victim_is_named_once():
    sirius, hecate = Who("s", "Sirius", player=True), Who("h", "Hécate", player=True)
    sloane = Who("d", "Sloane")
    limbs = ("the right arm", "the left leg")
    wounds = [Maimed(sloane, limb, "loses {part}", "severs {part}", sirius) for limb in limbs]
    assert paragraph(clauses_of([*wounds, Fell(sloane, "dead", hecate)])) == (
        "Sirius severs the right arm and the left leg of Sloane, who dies at the hands of Hécate."
    )


@pytest.mark.parametrize(
    ("cover", "humanoid", "told"),
    [
        ("", True, "Sloane loses the right arm, then collapses."),
        ("", False, "Sloane loses a limb, then collapses."),
        ("Ito", True, "Ito loses the right arm, then collapses."),
        ("Ito", False, "Ito collapses."),
    ],
)
def test_the_players_see_a_limb_lost_but_not_through_a_disguise(campaign, cover, humanoid, told):
    arm = Location("right_arm", "limb")
    injury = Injury(20, -7, (2,), arm, humanoid, "severed", states=("unconscious",))
    log(campaign, Harmed(Who("d", "Sloane", cover=cover), Hazard("tearing"), 0, injury))
    assert told_of_the_last(1, campaign, Players)[-1] == told
    (known,) = Players(campaign, game_of(campaign)).story(campaign.log.latest(Search(), 1))
    assert (known.fact.injury.health, known.fact.injury.location_dice) == (0, ())


@pytest.mark.parametrize("game", ["simulacres"])
def test_the_players_see_a_limb_mangled_but_not_the_time_left_to_save_it(campaign):
    players = Players(campaign, game_of(campaign))
    aftermath = damage.Aftermath({"left_arm": 0}, 3, clocks={"left_arm": 3600})
    blow = damage.Blow(None, Who("d", "Sloane"), "", "left_arm", 3, 0, (), aftermath)
    log(campaign, damage.Harmed(blow))
    assert told_of_the_last(1, campaign, Players)[-1] == "Sloane has the left arm mangled."
    (known,) = players.story(campaign.log.latest(Search(), 1))
    assert "within" not in players.tell(known.fact).sentence


def test_a_clue_of_the_release_follows_its_title_and_says_its_text(demo):
    mission = demo.get(Mission, demo.info.mission)
    text = "It is [[The spy|somebody]]'s."
    clue = MissionPart("c", "clue", "Red wax", text, "Hush", done=True, former_names=("Wax",))
    put(demo, replace(mission, parts=(*mission.parts, clue)))
    log(demo, Reached("clue", "Wax"))
    lead = "The party finds the clue “Red wax”:"
    assert told_of_the_last(1, demo, Audience)[-1] == f"{lead} {text}"
    assert told_of_the_last(1, demo, Players)[-1] == f"{lead} It is somebody's."
    assert len(search_log(demo, game_of(demo), Search(words="red wax"), 9)) == 1


def test_a_search_finds_a_renamed_person_in_the_lines_of_a_fight(demo):
    guard = foes(demo)["Guard 1"]
    move(demo, lineup.leave, [guard.id], "fled")
    put(demo, replace(guard, name="Sato"), NotebookEntry("p", "person", "Sato", figure=guard.id))
    (found,) = search_log(demo, game_of(demo), Search(words="sato flees"), 9)
    assert local(found.fact.people[0].name) == "Guard 1"


def test_the_recap_keeps_a_secret_apart_from_what_is_read_out(campaign):
    for words, secret in (("Rain", False), ("She knows", True), ("Night", False)):
        missions.add_note(campaign, NewEntry(missions.Note(words), secret))
    texts = recap_story(campaign, game_of(campaign), campaign.log.latest(Search()))
    assert [text.secret for text in texts] == [False, True, False]
    assert texts[1].markdown == "**Secret:** She knows\n"


def recap(campaign, secret):
    texts = recap_story(campaign, game_of(campaign), campaign.log.latest(Search()))
    return " ".join(text.markdown for text in texts if text.secret == secret)


def test_the_recap_keeps_true_names_and_hidden_foes_for_the_gm(demo):
    fights = game_of(demo).rules.fights
    lurker = replace(game_of(demo).rules.bestiary.everyone(demo)[0], name="Lurker")
    fights.add_foes(demo, demo.info.fight, lurker, 1, visibility="hidden")
    fights.end(demo, demo.info.fight)
    assert "Doctor" in recap(demo, secret=False)
    for name in ("Cistern mother", "Lurker"):
        assert name not in recap(demo, secret=False)
    assert "a Cistern mother (“Doctor”)" in recap(demo, secret=True)
    assert "Out of sight: Lurker." in recap(demo, secret=True)


def test_a_clue_with_only_the_gms_text_gives_it_as_a_secret(demo):
    mission = demo.get(Mission, demo.info.mission)
    clue = MissionPart("c", "clue", "Mud", secrets="Tracks lead down.", done=True)
    put(demo, replace(mission, parts=(*mission.parts, clue)))
    log(demo, Reached("clue", "Mud", "c"))
    found = "The party finds the clue “Mud”."
    assert told_of_the_last(1, demo, Audience)[1:] == [found, "Tracks lead down."]
    assert told_of_the_last(1, demo, Players)[1:] == [found]
    assert "Tracks lead" in recap(demo, secret=True)
    assert "Tracks lead" not in recap(demo, secret=False)


def test_an_empty_scene_is_a_sentence_and_a_handout_is_a_document(campaign):
    log(campaign, Reached("scene", "Quay"), Reached("scene", "Cave"), Reached("handout", "Map"))
    assert told_of_the_last(3, campaign)[1:] == [
        "Next comes the scene “Quay”.",
        "Cave",
        "The party receives a document (“Map”).",
    ]
