"""The names that the foe generators make, such as “Seer of the old subway”, taken apart."""

from functools import cache

import msgspec
from msgspec import Struct

from cyborg_gui.core.language import LANGUAGES
from cyborg_gui.core.resources import read_table
from cyborg_gui.core.text import Text, capitalised


class NameWords(Struct, frozen=True):
    """Those of one language. A leader's name has one of ``leaders`` after it, in brackets."""

    leaders: tuple[str, ...]
    epithets: tuple[str, ...]
    nouns: frozenset[str]
    plurals: dict[str, str]
    feminine: frozenset[str] = frozenset()

    def noun_of(self, name: str) -> str:
        """Empty unless the name is a noun and an epithet."""
        nouns = (name.removesuffix(f" {epithet}") for epithet in self.epithets)
        return next((noun for noun in nouns if noun != name and noun in self.nouns), "")

    def plural_of(self, noun: str) -> str:
        return self.plurals.get(noun, f"{noun}s") if noun in self.nouns else ""

    def leader_of(self, name: str) -> str:
        """“Leader”, if it is the name of a band's leader."""
        for word in self.leaders:
            if name.endswith(f" ({word})") and self.noun_of(name.removesuffix(f" ({word})")):
                return capitalised(word)
        return ""


@cache
def name_words(code: str) -> NameWords:
    return msgspec.convert(read_table("generated_names.toml")[code], NameWords)


def short_name(name: Text, in_a_band: bool) -> Text:
    """“Seer” or “Leader”. A foe on its own keeps its epithet, and other names stay as they are."""
    if isinstance(name, str):
        return name
    short = dict(name)
    for code in name.keys() & LANGUAGES:
        worded = name[code]
        words = name_words(code)
        noun = words.noun_of(worded) if in_a_band else ""
        short[code] = words.leader_of(worded) or noun or worded
    return short
