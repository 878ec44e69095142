"""A debrief whose dice are thrown at the table."""

import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules.debrief import Wishes
from cyborg_gui.games.cyborg.rules.fighters import Condition, Cyborg
from cyborg_gui.reports.audience import Players
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from cyborg_gui.ui.kit.option_list import OptionList
from cyborg_gui.ui.settings import Settings
from tests.support.cyborg import recruit
from tests.support.layout import faults
from tests.support.playing import stored
from tests.support.roll_panel import click_die, field_place, panel_of, told


def debrief(gm, campaign, *squad, wishes=None):
    ROSTER.enlist(campaign, squad)
    missions.add_mission(campaign, tuple(cyborg.id for cyborg in squad))
    gm.start(campaign.path).session.set_typist("players")
    gm.press("F7")
    gm.click("Debrief")
    gm.screen.presenter.keep_ticks(wishes or {})
    gm.click("Mission accomplished")


def veteran(missions):
    return recruit("Véga", missions=missions, paper_missions=missions)


def test_each_result_is_told_under_its_name_and_the_last_can_be_read_and_corrected(gm, campaign):
    hurt = recruit(player="Inès", wounds={"left_arm": "severed"})
    debrief(gm, campaign, hurt, *(recruit(name) for name in ("B", "C", "D")))
    assert "Inès rolls, for Kessler" in gm.words()
    assert "50 % chance · 1 kills, 4 or more restores · on a failure, the limb stays" in gm.words()
    place = field_place(gm)
    gm.dice(4)
    assert told(gm) == ["Debrief of Kessler", "Left arm: restored"]
    gm.dice(3)
    assert "35 + 3 = 38" in gm.words() and told(gm)[-1] == "Debrief of B"
    assert "before\nafter" in gm.words()
    gm.dice(1, 2, 5)
    assert not gm.session.referee.in_progress and field_place(gm) == place
    assert "Maximum health +5" in told(gm)
    click_die(gm, "5")
    gm.dice(6)
    assert [cyborg.max_health for cyborg in gm.campaign.all(Cyborg)] == [38, 36, 37, 41]
    gm.press("Ctrl+U")
    gm.pick("Kessler · Surgery")
    gm.dice(1)
    assert gm.named(Cyborg, "Kessler").dead and "Did not survive surgery" in told(gm)


def test_after_the_last_choice_no_key_undoes_the_debrief(gm, campaign):
    debrief(gm, campaign, veteran(2))
    gm.dice(4)
    gm.press("Tab", "Return", "Tab", "Return")
    assert gm.named(Cyborg, "Véga").promotions[0].stats == ("strength", "constitution")
    after = stored(gm.campaign)
    gm.press("Return", "Space", "Return", "Escape")
    gm.dice(3)
    assert stored(gm.campaign) == after and "Constitution +1" in told(gm)


def test_a_tick_counts_at_once_in_mid_roll_and_undo_takes_it_back(gm, campaign):
    debrief(gm, campaign, veteran(9))
    referee = gm.session.referee
    gm.dice(4)
    gm.click("Choose the skills")
    assert referee.waiting.question.purpose == "skill" and "Maximum health +4" in told(gm)
    gm.press("Ctrl+Z")
    assert not gm.button("Choose the skills").isChecked()
    gm.dice(4, 3)
    assert told(gm)[-1] == "Camouflage"


def test_a_die_typed_by_habit_chooses_nothing(gm, campaign):
    debrief(gm, campaign, veteran(9))
    gm.click("Roll the rest")
    asked = gm.session.referee.waiting
    assert asked.question.purpose == "weapon"
    gm.dice(4, "")
    gm.press("Space")
    assert gm.session.referee.waiting == asked
    gm.press("Tab", "Return")
    gm.dice(4, "")
    assert len(gm.session.referee.correctable()) > 1 and gm.session.referee.waiting


@pytest.mark.parametrize(("size", "text_size"), [((1024, 600), 100), ((1366, 768), 150)])
def test_tab_shows_each_of_many_options_while_the_field_stays(gm, campaign, size, text_size):
    Settings().set(text_size=text_size)
    cyborg = veteran(9)
    debrief(gm, campaign, cyborg, wishes={cyborg.id: Wishes(choose_skills=True)})
    gm.window.resize(*size)
    gm.settle()
    place = field_place(gm)
    gm.dice(4)
    while gm.session.referee.waiting:
        options = panel_of(gm).findChild(OptionList)
        assert field_place(gm) == place and not faults(gm.screen)
        for option in options.findChildren(QPushButton):
            gm.press("Tab")
            assert QApplication.focusWidget() is option
            assert option.visibleRegion().boundingRect() == option.rect()
        gm.press("Return")
    assert len(gm.named(Cyborg, "Véga").weapons) == len(cyborg.weapons) + 2


def test_what_heals_and_what_is_lifted_is_told_but_no_secret_to_the_players(gm, campaign):
    conditions = Condition("Dazzled"), Condition("Parasite", secret=True)
    debrief(gm, campaign, recruit(wounds={"left_arm": "pierced"}, conditions=conditions))
    gm.dice(4)
    assert told(gm)[2:5] == ["Left arm pierced", "Dazzled", "Secret: Parasite"]
    assert "Condition lifted: secret: Parasite" in gm.words()
    players = Players(gm.campaign, gm.session.game)
    story = players.story(gm.campaign.log.latest(Search()))
    heard = " ".join(players.tell(entry.fact).sentence for entry in story)
    assert "Dazzled" in heard and "left arm pierced" in heard and "Parasite" not in repr(story)
