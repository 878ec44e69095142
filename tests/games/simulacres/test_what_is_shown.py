"""What SimulacreS shows around a roll is what matters, and is never left from an earlier one."""

from itertools import product

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import speaking
from cyborg_gui.engine.game_time import HOUR, MINUTE, TURN
from cyborg_gui.engine.telling import tell
from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.games.simulacres.play.actions import PlayExchanges
from cyborg_gui.games.simulacres.play.party import ROSTER
from cyborg_gui.games.simulacres.presenters.cards import hero_card
from cyborg_gui.games.simulacres.rules import body, trials
from cyborg_gui.games.simulacres.rules.beings import Point
from cyborg_gui.games.simulacres.rules.passes import Exchanged
from cyborg_gui.games.simulacres.rules.trials import Result, Stake, Trial
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.games.simulacres.wording.clock import TimeWent
from cyborg_gui.games.simulacres.wording.onlooker import SimulacresOnlooker
from cyborg_gui.play.action import encoded
from cyborg_gui.play.waiting import Begun
from cyborg_gui.reports.players_view import players_view
from cyborg_gui.store.upgrades.chain import WAITING_ACTION
from tests.support.gm import plain
from tests.support.playing import typing_referee
from tests.support.roll_panel import panel_of, told
from tests.support.simulacres import BOOK, Brawl, hero, sit_down


def seen_by_players(gm):
    return players_view(gm.campaign, gm.session.game, gm.session.referee.so_far())


def verdicts(gm):
    return [(roll.who, roll.verdict) for roll in seen_by_players(gm).rolls]


def lit(gm):
    table = gm.screen.tracker.table.table
    return plain(table.note), len(table.lit_cells)


@pytest.mark.parametrize("screen", ["Tests", "Rules", "Missions"])
def test_a_death_at_the_clock_stays_in_view(gm, campaign, screen):
    ROSTER.enlist(campaign, [hero("Well"), body.lose(BOOK, hero("Yann"), "torso", 5)])
    sit_down(gm, campaign)
    gm.click("Tests")
    gm.dice(5)
    gm.click(screen)
    gm.press("Ctrl+Shift+C")
    gm.click("+ 1 hour")
    assert "on a failure, Yann dies" in gm.words()
    gm.dice(12)
    death, stop = told(gm)[-2:]
    assert death.startswith("Yann dies of the wound in the torso (critical failure: 12 against")
    assert stop == "Yann dies: the clock stops, with 58 minutes still to go."


@pytest.mark.parametrize("speed", [0, 1])
def test_the_goal_and_the_chance_after_a_rivals_success_are_those_of_winning(speed):
    points = (Point("speed", "tie", "ps"),) * speed
    for value, margin in product(range(4, 16), range(1, 8)):
        rival = Trial(hero().who, Total(12, ()), Result(12 - margin, True, margin))
        to_beat = trials.risk_against(
            BOOK, rival, Stake(Total(value, ()), 0, points), "hit"
        ).to_beat
        goal = min(11, value - margin - 1 + speed)
        assert to_beat.goal == (goal if goal >= 2 else None)
        wins = 0
        for first, second, added in product(range(1, 7), repeat=3):
            total = first + second
            own = value - total + (added if total == 2 else 0)
            wins += total < min(12, value) and own + speed > margin
        assert to_beat.chance == pytest.approx(wins / 216)


def test_a_duel_drops_its_first_odds_and_tells_the_players_who_won(gm, campaign):
    Brawl(campaign, hero(), thug=1)
    sit_down(gm, campaign)
    fighters = gm.screen.tracker.panel.presenter.fighters
    assert all("%" in tile.value for tile in fighters())
    gm.dice(8)
    assert not any(tile.value for tile in fighters())
    assert "2D6 ≤ 2" in gm.words()
    assert "3 % to win · the rival’s MR must be beaten · a tie on 3" in gm.words()
    gm.dice(5)
    assert verdicts(gm)[1] == ("Thug", "loses the duel")
    gm.dice(4)
    assert verdicts(gm) == [("Nicolas › Thug", "hit"), ("Thug", "loses the duel")]


def test_surgery_is_named_with_its_patient_and_its_stake(gm, campaign):
    Brawl(campaign, body.lose(BOOK, hero(), "torso", 5), hero("Ada"), thug=1)
    sit_down(gm, campaign)
    gm.click("Let the target act")
    gm.press("Ctrl+Shift+F")
    assert "On a failure, Nicolas dies." in gm.words()
    gm.click("Roll")
    assert told(gm) == ["Ada › Nicolas"]
    assert panel_of(gm).presenter.prompt().what == "Surgery"


