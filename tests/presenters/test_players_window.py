"""The players' window, without its painting."""

import pytest

from cyborg_gui.core.language import local
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.engine import lineup
from cyborg_gui.games.cyborg.rules import turns
from cyborg_gui.play.tray import Thrown
from cyborg_gui.reports.players_view import FigureSeen
from cyborg_gui.story import dossier
from cyborg_gui.story.missions import current_mission
from cyborg_gui.ui.presenters.players_screen import Exhibit, PlayersPresenter, fitted_crowd
from tests.support.demo import GAME
from tests.support.playing import move_or_arrange


@pytest.fixture
def presenter(demo):
    presenter = PlayersPresenter(demo, GAME)
    presenter.refresh()
    return presenter


def move(campaign, rule, *arguments):
    move_or_arrange(GAME.rules.fights, campaign, campaign.info.fight, rule, *arguments)


def test_foes_are_under_their_cover_with_their_health_in_words(presenter):
    foes = {face.name: face.health for face in presenter.view.foes}
    assert (foes["Doctor"], foes["Guard 1"], foes["Guard 4"]) == ("lightly hurt", "unhurt", "down")
    assert [face.vigour for face in presenter.view.foes] == [None] * len(foes)


def test_a_handout_stays_until_the_round_moves_on(demo, presenter):
    letter = dossier.parts_of(current_mission(demo), "handout")[0]
    presenter.show_handout(letter)
    presenter.refresh()
    assert presenter.exhibit == Exhibit("The son’s letter", parse(letter.text))
    move(demo, turns.end_round)
    presenter.refresh()
    assert presenter.exhibit is None


def test_a_revelation_is_announced_once_and_undo_takes_it_back(demo, presenter):
    foes = GAME.rules.fights.load(demo, demo.info.fight).foes().values()
    doctor = next(foe.id for foe in foes if local(foe.cover) == "Doctor")
    move(demo, lineup.show, [doctor], "revealed")
    assert [presenter.refresh(), presenter.refresh()] == [True, False]
    assert presenter.view.revelation.name == "Cistern mother"
    demo.undo()
    assert presenter.refresh() and presenter.view.revelation is None


def test_in_a_crowd_those_who_stand_come_first_and_the_rest_are_counted():
    faces = [
        FigureSeen("A", "down", "muted"),
        FigureSeen("B", "hurt"),
        FigureSeen("C", "hurt"),
        FigureSeen("D", "hurt"),
    ]
    assert [face.name for face in fitted_crowd(faces, 4)] == ["A", "B", "C", "D"]
    assert [face.name for face in fitted_crowd(faces, 3)] == ["B", "C", "+ 2"]


def test_a_roll_from_before_the_end_of_a_fight_does_not_come_back(demo, presenter):
    def throw():
        with demo.change() as change:
            change.log(Thrown("1d6", ((6, (4,)),), 4))

    throw()
    GAME.rules.fights.end(demo, demo.info.fight)
    presenter.refresh()
    assert presenter.view.rolls == ()
    throw()
    presenter.refresh()
    assert [roll.who for roll in presenter.view.rolls] == ["1d6"]
