"""Private. The list of games. A game's code is imported only when a campaign plays it."""

from importlib import import_module
from typing import Any

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.play.game import Game

GAMES = {
    "cyborg": "Cyborg Anti-Alien",
    "simulacres": "SimulacreS Alternative",
    "anarchy": "Shadowrun: Anarchy",
}
DEFAULT_GAME = "cyborg"


def load_game(id_: str) -> Game:
    game: Game = _module(id_, "game").GAME
    # A file may hold any action, waiting for its dice, and any fact: importing registers them.
    _module(id_, "play.registered")
    import_module("cyborg_gui.play.tray")
    return game


def load_screens(id_: str) -> Any:
    """The game's ``GameScreens``. This loads Qt, so the type cannot be named here."""
    return _module(id_, "views.screens").SCREENS


def _module(id_: str, name: str) -> Any:
    if id_ not in GAMES:
        raise UserError(
            _(
                "This release has no game “{game}”. It has: {games}.",
                game=id_,
                games=", ".join(GAMES),
            )
        )
    return import_module(f"{__name__}.{id_}.{name}")
