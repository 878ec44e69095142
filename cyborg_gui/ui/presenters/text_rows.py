"""A row of text that wraps, such as a clue with its secret, as a presenter words it."""

from msgspec import Struct


class RowText(Struct, frozen=True):
    text: str
    tone: str = "plain"
    size: int = 13
    bold: bool = False
    one_line: bool = False
    """It is cut short rather than wrapped."""


class TextRow(Struct, frozen=True):
    id: str
    paragraphs: tuple[RowText, ...]
    ticked: bool | None = None
    """``None`` for a row that has no box to tick."""
    button: str = ""
    """The words of a button. A row that has one is drawn as a card."""
    primary: bool = False
    """Whether that button is what the GM is expected to press."""
    opens: bool = False
    """Whether a click on it leads somewhere. Such a row is drawn as a card too."""
    has_menu: bool = False
    icon: str = ""
    picture: str = ""
    """The id of a picture of the campaign, shown in place of the icon."""
    outline: str = ""
    """The tone of a card that is put forward."""
    tip: str = ""
    is_line: bool = False
    """It is drawn with no card round it, and its button as plain words, to take little room."""

    @property
    def is_card(self) -> bool:
        return self.opens or bool(self.button)

    @property
    def lines(self) -> list[str]:
        return [paragraph.text for paragraph in self.paragraphs]
