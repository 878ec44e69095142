"""The sheet of the dying, a fight's page, and what a setting leaves on paper."""

import pytest

from cyborg_gui.core.language import set_language
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.fight import FOES
from cyborg_gui.games.simulacres.game import GAME
from cyborg_gui.games.simulacres.play.fights import FIGHTS
from cyborg_gui.games.simulacres.play.party import ROSTER
from cyborg_gui.games.simulacres.printing.pages import PAGES
from cyborg_gui.games.simulacres.rules import body
from cyborg_gui.games.simulacres.wording.switches import SETTING
from cyborg_gui.play.print_job import Job, finished
from cyborg_gui.play.rulings import set_ruling
from tests.support.paper import pages_of
from tests.support.simulacres import BOOK, Brawl, hero


def printed(campaign, document, *heroes):
    if heroes:
        ROSTER.enlist(campaign, heroes)
    job = Job(document, "letter", tuple(each.id for each in heroes))
    return pages_of(finished(GAME.render(campaign, job)).content)


def test_a_dying_mans_sheet_has_his_figure_and_his_clock(campaign):
    (page,) = printed(campaign, "sheets", body.lose(BOOK, hero(weapon="musket"), "torso", 10))
    assert "Torso 4 3 2 1 0 −1 −2 −6" in page and "reloads in 4 passes" in page
    assert "Unconscious · torso at −6: " in page


@pytest.mark.parametrize("setting", ["none", "swashbuckling"])
def test_random_characters_take_one_french_letter_page_each(campaign, setting):
    set_language("fr")
    set_ruling(campaign, SETTING, setting)
    assert len(printed(campaign, "sheets", *ROSTER.random_squad(campaign, Dice(1), 4))) == 4


def test_the_screen_and_the_bestiary_keep_to_the_setting_and_to_what_is_carried(campaign):
    set_ruling(campaign, SETTING, "swashbuckling")
    ROSTER.enlist(campaign, [hero(weapon="taser")])
    screen = " ".join(printed(campaign, "screen"))
    assert "Taser 1 pass" in screen and "Musket 4 passes" in screen
    assert [w for w in ("Mortar", "Chainsaw", "F and J", "Your material") if w in screen] == []
    cards = " ".join(printed(campaign, "foe_cards"))
    assert "Musketeer" in cards and "Laser" not in cards


def test_a_fights_page_tells_the_ambush_the_arm_and_the_empty_weapon(campaign):
    ana = body.lose(BOOK, hero("Ana", "musket"), "right_arm", 2)
    arena = FIGHTS.load(campaign, Brawl(campaign, ana, start=False, thug=1).id)
    arena.set(surprise=FOES)
    arena.mark(ana.id, unloaded={ana.weapons[0].id: 3})
    opening, party, _foes = PAGES.fight(arena, "Waiting")
    assert opening.rows[1:] == (
        ("In ambush: Foes",),
        ("Ana is surprised: attackers have +2 for one pass.",),
    )
    row = " ".join(" ".join(party.rows[0]).split())
    assert "left arm 3, right arm 1, each leg 3" in row and "reload threatened: 3 passes" in row
