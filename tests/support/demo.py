"""A copy of the demo campaign, and what in it the players must not see."""

import shutil
from contextlib import closing

from cyborg_gui.games import load_game
from cyborg_gui.store.campaign import Campaign

GAME = load_game("cyborg")
SECRETS = [
    "needs clean water",  # the mission's text for the GM
    "camera 3",  # a secret note
    "guards surrender",  # a scene's text for the GM
    "Cistern mother",  # a disguised foe's true name
    "lamprey",  # a hidden foe
    "lidless",  # a true form
    "kills the eggs",  # a clue not yet found
    "31 against",  # a secret test
]


def demo_copy(folder, game="cyborg"):
    return closing(Campaign.open(shutil.copy(load_game(game).demo, folder / "demo.cyborg")))
