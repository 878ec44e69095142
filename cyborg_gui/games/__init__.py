"""Private. The list of games. A game's code is imported only when a campaign plays it."""

from typing import TYPE_CHECKING, cast

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.play import tray  # noqa: F401  (a file of any game may hold its facts)
from cyborg_gui.play.game import AnyGame

if TYPE_CHECKING:
    from cyborg_gui.ui.app.game_screens import AnyScreens

GAMES = {
    "cyborg": "Cyborg Anti-Alien",
    "simulacres": "SimulacreS Alternative",
    "anarchy": "Shadowrun: Anarchy",
}
DEFAULT_GAME = "cyborg"


def load_game(id_: str) -> AnyGame:
    """The one place where a game's own types are forgotten."""
    match id_:
        case "cyborg":
            from cyborg_gui.games.cyborg.game import GAME as CYBORG

            return cast(AnyGame, CYBORG)
        case "simulacres":
            from cyborg_gui.games.simulacres.game import GAME as SIMULACRES

            return cast(AnyGame, SIMULACRES)
        case "anarchy":
            from cyborg_gui.games.anarchy.game import GAME as ANARCHY

            return cast(AnyGame, ANARCHY)
    raise _unknown(id_)


def load_screens(id_: str) -> "AnyScreens":
    """This loads Qt."""
    match id_:
        case "cyborg":
            from cyborg_gui.games.cyborg.views.screens import SCREENS as CYBORG

            return cast("AnyScreens", CYBORG)
        case "simulacres":
            from cyborg_gui.games.simulacres.views.screens import SCREENS as SIMULACRES

            return cast("AnyScreens", SIMULACRES)
        case "anarchy":
            from cyborg_gui.games.anarchy.views.screens import SCREENS as ANARCHY

            return cast("AnyScreens", ANARCHY)
    raise _unknown(id_)


def _unknown(id_: str) -> UserError:
    games = ", ".join(GAMES)
    return UserError(
        _("This release has no game “{game}”. It has: {games}.", game=id_, games=games)
    )
