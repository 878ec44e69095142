import pytest

from tests.support.anarchy import Skirmish, runner


@pytest.fixture
def game():
    return "anarchy"


@pytest.fixture
def fight(gm, campaign):
    """Opens a running fight in which every die is typed, and gives its action panel."""

    def start(*runners, **foes):
        Skirmish(campaign, *(runners or [runner()]), **(foes or {"guard": 1}))
        gm.start(campaign.path)
        gm.click("Fight")
        gm.session.set_typist("everybody")
        return gm.screen.tracker.panel

    return start
