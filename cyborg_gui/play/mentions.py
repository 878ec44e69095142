"""Looking for a few names through every text of a campaign: far too many to parse them all."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct

from cyborg_gui.core.language import local
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.markdown.model import Runs, words_of
from cyborg_gui.core.text import every_form, fold
from cyborg_gui.play.name_index import names_borne_by, spelling_of
from cyborg_gui.play.word_lists import is_ordinary
from cyborg_gui.play.writings import Named, NamedKind

_BEFORE = 24
_AFTER = 70
"""How many characters an excerpt may have on each side of the name."""
_CODE_OR_TABLE = re.compile(r"```|~~~|^(    |\t|\|)", re.MULTILINE)


class Mention(Struct, frozen=True):
    source: Target
    name: str
    kind: NamedKind
    """Of the source, as is the name."""
    excerpt: str


def _unaccented(letter: str) -> str:
    """Only Latin letters keep their case."""
    plain = fold(letter)
    return plain.upper() if letter.isupper() and plain.isascii() else plain


def _plain_byte(code: int) -> int:
    plain = _unaccented(chr(code))
    return ord(plain if len(plain) == 1 and plain.isascii() and plain.isalnum() else " ")


_PLAIN_BYTES = bytes(map(_plain_byte, range(256)))
_RARE = re.compile("[^\t\n -~\xa0«»À-ÅÇ-ÏÑ-ÖÙ-Ýà-åç-ïñ-öù-ý]")


def _rough(text: str) -> bytes:
    """Unaccented words between spaces. A table does most letters, far quicker than ``fold``.

    A text with brackets is all in capitals, as ``[[water]]`` links where “water” does not.
    """
    common = _RARE.sub(lambda rare: _unaccented(rare[0]), text.replace("’", " "))
    rough = f" {common} ".encode("latin-1", "xmlcharrefreplace").translate(_PLAIN_BYTES)
    return rough.upper() if "[" in text else rough


class Sieve:
    """Lets through the texts that have all the words of one of these names."""

    def __init__(self, named: Named, short_names: Iterable[str] = ()) -> None:
        self._names: list[list[bytes]] = [[_rough(word)] for word in short_names]
        self._capitalised: list[bytes] = []
        """The names that are ordinary words, which thousands of texts may have in lower case."""
        for article, words in {spelling_of(name) for name, _is_alias in names_borne_by(named)}:
            rough = [_rough(word) for word in words if word.isalnum()]
            if len(words) == 1 and not article and is_ordinary(words[0]):
                self._capitalised += [rough[0].title(), rough[0].upper()]
            else:
                self._names.append(sorted(rough, key=len, reverse=True))

    def passes(self, rough: bytes) -> bool:
        """With plain loops, as it is called for every record."""
        for word in self._capitalised:
            if word in rough:
                return True
        lower = rough.lower()
        for words in self._names:
            for word in words:
                if word not in lower:
                    break
            else:
                return True
        return False

    def passages_of(self, source: Named) -> Iterator[str]:
        """Lines that can be parsed alone, or else whole texts."""
        for text in map(local, source.texts):
            for passage in [text] if _CODE_OR_TABLE.search(text) else text.split("\n"):
                if self.passes(_rough(passage)):
                    yield passage


def rough_words(words: str) -> bytes:
    """As they stand in ``rough_texts``, once that is in lower case."""
    return _rough(words).lower().strip()


def rough_texts(source: Named) -> bytes:
    """What a ``Sieve`` looks at. It is in every language, and so can be kept."""
    return _rough(" ".join(form for text in source.texts if text for form in every_form(text)))


def excerpt_around(target: Target, paragraphs: Iterable[Runs]) -> str:
    """The words round the first link to it. Empty if there is none."""
    for runs in paragraphs:
        for place, run in enumerate(runs):
            if run.link == target:
                before = words_of(runs[:place]).rpartition("\n")[2]
                after = words_of(runs[place + 1 :]).partition("\n")[0]
                return f"{_end_of(before)}{run.text}{_start_of(after)}".strip()
    return ""


def _end_of(words: str) -> str:
    sentence = re.split(r"[.!?] (?=\S+ )", words)[-1]
    if len(sentence) <= _BEFORE:
        return sentence
    return "…" + sentence[-_BEFORE:].split(" ", 1)[-1]


def _start_of(words: str) -> str:
    return words if len(words) <= _AFTER else words[:_AFTER].rsplit(" ", 1)[0] + "…"
