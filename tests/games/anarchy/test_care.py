"""Care, rest, and how runners, guards and machines fall."""

import json

import pytest
from msgspec import Raw
from msgspec.structs import replace

from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.game_time import DAY, HOUR, MINUTE
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.anarchy.game import GAME
from cyborg_gui.games.anarchy.play.actions import GoOn, Harm
from cyborg_gui.games.anarchy.play.care import Treat, pass_time
from cyborg_gui.games.anarchy.play.fights import FIGHTS, MANUAL_EDITS, pot_of
from cyborg_gui.games.anarchy.play.team import ROSTER
from cyborg_gui.games.anarchy.presenters.declarations import Declarations
from cyborg_gui.games.anarchy.presenters.figure.care import CarePresenter
from cyborg_gui.games.anarchy.presenters.run import RunPresenter
from cyborg_gui.games.anarchy.rules import sheet
from cyborg_gui.games.anarchy.rules.damage import Bled
from cyborg_gui.games.anarchy.rules.fighters import Npc, Opponent
from cyborg_gui.games.anarchy.tables import MATERIAL
from cyborg_gui.play.action import decoded, encoded
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.log import Search
from cyborg_gui.ui.presenters.closing import ClosingTick
from tests.support.anarchy import BOOK, Skirmish, at, runner
from tests.support.playing import play

MISSES = [2] * 8
"""The dice of the usual difficulty."""


def medic():
    """Biotech 8 dice, Engineering 6."""
    return runner("Doc", skills={"biotech": 4, "engineering": 2})


def now(campaign, figure):
    return FIGHTS.figure(campaign, figure.id)


def form_for(campaign, patient):
    return CarePresenter(campaign, [now(campaign, patient)])


def told(campaign):
    return [tell(entry.fact).sentence for entry in campaign.log.last_action(Search())]


def hurt(campaign, figure, points, monitor="physical"):
    play(campaign, Harm((figure.id,), points, monitor, past_armour=True))


def test_a_failed_attempt_takes_the_action_and_puts_off_one_dying_test(campaign):
    doc, kit = medic(), runner(physical=11)
    fight = Skirmish(campaign, doc, kit, guard=1)
    play(campaign, Treat(form_for(campaign, kit).care), test=MISSES, difficulty=[6] * 8)
    assert FIGHTS.load(campaign, fight.id).places[doc.id].acted
    assert told(campaign)[0].startswith("Doc fails to stabilise Kit")
    play(campaign, GoOn(fight.id, whole_turn=True))
    play(campaign, GoOn(fight.id, whole_turn=True), dying=[2] * 5)
    (entry,) = (each for each in campaign.log.latest(Search()) if isinstance(each.fact, Bled))
    assert (entry.turn, now(campaign, kit).physical) == (2, 12)


def test_a_healing_spell_stabilises_and_does_nothing_else(campaign):
    mage = runner("Mage", ["healing_spell"], skills={"sorcery": 5})
    ROSTER.enlist(campaign, [mage, kit := runner(physical=11)])
    form = form_for(campaign, kit)
    assert (form.care.healer, form.care.skill) == (mage.id, "sorcery")
    play(campaign, Treat(form.care), test=[6] * 8, difficulty=MISSES)
    assert now(campaign, kit).stabilised
    assert {skill for _healer, skill in form_for(campaign, kit).healers} == {"biotech"}


def test_one_attempt_until_the_next_loss_however_that_comes(campaign):
    ROSTER.enlist(campaign, [medic(), kit := runner(physical=5, wear=2)])

    def treat():
        form = form_for(campaign, kit)
        form.choose_need("physical")
        assert not form.warning
        play(campaign, Treat(form.care), test=[6] + [2] * 7, difficulty=MISSES)

    treat()
    form = form_for(campaign, kit)
    assert (now(campaign, kit).physical, form.care.need, form.warning) == (3, "armour", "")
    form.choose_need("physical")
    assert "tried already" in form.warning
    hurt(campaign, kit, 1, "stun")
    treat()
    MANUAL_EDITS.correct(campaign, replace(now(campaign, kit), physical=4))
    treat()


def test_a_teammate_pays_for_one_who_has_no_point_left(campaign):
    ROSTER.enlist(campaign, [doc := medic(), kit := runner(physical=10, anarchy=0)])
    form_for(campaign, kit).spend_point()
    assert told(campaign) == [
        "Kit gets back 1 physical box, and can act again (Doc pays an Anarchy point)."
    ]
    assert (now(campaign, doc).anarchy, pot_of(campaign).points) == (2, 2)


def test_short_rests_add_up_until_they_are_broken(campaign):
    ROSTER.enlist(campaign, [kit := runner(physical=3, stun=3), out := runner("B", physical=11)])
    for _half in range(2):
        pass_time(campaign, 30 * MINUTE)
    assert now(campaign, kit).stun == 2 and now(campaign, out) == out
    assert "B is still dying" in told(campaign)[-1]
    pass_time(campaign, 23 * HOUR)
    assert now(campaign, kit).physical == 2
    pass_time(campaign, 20 * HOUR)
    pass_time(campaign, HOUR, active=[kit.id])
    pass_time(campaign, 20 * HOUR)
    assert now(campaign, kit).physical == 2


