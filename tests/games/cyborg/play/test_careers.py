import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import speaking
from cyborg_gui.engine.asking import run
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.cyborg.play import roster
from cyborg_gui.games.cyborg.play.actions import Harm
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.play.debriefing import Debrief
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules import creation, sheet
from cyborg_gui.games.cyborg.rules.debrief import Wishes, debrief
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.rules.harm import Hazard
from cyborg_gui.games.cyborg.rules.poison import poisoned
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from cyborg_gui.story.records import Mission
from tests.support.cyborg import Skirmish, recruit
from tests.support.playing import Script, play, stored

BOOK = printed_book()


def debriefed(cyborg, wishes=Wishes(), answers=None, **dice):
    script = Script(answers, **dice)
    after, _fact = run(
        debrief(BOOK, cyborg, f"m{len(cyborg.career)}", "Osaka", True, wishes), script
    )
    script.assert_used_up()
    return after


@pytest.mark.parametrize("seed", range(4))
def test_random_careers_undo_to_the_first_state_and_no_mission_pays_twice(campaign, seed):
    dice, first = Dice(seed), stored(campaign)
    ROSTER.enlist(campaign, ROSTER.random_squad(campaign, dice, 3))

    def act(action):
        referee = Referee(campaign, dice, "everybody")
        referee.start(action)
        while asked := referee.waiting:
            referee.answer(asked.key, dice.answer(asked.question))

    def serving():
        return tuple(cyborg.id for cyborg in campaign.all(Cyborg) if cyborg.in_service)

    while len([m for m in campaign.all(Mission) if m.status == "accomplished"]) < 25:
        if len(serving()) < 2:
            ROSTER.enlist(campaign, ROSTER.random_squad(campaign, dice, 1))
        mission = missions.add_mission(campaign, serving())
        victim = campaign.get(Cyborg, dice.choice(serving()[1:]))
        act(
            Harm(
                (victim.id,),
                Hazard(
                    dice.choice(["tearing", "piercing"]), points=dice.randint(1, victim.health + 20)
                ),
            )
        )
        accomplished = dice.random() < 0.9
        act(Debrief(mission.id, accomplished))
        paid = stored(campaign)
        for _mishap in range(dice.randint(0, 3)):
            back = dice.randint(1, 4)
            undone = [campaign.undo() for _step in range(back)]
            if dice.random() < 0.4:
                campaign.close()
                campaign = Campaign.open(campaign.path)
            for _step in filter(None, undone):
                campaign.redo()
            assert stored(campaign) == paid
        act(Debrief(mission.id, accomplished))
        assert stored(campaign) == paid

    for cyborg in campaign.all(Cyborg):
        assert len({chapter.mission for chapter in cyborg.career}) == len(cyborg.career)
        assert cyborg.missions == sum(
            c.accomplished and c.ending in (None, "eliminated") for c in cyborg.career
        )
        assert [p.rank for p in cyborg.promotions] == [
            r.id for r in BOOK.ranks.values() if 0 < r.missions <= cyborg.missions
        ]
    assert campaign.all(Cyborg)[0].states == ("eliminated",)
    with speaking("fr"):
        assert all(tell(entry.fact).sentence for entry in campaign.log.latest(Search()))
    while campaign.undo():
        pass
    assert stored(campaign) == first
    campaign.close()


def test_health_averages_122_after_25_missions():
    healths = [
        roster.random_cyborg(BOOK, Dice(seed), "id", "Old", 25).max_health for seed in range(150)
    ]
    assert sum(healths) / len(healths) == pytest.approx(122.5, abs=2.5)


@pytest.mark.parametrize(
    ("missions_", "skills", "weapons", "resistance"),
    [(4, 6, 3, 7), (5, 8, 4, 7), (14, 11, 6, 7), (22, 11, 6, 9)],
)
def test_a_veteran_is_legal_and_has_its_promotions(missions_, skills, weapons, resistance):
    veteran = roster.random_cyborg(BOOK, Dice(missions_), "id", "Old", missions_)
    assert (veteran.missions, len(veteran.owned), len(veteran.weapons)) == (
        missions_,
        skills,
        weapons,
    )
    assert sheet.resistance(BOOK, veteran).value == resistance
    assert creation.problems(BOOK, veteran) == []


def test_a_lost_limb_is_operated_again_only_on_order():
    maimed = debriefed(recruit(wounds={"left_leg": "severed"}), surgery=[2], health=[1])
    cured = debriefed(maimed, Wishes(operate_again=True), surgery=[6], health=[1])
    assert (cured.wounds, cured.lost, cured.grafts) == ({}, (), ("speed",))
    assert [(c.wounds, c.grafts) for c in cured.career] == [
        ({"left_leg": "severed"}, ()),
        ({}, ("speed",)),
    ]


def test_the_trunk_is_operated_first_and_death_ends_the_debrief():
    wounds = {"right_arm": "severed", "left_leg": "severed", "trunk": "severed"}
    dead = debriefed(recruit(wounds=wounds), surgery=[5, 1])
    assert (dead.states, dead.career[0].ending, dead.missions) == (("dead",), "surgery", 0)


@pytest.mark.parametrize(
    ("answer", "dice", "states"), [("in_time", {"health": [1]}, ()), ("too_late", {}, ("dead",))]
)
def test_the_gm_says_whether_the_antidote_came(answer, dice, states):
    after = debriefed(
        poisoned(recruit(), BOOK.poisons["arsenic"]), answers={"antidote": [answer]}, **dice
    )
    assert after.states == states and (after.dead or not (after.doses or after.conditions))


def test_new_skills_can_be_chosen():
    answers = {
        "skill": ["piloting", "anatomy"],
        "stat": ["will", "speed", "strength", "dexterity"],
        "weapon": ["chainsaw"],
    }
    after = debriefed(recruit(missions=4), Wishes(choose_skills=True), answers, health=[1])
    assert after.owned[-2:] == ("piloting", "anatomy") and after.weapons[-1].id == "chainsaw-2"


def test_a_suicide_mission_counts_and_ends_the_career():
    after = debriefed(recruit(missions=23), Wishes(sacrifice=True))
    assert (after.missions, after.states, after.career[-1].ending) == (24, ("dead",), "sacrificed")


def test_the_debrief_ends_the_fight_refills_and_records_the_kills(campaign):
    fight = Skirmish(campaign, recruit(), guard=2)
    fight.attack(
        "Kessler",
        "Guard 1, Guard 2",
        {"attack": [11], "dodge": [99, 99]},
        weapon="grenade_launcher",
    )
    play(campaign, Debrief(campaign.info.mission, True), health=[3])
    assert (fight["Kessler"].career[0].kills, fight["Kessler"].weapons[2].loaded) == (2, 4)
    assert (campaign.info.fight, campaign.info.mission, fight.arena.fight.status) == (
        "",
        "",
        "ended",
    )


def test_followers_get_their_sheets_once(campaign):
    ROSTER.enlist(campaign, [leader := recruit(followers=3)])
    roster.enlist_followers(campaign, Dice(1), leader)
    assert [cyborg.leader for cyborg in campaign.all(Cyborg)[1:]] == [leader.id] * 3
    MANUAL_EDITS.correct(campaign, leader := replace(leader, followers=4))
    assert roster.missing_followers(campaign, leader) == 1
