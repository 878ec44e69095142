"""What is told of a debrief while it waits."""

import pytest
from msgspec.structs import replace

from cyborg_gui.engine.dice import Dice
from cyborg_gui.games import load_game
from cyborg_gui.games.cyborg.play import roster
from cyborg_gui.games.cyborg.play.debriefing import Debrief
from cyborg_gui.games.cyborg.rules.debrief import Wishes
from cyborg_gui.games.cyborg.rules.poison import poisoned
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from cyborg_gui.ui.presenters.roll import RollPresenter

BOOK = printed_book()
NEAR_A_PROMOTION = [rank.missions - 1 for rank in BOOK.ranks.values() if rank.missions]


def any_cyborg(dice, name):
    served = dice.choice([0, 24, *NEAR_A_PROMOTION])
    cyborg = roster.random_cyborg(BOOK, dice, name, name, served)
    places = dice.sample(["trunk", "left_arm", "right_leg"], dice.choice([0, 0, 1, 2]))
    cyborg = replace(cyborg, wounds=dict.fromkeys(places, "severed"))
    if dice.random() < 0.3:
        cyborg = poisoned(cyborg, next(iter(BOOK.poisons.values())))
    return cyborg


@pytest.mark.parametrize("seed", range(30))
def test_what_is_shown_is_always_the_beginning_of_the_final_account(campaign, seed):
    dice = Dice(seed)
    squad = [any_cyborg(dice, f"c{number}") for number in range(dice.randint(1, 5))]
    roster.ROSTER.enlist(campaign, squad)
    mission = missions.add_mission(campaign, tuple(each.id for each in squad))
    wishes = {each.id: Wishes(choose_skills=dice.random() < 0.3) for each in squad}
    referee = Referee(campaign, dice, "everybody")
    panel = RollPresenter(campaign, load_game("cyborg"), referee)
    referee.start(Debrief(mission.id, dice.random() < 0.85, wishes))
    shown = []
    while asked := referee.waiting:
        referee.answer(asked.key, dice.answer(asked.question))
        lines = panel.lines([] if referee.waiting else campaign.log.last_action(Search()))
        if asked.question.purpose == "skill_d20":  # Alone, it settles nothing.
            assert lines.pop().dice[0].key == asked.key
        else:
            (line,) = [each for each in lines if asked.key in [die.key for die in each.dice]]
            assert line.text
        assert lines[0].text == "Debrief of c0"
        shown.append(lines)
    assert all(shown[-1][: len(lines)] == lines for lines in shown)