def test_the_defaults_of_care_and_rest_can_be_edited(campaign):
    MATERIAL.edit(campaign, replace(BOOK.care, difficulty=6, physical_a_day=3))
    ROSTER.enlist(campaign, [kit := runner(physical=5)])
    pass_time(campaign, DAY)
    assert (now(campaign, kit).physical, form_for(campaign, kit).care.difficulty) == (2, 6)


def test_a_guard_simply_drops_unless_the_gm_wants_its_tests(campaign):
    fight = Skirmish(campaign, runner(), guard=1)
    (guard,) = campaign.all(Opponent)
    hurt(campaign, guard, 10)
    assert "out of the fight" in told(campaign)[0]
    assert not GAME.urgencies(campaign)
    referee = Referee(campaign, Dice(0), "everybody")
    end = GoOn(fight.id, whole_turn=True)
    assert referee.first_question(decoded(encoded(end))) is None

    released = {"action": "anarchy.next", "fight": fight.id, "whole_turn": True}
    stored_by_the_release = decoded(Raw(json.dumps(released).encode()))
    for action in (stored_by_the_release, decoded(encoded(stored_by_the_release))):
        assert referee.first_question(action).question.purpose == "dying"

    MANUAL_EDITS.correct(campaign, replace(now(campaign, guard), drops=False))
    assert referee.first_question(end).question.purpose == "dying"


@pytest.mark.parametrize("machine", [True, None], ids=["as shipped", "as released"])
def test_a_drone_is_disabled_then_repaired_or_destroyed(campaign, machine):
    MANUAL_EDITS.correct(campaign, replace(campaign.get(Npc, "drone"), machine=machine))
    fight = Skirmish(campaign, medic(), drone=1)
    (drone,) = campaign.all(Opponent)
    hurt(campaign, drone, sheet.boxes(BOOK, drone, "stun"), "stun")
    assert "is disabled" in told(campaign)[0]
    form = form_for(campaign, drone)
    assert form.care.skill == "engineering"
    play(campaign, Treat(form.care), test=[6] * 6, difficulty=MISSES)
    assert "Doc repairs" in told(campaign)[0] and not sheet.states(BOOK, now(campaign, drone))
    hurt(campaign, drone, 30)
    FIGHTS.end(campaign, fight.id)
    assert " is destroyed." in told(campaign)[0]


def test_the_program_waits_for_edge_on_a_dying_test_though_it_rolls_every_die(campaign):
    fight = Skirmish(campaign, medic(), kit := runner(physical=19), guard=1)
    referee = Referee(campaign, Dice(0), "nobody")
    referee.start(GoOn(fight.id, whole_turn=True))
    declarations = Declarations(campaign, referee)
    (edge,) = declarations.timely()
    declarations.declare(edge)
    referee.answer(referee.waiting.key, (4, 2, 2, 2, 2))
    assert (now(campaign, kit).physical, now(campaign, kit).edge_spent) == (19, 1)

    referee.start(GoOn(fight.id, whole_turn=True))
    referee.roll_the_rest()
    assert not referee.in_progress and now(campaign, kit).edge_spent == 1


def test_a_corrected_dying_test_keeps_the_number_of_its_turn(campaign):
    fight = Skirmish(campaign, medic(), kit := runner(physical=11), guard=1)
    play(campaign, GoOn(fight.id, whole_turn=True), dying=[2] * 5)
    referee = Referee(campaign, Dice(0), "everybody")
    referee.answer(referee.correctable()[0].key, (6,) * 5)
    assert now(campaign, kit).physical == 11
    assert [entry.turn for entry in campaign.log.latest(Search())][-2:] == [1, 2]


def test_the_end_of_a_run_heals_the_dying_only_if_the_gm_says_so(campaign):
    Skirmish(campaign, doc := replace(medic(), physical=2), kit := runner(physical=11), guard=1)
    run = RunPresenter(campaign, GAME)
    run.open(campaign.info.mission)
    play(campaign, run.verdict(True))
    assert (now(campaign, doc).physical, now(campaign, kit).physical) == (0, 11)
    campaign.undo()
    parts = (part for card in run.cards(run.closing()) for part in card.parts)
    ticks = (part for part in parts if isinstance(part, ClosingTick) and not part.ticked)
    (cure,) = (tick for tick in ticks if "healed" in tick.text)
    cure.change(True)
    play(campaign, run.verdict(True))
    assert now(campaign, kit).physical == 0


def test_care_by_keyboard_in_a_fight(gm, fight):
    fight(medic(), runner(physical=11))
    gm.press("Ctrl+Shift+F", "Return")
    gm.dice("3 0", "1 0")
    assert at(gm, "Kit")[0].stabilised and "Doc stabilises Kit" in gm.log()[-1]
    gm.card_menu("Kit", "Care…")
    gm.click("1 physical box for an Anarchy point")
    assert (at(gm, "Kit")[0].physical, at(gm, "Kit")[0].anarchy) == (10, 2)
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert not at(gm, "Kit")[0].stabilised
