"""A line of skills from paper, a wizard's veteran, the memorial's words, and the foe generator."""

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import speaking
from cyborg_gui.core.locales import long_date
from cyborg_gui.core.markdown.links import CheckButton
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.game_time import DAY
from cyborg_gui.forecast.bands import Band, bands_against
from cyborg_gui.forecast.simulation import simulate
from cyborg_gui.games import load_game
from cyborg_gui.games.anarchy.play import foe_recipes as anarchy_recipes
from cyborg_gui.games.anarchy.play.actions import Attack, Harm
from cyborg_gui.games.anarchy.play.fights import FIGHTS, pot_of
from cyborg_gui.games.anarchy.play.team import RunnerDraft
from cyborg_gui.games.anarchy.presenters.paper_copy import RunnerFigures
from cyborg_gui.games.anarchy.presenters.team import TeamPresenter
from cyborg_gui.games.anarchy.rules import sheet
from cyborg_gui.games.anarchy.rules.book import Perk
from cyborg_gui.games.anarchy.rules.fighters import Pot
from cyborg_gui.games.anarchy.rules.orders import Order
from cyborg_gui.games.anarchy.tables import book_of as anarchy_book
from cyborg_gui.games.simulacres.play import foe_recipes as simulacres_recipes
from cyborg_gui.games.simulacres.play.checks import PartyTest
from cyborg_gui.games.simulacres.play.party import HeroDraft
from cyborg_gui.games.simulacres.play.setting import setting_of
from cyborg_gui.games.simulacres.presenters.paper_copy import HeroFigures, PaperWizard
from cyborg_gui.games.simulacres.presenters.party import PartyPresenter
from cyborg_gui.games.simulacres.presenters.skill_grid import PartySkills
from cyborg_gui.games.simulacres.rules import advancement
from cyborg_gui.games.simulacres.rules.beings import with_health
from cyborg_gui.games.simulacres.tables import book_of, printed_book
from cyborg_gui.play.clock import move_clock
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.log import Search
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.presenters.foe_generator import FoeGenerator
from cyborg_gui.ui.presenters.memorial import MemorialPresenter
from tests.support.anarchy import Skirmish, runner
from tests.support.simulacres import hero

RECIPES = {"anarchy": anarchy_recipes.NpcRecipes, "simulacres": simulacres_recipes.NpcRecipes}
both_games = pytest.mark.parametrize("game", RECIPES)
in_anarchy = pytest.mark.parametrize("game", ["anarchy"])


@in_anarchy
def test_a_line_of_skills_takes_what_it_can_and_gives_back_the_rest(campaign):
    step = RunnerFigures(RunnerDraft.on_paper(campaign, Dice(1)))
    left, why = step.type_skills("FIRE5; con 2, stealth é, ac 99, e 3, hacking")
    assert step.character.skills == {"firearms": 5, "con": 2, "stealth": 2}
    assert (left, why) == ("ac 99, e 3, hacking", step.problems())
    rank, several, figure = why.splitlines()
    assert rank == "“ac 99”: no sheet has a rank of 99."
    assert several.startswith("“e” fits") and figure.startswith("“hacking”")
    assert "Electronics, Engineering and Etiquette" in step.type_skills("e 3")[1]
    step.draft.undo()
    step.draft.undo()
    assert step.character.skills == {}


@in_anarchy
def test_an_amp_added_to_a_paper_sheet_is_not_counted_twice(campaign):
    book = anarchy_book(campaign)
    draft = RunnerDraft.on_paper(campaign, Dice(1))
    draft.become(sheet.with_final_attribute(book, draft.character, "strength", 7))
    muscles = Perk("muscles", "Muscles", bonus_on="strength", bonus=2)
    draft.become(replace(draft.character, entries=(muscles,)))
    runner = RunnerDraft.resume(campaign, Dice(1)).finish()
    assert sheet.attribute(book, runner, "strength") == 7
    assert sheet.own_attribute(book, runner, "strength") == 5


