"""Putting names and clauses together as a person would."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from cyborg_gui.core.language import _, enumerated, local
from cyborg_gui.core.nouns import another, in_a_sentence, plural_of, some
from cyborg_gui.core.text import capitalised
from cyborg_gui.engine.records import Who

_NUMBERED = re.compile(r"(.+) (\d{1,4})")
_MOST_COPIES = 30
"""A higher number is likelier to be part of a name, as in “Unit 731”."""


class Clause(NamedTuple):
    """With no subject, its words are a whole sentence."""

    subject: str
    words: str
    doers: frozenset[str] = frozenset()
    """The ids of its subject: “a guard” may be another one each time."""
    ends_with: frozenset[str] = frozenset()
    """The ids of those whom its last words name, so that “who…” may follow."""


def ids_of(people: Iterable[Who]) -> frozenset[str]:
    return frozenset(who.id for who in people)


def doing(people: Sequence[Who], words: str, ends_with: Iterable[Who] = ()) -> Clause:
    subject = named(people)
    # A name such as “eXo” keeps its spelling, even at the head of a sentence.
    is_as_typed = subject.startswith(local(people[0].name))
    return Clause(
        subject if is_as_typed else capitalised(subject), words, ids_of(people), ids_of(ends_with)
    )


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


def named(people: Iterable[Who], are_new: bool = False) -> str:
    """“Véga, the Ringleader and two Guards”. Of those that ``are_new``: “a Ringleader”."""
    families: dict[str, list[Who]] = {}
    for who in each_once(people):
        name = local(who.name)
        kind = name.rpartition(" ")[0] if is_numbered(who) else name
        families.setdefault(who.id if who.player else kind, []).append(who)
    return enumerated([_family(kind, alike, are_new) for kind, alike in families.items()])


def _family(kind: str, alike: Sequence[Who], are_new: bool) -> str:
    first = alike[0]
    name = local(first.name)
    if first.player:
        return name if plural_of(name) else in_a_sentence(name)  # A hero called Wolf is no wolf.
    if alike[1:]:
        return some(kind, len(alike))
    is_a_copy = is_numbered(first) and int(name.rpartition(" ")[2]) <= _MOST_COPIES
    if is_a_copy or (plural_of(kind) and (are_new or is_numbered(first))):
        return some(kind, 1, first.gender)
    return in_a_sentence(name)


def closed(sentence: str) -> str:
    return sentence if sentence.endswith((".", "!", "?", "…")) else f"{sentence}."


def in_turn(deeds: Sequence[str]) -> str:
    """“a, b, then c”"""
    if len(deeds) < 2:
        return "".join(deeds)
    return ", ".join(deeds[:-1]) + _(", then ") + deeds[-1]


def paragraph(clauses: Iterable[Clause]) -> str:
    """Clauses in a row that have the same subject make one sentence.

    If the sentence before ends by naming that subject, they are added to it, after “who”.
    """
    sentences: list[str] = []
    just_named: frozenset[str] = frozenset()
    namesakes: list[frozenset[str]] = []  # Who opened the last sentences with the same words.
    last_subject = ""
    for (subject, doers), run in groupby(clauses, lambda clause: (clause.subject, clause.doers)):
        together = list(run)
        deeds = [clause.words for clause in together]
        if subject != last_subject or doers in namesakes:
            namesakes = []
        last_subject = subject
        namesakes.append(doers)
        if doers and doers == just_named:
            opening = sentences.pop().removesuffix(".")
            sentences.append(_("{opening}, who {deeds}", opening=opening, deeds=in_turn(deeds)))
            just_named = frozenset()
        else:
            doer = another(subject, len(namesakes))
            sentences += [f"{doer} {in_turn(deeds)}"] if subject else dict.fromkeys(deeds)
            just_named = together[-1].ends_with
    return " ".join(closed(sentence.replace("\n", " ")) for sentence in sentences)
