"""What a click on some words of a text may do."""

from typing import Literal, TypeAlias

from msgspec import Struct

TargetKind: TypeAlias = Literal[
    "entry", "character", "mission", "scene", "clue", "handout", "fight", "clock", "table"
]


class WebLink(Struct, frozen=True):
    address: str


class WikiLink(Struct, frozen=True):
    """``[[name]]``. One that is left after a text has been linked names nothing: it is dead."""

    name: str


class Target(Struct, frozen=True):
    """Something of the campaign that has a name."""

    kind: TargetKind
    id: str
    mission: str = ""
    """Of a scene, a clue or a handout, whose id is unique only there."""


class DiceButton(Struct, frozen=True):
    expression: str


class CheckButton(Struct, frozen=True):
    """A test of the party, such as “Spotting −20”."""

    ability: str
    """The game's own key for a skill, a stat or a combination of them."""
    modifier: int = 0
    """As it is written, and as the game's book reads it."""
    against: int = 0
    """How many dice oppose it, in a game that has such dice. With 0, the usual number."""
    secret: bool = False


Link: TypeAlias = WebLink | WikiLink | Target | DiceButton | CheckButton


def is_button(link: object) -> bool:
    """Whether a click on it rolls dice."""
    is_a_table = isinstance(link, Target) and link.kind == "table"
    return is_a_table or isinstance(link, CheckButton | DiceButton)
