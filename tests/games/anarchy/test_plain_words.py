"""What summaries, cards and forms say of magazines, the stabilised, bonuses and the dead."""

import pytest
from msgspec.structs import replace

from cyborg_gui.engine.lineup import Ended
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.anarchy.game import GAME
from cyborg_gui.games.anarchy.play.actions import Harm
from cyborg_gui.games.anarchy.play.fights import FIGHTS, MANUAL_EDITS
from cyborg_gui.games.anarchy.presenters.cards import FighterCards
from cyborg_gui.games.anarchy.presenters.fight.summary import AnarchySummary
from cyborg_gui.games.anarchy.presenters.figure.care import CarePresenter
from cyborg_gui.games.anarchy.presenters.figure.role import boost_menu
from cyborg_gui.games.anarchy.presenters.run import RunPresenter
from cyborg_gui.games.anarchy.presenters.summoning import SummoningForm
from cyborg_gui.games.anarchy.rules import deeds, sheet
from cyborg_gui.games.anarchy.rules.book import Perk
from cyborg_gui.games.anarchy.rules.fighters import Boost, Specialisation
from cyborg_gui.store.log import Search
from cyborg_gui.ui.presenters.fixed_grid import FixedGrid
from tests.support.anarchy import BOOK, Skirmish, mage, runner
from tests.support.playing import play


def summary(fight):
    return AnarchySummary(fight.campaign, FIGHTS.load(fight.campaign, fight.id))


def last_told(campaign):
    return tell(campaign.log.latest(Search())[-1].fact)


@pytest.mark.parametrize(
    ("supplies", "spent"),
    [
        ("empty spare", "1 magazine"),
        ("spare empty", "2 magazines"),
        ("empty spare empty last", "2 magazines"),
        ("empty spare empty last empty", "3 magazines"),
    ],
)
def test_each_magazine_is_counted_once(campaign, supplies, spent):
    fight = Skirmish(campaign, kit := runner(), guard=1)
    for supply in supplies.split():
        FIGHTS.move(campaign, fight.id, deeds.resupply, kit.id, kit.weapons[0], supply)
    assert summary(fight).spent([kit.id])[-1] == spent


def test_one_who_is_stabilised_is_said_so_and_offered_care_until_it_is_up(campaign):
    fight = Skirmish(campaign, kit := runner(), runner("Bo"), guard=1)
    play(campaign, Harm((kit.id,), sheet.boxes(BOOK, kit, "physical") + 1, past_armour=True))
    FIGHTS.move(campaign, fight.id, deeds.stabilise, kit.id)
    FIGHTS.end(campaign, fight.id)

    def fallen():
        lines = summary(fight).summary().sections[0].lines
        return [(line.names, line.text, line.patient) for line in lines]

    assert "Kit is down, but stabilised." in tell(summary(fight).every(Ended)[0]).sentence
    assert fallen() == [("Kit", "stabilised", kit.id)]
    MANUAL_EDITS.correct(campaign, kit)
    assert fallen() == [("Kit", "stabilised", "")]


def test_the_end_of_a_run_shows_bonuses_and_gives_its_ruling_once(campaign):
    amp = Perk(id="charm", name="Charm", kind="amp", bonus=1, bonus_on="charisma")
    Skirmish(campaign, runner(entries=(amp,)), guard=1)
    run = RunPresenter(campaign, GAME)
    run.open(campaign.info.mission)
    assert "downtime" in run.advice() and "downtime" not in repr(run.cards(run.closing()))
    play(campaign, run.verdict(True))
    (card,) = run.cards(run.closing())
    rows = [row for part in card.parts if isinstance(part, FixedGrid) for row in part.rows]
    scores = {name.text: score.text for name, score in rows}
    assert (scores["Charisma"], scores["Agility"]) == ("3+1", "5")


def test_a_runner_with_a_bare_sheet_buys_dice_for_another_reason(campaign):
    Skirmish(campaign, kit := runner(), guard=1)
    other = boost_menu(campaign, kit)[1]
    assert other.text == "Another reason"
    other.run()
    assert FIGHTS.figure(campaign, kit.id).boost == Boost("", 3)
    assert last_told(campaign).sentence == "For an Anarchy point, Kit has +3 dice on the next test."


def test_the_foot_of_a_card_keeps_its_room_for_the_weapon(campaign):
    pistol = replace(runner().weapons[0], supply="spare", ammo="tracer")
    fight = Skirmish(campaign, kit := replace(runner(), weapons=(pistol,)), guard=1)
    FIGHTS.move(campaign, fight.id, deeds.set_marks, [kit.id], defences=1)
    card = FighterCards(FIGHTS.load(campaign, fight.id)).card(kit.id)
    assert card.left == "Heavy pistol"
    assert [words for words, _tone in card.badges] == ["1 defence", "2nd magazine", "tracer"]


def test_care_and_summoning_name_the_specialisation(campaign):
    held = Specialisation("biotech", "Surgery"), Specialisation("conjuring", "City spirits")
    Skirmish(campaign, nyx := mage(specialisations=held, physical=2), guard=1)
    assert CarePresenter(campaign, [nyx]).specialisation.endswith(": Surgery")
    assert SummoningForm(campaign, nyx.id).specialisation.endswith(": City spirits")


def test_a_corpse_has_no_wound_penalty(campaign):
    Skirmish(campaign, kit := runner(), runner("Bo"), guard=1)
    for _blow in range(2):
        play(campaign, Harm((kit.id,), 25, past_armour=True))
        damage, health = last_told(campaign).steps
        assert damage.detail == "armour does not count"
        assert health.detail.endswith("boxes")
