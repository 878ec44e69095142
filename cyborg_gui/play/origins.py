"""What an undo step keeps of how it came about, so that a correction can play it again."""

from typing import TypeAlias

import msgspec

from cyborg_gui.engine.records import Value
from cyborg_gui.play.action import Played
from cyborg_gui.play.waiting import Gesture
from cyborg_gui.store.history import ORIGIN, Edit


class Rolled(Played, frozen=True, tag_field=ORIGIN, tag="roll"):
    """An action that the referee played."""

    gestures: tuple[Gesture, ...] = ()
    """Kept only if one of them bought a reroll, for undo to reopen the action."""


class Moves(Value, frozen=True, tag_field=ORIGIN, tag="moves", omit_defaults=True):
    """One move, or several that were joined into one step."""

    plays: tuple[Played, ...]
    aside: bool = False
    """As for an ``Edit``."""


class EditedValue(Value, frozen=True, order=True):
    """One value of a record, which a step set by hand."""

    step: int
    kind: str
    id: str
    path: tuple[str, ...]


class Corrected(Value, frozen=True, tag_field=ORIGIN, tag="correction"):
    """How the steps from ``start`` on are now to be played. Steps are named by their ids."""

    start: int
    changed: dict[int, tuple[Played, ...]] = {}
    """What a step now plays, its own action last. Nothing, if it was removed."""
    skipped: tuple[int, ...] = ()
    overridden: tuple[EditedValue, ...] = ()
    """Those that gave way to the replayed value."""
    postponed: dict[int, int] = {}
    """Steps that are now played just after a later one."""
    last_roll: int = 0
    """The last step that the referee played and that still stands."""
    plays: tuple[Played, ...] = ()
    """Its action, as it was played this time."""
    ends_with_roll: bool = False
    """Whether nothing but asides comes after ``last_roll``."""


Origin: TypeAlias = Rolled | Moves | Corrected | Edit
_DECODER: msgspec.json.Decoder[Origin] = msgspec.json.Decoder(Origin)


def origin_of(body: str | None) -> Origin | Played | None:
    """The first release kept a bare ``Played`` for a roll, and nothing for any other step."""
    if body is None:
        return None
    try:
        return _DECODER.decode(body)
    except msgspec.DecodeError:
        pass
    try:
        return msgspec.json.decode(body, type=Played)
    except msgspec.DecodeError:
        return None
