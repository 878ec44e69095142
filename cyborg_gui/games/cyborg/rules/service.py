"""Joining and leaving the squad."""

from typing import Literal

from cyborg_gui.core.records import Fact, Who


class Mustered(Fact, frozen=True, tag="cyborg.muster"):
    TOPIC = "squad"
    event: Literal["enlisted", "retired", "recalled", "deleted"]
    people: tuple[Who, ...]