def test_a_card_shows_the_six_zones_the_reserves_and_the_armour():
    card = hero_card(BOOK, body.lose(BOOK, hero(armour={"torso": 2}), "torso", 3))
    assert [part.value for part in card.parts] == ["3", "1", "3", "3", "3", "3"]
    assert [part.shielded for part in card.parts] == [False, True, False, False, False, False]
    assert (card.value, card.right) == ("PS 4 · EP 4", "armour 2 in the torso")
    card = hero_card(BOOK, body.lose(BOOK, hero(), "left_leg", 4))
    assert [text for text, _tone in card.badges[: card.urgent]] == [
        "left leg: 2 hours left",
        "unconscious",
    ]


def test_the_damage_table_follows_the_blow_that_is_rolled(gm, campaign):
    Brawl(campaign, hero(), thug=1)
    sit_down(gm, campaign)
    gm.dice(9, 12, 2)
    assert lit(gm) == ("Dagger: 1 PV", 1)
    gm.dice(12, 3, 4)
    assert lit(gm) == ("Knife: PV/PS C/–", 0)
    gm.dice(12)
    assert lit(gm) == ("Knife: 3 PV", 1) and gm.session.referee.in_progress


def test_the_whole_pass_shows_the_exchange_and_the_pass_that_are_rolled(gm, campaign):
    fight = Brawl(campaign, *map(hero, "ABCD"), thug=4)
    fight.exchange(test=[6, 6] * 8)
    sit_down(gm, campaign)
    gm.press("Ctrl+Space")
    assert gm.screen.title.text() == "PASS 2" and seen_by_players(gm).title == "Pass 2"
    heading = gm.screen.tracker.panel.presenter.heading
    gm.dice(12, 3, 4, 12)
    assert heading().actors == "A"
    gm.dice(12)
    assert (heading().actors, heading().targets) == ("B", "Thug 2")
    gm.dice(*[12] * 6)
    assert "may lose the left arm in 2 hours" in next(t for t in told(gm) if "hits A" in t)


def test_the_location_goes_with_the_blow_to_another_target(gm, campaign):
    fight = Brawl(campaign, hero("A", "bow"), hero("B", "bow"), thug=1)
    sit_down(gm, campaign)
    gm.session.referee.start(PlayExchanges(fight.id, (fight["Thug"].id,)))
    gm.settle()
    gm.dice(3, 4)
    assert told(gm)[-2:] == ["Thug hits A", "Left arm"]
    gm.click_card("B")
    assert told(gm)[-2:] == ["Thug hits B", "Left arm"]


def test_a_location_that_the_first_release_filed_under_its_victim_still_serves(campaign):
    fight = Brawl(campaign, hero("A", "bow"), thug=1)
    thug = fight["Thug"].id
    answers = {f"test/{thug}/attack/1": (1, 2), f"location/{thug}/{fight['A'].id}/1": (4,)}
    begun = Begun(encoded(PlayExchanges(fight.id, (thug,))), answers=answers)
    campaign.drafts.keep(WAITING_ACTION, begun)
    assert typing_referee(campaign).waiting.question.purpose == "damage"


def test_french_spells_one_hour_out():
    with speaking("fr"):
        assert tell(TimeWent(HOUR, HOUR)).title == "L’horloge avance d’une heure"


def test_a_long_span_is_told_in_hours():
    assert names.clock(172 * MINUTE + TURN) == "2 h 52 min"
    assert names.span(HOUR + 2 * TURN) == "1 hour and 12 seconds"
    assert (names.clock(29 * TURN), names.clock(9 * TURN)) == ("2 min 54 s", "9 passes")


def test_a_success_against_one_who_died_in_this_pass_is_no_miss():
    trial = Trial(hero("Ana").who, Total.of(Term("body", 7)), Result(4, True, 3), role="attack")
    fact = Exchanged((trial,), (), hero("Bo").who)
    assert tell(fact).headline == "Ana attacks Bo, who is already down"
    (seen,) = SimulacresOnlooker().rolls(fact)
    assert (seen.verdict, seen.success) == ("target already down", True)
    failed = replace(fact, trials=(replace(trial, result=Result(9, False, 2)),))
    assert tell(failed).headline == "Ana misses Bo"
