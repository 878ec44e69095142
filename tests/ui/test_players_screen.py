"""The players' window: what it shows, and above all what it does not."""

from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import local
from cyborg_gui.engine import lineup
from cyborg_gui.games import GAMES
from cyborg_gui.games.cyborg.rules.fighters import Foe, Opponent
from cyborg_gui.play.tray import Throw
from cyborg_gui.story import dossier
from cyborg_gui.story.missions import current_mission
from cyborg_gui.story.records import NotebookEntry
from tests.support.demo import SECRETS
from tests.support.gm import plain

every_game = pytest.mark.parametrize("game", GAMES)


def watching(gm, game="cyborg"):
    gm.start(demo=True, game=game).session.go("fight")
    gm.press("F11")
    return gm.session.players


def words_on(window):
    """Every word that it paints, caught by painting it into an SVG."""
    assert not window.findChildren(QWidget)
    svg, buffer = QSvgGenerator(), QBuffer()
    svg.setOutputDevice(buffer)
    with QPainter(svg) as painter:
        window.draw(painter)
    drawn = ElementTree.fromstring(bytes(buffer.data().data())).findall(".//{*}text")
    return plain(" ".join([window.windowTitle(), *("".join(t.itertext()) for t in drawn)])).lower()


def arena_of(gm):
    return gm.session.game.rules.fights.load(gm.campaign, gm.campaign.info.fight)


def show(gm, id_, visibility):
    gm.session.game.rules.fights.move(
        gm.campaign, gm.campaign.info.fight, lineup.show, [id_], visibility
    )


def secrets_of(gm):
    arena, mission = arena_of(gm), current_mission(gm.campaign)
    texts = [mission.secrets, *(part.secrets for part in mission.parts)]
    for figure in arena.figures.values():
        texts += [figure.notes, getattr(figure, "secrets", "")]
        if not figure.who.player:
            texts += [
                getattr(figure, "true_form", ""),
                figure.name if figure.visibility != "revealed" else "",
            ]
            texts += [figure.cover if figure.who.hidden else ""]
    return [text.lower() for text in map(local, texts) if text]


@every_game
def test_no_secret_shows_through_a_whole_fight(gm, game):
    window = watching(gm, game)
    hidden = next(i for i, f in arena_of(gm).figures.items() if f.who.cover)
    assert local(arena_of(gm).figures[hidden].cover).lower() in words_on(window)
    seen = set()
    for turn in range(24):
        if turn == 8:
            show(gm, hidden, "hidden")
        gm.press("Ctrl+E" if turn % 6 == 5 else "Return")
        seen.add(words := words_on(window))
        assert not [s for s in (*secrets_of(gm), *map(str.lower, SECRETS)) if s in words]
    assert len(seen) > 8
    assert all(
        local(f.name).lower() in words for f in arena_of(gm).figures.values() if f.who.player
    )


def test_a_foes_exact_health_and_a_hidden_foe_change_no_pixel(gm):
    window, game = watching(gm), gm.session.game
    foe = gm.named(Opponent, "Cistern mother")
    before = window.grab().toImage()
    game.rules.manual_edits.correct(gm.campaign, replace(foe, health=foe.health - 3))
    game.rules.fights.add_foes(
        gm.campaign, gm.campaign.info.fight, gm.campaign.get(Foe, "lamprey"), 2, visibility="hidden"
    )
    gm.session.referee.start(Throw("3d6", secret=True))
    assert window.grab().toImage() == before
    game.rules.manual_edits.correct(gm.campaign, replace(foe, health=5))
    assert window.grab().toImage() != before and "badly hurt" in words_on(window)


def test_it_shows_the_turn_the_party_and_the_last_roll(gm):
    window = watching(gm)
    gm.press("Ctrl+Z")
    gm.session.set_typist("players")
    gm.dice(97)
    words = words_on(window)
    assert all(part in words for part in ("to act: cyborgs", "66 / 69", "right arm", "97 miss"))
    assert "arsenic" not in words


def test_revealing_an_alien_is_a_moment_that_undo_takes_back(gm):
    window = watching(gm)
    gm.card_menu("Cistern mother", "Seen as", "Revealed")
    window.revealing.setCurrentTime(3000)
    assert all(
        part in words_on(window) for part in ("alien life form", "cistern mother", "lidless")
    )
    gm.press("Ctrl+Z")
    assert "cistern mother" not in words_on(window)
    gm.press("Ctrl+Y")
    window.revealing.setCurrentTime(window.revealing.duration())
    assert "cistern mother" in words_on(window) and "lidless" not in words_on(window)


def test_it_has_the_chase_track(gm):
    window, game = watching(gm), gm.session.game
    chase = next(
        e for e in game.encounters(gm.campaign, gm.campaign.info.mission) if e.screen == "chase"
    )
    game.rules.fights.play(gm.campaign, chase.id)
    assert "alongside" in words_on(window)


def test_handouts_and_pictures_are_pushed_and_one_key_blanks_it(gm, choose_file, tmp_path):
    window = watching(gm)
    handout = dossier.parts_of(current_mission(gm.campaign), "handout")[0]
    gm.session.go("scene")
    gm.settle()
    gm.click("2 in the mission")
    gm.click("Show again")
    assert gm.front is gm.window and local(handout.title).lower() in words_on(window)

    Image.new("RGB", (40, 30), "red").save(tmp_path / "map.png")
    choose_file(tmp_path / "map.png")
    gm.menu("View", "Show to the players", "A picture")
    assert window.grab().toImage().pixelColor(window.rect().center()).red() > 240

    gm.press("F12")
    black = window.grab().toImage()
    black.fill(0xFF000000)
    assert window.grab().toImage() == black
    gm.menu("View", "Show to the players", "The state of play")
    assert "kessler" in words_on(window)


def test_it_closes_with_its_campaign(gm):
    window = watching(gm)
    closed = []
    window.destroyed.connect(lambda: closed.append(True))
    gm.window.library.open_demo("anarchy")
    gm.settle()
    assert closed and not gm.session.players_watch


def test_an_entry_is_shown_formatted_with_only_what_they_may_know(gm):
    window = watching(gm)
    text = "She **never** drinks.\n\n- knows [[Cistern mother|a lady]]"
    entry = NotebookEntry("amano", "person", "Amano", text=text, secrets="An alien")

    def shown(**changes):
        window.show_entry(replace(entry, **changes))
        return window.grab().toImage()

    assert shown() == shown(text="She **never** drinks.\n\n* knows a lady", secrets="")
    assert shown() != shown(text="She never drinks.\n\n- knows a lady")
    assert "amano" in words_on(window)
