"""A card: one line of a list, as a presenter words it."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.markdown.model import plain_text
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import dotted, matches

Badge: TypeAlias = tuple[str, str]
"""A few words, and their tone."""


class GaugePart(Struct, frozen=True):
    """One of several small gauges that a card shows in place of one, such as a zone of a body."""

    value: str
    share: float
    label: str = ""
    """Written before it, if there is room. It also names the parts after it that have none."""
    sign: str = ""
    """A letter that tells it from those with the same label."""
    shielded: bool = False
    changed: bool = False
    """By the dice of a roll that waits."""


class Card(Struct, frozen=True):
    """With no id it is the heading of those below it."""

    id: str
    title: str
    left: str = ""
    right: str = ""
    value: str = ""
    gauge: float | None = None
    badges: tuple[Badge, ...] = ()
    tone: str = "plain"
    mark: Literal["", "actor", "target", "current"] = ""
    """What is ``current`` has a sign and no outline, which is left to the selection."""
    more: str = ""
    done: bool = False
    found_by: str | None = None
    """What a search reads, if not all that the card says."""
    before: str = ""
    """While a roll waits, what the value was: ``value`` and ``gauge`` are what it will leave."""
    gauge_before: float | None = None
    urgent: int = 0
    """How many of the first badges must be seen whole, whatever else gives way."""
    is_fold: bool = False
    """A thin line that stands for several cards, and shows or hides them when it is clicked."""
    icon: str = ""
    """Drawn in a square before its words, unless it has a picture."""
    picture: str = ""
    """The id of a picture of the campaign, for that square."""
    short_right: str = ""
    """Takes the place of ``right`` on a card so narrow that ``left`` could not be read."""
    left_tone: str = "muted"
    notes: tuple[str, ...] = ()
    """Markdown, parsed only for a tooltip: a list may have thousands of cards."""
    parts: tuple[GaugePart, ...] = ()
    """They take the gauge's place. ``more`` should say them in words."""

    @property
    def whole_value(self) -> str:
        return f"{self.before} › {self.value}" if self.before else self.value

    @property
    def lines(self) -> tuple[str, ...]:
        badges = dotted(*(text for text, _tone in self.badges))
        head = dotted(self.title, self.whole_value)
        return head, badges, dotted(self.left, self.right), self.more

    @property
    def tip_lines(self) -> tuple[str, ...]:
        return *self.lines, *(plain_text(parse(note)) for note in self.notes)

    @property
    def searched(self) -> str:
        if self.found_by is not None:
            return self.found_by
        return " ".join((*self.lines, *self.notes))


IdOrHeading: TypeAlias = str | Card
"""A row of a long list, whose cards are made from their ids only when they are seen."""


def urgent_first(card: Card, urgent: Sequence[Badge]) -> Card:
    """With these badges before its others, and never cut."""
    others = (badge for badge in card.badges if badge not in urgent)
    return replace(card, badges=(*urgent, *others), urgent=len(urgent))


class CardSearch(Struct, frozen=True):
    """Which cards a few typed words find, and which of them is selected."""

    query: str = ""
    kept: str | None = None
    """A card that stays in the list, even if an edit stops it from matching."""

    def followed_by(self, query: str, selected: str) -> "CardSearch":
        """The selected card is kept until the query changes."""
        return CardSearch(query, selected if query and query == self.query else None)

    def finds(self, card: Card) -> bool:
        if not self.query or card.id == self.kept:
            return True
        return matches(self.query, card.searched)

    def selection(self, found: Sequence[Card], wanted: str) -> str:
        """A new query goes to the first card that it names; else the one wanted, or the first."""
        if self.query and not self.kept:
            wanted = next((card.id for card in found if matches(self.query, card.title)), wanted)
        ids = [card.id for card in found if card.id]
        return wanted if wanted in ids else next(iter(ids), "")
