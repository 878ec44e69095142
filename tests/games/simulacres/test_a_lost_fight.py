"""What the GM and the players are told as a fight goes badly, and after it."""

from itertools import product

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import local, speaking
from cyborg_gui.engine.fight import FOES
from cyborg_gui.engine.game_time import HOUR
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.engine.telling import tell
from cyborg_gui.forecast.simulation import simulate
from cyborg_gui.games.simulacres.game import GAME
from cyborg_gui.games.simulacres.play.actions import Harm, PassTime, Treat
from cyborg_gui.games.simulacres.play.fights import FIGHTS
from cyborg_gui.games.simulacres.presenters.fight.damage_table import DamageTablePresenter
from cyborg_gui.games.simulacres.presenters.fight.tracker import PassPresenter
from cyborg_gui.games.simulacres.rules import body, reloading, sheet
from cyborg_gui.games.simulacres.rules.beings import with_wound
from cyborg_gui.games.simulacres.rules.care import Care
from cyborg_gui.games.simulacres.rules.damage import Hazard
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.rules.passes import PassBegan, SatOut
from cyborg_gui.reports.audience import Players
from cyborg_gui.reports.players_view import players_view
from cyborg_gui.reports.sentences import doing, paragraph
from cyborg_gui.reports.story import story_of
from cyborg_gui.store.log import Search
from cyborg_gui.ui.presenters.missions.recap import recap_page
from tests.support.gm import plain
from tests.support.playing import play, typing_referee
from tests.support.simulacres import BOOK, Brawl, hero, sit_down
from tests.support.tour import go


def fell(fight, name):
    play(fight.campaign, Harm((fight[name].id,), Hazard(pv=4, zone="torso")))


def last_told(campaign):
    return [plain(tell(entry.fact).sentence) for entry in campaign.log.last_action(Search())]


def tracker_of(fight):
    tracker = PassPresenter(fight.campaign, typing_referee(fight.campaign))
    tracker.show(fight.id)
    return tracker


def test_a_death_stops_the_clock_and_its_die_stays_in_view(gm, campaign):
    fight = Brawl(campaign, hero("Ana"), hero("Bo"), thug=1)
    fell(fight, "Ana")
    FIGHTS.end(campaign, fight.id)
    sit_down(gm, campaign)
    go(gm, "debrief", campaign.info.mission)
    gm.session.referee.start(PassTime(HOUR))
    gm.settle()
    gm.dice(11)
    assert gm.screen.dice.isVisible()
    lines = gm.screen.dice.account.lines
    assert [die.face for line in lines for die in line.dice] == ["11"]
    assert "Ana dies of the wound in the torso (11 against" in last_told(gm.campaign)[1]
    assert lines[-1].text == "Ana dies: the clock stops, with 58 minutes still to go."
    gm.click("Close")
    assert not gm.screen.dice.isVisible()


def test_those_who_sat_out_are_logged_in_the_pass_that_they_lost(campaign):
    Brawl(campaign, hero("Ana"), thug=1).end_pass()
    entries = campaign.log.last_action(Search())
    assert [(type(entry.fact), entry.turn) for entry in entries] == [(SatOut, 1), (PassBegan, 2)]


@pytest.mark.parametrize("stance", ["all", "single"])
def test_the_risk_counts_both_foes(campaign, stance):
    fight = Brawl(campaign, hero("Ana"), thug=2)
    fight.declare("Ana", stance=stance)
    arena = fight.arena
    arena.book = without_criticals(arena.book)
    now = Engagement(arena)
    ana, first, second = (now.stake(id_).value.value for id_ in arena.places)
    totals = [sum(dice) for dice in product(range(1, 7), repeat=2)]
    hits = sum(
        first - one > max(0, ana - own) or second - two > max(0, ana - own) * (stance == "all")
        for own, one, two in product(totals, repeat=3)
    )
    assert now.risk(fight["Ana"].id) == pytest.approx(hits / 36**3)


def without_criticals(book):
    return replace(book, rulings=replace(book.rulings, criticals="off"))


def test_the_forecast_counts_those_left_dying(campaign):
    fight = Brawl(campaign, hero("Ana"), thug=6)
    risk = simulate(GAME.rules.tactics(fight.arena, Fire()), range(30)).risk(fight["Ana"].id)
    assert risk.dying > risk.death


