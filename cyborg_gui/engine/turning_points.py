"""What a story keeps of a fact. Each game reads its own facts into these; ``reports`` tells them.

Their words are in the present tense and the active voice, so that none agrees with a gender.
"""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.core.language import _
from cyborg_gui.core.text import Text
from cyborg_gui.engine.fight import Side
from cyborg_gui.engine.lineup import Finish
from cyborg_gui.engine.records import Who

Fall: TypeAlias = Literal["down", "dying", "dead"]


class Opened(Struct, frozen=True):
    """A fight begins or, if it is known who pursues, a chase."""

    pursuer: Side | None = None


class Closed(Struct, frozen=True):
    """``sentence`` stands for the usual words on who won."""

    winner: Side | None
    finishes: tuple[Finish, ...] = ()
    sentence: str = ""


class Struck(Struct, frozen=True):
    """A blow that hurt. Only a person's own history tells of it."""

    who: Who
    by: Who


class Standing(Struct, frozen=True):
    """How a figure now is, in words to follow a verb: “at 27 health”."""

    who: Who
    words: str


class Fell(Struct, frozen=True):
    who: Who
    fall: Fall
    by: Who | None = None
    cause: Text = ""
    """Where nobody struck: as the GM named it, or a word such as “suffocation”."""


class Maimed(Struct, frozen=True):
    """A grave wound, in words to follow a name."""

    who: Who
    part: str
    """Such as “the right arm”."""
    suffered: str
    """To be translated, with a ``{part}`` to fill in: “loses {part}”."""
    dealt: str = ""
    """Likewise, as another does it: “severs {part}”. Whose part it is comes after."""
    by: Who | None = None


class Deed(Struct, frozen=True):
    """Anything else that one figure does or undergoes, in words to follow its name."""

    who: Who
    words: str
    ends_with: Who | None = None
    """Whom its last words name."""


class Remark(Struct, frozen=True):
    """A whole sentence."""

    sentence: str


TurningPoint: TypeAlias = Opened | Closed | Struck | Standing | Fell | Maimed | Deed | Remark


def body_parts() -> dict[str, str]:
    """Each with its article, under the id that the games give it."""
    return {
        "right_arm": _("the right arm"),
        "left_arm": _("the left arm"),
        "right_leg": _("the right leg"),
        "left_leg": _("the left leg"),
    }


def ambush(surprised: Sequence[Who]) -> Remark:
    if any(who.player for who in surprised):
        return Remark(_("The party has walked into an ambush."))
    return Remark(_("The party’s ambush works."))
