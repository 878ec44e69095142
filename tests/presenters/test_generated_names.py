"""What generated foes are called in a fight and in its story."""

import pytest
from msgspec.structs import replace

from cyborg_gui.core.generated_names import name_words, short_name
from cyborg_gui.core.language import LANGUAGES, local, speaking
from cyborg_gui.core.resources import read_table
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.fight import FOES
from cyborg_gui.engine.people import Mustered
from cyborg_gui.engine.records import Who
from cyborg_gui.engine.turning_points import ambush
from cyborg_gui.forecast.bands import Band
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.games.anarchy.play.foe_recipes import NpcRecipes as AnarchyRecipes
from cyborg_gui.games.cyborg.play.alien_generator import AlienRecipes
from cyborg_gui.games.simulacres.play.foe_recipes import NpcRecipes as SimulacresRecipes
from cyborg_gui.play.following import follow
from cyborg_gui.reports.audience import Audience
from cyborg_gui.reports.sentences import named
from cyborg_gui.reports.story import story_of
from cyborg_gui.store.log import Search
from cyborg_gui.ui.presenters.foe_generator import FoeGenerator

RECIPES = {"cyborg": AlienRecipes, "anarchy": AnarchyRecipes, "simulacres": SimulacresRecipes}


def test_every_word_of_the_generators_is_known():
    cyborg = read_table("cyborg", "aliens.toml")
    anarchy = read_table("anarchy", "generator.toml")
    simulacres = read_table("simulacres", "generator.toml")
    kinds = [*anarchy["kinds"].values(), *simulacres["kinds"].values()]
    nouns = [noun for kind in kinds for noun in kind["nouns"]]
    assert all((each["fr"] in name_words("fr").feminine) == ("gender" in each) for each in nouns)
    nouns += [body["noun"] for body in cyborg["bodies"].values()]
    lists = [cyborg["epithets"], anarchy["epithets"], *simulacres["epithets"].values()]
    for code in LANGUAGES:
        assert name_words(code).nouns == {noun[code] for noun in nouns}
        assert set(name_words(code).epithets) == {each[code] for some in lists for each in some}


@pytest.mark.parametrize(
    ("names", "told"),
    [
        (["Meneuse", "Éclaireuse 1", "Éclaireuse 2"], "une meneuse et deux éclaireuses"),
        (["Voyante du vieux métro"], "une voyante du vieux métro"),
        (["Rat géant des toits 1", "Rat géant des toits 2"], "deux rats géants des toits"),
        (["Limace 3"], "une limace"),
        (["Brume", "Lame de Fer"], "Brume et Lame de Fer"),
    ],
)
def test_a_story_gives_them_their_article_and_plural(names, told):
    with speaking("fr"):
        assert named([Who(name, name) for name in names], are_new=True) == told


def test_a_name_of_the_gms_is_never_shortened():
    name = {"en": "Seer of the king", "fr": "Voyante du roi"}
    assert short_name(name, in_a_band=True) == name


@pytest.mark.parametrize("game", GAMES)
def test_a_band_has_short_names_and_its_fight_a_short_title(campaign, game):
    played = load_game(game)
    fights = played.rules.fights
    generator = FoeGenerator(played, RECIPES[game](campaign), Dice(1))
    foes = generator.band(1, "", Band(3, 10, 14))
    generator.keep(foes)
    (fight,) = campaign.all(fights.kind)
    member = foes[-1][0]
    fights.add_foes(campaign, fight.id, member, 1, FOES, None)
    arena = fights.load(campaign, fight.id)
    noun = name_words("en").noun_of(local(member.name))
    names = [local(foe.name) for foe in arena.foes().values()]
    assert names == ["Leader", f"{noun} 1", f"{noun} 2", f"{noun} 3"]
    title = local(member.name).replace(noun, name_words("en").plural_of(noun))
    assert local(arena.fight.name) == f"The {title}"
    follow(arena, member, replace(member, name="Crow"))
    assert [foe.name for foe in arena.foes().values()][1:] == ["Crow 1", "Crow 2", "Crow 3"]


def test_those_who_enlist_one_after_another_make_one_sentence(campaign, game):
    played = load_game(game)
    for name in ("Kit", "Lou"):
        with campaign.change(lambda: "") as change:
            change.log(Mustered("enlisted", (Who(name, name, player=True),)))
    passages = story_of(Audience(campaign, played), campaign.log.latest(Search()))
    assert list(passages)[-1].text == "Kit and Lou join the party."


def test_an_ambush_says_whose_it_is():
    assert "party’s ambush" in repr(ambush([Who("a", "Guard")]))
    assert "walked into" in repr(ambush([Who("a", "Kit", player=True)]))
