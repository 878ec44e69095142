"""What a fight must keep count of: covering fire, initiative, points, wounds and rerolls."""

import msgspec
import pytest
from msgspec.structs import replace

from cyborg_gui.core.blocks import as_markdown
from cyborg_gui.engine.fight import FOES, PARTY
from cyborg_gui.games.anarchy.game import GAME
from cyborg_gui.games.anarchy.play.actions import Attack, GoOn, Harm
from cyborg_gui.games.anarchy.play.care import Mend
from cyborg_gui.games.anarchy.play.fights import FIGHTS, MANUAL_EDITS, pot_of
from cyborg_gui.games.anarchy.play.magic import Summon
from cyborg_gui.games.anarchy.play.roleplay import RewardCue, SetBoost
from cyborg_gui.games.anarchy.presenters.cards import FighterCards
from cyborg_gui.games.anarchy.presenters.declarations import Declarations
from cyborg_gui.games.anarchy.presenters.fight.summary import AnarchySummary
from cyborg_gui.games.anarchy.presenters.figure.care import CarePresenter
from cyborg_gui.games.anarchy.rules import deeds, orders, sheet
from cyborg_gui.games.anarchy.rules.fighters import Boost
from cyborg_gui.games.anarchy.rules.orders import Order
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.play.action import decoded, encoded
from cyborg_gui.play.moves import make_move
from cyborg_gui.reports.audience import Audience, Players
from cyborg_gui.reports.entry_history import history_of
from cyborg_gui.reports.players_view import players_view
from cyborg_gui.reports.report import chronicle
from cyborg_gui.story.records import NotebookEntry
from cyborg_gui.ui.presenters.fight.cards import SideCards
from tests.support.anarchy import BOOK, Skirmish, mage, runner
from tests.support.playing import play, typing_referee


def arena_of(campaign):
    return FIGHTS.load(campaign, campaign.info.fight)


def move(campaign, rule, *arguments, **marks):
    FIGHTS.move(campaign, campaign.info.fight, rule, *arguments, **marks)


def give(referee, hits):
    asked = referee.waiting
    referee.answer(asked.key, (6,) * hits + (2,) * (asked.question.count - hits))


def summary(campaign, title):
    sections = AnarchySummary(campaign, arena_of(campaign)).summary().sections
    return {line.names: line.text for s in sections if s.title == title for line in s.lines}


def summon(campaign, summoner):
    """It owes three services."""
    referee = typing_referee(campaign)
    referee.start(Summon((summoner.id,), Task("conjuring"), 6))
    for hits in (2, 0, 0):
        give(referee, hits)
    return FIGHTS.figure(campaign, FIGHTS.figure(campaign, summoner.id).summoned)


def test_covering_fire_ends_for_all_once_the_shooter_has_the_turn(campaign):
    kit, bo, ann = runner(), runner("Bo"), runner("Ann")
    Skirmish(campaign, kit, bo, ann, guard=1)
    move(campaign, deeds.share_cover, bo.id, {kit.id: 1, ann.id: 1})
    side = SideCards()

    def seen():
        arena = arena_of(campaign)
        cards = side.cards(FighterCards(arena), arena.fight.sides)
        (shot,) = orders.shots(arena, Order(tuple(arena.foes()), (ann.id,)))
        return [card.title for card in cards if card.badges], shot.defence.dice.value

    assert seen() == (["Kit", "Ann"], 8)
    move(campaign, deeds.act, kit.id)
    assert seen() == ([], 7)


def test_those_who_are_out_for_good_roll_no_second_initiative(campaign):
    fight = Skirmish(campaign, kit := runner(), runner("Bo"), guard=3)
    fallen, fled, _standing = arena_of(campaign).foes().values()
    MANUAL_EDITS.correct(campaign, replace(fallen, physical=12), replace(kit, stun=10))
    move(campaign, deeds.set_marks, [fled.id], exit="fled", surprised=True)
    referee = typing_referee(campaign)
    referee.start(GoOn(fight.id, whole_turn=True))
    referee.roll_the_rest()
    rolled = {asked.question.who.id for asked in referee.correctable()}
    assert arena_of(campaign).places.keys() - rolled == {fallen.id, fled.id}


def test_a_foe_who_does_not_drop_is_told_to_be_dying_without_its_figures(campaign):
    fight = Skirmish(campaign, kit := runner(), guard=1)
    (guard,) = arena_of(campaign).foes().values()
    MANUAL_EDITS.correct(campaign, replace(guard, drops=False, armour=0))
    referee = typing_referee(campaign)
    referee.start(Attack(fight.id, Order((kit.id,), (guard.id,))))
    give(referee, 6)
    give(referee, 0)
    person = NotebookEntry("p", "person", "Somebody", figure=guard.id)
    last = history_of(Audience(campaign, GAME), person)[-1]
    assert (last.text, last.tone) == ("Is left dying by the blows of Kit.", "bad")
    referee.start(GoOn(fight.id, whole_turn=True))
    give(referee, 1)
    theirs, the_gms = (
        as_markdown(chronicle(audience(campaign, GAME), every_blow=True))
        for audience in (Players, Audience)
    )
    assert "Security guard is dying, and holds on." in theirs
    assert "taken in all" in the_gms and "taken in all" not in theirs


