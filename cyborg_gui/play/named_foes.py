"""The foes of the bestiary that some words name, and how many of each: “3 Gurglers and a Guard”."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from cyborg_gui.core.language import LANGUAGES, local, speaking
from cyborg_gui.core.nouns import in_letters, plural_of
from cyborg_gui.core.text import fold
from cyborg_gui.engine.people import BaseFoe
from cyborg_gui.play.name_index import ARTICLES
from cyborg_gui.play.word_lists import listed

MOST_OF_A_KIND = 50
_WORD = re.compile(r"[0-9]{1,6}|[^\W\d_]+|[×,.;:!?]")
_ONE = ("un", "une", "a", "an", "one")


def foes_named_in(text: str, foes: Sequence[BaseFoe]) -> list[tuple[BaseFoe, int]]:
    """In the order of the text. Of two foes that have one name, the first is meant."""
    words = _words(text)
    stems = _stems(words)
    by_name: dict[tuple[str, ...], BaseFoe] = {}
    for foe in foes:
        for name in _names_of(foe):
            by_name.setdefault(name, foe)
    counts: Counter[str] = Counter()
    place = 0
    while place < len(words):
        count = _count_before(words, place)
        found = _name_at(stems, place, by_name, is_counted=count is not None)
        if found is None:
            place += 1
            continue
        foe, length = found
        if count is None:
            is_plural = words[place] != stems[place] and words[place] not in _words(local(foe.name))
            count = _count_after(words, place + length) or 1 + is_plural
        counts[foe.id] += count
        place += length
    by_id = {foe.id: foe for foe in foes}
    return [(by_id[id_], min(count, MOST_OF_A_KIND)) for id_, count in counts.items() if count]


def is_a_count(word: str) -> bool:
    return word.isdecimal() or fold(word) in _ONE or fold(word) in _numbers()


def _words(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def _stems(words: Sequence[str]) -> tuple[str, ...]:
    """Alike in the singular and in most plurals."""
    return tuple(word[:-1] if len(word) > 2 and word[-1] in "sx" else word for word in words)


def _names_of(foe: BaseFoe) -> Iterator[tuple[str, ...]]:
    for code in LANGUAGES:
        with speaking(code):
            forms = local(foe.name), plural_of(local(foe.name), is_a_kind=True)
        for words in filter(None, map(_words, forms)):
            yield _stems(words[1:] if words[0] in ARTICLES and words[1:] else words)


def _name_at(
    stems: tuple[str, ...], place: int, by_name: dict[tuple[str, ...], BaseFoe], is_counted: bool
) -> tuple[BaseFoe, int] | None:
    """The foe and the length of its name. After a number, its first word is enough if no other
    foe's name begins so: “2 agents” for “Agent de sécurité”.
    """
    begun = [name for name in by_name if name[0] == stems[place]]
    if whole := [name for name in begun if stems[place : place + len(name)] == name]:
        longest = max(whole, key=len)
        return by_name[longest], len(longest)
    is_only_one = len({by_name[name].id for name in begun}) == 1
    return (by_name[begun[0]], 1) if is_counted and is_only_one else None


def _count_before(words: Sequence[str], place: int) -> int | None:
    """One word may stand between: “3 young Gurglers”, “3 × Guard”."""
    for word in reversed(words[max(0, place - 2) : place]):
        if word.isdecimal():
            return int(word)
        if word in _ONE:
            return 1
        if count := _numbers().get(word):
            return count
        if word in listed("grammar") or not (word.isalpha() or word == "×"):
            break
    return None


def _count_after(words: Sequence[str], end: int) -> int:
    """“Guard × 3”"""
    sign, count = [*words[end : end + 2], "", ""][:2]
    return int(count) if sign in ("×", "x") and count.isdecimal() else 0


@cache
def _numbers() -> dict[str, int]:
    numbers: dict[str, int] = {}
    for code in LANGUAGES:
        with speaking(code):
            numbers |= {in_letters(count): count for count in range(2, 11)}
    return numbers
