"""Which words of a text are roll buttons, in each game's own terms."""

import unicodedata

import pytest
from msgspec.structs import replace

from cyborg_gui.core.markdown.links import CheckButton, DiceButton
from cyborg_gui.games import load_game
from cyborg_gui.games.cyborg.rules.book import Skill
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.play.checks import ability_name, button_named, buttons_in
from cyborg_gui.store.campaign import Campaign

SPOT = CheckButton("spot", -20)
BUTTONS = {
    "cyborg": {
        "Repérage -20": SPOT,
        "reperage−20": SPOT,
        "REPÉRAGE – 20\u202f%": SPOT,
        "Repérage\u00a0(-20 %)": SPOT,
        "Repérage à -20%": SPOT,
        unicodedata.normalize("NFD", "Repérage -20"): SPOT,
        "Spot -20": SPOT,
        "Repérage -20 en secret": replace(SPOT, secret=True),
        "Repérage (secret)": CheckButton("spot", secret=True),
        "Force +3": CheckButton("strength", 3),
        "Conduite de train +0": CheckButton("train_driving"),
        "Armes à feu +10": CheckButton("firearms", 10),
        "Parade -5": CheckButton("dodge", -5),
        "2d6+1": DiceButton("2d6+1"),
        "1D4": DiceButton("1d4"),
        "d100": DiceButton("d100"),
        "2D10 − 1d4": DiceButton("2d10-1d4"),
    },
    "simulacres": {
        "Escalade -2": CheckButton("climbing", -2),
        "Escalade (très difficile)": CheckButton("climbing", -4),
        "Climbing, easy": CheckButton("climbing", 2),
        "Remarquer +1": CheckButton("test notice", 1),
        "Cœur + Désir + Humain": CheckButton("heart+desire+human"),
        "coeur+desir+humain -1": CheckButton("heart+desire+human", -1),
        "Mind + Action + Material + Computing hard": CheckButton(
            "mind+action+material+computing", -2
        ),
    },
    "anarchy": {
        "Perception -2": CheckButton("perception", -2),
        "Corps à corps +1": CheckButton("close_combat", 1),
        "Hacking contre 10 dés": CheckButton("hacking", against=10),
        "Hacking (12D)": CheckButton("hacking", against=12),
        "Logique + Volonté": CheckButton("logic+willpower"),
        "STR + WIL -1 against 6": CheckButton("strength+willpower", -1, 6),
        "FOR + FOR, difficulté 4": CheckButton("strength+strength", against=4),
    },
}
PROSE = {
    "cyborg": "Repérage, puis la force – 3 gardes, Force -1,5, Force +300, Renforce +3, R2-D6, "
    "la D920, 0d6, 2d6x, Force\n-3, Camouflage secret.",
    "simulacres": "Une conduite difficile, Corps + Action, Perception -2, Corps + Esprit + Humain.",
    "anarchy": "Good for +2 days, a con -1, Hacking contre 99, Survie, la chance contre 3 gardes.",
}


def found(campaign, text):
    buttons = buttons_in(campaign, load_game(campaign.info.game), text)
    return [(text[start:end], button) for start, end, button in buttons]


@pytest.mark.parametrize("game", BUTTONS)
def test_a_button_is_exactly_its_words(game):
    campaign = Campaign.in_memory(game, "")
    for words, button in BUTTONS[game].items():
        assert found(campaign, f"L’œil… ({words}) et l’on passe.") == [(words, button)]
        assert button_named(campaign, load_game(game), words) == button
    assert found(campaign, " ; ".join(BUTTONS[game])) == list(BUTTONS[game].items())


@pytest.mark.parametrize("game", PROSE)
def test_prose_has_no_button(game):
    assert found(Campaign.in_memory(game, ""), PROSE[game]) == []


def test_a_name_alone_is_a_button_only_in_brackets(campaign):
    game = load_game("cyborg")
    assert found(campaign, "Psychologie") == []
    assert button_named(campaign, game, " psychologie ") == CheckButton("psychology")
    assert button_named(campaign, game, "Psychologie des foules") is None


def test_new_skills_are_buttons_at_once(demo):
    text = "Cuisine -10 ou C++ (ancien) +5"
    assert found(demo, text) == []
    cyborg = demo.all(Cyborg)[0]
    with demo.change(lambda: "Skills") as change:
        change.put(Skill("old", "C++ (ancien)"))
        change.put(replace(cyborg, invented=(Skill("own", "Cuisine"),)))
    names = [ability_name(demo, load_game("cyborg"), check) for _words, check in found(demo, text)]
    assert names == ["Cuisine", "C++ (ancien)"]
    demo.undo()
    assert found(demo, text) == []
