"""Care given while a roll of the fight waits for its dice leaves that roll as it was."""

import pytest
from msgspec.structs import replace

from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.anarchy.play.actions import Attack as AnarchyAttack
from cyborg_gui.games.anarchy.play.fights import FIGHTS
from cyborg_gui.games.anarchy.presenters.figure.care import CarePresenter as AnarchyCare
from cyborg_gui.games.anarchy.rules import orders as anarchy_orders
from cyborg_gui.games.cyborg.play.actions import Attack, FirstAid
from cyborg_gui.games.cyborg.presenters.figure.care import FirstAidPresenter
from cyborg_gui.games.cyborg.rules import orders
from cyborg_gui.games.simulacres.play.actions import PlayExchanges
from cyborg_gui.games.simulacres.play.mid_exchange import mid_exchange
from cyborg_gui.games.simulacres.presenters.figure.care import CarePresenter
from cyborg_gui.games.simulacres.rules import body
from cyborg_gui.play.mid_roll import mid_roll
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.log import Search
from tests.support import anarchy, cyborg
from tests.support.simulacres import BOOK, Brawl, hero

WARNING = "Ana is in the middle of a roll: it stands, and the care comes on top of it."


def give(referee, *dice):
    for each in dice:
        referee.answer(referee.waiting.key, each)


@pytest.mark.parametrize("game", ["simulacres"])
@pytest.mark.parametrize("whole_pass", [False, True])
def test_the_winner_of_an_exchange_still_wins_it_after_giving_care(campaign, whole_pass):
    ana, bo, hurt = hero("Ana"), hero("Bo", "musket"), body.lose(BOOK, hero("Cy"), "torso", 4)
    fight = Brawl(campaign, ana, bo, hurt, thug=1)
    referee = Referee(campaign, Dice(1), "everybody")
    referee.start(PlayExchanges(fight.id, () if whole_pass else (fight["Thug"].id,)))
    give(referee, (2, 3), (2, 3))
    before = referee.waiting, referee.so_far().accounts()
    assert referee.waiting.question.purpose == "damage"

    busy = mid_exchange(campaign, referee)
    form = CarePresenter(campaign, [ana, bo], [hurt], acting=ana.id, busy=busy)
    assert form.healer == bo and WARNING not in form.warning
    form.choose_healer(ana.id)
    assert WARNING in form.warning
    form.roll(referee)
    assert mid_exchange(campaign, referee) == busy
    give(referee, (2, 3))
    assert body.pv(fight["Cy"], "torso") == 1
    assert referee.waiting == before[0]
    assert referee.so_far().accounts()[0].steps == before[1][0].steps


@pytest.mark.parametrize("game", ["cyborg"])
def test_a_cyborgs_attack_goes_on_after_its_first_aid(campaign):
    ana, bo, hurt = cyborg.recruit("Ana"), cyborg.recruit("Bo"), cyborg.recruit("Cy", health=9)
    fight = cyborg.Skirmish(campaign, ana, bo, hurt)
    referee = Referee(campaign, Dice(1), "everybody")
    order = replace(orders.usual_order(fight.arena, [ana.id]), targets=(bo.id,))
    referee.start(Attack(fight.id, order))
    asked = referee.waiting
    form = FirstAidPresenter(campaign, [ana, hurt], [hurt], mid_roll(referee))
    assert form.proposed.healer == hurt.id
    aid = FirstAid(ana.id, hurt.id)
    assert form.warning(aid) == WARNING
    referee.start(form.action(aid))
    give(referee, (99,))
    assert asked and referee.waiting == asked and not fight.arena.places[ana.id].acted


@pytest.mark.parametrize("game", ["anarchy"])
def test_a_runners_attack_goes_on_after_its_first_aid(campaign):
    ana = anarchy.runner("Ana", skills={"biotech": 4})
    bo, hurt = anarchy.runner("Bo"), anarchy.runner("Cy", physical=2)
    fight = anarchy.Skirmish(campaign, ana, bo, hurt, ganger=1)
    referee = Referee(campaign, Dice(1), "everybody")
    order = anarchy_orders.usual_order(FIGHTS.load(campaign, fight.id), [ana.id])
    referee.start(AnarchyAttack(fight.id, replace(order, targets=(hurt.id,))))
    asked = referee.waiting
    assert AnarchyCare(campaign, [hurt]).healer.id == ana.id
    form = AnarchyCare(campaign, [hurt], ana.id, mid_roll(referee))
    assert form.healer.id == bo.id
    form.choose_healer((ana.id, "biotech"))
    assert form.warning == WARNING
    form.roll(referee)
    referee.roll_the_rest()
    assert asked and referee.waiting == asked
    assert not FIGHTS.load(campaign, fight.id).places[ana.id].acted


@pytest.mark.parametrize("game", ["cyborg"])
def test_a_cyborg_treats_itself_only_for_want_of_a_companion(campaign):
    ana, bo = cyborg.recruit("Ana", health=9), cyborg.recruit("Bo", credit={})
    cyborg.Skirmish(campaign, ana, bo, start=False)
    form = FirstAidPresenter(campaign, [ana, bo], [ana, bo])
    assert form.proposed == FirstAid(bo.id, ana.id)
    assert form.for_its_patient(FirstAid(bo.id, bo.id)) == FirstAid(ana.id, bo.id)
    Referee(campaign, Dice(1)).start(FirstAidPresenter(campaign, [ana], [ana]).proposed)
    assert tell(campaign.log.last_action(Search())[0].fact).headline == "Ana treats themself"