def test_first_aid_wakes_the_patient_and_ends_the_pass_of_one_who_was_reloading(campaign):
    fight = Brawl(campaign, hero("Ana", "musket"), hero("Bo"), hero("Cy"), thug=1)
    FIGHTS.move(campaign, fight.id, reloading.set_loaded, fight["Ana"].id, False)
    fell(fight, "Bo")
    fight.end_pass()
    assert players_view(campaign, GAME).party[0].troubles == "Musket empty (3 passes to reload)"
    tracker = tracker_of(fight)
    tracker.selection.select([fight["Ana"].id])
    play(campaign, Treat(fight["Ana"].id, fight["Bo"].id, Care()), test=[2, 2])
    assert last_told(campaign)[0].endswith("Bo is back up to 1 PV in the torso; Bo comes round.")
    tracker.show(fight.id)
    assert tracker.selection.actors == (fight["Cy"].id,)


def test_a_new_target_changes_nobody_elses(campaign):
    fight = Brawl(campaign, hero("Ana"), hero("Bo"), hero("Cy"), thug=5)
    tracker = tracker_of(fight)
    before = Engagement(fight.arena).targets
    for name in ("Thug 2", "Thug 3"):
        tracker.click(fight[name].id, False)
        tracker.show(fight.id)
    assert Engagement(fight.arena).targets == before | {fight["Ana"].id: fight["Thug 3"].id}
    assert local(campaign.history.to_undo().title) == "Ana takes on Thug 3"


def test_the_players_see_where_a_blow_lands_on_one_of_them(campaign):
    fight = Brawl(campaign, hero("Ana"), thug=1)
    fight.exchange("Ana", test=[6, 5, 2, 2], location=[2], damage=[5, 5])
    blow = players_view(campaign, GAME).rolls[-1]
    assert blow.tone == "bad" and blow.outcome.startswith("hit: ") and "in the torso" in blow.harm


def test_a_gauge_shows_the_worst_of_what_matters():
    assert body.gauge(BOOK, with_wound(hero(), "torso", taken=3)) == 0.25
    assert body.gauge(BOOK, body.spend(hero(), breath=2)) == 0.5
    limping = with_wound(with_wound(hero(), "left_leg", taken=2), "right_leg", taken=2)
    assert body.gauge(BOOK, limping) == 1 - 2 / (len(sheet.build(limping).boxes) + 1)


def test_a_total_past_the_table_lights_its_own_row(campaign):
    fight = Brawl(campaign, hero("Ana"), thug=1)
    fight.declare("Ana", difficulty=6)
    fight.exchange("Ana", test=[1, 1, 6, 5], bonus=[3, 3], damage=[6, 6])
    told = [entry.fact for entry in campaign.log.last_action(Search())]
    tracker = tracker_of(fight)
    lit = DamageTablePresenter().table(tracker.selection, told, tracker.referee)
    ((column, row),) = lit.lit_cells
    assert (lit.rows[row], lit.cells[row][column]) == ("31–34", str(told[0].blows[0].pv))


def test_the_story_has_the_ambush_and_the_failed_care(campaign):
    fight = Brawl(campaign, hero("Ana"), hero("Bo"), hero("Cy"), start=False, thug=2)
    FIGHTS.edit(campaign, fight.id, "surprise", FOES)
    FIGHTS.play(campaign, fight.id)
    fell(fight, "Bo")
    fell(fight, "Cy")
    play(campaign, Treat(fight["Ana"].id, fight["Bo"].id, Care()), test=[6, 6])
    FIGHTS.end(campaign, fight.id)
    assert last_told(campaign)[0].endswith(
        "Ana, Thug 1 and Thug 2 are still standing. Bo is dead. Cy is dying."
    )
    players = Players(campaign, GAME)
    story = " ".join(
        each.text for each in story_of(players, players.story(campaign.log.latest(Search())))
    )
    assert "walked into an ambush" in story
    assert "Ana gives first aid in vain to Bo, who dies" in story
    lines = [row for rows in recap_page(campaign, GAME).sections.values() for row in rows]
    assert len(lines) == len(set(lines))


def test_like_foes_in_a_row_are_told_apart(campaign):
    foes = Brawl(campaign, hero(), thug=3).arena.foes().values()
    with speaking("fr"):
        told = paragraph(doing([foe.who], "frappe") for foe in foes)
    assert told == "Un voyou frappe. Un autre frappe. Un troisième frappe."
