"""A card: one line of a list, as a presenter words it."""

from typing import Literal

from msgspec import Struct

from cyborg_gui.core.text import dotted


class Card(Struct, frozen=True):
    """With no id it is the heading of those below it."""

    id: str
    title: str
    left: str = ""
    right: str = ""
    figure: str = ""
    gauge: float | None = None
    badges: tuple[tuple[str, str], ...] = ()
    tone: str = "plain"
    mark: Literal["", "actor", "target"] = ""
    more: str = ""
    done: bool = False

    @property
    def lines(self) -> tuple[str, ...]:
        badges = dotted(*(text for text, _tone in self.badges))
        return dotted(self.title, self.figure), badges, dotted(self.left, self.right), self.more
