"""Anarchy points on every screen, Edge on every roll, doubtful dice, and results in French."""

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import speaking
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.anarchy.play.actions import Attack, Escape, GoOn, TakeTest
from cyborg_gui.games.anarchy.play.fights import FIGHTS, MANUAL_EDITS, pot_of
from cyborg_gui.games.anarchy.play.team import ROSTER
from cyborg_gui.games.anarchy.presenters.cards import FighterCards
from cyborg_gui.games.anarchy.presenters.declarations import Declarations
from cyborg_gui.games.anarchy.presenters.fight.figure_menu import FigureMenuPresenter
from cyborg_gui.games.anarchy.presenters.points import GM, PointsPresenter
from cyborg_gui.games.anarchy.rules import deeds, orders
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.log import Search
from cyborg_gui.ui.presenters.menu import Submenu
from tests.support.anarchy import Skirmish, at, runner
from tests.support.gm import plain
from tests.support.roll_panel import panel_of


def give(referee, hits, ones=0):
    """The awaited pool, as it fell."""
    asked = referee.waiting
    others = asked.question.count - hits - ones
    referee.answer(asked.key, (6,) * hits + (1,) * ones + (2,) * others)


def declare(campaign, referee, words):
    declarations = Declarations(campaign, referee)
    declarations.declare(next(each for each in declarations.timely() if each.brief == words))
    assert not declarations.warning()


def attack(campaign, fight, attacker, **chosen):
    order = orders.usual_order(FIGHTS.load(campaign, fight.id), [attacker])
    return Attack(fight.id, replace(order, chosen=chosen))


def card(campaign, fight, id_):
    return FighterCards(FIGHTS.load(campaign, fight.id)).card(id_)


def foe_of(campaign, fight):
    return next(id_ for id_, at in FIGHTS.load(campaign, fight.id).places.items() if not at.player)


@pytest.fixture
def referee(campaign):
    return Referee(campaign, Dice(1), "everybody")


def test_points_are_spent_and_given_from_any_screen_and_undone(gm, campaign):
    ROSTER.enlist(campaign, [runner(), runner("<b>Bo", anarchy=5)])
    gm.start(campaign.path)
    (points,) = gm.window.workspace.tools
    gm.window.resize(1024, 600)
    gm.click("Scene")
    assert points.text().split() == ["Anarchy", "B5", "K3", "GM", "1"]
    gm.press("Ctrl+0")
    assert not gm.button("<b>Bo: Give").isEnabled()
    gm.click("Kit: Spend")
    assert gm.log()[-1] == "Kit spends an Anarchy point, and now has 2. The GM now has 2."
    gm.click("GM: Spend")
    gm.click("Kit: Give")
    gm.press("Ctrl+Z", "Escape")
    assert points.text().split() == ["Anarchy", "B5", "K2", "GM", "1"]
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert (gm.named(Runner, "Kit").anarchy, pot_of(gm.campaign).points) == (3, 1)
    assert points.visibleRegion().boundingRect() == points.rect()


def test_a_point_is_spent_while_a_roll_waits_and_none_comes_from_nowhere(campaign, referee):
    kit = runner(anarchy=1)
    fight = Skirmish(campaign, kit, guard=1)
    referee.start(attack(campaign, fight, kit.id))
    give(referee, 2)
    points = PointsPresenter(campaign)
    for _twice in range(2):
        points.move(kit.id, given=False)
    assert (points.holders()[0].points, points.pot) == (0, 2)
    assert referee.waiting.question.purpose == "defence"
    points.move(GM, given=True)
    assert [entry.scene for entry in campaign.log.latest(Search(topics=("points",)))] == [
        fight.id
    ] * 2


def test_a_typed_14_is_questioned_and_a_second_enter_reads_its_faces(gm, campaign):
    Skirmish(campaign, runner(), runner("Bo"), start=False, guard=1)
    gm.start(campaign.path)
    gm.session.set_typist("everybody")
    gm.click("Fight")
    gm.click("Start")
    gm.dice(14)
    assert not gm.session.referee.has_thrown
    assert plain(panel_of(gm).prompt.stakes.text()) == (
        "14 on 2D6? Enter reads it as 1 and 4, which make 5. If 14 already counts the +5, type 9."
    )
    gm.dice(9, 14, "", 2)
    assert [at(gm, name)[1].initiative.value for name in ("Kit", "Bo")] == [14, 10]


def test_edge_saves_a_runner_from_surprise_even_after_the_next_players_dice(campaign):
    kit = runner()
    fight = Skirmish(campaign, kit, runner("Bo"), start=False, guard=1)
    FIGHTS.edit(campaign, fight.id, "surprise", FIGHTS.load(campaign, fight.id).fight.sides[1].id)
    FIGHTS.play(campaign, fight.id)
    referee = Referee(campaign, Dice(1), "everybody")
    referee.start(GoOn(fight.id))
    for hits in (1, 0, 0):
        give(referee, hits)
    declare(campaign, referee, "Kit: Edge, reroll")
    give(referee, 2)
    referee.roll_the_rest()
    arena = FIGHTS.load(campaign, fight.id)
    assert [place.surprised for place in arena.places.values()] == [False, True, False]
    assert arena.figures[kit.id].edge_spent == 1


def test_ambushers_may_spend_edge_before_the_program_rolls_perception(campaign):
    fight = Skirmish(campaign, runner(), start=False, guard=1)
    FIGHTS.edit(campaign, fight.id, "surprise", FIGHTS.load(campaign, fight.id).fight.sides[0].id)
    FIGHTS.play(campaign, fight.id)
    referee = Referee(campaign, Dice(1), "players")
    referee.start(GoOn(fight.id))
    give(referee, 0)
    declare(campaign, referee, "Kit: Edge, reroll")
    assert referee.waiting.question.purpose == "stealth_reroll"


