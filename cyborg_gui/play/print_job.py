"""A document to print: what is asked for, the work under way, and what comes out."""

import unicodedata
from collections.abc import Callable, Generator
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.core.files import write_whole
from cyborg_gui.core.language import N_, _
from cyborg_gui.core.progress import advance, stage
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Mission

PaperSize: TypeAlias = Literal["a4", "letter"]
Lack: TypeAlias = Literal["character", "mission", "fight"]

_MOST_LISTED = 40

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
    """One of the ``DOCUMENTS``, or ``campaign`` for the sheets followed by the chronicle."""

    document: str
    paper: PaperSize = "a4"
    characters: tuple[str, ...] = ()
    mission: str = ""
    for_players: bool = False
    handouts: tuple[str, ...] | None = None
    """Those that the players' pack holds. By default, those that were given."""
    every_blow: bool = False
    """A report lists each entry of the log, instead of telling the story."""

    def lack(self, campaign: Campaign) -> Lack | None:
        """What the document cannot do without, and does not have."""
        if self.document == "sheets" and not self.characters:
            return "character"
        if self.document in ("pack", "report") and not self.mission:
            return "mission"
        if self.document == "fight" and not campaign.info.fight:
            return "fight"
        return None


class Printed(Struct, frozen=True):
    """The bytes of a file that is ready to be saved."""

    content: bytes
    missing: str = ""
    """The characters that no font has; each was printed as a question mark."""
    sheets: tuple[str, ...] = ()
    """The ids of the characters whose sheets it holds."""
    unembedded: str = ""
    """The characters that are left to the fonts of the computer that shows the file."""

    @property
    def warning(self) -> str:
        listed = characters_in_words(self.missing)
        return listed and _("No font has these characters, printed as “?”: {list}", list=listed)


def characters_in_words(characters: str) -> str:
    """The first ones. One that cannot be seen by itself, such as an accent, is given by number."""
    shown = [
        f"U+{ord(each):04X}" if unicodedata.category(each)[0] in "CM" else each
        for each in characters[:_MOST_LISTED]
    ]
    if len(characters) > _MOST_LISTED:
        shown.append("…")
    return " ".join(shown)


Work: TypeAlias = Generator[float, None, Printed]
"""Yields the share that is done, often, so that it can be watched and stopped."""


def likeliest_first(campaign: Campaign) -> list[Mission]:
    """The missions that a GM may want on paper: the current one, then from the latest back."""
    latest_first = reversed(campaign.all(Mission))
    return sorted(latest_first, key=lambda mission: mission.id != campaign.info.mission)


def finished(work: Work) -> Printed:
    """Do all the work at once, under the eye of whoever watches progress."""
    stage(_("Laying out the pages"))
    while True:
        try:
            advance(next(work), 1)
        except StopIteration as stop:
            printed: Printed = stop.value
            return printed


def make_and_save(path: Path, make: Callable[[], Printed]) -> Printed:
    """Until all is made and written, an earlier file stays as it was."""
    printed = make()
    stage(_("Saving “{name}”", name=path.name))
    write_whole(path, printed.content)
    return printed
