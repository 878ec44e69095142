"""The record of the campaign itself, and the ids of new records."""

import itertools
import os
import time

from cyborg_gui.core.text import Text
from cyborg_gui.engine.game_time import HOUR
from cyborg_gui.engine.records import Record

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
    """The ids of the mission and of the fight being played."""
    rulings: dict[str, str] = {}
    time: int = 8 * HOUR
    """The game clock."""
