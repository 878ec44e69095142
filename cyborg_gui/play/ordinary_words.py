"""Telling a name of one word from the ordinary word that is spelt like it."""

from functools import cache
from typing import Literal, TypeAlias

from cyborg_gui.core.resources import resource
from cyborg_gui.core.text import fold
from cyborg_gui.play.name_index import ARTICLES, Bearer, Words

Reading: TypeAlias = Literal["name", "word", "either"]

_DEFINITE = ARTICLES | {"au", "aux", "du", "des"}
_DETERMINERS = _DEFINITE | {
    "un", "une", "ce", "cet", "cette", "ces", "mon", "ma", "mes", "ton", "ta", "tes", "son", "sa",
    "ses", "notre", "nos", "votre", "vos", "leur", "leurs", "chaque", "en", "an", "this", "these",
    "those", "my", "your", "his", "its", "our", "their", "some", "any", "each", "every",
}  # fmt: skip
_OPENINGS = frozenset({"", "\n", ".", "...", "!", "?", ":", "«", "“", '"', "—", "–", "|", "#", ">"})
"""After these, any word may have a capital."""


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(fold(resource("words", f"{name}.txt").read_text(encoding="utf-8")).split())


def is_ordinary(word: str) -> bool:
    ordinary = _listed("ordinary")
    return word in ordinary or (word.endswith(("s", "x")) and word[:-1] in ordinary)


def reading_of(words: Words, place: int, bearer: Bearer) -> Reading:
    """What the word at this place most likely is, given that it spells the bearer's name."""
    word = words.folded[place]
    typed = words.found[place][0]
    before = words.before(place)
    if not bearer.article and (word.isdigit() or (len(word) == 1 and word.isascii())):
        return "word"
    if not typed.islower():
        if before not in _OPENINGS:
            return "name"
        if word in _listed("grammar"):
            return "word"
        is_someone = bearer.named.kind in ("person", "character") and not bearer.article
        return "word" if is_ordinary(word) and not is_someone else "name"
    if bearer.article:
        if before not in _DEFINITE:
            return "word"
        return "either" if is_ordinary(word) else "name"
    if before in _DETERMINERS or is_ordinary(word) or word in _listed("grammar"):
        return "word"
    return "name"