@both_games
def test_the_wizards_veteran_has_its_rewards_to_spend(campaign, game):
    draft = (RunnerDraft if game == "anarchy" else HeroDraft).begin(campaign, Dice(1))
    novice = draft.finished()
    draft.set_missions(4)
    veteran = draft.finish()
    if game == "anarchy":
        assert (len(veteran.runs), veteran.karma, veteran.karma_total) == (4, 20, 20)
    else:
        purses = [advancement.purse(book_of(campaign), each) for each in (novice, veteran)]
        assert (len(veteran.career), purses[1] - purses[0]) == (4, 12)


def roll_until_dead(campaign, action, victim):
    referee = Referee(campaign, Dice(3), "nobody")
    for _blow in range(40):
        if campaign.get(type(victim), victim.id).dead:
            return
        referee.start(action())
    raise AssertionError("still alive")


def stone_of(campaign, game, presenter):
    played = load_game(game)
    career = presenter(campaign, Dice(1)).career
    memorial = MemorialPresenter(campaign, played, played.rules.roster, career)
    with speaking("fr"):
        (stone,) = map(memorial.stone, memorial.read())
        assert stone.when.startswith("Jour ")
        assert stone.when.endswith(long_date(campaign.log.latest(Search(), 1)[0].evening))
    return stone


@in_anarchy
def test_the_memorial_tells_of_whose_wounds_a_runner_died(campaign):
    margot = runner("Margot", gender="feminine", physical=9, armour=0, karma_total=12)
    fight = Skirmish(campaign, margot, runner("Kit"), ganger=1).id
    (ganger,) = FIGHTS.load(campaign, fight).foes().values()
    shot = Attack(fight, Order((ganger.id,), (margot.id,), ganger.weapons[0].id))

    def blow():
        is_dying = campaign.get(type(margot), margot.id).physical > 9
        return Harm((margot.id,), 30, "physical") if is_dying else shot

    roll_until_dead(campaign, blow, margot)
    stone = stone_of(campaign, "anarchy", TeamPresenter)
    assert stone.epitaph == "Morte de ses blessures, sous les coups du ganger"
    assert "12" in stone.career and "Armes à feu" in stone.career


@pytest.mark.parametrize("game", ["simulacres"])
def test_a_death_set_by_hand_is_dated_too(campaign, game):
    rules = load_game(game).rules
    margot = hero("Margot", gender="feminine")
    rules.roster.enlist(campaign, [margot, hero()])
    rules.manual_edits.correct(campaign, with_health(margot, dead=True))
    stone = stone_of(campaign, game, PartyPresenter)
    assert (stone.name, stone.epitaph) == ("Margot", "Morte")
    assert stone.career.startswith("Medic")


@both_games
def test_every_kind_of_foe_is_whole_in_both_languages_and_can_fight(demo, game):
    played = load_game(game)
    recipes = RECIPES[game](demo)
    generator = FoeGenerator(played, recipes, Dice(1))
    for kind in recipes.kinds():
        weakest, strongest = (recipes.on_rung(1, kind, rung) for rung in (1, recipes.RUNGS))
        assert weakest.name == strongest.name and weakest.weapons
        assert set(weakest.name) == set(weakest.notes) == {"en", "fr"}
        assert simulate(generator.trial([(weakest, 1)]), range(2)).mean("won") == 1, kind
        assert simulate(generator.trial([(strongest, 24)]), range(2)).mean("won") == 0, kind


def test_no_kind_of_foe_carries_what_its_settings_do_not_offer():
    book = printed_book()
    for id_, kind in simulacres_recipes.parts().kinds.items():
        gear = [book.weapons[each] for tier in kind.arms for each in tier]
        gear += [book.armours[each] for tier in kind.armours for each in tier]
        for each in gear:
            assert set(kind.settings) <= set(book.settings_of(each)), (id_, each.id)


@both_games
def test_a_band_comes_with_its_prepared_fight_in_one_step(demo, game):
    played = load_game(game)
    fights = played.rules.fights
    recipes = RECIPES[game](demo)
    generator = FoeGenerator(played, recipes, Dice(1))
    before = demo.all(fights.kind)
    foes, _chance = generator.generate(recipes.FIRST_MENACE, "", 3)
    ((foe, _count),) = foes
    assert "Their fight is prepared" in generator.keep(foes)
    (fight,) = (each for each in demo.all(fights.kind) if each not in before)
    copies = fights.load(demo, fight.id).foes().values()
    assert (fight.status, [copy.source for copy in copies]) == ("prepared", [foe.id] * 3)
    demo.undo()
    assert demo.all(fights.kind) == before and not demo.find(type(foe), foe.id)


