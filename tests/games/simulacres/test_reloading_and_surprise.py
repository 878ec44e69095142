"""Reloading, surprise and talents for one weapon, in the tracker, the forecast and on paper."""

import msgspec
import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import speaking
from cyborg_gui.engine import lineup
from cyborg_gui.engine.book import with_copy
from cyborg_gui.engine.fight import FOES, PARTY
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.simulacres.fields import entries
from cyborg_gui.games.simulacres.game import GAME
from cyborg_gui.games.simulacres.play.actions import Treat
from cyborg_gui.games.simulacres.play.fights import FIGHTS
from cyborg_gui.games.simulacres.play.party import ROSTER
from cyborg_gui.games.simulacres.presenters.cards import hero_card
from cyborg_gui.games.simulacres.presenters.figure.care import CarePresenter
from cyborg_gui.games.simulacres.printing.sheet import totals_for
from cyborg_gui.games.simulacres.rules import advancement, body, damage, reloading, sheet, surprise
from cyborg_gui.games.simulacres.rules.beings import Hero, Npc
from cyborg_gui.games.simulacres.rules.book import Talent
from cyborg_gui.games.simulacres.rules.care import Care
from cyborg_gui.games.simulacres.rules.fight import Battlefield, Fight
from cyborg_gui.games.simulacres.rules.passes import Exchanged
from cyborg_gui.games.simulacres.rules.tactics import SimulacresTactics
from cyborg_gui.games.simulacres.tables import MATERIAL, book_of
from cyborg_gui.games.simulacres.wording import condition, overviews
from cyborg_gui.play.action import decoded
from cyborg_gui.reports.audience import Players
from cyborg_gui.store.log import Search
from tests.support.gm import plain
from tests.support.playing import play, typing_referee
from tests.support.simulacres import BOOK, Brawl, hero, sit_down
from tests.support.tour import go
from tests.support.workbooks import read_content

MISS = [6, 5]


def armed(*weapons):
    carried = ()
    for weapon in weapons:
        carried = with_copy(carried, BOOK.weapons[weapon])
    return carried


def badges(gm, name):
    return [plain(text) for text, _tone in gm.card(name)[2].badges]


def test_an_ambush_a_musket_and_a_pass_cut_short_in_the_tracker(gm, campaign):
    fight = Brawl(campaign, hero("Ana", "musket"), hero("Bo"), start=False, thug=1)
    sit_down(gm, campaign)
    go(gm, "fight", fight.id)
    gm.choose("Surprise", "The foes ambush the party")
    assert badges(gm, "Ana") == badges(gm, "Bo") == ["surprised"]
    gm.click("Start")
    gm.click("2 surprised: test to sense the attack")
    gm.dice(5, 11)
    assert (badges(gm, "Ana"), badges(gm, "Bo")) == ([], ["surprised"])
    assert "test to sense" not in gm.words()

    gm.card_menu("Ana", "Act with this one")
    gm.dice(11)
    assert badges(gm, "Ana") == ["reload: 4 passes"]
    gm.click("Next pass, without Bo and 1 other")
    assert gm.log()[-2:] == ["Bo and Thug have not acted in this pass.", "Pass 2."]
    assert badges(gm, "Bo") == []
    gm.card_menu("Thug", "State", "Surprised")
    assert "+ surprise 2" in gm.words()
    gm.card_menu("Ana", "Act with this one")
    assert "The weapon is empty" in gm.words() and gm.screen.tracker.panel.dice.go.isEnabled()
    gm.card_menu("Ana", "State", "Weapon loaded")
    assert badges(gm, "Ana") == []


def test_a_musket_that_is_already_carried_follows_the_time_that_the_gm_sets(campaign):
    (carried,) = armed("musket")
    MATERIAL.edit(campaign, replace(BOOK.weapons["musket"], pv="F"))
    assert reloading.passes_for(book_of(campaign), carried) == 4
    MATERIAL.edit(campaign, entries.RELOAD.write(BOOK, BOOK.weapons["musket"], 2))
    book = book_of(campaign)
    assert reloading.passes_for(book, carried) == 2
    assert reloading.passes_for(book, entries.RELOAD.write(book, carried, 0)) == 0
    assert overviews.attacks(book, hero(weapon="musket")) == [
        "Musket 10 (E/C, reloads in 2 passes)"
    ]


def test_an_exchange_stored_before_reloading_is_replayed_with_a_loaded_weapon(campaign):
    fight = Brawl(campaign, hero("Ana", "musket"), thug=1)
    body = {"action": "simulacres.exchange", "fight": fight.id}
    as_stored = decoded(msgspec.Raw(msgspec.json.encode(body)))
    play(campaign, as_stored, test=MISS * 2)
    referee = typing_referee(campaign)
    referee.answer(referee.correctable()[0].key, (5, 6))
    assert not referee.in_progress and not fight.arena.places[fight["Ana"].id].unloaded
    play(campaign, as_stored, test=MISS * 2)
    assert not fight.arena.places[fight["Ana"].id].unloaded


