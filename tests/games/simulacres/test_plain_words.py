"""What the tracker, the clock and the menus say, where half of it would mislead."""

from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.fight import FOES
from cyborg_gui.engine.game_time import HOUR, MINUTE
from cyborg_gui.engine.records import Who
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.simulacres.game import GAME
from cyborg_gui.games.simulacres.play.actions import PassTime
from cyborg_gui.games.simulacres.play.party import ROSTER
from cyborg_gui.games.simulacres.presenters.figure.weapon_talents import why_idle
from cyborg_gui.games.simulacres.presenters.focus import Focus
from cyborg_gui.games.simulacres.rules import body, weapon_talents
from cyborg_gui.games.simulacres.rules.beings import with_wound
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.wording import passes
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.log import Search
from cyborg_gui.ui.presenters.roll import RollPresenter
from tests.support.simulacres import BOOK, Brawl, hero


def test_an_ambush_opens_on_the_ambushers(campaign):
    fight = Brawl(campaign, hero(), thug=1)
    arena = fight.arena
    assert Focus(arena, print).actors == (fight["Nicolas"].id,)
    arena.set(surprise=FOES)
    assert Focus(arena, print).actors == (fight["Thug"].id,)


def test_a_talent_for_one_weapon_says_what_it_must_pass():
    ana = hero(bought={"normal_weapons": 1})
    foil = weapon_talents.made_for(BOOK, "foil")
    assert why_idle(BOOK, ana, foil, 1) == "no effect until it passes Normal weapons +1"
    assert why_idle(BOOK, ana, foil, 2) == ""


def test_a_reload_is_only_threatened_until_the_foe_attacks(campaign):
    ana = hero("Ana", "musket")
    fight = Brawl(campaign, ana, thug=1)
    fight.declare("Ana", unloaded={ana.weapons[0].id: 2})
    assert passes.readiness(Engagement(fight.arena), ana.id)[0][0] == "reload threatened: 2 passes"
    fight.exchange("Thug", test=[5, 6])
    assert passes.readiness(Engagement(fight.arena), ana.id)[0][0] == "reload halted: 2 passes"


def test_a_survival_check_names_its_zone_and_its_minute(campaign):
    dying = with_wound(body.lose(BOOK, hero(), "torso", 4), "torso", clock=2 * MINUTE)
    ROSTER.enlist(campaign, [dying])
    referee = Referee(campaign, Dice(1), "everybody")
    referee.start(PassTime(HOUR))
    panel = RollPresenter(campaign, GAME, referee)
    assert panel.prompt().what == "Survival · torso"
    assert panel.prompt().whose == "Nicolas rolls · after 2 minutes, with 58 minutes still to go"


def test_a_harmless_blow_tells_the_life_points_too(campaign):
    fight = Brawl(campaign, hero(armour={"torso": 20}, weapon="musket"), thug=1)
    fight.exchange("Thug", test=[2, 3], location=[2], damage=[1, 1])
    account = tell(campaign.log.last_action(Search())[-1].fact)
    assert account.steps[-1].text.startswith("has 4\u00a0PV in the torso and")


def test_the_next_pass_names_the_players_characters_that_it_leaves_out():
    foes = [Who(str(n), f"Scout of the barrow downs {n}") for n in (1, 2)]
    players = [Who(name, name, player=True) for name in ("Alix", "Evrard")]
    told = passes.next_pass_without
    assert told([*foes, *players]) == "Next pass, without Alix, Evrard and 2 others"
    assert told(players) == "Next pass, without Alix and Evrard"
    assert told(foes[1:]) == "Next pass, without Scout of the barrow… 2"
