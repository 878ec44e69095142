import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.games.anarchy.presenters import npcs as anarchy_npcs
from cyborg_gui.games.cyborg import tables as cyborg
from cyborg_gui.games.cyborg.play.alien_generator import AlienRecipes
from cyborg_gui.games.cyborg.presenters.foe import FACES, damage_dealt, damage_taken, dealt_title
from cyborg_gui.games.simulacres import tables as simulacres
from cyborg_gui.games.simulacres.presenters import npcs as simulacres_npcs
from cyborg_gui.ui.presenters.bestiary import BestiaryPresenter
from cyborg_gui.ui.presenters.foe_generator import FoeGenerator


@pytest.mark.parametrize("game", GAMES)
def test_a_new_foe_and_its_copy_are_chosen_in_turn(campaign, game):
    bestiary = load_game(game).rules.bestiary
    presenter = BestiaryPresenter(campaign, bestiary)
    presenter.add()
    assert local(presenter.foe.name) == "New foe"
    presenter.duplicate()
    assert local(presenter.foe.name) == "New foe (copy)"
    presenter.delete()
    names = [local(foe.name) for foe in bestiary.everyone(campaign)]
    assert "New foe" in names
    assert "New foe (copy)" not in names


def test_a_matchup_tells_the_damage_both_ways():
    book = cyborg.printed_book()
    foe = replace(cyborg.shipped_foes()[0], resistance=0, max_health=100)
    foe = replace(foe, weapons=(book.weapons["pump_shotgun"],))
    dealt = [[cell.text for cell in row] for row in damage_dealt(book, foe).rows]
    taken = [[cell.text for cell in row] for row in damage_taken(book, foe).rows]
    assert dealt_title() == "It deals, to resistance 7"
    assert dealt == [["Pump shotgun", "", "4 damage"]]
    assert taken == [
        ["Chainsaw", "10 hits", "11 damage"],
        ["Sawn-off shotgun", "10 hits", "10 damage"],
        ["Grenade launcher", "8 hits", "14 damage"],
    ]


def test_two_faces_with_one_name_are_one_part():
    book = cyborg.printed_book()
    foe = replace(cyborg.shipped_foes()[0], body="custom")
    for face in FACES[:2]:
        foe = face.name.write(book, foe, "Tail")
        foe = face.role.write(book, foe, "limb")
    assert foe.locations[0].id == foe.locations[1].id
    assert FACES[1].role.read(book, foe) == "limb"


def test_an_alien_is_made_to_measure_only_if_there_is_a_squad(campaign, demo):
    cyborg = load_game("cyborg")
    assert "hard" not in FoeGenerator(cyborg, AlienRecipes(campaign), Dice(1)).menaces()
    menaces = FoeGenerator(cyborg, AlienRecipes(demo), Dice(1)).menaces()
    assert menaces["hard"] == "For the present squad: hard"


@pytest.mark.parametrize("game", ["anarchy"])
def test_a_quick_anarchy_npc_rolls_its_grade_with_its_weapon(campaign):
    quick = anarchy_npcs.QuickNpc(campaign, Dice(1))
    assert quick.skill_for("") == ""
    assert quick.skill_for("shotgun") == "firearms"
    npc = quick.made("  ", 8, "troll", "shotgun", 9, ["firearms"])
    assert npc.name == quick.suggested_name
    assert npc.skills == {"firearms": 4}
    assert npc.armour == 9
    assert [weapon.source for weapon in npc.weapons] == ["shotgun"]


@pytest.mark.parametrize("game", ["simulacres"])
def test_a_simulacres_npc_leaves_its_grade_when_a_score_is_changed(campaign):
    book = simulacres.printed_book()
    grade = simulacres_npcs.GRADE
    npc = simulacres_npcs.QuickNpc(campaign, Dice(1)).made("Léon", "average", "")
    assert grade.read(book, npc) == "average"
    value = simulacres_npcs.QUICK_SCORES[0]
    assert grade.read(book, value.write(book, npc, 3)) not in grade.options(book)
    assert grade.write(book, npc, "").quick is None