def forecast_tests(ours, theirs, passes, surprise=""):
    """Our fighter's role and value in each pass, when every die misses."""
    arena = Battlefield(BOOK, Fight("fight", "", "", surprise=surprise), {})
    for side, weapons in ((PARTY, ours), (FOES, theirs)):
        npc = Npc(id=side, name=side, quick=BOOK.grades["average"], weapons=armed(*weapons))
        lineup.add_foes(arena, npc, [side], side)
    tactics = SimulacresTactics(arena, Fire(False, False))
    arena = tactics.start.copy()
    for _pass in range(passes):
        step = tactics.step(arena)
        with pytest.raises(StopIteration):
            step.send(None)
            while True:
                step.send(tuple(MISS))
    rolled = [t for fact in arena.facts if isinstance(fact, Exchanged) for t in fact.trials]
    return [(trial.role, trial.value.value) for trial in rolled if trial.who.id == PARTY]


def test_the_forecast_reloads_draws_a_blade_and_counts_surprise():
    shot = "shot", 8
    assert forecast_tests(["musket"], ["bow"], 6) == [shot, shot]
    assert forecast_tests(["musket", "foil"], ["dagger"], 2) == [shot, ("attack", 8)]
    assert forecast_tests(["musket"], ["dagger"], 2) == [shot, ("attack", 8)]
    assert forecast_tests(["bow"], ["bow"], 2, PARTY) == [("shot", 10), shot]


def test_a_talent_for_one_weapon_is_taken_in_the_wizard_and_bought_later(gm, campaign):
    gm.start(campaign.path)
    gm.click("New character")
    for _step in range(3):
        gm.click("Next")
    gm.click("For one weapon")
    gm.pick("Edged", "Foil 0 · 4 PA")
    assert gm.screen.wizard.page.budget.left.text() == "11"
    gm.click("Next")
    gm.click("Finish")
    gm.click("Spend 11 PA…")
    gm.pick("For one weapon", "Ranged", "Musket 0 · 4 PA")
    (made,) = gm.campaign.all(Hero)
    talents = [sheet.talent_for(BOOK, made, each) for each in armed("foil", "musket", "bow")]
    assert talents == ["only_foil", "only_musket", "normal_weapons"]
    assert advancement.purse(BOOK, made) == 7


def test_the_gm_makes_a_talent_for_a_family_and_gives_it_to_an_npc():
    talent = Talent("fencing", "Fencing", -2)
    fields = {field.key: field for field in entries.TALENT_FORM}
    for key, weapon in (("weapons_1", "foil"), ("weapons_2", "sabre")):
        talent = fields[key].write(BOOK, talent, weapon)
    assert (talent.base, talent.weapons) == (-4, ("foil", "sabre"))
    book = replace(BOOK, talents=BOOK.talents | {"fencing": talent})
    npc = Npc(id="", name="", quick=book.grades["average"], weapons=armed("sabre", "dagger"))
    attacks = overviews.attacks(book, replace(npc, bought={"fencing": 2}))
    assert [attack.partition(" (")[0][-2:] for attack in attacks] == ["10", " 8"]


def test_each_printed_total_of_a_fist_or_a_baton_holds_for_its_whole_head():
    heads = totals_for(BOOK, armed("fist", "baton"))
    totals = []
    for first, head in heads.items():
        span = range(first, int(head.rpartition("–")[2]) + 1)
        totals += span
        for column, added in (("A", -3), ("A", -2), ("B", 0), ("F", 0)):
            assert len({damage.cell(BOOK.damage, column, total + added) for total in span}) == 1
    assert totals == list(range(3, 27))


def test_first_aid_on_a_torso_at_0_warns_of_death_and_a_corpse_has_no_sum(campaign):
    patient = body.lose(BOOK, hero("Margot", gender="feminine"), "torso", 4)
    healer = hero("Ada")
    ROSTER.enlist(campaign, [patient, healer])
    assert CarePresenter(campaign, [healer], [patient]).warning == "On a failure, Margot dies."
    play(campaign, Treat(healer.id, patient.id, Care("wound", "torso")), test=[6, 6])
    corpse = campaign.get(Hero, patient.id)
    with speaking("fr"):
        told = tell(campaign.log.latest(Search())[-1].fact).sentence
        assert told.endswith("Margot succombe à sa blessure au torse.")
        assert condition.summary(BOOK, corpse) == "morte"
        card = hero_card(BOOK, corpse)
    assert (card.value, [part.value for part in card.parts]) == ("", list("303333"))


def test_the_players_hear_nothing_of_a_foes_weapon_or_of_a_hidden_foe(campaign):
    fight = Brawl(campaign, hero("Ana", "bow"), poacher=1, thug=1)
    hidden = fight["Thug"].id
    FIGHTS.move(campaign, fight.id, lineup.show, [hidden], "hidden")
    FIGHTS.move(campaign, fight.id, surprise.catch, [hidden], 1)
    fight.exchange("Poacher", test=MISS)
    for _pass in range(5):
        fight.end_pass()
    entries = campaign.log.latest(Search())
    assert "Poacher has reloaded (Musket)." in [tell(entry.fact).sentence for entry in entries]
    players = Players(campaign, GAME)
    known = filter(None, map(players.may_know, entries))
    heard = " ".join(players.tell(entry.fact).sentence for entry in known)
    assert "Ana has not acted" in heard
    assert not any(word in heard for word in ("reloaded", "surprised", "Thug"))


def test_a_spreadsheet_has_a_column_for_reloading(campaign):
    content = "nom;type;dégâts;rechargement\nArquebuse;à distance;F/C;6\n".encode()
    (weapon,) = read_content(campaign, "armes.csv", content).records
    assert (weapon.name, reloading.passes_for(BOOK, weapon)) == ("Arquebuse", 6)
