"""The grid of skills, the memorial, tests outside a fight and the debrief."""

from msgspec.structs import replace

from cyborg_gui.engine.dice import Dice
from cyborg_gui.games import load_game
from cyborg_gui.games.cyborg.play.actions import Check
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.presenters.squad.debrief import DebriefPresenter
from cyborg_gui.games.cyborg.presenters.squad.roster import CheckPresenter, SquadPresenter
from cyborg_gui.games.cyborg.presenters.squad.skill_grid import SquadSkills
from cyborg_gui.games.cyborg.rules.debrief import Wishes
from cyborg_gui.story import missions
from cyborg_gui.ui.presenters.closing import Closing
from cyborg_gui.ui.presenters.memorial import MemorialPresenter
from tests.support.closing import after_a_mission, cards, close, paragraphs, table, ticks
from tests.support.cyborg import recruit


def debrief_of(campaign, *cyborgs):
    return after_a_mission(DebriefPresenter, campaign, "cyborg", *cyborgs)


def test_the_grid_marks_owned_skills_and_tests_one_cyborg_or_all(campaign):
    zoe, echo = recruit("Zoé"), recruit("Écho")
    ROSTER.enlist(campaign, [zoe, echo, recruit("Old", retired=True)])
    grid = SquadSkills(campaign)
    assert grid.read() and not grid.read()
    assert [column.title for column in grid.columns()] == ["", "Écho", "Zoé"]
    rows = {cells[0].text: cells[1] for cells in map(grid.cells, range(grid.row_count()))}
    assert [
        (rows[name].text, rows[name].tone) for name in ("Firearms", "Piloting", "Strength")
    ] == [
        ("• 71\u00a0%", "accent"),
        ("37\u00a0%", "muted"),
        ("13", "plain"),
    ]
    assert rows["Firearms"].tip == "71 = base 41 + credit 30"
    assert grid.test_at(1, 2) == (zoe, "firearms")
    assert grid.test_at(1, 0) == (None, "firearms")
    ROSTER.set_retired(campaign, zoe, True)
    assert grid.read() and len(grid.columns()) == 2


def test_a_modifier_serves_once_and_secrecy_stays():
    checks = CheckPresenter()
    checks.modifier = -20
    checks.secret = True
    assert checks.test(["a"], "spot") == Check(("a",), "spot", -20, True)
    assert checks.test(["a"], "will") == Check(("a",), "will", 0, True)


def test_only_the_dead_have_a_gravestone(campaign):
    fallen = recruit("Lazare", player="Sacha", states=("dead",), missions=2, kills=1)
    ROSTER.enlist(campaign, [recruit("Zoé"), recruit("Old", retired=True), fallen])
    career = SquadPresenter(campaign, Dice(1)).career
    memorial = MemorialPresenter(campaign, load_game("cyborg"), ROSTER, career)
    (stone,) = map(memorial.stone, memorial.read())
    assert (stone.id, stone.name, stone.epitaph) == (fallen.id, "Lazare", "Fell in action")
    assert stone.career == "Sacha · Recruit · 2 missions · 1 kill"


def test_each_card_offers_only_the_wishes_that_apply(campaign):
    debrief = debrief_of(
        campaign,
        recruit("New"),
        recruit("Rising", missions=4),
        recruit("Old", missions=24),
        recruit("Maimed", wounds={"left_leg": "severed"}),
        recruit("Dead", states=("dead",), missions=24),
    )
    shown = cards(debrief)
    assert {name: list(ticks(card)) for name, card in shown.items()} == {
        "New": [],
        "Rising": ["Choose the skills"],
        "Old": ["A suicide mission"],
        "Maimed": [],
        "Dead": [],
    }
    assert paragraphs(shown["Maimed"])[-1] == "Surgery: left leg"
    assert paragraphs(shown["Dead"])[-1] == "It will go to the memorial."


def test_wishes_outlive_a_restart_but_not_a_change_of_mission(campaign):
    old = recruit("Old", missions=23)
    debrief = debrief_of(campaign, old)
    before = debrief.sources(debrief.closing())
    ticks(cards(debrief)["Old"])["A suicide mission"].change(True)
    assert debrief.sources(debrief.closing()) == before
    again = DebriefPresenter(campaign, load_game("cyborg"))
    again.open(debrief.mission)
    assert again.verdict(True).wishes == {old.id: Wishes(sacrifice=True)}
    assert ticks(cards(again)["Old"])["A suicide mission"].ticked
    again.open(missions.add_mission(campaign, (old.id,)).id)
    assert again.ticks == DebriefPresenter(campaign, load_game("cyborg")).ticks == {}


def test_after_the_verdict_a_card_shows_before_and_after(campaign):
    debrief = debrief_of(campaign, replace(recruit("Zoé"), missions=1))
    referee = close(debrief)
    assert not debrief.closing().waiting and debrief.just_rolled(referee)
    rows = table(cards(debrief)["Zoé"])
    assert rows[0] == ("", "before", "after") and ("Missions", "1", "2") in rows


def test_a_mission_that_is_gone_has_nobody_to_debrief(campaign):
    debrief = debrief_of(campaign, recruit())
    debrief.open("gone")
    assert debrief.closing() == Closing() and cards(debrief) == {}
