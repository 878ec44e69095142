"""The list of games. A game's code is imported only when a campaign plays it."""

from typing import TYPE_CHECKING, cast

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.play import event_firing, table_rolls, tray  # noqa: F401 (files hold their facts)
from cyborg_gui.play.game import A, AnyGame, B, C, F, Game, X

if TYPE_CHECKING:
    from cyborg_gui.ui.app.game_screens import AnyScreens, GameScreens

GAMES = {
    "cyborg": "Cyborg Anti-Alien",
    "simulacres": "SimulacreS Alternative",
    "anarchy": "Shadowrun: Anarchy",
}
DEFAULT_GAME = "cyborg"


def load_game(id_: str) -> AnyGame:
    match id_:
        case "cyborg":
            from cyborg_gui.games.cyborg.game import GAME as CYBORG

            return _any_game(CYBORG)
        case "simulacres":
            from cyborg_gui.games.simulacres.game import GAME as SIMULACRES

            return _any_game(SIMULACRES)
        case "anarchy":
            from cyborg_gui.games.anarchy.game import GAME as ANARCHY

            return _any_game(ANARCHY)
    raise _unknown(id_)


def _any_game(game: Game[B, X, C, F, A]) -> AnyGame:
    """Here, and for its screens, a game's own types are forgotten."""
    return cast(AnyGame, game)


def load_screens(id_: str) -> "AnyScreens":
    """This loads Qt."""
    match id_:
        case "cyborg":
            from cyborg_gui.games.cyborg.views.screens import SCREENS as CYBORG

            return _any_screens(CYBORG)
        case "simulacres":
            from cyborg_gui.games.simulacres.views.screens import SCREENS as SIMULACRES

            return _any_screens(SIMULACRES)
        case "anarchy":
            from cyborg_gui.games.anarchy.views.screens import SCREENS as ANARCHY

            return _any_screens(ANARCHY)
    raise _unknown(id_)


def _any_screens(screens: "GameScreens[B, C, F]") -> "AnyScreens":
    return cast("AnyScreens", screens)


def _unknown(id_: str) -> UserError:
    games = ", ".join(GAMES)
    return UserError(
        _("This release has no game “{game}”. It has: {games}.", game=id_, games=games)
    )
