import runpy
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from cyborg_gui.engine.telling import tell
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search

PACKAGING = Path(__file__).parent.parent / "packaging"


def story(campaign):
    return [(entry.at, tell(entry.fact).sentence) for entry in campaign.log.latest(Search())]


@pytest.mark.parametrize("game", GAMES)
def test_the_shipped_demo_is_what_its_script_gives_under_todays_rules(game, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    script = runpy.run_path(str(PACKAGING / "make_demo.py"))
    copy = shutil.copy(load_game(game).demo, tmp_path / "demo.cyborg")
    with closing(Campaign.open(copy)) as shipped, closing(script["played"](game)) as played:
        assert story(shipped) == story(played)
        assert len(story(played)) > 20
