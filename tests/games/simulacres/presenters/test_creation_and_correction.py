"""Professions and their kits, correcting a veteran, and giving a quick NPC a full sheet."""

import pytest
from msgspec.structs import replace

from cyborg_gui.engine.book import with_copy
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.simulacres.play.fights import MANUAL_EDITS
from cyborg_gui.games.simulacres.play.party import ROSTER, HeroDraft, SavedHero
from cyborg_gui.games.simulacres.presenters.figure.purchases import (
    SCORE_TODAY,
    TALENTS_TODAY,
    PurchasesPresenter,
)
from cyborg_gui.games.simulacres.presenters.npcs import GRADE
from cyborg_gui.games.simulacres.presenters.wizard import TradeStep
from cyborg_gui.games.simulacres.rules import advancement, creation, sheet, trials
from cyborg_gui.games.simulacres.rules.beings import Advance, Hero
from cyborg_gui.games.simulacres.rules.book import Profession
from cyborg_gui.games.simulacres.rules.engagement import formula_of
from cyborg_gui.games.simulacres.tables import MATERIAL, starter_cast
from tests.support.simulacres import BOOK, hero

CAST = {npc.id: npc for npc in starter_cast()}


@pytest.fixture
def step(campaign):
    blank = creation.blank_hero("new", "Zed")
    return TradeStep(HeroDraft(campaign, Dice(1), SavedHero(blank)))


def test_going_from_doctor_to_soldier_and_back_loses_nothing(step):
    step.take("doctor")
    step.draft.become(doctor := replace(step.character, bought={"normal_weapons": 0}))
    for _time in range(5):
        step.take("soldier")
        assert creation.spent(BOOK, step.character) == 0
        assert step.draft.finished().bought == {}
        step.take("doctor")
        assert step.character == doctor and creation.spent(BOOK, doctor) == 4


def test_a_new_profession_swaps_its_kit_and_keeps_what_was_added_even_after_a_restart(step):
    step.take("knight")
    knight = step.character
    assert (knight.shield, knight.armour["torso"]) == ("small", 4)
    added = with_copy(knight.weapons, BOOK.weapons["whip"])
    typed = f"{knight.equipment['en']}\nA locket"
    step.draft.become(replace(knight, weapons=added, equipment=typed))
    step = TradeStep(HeroDraft.resume(step.draft.campaign, Dice(1)))
    step.take("boxer")
    boxer = step.character
    assert [weapon.source for weapon in boxer.weapons] == ["whip", "trained_fist"]
    assert (boxer.shield, boxer.armour) == ("", {})
    assert boxer.equipment["en"] == "Gloves, hand wraps, liniment\nA locket"


def test_a_profession_edited_before_there_were_kits_brings_one(step):
    old = Profession("guard", "Watch", BOOK.professions["guard"].talents, "club")
    MATERIAL.edit(step.draft.campaign, old)
    step.take("guard")
    assert (step.character.weapons[0].source, step.character.shield) == ("club", "small")


def test_a_profession_agrees_with_the_gender_in_the_wizard_and_on_the_sheet(step, campaign):
    step.take("spy")
    step.draft.become(replace(step.character, gender="feminine"))
    spy = step.draft.finish()
    assert spy.profession["fr"] == "Espionne"
    MANUAL_EDITS.correct(campaign, replace(spy, gender="masculine"))
    assert campaign.get(Hero, spy.id).profession["fr"] == "Espion"


def test_correcting_shows_what_adventure_points_bought_and_can_take_it_back(campaign):
    bought = (
        Advance("talent", "climbing", 0, 3),
        Advance("score", "body", 6, 20),
        Advance("talent", "climbing", 1, 5),
        Advance("talent", "botany", 0, 5),
    )
    ROSTER.enlist(campaign, [veteran := hero(gift=18, advances=bought)])
    assert SCORE_TODAY["body"].read(BOOK, veteran) == 6
    assert sheet.score(SCORE_TODAY["body"].write(BOOK, veteran, 5), "body") == 5
    assert TALENTS_TODAY.read(BOOK, veteran) == {"climbing": 1, "botany": 0}
    lowered = TALENTS_TODAY.write(BOOK, veteran, {"climbing": 0, "botany": -2})
    assert TALENTS_TODAY.read(BOOK, lowered) == {"climbing": 0, "botany": -2}
    assert (advancement.purse(BOOK, lowered), creation.problems(BOOK, lowered)) == (7, [])

    purchases = PurchasesPresenter(campaign)
    purchases.show(veteran)
    assert [purchases.cells(row)[0].text for row in range(2)] == ["Climbing 0", "Body 6"]
    purchases.press(0, 2)
    assert purchases.figure.advances == (bought[1], bought[3])
    assert advancement.purse(BOOK, purchases.figure) == 8


def values(npc):
    formulas = (formula_of(BOOK, npc, weapon) for weapon in sheet.arms(BOOK, npc))
    return [trials.stake(BOOK, npc, trials.Attempt(each)).value.value for each in formulas]


def test_every_quick_npc_fights_at_the_same_values_with_a_full_sheet():
    for npc in CAST.values():
        full = GRADE.write(BOOK, npc, "")
        assert full.quick is None and values(full) == values(npc), npc.id


def test_a_full_sheet_follows_the_last_grade_unless_it_had_scores_of_its_own():
    npc = CAST["man_at_arms"]
    for grade, value in (("average", 8), ("weak", 6), ("exceptional", 11), ("strong", 9)):
        npc = GRADE.write(BOOK, GRADE.write(BOOK, npc, grade), "")
        assert values(npc)[0] == value and sheet.build(npc).pool == BOOK.grades[grade].pv
    chief = GRADE.write(BOOK, GRADE.write(BOOK, CAST["ringleader"], "weak"), "")
    assert values(chief) == values(CAST["ringleader"])
