"""What a card paints: what is urgent is whole, a copy keeps its number, and the fallen fold."""

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QPainter, QPixmapCache

from cyborg_gui.core.language import local
from cyborg_gui.engine import lineup
from cyborg_gui.games import GAMES
from cyborg_gui.games.anarchy.rules import sheet as anarchy_sheet
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.rules.fighters import Condition, Dose, armed_with
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.games.simulacres.rules.beings import with_wound
from cyborg_gui.ui.kit.cards import COMPACT, TALL, CardList, CardsModel
from cyborg_gui.ui.kit.labels import elided, shortened, text_width
from cyborg_gui.ui.kit.theme import apply_theme, font
from cyborg_gui.ui.presenters.cards import Card
from tests.support.crowds import arena_in_view, bring_to
from tests.support.cyborg import Skirmish, recruit
from tests.support.gm import plain
from tests.support.tour import go

LONG = "Agent de sécurité de la centrale hydroélectrique du nord"
URGENT = (
    ("mourant (3 tours)", "bad"),
    ("bras droit tranché", "bad"),
    ("Arsenic, 8 h à vivre", "warning"),
    ("Mitraillette : vide", "warning"),
)


@pytest.fixture
def painted(qtbot, monkeypatch):
    """Gives each text that a widget paints, with the box in which it does."""
    apply_theme("dark")
    draw = QPainter.drawText
    texts = {}

    def spy(painter, *arguments):
        texts[arguments[-1]] = arguments[0]
        return draw(painter, *arguments)

    def paint(widget):
        texts.clear()
        QPixmapCache.clear()
        widget.grab()
        return dict(texts)

    monkeypatch.setattr(QPainter, "drawText", spy)
    return paint


def list_of(qtbot, card, width, height):
    cards = CardList(CardsModel(), "Cards", height=height)
    qtbot.addWidget(cards)
    cards.resize(width, 300)
    cards.show()
    cards.show_cards([card])
    return cards


@pytest.mark.parametrize("height", [TALL, 47, 36, COMPACT])
@pytest.mark.parametrize("width", [180, 230, 330, 700])
@pytest.mark.parametrize("count", [1, 2, 4])
def test_what_is_urgent_is_whole_whatever_the_name_and_the_size(
    qtbot, painted, count, width, height
):
    badges = (*URGENT[:count], ("déguisé", "muted"), ("couvert −15", "accent"))
    card = Card("a", f"{LONG} 2", "Mitraillette", "R 7", "−6 / 67", 0, badges, mark="actor")
    cards = list_of(qtbot, replace(card, urgent=count), width, height)
    texts = painted(cards)
    whole = cards.visualRect(cards.index_of("a"))
    boxes = [texts[text] for text, _tone in URGENT[:count]]
    assert all(whole.contains(box) for box in boxes)
    assert not any(one.intersects(other) for one in boxes for other in boxes if one is not other)
    assert any(text.startswith("Agent") and text.endswith(" 2") for text in texts)


def test_a_preview_shows_the_health_before_and_after(qtbot, painted):
    card = Card("a", "Véga", value="−6 / 67", gauge=0, before="8", gauge_before=0.3)
    cards = list_of(qtbot, card, 300, TALL)
    assert {"8 › ", "−6 / 67"} <= painted(cards).keys()
    assert "8 › −6 / 67" in cards.index_of("a").data()
    without_hatching = list_of(qtbot, replace(card, gauge_before=0), 300, TALL)
    assert cards.grab().toImage() != without_hatching.grab().toImage()


@pytest.mark.parametrize("ending", [" 2", " 12", " 3\u00a0»"])
def test_a_shortened_name_keeps_its_number(painted, ending):
    name = LONG + ending
    for width in range(50, 300, 7):
        cut = elided(name, font(), width)
        assert cut.endswith(f"…{ending}") and text_width(cut, font()) <= width + 1
    assert shortened(name, 20).endswith(f"…{ending}") and len(shortened(name, 20)) <= 20


def test_the_last_figure_of_a_list_or_a_sum_is_not_kept():
    assert shortened("resistance 7 · dodge 40", 14) == "resistance 7…"
    assert shortened("63 = firearms 83 − cover 20", 14) == "63 = firearms…"


@pytest.mark.parametrize("game", GAMES)
def test_each_of_four_copies_with_a_long_name_shows_its_number(gm, game, painted):
    go(gm.start(demo=True, game=game), "fight")
    rules = gm.session.game.rules
    arena = arena_in_view(gm)
    foe = replace(rules.bestiary.everyone(gm.campaign)[0], name=LONG, cover="")
    rules.fights.add_foes(gm.campaign, arena.fight.id, foe, 4, visibility="revealed")
    rules.fights.move(gm.campaign, arena.fight.id, lineup.remove, list(arena.foes()))
    gm.settle()
    names = [
        text for text in painted(gm.screen.tracker.lists[1]) if text.upper().startswith("AGENT")
    ]
    assert {name[-2:] for name in names} == {" 1", " 2", " 3", " 4"}


