"""The bonuses of amps among a figure's terms, and the narrative half of the sheet."""

from msgspec.structs import replace

from cyborg_gui.games.anarchy.play.actions import TakeTest
from cyborg_gui.games.anarchy.play.fights import pot_of
from cyborg_gui.games.anarchy.play.team import ROSTER
from cyborg_gui.games.anarchy.presenters.figure import condition
from cyborg_gui.games.anarchy.presenters.figure.role import RolePresenter, role_items
from cyborg_gui.games.anarchy.presenters.figure.scores import Pools
from cyborg_gui.games.anarchy.rules.book import Perk
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.rules.tests import Task
from tests.support.anarchy import BOOK, at, runner
from tests.support.gm import plain
from tests.support.playing import play
from tests.support.tour import go

CUE = "Too quiet."


def amp(name, on, bonus):
    return Perk(name, name, bonus_on=on, bonus=bonus)


def test_a_bonus_is_named_among_the_terms_of_all_that_it_changes():
    entries = (
        amp("Muscle", "agility", 6),
        amp("Wires", "initiative", 2),
        amp("Heart", "physical_boxes", 1),
        amp("Editor", "ignored_wounds", 3),
        amp("Plates", "armour", 2),
    )
    kit = runner(entries=entries, physical=6)
    pools = Pools(BOOK, kit)
    tiles = {tile.id: tile for tile in (*pools.attributes, *pools.defences, *pools.skills)}
    assert tiles["agility"].tips == ("11 = Agility 5 + Muscle 6",)
    assert tiles["initiative"].tips == ("2D6 + Agility 5 + Muscle 6 + Wires 2",)
    # The bonus of 6 is outside the cap of 5, and no more is ignored than was lost.
    assert tiles["firearms"].value == "15D"
    assert tiles["firearms"].tips == ("Agility 5 + Muscle 6 + Firearms 4 − wounds 2 + Editor 2",)
    assert "half Strength 2 + Heart 1" in condition.track(BOOK, kit, "physical").tips[0]
    assert condition.natural_armour_terms(BOOK, kit) == "2 = natural armour 0 + Plates 2"


def test_a_point_buys_dice_for_one_test_within_the_cap(campaign):
    kit = runner(behaviours=("Shoots first",))
    ROSTER.enlist(campaign, [kit])
    (submenu,) = role_items(campaign, kit)
    submenu.items[-1].items[0].run()
    assert campaign.get(Runner, kit.id).boost.dice == 1
    (submenu,) = role_items(campaign, campaign.get(Runner, kit.id))
    submenu.items[1].run()  # The GM thinks again, which costs no second point.
    assert (campaign.get(Runner, kit.id).anarchy, pot_of(campaign).points) == (2, 2)
    play(campaign, TakeTest((kit.id,), Task("firearms", modifier=4)), test=[2] * (9 + 5))
    play(campaign, TakeTest((kit.id,), Task("firearms")), test=[2] * 9)
    assert campaign.get(Runner, kit.id).boost is None


def test_a_cue_earns_no_sixth_point(campaign):
    kit = runner(cues=(CUE,), anarchy=5)
    ROSTER.enlist(campaign, [kit])
    role_items(campaign, kit)[0].items[0].run()
    assert campaign.get(Runner, kit.id).anarchy == 5


def test_a_keyword_that_is_left_as_it_was_keeps_its_languages(campaign):
    saved = []
    shipped = {"en": "Loyal", "fr": "Fidèle"}
    role = RolePresenter(campaign, saved.append)
    role.show(runner(keywords=(shipped, "Old")))
    role.edit(0, 0, "Loyal, , <b>Ork</b> ")
    assert saved[0].keywords == (shipped, "<b>Ork</b>")


def test_the_role_is_typed_in_place_and_a_click_by_a_cue_gives_a_point(gm, campaign):
    kit = runner(contacts=("A fixer", "A doctor"))
    ROSTER.enlist(campaign, [kit])
    gm.start(campaign.path)
    go(gm, "squad", kit.id)
    gm.click_cell("Add: Cues")
    gm.type(f"{CUE}\n")
    gm.click_cell("A fixer")
    gm.press("Ctrl+A", "Backspace", "Return")
    assert gm.campaign.get(Runner, kit.id) == replace(kit, cues=(CUE,), contacts=("A doctor",))

    gm.click_cell(f"Give an Anarchy point: “{CUE}”")
    assert plain(gm.log()[-1]) == f"Kit: “{CUE}” That earns an Anarchy point, which makes 4."
    gm.click_cell(f"Spend a point for dice: “{CUE}”")
    gm.pick("+3 dice")
    assert gm.cell("Firearms 4")[2].text == "12D"
    gm.press("Ctrl+Z")
    assert gm.cell("Firearms 4")[2].text == "9D" and gm.campaign.get(Runner, kit.id).anarchy == 4


def test_a_point_buys_dice_for_a_defence_that_waits(gm, fight):
    fight(runner(cues=(CUE,)))
    gm.press("Ctrl+Shift+Return")
    gm.dice("2 0")
    assert gm.session.referee.waiting.question.count == 7
    gm.press("Ctrl+0")
    gm.click("Kit: Role…")
    gm.pick("Spend a point for dice", "+2 dice", CUE)
    gm.press("Escape")
    assert gm.session.referee.waiting.question.count == 9
    gm.dice("4 0")
    assert (at(gm, "Kit")[0].boost, at(gm, "Kit")[0].anarchy) == (None, 2)
