"""Ctrl+K and F1, and whole fights with no mouse."""

import shutil
from collections import Counter
from contextlib import closing

import pytest

from cyborg_gui.core.language import local
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games import GAMES
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import notebook
from cyborg_gui.story.records import Alias, NotebookEntry
from cyborg_gui.ui.app.finder.actions import walk
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.presenters.finder import FinderPresenter, Finding, WindowCommands
from tests.support.demo import GAME
from tests.support.playing import stored


def found(gm, query):
    gm.press("Ctrl+K")
    gm.type(query)
    return gm.front.list.cards.rows


@pytest.fixture
def demo(gm):
    gm.start(demo=True)
    return gm


def test_accents_and_case_do_not_matter_and_an_action_shows_its_keys(gm):
    gm.start(demo=True, language="fr")
    first = found(gm, "REGLES")[0]
    assert (first.title, first.value[0]) == ("Règles", "F")
    gm.press("Return")
    assert gm.window.workspace.current == "reference"


@pytest.mark.parametrize("game", GAMES)
def test_it_leads_to_a_character_a_foe_a_weapon_and_a_table(gm, game):
    gm.start(demo=True, game=game)
    gm.session.go("missions")
    rules, campaign = gm.session.game.rules, gm.campaign
    weapon = list(rules.material.book_of(campaign).weapons.values())[5]
    for name, screen in (
        (rules.roster.everyone(campaign)[-1].name, "squad"),
        (rules.bestiary.everyone(campaign)[-1].name, "bestiary"),
        (weapon.name, "material"),
        (gm.session.game.wording.tables(campaign)[-1].title, "reference"),
    ):
        kind = {"squad": "Character", "bestiary": "Bestiary", "reference": "Rules"}.get(
            screen, "Weapons"
        )
        rows = found(gm, local(name).encode("ascii", "replace").decode().split("?")[0])
        row = next(
            n
            for n, card in enumerate(rows)
            if card.title == local(name) and card.left.startswith(kind)
        )
        gm.press(*["Down"] * row, "Return")
        assert gm.window.workspace.current == screen
        shown = [each.text() for each in gm.visible() if hasattr(each, "selectedText")]
        assert local(name) in shown


def test_it_does_an_action_of_another_screen(demo):
    before = len(demo.session.game.rules.roster.everyone(demo.campaign))
    assert found(demo, "random cyb")[0].left == "Squad"
    demo.press("Return")
    assert len(demo.session.game.rules.roster.everyone(demo.campaign)) == before + 1


@pytest.mark.parametrize(
    ("query", "title", "detail"),
    [
        ("amano", "Doctor Amano", "Person"),
        ("DEVERSOIR", "The overflow tunnel", "Scene · The Osaka waterworks"),
        ("filters are", "The filters are alive", "Clue · The Osaka waterworks"),
        ("son's letter", "The son’s letter", "Handout · The Osaka waterworks"),
        ("cold cargo", "Cold cargo", "Mission"),
        ("operating", "The operating theatre", "Fight · Spare parts"),
        ("ferryman", "Ito", "Person · The Ferryman"),
        ("zinc", "Ito", "Person · …his money under the zinc counter."),
        ("ito counter", "Ito", "Person · …money under the zinc counter."),
    ],
)
def test_names_aliases_and_texts_are_found_above_the_undo_that_mentions_them(
    demo_finder, query, title, detail
):
    demo_finder.search(query)
    assert (demo_finder.cards()[0].title, demo_finder.cards()[0].left) == (title, detail)


@pytest.fixture
def demo_finder(tmp_path):
    with closing(Campaign.open(shutil.copy(GAME.demo, tmp_path / "demo.cyborg"))) as campaign:
        secrets = "> He hides all his money under the **zinc** counter."
        ito = NotebookEntry("i", "person", "Ito", (Alias("The Ferryman", True),), secrets=secrets)
        notebook.add_entry(campaign, ito)
        undo = Finding("Undo: Amano calls the ferryman", "Edit", print)
        commands = WindowCommands([undo], list, print, ScreenId.SQUAD, print)
        yield FinderPresenter(campaign, GAME, Referee(campaign, Dice()), commands)


def test_a_name_opens_beside_a_running_fight_and_else_on_its_own_screen(demo):
    found(demo, "endo")
    demo.press("Return")
    assert demo.window.workspace.current == "fight"
    assert "remembered that she has a son" in demo.words() and "End phase" in demo.words()
    demo.press("F2")
    found(demo, "endo")
    demo.press("Return")
    assert demo.window.workspace.current == "notebook"
    assert "remembered that she has a son" in demo.words()


def test_it_finds_a_line_of_the_log(demo):
    demo.press("Ctrl+J")
    demo.type("The xylophone is a fake\n")
    assert [card.title for card in found(demo, "XYLO")] == ["The xylophone is a fake"]
    demo.press("Return")
    assert (
        demo.window.workspace.current == "missions"
        and demo.field("Search the log").text() == "XYLO"
    )


def test_it_rolls_dice(demo):
    found(demo, "3d6+2")
    demo.press("Return")
    assert demo.log()[-1].startswith("Dice: 3d6+2 = ") and demo.message == demo.log()[-1]


@pytest.mark.parametrize("wrong", ["1001d6", "600d6+401d6", "3d", "2d6+", "d0"])
def test_wrong_dice_are_refused_inline(demo, wrong):
    before = stored(demo.campaign)
    assert not found(demo, wrong)
    demo.press("Return")
    assert demo.front.refusal.text() not in ("", "Nothing matches.")
    assert stored(demo.campaign) == before


def test_f1_lists_the_keys_of_the_screen_in_view(demo):
    demo.press("F1")
    assert "Ctrl+E\nEnd phase" in demo.words() and "Ctrl+K" in demo.words()
    demo.press("Escape", "F2", "F1")
    assert "End phase" not in demo.words()


@pytest.mark.parametrize("game", GAMES)
def test_no_two_actions_share_a_key(gm, game):
    gm.start(demo=True, game=game)
    for screen in gm.window.workspace.rail:
        gm.session.go(screen)
        actions = {each for _path, each in walk(gm.window.menuBar())}
        used = Counter(key.toString() for each in actions for key in each.shortcuts())
        assert [key for key, count in used.items() if count > 1] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_fight_needs_no_mouse(gm, game):
    gm.start(demo=True, game=game)
    gm.session.dice.seed(1)
    fights, campaign = gm.session.game.rules.fights, gm.campaign
    gm.press("Ctrl+Shift+E", "Alt+Left", "Ctrl+N")
    gm.type("\n\n")
    gm.press("Ctrl+Return")
    id_ = campaign.info.fight
    for _press in range(400):
        if len(fights.load(campaign, id_).sides_standing()) < 2:
            break
        before = stored(campaign)
        gm.press("Return")
        if stored(campaign) == before and not gm.session.referee.waiting:
            gm.press("Ctrl+E")
    assert len(fights.load(campaign, id_).sides_standing()) < 2
    gm.press("Ctrl+Shift+E")
    assert fights.load(campaign, id_).fight.status == "ended" and gm.clicks == 0


def test_the_enter_key_has_its_french_name_and_the_keypads_does_as_well(gm):
    gm.start(demo=True, language="fr").press("F1")
    assert "Ctrl+Maj+Entrée" in gm.words() and "+Retour" not in gm.words()
    before = len(gm.log())
    gm.press("Escape", "Ctrl+Shift+Enter")
    assert len(gm.log()) == before + 1
