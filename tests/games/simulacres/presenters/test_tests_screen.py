"""Setting up a test, a duel or a resistance, with no window."""

import pytest

from cyborg_gui.games.simulacres.play.party import ROSTER
from cyborg_gui.games.simulacres.presenters.tests.energy import EnergyPresenter
from cyborg_gui.games.simulacres.presenters.tests.screen import EVERYONE, TrialsPresenter
from cyborg_gui.games.simulacres.presenters.tests.tiles import tiles_of
from cyborg_gui.games.simulacres.rules import body
from tests.support.menus import item_at
from tests.support.playing import typing_referee
from tests.support.simulacres import BOOK, hero

ONE_MORE = "Power, +1 to the value (1 PS)"


@pytest.fixture
def referee(campaign):
    return typing_referee(campaign)


@pytest.fixture
def screen(campaign, referee):
    ROSTER.enlist(campaign, [body.spend(hero(id="nicolas"), 3), hero("Ada", id="ada")])
    screen = TrialsPresenter(campaign, referee)
    screen.on_edited = screen.refresh
    screen.set_tester("nicolas")
    screen.refresh()
    return screen


def energy_of(screen, draft):
    energy = EnergyPresenter(screen.campaign, draft.declare)
    energy.show(draft.book, draft.being, draft.attempt, draft.uses)
    return energy


def test_difficulties_add_up(screen):
    form = screen.first
    assert form.odds.value == "10"
    form.toggle_difficulty(-2)
    form.set_number(-1)
    assert (form.odds.value, screen.action.attempt.difficulty) == ("7", -3)
    form.toggle_difficulty(-2)
    assert form.odds.value == "9"


def test_a_talent_proposes_its_test_but_leaves_what_was_clicked(screen):
    usual = BOOK.talents["medicine"].formula
    screen.first.set_part("component", "heart")
    screen.first.set_talent("medicine")
    formula = screen.action.attempt.formula
    assert (formula.component, formula.means, formula.talent) == ("heart", usual.means, "medicine")
    screen.first.set_talent("")
    assert (screen.first.formula.means, screen.first.formula.talent) == (usual.means, "")


def test_energy_is_declared_dropped_and_forgotten_after_the_roll(screen, referee):
    form = screen.first
    item_at(energy_of(screen, form).menu(), ONE_MORE).run()
    assert form.odds.value == "11" and energy_of(screen, form).declared() == [ONE_MORE]
    energy_of(screen, form).drop(0)
    assert form.odds.value == "10"
    item_at(energy_of(screen, form).menu(), ONE_MORE).run()
    referee.start(screen.action)
    referee.roll_the_rest()
    screen.refresh()
    assert form.attempt.energy == ()


def test_the_whole_party_takes_a_test_with_no_energy_but_fights_no_duel(screen):
    screen.first.set_who(EVERYONE)
    assert set(screen.action.who) == {"nicolas", "ada"} and not screen.first.uses
    assert "Ada 10" in screen.first.odds.headline and "Nicolas 10" in screen.first.odds.headline
    screen.set_mode("duel")
    assert EVERYONE not in screen.first.people and len(set(screen.action.who)) == 2
    assert screen.first.odds.headline.endswith("to win")


def test_a_friendly_contest_takes_no_dice_and_no_energy(screen):
    screen.set_mode("contest")
    assert (screen.verb(), screen.second.odds.headline) == ("Compare", "No dice, and no cost")
    assert not screen.first.uses


def test_a_resistance_warns_when_both_tests_cannot_be_paid(screen):
    screen.set_mode("resist")
    for form in (screen.passive, screen.active):
        assert screen.active.warning == ""
        item_at(energy_of(screen, form).menu(), ONE_MORE).run()
    assert screen.active.warning.endswith("without its energy.")
    screen.passive.set_number(3)
    assert "− attacker’s MR 3" in screen.passive.odds.detail.replace("\u00a0", " ")
    screen.set_aware(False)
    assert screen.active.warning == ""


def test_a_common_test_is_rolled_under_its_name_with_the_difficulty_set(screen, referee):
    screen.first.set_number(2)
    tile = screen.common_tests[0]
    screen.roll_common_test(tile.id)
    rolled = referee.waiting_action()
    assert (rolled.name, rolled.attempt.difficulty) == (BOOK.tests[tile.id].name, 2)
    assert tile.value.startswith(f"{screen.first.odds.value} ·")


def test_a_talents_tile_shows_its_level_and_stands_out_if_trained():
    untrained = next(each for each in BOOK.talents.values() if each.id not in hero().trade)
    medicine, other = tiles_of(BOOK, hero(), [BOOK.talents["medicine"], untrained])
    assert (medicine.title, medicine.value, medicine.strong) == ("Medicine", "0", True)
    assert not other.strong