def test_the_summary_counts_every_point_and_explains_the_wounds(campaign):
    Skirmish(campaign, kit := runner(), guard=1)
    make_move(campaign, RewardCue(kit.id, "Too easy."))
    make_move(campaign, SetBoost(kit.id, Boost("Too easy.", 2)))
    make_move(campaign, SetBoost(kit.id, Boost("Too easy.", 3)))
    play(campaign, Harm((kit.id,), sheet.boxes(BOOK, kit, "stun") + 2, "stun", past_armour=True))
    make_move(campaign, Mend(kit.id, "physical", kit.id))
    assert summary(campaign, "Spent") == {"Kit": "2 Anarchy points"}
    assert summary(campaign, "Wounds") == {"Kit": "10S · 2P from stun overflow · 1 box healed"}


def test_a_runners_spirit_is_of_the_party_and_its_summoner_pays(campaign):
    Skirmish(campaign, nyx := mage(), guard=1)
    spirit = summon(campaign, nyx)
    MANUAL_EDITS.correct(campaign, hurt := replace(spirit, physical=2))
    CarePresenter(campaign, [hurt]).spend_point()
    move(campaign, deeds.spend_point, spirit.id)
    assert (FIGHTS.figure(campaign, nyx.id).anarchy, pot_of(campaign).points) == (1, 3)
    assert summary(campaign, "Spent") == {"Nyx": "2 Anarchy points"}
    move(campaign, deeds.set_marks, [spirit.id], dealt=14)
    assert list(summary(campaign, "Feats")) == ["Nyx’s spirit"]
    assert GAME.encounters(campaign, campaign.info.mission)[0].summary.endswith("1 foe")


@pytest.mark.parametrize(("side", "told"), [(PARTY, ["3 services"]), (FOES, [])])
def test_the_players_count_the_services_of_their_own_spirits_only(campaign, side, told):
    Skirmish(campaign, mage(), mage=1)
    arena = arena_of(campaign)
    summon(campaign, arena.figures[arena.members(side)[0]])
    view = players_view(campaign, GAME)
    npcs = [each for each in (*view.party, *view.foes) if each.vigour is None]
    assert len(npcs) == 2 and [each.troubles for each in npcs if each.troubles] == told


def reroll(campaign, referee):
    declarations = Declarations(campaign, referee)
    declarations.declare(next(each for each in declarations.timely() if each.rerolls))


def test_undo_takes_back_a_reroll_alone_even_after_a_restart(campaign):
    fight = Skirmish(campaign, kit := runner(), guard=1)
    attack = Attack(fight.id, orders.usual_order(arena_of(campaign), [kit.id]))
    referee = typing_referee(campaign)
    referee.start(attack)
    give(referee, 1)
    reroll(campaign, referee)
    while referee.waiting:
        give(referee, 1)
    restarted = typing_referee(campaign)
    assert restarted.to_reopen().takes_the_reroll
    restarted.reopen(restarted.to_reopen())
    assert restarted.waiting_action() == attack and restarted.has_thrown
    assert FIGHTS.figure(campaign, kit.id).edge_spent == 0


def test_undo_takes_back_the_last_initiative_and_not_an_earlier_reroll(campaign):
    fight = Skirmish(campaign, runner(), start=False, guard=1)
    FIGHTS.edit(campaign, fight.id, "surprise", FOES)
    FIGHTS.play(campaign, fight.id)
    referee = typing_referee(campaign)
    referee.start(GoOn(fight.id))
    give(referee, 1)
    give(referee, 1)
    reroll(campaign, referee)
    while referee.waiting:
        last = referee.waiting
        give(referee, 1)
    saved = referee.last_action()
    assert not referee.to_reopen().takes_the_reroll
    referee.reopen(referee.to_reopen())
    assert (referee.waiting_action(), referee.waiting.key) == (saved, last.key)
    assert referee.to_close_again()
    referee.close_again()
    assert not referee.in_progress and referee.open_action() == saved


def test_a_spirit_rolls_physical_initiative_in_an_action_of_the_first_release(campaign):
    fight = Skirmish(campaign, runner(), start=False, spirit=1)
    FIGHTS.play(campaign, fight.id)
    body = msgspec.json.decode(encoded(GoOn(fight.id)))
    del body["npcs_drop"]
    play(campaign, decoded(msgspec.Raw(msgspec.json.encode(body))), initiative=[1] * 4)
    scores = [place.initiative for place in arena_of(campaign).places.values()]
    assert "astral" not in [term.key for score in scores for term in score.terms]
