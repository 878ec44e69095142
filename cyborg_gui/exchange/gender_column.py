"""A foe's grammatical gender in a spreadsheet."""

from typing import TypeVar

from msgspec.structs import replace

from cyborg_gui.core.text import Gender
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.people import BaseFoe
from cyborg_gui.exchange.cells import Row, Vocabulary
from cyborg_gui.exchange.columns import SheetColumn

F = TypeVar("F", bound=BaseFoe)

KEY = "grammatical_gender"
HEADERS = (KEY, "genre grammatical")
"""A bare “genre” is what French GMs call a foe's kind."""
_WORDS = Vocabulary[Gender](
    {
        "feminine": ("feminine", "féminin", "f", "she", "elle"),
        "masculine": ("masculine", "masculin", "m", "he", "il"),
    }
)


def write(_book: BaseBook, foe: BaseFoe) -> str:
    return _WORDS.write(foe.gender) if foe.gender else ""


def read(_book: BaseBook, foe: F, row: Row) -> F:
    return replace(foe, gender=row.word_in(KEY, _WORDS, ""))


def column(_kind: type[F]) -> SheetColumn[BaseBook, F]:
    return SheetColumn(HEADERS, write, read)