@in_anarchy
def test_preparing_a_band_starts_no_mission_and_keeps_the_gms_points(campaign, game):
    played = load_game(game)
    played.rules.roster.enlist(campaign, [runner("Kit")])
    with campaign.change(lambda: "Points") as change:
        change.put(Pot("gm", 3))
    logged = campaign.log.next_id()
    generator = FoeGenerator(played, RECIPES[game](campaign), Dice(1))
    for seed in (1, 2):
        generator.keep(generator.band(seed, "", Band(4, 40, 60)))
    (mission,) = campaign.all(Mission)
    assert (mission.status, campaign.info.mission, campaign.log.next_id()) == (
        "planned",
        "",
        logged,
    )
    fight = FIGHTS.of_mission(campaign, mission.id)[0]
    leader, *band = FIGHTS.load(campaign, fight.id).foes().values()
    assert leader.name["en"] == "Leader" and len(band) == 3
    FIGHTS.play(campaign, fight.id)
    assert (campaign.info.mission, pot_of(campaign).points) == (mission.id, 3)


@both_games
def test_no_foe_made_to_measure_outdoes_those_of_the_game(campaign, game):
    def figures(foe):
        if game == "simulacres":
            return foe.quick.value, foe.quick.pv, foe.quick.ps
        rank = max(foe.skills.values(), default=0)
        return max(foe.points.values()), rank, foe.armour, foe.natural_armour

    recipes = RECIPES[game](campaign)
    shipped = campaign.all(load_game(game).rules.bestiary.kind)
    rated = (figures(foe) for foe in shipped if game == "anarchy" or foe.quick)
    best = [max(each) for each in zip(*rated, strict=True)]
    assert max(band.leader_rung for band in bands_against(recipes, 7)) == recipes.RUNGS
    for kind in recipes.kinds():
        foe = recipes.on_rung(1, kind, recipes.RUNGS)
        assert all(its <= most for its, most in zip(figures(foe), best, strict=True)), kind
        assert game == "anarchy" or foe.settings == (setting_of(campaign),)


@in_anarchy
def test_the_memorial_keeps_the_cause_and_the_day_of_the_story(campaign, game):
    margot = runner("Margot", gender="feminine", armour=0)
    load_game(game).rules.roster.enlist(campaign, [margot])
    move_clock(campaign, 2 * DAY)
    roll_until_dead(campaign, lambda: Harm((margot.id,), 12, "physical", cause="Balle"), margot)
    move_clock(campaign, 5 * DAY)
    stone = stone_of(campaign, game, TeamPresenter)
    assert stone.epitaph.split() == ["Cause", "du", "décès", ":", "Balle"]
    assert stone.when.split()[:2] == ["Jour", "3"]


@pytest.mark.parametrize("game", ["simulacres"])
def test_a_paper_sheet_takes_a_talent_for_one_weapon_and_loses_no_word(campaign):
    draft = HeroDraft.on_paper(campaign, Dice(1))
    HeroFigures(draft).type_skills("foil +2, xyz 1")
    assert "“xyz 1” was not understood" in PaperWizard(draft).go_to(2)
    copied = HeroDraft.resume(campaign, Dice(1)).finish()
    assert copied.bought == {"only_foil": 2} and copied.notes.endswith("paper sheet: xyz 1")


@pytest.mark.parametrize("game", ["simulacres"])
def test_the_row_of_a_talent_for_one_weapon_shows_the_best_that_covers_it(campaign, game):
    usual = book_of(campaign).weapons["foil"].talent
    fencer, soldier = hero("A", bought={"only_foil": 2}), hero("B", bought={usual: 0})
    load_game(game).rules.roster.enlist(campaign, [fencer, soldier])
    grid = PartySkills(campaign)
    grid.read()
    talents = [grid.formula(each, "only_foil").talent for each in (fencer, soldier)]
    assert talents == ["only_foil", usual]
    together = PartyTest(CheckButton(grid.ability("only_foil")), (fencer.id, soldier.id))
    for each in (fencer, soldier):
        value = together.odds_of(campaign, each.id).value.split()[-1]
        assert value in grid.cell(each, "only_foil").text.split()
