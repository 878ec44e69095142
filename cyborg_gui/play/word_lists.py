"""The French and English words that the program knows, folded."""

from functools import cache

from cyborg_gui.core.resources import resource
from cyborg_gui.core.text import fold


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(fold(resource("words", f"{name}.txt").read_text(encoding="utf-8")).split())


def is_ordinary(word: str) -> bool:
    ordinary = listed("ordinary")
    return word in ordinary or (word.endswith(("s", "x")) and word[:-1] in ordinary)


def may_be_a_surname(word: str) -> bool:
    """Or a first name: it is no title, no ordinary word and no initial."""
    is_known = word in listed("titles") or word in listed("grammar") or word in listed("kinds")
    return len(word) > 2 and word.isalpha() and not (is_known or is_ordinary(word))
