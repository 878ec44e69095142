"""Remake the demo campaigns: python packaging/make_demo.py [GAME...]

Each story of demos/ is played through the same doors as a GM's own. The result ships as a file,
because playing it at each start would take longer than all the rest of the start.
"""

import sys
import tomllib
from importlib import import_module
from pathlib import Path

from cyborg_gui.games import GAMES, load_game
from cyborg_gui.store.campaign import Campaign


def played(game: str) -> Campaign:
    story = Path(__file__).with_name("demos") / f"{game}.toml"
    script = tomllib.loads(story.read_text(encoding="utf-8"))
    storyteller = import_module(f"demos.{game}").Story(load_game(game), script)
    for mission in script["missions"]:
        storyteller.play(mission)
    campaign: Campaign = storyteller.campaign
    return campaign


if __name__ == "__main__":
    for id_ in sys.argv[1:] or GAMES:
        (demo := load_game(id_).demo).unlink(missing_ok=True)
        played(id_).save_as(demo)
