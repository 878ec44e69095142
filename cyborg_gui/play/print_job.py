"""A document to print: what is asked for, the work under way, and what comes out."""

from collections.abc import Generator
from typing import Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.core.language import N_, _

PaperSize: TypeAlias = Literal["a4", "letter"]

DOCUMENTS = {
    "sheets": N_("Character sheets"),
    "pack": N_("Table pack"),
    "fight": N_("The fight as it stands"),
    "foe_cards": N_("Foe cards"),
    "screen": N_("GM screen"),
    "rules_aid": N_("Rules aid"),
    "blank": N_("Blank sheet"),
    "report": N_("Mission report"),
    "chronicle": N_("Campaign chronicle"),
}


class Job(Struct, frozen=True):
    document: str
    paper: PaperSize = "a4"
    characters: tuple[str, ...] = ()
    mission: str = ""
    for_players: bool = False


class Printed(Struct, frozen=True):
    content: bytes
    missing: str = ""
    """The characters that no font has; each was printed as a question mark."""
    sheets: tuple[str, ...] = ()

    @property
    def warning(self) -> str:
        listed = " ".join(self.missing[:40])
        return listed and _("No font has these characters, printed as “?”: {list}", list=listed)


Work: TypeAlias = Generator[float, None, Printed]
"""Yields the share that is done, often, so that it can be watched and stopped."""


def finished(work: Work) -> Printed:
    while True:
        try:
            next(work)
        except StopIteration as stop:
            printed: Printed = stop.value
            return printed
