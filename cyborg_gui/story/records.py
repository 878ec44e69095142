"""A mission as it is stored, with the parts that the GM prepares for it."""

from typing import Literal, TypeAlias

from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Record, Value

MissionStatus: TypeAlias = Literal["planned", "under_way", "accomplished", "failed"]
PartKind: TypeAlias = Literal["scene", "person", "place", "clue", "handout"]


class MissionPart(Value, frozen=True):
    """Something prepared for a mission. ``text`` may be read to the players; ``secrets`` not."""

    id: str
    kind: PartKind
    title: Text
    text: Text = ""
    secrets: Text = ""
    picture: str = ""
    done: bool = False
    """A scene reached, a clue found or a handout given."""
    encounters: tuple[str, ...] = ()
    """The ids of a scene's fights and chases."""


class Mission(Record, frozen=True):
    KIND = "mission"
    title: Text
    status: MissionStatus = "planned"
    briefing: Text = ""
    squad: tuple[str, ...] = ()
    outcome: Text = ""
    secrets: Text = ""
    parts: tuple[MissionPart, ...] = ()
    scene: str = ""
    """The id of the scene that the players last reached."""
