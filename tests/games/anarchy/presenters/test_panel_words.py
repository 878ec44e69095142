"""What the tracker's panel offers at once, and how its prompts and results read."""

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import speaking
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.lineup_in_words import feats
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.anarchy.game import GAME
from cyborg_gui.games.anarchy.play.actions import Harm, TakeTest
from cyborg_gui.games.anarchy.play.care import Treat
from cyborg_gui.games.anarchy.play.fights import FIGHTS
from cyborg_gui.games.anarchy.play.team import ROSTER
from cyborg_gui.games.anarchy.presenters.cards import runner_card
from cyborg_gui.games.anarchy.presenters.fight.attack import AttackPresenter
from cyborg_gui.games.anarchy.presenters.fight.tracker import TurnPresenter
from cyborg_gui.games.anarchy.rules.care import Care
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.log import Search
from cyborg_gui.ui.presenters.roll import RollPresenter
from tests.support.anarchy import BOOK, Skirmish, runner
from tests.support.playing import play


@pytest.fixture
def referee(campaign):
    return Referee(campaign, Dice(1), "everybody")


def panel_for(campaign, referee, fight):
    tracker = TurnPresenter(campaign, referee)
    tracker.show(fight.id)
    panel = AttackPresenter(tracker)
    panel.prepare()
    return panel


def last_told(campaign):
    return tell(campaign.log.last_action(Search())[-1].fact)


def test_covering_fire_is_at_hand_and_so_are_its_shares(campaign, referee):
    kit = runner()
    fight = Skirmish(campaign, kit, runner("Bo"), guard=1)
    panel = panel_for(campaign, referee, fight)
    assert panel.circumstances.purpose_chip().text == "Covering fire"
    panel.circumstances.toggle_purpose()
    panel.prepare()
    assert (panel.heading().verb, panel.offer().verb) == ("covers", "Give cover")
    assert not panel.at_hand.coverer()
    play(campaign, panel.offer().action, attack=[6] * panel.shots[0].pool.dice.value)
    assert panel_for(campaign, referee, fight).at_hand.coverer() == kit.id


def test_an_empty_weapon_and_three_dice_each_take_one_choice(campaign, referee):
    kit = runner(cues=("Go!",))
    kit = replace(kit, weapons=tuple(replace(each, supply="empty") for each in kit.weapons))
    fight = Skirmish(campaign, kit, guard=1)
    at_hand = panel_for(campaign, referee, fight).at_hand
    assert at_hand.magazine("spare").text and at_hand.magazine("last").text
    at_hand.load("last")
    at_hand = panel_for(campaign, referee, fight).at_hand
    assert not at_hand.magazine("last").text
    _heading, cue, *_others = at_hand.boost_menu()
    cue.run()
    kit = FIGHTS.figure(campaign, kit.id)
    assert (kit.boost.dice, kit.anarchy) == (3, 1)


def test_a_prompt_names_its_skill_and_care_says_what_is_at_stake(campaign, referee):
    doc, kit = runner("Doc", skills={"biotech": 4}), runner(physical=11)
    ROSTER.enlist(campaign, [doc, kit])
    roll = RollPresenter(campaign, GAME, referee)
    referee.start(Treat(Care(doc.id, kit.id, "stabilise", "biotech", 8)))
    assert roll.prompt().what == "Biotech"
    assert roll.prompt().stakes.endswith("the dying tests go on")
    assert roll.lines([])[0].text == "Stabilise Kit"
    referee.cancel()
    referee.start(TakeTest((doc.id,), Task("strength", "willpower", edge="before")))
    assert roll.prompt().what == "Strength + Willpower · 4s count"
    referee.roll_the_rest()
    assert "Doc spends a point of Edge." in last_told(campaign).sentence


def test_the_card_of_the_dying_keeps_what_they_can_spend_in_view():
    card = runner_card(BOOK, runner(physical=11))
    assert card.badges[card.urgent - 1][0].endswith("Anarchy 3")


def test_french_agrees_and_says_each_thing_once(campaign):
    kit = runner(gender="feminine", armour=0)
    ROSTER.enlist(campaign, [kit])
    play(campaign, Harm((kit.id,), 5))
    with speaking("fr"):
        assert last_told(campaign).sentence == "Kit subit 5 dégâts physiques."
        assert len(last_told(campaign).steps) == 1
        assert names.metatype(BOOK, replace(kit, metatype="dwarf")) == "Naine"
        assert feats(14, 1) == "a infligé 14 points de dégâts et a abattu 1 adversaire"
