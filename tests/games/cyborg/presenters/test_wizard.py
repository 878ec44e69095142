"""The steps of a cyborg's creation."""

import pytest

from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.cyborg.play.character_draft import CyborgDraft
from cyborg_gui.games.cyborg.presenters.wizard.career_step import CareerStep
from cyborg_gui.games.cyborg.presenters.wizard.dice_steps import HealthStep, SkillsStep, StatsStep
from cyborg_gui.games.cyborg.presenters.wizard.plain_steps import PointsStep, ReviewStep
from cyborg_gui.games.cyborg.presenters.wizard.wizard import CyborgWizard
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.presenters.wizard import Remark
from tests.support.cyborg import recruit


@pytest.fixture
def draft(campaign):
    draft = CyborgDraft.begin(campaign, Dice(1))
    draft.set_dice_typed(False)
    return draft


def type_dice(step, dice, values):
    for die, value in zip(dice, values, strict=True):
        step.type_over(die, value)


def type_first_draw(step, d20, d6):
    draw = step.draws()[0]
    type_dice(step, (draw.d20, draw.d6), (d20, d6))
    return step.draws()


def titles(wizard):
    return [step.TITLE for step in wizard.steps()]


def test_the_steps_depend_on_how_the_cyborg_is_made(campaign, draft):
    wizard = CyborgWizard(draft)
    assert titles(wizard) == ["Identity", "Stats", "Health", "Skills", "80 points", "Review"]
    draft.set_missions(1)
    assert titles(wizard)[-2:] == ["Career", "Review"]
    on_paper = CyborgWizard(CyborgDraft.on_paper(campaign, Dice(1)))
    assert titles(on_paper) == ["Identity", "Figures", "Review"]
    on_paper.go_to(1)
    assert [len(part.lines) for part in on_paper.summary()] == [6, 2, 3]


def test_the_summary_gives_no_roll_away_early(draft):
    wizard, shown = CyborgWizard(draft), []
    for index in range(4):
        wizard.go_to(index)
        shown.append([len(part.lines) for part in wizard.summary()])
    assert shown == [[0, 0, 0], [6, 0, 0], [6, 2, 0], [6, 2, 6]]


def test_a_stat_drops_its_lowest_die(draft):
    step = StatsStep(draft)
    type_dice(step, step.stats()["speed"].dice, (5, 2, 6, 2))
    speed = step.stats()["speed"]
    assert [die.struck for die in speed.dice] == [False, True, False, False]
    assert (speed.total, speed.dice[2].name) == ("13", "Speed, die 3")


def test_rolling_a_page_again_leaves_the_others(draft):
    step = HealthStep(draft)
    type_dice(step, step.health().dice, [4] * 10)
    assert (step.health().total, step.addition()) == ("50", "40 + 10")
    before = draft.cyborg
    step.leave_to_chance()
    assert draft.cyborg.max_health < 50
    assert (draft.cyborg.stats, draft.cyborg.owned) == (before.stats, before.owned)


def test_an_owned_skill_is_drawn_again_and_a_die_of_a_vanished_draw_is_ignored(draft):
    step = SkillsStep(draft)
    struck, again, *_others = type_first_draw(step, 1, 1)
    assert (struck.name, struck.note) == (Remark("Melee", "muted"), "already owned: drawn again")
    assert struck.d20.struck and again.slot == "0.1"
    assert type_first_draw(step, 8, 3)[0].name == Remark("Driving", "plain")
    changes = []
    draft.on_change = lambda: changes.append(draft.cyborg)
    step.type_over(again.d20, 5)
    assert changes == []


def test_on_25_the_player_chooses_a_skill_not_yet_owned(draft):
    step = SkillsStep(draft)
    draw = type_first_draw(step, 20, 6)[0]
    assert draw.options["spot"] == "Spot" and "melee" not in draw.options
    draft.answer(draw.choice_key, "spot")
    assert draft.cyborg.owned[3] == "spot"
    assert [cell.text for cell in step.table().rows[1]][::4] == [
        "5  Electricity",
        "25  The player’s choice",
    ]


def test_points_show_the_chance_and_the_cap_on_dodge(draft):
    stats = StatsStep(draft)
    for rolled in stats.stats().values():
        type_dice(stats, rolled.dice, (4, 4, 5, 1))
    step = PointsStep(draft)
    draft.spend("dodge", 14)
    dodge = step.skills()["dodge"]
    assert dodge.base == Remark("base 26 · cap of 40 % at +14", "warning")
    assert (dodge.chance, step.points_left()) == (Remark("40\u00a0%", "plain"), 66)
    draft.spend("dodge", 15)
    assert step.skills()["dodge"].chance == Remark("41\u00a0%", "bad")
    assert step.skills()["melee"].base == Remark("base 39", "muted")
    assert ReviewStep(draft).verdict().tone == "warning"
    draft.spend_sensibly()
    assert ReviewStep(draft).verdict() == Remark("This cyborg follows the rules.", "good")


def test_a_veterans_health_comes_first_then_each_promotion(draft):
    draft.set_missions(3)
    draft.go_to(5)
    step = CareerStep(draft)
    hardening, promotion = step.stages()
    assert (hardening.title, promotion.title) == ("Hardening", "Initiate")
    type_dice(step, [each.answer for each in hardening.inputs], (6, 1, 2))
    assert [each.caption for each in promotion.inputs] == ["+1", "+1"]
    draft.answer(promotion.inputs[0].answer.key, "will")
    assert draft.veteran.promotions[0].stats == ("will", "speed")
    health = draft.cyborg.max_health + 9
    assert ReviewStep(draft).health_and_weapons().startswith(f"Health {health} · resistance 7")


def test_the_warning_about_the_80_points_counts_them():
    def warning(points):
        return names.departures(printed_book(), recruit(credit={"melee": points}))

    assert "18 of the 80 points are unspent" in warning(62)
    assert "85 points are spent, out of 80" in warning(85)
