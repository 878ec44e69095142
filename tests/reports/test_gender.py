"""French agrees with a figure's grammatical gender, in every game."""

import tomllib
from pathlib import Path

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import _, gender_of_all, speaking
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.lineup import Ended, Finish
from cyborg_gui.engine.telling import tell
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.games.cyborg.play.character_draft import CyborgDraft
from cyborg_gui.play.people import figure_of, give_figures
from cyborg_gui.reports.audience import Audience, Players
from cyborg_gui.store.log import Search
from cyborg_gui.story.notebook import blank_entry

ARTICLES = Path(__file__).parents[2] / "resources" / "articles.toml"


def test_a_translation_agrees_and_takes_the_masculine_by_default():
    with speaking("fr"):
        words = [_("dead", gender=each) for each in ("feminine", "masculine", "")]
        assert words == ["morte", "mort", "mort"]
        assert _("dead", gender=gender_of_all(["feminine", ""])) == "mort"
        assert _("Delete “{name}”", name="{a|b}").count("{a|b}") == 1
    assert _("dead", gender="feminine") == "dead"


@pytest.mark.parametrize("game", GAMES)
def test_the_log_agrees_with_a_gender_that_is_given_afterwards(campaign, game):
    played = load_game(game)
    roster = played.rules.roster
    [margot] = roster.random_squad(campaign, Dice(1), 1, ["Margot-la-Rousse"])
    margot = replace(margot, gender="")
    roster.enlist(campaign, [margot])
    with campaign.change() as change:
        change.log(Ended("Rixe", None, (Finish(margot.who, "dead"),)))
    played.rules.manual_edits.correct(campaign, replace(margot, gender="feminine"))
    for audience in Audience(campaign, played), Players(campaign, played):
        story = audience.story(campaign.log.latest(Search()))
        with speaking("fr"):
            [ended] = (tell(each.fact).sentence for each in story if isinstance(each.fact, Ended))
        assert "Margot-la-Rousse est morte." in ended


def test_a_gender_follows_the_name_in_the_wizard_until_the_gm_chooses_one(campaign):
    draft = CyborgDraft.begin(campaign, Dice(1))
    names = {"Hécate": "feminine", "Zork": "", "margot": "feminine", "Jean-Marie Roy": "masculine"}
    for name, gender in names.items():
        draft.become(replace(draft.character, name=name))
        assert draft.character.gender == gender
    draft.become(replace(draft.character, gender="feminine"))
    draft.become(replace(draft.character, name="Orion"))
    assert draft.finish().gender == "feminine"


@pytest.mark.parametrize(
    ("name", "gender"), [("Comtesse Aube", "feminine"), ("Véga Sato", "feminine"), ("Zork", "")]
)
def test_a_person_has_the_gender_of_their_name_and_not_of_their_figures(campaign, name, gender):
    game = load_game("cyborg")
    entry = replace(blank_entry("person"), name=name)
    give_figures(campaign, game, entry, game.rules.bestiary.everyone(campaign)[0])
    assert figure_of(campaign, game, campaign.get(type(entry), entry.id)).gender == gender


@pytest.mark.parametrize("game", GAMES)
def test_a_shipped_foe_has_the_gender_of_its_article(campaign, game):
    feminine = tomllib.loads(ARTICLES.read_text("utf-8"))["feminine"]
    foes = campaign.all(load_game(game).rules.bestiary.kind)
    assert foes
    for foe in foes:
        assert (foe.gender == "feminine") == (foe.name["fr"] in feminine), foe.id
