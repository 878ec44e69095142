"""What names a fight and its figures: the lobby's cards, a new fight, the condition form."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication, QLabel

from cyborg_gui.core.language import local
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.presenters.catalogue import foe_card
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.presenters.fight.lobby import LobbyPresenter
from tests.support.crowds import arena_in_view
from tests.support.cyborg import Skirmish, recruit
from tests.support.tour import go


def test_the_lobby_shows_the_foes_of_a_paused_fight_as_they_are(campaign):
    fight = Skirmish(campaign, recruit(), guard=3)
    MANUAL_EDITS.correct(campaign, replace(fight["Guard 1"], health=4))
    FIGHTS.pause(campaign)
    (row,) = LobbyPresenter(campaign, load_game("cyborg"), foe_card, ScreenId.FIGHT).waiting()
    assert [(foe.right, foe.value) for foe in row.foes] == [("4 / 10", ""), ("10 / 10", "× 2")]


def test_fights_and_chases_are_counted_apart(campaign):
    ids = [FIGHTS.prepare(campaign, screen=each) for each in ("fight", "chase", "fight")]
    FIGHTS.delete(campaign, ids.pop(0))
    ids.append(FIGHTS.prepare(campaign))
    names = [local(FIGHTS.load(campaign, id_).fight.name) for id_ in ids]
    assert names == ["Chase 1", "Fight 2", "Fight 3"]


@pytest.mark.parametrize("game", GAMES)
def test_the_condition_form_names_its_figure(gm, game):
    go(gm.start(demo=True, game=game), "fight")
    name = local(next(iter(arena_in_view(gm).figures.values())).name)
    view, index, _card = gm.card(name)
    gm.right_click(view, index, "Conditions", "Add a condition…")
    assert name in [each.text() for each in QApplication.activePopupWidget().findChildren(QLabel)]
