"""Telling a name of one word from the ordinary word that is spelt like it."""

from typing import Literal, TypeAlias

from cyborg_gui.play.name_index import ARTICLES, Bearer, Words
from cyborg_gui.play.shipped_tables import is_shipped
from cyborg_gui.play.word_lists import is_ordinary, listed, may_be_a_surname

Reading: TypeAlias = Literal["name", "word", "either"]

_DEFINITE = ARTICLES | {"au", "aux", "du", "des"}
_DETERMINERS = _DEFINITE | {
    "un", "une", "ce", "cet", "cette", "ces", "mon", "ma", "mes", "ton", "ta", "tes", "son", "sa",
    "ses", "notre", "nos", "votre", "vos", "leur", "leurs", "chaque", "en", "an", "this", "these",
    "those", "my", "your", "his", "its", "our", "their", "some", "any", "each", "every",
}  # fmt: skip
_OPENINGS = frozenset({"", "\n", ".", "...", "!", "?", ":", "«", "“", '"', "—", "–", "|", "#", ">"})
"""After these, any word may have a capital."""


def reading_of(words: Words, place: int, bearer: Bearer) -> Reading:
    """What the word at this place most likely is, given that it spells the bearer's name."""
    word = words.folded[place]
    typed = words.found[place][0]
    before = words.before(place)
    if not bearer.article and (word.isdigit() or (len(word) == 1 and word.isascii())):
        return "word"
    if not bearer.article and word in listed("kinds"):
        return "word"
    if not typed.islower():
        if before not in _OPENINGS:
            return "name"
        if word in listed("grammar"):
            return "word"
        is_someone = bearer.named.kind in ("person", "character") and not bearer.article
        return "word" if is_ordinary(word) and not is_someone else "name"
    if bearer.article:
        if before not in _DEFINITE:
            return "word"
        return "either" if is_ordinary(word) else "name"
    if before in _DETERMINERS or is_ordinary(word) or word in listed("grammar"):
        return "word"
    return "name"


def reading_of_a_table(words: Words, place: int, end: int, bearer: Bearer) -> Reading:
    """Tables have everyday names, such as “Rumours”, and the GM did not choose the shipped ones.

    Those need their capital. One word needs it too, and away from the start of a sentence.
    """
    first = place - 1 if bearer.article and words.before(place) == bearer.article else place
    has_capital = any(word[0][0].isupper() for word in words.found[first : place + 1])
    is_the_gms = not is_shipped(bearer.named.target.id)
    if end > first + 1:
        return "name" if has_capital or (is_the_gms and end > place + 1) else "word"
    if not has_capital or (words.before(place) in _OPENINGS and not is_the_gms):
        return "word"
    return reading_of(words, place, bearer)


def is_in_another_name(words: Words, place: int, end: int) -> bool:
    """“Paul Varga” is not Ines, though “Then Varga” and “Doctor Varga” are."""
    before = [place - 1] if place and words.before(place - 1) not in _OPENINGS else []
    after = [end] if end < len(words.folded) else []
    return any(
        words.found[at][0].istitle() and may_be_a_surname(words.folded[at])
        for at in (*before, *after)
    )