def test_a_helper_spends_edge(campaign, referee):
    kit = runner()
    bo = runner("Bo")
    ROSTER.enlist(campaign, [kit, bo])
    referee.start(TakeTest((kit.id, bo.id), Task("firearms")))
    give(referee, 1)
    declare(campaign, referee, "Bo: Edge, reroll")
    give(referee, 2)
    assert referee.waiting.question.count == 9 + 3
    give(referee, 0)
    assert [campaign.get(Runner, each.id).edge_spent for each in (kit, bo)] == [0, 1]


def test_edge_serves_in_a_struggle_and_against_one_who_gets_away(campaign, referee):
    kit = runner()
    fight = Skirmish(campaign, kit, guard=1)
    guard = foe_of(campaign, fight)
    grapple = attack(campaign, fight, guard, purpose="grapple")
    referee.start(replace(grapple, order=replace(grapple.order, weapon="unarmed")))
    give(referee, 1)
    give(referee, 0)
    declare(campaign, referee, "Kit: Edge, 4+")
    assert (referee.waiting.question.purpose, referee.waiting.question.hit_on) == ("strength", 4)
    give(referee, 2)
    referee.start(Escape(fight.id, guard, "disengage"))
    declare(campaign, referee, "Kit: Edge, 4+")
    referee.roll_the_rest()
    assert campaign.get(Runner, kit.id).edge_spent == 2


def test_undo_takes_back_an_edge_reroll_and_leaves_the_attack_its_dice(gm, fight):
    fight()
    gm.dice("1 0")
    gm.click("Kit: Edge, reroll")
    gm.dice(3, "2 0", 2)
    assert (at(gm, "Security guard")[0].physical, at(gm, "Kit")[0].edge_spent) == (6, 1)
    assert gm.session.undo_title() == "the reroll"
    gm.press("Ctrl+Z", "Ctrl+Y")
    assert at(gm, "Security guard")[0].physical == 6 and not gm.session.referee.in_progress
    gm.press("Ctrl+Z", "Return")
    assert gm.log()[-1] == "Kit misses Security guard (Heavy pistol, 1 success against 2)."
    assert (at(gm, "Security guard")[0].physical, at(gm, "Kit")[0].edge_spent) == (0, 0)


@pytest.mark.parametrize(
    ("supply", "offered"), [("full", False), ("spare", False), ("last", False), ("empty", True)]
)
def test_a_last_magazine_is_found_only_for_an_empty_weapon(campaign, referee, supply, offered):
    kit = runner()
    kit = replace(kit, weapons=(replace(kit.weapons[0], supply=supply),))
    arena = FIGHTS.load(campaign, Skirmish(campaign, kit, guard=1).id)
    items = FigureMenuPresenter(campaign, referee, FIGHTS, arena, [kit.id]).action_items()
    pistol = next(
        each for each in items if isinstance(each, Submenu) and each.text == "Heavy pistol"
    )
    find = next(each for each in pistol.items if each and each.text.startswith("Find a last"))
    assert find.enabled == offered
    assert ("it still has rounds" in find.text) != offered


def test_the_badge_of_covering_fire_goes_when_the_shooter_is_shown_to_narrate(campaign, referee):
    kit = runner()
    bo = runner("Bo")
    fight = Skirmish(campaign, kit, bo, guard=1)
    FIGHTS.move(campaign, fight.id, deeds.act, kit.id)
    referee.start(attack(campaign, fight, bo.id, purpose="covering"))
    give(referee, 2)
    referee.start(GoOn(fight.id, whole_turn=True))
    assert ("covered +2", "good") in card(campaign, fight, kit.id).badges
    FIGHTS.move(campaign, fight.id, deeds.act, kit.id)
    assert card(campaign, fight, kit.id).badges == ()


def test_a_card_counts_the_boxes_taken_and_shows_an_npcs_edge(campaign):
    fight = Skirmish(campaign, runner(), guard=1)
    guard = FIGHTS.figure(campaign, foe_of(campaign, fight))
    assert card(campaign, fight, guard.id).value == "unhurt"
    MANUAL_EDITS.correct(campaign, replace(guard, physical=3, stun=1))
    shown = card(campaign, fight, guard.id)
    assert (shown.value, shown.right) == ("3P/10  1S/10", "Edge 1 · armour 6")


def test_an_attack_reads_as_french_and_agrees(campaign, referee):
    margot = runner("Margot", gender="feminine", physical=9, stun=10, armour=0)
    kit = runner()
    fight = Skirmish(campaign, kit, margot, guard=1)
    shot = attack(campaign, fight, kit.id)
    referee.start(replace(shot, order=replace(shot.order, targets=(margot.id,))))
    give(referee, 4, ones=4)
    with speaking("fr"):
        account = tell(campaign.log.last_action(Search())[-1].fact)
        badges = [text for text, _tone in card(campaign, fight, margot.id).badges]
    assert plain(account.sentence) == (
        "Kit touche Margot (Pistolet lourd, 4 réussites contre 0) : 10 dégâts physiques. "
        "Margot est mourante. Complication pour Kit."
    )
    rolled, defence = account.steps[1:3]
    assert plain(rolled.text) == "4 réussites, quatre 1 : complication"
    assert plain(rolled.detail) == "9 dés : Agilité 5 + Armes à feu 4"
    assert (defence.text, defence.detail) == ("aucune défense", "ne peut pas agir")
    assert {"mourante", "inconsciente"} <= set(badges)
