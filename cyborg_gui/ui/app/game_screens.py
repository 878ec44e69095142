"""What the window needs from a game, beside its ``Game``."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, TypeAlias, TypeVar

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.people import BaseCharacter, BaseFoe
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import RailButton
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import ScreenBuilder

if TYPE_CHECKING:
    from cyborg_gui.ui.players.look import Look

B = TypeVar("B", bound=BaseBook)
C = TypeVar("C", bound=BaseCharacter)
F = TypeVar("F", bound=BaseFoe)


def _plain_look() -> "Look":
    from cyborg_gui.ui.players.look import Look

    return Look()


class RailTool(Struct, frozen=True):
    """Something of a game's own that stays in view on every screen, above the clock."""

    build: Callable[[Session], RailButton]
    """The button's accessible name is also that of its command in the menu."""
    key: str


class GameScreens(Struct, Generic[B, C, F], frozen=True):
    rail: tuple[ScreenId, ...]
    """The game's four own screens, with a squad and a fight among them. F2 to F5 open them."""
    build: ScreenBuilder
    """Makes those, and the game's debrief and material screens."""
    character_card: Callable[[B, C], Card]
    foe_card: Callable[[B, F], Card]
    """An entry of the bestiary."""
    ask_care: Callable[[Session, QWidget, str], None]
    """Opens its form of care beside a widget, on the patient who has this id."""
    bestiary_icon: str = "bust"
    players_look: Callable[[], "Look"] = _plain_look
    rail_tools: tuple[RailTool, ...] = ()


AnyScreens: TypeAlias = GameScreens[BaseBook, BaseCharacter, BaseFoe]
