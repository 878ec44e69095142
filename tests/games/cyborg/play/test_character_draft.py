"""A cyborg in the making: figures from paper in any order, and dice that are awaited."""

from functools import partial

import pytest
from msgspec.structs import replace

from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.cyborg.fields import figures
from cyborg_gui.games.cyborg.play import roster
from cyborg_gui.games.cyborg.play.character_draft import CyborgDraft
from cyborg_gui.games.cyborg.play.draft_dice import STEP_OF
from cyborg_gui.games.cyborg.presenters.wizard.step import DiceStep
from cyborg_gui.games.cyborg.presenters.wizard.wizard import CyborgWizard
from cyborg_gui.games.cyborg.rules import creation, sheet
from cyborg_gui.games.cyborg.rules.book import STATS
from cyborg_gui.games.cyborg.tables import printed_book

BOOK = printed_book()


def entries_of(paper, draft, dice):
    """What copies this sheet, and slips that a later entry puts right."""

    def write(field, value):
        draft.copy_from_paper(field.write(BOOK, draft.cyborg, value))

    entries = [
        partial(write, figures.FULL_HEALTH, paper.max_health),
        partial(write, figures.RESISTANCE, sheet.resistance(BOOK, paper).value),
        partial(write, figures.MISSIONS, paper.missions),
    ]
    slips = [partial(write, figures.MISSIONS, dice.randint(0, 24))]
    for stat in STATS:
        entries.append(partial(write, figures.STAT[stat], sheet.stat(paper, stat).value))
        slips.append(partial(write, figures.STAT[stat], dice.randint(3, 18)))
    for skill in dice.sample(list(BOOK.skills), 3) + list(paper.owned):
        tick = figures.owned(BOOK.skills[skill])
        typed = sheet.uncapped_skill(BOOK, paper, skill).value
        entries.append(partial(write, tick, skill in paper.owned))
        entries.append(partial(draft.type_percentage, skill, typed))
        slips.append(partial(write, tick, skill not in paper.owned))
        slips.append(partial(draft.type_percentage, skill, dice.randint(0, 99)))
    return dice.sample(slips, 8), entries


def figures_of(cyborg):
    return (
        [sheet.stat(cyborg, stat).value for stat in STATS],
        [sheet.uncapped_skill(BOOK, cyborg, skill).value for skill in BOOK.skills],
        (set(cyborg.owned), cyborg.max_health, sheet.resistance(BOOK, cyborg).value),
        sheet.rank(BOOK, cyborg),
    )


@pytest.mark.parametrize("seed", range(16))
def test_a_sheet_copied_in_any_order_is_the_sheet(campaign, seed):
    dice = Dice(seed)
    paper = roster.random_cyborg(BOOK, dice, "paper", "Paper", dice.choice([0, 0, 2, 5, 22]))
    draft = CyborgDraft.on_paper(campaign, dice)
    slips, entries = entries_of(paper, draft, dice)
    dice.shuffle(entries)
    for entry in slips + entries:
        entry()
    copied = draft.finish()
    assert figures_of(copied) == figures_of(paper)
    assert not copied.adjustments and not creation.problems(BOOK, copied)
    if not paper.promotions:
        assert copied.credit == paper.credit


def test_figures_typed_in_the_first_release_hold_too(campaign):
    draft = CyborgDraft.on_paper(campaign, Dice(1))
    draft.become(creation.with_percentage(BOOK, draft.cyborg, "driving", 46))
    draft.copy_from_paper(creation.with_skill(draft.cyborg, True, "driving"))
    draft.copy_from_paper(replace(draft.cyborg, stats=dict.fromkeys(STATS, 12)))
    assert (draft.cyborg.credit, draft.cyborg.adjustments) == ({"driving": 10}, {})


@pytest.mark.parametrize("seed", range(6))
def test_what_a_step_tells_while_it_waits_is_the_beginning_of_all_that_it_tells(campaign, seed):
    dice = Dice(seed)
    draft = CyborgDraft.begin(campaign, dice)
    draft.set_missions(dice.randint(1, 11))
    wizard = CyborgWizard(draft)
    for index, step in enumerate(wizard.steps()):
        assert wizard.go_to(index) == ""
        if isinstance(step, DiceStep):
            assert STEP_OF[step.STAGE] == index and step.told() == []
            shown = []
            while asked := step.awaited():
                draft.answer(asked.key, dice.answer(asked.question))
                shown.append(step.told())
                untold = len(step.thrown()) - sum(len(each.dice) for each in shown[-1])
                assert untold == (asked.question.purpose == "skill_d20")
            assert all(shown[-1][: len(told)] == told for told in shown)
