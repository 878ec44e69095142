"""What is said of events: any kind of foe, what was deleted, and the die of a table."""

import pytest

from cyborg_gui.core.language import speaking
from cyborg_gui.core.nouns import all_of, plural_of, some, the_one
from cyborg_gui.engine import events
from cyborg_gui.engine.asking import Roll
from cyborg_gui.engine.kept_answers import Asked
from cyborg_gui.engine.records import Who
from cyborg_gui.engine.telling import tell
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.play.event_words import EventWords
from cyborg_gui.reports.sentences import named
from cyborg_gui.story.missions import add_mission
from cyborg_gui.story.table_results import TABLE_DIE, Draw, TableRolled
from cyborg_gui.ui.presenters.account import AccountLines
from cyborg_gui.ui.presenters.questions import QuestionWords

PLURALS = {
    "fr": "Claqueur>Claqueurs|Grumeau>Grumeaux|Phasme-perche>Phasmes-perches|Chacal>Chacals"
    "|Scieur de glace>Scieurs de glace|Cheval spectral>Chevaux spectraux|Souris>Souris"
    "|Lance-flamme>Lance-flammes|Soldat Renraku>Soldats Renraku|T-800>T-800|Le Rat>Rats",
    "en": "Repo man>Repo men|Boom mantis>Boom mantises|Harpy>Harpies|Shaman>Shamans|Witch>Witches"
    "|Dire wolf>Dire wolves|Son of Mars>Sons of Mars|SWAT officer>SWAT officers|T-800>T-800",
}


@pytest.mark.parametrize("language", PLURALS)
def test_a_kind_that_the_gm_made_up_has_a_plural_and_a_name_has_none(language):
    with speaking(language):
        for kind, plural in (pair.split(">") for pair in PLURALS[language].split("|")):
            assert plural_of(kind, is_a_kind=True) == plural
            assert not plural_of(kind)


def test_a_french_article_follows_the_gender_or_else_the_ending():
    with speaking("fr"):
        assert some("Hydre", 1, "feminine") == "une hydre"
        assert (some("Faucheuse", 1), some("IA", 2)) == ("une faucheuse", "deux IA")
        assert (the_one("Scieur de glace"), all_of("Grumeau")) == (
            "le scieur de glace",
            "Les grumeaux",
        )
        assert named([Who(n, f"Zombie {n}") for n in "123"]) == "trois zombies"
        assert named([Who("1", "Unité 731")]) == "Unité 731"


def test_what_was_deleted_is_said_to_be(campaign):
    words = EventWords(campaign, load_game("cyborg"), add_mission(campaign, ()))
    with speaking("fr"):
        assert words.when(events.ClockFills("gone")) == "Une horloge supprimée est pleine"
        assert words.then(events.FoesArrive("gone", 2)) == "deux adversaires supprimés arrivent"


@pytest.mark.parametrize("game", GAMES)
def test_the_die_of_a_table_has_no_stakes_and_is_listed_once(campaign, game):
    played = load_game(game)
    words = QuestionWords(campaign, played)
    roll = Roll(TABLE_DIE, 20, subject="Omens")
    assert words.stakes(roll) == ""
    fact = TableRolled("t", "Omens", "Crows", (Draw("t", "Omens", "D20", 4),))
    lines = AccountLines(words, [Asked("key", roll, (4,))]).of([tell(fact)])
    assert [(line.text, len(line.dice)) for line in lines if not line.is_headline] == [("4", 1)]
