"""The records that every game's campaign has."""

import itertools
import os
import time
from typing import Literal, TypeAlias

from cyborg_gui.core.text import Text
from cyborg_gui.engine.game_time import HOUR
from cyborg_gui.engine.records import Record, Value

MissionStatus: TypeAlias = Literal["planned", "under_way", "accomplished", "failed"]
PartKind: TypeAlias = Literal["scene", "person", "place", "clue", "handout"]

_serial = itertools.count()


def new_id() -> str:
    """Unique across campaigns, and sorting in the order of creation."""
    return f"{time.time_ns() // 1_000_000:011x}{next(_serial) % 0x10000:04x}{os.urandom(3).hex()}"


class Info(Record, frozen=True):
    """The campaign itself. There is one, with the id ``info``."""

    KIND = "info"
    game: str
    name: Text
    mission: str = ""
    fight: str = ""
    rulings: dict[str, str] = {}
    time: int = 8 * HOUR
    """The game clock."""


class Part(Value, frozen=True):
    """Something prepared for a mission. ``text`` may be read to the players; ``secrets`` not."""

    id: str
    kind: PartKind
    title: Text
    text: Text = ""
    secrets: Text = ""
    picture: str = ""
    done: bool = False
    encounters: tuple[str, ...] = ()


class Mission(Record, frozen=True):
    KIND = "mission"
    FREE_TEXT = ("title", "briefing", "outcome", "secrets", "parts", "scene")
    title: Text
    status: MissionStatus = "planned"
    briefing: Text = ""
    squad: tuple[str, ...] = ()
    outcome: Text = ""
    secrets: Text = ""
    parts: tuple[Part, ...] = ()
    scene: str = ""