def urgent_on(gm, name):
    card = gm.card(name)[2]
    return [plain(text) for text, _tone in card.badges[: card.urgent]]


def test_a_cyborgs_card_begins_with_what_cannot_wait(gm, campaign):
    book = printed_book()
    poison = next(iter(book.poisons.values()))
    gun = next(weapon for weapon in book.weapons.values() if weapon.magazine)
    troubled = recruit(
        states=("dying", "off_balance"),
        turns_left=3,
        wounds={"left_leg": "broken", "right_arm": "severed"},
        doses=(Dose(poison),),
        conditions=(Condition("Dazzled", -10),),
        weapons=(),
    )
    Skirmish(campaign, armed_with(troubled, replace(gun, spent=gun.magazine)), guard=1)
    campaign.close()
    go(gm.start(campaign.path), "fight")
    dying, limb, poisoned, empty = urgent_on(gm, "Kessler")
    assert (dying, limb) == ("dying (3 turns)", "right arm severed")
    assert poisoned.startswith(local(poison.name)) and empty == f"{local(gun.name)}: empty"


def test_a_heros_card_begins_with_its_next_survival_check_and_its_lost_limb(gm):
    go(gm.start(demo=True, game="simulacres"), "fight")
    hero = next(iter(arena_in_view(gm).figures.values()))
    maimed = with_wound(with_wound(hero, "left_arm", lost="aching"), "torso", taken=9, clock=60)
    gm.session.game.rules.manual_edits.correct(gm.campaign, maimed)
    urgent = urgent_on(gm, local(hero.name))
    assert urgent[0] == "torso: 1 minute left" and "left arm lost" in urgent


def test_a_runners_card_begins_with_its_empty_weapon_and_a_dying_foe_is_not_folded(gm):
    go(gm.start(demo=True, game="anarchy"), "fight")
    arena = arena_in_view(gm)
    runner = next(iter(arena.figures.values()))
    gun = replace(runner.weapons[0], supply="empty")
    foe = arena.figures[arena.able(arena.foes())[-1]]
    boxes = anarchy_sheet.boxes(arena.book, foe, "physical")
    dying = replace(foe, physical=boxes + 1, drops=False)
    gm.session.game.rules.manual_edits.correct(gm.campaign, replace(runner, weapons=(gun,)), dying)
    assert urgent_on(gm, local(runner.name)) == [f"{local(gun.name)}: empty"]
    assert local(foe.name) in titles(gm) and "dying" in urgent_on(gm, local(foe.name))


def titles(gm):
    return [card.title for cards in gm.screen.tracker.lists for card in cards.shown if card.id]


@pytest.mark.parametrize("game", GAMES)
def test_those_out_of_the_fight_fold_into_a_line_that_a_click_unfolds(gm, game):
    go(gm.start(demo=True, game=game), "fight")
    bring_to(gm, 9)
    arena = arena_in_view(gm)
    actors, targets = gm.screen.tracker.presenter.marked()
    gone = [id_ for id_ in arena.foes() if id_ not in (*actors, *targets)][-2:]
    character = arena.members(arena.fight.sides[0].id)[-1]
    names = [local(arena.figures[id_].name) for id_ in gone]
    fights = gm.session.game.rules.fights
    fights.move(gm.campaign, arena.fight.id, lineup.leave, [*gone, character], "surrendered")
    assert titles(gm)[-1] == "2 out of the fight" and not set(names) & set(titles(gm))
    assert local(arena.figures[character].name) in titles(gm)
    gm.click_card("2 out of the fight")
    assert titles(gm)[-3:] == ["2 out of the fight", *names]
    gm.card_menu(names[0], "Out of the fight", "Return to the fight")
    gm.click_card("1 out of the fight")
    assert names[0] in titles(gm) and names[1] not in titles(gm)


def test_a_foe_who_is_dying_or_aimed_at_is_not_folded(gm, campaign):
    fight = Skirmish(campaign, recruit(), guard=4)
    dying = replace(fight["Guard 2"], states=("dying", "unconscious"), turns_left=2)
    dead = (replace(fight[name], states=("dead",)) for name in ("Guard 3", "Guard 4"))
    MANUAL_EDITS.correct(campaign, dying, *dead)
    campaign.close()
    go(gm.start(campaign.path), "fight")
    assert titles(gm) == ["Kessler", "Guard 1", "Guard 2", "2 out of the fight"]
    gm.card_menu("Guard 3", "Aim at this one")
    gm.click_card("1 out of the fight")
    assert titles(gm) == ["Kessler", "Guard 1", "Guard 2", "Guard 3", "1 out of the fight"]
