"""Filling in a phrase of the tables, in correct French.

``{enemy}`` is a name, ``{de enemy}``, ``{à lair}`` and ``{que witness}`` contract and elide before
it, and ``{enemy:il|elle}`` agrees with it. A field that opens a sentence takes a capital.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from cyborg_gui.core.language import in_every_language, language
from cyborg_gui.core.nouns import french_that, french_to, of
from cyborg_gui.core.text import Gender, capitalised
from cyborg_gui.play.person_lists import Phrase

_FIELD = re.compile(
    r"\{(?:(?P<before>de|à|que) )?(?P<key>[\w ]+)(?::(?P<masculine>[^|}]*)\|(?P<feminine>[^}]*))?\}"
)
_BEFORE = {"de": of, "à": french_to, "que": french_that}
_BETWEEN_SENTENCES = re.compile(r"(?:^|[.!?](?:\*\*)? |«\s|“)(?:\*\*)?$")
_BREAKING_SPACE = re.compile(r" (?=[;:!?»])|(?<=«) ")


class Word(NamedTuple):
    """As it reads inside a sentence, in the current language."""

    text: str
    gender: Gender = ""


def filled(phrase: Phrase, word: Callable[[str], Word]) -> str:
    """In the current language."""
    template = _BREAKING_SPACE.sub("\u00a0", phrase.fr) if language() == "fr" else phrase.en

    def fill(field: re.Match[str]) -> str:
        found = word(field["key"])
        if field["masculine"] is not None:
            return field["feminine" if found.gender == "feminine" else "masculine"]
        text = _BEFORE[field["before"]](found.text) if field["before"] else found.text
        opens = _BETWEEN_SENTENCES.search(template, 0, field.start())
        return capitalised(text) if opens else text

    return _FIELD.sub(fill, template)


def with_district(phrase: Phrase, district: str) -> dict[str, str]:
    return in_every_language(lambda: filled(phrase, lambda _key: Word(district)))
