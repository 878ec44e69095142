"""What is said of a roll before it is made."""

from msgspec import Struct


class OddsLine(Struct, frozen=True):
    value: str = ""
    """What is rolled, or rolled under: “9D”, “11”."""
    headline: str = ""
    detail: str = ""
    """The terms of the value."""
    tone: str = "plain"
