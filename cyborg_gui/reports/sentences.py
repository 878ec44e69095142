"""Putting names and clauses together as a person would."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import sort_key
from cyborg_gui.engine.records import Who

_NUMBERED = re.compile(r"(.+) (\d{1,4})")


class Clause(NamedTuple):
    """With no subject, its words are a whole sentence."""

    subject: str
    words: str


def enumerated(items: Sequence[str]) -> str:
    """“a, b and c”"""
    if len(items) < 2:
        return "".join(items)
    return _("{these} and {that}", these=", ".join(items[:-1]), that=items[-1])


def quoted(titles: Iterable[str]) -> str:
    return enumerated([_("“{title}”", title=title.rstrip(".")) for title in titles])


def each_once(people: Iterable[Who]) -> list[Who]:
    """As they first came."""
    first: dict[str, Who] = {}
    for who in people:
        first.setdefault(who.id, who)
    return list(first.values())


def is_numbered(who: Who) -> bool:
    """Whether it is one of several like foes, such as “Guard 2”."""
    return not who.player and _NUMBERED.fullmatch(local(who.name)) is not None


def _alike(people: Iterable[Who]) -> dict[str, list[str]]:
    """The names, under what they have in common."""
    families: dict[str, list[str]] = {}
    for who in each_once(people):
        name = local(who.name)
        family = name.rpartition(" ")[0] if is_numbered(who) else name
        families.setdefault(family, []).append(name)
    return families


def counted(people: Iterable[Who]) -> str:
    """“Chief and Guard (×3)”"""
    families = _alike(people).items()
    return enumerated(
        [f"{one} (×{len(names)})" if names[1:] else names[0] for one, names in families]
    )


def named(people: Iterable[Who]) -> str:
    """“Guard 1 and 3”. Among others, like foes are only counted."""
    everyone = each_once(people)
    families = _alike(everyone)
    if len(families) != 1 or not all(map(is_numbered, everyone)):
        return counted(everyone)
    ((family, names),) = families.items()
    first, *others = sorted(names, key=sort_key)
    return enumerated([first, *(name.removeprefix(f"{family} ") for name in others)])


def closed(sentence: str) -> str:
    return sentence if sentence.endswith((".", "!", "?", "…")) else f"{sentence}."


def in_turn(deeds: Sequence[str]) -> str:
    """“a, b, then c”"""
    if len(deeds) < 2:
        return "".join(deeds)
    return ", ".join(deeds[:-1]) + _(", then ") + deeds[-1]


def paragraph(clauses: Iterable[Clause]) -> str:
    """Clauses in a row that have the same subject make one sentence."""
    sentences: list[str] = []
    for subject, run in groupby(clauses, lambda clause: clause.subject):
        deeds = list(dict.fromkeys(clause.words for clause in run))
        sentences += [f"{subject} {in_turn(deeds)}"] if subject else deeds
    return " ".join(closed(sentence.replace("\n", " ")) for sentence in sentences)
